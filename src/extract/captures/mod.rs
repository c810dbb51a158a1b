//! The second pass: joins the matches by node, into what each node is and what it declares.

mod declarations;
mod joining;
mod labels;
mod roles;

pub(super) use declarations::{Declaration, Declarations, Step, StepId};
pub(super) use labels::Labels;
pub(super) use roles::{MatchId, Receiver, Role, Roles};

use super::Analysis;

pub(super) struct Captures<'a> {
    pub roles: Roles<'a>,
    pub declarations: Declarations<'a>,
}

impl<'a> Captures<'a> {
    /// `standing` says for each match whether it counts.
    pub fn join(analysis: &'a Analysis<'a>, standing: &[bool]) -> Self {
        let (mut roles, declaring) = Roles::new(analysis, standing);
        let declarations = Declarations::new(analysis, &mut roles, declaring);
        Self { roles, declarations }
    }
}
