//! Work on every file, in bounded memory.

use std::sync::atomic::Ordering;

use super::{File, View};
use crate::error::Result;
use crate::model::FileId;

/// Facts as stored. Loaded, with a resolver's tables, they take some fifteen times as much.
const STAGE_BYTES: usize = 14 << 20;

impl View {
    /// Hands out all files in order, a stage at a time. A stage has its own view, with this one's file IDs, and its
    /// files run out once that view has loaded its fill. All but very large projects take one stage.
    ///
    /// `work` must take every file that it is offered.
    pub fn in_stages(
        &self,
        mut work: impl FnMut(&View, &mut (dyn Iterator<Item = FileId> + Send)) -> Result<()>,
    ) -> Result<()> {
        let mut files = self.files();
        while files.len() > 0 {
            let unloaded =
                |file: &File| File { interface: Default::default(), body: Default::default(), ..file.clone() };
            let own = self.files.iter().map(unloaded).collect();
            let stage =
                Self::new(self.source.clone(), own, self.texts.clone(), self.path_rules.clone(), self.report.clone());
            let has_room = || stage.loaded_bytes.load(Ordering::Relaxed) < STAGE_BYTES;
            let first = files.next();
            work(&stage, &mut first.into_iter().chain(std::iter::from_fn(|| has_room().then(|| files.next())?)))?;
        }
        Ok(())
    }
}
