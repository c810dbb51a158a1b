//! Bytes as people save them, to text with `\n` line ends.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How much of a file decides its encoding. Git looks as far for a binary.
const SAMPLE_BYTES: usize = 8000;
/// Far above any real config file or manifest.
const MAX_TEXT_BYTES: u64 = 64 << 20;

/// The text in `bytes`, without a byte order mark and with `\n` line ends; `None` for a binary.
///
/// UTF-16 is recognised with or without its mark. Bytes that are not UTF-8 are read as Windows-1252, which covers Latin-1.
pub(crate) fn decode(bytes: impl Into<Vec<u8>>) -> Option<String> {
    let mut bytes = bytes.into();
    let marked = Encoding::for_bom(&bytes);
    bytes.drain(..marked.map_or(0, |(_, length)| length));
    let encoding = marked.map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(&bytes)).unwrap_or(UTF_8);
    let text = if encoding == UTF_8 {
        String::from_utf8(bytes).unwrap_or_else(|error| mixed_encodings(error.as_bytes()))
    } else {
        encoding.decode_without_bom_handling(&bytes).0.into_owned()
    };
    (!is_binary(text.as_bytes())).then(|| with_plain_line_ends(text))
}

/// Reads and decodes a file. Anything but a regular file is refused, since a FIFO would never end.
pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    let bytes = read_bytes(path, MAX_TEXT_BYTES)?;
    decode(bytes).ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, "it is a binary file, not text"))
}

/// Reads a regular file of at most `limit` bytes.
pub(crate) fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let (file, size) = open_regular(path)?;
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.reserve_exact(size as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if size.max(bytes.len() as u64) > limit {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is over {} KB", limit / 1024)));
    }
    Ok(bytes)
}

/// The first bytes of a regular file.
pub(crate) fn read_head(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(length);
    open_regular(path)?.0.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file and its size.
fn open_regular(path: &Path) -> io::Result<(fs::File, u64)> {
    let mut options = fs::OpenOptions::new();
    options.read(true);
    // Opening a FIFO would otherwise wait for a writer.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, rustix::fs::OFlags::NONBLOCK.bits() as i32);
    let file = options.open(path)?;
    let metadata = file.metadata()?;
    if metadata.is_file() { Ok((file, metadata.len())) } else { Err(io::Error::other("it is not a regular file")) }
}

fn sample(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(SAMPLE_BYTES)]
}

/// Source is mostly ASCII, so in UTF-16 most units have a zero in the same half.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    memchr::memchr(0, sample(bytes))?;
    let units = sample(bytes).chunks_exact(2);
    let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let mostly_ascii = |low: usize| {
        let ascii = units.clone().filter(|unit| unit[1 - low] == 0 && is_text(unit[low])).count();
        ascii * 3 > units.len()
    };
    [(0, UTF_16LE), (1, UTF_16BE)].into_iter().find(|(low, _)| mostly_ascii(*low)).map(|(_, encoding)| encoding)
}

/// One stray byte in a comment must not garble the UTF-8 names elsewhere in the file.
fn mixed_encodings(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

/// A NUL alone does not decide it: real source has one in a string now and then.
fn is_binary(bytes: &[u8]) -> bool {
    let sample = sample(bytes);
    let controls = || sample.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    memchr::memchr(0, sample).is_some() && controls() > 1 + sample.len() / 50
}

fn with_plain_line_ends(text: String) -> String {
    if memchr::memchr(b'\r', text.as_bytes()).is_none() { text } else { text.replace("\r\n", "\n").replace('\r', "\n") }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::decode;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn every_saved_form_gives_the_same_text(text in "# code\n([ -~]{2,8}[é名😀\n]?){0,30}", line_end in "\n|\r\n|\r") {
            for mark in ["", "\u{feff}"] {
                let saved = mark.to_owned() + &text.replace('\n', &line_end);
                let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [little, big, saved.into_bytes()] {
                    prop_assert_eq!(decode(bytes), Some(text.clone()));
                }
            }
        }

        #[test]
        fn no_bytes_leave_a_carriage_return(bytes: Vec<u8>) {
            prop_assert!(!decode(bytes).unwrap_or_default().contains('\r'));
        }
    }
}
