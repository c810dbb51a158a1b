//! Checksums on everything stored. SQLite notices damage to its own structures, but not to the bytes in them.

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Trouble;

/// `address` says what the bytes are for, so that those of another row do not pass either.
pub(super) fn sealed(mut bytes: Vec<u8>, address: u64) -> Vec<u8> {
    bytes.extend(xxh3_64_with_seed(&bytes, address).to_le_bytes());
    bytes
}

pub(super) fn unsealed(bytes: &[u8], address: u64) -> Result<&[u8], Trouble> {
    match bytes.split_last_chunk() {
        Some((content, seal)) if xxh3_64_with_seed(content, address) == u64::from_le_bytes(*seal) => Ok(content),
        _ => Err(Trouble::Damaged("a checksum does not match".into())),
    }
}

/// [`unsealed`], with no copy.
pub(super) fn without_seal(mut bytes: Vec<u8>, address: u64) -> Result<Vec<u8>, Trouble> {
    bytes.truncate(unsealed(&bytes, address)?.len());
    Ok(bytes)
}

pub(super) fn encode(value: &impl Serialize, address: u64) -> Result<Vec<u8>, Trouble> {
    let bytes = postcard::to_stdvec(value).map_err(|error| Trouble::Unavailable(error.to_string()))?;
    Ok(sealed(bytes, address))
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8], address: u64) -> Result<T, Trouble> {
    postcard::from_bytes(unsealed(bytes, address)?).map_err(|error| Trouble::Damaged(error.to_string()))
}
