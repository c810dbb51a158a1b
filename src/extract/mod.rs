//! Turns one file's text into its facts.
//!
//! The query's matches are first joined by node (`roles`, `declarations`). One walk then opens scopes and declares
//! names (`walk`). Last, each name that is not a local becomes a site, and the expressions that sites and definitions
//! need are built on demand (`sites`, `expressions`).

mod analysis;
mod conditions;
mod declarations;
mod definitions;
mod expectations;
mod expressions;
mod imports;
mod locals;
mod loose;
mod names;
mod recovery;
mod roles;
mod signatures;
mod sites;
mod walk;

pub(crate) use analysis::{Analysis, analyse};
use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::language::query::{NodeId, Tree};
use crate::language::{Language, Settings};
use crate::model::{Body, DefinitionId, ExpressionId, Facts, ImportId, Interface, ScopeId, SignatureId};
use declarations::Declarations;
use roles::Roles;

/// `text` is decoded, with `\n` line ends. Fails if the language is unusable or parsing is past its limit.
pub(crate) fn extract(language: &Language, text: &str) -> Result<Facts> {
    let analysis = analyse(language, text)?;
    let (mut roles, declaring) = Roles::new(&analysis);
    let declarations = Declarations::new(&analysis, &mut roles, declaring);
    let mut extractor = Extractor::new(&analysis, &language.settings, &roles, &declarations);
    extractor.walk();
    extractor.settle_definitions();
    extractor.settle_scopes();
    extractor.settle_locals();
    extractor.collect_sites();
    extractor.collect_comments();
    extractor.describe_definitions();
    extractor.describe_scopes();
    extractor.describe_signatures();
    extractor.collect_loose_words();
    Ok(Facts { interface: extractor.interface, body: extractor.body })
}

struct Extractor<'a> {
    analysis: &'a Analysis<'a>,
    tree: &'a Tree,
    settings: &'a Settings,
    roles: &'a Roles<'a>,
    declarations: &'a Declarations<'a>,

    contexts: Vec<walk::Context>,
    /// For each node, a position in `contexts`.
    context_of: Vec<u32>,
    scopes: Vec<walk::ScopeDraft>,
    definitions: Vec<definitions::DefinitionDraft<'a>>,
    signatures: Vec<signatures::SignatureDraft<'a>>,
    locals: locals::Locals<'a>,
    import_prefixes: Vec<Vec<String>>,
    /// Closures and anonymous types that are the value of a definition, and so are that definition.
    absorbed: FxHashMap<NodeId, DefinitionId>,
    signature_at: FxHashMap<NodeId, SignatureId>,
    type_scope_at: FxHashMap<NodeId, ScopeId>,
    import_at: FxHashMap<NodeId, ImportId>,
    /// The macros so far that are likely built, with their values.
    macros: FxHashMap<&'a str, Option<NodeId>>,
    /// Whether each `@otherwise` ahead is likely left out.
    inactive_at: FxHashMap<NodeId, bool>,
    /// Each alias's value, until expressions can be built.
    alias_values: Vec<NodeId>,

    expression_of: Vec<Option<ExpressionId>>,
    shared: expressions::Shared<'a>,

    interface: Interface,
    body: Body,
}

impl<'a> Extractor<'a> {
    fn new(
        analysis: &'a Analysis<'a>,
        settings: &'a Settings,
        roles: &'a Roles<'a>,
        declarations: &'a Declarations<'a>,
    ) -> Self {
        let nodes = analysis.tree.len();
        Self {
            analysis,
            tree: &analysis.tree,
            settings,
            roles,
            declarations,
            contexts: Vec::new(),
            context_of: vec![0; nodes],
            scopes: Vec::new(),
            definitions: Vec::new(),
            signatures: Vec::new(),
            locals: locals::Locals::default(),
            import_prefixes: Vec::new(),
            absorbed: FxHashMap::default(),
            signature_at: FxHashMap::default(),
            type_scope_at: FxHashMap::default(),
            import_at: FxHashMap::default(),
            macros: FxHashMap::default(),
            inactive_at: FxHashMap::default(),
            alias_values: Vec::new(),
            expression_of: vec![None; nodes],
            shared: expressions::Shared::default(),
            interface: Interface { line_count: analysis.line_count(), health: analysis.health, ..Interface::default() },
            body: Body { expressions: vec![Default::default()], ..Body::default() },
        }
    }
}
