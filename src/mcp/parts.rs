//! Cuts a long answer into parts that a client will show whole.
//!
//! The server keeps nothing between calls. A token holds an offset and a hash of the whole answer, which is worked
//! out again for each part, so parts of two different answers are never joined.

use xxhash_rust::xxh3::xxh3_64;

use crate::error::{Error, Result};

/// Above this many characters, hosts move a result to a file. It is applied to bytes, however a host counts.
const MAX_RESULT_BYTES: usize = 24_000;
/// Room for the lines that are put around a part.
const FRAME_BYTES: usize = 200;
const MAX_NOTICE_BYTES: usize = 3000;
const RESTARTED: &str = "(the answer has changed since the last part; this is its beginning)\n";

/// Where the next part of an answer begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Resume {
    offset: usize,
    hash: u32,
}

impl Resume {
    pub fn parse(token: &str) -> Result<Self> {
        let read = |(offset, hash): (&str, &str)| {
            Some(Self { offset: offset.parse().ok()?, hash: u32::from_str_radix(hash, 16).ok()? })
        };
        let advice = "`resume` takes the token on the last line of a cut answer; leave it out to start again";
        token.split_once('-').and_then(read).ok_or_else(|| Error::usage(advice))
    }
}

/// A result's blocks of text: a part of the answer, then any notices, which are kept apart so that JSON stays JSON.
pub(super) fn blocks(answer: &str, notices: &[String], resume: Option<Resume>) -> Vec<String> {
    let mut notes = String::new();
    for (position, notice) in notices.iter().enumerate() {
        if notes.len() + notice.len() > MAX_NOTICE_BYTES {
            notes += &format!("note: {} more notes are not shown\n", notices.len() - position);
            break;
        }
        notes += &format!("note: {notice}\n");
    }
    let part = part(answer, resume, MAX_RESULT_BYTES - notes.len());
    if notes.is_empty() { vec![part] } else { vec![part, notes] }
}

/// The part of `whole` that begins at `resume`. If more follows, its last line says how to get it.
fn part(whole: &str, resume: Option<Resume>, room: usize) -> String {
    let hash = xxh3_64(whole.as_bytes()) as u32;
    let (heading, start) = match resume {
        None => ("", 0),
        Some(resume) if resume.hash == hash && whole.is_char_boundary(resume.offset) => ("", resume.offset),
        Some(_) => (RESTARTED, 0),
    };
    let rest = &whole[start..];
    if heading.len() + rest.len() <= room {
        return format!("{heading}{rest}");
    }
    let most = &rest[..rest.floor_char_boundary(room - FRAME_BYTES)];
    let shown = most.rfind('\n').filter(|end| *end > room / 2).map_or(most, |end| &most[..=end]);
    let (left, next) = (rest.len() - shown.len(), start + shown.len());
    format!("{heading}{shown}\n({left} more bytes: repeat the call with resume=\"{next}-{hash:08x}\")")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

        #[test]
        fn the_parts_are_bounded_and_add_up(piece in "[aé😀\n]{1,12}", count in 0..9000_usize) {
            let (whole, mut joined, mut resume) = (piece.repeat(count), String::new(), None);
            loop {
                let mut blocks = blocks(&whole, &vec!["a notice".into(); count / 10], resume);
                prop_assert!(blocks.concat().len() <= MAX_RESULT_BYTES);
                let text = blocks.remove(0);
                let Some((shown, last_line)) = text.rsplit_once("\n(") else {
                    prop_assert_eq!(joined + &text, whole);
                    break;
                };
                joined.push_str(shown);
                resume = Some(Resume::parse(last_line.split('"').nth(1).unwrap()).unwrap());
            }
        }

        #[test]
        fn any_token_is_refused_or_starts_again(token in "[0-9]{0,22}-?[0-9a-fé]{0,9}") {
            if let Ok(resume) = Resume::parse(&token) {
                prop_assert_eq!(part("é", Some(resume), MAX_RESULT_BYTES), format!("{RESTARTED}é"));
            }
        }
    }
}
