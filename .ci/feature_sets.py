"""Prints `CRATE FEATURES` for each feature set of the published crates that should be checked.

The sets are no features, and each feature alone. All of them at once are left out: the clippy step
lints that set, and the portable step builds it apart from the workspace.
"""

import json
import subprocess


def main() -> None:
    command = ["cargo", "metadata", "--no-deps", "--format-version=1"]
    for package in json.loads(subprocess.check_output(command))["packages"]:
        if package["publish"] == []:
            continue
        features = list(package["features"])
        for chosen in ["", *features]:
            if chosen != ",".join(features):
                print(package["name"], chosen)


if __name__ == "__main__":
    main()
