//! What other files can see of a file: its definitions, scopes and imports.

use serde::{Deserialize, Serialize};

use super::{DefinitionId, ExpressionId, ScopeId, SignatureId, Space, Span, SymbolKind};

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Interface {
    /// They come first, so that they can be loaded without the rest.
    pub imports: Vec<Import>,
    /// In source order, an outer one before those inside it.
    pub definitions: Vec<Definition>,
    /// The first is the file's. Empty only if extraction failed.
    pub scopes: Vec<Scope>,
    pub aliases: Vec<Alias>,
    /// The framework packs that its imports show the project to use.
    pub frameworks: Vec<String>,
    /// In source order.
    pub sections: Vec<Section>,
    pub line_count: u32,
    pub health: Health,
}

/// A part of a file that its readers know by a number, like a notebook's cell.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Section {
    /// With its number: `cell 3`.
    pub name: String,
    pub start_line: u32,
    pub end_line: u32,
}

/// What went wrong while a file was read.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Health {
    /// The first line with a syntax error.
    pub syntax_error: Option<u32>,
    /// A limit was reached, so facts are missing.
    pub partial: bool,
    /// Definitions dropped because no name was found for them.
    pub nameless: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Definition {
    pub name: String,
    pub kind: SymbolKind,
    pub marks: Marks,
    pub space: Space,
    /// The symbol that it is written inside.
    pub parent: Option<DefinitionId>,
    /// Where its name is declared.
    pub scope: ScopeId,
    /// The scope that it opens.
    pub own_scope: Option<ScopeId>,
    /// Lines count from 1, and include decorators.
    pub start_line: u32,
    pub end_line: u32,
    pub name_line: u32,
    /// Where its name is written, without quotes. Empty if the source gives it none.
    pub name_span: Span,
    pub span: Span,
    /// Its text after any decorators and before its body: the signature.
    pub header: Span,
    /// Its doc comment or docstring, delimiters included.
    pub doc: Option<Span>,
    pub declared_type: Option<ExpressionId>,
    pub value: Option<ExpressionId>,
    /// Its value as an [`Expression::Text`](super::Expression::Text), if that is a short string.
    pub text: Option<ExpressionId>,
    pub signature: Option<SignatureId>,
    /// The name or the call that each of its decorators is.
    pub decorators: Box<[ExpressionId]>,
}

bitflags::bitflags! {
    #[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
    pub(crate) struct Marks: u32 {
        const EXPORT = 1;
        /// Invisible outside its file.
        const PRIVATE = 1 << 1;
        /// Takes no instance.
        const STATIC = 1 << 2;
        /// A prototype or an overload stub.
        const DECLARATION = 1 << 3;
        /// Shares its members with its namesakes.
        const MERGE = 1 << 4;
        const TEST = 1 << 5;
        const CONSTRUCTOR = 1 << 6;
        /// A method that is used like a field.
        const PROPERTY = 1 << 7;
        /// An attribute that only a method assigns, or a variable that only a loop does. It holds no references, and outlines leave it out.
        const ASSIGNED = 1 << 8;
        /// Declared inside a function.
        const LOCAL = 1 << 9;
        /// Visible in every file without an import.
        const GLOBAL = 1 << 10;
        /// A type that is its own only instance.
        const SINGLETON = 1 << 11;
        /// An enum member: a value of the enum's type.
        const VARIANT = 1 << 12;
        /// A type that others can satisfy without naming it.
        const STRUCTURAL = 1 << 13;
        /// Probably compiled out, so a namesake in the same file is preferred.
        const INACTIVE = 1 << 14;
        /// It has no name in the source and is known by what it does, like a call signature.
        const UNNAMED = 1 << 15;
        /// A decorator or macro may have changed what arguments it takes.
        const WRAPPED = 1 << 16;
        /// A variable that stands for a type parameter.
        const PLACEHOLDER = 1 << 17;
        /// It names its own owner, rather than standing inside the type or an extension of it.
        const OUT_OF_LINE = 1 << 18;
        /// Something outside the code runs it: a main, or what a framework calls.
        const ENTRY = 1 << 19;
        /// Code outside its package may use it.
        const PUBLIC = 1 << 20;
        /// Code outside its package may not.
        const INTERNAL = 1 << 21;
        /// It says that it overrides something.
        const OVERRIDE = 1 << 22;
        /// A type that cannot be instantiated, or a member that heirs must supply.
        const ABSTRACT = 1 << 23;
        /// Some of its other marks rest on a proviso. The resolver knows which of them hold.
        const DOUBTED = 1 << 24;
        /// A method that a constant receiver may call.
        const READONLY = 1 << 25;
        /// Its own file does not know it by its bare name.
        const EXPORT_ONLY = 1 << 26;
        /// It may be used although no code names it.
        const IMPLICIT = 1 << 27;
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scope {
    pub kind: ScopeKind,
    pub parent: Option<ScopeId>,
    /// The definition that opens it.
    pub definition: Option<DefinitionId>,
    /// A module's whole dotted path, or the name of an extended type.
    pub name: String,
    /// Its names are visible in its parent too.
    pub open: bool,
    /// Names around it are not visible inside.
    pub sealed: bool,
    /// The type that an extension adds members to, or the receiver whose members are bare names in a closure.
    pub extended: Option<ExpressionId>,
    pub bases: Vec<ExpressionId>,
    pub type_parameters: Vec<ExpressionId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ScopeKind {
    Module,
    Type,
    /// Holds members of a type that is declared elsewhere.
    Extension,
    Function,
    Block,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Import {
    pub scope: ScopeId,
    pub line: u32,
    /// The whole statement, or the part of it that makes this import.
    pub span: Span,
    /// Where the last name of `path` is written.
    pub name_span: Option<Span>,
    /// Where the names of `path` are written, those of a group around it too. One that a query implies is left out.
    pub path_spans: Vec<Span>,
    pub timing: ImportTiming,
    pub alias_span: Option<Span>,
    /// The module as written.
    pub module: String,
    /// Whether `module` is looked for among files. If not, `path` begins with its segments.
    pub by_file: bool,
    /// The names to follow from that file, or from the root.
    pub path: Vec<String>,
    pub binding: ImportBinding,
    /// Importers of this file see it too.
    pub reexport: bool,
    /// This file itself does not see it.
    pub export_only: bool,
    /// It serves other files too: those that include this one, or else those nearest to it.
    pub global: bool,
    /// It stands for the module itself, even one that has a default export.
    pub whole: bool,
    /// The file is a submodule of this one, and is looked for below it.
    pub child: bool,
}

/// When an import runs.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum ImportTiming {
    #[default]
    Eager,
    Lazy,
    TypeOnly,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ImportBinding {
    Name(String),
    /// Binds the first segment of the module, which must be followed to reach the rest.
    Root(String),
    /// Binds the name that the imported module declares for itself.
    Package,
    All,
    /// Textual inclusion: all its names, and those of all that it includes.
    Include,
    Nothing,
}

/// Another name for whatever an expression names. It is not a symbol.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Alias {
    pub name: String,
    pub name_span: Option<Span>,
    /// The last name in `value`.
    pub original: String,
    pub scope: ScopeId,
    pub value: ExpressionId,
    pub export_only: bool,
}

impl Interface {
    /// Facts know nothing of their file's path, so a symbol that is the whole file gets its name when they are loaded.
    pub fn named_after(mut self, path: &str) -> Self {
        if let Some(whole) = self.definitions.first_mut().filter(|first| first.kind.is_whole_file()) {
            whole.name = whole.kind.name_from(path).to_owned();
        }
        self
    }

    /// The kind of the symbol that is the whole file, if there is one.
    pub fn whole_file_kind(&self) -> Option<SymbolKind> {
        self.definitions.first().map(|first| first.kind).filter(|kind| kind.is_whole_file())
    }

    pub fn definition(&self, id: DefinitionId) -> &Definition {
        &self.definitions[id.index()]
    }

    pub fn scope(&self, id: ScopeId) -> &Scope {
        &self.scopes[id.index()]
    }

    pub fn definition_ids(&self) -> impl ExactSizeIterator<Item = DefinitionId> + use<> {
        (0..self.definitions.len()).map(DefinitionId::new)
    }

    /// The type that a member is written outside of, as its source spells it.
    pub fn written_owner(&self, id: DefinitionId) -> Option<&str> {
        let scope = self.scope(self.definition(id).scope);
        (scope.kind == ScopeKind::Extension && !scope.open && !scope.name.is_empty()).then_some(&scope.name)
    }

    /// The dotted name inside the file, without namespaces: `Cart.total`.
    pub fn qualified_name(&self, id: DefinitionId) -> String {
        let mut parts = Vec::new();
        for link in self.ancestry(id) {
            parts.push(self.definition(link).name.as_str());
            parts.extend(self.written_owner(link));
        }
        parts.reverse();
        parts.join(".")
    }

    /// Whether it is a member of an object literal or an anonymous type.
    pub fn is_in_literal(&self, id: DefinitionId) -> bool {
        let home = self.scope(self.definition(id).scope);
        home.kind == ScopeKind::Type && !home.definition.is_some_and(|opener| self.definition(opener).kind.is_type())
    }

    /// The definition, then those that it is written inside.
    pub fn ancestry(&self, id: DefinitionId) -> impl Iterator<Item = DefinitionId> {
        std::iter::successors(Some(id), |link| self.definition(*link).parent)
    }

    /// The scope, then those around it.
    pub fn scope_chain(&self, id: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(id), |link| self.scope(*link).parent)
    }

    /// The scope, then each one that its names spill into.
    pub fn spill_chain(&self, id: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(id), |link| self.scope(*link).parent.filter(|_| self.scope(*link).open))
    }

    /// The dotted path of the namespace or inline module around a scope.
    pub fn namespace(&self, id: ScopeId) -> &str {
        let mut scopes = self.scope_chain(id).map(|link| self.scope(link));
        scopes.find(|scope| scope.kind == ScopeKind::Module).map_or("", |scope| &scope.name)
    }

    /// The name of the section that a line is in. A line that several share has none.
    pub fn section_at(&self, line: u32) -> Option<String> {
        let mut around = self.sections.iter().filter(|section| (section.start_line..=section.end_line).contains(&line));
        around.next().filter(|_| around.next().is_none()).map(|section| section.name.clone())
    }

    /// The smallest symbol around a line, passing over attributes that a method assigns.
    pub fn symbol_at_line(&self, line: u32) -> Option<DefinitionId> {
        self.definition_ids()
            .filter(|id| {
                let definition = self.definition(*id);
                (definition.start_line..=definition.end_line).contains(&line)
                    && !definition.marks.contains(Marks::ASSIGNED)
            })
            .min_by_key(|id| self.definition(*id).end_line - self.definition(*id).start_line)
    }
}

impl Import {
    /// The whole dotted path of what it binds, or of the module whose names it takes. A default export is its module.
    pub fn dotted(&self, default_export: Option<&str>) -> String {
        if let ImportBinding::Root(first) = &self.binding {
            return first.clone();
        }
        let names = self.path.iter().map(String::as_str).filter(|name| Some(*name) != default_export);
        self.by_file.then_some(self.module.as_str()).into_iter().chain(names).collect::<Vec<_>>().join(".")
    }

    /// The name that it gives to the imported file as a whole.
    pub fn whole_file_name(&self) -> Option<&str> {
        match &self.binding {
            ImportBinding::Name(name) if self.by_file && self.path.is_empty() => Some(name),
            _ => None,
        }
    }

    /// The name that it imports under another name.
    pub fn renamed(&self) -> Option<(&str, &str)> {
        let (ImportBinding::Name(bound), Some(original)) = (&self.binding, self.path.last()) else { return None };
        (bound != original).then_some((original, bound))
    }
}
