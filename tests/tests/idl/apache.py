"""Apache's Python library as a peer, on code and JSON that Apache's compiler wrote to FOLDER.

apache.py write FOLDER FILE.TYPE...  prints random values with their bytes
apache.py read FOLDER CASES          checks that the bytes of each case decode to its value
"""

import importlib
import json
import random
import struct
import sys
import uuid
from pathlib import Path

from thrift.protocol.TCompactProtocol import TCompactProtocol
from thrift.transport.TTransport import TMemoryBuffer

VALUES_PER_TYPE = 40
BITS = {"i8": 8, "i16": 16, "i32": 32, "i64": 64, "enum": 32}
STRUCTS = ("struct", "union", "exception")
NON_FINITE = {"inf": "Infinity", "-inf": "-Infinity", "nan": "NaN"}


def part(holder, prefix):
    """The type of a field, element, key or value."""
    name = f"{prefix}Type" if prefix else "type"
    return holder.get(name) or {"typeId": holder[f"{name}Id"]}


def is_hashable(kind):
    return kind["typeId"] not in (*STRUCTS, "list", "set", "map", "double")


class Schema:
    def __init__(self, folder, file):
        described = json.loads((folder / f"{file}.json").read_text())
        self.structs = {each["name"]: each for each in described["structs"]}
        spaces = described["namespaces"]
        package = spaces.get("py", spaces.get("*", file))
        self.module = importlib.import_module(f"{package}.ttypes")

    def random(self, kind, depth):
        name = kind["typeId"]
        count = random.choice([0, 1, 2, 16 if depth < 2 else 1]) if depth < 6 else 0
        if name in BITS:
            bits = random.randint(1, BITS[name])
            return random.randrange(-(2 ** (bits - 1)), 2 ** (bits - 1))
        if name in STRUCTS:
            return self.random_struct(kind["class"], depth + 1)
        if name == "list":
            return [self.random(part(kind, "elem"), depth) for _ in range(count)]
        # Python cannot hold other keys; the corpus's vectors cover them.
        if name == "set":
            count *= is_hashable(part(kind, "elem"))
            return {self.random(part(kind, "elem"), depth) for _ in range(count)}
        if name == "map":
            key, value = part(kind, "key"), part(kind, "value")
            count *= is_hashable(key)
            return {
                self.random(key, depth): self.random(value, depth) for _ in range(count)
            }
        size = random.choice([0, 1, 5, 130])
        doubles = [
            -0.0,
            float("inf"),
            float("nan"),
            *struct.unpack("4d", random.randbytes(32)),
        ]
        return {
            "bool": random.random() < 0.5,
            "double": random.choice(doubles),
            "string": "".join(random.choices('a"\\\0é中😀', k=size)),
            "binary": random.randbytes(size),
            "uuid": uuid.UUID(bytes=random.randbytes(16)),
        }[name]

    def random_struct(self, name, depth):
        described = self.structs[name]
        if described["isUnion"]:
            fields = [random.choice(described["fields"])]
        else:
            fields = [
                field
                for field in described["fields"]
                if field["required"] == "required"
                or "default" in field
                or (depth < 6 and random.random() < 0.7)
            ]
        values = {
            field["name"]: self.random(part(field, ""), depth) for field in fields
        }
        return getattr(self.module, name)(**values)

    def plain(self, kind, value, order=list):
        """The JSON of a value; `order` arranges sets and maps."""
        name = kind["typeId"]
        if name in STRUCTS:
            return {
                field["name"]: self.plain(
                    part(field, ""), getattr(value, field["name"]), order
                )
                for field in self.structs[kind["class"]]["fields"]
                if getattr(value, field["name"]) is not None
            }
        if name in ("list", "set"):
            items = value if name == "list" else order(value)
            return [self.plain(part(kind, "elem"), item, order) for item in items]
        if name == "map":
            keys, values = part(kind, "key"), part(kind, "value")
            return [
                [self.plain(keys, key, order), self.plain(values, value[key], order)]
                for key in order(value)
            ]
        if name == "double":
            return NON_FINITE.get(repr(value), value)
        return {"binary": bytes.hex, "uuid": str}.get(name, lambda same: same)(value)

    def decode(self, name, data):
        protocol = TCompactProtocol(TMemoryBuffer(bytes.fromhex(data)))
        value = getattr(self.module, name)()
        value.read(protocol)
        assert protocol.trans.read(1) == b"", "bytes are left over"
        return value


def write(folder, roots):
    random.seed(1)
    for root in roots:
        file, name = root.split(".")
        schema, kind = Schema(folder, file), {"typeId": "struct", "class": name}
        for _ in range(VALUES_PER_TYPE):
            value, buffer = schema.random(kind, 0), TMemoryBuffer()
            value.write(TCompactProtocol(buffer))
            case = {
                "file": file,
                "type": name,
                "hex": buffer.getvalue().hex(),
                "value": schema.plain(kind, value),
                "sorted": json.dumps(schema.plain(kind, value, sorted)),
            }
            print(json.dumps(case))


def read(folder, cases):
    for line in Path(cases).read_text().split("\n"):
        case = json.loads(line)
        schema, kind = (
            Schema(folder, case["file"]),
            {"typeId": "struct", "class": case["type"]},
        )
        decoded = schema.plain(kind, schema.decode(case["type"], case["hex"]), sorted)
        assert json.dumps(decoded) == case["sorted"], case["hex"]


if __name__ == "__main__":
    command, folder, *rest = sys.argv[1:]
    sys.path.insert(0, folder)
    if command == "write":
        write(Path(folder), rest)
    else:
        read(Path(folder), *rest)
