//! Stores with a fact the questions that its file could not answer.

use super::Describer;
use crate::extract::captures::MatchId;
use crate::extract::outline::Verdict;
use crate::language::query::{NodeId, Question};
use crate::model::{Proviso, ProvisoId, Test};

impl<'a> Describer<'a> {
    /// What the facts of a match rest on, if it is a pack's, is a convention or has an open question.
    pub(super) fn proviso(&mut self, source: MatchId) -> Option<ProvisoId> {
        let found = &self.analysis.matches.list[source as usize];
        let is_qualified = self.analysis.pack_of(found).is_some() || self.analysis.properties(found).likely;
        if is_qualified { Some(self.any_proviso(source)) } else { self.open_proviso(source) }
    }

    /// A proviso, if the match has an open question.
    pub(super) fn open_proviso(&mut self, source: MatchId) -> Option<ProvisoId> {
        let is_open = self.open_questions(source).next().is_some();
        is_open.then(|| self.any_proviso(source))
    }

    pub(super) fn any_proviso(&mut self, source: MatchId) -> ProvisoId {
        let found = &self.analysis.matches.list[source as usize];
        let open: Vec<_> = self.open_questions(source).collect();
        let tests = open.into_iter().map(|(question, node)| Test {
            subject: self.expression(node),
            ask: question.ask,
            negated: question.negated,
            paths: self.name_id(question.paths.join(" ")),
        });
        let tests = tests.collect();
        let pack = self.analysis.pack_of(found).map(|pack| self.name_id(pack));
        let proviso = Proviso { pack, likely: self.analysis.properties(found).likely, tests };
        *self.built.provisos.entry(proviso).or_insert_with_key(|proviso| {
            self.body.provisos.push(proviso.clone());
            ProvisoId::new(self.body.provisos.len() - 1)
        })
    }

    fn open_questions(&self, source: MatchId) -> impl Iterator<Item = (&'a Question, NodeId)> + use<'a> {
        let (found, outline) = (&self.analysis.matches.list[source as usize], self.outline);
        self.analysis
            .questions_of(found)
            .filter(move |(question, node)| outline.answer(question, *node) == Verdict::Open)
    }
}
