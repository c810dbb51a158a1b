//! Stores the words of bodies, by token.
//!
//! A full-text table keeps no counts without positions, and takes several times as long to fill. So the rows that are
//! added together make a segment: their tokens in order, cut into buckets by hash, each token with its rows and counts.

use rayon::prelude::*;
use rusqlite::types::Type;
use rusqlite::{Connection, Error, Result, Transaction, params};
use serde::{Deserialize, Serialize};

use super::bodies::{Count, FileWords, Size, Token};

pub(super) const SCHEMA: &str = "
    CREATE TABLE search_segments (first_row INTEGER PRIMARY KEY, end_row INTEGER NOT NULL, buckets INTEGER NOT NULL);
    CREATE TABLE search_buckets (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL);";

/// A look-up reads one bucket of each segment.
const POSTINGS_IN_A_BUCKET: usize = 256;
/// A bucket's ID is its segment's first row, and its own number in this many bits. The last number holds the sizes.
const BUCKET_BITS: u32 = 24;
const SIZES: i64 = (1 << BUCKET_BITS) - 1;
/// Each edit adds a small segment. Once there are this many, their files are read again into one.
const MOST_SMALL_SEGMENTS: usize = 32;
const SMALL_SEGMENT_ROWS: i64 = 2000;

pub(super) struct Segment {
    pub first_row: i64,
    pub end_row: i64,
    buckets: i64,
}

#[derive(Serialize, Deserialize)]
struct Entry<'b> {
    /// The low half, since the high one chose the bucket.
    #[serde(with = "postcard::fixint::le")]
    token: u32,
    /// Each is the distance from the row before, and a count. They are decoded only for the token that is wanted.
    postings: &'b [u8],
}

impl Segment {
    pub fn all(connection: &Connection) -> Result<Vec<Self>> {
        let mut statement = connection.prepare("SELECT first_row, end_row, buckets FROM search_segments")?;
        let segment =
            |row: &rusqlite::Row| Ok(Self { first_row: row.get(0)?, end_row: row.get(1)?, buckets: row.get(2)? });
        statement.query_map([], segment)?.collect()
    }

    /// `files` have rows that follow one another, each with its first row.
    pub fn write(writing: &Transaction, files: &[(i64, &FileWords)]) -> Result<()> {
        let Some(&(first_row, _)) = files.first() else { return Ok(()) };
        let mut postings = Vec::with_capacity(files.iter().map(|(_, words)| words.counts.len()).sum());
        for (first, words) in files {
            let offset = (first - first_row) as u32;
            postings.extend(words.counts.iter().map(|((token, id), count)| (*token, offset + id.0, *count)));
        }
        postings.par_sort_unstable_by_key(|(token, row, _)| (*token, *row));
        let sizes: Vec<Size> = files.iter().flat_map(|(_, words)| words.sizes.iter().copied()).collect();
        let buckets = (1 + (postings.len() / POSTINGS_IN_A_BUCKET) as i64).min(SIZES);
        let segment = Self { first_row, end_row: first_row + sizes.len() as i64, buckets };

        writing.execute("INSERT INTO search_segments VALUES (?1, ?2, ?3)", [first_row, segment.end_row, buckets])?;
        let mut insert = writing.prepare("INSERT INTO search_buckets VALUES (?1, ?2)")?;
        for bucket in postings.chunk_by(|left, right| segment.bucket_of(left.0) == segment.bucket_of(right.0)) {
            insert.execute(params![segment.id(segment.bucket_of(bucket[0].0)), encode_bucket(bucket)?])?;
        }
        insert.execute(params![segment.id(SIZES), encode(&sizes, Vec::new())?]).map(drop)
    }

    /// Forgets the files of the small segments if there are many, so that they count as missing.
    pub fn drop_small(writing: &Transaction) -> Result<()> {
        let mut small = Self::all(writing)?;
        small.retain(|segment| segment.end_row - segment.first_row < SMALL_SEGMENT_ROWS);
        if small.len() < MOST_SMALL_SEGMENTS {
            return Ok(());
        }
        for segment in small {
            let (rows, ids) = ([segment.first_row, segment.end_row - 1], [segment.id(0), segment.id(SIZES)]);
            writing.execute("DELETE FROM search_runs WHERE first_row BETWEEN ?1 AND ?2", rows)?;
            writing.execute("DELETE FROM search_buckets WHERE id BETWEEN ?1 AND ?2", ids)?;
            writing.execute("DELETE FROM search_segments WHERE first_row = ?1", [segment.first_row])?;
        }
        Ok(())
    }

    /// Calls `visit` with each row that has the token, in order.
    pub fn rows_with(&self, connection: &Connection, token: Token, mut visit: impl FnMut(i64, Count)) -> Result<()> {
        self.read(connection, self.bucket_of(token), |mut bucket| {
            while !bucket.is_empty() {
                let Entry { token: found, mut postings } = take(&mut bucket)?;
                let mut row = self.first_row;
                while found == token.0 as u32 && !postings.is_empty() {
                    let (step, count): (u32, Count) = take(&mut postings)?;
                    row += i64::from(step);
                    visit(row, count);
                }
            }
            Ok(())
        })
    }

    /// One for each row.
    pub fn sizes(&self, connection: &Connection) -> Result<Vec<Size>> {
        self.read(connection, SIZES, |mut bytes| take(&mut bytes))
    }

    /// An empty bucket is not stored.
    fn read<T>(&self, connection: &Connection, bucket: i64, decode: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        let mut statement = connection.prepare_cached("SELECT bytes FROM search_buckets WHERE id = ?1")?;
        let mut rows = statement.query([self.id(bucket)])?;
        match rows.next()? {
            Some(row) => decode(row.get_ref(0)?.as_blob()?),
            None => decode(&[]),
        }
    }

    fn bucket_of(&self, token: Token) -> i64 {
        ((token.0 >> 32) as i64 * self.buckets) >> 32
    }

    fn id(&self, bucket: i64) -> i64 {
        self.first_row << BUCKET_BITS | bucket
    }
}

fn encode_bucket(bucket: &[(Token, u32, Count)]) -> Result<Vec<u8>> {
    let (mut bytes, mut postings) = (Vec::new(), Vec::new());
    for same_token in bucket.chunk_by(|left, right| left.0 == right.0) {
        let mut previous = 0;
        postings.clear();
        for &(_, row, count) in same_token {
            postings = encode(&(row - previous, count), postings)?;
            previous = row;
        }
        bytes = encode(&Entry { token: same_token[0].0.0 as u32, postings: &postings }, bytes)?;
    }
    Ok(bytes)
}

/// Appends to `bytes`.
fn encode(value: &impl Serialize, bytes: Vec<u8>) -> Result<Vec<u8>> {
    postcard::to_extend(value, bytes).map_err(|cause| Error::ToSqlConversionFailure(cause.into()))
}

/// Decodes a value from the front of `bytes`, and moves them past it.
fn take<'b, T: Deserialize<'b>>(bytes: &mut &'b [u8]) -> Result<T> {
    let damaged = |cause: postcard::Error| Error::FromSqlConversionFailure(0, Type::Blob, cause.into());
    let (value, rest) = postcard::take_from_bytes(bytes).map_err(damaged)?;
    *bytes = rest;
    Ok(value)
}
