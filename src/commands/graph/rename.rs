//! `rename`: a patch that gives a symbol another name, or the changed files themselves.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::whole_project::WholeProject;
use crate::commands::shared::{Finder, Lines, Mentions, counted, positive};
use crate::commands::{Answer, Context, FilePath, Format, Request, SymbolRecord};
use crate::error::{Error, Result};
use crate::index::View;
use crate::model::Symbol;
use crate::rename::{Plan, Renaming, Rewrite, kin_of, patch, write_all};
use crate::resolve::{Reference, Resolver};

const DEFAULT_LIMIT: usize = 20;
/// How many of the symbols that a name matches an error lists.
const NAMED_RIVALS: usize = 8;

/// Asks for a symbol to be renamed.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RenameRequest {
    /// The symbol, like Cart.total, shop/cart.py:Cart.total or shop/cart.py:42
    pub name: String,
    /// Its new name, without a qualifier
    #[arg(value_name = "NEW")]
    pub new_name: String,
    /// Change the files, in place of printing a patch
    #[arg(long)]
    pub write: bool,
    /// Change the likely uses too
    #[arg(long)]
    pub likely: bool,
    /// The most likely uses to list, and the most mentions
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
}

/// What a rename changes, and what it leaves to be checked.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct RenameAnswer {
    /// The symbol, under its old name.
    pub symbol: SymbolRecord,
    /// Its new name.
    pub new_name: String,
    /// Whether the files were changed.
    pub written: bool,
    /// How many times the name changes.
    pub edits: usize,
    /// The files that it changes in.
    pub files: Vec<RenamedFile>,
    /// A unified diff with paths from the top of the project. For files that are not UTF-8, see [`Self::patch_bytes`].
    pub patch: String,
    /// The uses that rest on a guess. They are changed only if that was asked for.
    pub likely: Vec<LikelyUse>,
    /// How many more of those there are.
    pub omitted_likely: usize,
    /// Where the old name stays, and may mean the symbol.
    #[serde(flatten)]
    pub mentions: Mentions,
    #[serde(skip)]
    bytes: Vec<u8>,
}

/// A file that a rename changes.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct RenamedFile {
    /// Where it was.
    pub path: FilePath,
    /// Where it goes, if its language names it after the symbol.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moved_to: Option<FilePath>,
}

/// A use that rests on a guess.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct LikelyUse {
    /// Its file.
    pub path: FilePath,
    /// Its line.
    pub line: u32,
    /// The text of that line, trimmed.
    pub text: String,
}

impl Default for RenameRequest {
    fn default() -> Self {
        Self { name: String::new(), new_name: String::new(), write: false, likely: false, limit: DEFAULT_LIMIT }
    }
}

impl Request for RenameRequest {
    type Answer = RenameAnswer;

    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<RenameAnswer> {
        positive("--limit", self.limit)?;
        let project = WholeProject::open(context)?;
        let (view, resolver) = (&*project.view, Resolver::new(&project.view));
        let named = self.named(context, &project, &resolver)?;
        let renaming = Renaming {
            resolver: &resolver,
            workspace: context.workspace(),
            kin: kin_of(&resolver, &named),
            old: &view.definition(named[0]).name,
            new: &self.new_name,
            takes_likely: self.likely,
        };
        let plan = renaming.plan()?;
        let rewrites = renaming.rewrites(&plan)?;
        let answer = self.answer(context, &renaming, named[0], &plan, &rewrites)?;
        self.remark_on(context, &answer, &plan);
        context.control().check()?;
        if self.write {
            view.check()?;
            write_all(&rewrites)?;
        }
        Ok(answer)
    }
}

impl RenameRequest {
    /// The symbols that the name matches, which must be one symbol's kin or overloads.
    fn named(&self, context: &Context, project: &WholeProject<'_>, resolver: &Resolver<'_>) -> Result<Vec<Symbol>> {
        let (view, finder) = (resolver.view(), Finder::new(context, resolver));
        let mut named = finder.one(&self.name)?.symbols;
        named.retain(|symbol| project.is_asked_about(symbol.file));
        let first = *named.first().ok_or_else(|| finder.not_found(&[&self.name]))?;
        let is_overload = |other: &&Symbol| {
            let (one, other_one) = (view.definition(first), view.definition(**other));
            other.file == first.file && one.scope == other_one.scope && one.kind == other_one.kind
        };
        let overloads: Vec<_> = named.iter().filter(is_overload).copied().collect();
        let kin = kin_of(resolver, &overloads);
        if named.iter().all(|symbol| kin.contains(symbol)) {
            return Ok(overloads);
        }
        let line = |symbol: &Symbol| format!("\n  {}", SymbolRecord::new(context, view, *symbol).located());
        let lines: String = named.iter().take(NAMED_RIVALS).map(line).collect();
        Err(Error::failed(format!(
            "{} symbols match '{}'; name one by its class, path or line:{lines}",
            named.len(),
            self.name
        )))
    }

    fn answer(
        &self,
        context: &Context,
        renaming: &Renaming<'_, '_>,
        symbol: Symbol,
        plan: &Plan<'_>,
        rewrites: &[Rewrite],
    ) -> Result<RenameAnswer> {
        let view = renaming.resolver.view();
        let file = |rewrite: &Rewrite| RenamedFile {
            path: context.path(view.path(rewrite.file)),
            moved_to: plan.moves.get(&rewrite.file).map(|path| context.path(path)),
        };
        let left = renaming.mentions_left(plan)?;
        if self.write {
            renaming.check_ownership()?;
            renaming.check_shapes(&left)?;
        }
        let bytes = patch(rewrites, context.workspace().folder());
        Ok(RenameAnswer {
            symbol: SymbolRecord::new(context, view, symbol),
            new_name: self.new_name.clone(),
            written: self.write,
            edits: plan.edits.count(),
            files: rewrites.iter().map(file).collect(),
            patch: String::from_utf8_lossy(&bytes).into_owned(),
            likely: plan
                .likely
                .iter()
                .take(self.limit)
                .map(|likely| LikelyUse::new(context, view, likely))
                .collect::<Result<_>>()?,
            omitted_likely: plan.likely.len().saturating_sub(self.limit),
            mentions: Mentions::new(context, view, left, self.limit),
            bytes,
        })
    }

    /// Stdout is for the patch alone.
    fn remark_on(&self, context: &Context, answer: &RenameAnswer, plan: &Plan<'_>) {
        plan.warnings.iter().take(self.limit).for_each(|warning| context.notice(warning));
        if plan.warnings.len() > self.limit {
            context.notice(format!("{} more to check (raise --limit)", plan.warnings.len() - self.limit));
        }
        if !self.write && answer.patch.as_bytes() != answer.bytes {
            context.notice("not every file is UTF-8, so only the command line's own stdout gives a patch that applies");
        }
        if context.format() == Format::Json {
            return;
        }
        if !plan.likely.is_empty() {
            let fate = if self.likely { "changed" } else { "not changed (--likely changes them)" };
            let lines: String =
                answer.likely.iter().map(|one| format!("\n  {}:{}  {}", one.path, one.line, one.text)).collect();
            let rest = if answer.omitted_likely > 0 {
                format!("\n  and {} more (raise --limit)", answer.omitted_likely)
            } else {
                String::new()
            };
            context.notice(format!("{}, {fate}:{lines}{rest}", counted(plan.likely.len(), "likely use")));
        }
        let mentions = answer.mentions.text_of_first(self.limit, "raise --limit");
        if !mentions.is_empty() {
            context.notice(mentions.trim_start_matches("note: ").trim_end());
        }
    }
}

impl LikelyUse {
    fn new(context: &Context, view: &View, reference: &Reference<'_>) -> Result<Self> {
        let text = Lines::new(&view.text(reference.file)?).quote(reference.line, reference.column);
        Ok(Self { path: context.path(view.path(reference.file)), line: reference.line, text })
    }
}

impl RenameAnswer {
    /// The patch with each file's own bytes, whatever its encoding.
    pub fn patch_bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl Answer for RenameAnswer {
    fn text(&self) -> String {
        if !self.written {
            return self.patch.clone();
        }
        let (places, files) = (counted(self.edits, "place"), counted(self.files.len(), "file"));
        let moves =
            self.files.iter().filter_map(|file| Some(format!("moved {} to {}\n", file.path, file.moved_to.as_ref()?)));
        format!("renamed {} to {}: {places} in {files}\n", self.symbol.qualified_name, self.new_name)
            + &moves.collect::<String>()
    }
}
