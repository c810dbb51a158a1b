//! Cursors for `map`. One holds a position, and hashes that tell whether it still means what it did.

use std::fmt;
use std::str::FromStr;

use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::error::{Error, Result};

/// It prints as `POSITION.HASHES`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Cursor {
    position: usize,
    /// Of what was being listed.
    listing: u16,
    /// Of the entries up to and including the one that it points at. Later ones may change freely.
    entries: u32,
}

impl Cursor {
    /// `keys` tell a listing's entries apart, and do not change when lines move.
    pub fn at(position: usize, listing: &str, keys: &[String]) -> Self {
        let mut entries = Xxh3::new();
        for key in keys.iter().take(position.saturating_add(1)) {
            entries.update(key.as_bytes());
            entries.update(&[0]);
        }
        Self { position, listing: xxh3_64(listing.as_bytes()) as u16, entries: entries.digest() as u32 }
    }

    /// Where to go on, unless that would skip or repeat an entry.
    pub fn position_in(self, listing: &str, keys: &[String]) -> Result<usize> {
        let now = Self::at(self.position, listing, keys);
        if now.listing != self.listing {
            Err(Error::failed("the cursor is for another listing; give the --node and --relation that it came from"))
        } else if now != self || self.position >= keys.len() {
            Err(Error::failed("the cursor is stale: the entries before it have changed; start again without --cursor"))
        } else {
            Ok(self.position)
        }
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{:04x}{:08x}", self.position, self.listing, self.entries)
    }
}

impl FromStr for Cursor {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parse = || {
            let (position, hashes) = text.split_once('.')?;
            let (listing, entries) = hashes.split_at_checked(4)?;
            let (listing, entries) = (u16::from_str_radix(listing, 16).ok()?, u32::from_str_radix(entries, 16).ok()?);
            Some(Self { position: position.parse().ok()?, listing, entries })
                .filter(|cursor| cursor.to_string() == text)
        };
        parse().ok_or_else(|| Error::usage("that is not a cursor; copy the one at the end of the previous answer"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_printed_cursor_leads_back(keys in prop::collection::vec(".*", 1..20), at: prop::sample::Index) {
            let position = at.index(keys.len());
            let cursor: Cursor = Cursor::at(position, "listing", &keys).to_string().parse().unwrap();
            prop_assert_eq!(cursor.position_in("listing", &keys), Ok(position));
            prop_assert!(cursor.position_in("another", &keys).is_err());
            prop_assert!(cursor.position_in("listing", &keys[..position]).is_err());
        }

        #[test]
        fn other_text_is_refused(text in r"\PC*|[0-9+]{0,22}\.[0-9a-fé+]{10,13}") {
            let position = text.parse().and_then(|cursor: Cursor| cursor.position_in("listing", &["a".into()]));
            prop_assert!(position.is_err());
        }
    }
}
