//! The inside of a file: its reference sites, and the expressions that give them a meaning.
//!
//! Locals are bound during extraction, so they appear here as expressions and are never looked up.

use serde::{Deserialize, Serialize};

use super::{
    Definition, DefinitionId, ExpressionId, ImportId, Kinds, Link, LinkId, LinkRole, Marks, NameId, Proviso, ProvisoId,
    ScopeId, SignatureId, Space, Span, SymbolKind, TextPart,
};

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Body {
    pub names: Names,
    /// The runs of words that are in no site, definition, local, import or comment. In source order.
    pub loose: Vec<Span>,
    /// The first is [`Expression::Unknown`].
    pub expressions: Vec<Expression>,
    pub signatures: Vec<Signature>,
    /// In source order.
    pub sites: Vec<Site>,
    pub links: Vec<Link>,
    pub provisos: Vec<Proviso>,
    /// The marks that definitions have only if a proviso holds, in the order of the definitions.
    pub doubted_marks: Vec<(DefinitionId, Marks, ProvisoId)>,
    /// Comments and docstrings, in source order. None holds another.
    pub comments: Vec<Span>,
    /// By the offset of the name that is called.
    pub demands: Vec<(u32, Demand)>,
    /// Where a name also spells something else, and so cannot change.
    pub pinned: Vec<Span>,
}

impl Body {
    pub fn expression(&self, id: ExpressionId) -> &Expression {
        self.expressions.get(id.index()).unwrap_or(&Expression::Unknown)
    }

    /// The name that a site is looked up by, where that is not the name as written. Empty if it is a keyword for
    /// whatever type is expected.
    pub fn implied_name(&self, site: &Site) -> Option<&str> {
        let first = match self.expression(site.expression) {
            Expression::Otherwise(first, _) => self.expression(*first),
            other => other,
        };
        match first {
            Expression::Name { name, .. } | Expression::Member { name, .. } => {
                (*name != site.name).then(|| self.names.get(*name))
            }
            Expression::Instance(_) | Expression::Expected { .. } | Expression::ExpectedResult(_) => Some(""),
            _ => None,
        }
    }

    /// The value of a local that has one; any other expression itself.
    pub fn held_by(&self, id: ExpressionId) -> ExpressionId {
        if let Expression::Local { value: Some(value), .. } = self.expression(id) { *value } else { id }
    }

    /// An item of a tuple that is written out; of any other, the tuple as a whole.
    pub fn giver_of_item(&self, tuple: ExpressionId, position: u32) -> Option<ExpressionId> {
        match self.expression(self.held_by(tuple)) {
            Expression::Tuple(items) => items.get(position as usize).copied(),
            _ => Some(tuple),
        }
    }

    pub fn link(&self, id: LinkId) -> &Link {
        &self.links[id.index()]
    }

    /// The link that a site is the requiring end of.
    pub fn link_at(&self, site: &Site) -> Option<LinkId> {
        if let Expression::Link(id) = self.expression(site.expression) { Some(*id) } else { None }
    }

    /// The spaces in which it provides, groups or mounts keys.
    pub fn offered_spaces(&self) -> impl Iterator<Item = &str> {
        self.links.iter().filter(|link| link.role != LinkRole::Require).map(|link| self.names.get(link.space))
    }

    /// Whether a site may turn out to be no reference at all, since it rests on a framework, a name or an operator.
    pub fn is_provisional(&self, site: &Site) -> bool {
        site.proviso.is_some()
            || self.link_at(site).is_some()
            || matches!(self.expression(site.expression), Expression::Operation { .. })
    }

    /// The last name of the type that a type alias stands for.
    pub fn aliased_name(&self, alias: &Definition) -> Option<&str> {
        let aliased = alias.declared_type.filter(|_| alias.kind == SymbolKind::Type)?;
        self.last_name(aliased)
    }

    /// The name that an expression ends in: `b` in `a.b<T>`.
    pub fn last_name(&self, id: ExpressionId) -> Option<&str> {
        let named = match self.expression(id) {
            Expression::Qualified(_, inner) => return self.last_name(*inner),
            Expression::Generic { base, .. } => self.expression(*base),
            other => other,
        };
        match named {
            Expression::Name { name, .. } | Expression::Member { name, .. } => Some(self.names.get(*name)),
            _ => None,
        }
    }

    pub fn demand(&self, site: &Site) -> Option<&Demand> {
        let position = self.demands.binary_search_by_key(&site.span.start, |(start, _)| *start).ok()?;
        Some(&self.demands[position].1)
    }

    pub fn signature(&self, id: SignatureId) -> &Signature {
        &self.signatures[id.index()]
    }
}

/// A file's distinct names, in one allocation.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Names {
    text: String,
    ends: Vec<u32>,
}

impl Names {
    pub fn push(&mut self, name: &str) -> NameId {
        self.text.push_str(name);
        self.ends.push(self.text.len() as u32);
        NameId::new(self.ends.len() - 1)
    }

    pub fn get(&self, id: NameId) -> &str {
        let start = id.index().checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.text[start as usize..self.ends[id.index()] as usize]
    }

    pub fn find(&self, name: &str) -> Option<NameId> {
        let mut start = 0;
        let is_it = |end: &u32| {
            let own = std::mem::replace(&mut start, *end as usize)..*end as usize;
            own.len() == name.len() && self.text.as_bytes()[own] == *name.as_bytes()
        };
        self.ends.iter().position(is_it).map(NameId::new)
    }

    pub fn iter(&self) -> impl Iterator<Item = (NameId, &str)> {
        (0..self.ends.len()).map(NameId::new).map(|id| (id, self.get(id)))
    }
}

/// One use of a name.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Site {
    pub name: NameId,
    pub kinds: Kinds,
    /// The innermost symbol around it.
    pub holder: Option<DefinitionId>,
    pub line: u32,
    /// In bytes from the start of the line, counted from 0.
    pub column: u32,
    /// Where it is written. The text there differs from the name if that is quoted, joined or implied.
    pub span: Span,
    pub expression: ExpressionId,
    /// The call that it is the callee of.
    pub call: Option<ExpressionId>,
    /// It is a reference only if this holds.
    pub proviso: Option<ProvisoId>,
    /// It is both a key and its value.
    pub is_shorthand: bool,
}

/// What the place of a call asks of it, or gives it, beyond its arguments.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Demand {
    /// Its results are dropped.
    AnyResults,
    Results(u8),
    /// This function returns them as its own.
    ResultsOf(SignatureId),
    /// It is given a record with these fields and no others.
    Fields {
        given: Box<[NameId]>,
    },
}

/// How a name is being used, which chooses among namesakes.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Usage {
    #[default]
    Plain,
    Called,
    /// Before a member, as `a` is in `a.b`.
    Qualifier,
}

#[derive(Debug, Default, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Expression {
    #[default]
    Unknown,
    /// A null: it has no members, and gives way to any other option.
    Nothing,
    /// A name that is not a local. `in_header`: among a type's bases, where inherited members are not yet known.
    Name {
        name: NameId,
        scope: ScopeId,
        space: Space,
        usage: Usage,
        type_arguments: u8,
        in_header: bool,
    },
    Member {
        receiver: ExpressionId,
        name: NameId,
        space: Space,
        usage: Usage,
        type_arguments: u8,
    },
    /// The first, unless nothing is known of it.
    Otherwise(ExpressionId, ExpressionId),
    /// A field named in a literal or a pattern. Unlike a member, it is never guessed.
    /// `otherwise` is what it means where the record is a built-in map.
    Key {
        record: ExpressionId,
        name: NameId,
        otherwise: Option<ExpressionId>,
        /// The name is first of all a variable's, and only the literal's place suggests that it is a field's too.
        inferred: bool,
    },
    /// A dotted path in a string.
    Wiring {
        path: NameId,
    },
    Call {
        callee: ExpressionId,
        arguments: Box<[Argument]>,
        constructs: bool,
    },
    /// A call that an operator may make. `functions`: where a function of this name, and not only a method, is looked for.
    Operation {
        name: NameId,
        operands: Box<[Argument]>,
        functions: Option<ScopeId>,
    },
    /// A value or a type, as a pointer or a constant.
    Qualified(Qualifier, ExpressionId),
    /// The instance of the type or extension that is this scope.
    This(ScopeId),
    /// That instance's type.
    OwnType(ScopeId),
    Super(ScopeId),
    /// A type that is written in place.
    Anonymous(ScopeId),
    /// The outermost namespace.
    Root,
    Import(ImportId),
    Generic {
        base: ExpressionId,
        arguments: Box<[ExpressionId]>,
    },
    /// A value of a type.
    Instance(ExpressionId),
    /// A value of a built-in type.
    Builtin {
        name: NameId,
        arguments: Box<[ExpressionId]>,
    },
    Tuple(Box<[ExpressionId]>),
    /// One of several values or types.
    Either(Box<[ExpressionId]>),
    /// What the members named in `via` give in turn. Without them: a container's element, or else the value itself.
    Via {
        inner: ExpressionId,
        via: NameId,
        is_element: bool,
    },
    /// A position in a tuple.
    Item {
        tuple: ExpressionId,
        position: u32,
    },
    /// What a constructor pattern takes out of a value.
    Payload {
        value: ExpressionId,
        constructor: ExpressionId,
        position: u32,
    },
    /// A closure, or a function type.
    Function(SignatureId),
    Local {
        declared_type: Option<ExpressionId>,
        value: Option<ExpressionId>,
        /// Kept only where a receiver's name may suggest its type.
        name: Option<NameId>,
    },
    Parameter {
        signature: SignatureId,
        position: u32,
    },
    /// The receiver that a function declares, or that the place of a closure gives it.
    Receiver(SignatureId),
    TypeParameter {
        bounds: Box<[ExpressionId]>,
    },
    /// What a call expects of one of its arguments.
    Expected {
        call: ExpressionId,
        position: u32,
    },
    /// What a function is expected to return.
    ExpectedResult(SignatureId),
    /// What the function that this names hands to its block, at a position.
    Yielded {
        function: ExpressionId,
        position: u32,
    },
    /// A string. Only those that links and constants need are kept so.
    Text(Box<[TextPart]>),
    /// What the provider of a required key gives.
    Link(LinkId),
    Provided {
        proviso: ProvisoId,
        then: ExpressionId,
        otherwise: ExpressionId,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Qualifier {
    Pointer,
    Const,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Argument {
    pub value: ExpressionId,
    pub form: ArgumentForm,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum ArgumentForm {
    Positional,
    Labelled(NameId),
    /// Stands for any number of arguments.
    Spread,
    /// A block after the parentheses, which goes to the last parameter.
    Trailing,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signature {
    pub parameters: Vec<Parameter>,
    pub returns: Option<ExpressionId>,
    /// What it returns, where no type is declared.
    pub results: Vec<ExpressionId>,
    /// What it hands to the block that it is called with, each with its position.
    pub yields: Vec<(u32, ExpressionId)>,
    /// For a closure, the function type that its place asks for.
    pub expected: Option<ExpressionId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Parameter {
    /// What callers call it.
    pub name: Option<NameId>,
    pub flags: ParameterFlags,
    pub declared_type: Option<ExpressionId>,
    pub default: Option<ExpressionId>,
    /// The expression that stands for it in the body.
    pub local: ExpressionId,
}

bitflags::bitflags! {
    #[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
    pub(crate) struct ParameterFlags: u8 {
        const OPTIONAL = 1;
        /// Takes any further positional arguments.
        const REST = 1 << 1;
        /// Takes any further labelled arguments.
        const KEYWORDS = 1 << 2;
        /// Takes the receiver.
        const RECEIVER = 1 << 3;
        /// Can only be passed by its label.
        const LABELLED = 1 << 4;
        /// Can only be passed by position.
        const POSITIONAL = 1 << 5;
    }
}
