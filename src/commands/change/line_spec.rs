//! Reads `--lines`.

use std::ops::RangeInclusive;

use crate::error::{Error, Result};

/// A spec is like `10,15-20`.
pub(super) fn parse(spec: &str) -> Result<Vec<RangeInclusive<u32>>> {
    let range = |part: &str| {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        Some(first.trim().parse().ok()?..=last.trim().parse().ok()?)
            .filter(|lines| (1..=*lines.end()).contains(lines.start()))
    };
    let bad = |part: &str| Error::usage(format!("bad --lines '{part}'; lines count from 1, as in 10 or 10,15-20"));
    spec.split(',').map(|part| range(part).ok_or_else(|| bad(part))).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

        #[test]
        fn what_is_accepted_reads_back_the_same(spec in "([0-9]{0,3}[-, é]?){0,5}|[0-9]{9,12}") {
            if let Ok(ranges) = super::parse(&spec) {
                prop_assert!(ranges.iter().all(|lines| *lines.start() > 0 && !lines.is_empty()));
                let spelled: Vec<_> = ranges.iter().map(|lines| format!("{}-{}", lines.start(), lines.end())).collect();
                prop_assert_eq!(super::parse(&spelled.join(",")), Ok(ranges));
            }
        }
    }
}
