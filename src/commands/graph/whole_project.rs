//! For the commands that would be wrong about a part without seeing the rest: roots only say what is asked about.

use std::sync::Arc;

use crate::commands::Context;
use crate::error::Result;
use crate::graph::Survey;
use crate::index::View;
use crate::model::FileId;
use crate::project::{Workspace, paths};

pub(super) struct WholeProject<'c> {
    pub view: Arc<View>,
    workspace: Workspace,
    context: &'c Context,
}

impl<'c> WholeProject<'c> {
    /// Roots that come from the project's settings still say what the project is.
    pub fn open(context: &'c Context) -> Result<Self> {
        let asked = context.workspace();
        asked.check_roots()?;
        let is_whole = asked.options().roots.is_empty() || asked.roots().iter().any(|root| root.path.is_empty());
        let workspace = if is_whole { asked.clone() } else { asked.including(&[asked.folder()]) };
        Ok(Self { view: context.view_of(&workspace, false)?, workspace, context })
    }

    pub fn is_asked_about(&self, file: FileId) -> bool {
        self.context.workspace().roots().iter().any(|root| paths::is_within(self.view.path(file), &root.path))
    }

    pub fn survey(&self) -> Survey<'_> {
        Survey { view: &self.view, workspace: &self.workspace, control: self.context.control() }
    }
}
