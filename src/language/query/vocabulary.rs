//! The captures, properties and predicates that a query may use. The lint and `docs/vocabulary.md` come from here.

/// What a capture does in its match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Definition,
    Parameter,
    /// Declares something that is neither.
    Declaration,
    Scope,
    Expression,
    Operator,
    Link,
    /// Belongs to the subjects of its match, which are the captures of the classes above.
    Part,
    /// Says something of its own node.
    Label,
    /// Says something of the definition that it is on, in or before.
    Mark,
}

/// One row of the table.
pub(crate) struct Entry {
    pub capture: Capture,
    /// Without its `@`.
    pub name: &'static str,
    pub class: Class,
    pub parts: &'static [Capture],
    /// The properties that it heeds, between spaces.
    pub properties: &'static str,
    #[cfg(test)]
    pub section: &'static str,
    #[cfg(test)]
    pub meaning: &'static str,
}

macro_rules! captures {
    ($($section:ident {$(
        $(#[doc = $meaning:literal])+
        $variant:ident = $name:literal, $class:ident $(, parts [$($part:ident)*])? $(, sets $properties:literal)?;
    )*})*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum Capture {
            $($($variant,)*)*
            /// A capture that starts with `_`. It serves predicates and is not reported.
            Scratch,
        }

        pub(crate) const CAPTURES: &[Entry] = &[$($(Entry {
            capture: Capture::$variant,
            name: $name,
            class: Class::$class,
            parts: &[$($(Capture::$part),*)?],
            properties: concat!("" $(, $properties)?),
            #[cfg(test)]
            section: stringify!($section),
            #[cfg(test)]
            meaning: concat!($($meaning),+),
        },)*)*];
    };
}

captures! {
    References {
        /// A name. Capture every kind of identifier with it; those that declare something, or are locals, give no site.
        RefRef = "ref.ref", Label;
        /// The name that this expression ends in is called. In a `@call` or `@new` it is also the callee.
        RefCall = "ref.call", Label;
        /// The name that this expression ends in is a base of the type or extension around it.
        RefInh = "ref.inh", Label;
        /// Every name inside is in a type annotation.
        RefPar = "ref.par", Label;
        /// Every name inside is in a return type. With `@result` on the same node: only the name that gives its value.
        RefRet = "ref.ret", Label;
        /// A string that is a reference if it spells a symbol's whole path.
        RefStr = "ref.str", Label;
        /// Nothing inside is a site, and the node does not count as an argument or an item.
        Skip = "skip", Label;
        /// This name can only mean a type.
        SpaceType = "space.type", Label;
        /// This name can mean anything but a value.
        SpaceFunction = "space.function", Label;
        /// This name can mean anything but a function.
        SpaceValue = "space.value", Label;
        /// On a use: it means a macro. On a definition's name: only such uses see it.
        SpaceMacro = "space.macro", Label;
        /// On a use or a definition's name: a type name that a keyword sets apart, as in `struct stat`.
        SpaceTag = "space.tag", Label;
    }
    Definitions {
        /// A class, struct, interface, trait or enum. It opens a type scope. Parameters directly in it are its primary
        /// constructor.
        DefClass = "def.class", Definition, parts [Name Type Value Body Owner Base],
            sets "name hoist open isolated assigns";
        /// A function. It opens a function scope. In a type it is a method.
        DefFunction = "def.function", Definition, parts [Name Type Value Returns Body Owner],
            sets "name hoist open isolated rebinds receives spelled assigns export_only";
        /// A method, wherever it stands.
        DefMethod = "def.method", Definition, parts [Name Type Value Returns Body Owner],
            sets "name hoist open isolated rebinds receives spelled assigns";
        /// A symbol in a module, an attribute in a type, a local in a function or block. If its value is a `@function`,
        /// it is a function; if a `@scope.type`, it has those members.
        DefVariable = "def.variable", Definition, parts [Name Pattern Type Value Each Returns Body Owner Base After],
            sets "name assigns hoist symbol open spelled via export_only";
        /// Like `@def.variable`, but in a module it is a constant.
        DefConstant = "def.constant", Definition, parts [Name Pattern Type Value Each Returns Body Owner Base After],
            sets "name assigns hoist symbol open spelled via";
        /// An attribute of the nearest type around it, even from inside a method.
        DefAttr = "def.attr", Definition, parts [Name Pattern Type Value Each Returns Body Owner Base After],
            sets "name assigns open spelled via";
        /// An alias of its `@type`. With `@scope.type` on the same node: a distinct type.
        DefType = "def.type", Definition, parts [Name Type Value Body Owner Base], sets "name hoist open";
        /// A macro.
        DefMacro = "def.macro", Definition, parts [Name Type Value Returns Body], sets "name hoist function";
        /// The whole file as one symbol, named by the file's stem. It is the default export, and holds the references
        /// outside other symbols.
        DefComponent = "def.component", Definition;
        /// The whole file as one symbol, named as the file is. It holds the references outside other symbols.
        DefTemplate = "def.template", Definition;
        /// `@name` is another name for `@value`, and no symbol. In a `@record` with a scope, it is an entry: a use
        /// of it leads to the function or class that it names, and else only has its value.
        Alias = "alias", Declaration, parts [Name Value], sets "name export_only";
        /// The definitions and bases inside belong to `@owner`.
        Extension = "extension", Declaration, parts [Owner Body Base], sets "open";
        /// Adds its match's parts to whatever is declared on this node.
        Of = "of", Declaration, parts [Name Pattern Type Value Each Returns Body Owner Base After Label];
        /// With a subject: its docstring. Alone: a comment, which documents a definition just below it.
        Doc = "doc", Label;
        /// Belongs to the definition after or around it, and counts among its lines.
        Decorator = "decorator", Label;
        /// A parent that counts as part of the one definition in it, like `export ...`.
        Wrapper = "wrapper", Label;
        /// A part of the file that places are named by, like a notebook's cell: its `name`, and its number among them.
        Section = "section", Declaration, sets "name";
        /// Code that is built only if its `@condition` holds, and its `@otherwise` if not.
        Conditional = "conditional", Declaration, parts [Condition Otherwise], sets "name";
        /// In a condition: the operator `@key` on the `@inner` operands.
        Operation = "operation", Expression, parts [Inner Key], sets "name";
    }
    Marks {
        /// It is visible to importers, where `marked_exports` is set.
        Export = "export", Mark;
        /// It is visible only in its file and in files that include it. Members are never hidden.
        Private = "private", Mark;
        /// It is visible everywhere without an import. An `@import` so marked serves the nearest files or, with
        /// `textual_includes`, those that include its file.
        Global = "global", Mark;
        /// Code outside its package may use it.
        Public = "public", Mark;
        /// Code outside its package may not use it.
        Internal = "internal", Mark;
        /// It takes no instance; its `@param.self` is the class.
        Static = "static", Mark;
        /// It is a prototype, an overload stub or an abstract method. Edges lead to its implementation, if its own type
        /// or namespace has one.
        Declaration = "declaration", Mark;
        /// A type that cannot be instantiated, or a member that heirs must supply.
        Abstract = "abstract", Mark;
        /// It says that it overrides a base's member.
        Override = "override", Mark;
        /// It is one of several parts of a type, like a partial or reopened class.
        Merge = "merge", Mark;
        /// It runs when its class is called.
        Constructor = "constructor", Mark;
        /// It is a method that is used like a field.
        Property = "property", Mark;
        /// It is a type and its only instance.
        Singleton = "singleton", Mark;
        /// It is an enum member; its `@type` is its payload.
        Variant = "variant", Mark;
        /// It is a type that others satisfy by having its methods, or a field of a type that is only a shape, to which
        /// edges are likely.
        Structural = "structural", Mark;
        /// It is a variable that stands for a type parameter; its `@type` is the bound.
        Placeholder = "placeholder", Mark;
        /// It may take other arguments than it declares, so a call that does not fit it is at most a warning.
        Wrapped = "wrapped", Mark;
        /// It is a method whose receiver is `@const`. Of two that differ only in this, the receiver chooses.
        Readonly = "readonly", Mark;
        /// It is a test.
        Test = "test", Mark;
        /// It is run from outside the code: a main, or what a framework calls.
        Entry = "entry", Mark;
        /// A compiler, a serialiser or a container may use it with no code naming it, so it is in use if its type is.
        Implicit = "implicit", Mark;
    }
    Scopes {
        /// A scope for locals.
        ScopeBlock = "scope.block", Scope, sets "open header isolated";
        /// A scope for locals that closures and hoisting stop at. Definitions and `@function` open their own.
        ScopeFunction = "scope.function", Scope, sets "open header isolated";
        /// An anonymous type, like an object literal or an anonymous class.
        ScopeType = "scope.type", Scope, parts [Base], sets "open header isolated";
        /// A namespace or inline module called `@name`. With no name, its contents are private to the file.
        ScopeModule = "scope.module", Scope, parts [Name], sets "open isolated";
        /// The rest of its parent is in the namespace `@name`.
        Package = "package", Declaration, parts [Name], sets "open";
        /// Declares locals, visible after their name and value, or after `@after`. With `@after` on the `@name`, a
        /// local is visible in its own value.
        Local = "local", Declaration, parts [Name Pattern Type Value Each After], sets "name assigns hoist via";
        /// Gives a new `@value` to an existing local `@name` that has no declared type.
        Assign = "assign", Declaration, parts [Name Pattern Value Each After], sets "via";
        /// Code that may not run: after it, a local may still hold its earlier value.
        Branch = "branch", Label;
        /// This name is not a local of its function.
        Outer = "outer", Label;
        /// In a `@pattern`, this name is a use and binds nothing.
        Use = "use", Label;
        /// The expression `@inner` has the `@type` inside each `@within`, and from `@after` to the end of that node's
        /// parent.
        Narrow = "narrow", Declaration, parts [Inner Type Within After];
        /// A type parameter `@name`, bounded by each `@type`.
        TypeParameter = "typeparam", Declaration, parts [Name Type], sets "name";
        /// One more `@type` bound for the type parameter `@name`.
        Bound = "bound", Declaration, parts [Name Type];
        /// A parameter of the nearest function. It need not have a name. `@label` is what callers call it, if not its
        /// name.
        Parameter = "param", Parameter, parts [Name Pattern Type Value Label], sets "name";
        /// It may be left out, as may one with a `@value`.
        ParameterOptional = "param.optional", Parameter, parts [Name Pattern Type Value Label], sets "name";
        /// It takes further positional arguments. Its `@type` is the type of one.
        ParameterRest = "param.rest", Parameter, parts [Name Pattern Type Value Label], sets "name";
        /// It takes further labelled arguments.
        ParameterKeywords = "param.keywords", Parameter, parts [Name Pattern Type Value Label], sets "name";
        /// It takes the receiver.
        ParameterSelf = "param.self", Parameter, parts [Name Pattern Type Value Label], sets "name";
        /// It can only be passed by label.
        ParameterLabelled = "param.labelled", Parameter, parts [Name Pattern Type Value Label], sets "name";
        /// It can only be passed by position.
        ParameterPositional = "param.positional", Parameter, parts [Name Pattern Type Value Label], sets "name";
        /// No parameter, but those after it can only be passed by label.
        ParameterSeparator = "param.separator", Parameter;
        /// An expression that its function returns.
        Result = "result", Label;
        /// An expression that its function hands to the block that it is called with, by its position in its parent.
        Yield = "yield", Label;
        /// A call whose results go one to each `@target` of its matches. With none, they are returned if it is a
        /// `@result`, and else dropped.
        Unpack = "unpack", Label;
        /// What takes one of the results of an `@unpack`.
        Target = "target", Label;
    }
    Expressions {
        /// `a.b`, `A::b`. With no receiver, a member of `self`; with no name, the node is the name.
        Member = "member", Expression, parts [Receiver Name], sets "spelled via or_name";
        /// `a.b.c` as a flat list: its children, or each `@inner`.
        Path = "path", Expression, parts [Inner];
        /// A call of `@ref.call` or `@callee`. Each `@type` is a type argument.
        Call = "call", Expression, parts [Callee Arguments Argument TrailingArgument Type];
        /// A construction.
        New = "new", Expression, parts [Callee Arguments Argument TrailingArgument Type];
        /// An argument or an entry. A `@key` is a reference to a field of the `@record` or constructor call around it.
        /// With no label or key, just its value.
        Pair = "pair", Expression, parts [Label Key Value], sets "or_name";
        /// A name that is both a key and its value.
        Shorthand = "shorthand", Label;
        /// A name here also spells something else, like an attribute, so `rename` refuses to change it.
        Pinned = "pinned", Label;
        /// A literal with fields, of that type, of the one that `@callee` takes first, or else of the expected one.
        /// With a callee, `name` is one more field that it gives.
        Record = "record", Expression, parts [Type Inner Callee], sets "type name";
        /// Any number of arguments or items.
        Spread = "spread", Expression, parts [Inner];
        /// A closure or a function type. Untyped parameters take their types from where it stands.
        Function = "function", Expression, parts [Returns Body], sets "isolated rebinds receives";
        /// The receiver.
        This = "self", Expression;
        /// The receiver's type.
        OwnType = "self.type", Expression;
        /// The receiver's base. As the callee of a `@call` outside a constructor, the overridden method.
        Super = "super", Expression;
        /// The outermost namespace, or a name in it. Where each file is a module, that module as its importers see it.
        Root = "root", Expression, parts [Name];
        /// A value of the type that its place expects, or a member of that.
        Expected = "expected", Expression, parts [Name];
        /// What the function that `@inner` names hands to its block, by the position of this node in its parent. If that is
        /// not known: `@value`, or an element of `@each`.
        Yielded = "yielded", Expression, parts [Inner Value Each];
        /// The same value as `@inner` or the first child: parentheses, pointers, `await`.
        Same = "same", Expression, parts [Inner Key], sets "via";
        /// An element of a container; with a numeric `@key`, that item of a tuple.
        Element = "element", Expression, parts [Inner Key], sets "via";
        /// A type or function with type arguments. On a value, an element.
        Generic = "generic", Expression, parts [Inner Arguments Argument], sets "type";
        /// One of several values or types: its children, or each `@inner`.
        Either = "either", Expression, parts [Inner];
        /// A tuple of its children, or of each `@inner`. One item alone is that item.
        Tuple = "tuple", Expression, parts [Inner];
        /// A built-in container of its children, or of each `@inner`.
        List = "list", Expression, parts [Inner], sets "type";
        /// A value of that type.
        Cast = "cast", Expression, parts [Type Inner], sets "type";
        /// A value of the built-in `type`; with none, a null.
        Literal = "literal", Expression, parts [Type], sets "type";
        /// This value, or one of this type, is a pointer. It has the members of what it points at but not its operators,
        /// and a `via` gives what it points at.
        Pointer = "pointer", Label;
        /// This value, or one of this type, cannot be changed.
        Const = "const", Label;
        /// Besides whatever else the node is, it calls the method `spelled` of `@receiver`, if the project declares one.
        /// `{}` is the text of `@key`, the token where the call is shown; several names stand between spaces. A static
        /// method of any operand takes them all, and with `or_name` so does a function.
        Operator = "operator", Operator, parts [Receiver Key Arguments Argument], sets "spelled or_name";
        /// A layer around a declared name, as in `*f(void)`.
        Declarator = "declarator", Expression, parts [Inner Value], sets "function";
        /// An ordinary name, whatever later patterns say.
        Word = "word", Expression, sets "spelled or_name";
        /// No value; it stops later patterns from giving one.
        Unknown = "unknown", Expression;
    }
    Text {
        /// A text: the pieces and holes inside it, in order. Concatenations and format calls are texts too.
        String = "string", Label, sets "placeholder";
        /// Characters that stand for themselves, without any quotes around them.
        StringPiece = "string.piece", Label;
        /// An expression whose own text stands here. If that is not known, it is any text.
        StringHole = "string.hole", Label;
        /// Text to parse again. It stands for the first node that comes of that.
        Inject = "inject", Label, sets "before after take in_type language combined escaped";
    }
    Imports {
        /// One import for each match. It binds its alias, or else its last name.
        Import = "import", Declaration, parts [ImportFile ImportPath ImportName ImportAlias ImportAll ImportPrefix],
            sets "name bind reexport export_only child";
        /// A node in which every import's path starts with the prefix. Groups nest.
        ImportGroup = "import.group", Declaration, parts [ImportPrefix];
        /// A module to look for among files: relative if it starts with a dot, else by manifests and `search`.
        ImportFile = "import.file", Part;
        /// A path through namespaces or modules, split at `separator`.
        ImportPath = "import.path", Part;
        /// The name taken from the file or path.
        ImportName = "import.name", Part;
        /// The name that it gets here.
        ImportAlias = "import.alias", Part;
        /// It takes every name.
        ImportAll = "import.all", Part;
        /// What stands before the path.
        ImportPrefix = "import.prefix", Part;
        /// The imports inside run later, not when the file is loaded.
        Lazy = "lazy", Label;
        /// The imports inside serve types alone, and never run.
        TypesOnly = "types_only", Label;
    }
    Links {
        /// Offers `@value`, or else the definition that it is in, under `@key`.
        Provide = "provide", Link, parts [Key Value Receiver Verb About],
            sets "space key verb path nearby mounted through";
        /// A reference to whatever provides `@key`.
        Require = "require", Link, parts [Key Name Receiver Verb About Arguments Argument],
            sets "space key verb path kind all optional nested";
        /// A value, or the code `@within`, whose keys all start with `@key`.
        Group = "group", Link, parts [Key Receiver Within], sets "space key path outermost";
        /// Puts `@key` before all the keys of `@value`, and makes them the receiver's.
        Mount = "mount", Link, parts [Key Value Receiver], sets "space key path replaces";
    }
    Parts {
        /// The name. It is followed through `@declarator`, `@same` and `@generic`; in a `@member`, the receiver is the
        /// `@owner`.
        Name = "name", Part;
        /// In place of `@name`: every name inside binds, to its share of the value.
        Pattern = "pattern", Part;
        /// The declared type. On a function with no `@returns`, the return type.
        Type = "type", Part;
        /// The value; for a parameter, the default.
        Value = "value", Part;
        /// In place of `@value`: a container whose elements it takes.
        Each = "each", Part;
        /// The return type.
        Returns = "returns", Part;
        /// The body. The text before it is the signature.
        Body = "body", Part;
        /// The type that a definition is a member of, although it is written elsewhere.
        Owner = "owner", Part;
        /// A base that is no `inh` reference, or the base of an anonymous `@scope.type` in the same match.
        Base = "base", Part;
        /// The node after which something holds.
        After = "after", Part;
        /// A node inside which something holds.
        Within = "within", Part;
        /// What decides whether code is built.
        Condition = "condition", Part;
        /// What is built if the condition fails.
        Otherwise = "otherwise", Part;
        /// What callers call a parameter or an argument.
        Label = "label", Part;
        /// A field's name, a position, an operator, or the text that a link goes by.
        Key = "key", Part;
        /// What stands before a member, or the value that a link is made on.
        Receiver = "receiver", Part;
        /// What is called. Unlike `@ref.call`, it gives no `call` label.
        Callee = "callee", Part;
        /// A list of arguments.
        Arguments = "args", Part;
        /// One argument.
        Argument = "arg", Part;
        /// A block after the parentheses, which goes to the last parameter.
        TrailingArgument = "arg.trailing", Part;
        /// What an expression is made of.
        Inner = "inner", Part;
        /// A text that both ends of a link must share, if both have one: an HTTP method.
        Verb = "verb", Part;
        /// A symbol that both ends of a link must share, if the provider has one: a signal, or a class.
        About = "about", Part;
    }
}

/// Each with its meaning.
pub(crate) const PROPERTIES: &[(&str, &str)] = &[
    (
        "name",
        "The name, where the source has none. One in parentheses stays out of outlines. In a condition, an \
         operator that has no token: `\"defined\"` or `\"undefined\"`.",
    ),
    ("assigns", "If its scope has the name already, this only assigns to it."),
    ("hoist", "A local belongs to the function around it; a definition, to the module."),
    ("symbol", "It is a symbol even inside a function."),
    ("function", "It has parameters."),
    (
        "open",
        "A class or scope: its names are visible around it too. With `@owner`: it stays where it is written, and \
         is also a member. A package clause: it nests in the one before.",
    ),
    ("header", "The scope holds only type parameters, for the definition inside."),
    ("isolated", "Outer locals are not visible in it; for a module, no outer names are."),
    ("rebinds", "Unless it is a method, it has its own `self`."),
    (
        "receives",
        "If the function type that it is given for has a `@param.self`, that is its `self`, with bare members.",
    ),
    (
        "spelled",
        "A name is looked up as this, with `{}` for it, and only then as written. A definition has the value of \
         the member of `self` that is spelled so.",
    ),
    (
        "via",
        "Members to follow in turn, like `\"__iter__ __next__\"`; for a `@member`, from its receiver. Without \
         them, an element is the last type argument.",
    ),
    ("type", "The name of the built-in type."),
    ("or_name", "It is an ordinary name where the record is a built-in map, or where the receiver has no such member."),
    ("placeholder", "A regex for what stands for a hole in its pieces, like `%[a-z]`."),
    ("before", "Text to put before it for the parser."),
    ("after", "Text to put after it for the parser."),
    ("take", "A regex whose first group is the part to parse."),
    ("in_type", "Only inside an annotation."),
    ("language", "The language to read it in, one of the entry's `embeds`."),
    ("combined", "All that is injected so in one language is parsed as one text, in order."),
    ("escaped", "It is the inside of a string, whose backslash escapes the parser sees decoded."),
    (
        "bind",
        "`\"first\"`: the module's first segment. `\"package\"`: the module itself, never its default export, \
         under the name that it declares. `\"all\"`. `\"include\"`: all, transitively. `\"nothing\"`.",
    ),
    ("reexport", "Importers of this file see it too."),
    ("export_only", "Only importers see it."),
    ("child", "The file is a submodule, found below this one."),
    ("space", "The name of the space that its key is in. `\"url\"` is that of routes."),
    (
        "key",
        "The key, with `{}` for `@key`, `{path}` for the file's path, `{folder}` for its folder and `{1}` for a \
         group of `path`.",
    ),
    ("verb", "The verbs, if no `@verb` is captured."),
    ("path", "A regex that the file's path must match."),
    ("nearby", "`\"file\"`: only its own file sees it. `\"folder\"`: only the files in and below its folder."),
    ("mounted", "It counts only where a `@mount` reaches it."),
    ("through", "`@value` is a key of this other space, which is required as if `nested`."),
    ("kind", "The kind of the reference: `\"call\"`, `\"ref\"` (the default) or `\"str\"`."),
    ("all", "It leads to every provider, and not only to the nearest."),
    ("optional", "With no provider it is no reference, rather than an unresolved one."),
    ("nested", "The groups around it put their keys before its own."),
    ("outermost", "Its key stands before those of all groups and mounts, except a mount of no value."),
    ("replaces", "Its key stands in place of the mounted group's own."),
    ("likely", "The references that this pattern makes rest on a convention, and are likely."),
];

/// Each with its meaning. One that ends in `?` is negated by `not-`, which follows any `any-` of its own.
pub(crate) const PREDICATES: &[(&str, &str)] = &[
    ("eq?", "Each node's text is the given text, or another capture's."),
    ("any-of?", "Each node's text is one of the given texts."),
    ("match?", "Each node's text matches a regex."),
    ("any-eq?", "Some node's text is the given text, or another capture's."),
    ("any-match?", "Some node's text matches a regex."),
    (
        "resolves-to?",
        "The name or path means one of the given outside names, like `\"typing.cast\"`, however it is imported.",
    ),
    (
        "comes-from?",
        "The value is, or is made from, one of the given outside names: as a member, a result, an instance, a \
         subclass or by a decorator.",
    ),
    ("set!", "Sets a property."),
    (
        "split!",
        "Matches once for each match of a regex in the capture's text. Each named group is a capture on that \
         piece.",
    ),
    ("spell!", "The capture gets a node of its own, whose text is that of the given strings and captures, joined."),
    ("number!", "Respells the capture as its position among its named siblings, so that `#eq?` can pair two lists."),
    ("replace!", "Respells the capture: each match of a regex is replaced."),
    (
        "inflect!",
        "Respells the capture by each given step: `singular`, `plural`, `pascal`, `camel`, `snake`, `kebab`, \
         `lower`, `upper`, `capital`, `uncapital`.",
    ),
];

impl Capture {
    pub fn entry(self) -> Option<&'static Entry> {
        CAPTURES.get(self as usize)
    }

    /// Without its `@`.
    pub fn name(self) -> &'static str {
        self.entry().map_or("_", |entry| entry.name)
    }

    pub fn class(self) -> Class {
        self.entry().map_or(Class::Label, |entry| entry.class)
    }

    pub fn is_subject(self) -> bool {
        !matches!(self.class(), Class::Part | Class::Label | Class::Mark)
    }

    pub fn is_definition(self) -> bool {
        self.class() == Class::Definition
    }

    pub fn is_declaration(self) -> bool {
        matches!(self.class(), Class::Definition | Class::Parameter | Class::Declaration)
    }

    pub fn is_parameter(self) -> bool {
        self.class() == Class::Parameter
    }

    pub fn is_scope(self) -> bool {
        self.class() == Class::Scope
    }

    pub fn is_expression(self) -> bool {
        self.class() == Class::Expression
    }

    pub fn is_part(self) -> bool {
        self.class() == Class::Part
    }
}
