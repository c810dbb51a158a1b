//! The way to results about the whole graph, and their place in the cache.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Attempt, Result};
use crate::index::View;
use crate::project::{Control, Workspace};

/// Gives the graph and the ranks of a view, working out only what the cache lacks.
pub(crate) struct Survey<'v> {
    pub view: &'v View,
    pub workspace: &'v Workspace,
    pub control: &'v Control,
}

impl Survey<'_> {
    pub(super) fn load<T: DeserializeOwned>(&self, prefix: &str, digest: u64) -> Option<T> {
        postcard::from_bytes(&self.load_bytes(prefix, digest)?).ok()
    }

    pub(super) fn load_bytes(&self, prefix: &str, digest: u64) -> Option<Vec<u8>> {
        self.view.derived(&self.cache_name(prefix), digest)
    }

    /// Each of `blobs` is a prefix and its bytes.
    pub(super) fn store(&self, digest: u64, blobs: &[(String, Vec<u8>)]) -> Result<()> {
        self.view.check()?;
        let names: Vec<_> = blobs.iter().map(|(prefix, _)| self.cache_name(prefix)).collect();
        let named: Vec<_> = names.iter().zip(blobs).map(|(name, (_, bytes))| (name.as_str(), &bytes[..])).collect();
        self.view.store_derived(digest, &named);
        Ok(())
    }

    pub(super) fn forget(&self, prefix: &str) {
        self.view.forget_derived(&self.cache_name(prefix));
    }

    /// Each choice of roots has its own results, so that code outside them has no say.
    fn cache_name(&self, prefix: &str) -> String {
        let mut roots: Vec<&str> = self.workspace.starting_points().map(|root| root.path.as_str()).collect();
        roots.sort_unstable();
        format!("{prefix}{roots:?}")
    }
}

/// What [`Survey::load`] reads.
pub(super) fn encoded(value: &impl Serialize) -> Result<Vec<u8>> {
    postcard::to_stdvec(value).attempting(|| "cannot encode the graph".into())
}
