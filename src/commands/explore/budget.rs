//! Hard byte budgets. An answer is measured by printing it, so the limit holds whatever escaping or framing adds.

use serde_json::Value;

use crate::commands::shared::Id;
use crate::commands::{Answer, Format};
use crate::error::{Attempt, Error, Result};

const SMALLEST: usize = 512;
const LARGEST: usize = 65536;
/// The whole of a list needs no line on what is left out, so it may fit where this many fewer items do not.
const NEAR_THE_END: usize = 64;
/// Keys whose values an `id` already spells.
const IN_THE_ID: [&str; 3] = ["name", "qualified_name", "path"];

/// A limit on the printed size of an answer.
///
/// Each method takes a function that builds the answer from how many items to show. It must say what it leaves out.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Budget {
    format: Format,
    compact: bool,
    max_bytes: usize,
}

impl Budget {
    /// With `compact`, the answer is measured as [`compact_json`], whatever the format.
    pub fn new(format: Format, compact: bool, max_bytes: usize) -> Result<Self> {
        if !(SMALLEST..=LARGEST).contains(&max_bytes) {
            return Err(Error::usage(format!("--max-bytes must be from {SMALLEST} to {LARGEST}, not {max_bytes}")));
        }
        Ok(Self { format, compact, max_bytes })
    }

    /// The answer with as many of `count` items as fit.
    pub fn fit<A: Answer>(&self, count: usize, build: impl Fn(usize) -> A) -> Result<A> {
        self.most(0, count, &build).map(build)
    }

    /// How many of `count` items fit. If not even `least` do, the error names the budget that would do.
    pub fn most<A: Answer>(&self, least: usize, count: usize, build: impl Fn(usize) -> A) -> Result<usize> {
        let fits = |shown| self.size(&build(shown)) <= self.max_bytes;
        let (mut good, mut bad, mut step) = (least.min(count), count + 1, 1);
        let needed = self.size(&build(good));
        // Steps double and then halve, so that no answer far beyond the budget is ever built.
        while needed <= self.max_bytes && good + 1 < bad {
            let shown = (good + step).min(good.midpoint(bad));
            if fits(shown) { (good, step) = (shown, step * 2) } else { bad = shown }
        }
        match needed <= self.max_bytes {
            _ if good < count && count - good <= NEAR_THE_END && fits(count) => Ok(count),
            true => Ok(good),
            false => Err(Error::failed(format!("the least of this answer takes {needed} bytes; raise --max-bytes"))),
        }
    }

    /// The answer with several lists of these `sizes`. All grow alike while they can; then each in turn takes what is left.
    pub fn share<A: Answer>(&self, sizes: &[usize], build: impl Fn(&[usize]) -> A) -> Result<A> {
        self.share_unevenly(sizes, |_| 1, build)
    }

    /// [`Self::share`], where each list grows by its own `pace`, in items a round.
    pub fn share_unevenly<A: Answer>(
        &self,
        sizes: &[usize],
        pace: impl Fn(usize) -> usize,
        build: impl Fn(&[usize]) -> A,
    ) -> Result<A> {
        let capped =
            |rounds: usize| (0..sizes.len()).map(|list| sizes[list].min(rounds * pace(list))).collect::<Vec<_>>();
        let longest = sizes.iter().copied().max().unwrap_or(0);
        let mut shown = capped(self.most(0, longest, |rounds| build(&capped(rounds)))?);
        for (list, &size) in sizes.iter().enumerate() {
            if shown[list] < size {
                let with = |count| build(&[&shown[..list], &[count], &shown[list + 1..]].concat());
                shown[list] = self.most(shown[list], size, with)?;
            }
        }
        Ok(build(&shown))
    }

    /// No more items than this can fit, so no more need to be prepared.
    pub fn most_items(&self) -> usize {
        self.max_bytes / "file:a.c  file\n".len()
    }

    fn size(&self, answer: &impl Answer) -> usize {
        let printed = if self.compact { compact_json(answer) } else { self.format.render(answer) };
        printed.map_or(usize::MAX, |printed| printed.len())
    }
}

/// An answer's JSON, with a newline, but without nulls and without the names and paths that its IDs hold.
pub(crate) fn compact_json(answer: &impl Answer) -> Result<String> {
    let mut value = serde_json::to_value(answer).attempting(|| "cannot write JSON".into())?;
    drop_repeats(&mut value);
    Ok(format!("{value}\n"))
}

fn drop_repeats(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_repeats),
        Value::Object(object) => {
            let has_id = object.get("id").and_then(Value::as_str).and_then(Id::parse).is_some();
            object.retain(|key, value| !(value.is_null() || has_id && IN_THE_ID.contains(&key.as_str())));
            object.values_mut().for_each(drop_repeats);
        }
        _ => {}
    }
}
