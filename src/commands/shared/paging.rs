//! Splits a list of blocks into pages, and reads `--pages`.

use std::fmt::Write;
use std::ops::RangeInclusive;

use rayon::prelude::*;
use serde::Serialize;

use super::{counted, positive};
use crate::error::{Error, Result};

pub(crate) const DEFAULT_MAX_CHARS: usize = 10_000;

/// Which pages an answer holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Paging {
    /// The pages that it holds, counted from 1.
    pub pages: Vec<usize>,
    /// How many pages there are.
    pub page_count: usize,
}

/// The pages that were asked for.
#[derive(Debug)]
pub(crate) struct PageChoice {
    ranges: Vec<RangeInclusive<usize>>,
    max_chars: usize,
}

pub(crate) struct Pages<B, F> {
    pub paging: Paging,
    pub blocks: Vec<(usize, B)>,
    /// The files with a block that is larger than a page, whichever page it is on.
    pub oversized: Vec<F>,
}

impl PageChoice {
    /// Each spec is like `2`, `2-4` or `1,3`. Without any, the first page.
    pub fn parse(specs: &[String], max_chars: usize) -> Result<Self> {
        positive("--max-chars", max_chars)?;
        let range = |part: &str| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let range = first.trim().parse().ok()?..=last.trim().parse().ok()?;
            (!range.is_empty()).then_some(range)
        };
        let bad = |part: &str| Error::failed(format!("bad --pages '{part}'; write pages like 2, 2-4 or 1,3"));
        let parts = specs.iter().flat_map(|spec| spec.split(','));
        let ranges = parts.map(|part| range(part).ok_or_else(|| bad(part))).collect::<Result<Vec<_>>>()?;
        Ok(Self { ranges: if ranges.is_empty() { vec![1..=1] } else { ranges }, max_chars })
    }

    /// The blocks on the chosen pages, each with its page. `size` is in characters, as is the `gap` between two blocks.
    ///
    /// A first pass keeps only sizes, so the blocks of a large project are never all in memory.
    pub fn take<B: Send, F: Copy + Sync>(
        &self,
        files: &[F],
        gap: usize,
        blocks_of: impl Fn(F) -> Result<Vec<B>> + Sync,
        size: impl Fn(&B) -> usize + Sync,
    ) -> Result<Pages<B, F>> {
        let sizes_of = |file: &F| Ok(blocks_of(*file)?.iter().map(&size).collect());
        let sizes: Vec<Vec<usize>> = files.par_iter().map(sizes_of).collect::<Result<_>>()?;
        let numbers = page_numbers(sizes.iter().flatten().copied(), gap, self.max_chars);
        let mut pages = Pages { paging: self.among(&numbers)?, blocks: Vec::new(), oversized: Vec::new() };
        let mut numbers = &numbers[..];
        for (file, sizes) in files.iter().zip(sizes) {
            let own;
            (own, numbers) = numbers.split_at(sizes.len());
            if own.iter().any(|page| pages.paging.holds(*page)) {
                let numbered = own.iter().copied().zip(blocks_of(*file)?);
                pages.blocks.extend(numbered.filter(|(page, _)| pages.paging.holds(*page)));
            }
            pages.oversized.extend(sizes.iter().any(|size| *size > self.max_chars).then_some(*file));
        }
        Ok(pages)
    }

    /// `numbers` are what [`page_numbers`] gave. An empty answer has one page.
    pub fn among(&self, numbers: &[usize]) -> Result<Paging> {
        let page_count = numbers.last().copied().unwrap_or(1);
        let mut ends = self.ranges.iter().flat_map(|range| [*range.start(), *range.end()]);
        if let Some(stray) = ends.find(|page| !(1..=page_count).contains(page)) {
            let (has, valid) = (counted(page_count, "page"), span(1, page_count));
            return Err(Error::failed(format!(
                "page {stray} is out of range: the answer has {has}; use --pages {valid}"
            )));
        }
        let pages = (1..=page_count).filter(|page| self.ranges.iter().any(|range| range.contains(page))).collect();
        Ok(Paging { pages, page_count })
    }
}

/// The page of each block, given its size and that of what stands between two. An oversized block is alone on its page.
pub(crate) fn page_numbers(sizes: impl IntoIterator<Item = usize>, gap: usize, max_chars: usize) -> Vec<usize> {
    let (mut page, mut used) = (0, 0);
    let place = |size: usize| {
        if page > 0 && used + gap + size <= max_chars {
            used += gap + size;
        } else {
            (page, used) = (page + 1, size);
        }
        page
    };
    sizes.into_iter().map(place).collect()
}

impl Paging {
    pub(crate) fn holds(&self, page: usize) -> bool {
        self.pages.binary_search(&page).is_ok()
    }

    /// Joins blocks, given with their pages and without last line ends, and closes each page with its footer.
    pub(crate) fn text(&self, blocks: impl Iterator<Item = (usize, String)>, gap: &str) -> String {
        let (mut text, mut blocks, count) = (String::new(), blocks.peekable(), self.page_count);
        while let Some((page, block)) = blocks.next() {
            text.push_str(&block);
            let _ = match blocks.peek() {
                Some((next, _)) if *next == page => write!(text, "{gap}"),
                _ if count == 1 => writeln!(text),
                _ if page == count => writeln!(text, "\n(page {page} of {count})"),
                _ => writeln!(
                    text,
                    "\n(page {page} of {count}; {} more: --pages {})",
                    count - page,
                    span(page + 1, count)
                ),
            };
        }
        text
    }
}

fn span(first: usize, last: usize) -> String {
    if first == last { first.to_string() } else { format!("{first}-{last}") }
}
