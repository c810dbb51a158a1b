//! The captures, properties and predicates that a query may use. `docs/queries.md` explains each.

macro_rules! captures {
    ($($variant:ident = $name:literal),* $(,)?) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) enum Capture {
            $($variant,)*
            /// A capture that starts with `_`. It serves predicates and is not reported.
            Scratch,
        }

        pub(crate) const CAPTURES: &[(&str, Capture)] = &[$(($name, Capture::$variant)),*];
    };
}

captures! {
    // Declarations
    DefClass = "def.class",
    DefFunction = "def.function",
    DefMethod = "def.method",
    DefAttr = "def.attr",
    DefConstant = "def.constant",
    DefVariable = "def.variable",
    DefType = "def.type",
    DefMacro = "def.macro",
    Local = "local",
    Assign = "assign",
    Alias = "alias",
    TypeParameter = "typeparam",
    Bound = "bound",
    Narrow = "narrow",
    Conditional = "conditional",
    Extension = "extension",
    Package = "package",
    Import = "import",
    ImportGroup = "import.group",
    Parameter = "param",
    ParameterOptional = "param.optional",
    ParameterRest = "param.rest",
    ParameterKeywords = "param.keywords",
    ParameterSelf = "param.self",
    ParameterLabelled = "param.labelled",
    ParameterPositional = "param.positional",
    ParameterSeparator = "param.separator",
    Of = "of",

    // Scopes
    ScopeBlock = "scope.block",
    ScopeFunction = "scope.function",
    ScopeType = "scope.type",
    ScopeModule = "scope.module",

    // Expressions
    Member = "member",
    Path = "path",
    Call = "call",
    New = "new",
    This = "self",
    OwnType = "self.type",
    Super = "super",
    Root = "root",
    Same = "same",
    Element = "element",
    Generic = "generic",
    Either = "either",
    Tuple = "tuple",
    List = "list",
    Cast = "cast",
    Literal = "literal",
    Record = "record",
    Pair = "pair",
    Spread = "spread",
    Function = "function",
    Expected = "expected",
    Declarator = "declarator",
    Operation = "operation",
    Word = "word",
    Unknown = "unknown",

    // Parts
    Name = "name",
    Pattern = "pattern",
    Type = "type",
    Value = "value",
    Each = "each",
    Returns = "returns",
    Body = "body",
    Owner = "owner",
    After = "after",
    Within = "within",
    Condition = "condition",
    Otherwise = "otherwise",
    Label = "label",
    Key = "key",
    Receiver = "receiver",
    Callee = "callee",
    Arguments = "args",
    Argument = "arg",
    TrailingArgument = "arg.trailing",
    Inner = "inner",
    Base = "base",
    ImportFile = "import.file",
    ImportPath = "import.path",
    ImportName = "import.name",
    ImportAlias = "import.alias",
    ImportAll = "import.all",
    ImportPrefix = "import.prefix",

    // References
    RefCall = "ref.call",
    RefInh = "ref.inh",
    RefPar = "ref.par",
    RefRef = "ref.ref",
    RefRet = "ref.ret",
    RefStr = "ref.str",

    // Labels on any node
    Skip = "skip",
    Use = "use",
    Outer = "outer",
    Shorthand = "shorthand",
    Result = "result",
    Doc = "doc",
    Decorator = "decorator",
    Wrapper = "wrapper",
    Branch = "branch",
    Inject = "inject",
    SpaceType = "space.type",
    SpaceFunction = "space.function",
    SpaceValue = "space.value",
    SpaceMacro = "space.macro",
    SpaceTag = "space.tag",

    // Marks on definitions
    Export = "export",
    Private = "private",
    Static = "static",
    Declaration = "declaration",
    Merge = "merge",
    Test = "test",
    Constructor = "constructor",
    Property = "property",
    Global = "global",
    Singleton = "singleton",
    Variant = "variant",
    Structural = "structural",
    Wrapped = "wrapped",
    Placeholder = "placeholder",
    Entry = "entry",
}

pub(crate) const PROPERTIES: &[&str] = &[
    "after",
    "assigns",
    "before",
    "bind",
    "child",
    "export_only",
    "function",
    "header",
    "hoist",
    "in_type",
    "isolated",
    "name",
    "open",
    "or_name",
    "rebinds",
    "receives",
    "reexport",
    "spelled",
    "symbol",
    "take",
    "type",
    "via",
];

pub(crate) const PREDICATES: &[&str] = &["eq?", "not-eq?", "match?", "not-match?", "any-of?", "not-any-of?", "set!"];

impl Capture {
    /// Without its `@`.
    pub fn name(self) -> &'static str {
        CAPTURES.get(self as usize).map_or("_", |(name, _)| name)
    }

    pub fn is_definition(self) -> bool {
        (Self::DefClass..=Self::DefMacro).contains(&self)
    }

    pub fn is_declaration(self) -> bool {
        (Self::DefClass..=Self::Of).contains(&self)
    }

    pub fn is_parameter(self) -> bool {
        (Self::Parameter..=Self::ParameterSeparator).contains(&self)
    }

    pub fn is_scope(self) -> bool {
        (Self::ScopeBlock..=Self::ScopeModule).contains(&self)
    }

    pub fn is_expression(self) -> bool {
        (Self::Member..=Self::Unknown).contains(&self)
    }

    pub fn is_part(self) -> bool {
        (Self::Name..=Self::ImportPrefix).contains(&self)
    }
}
