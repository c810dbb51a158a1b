//! Bytes as people save them, to text with `\n` line ends.

use std::borrow::Cow;
use std::fs;
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How much of a file tells whether it is a binary. Git looks as far.
const SAMPLE_BYTES: usize = 8000;
/// Far above any real config file or manifest.
const MAX_TEXT_BYTES: u64 = 64 << 20;

const NOT_TEXT: &str = "it is a binary file, not text (UTF-16 needs a byte order mark)";

/// The text in `bytes`, without a byte order mark and with `\n` line ends; `None` for a binary.
///
/// Each CRLF, CR and LF of the file is one `\n`, so a line and the characters before a place in it lead back to the bytes.
pub(crate) fn decode(bytes: impl Into<Vec<u8>>) -> Option<String> {
    let mut bytes = bytes.into();
    let (encoding, mark_length) = encoding_of(&bytes)?;
    bytes.drain(..mark_length);
    let text = match encoding.decode_without_bom_handling(&bytes).0 {
        Cow::Owned(text) => text,
        Cow::Borrowed(_) => String::from_utf8(bytes).ok()?,
    };
    (!is_binary(text.as_bytes())).then(|| with_plain_line_ends(text))
}

/// The encoding that [`decode`] reads `bytes` in, and the length of their byte order mark; `None` for a binary.
pub(crate) fn encoding_of(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    match Encoding::for_bom(bytes) {
        Some(marked) => Some(marked),
        None if is_binary(bytes) => None,
        // The detector would say so too, far more slowly.
        None if Encoding::utf8_valid_up_to(bytes) == bytes.len() => Some((UTF_8, 0)),
        None => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            Some((detector.guess(None, Utf8Detection::Deny), 0))
        }
    }
}

/// Reads and decodes a file. Anything but a regular file is refused, since a FIFO would never end.
pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    let bytes = read_bytes(path, MAX_TEXT_BYTES)?;
    decode(bytes).ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, NOT_TEXT))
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

/// A NUL alone does not decide it: real source has one in a string now and then.
fn is_binary(bytes: &[u8]) -> bool {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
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
            let plain = text.replace('\n', &line_end);
            let marked = format!("\u{feff}{plain}");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [little, big, marked.into_bytes(), plain.into_bytes()] {
                prop_assert_eq!(decode(bytes), Some(text.clone()));
            }
        }

        #[test]
        fn no_bytes_leave_a_carriage_return(bytes: Vec<u8>) {
            prop_assert!(!decode(bytes).unwrap_or_default().contains('\r'));
        }
    }
}
