//! Prints measurements as a table or as tab-separated values.

use std::io::{self, Write};

use crate::measure::Measurement;
use crate::model::{Case, Group, Role, Summary, Unit};

pub const TSV_HEADER: &str = "group\tcase\tours_ns\tpeer\tpeer_ns\tratio";

pub struct Row<'a> {
    pub case: &'a Case,
    pub measurements: Vec<Measurement<'a>>,
}

impl Row<'_> {
    fn fastest(&self, role: Role) -> Option<&Measurement<'_>> {
        let in_role = self
            .measurements
            .iter()
            .filter(|one| one.contender.role == role);
        in_role.min_by(|a, b| a.nanos.total_cmp(&b.nanos))
    }

    fn our_nanos(&self) -> f64 {
        self.fastest(Role::Ours)
            .expect("every case has `ours`")
            .nanos
    }

    pub fn ratio(&self) -> Option<f64> {
        Some(self.fastest(Role::Peer)?.nanos / self.our_nanos())
    }

    /// A case without peers leaves the last three columns empty.
    pub fn write_tsv(&self, out: &mut impl Write, group: &Group) -> io::Result<()> {
        write!(
            out,
            "{}\t{}\t{:.1}\t",
            group.name,
            self.case.name,
            self.our_nanos()
        )?;
        match self.fastest(Role::Peer).zip(self.ratio()) {
            Some((peer, ratio)) => writeln!(
                out,
                "{}\t{:.1}\t{ratio:.3}",
                peer.contender.name, peer.nanos
            ),
            None => writeln!(out, "\t\t"),
        }
    }

    pub fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        let ratio = self.ratio().map(|ratio| format!(": {ratio:.2}x"));
        let note = self.case.note.as_ref().map(|note| format!("  ({note})"));
        writeln!(
            out,
            "  {}{}{}",
            self.case.name,
            ratio.unwrap_or_default(),
            note.unwrap_or_default()
        )?;
        let units = self
            .case
            .units
            .as_ref()
            .map(|(unit, count)| (*unit, count() as f64));
        for one in &self.measurements {
            let rate = match units {
                Some((Unit::Bytes, count)) => format!("{:.2} GB/s", count / one.nanos),
                Some((Unit::Values, count)) => format!("{:.2} G values/s", count / one.nanos),
                Some((Unit::Each(thing), count)) => format!("{:.1} ns/{thing}", one.nanos / count),
                None => String::new(),
            };
            let role = match one.contender.role {
                Role::Ours => "",
                Role::Peer => "  peer",
                Role::Reference => "  reference",
            };
            writeln!(
                out,
                "    {:<28} {:>10} {rate:>19} {:>8.2}x  heap {:>9}{role}{}",
                one.contender.name,
                scaled(one.nanos, ["ns", "us", "ms"]),
                one.nanos / self.our_nanos(),
                scaled(one.peak_heap as f64, ["B", "kB", "MB"]),
                if one.checked { "" } else { ", unchecked" },
            )?;
        }
        Ok(())
    }
}

fn scaled(value: f64, [ones, thousands, millions]: [&str; 3]) -> String {
    match value {
        ..1e3 => format!("{value:.1} {ones}"),
        ..1e6 => format!("{:.2} {thousands}", value / 1e3),
        _ => format!("{:.2} {millions}", value / 1e6),
    }
}

/// A line with the geometric mean and the worst of `ratios`, beside the group's targets.
pub fn summary(group: &Group, ratios: &[f64]) -> Option<String> {
    let worst_row = ratios.iter().copied().reduce(f64::min)?;
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let beside = |value: f64, pick: fn(Summary) -> f64| match group.target.map(pick) {
        Some(target) if value >= target => format!("{value:.2}x (target {target}x, met)"),
        Some(target) => format!("{value:.2}x (target {target}x, MISSED)"),
        None => format!("{value:.2}x"),
    };
    Some(format!(
        "{}: geometric mean {}, worst row {}, over {} rows",
        group.name,
        beside(mean, |target| target.geometric_mean),
        beside(worst_row, |target| target.worst_row),
        ratios.len(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_judges_each_target() {
        let group = Group::new("copy", []).target(3.0, 2.5);
        assert_eq!(
            summary(&group, &[2.0, 8.0]).unwrap(),
            "copy: geometric mean 4.00x (target 3x, met), worst row 2.00x (target 2.5x, MISSED), over 2 rows"
        );
    }

    #[test]
    fn the_fastest_peer_makes_the_ratio() {
        let idle = |_| unreachable!();
        let case = Case::new("small")
            .ours(idle)
            .peer("slow", idle)
            .peer("quick", idle)
            .reference("memset", idle);
        let timed = case.contenders.iter().zip([10.0, 90.0, 30.0, 1.0]);
        let measurements = timed.map(|(contender, nanos)| Measurement {
            contender,
            nanos,
            peak_heap: 0,
            checked: true,
        });
        let row = Row {
            case: &case,
            measurements: measurements.collect(),
        };
        let mut out = Vec::new();
        row.write_tsv(&mut out, &Group::new("copy", [])).unwrap();
        assert_eq!(out, b"copy\tsmall\t10.0\tquick\t30.0\t3.000\n");
    }
}
