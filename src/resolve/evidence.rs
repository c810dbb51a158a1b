//! Why a result is a guess, and whether "external" is proven or only presumed.

use super::value::Value;
use super::world::World;
use crate::model::{FileId, ImportId, Marks, Symbol};

/// What a likely or external result rests on. `docs/accuracy.md` explains each label.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    /// Nothing is known of the receiver, and the name fits.
    NameAlone,
    /// The receiver is named after the type.
    ReceiverName,
    /// The receiver comes from a parameter with no type, and is what the project's calls pass for that.
    CallSites,
    /// The receiver may hold values of several types.
    SeveralValues,
    /// Several files fit, and this one is the nearest.
    Nearest,
    /// It is in a header that the file does not include.
    NotIncluded,
    /// Which of several definitions is built depends on a condition.
    Conditional,
    /// Another method takes the same parameters.
    SameParameters,
    /// It is a field of a type that is only a shape, or of the type that a literal's place suggests.
    Shape,
    /// It extends a type that the receiver may be.
    PossibleExtension,
    /// It is an operator's method that takes the other operand only if that converts.
    Conversion,
    /// A framework's convention gives it.
    Convention,
    /// Only a part of the URL is known.
    PartOfUrl,
    /// Only a part of another key is known.
    PartOfKey,

    /// It is built into the language, or is a member of a built-in type.
    BuiltIn,
    /// It comes from a standard module.
    Standard,
    /// It comes from a dependency that a manifest declares.
    Dependency,
    /// It is the method of an outside base that the method around it overrides.
    Overridden,

    /// It comes from an import that is neither standard, declared nor in the project.
    UnexplainedImport,
    /// A wildcard import from outside may bring it.
    Wildcard,
    /// The project does not define it.
    Undefined,
    /// An outside base may supply it.
    OutsideBase,
    /// Its receiver came out of an outside function or field, and may be of any type.
    OutsideValue,
    /// Its receiver's type is a guess.
    GuessedReceiver,
    /// It is a key or a label that names no known field.
    UnboundKey,
    /// It is a string that spells no symbol's path.
    Text,
}

impl Reason {
    pub fn label(self) -> &'static str {
        match self {
            Self::NameAlone => "name-alone",
            Self::ReceiverName => "receiver-name",
            Self::CallSites => "call-sites",
            Self::SeveralValues => "several-values",
            Self::Nearest => "nearest",
            Self::NotIncluded => "not-included",
            Self::Conditional => "conditional",
            Self::SameParameters => "same-parameters",
            Self::Shape => "shape",
            Self::PossibleExtension => "possible-extension",
            Self::Conversion => "conversion",
            Self::Convention => "convention",
            Self::PartOfUrl => "part-of-url",
            Self::PartOfKey => "part-of-key",
            Self::BuiltIn => "built-in",
            Self::Standard => "standard",
            Self::Dependency => "dependency",
            Self::Overridden => "overridden",
            Self::UnexplainedImport => "unexplained-import",
            Self::Wildcard => "wildcard",
            Self::Undefined => "undefined",
            Self::OutsideBase => "outside-base",
            Self::OutsideValue => "outside-value",
            Self::GuessedReceiver => "guessed-receiver",
            Self::UnboundKey => "unbound-key",
            Self::Text => "text",
        }
    }

    /// Whether an external result cannot be one of the project's symbols.
    pub fn is_proof(self) -> bool {
        matches!(self, Self::BuiltIn | Self::Standard | Self::Dependency | Self::Overridden)
    }

    /// The word for an external result that rests on this.
    pub fn strength(self) -> &'static str {
        if self.is_proof() { "proven" } else { "presumed" }
    }
}

/// How an outside value was reached.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Origin {
    source: Source,
    step: Step,
    /// It was made from something of the project's, so it may be a proxy for that.
    wraps_ours: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Source {
    Stated(Reason),
    Import(FileId, ImportId),
}

/// How far a value is from its source. What a field holds is not known, so proof ends there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Step {
    Itself,
    /// `json.dumps`
    Member,
    /// `os.path.join`, but also `request.user.save`.
    Further,
    Instance,
    /// A member of an instance.
    Field,
}

impl From<Reason> for Origin {
    fn from(reason: Reason) -> Self {
        Self { source: Source::Stated(reason), step: Step::Itself, wraps_ours: false }
    }
}

impl Origin {
    pub fn import(file: FileId, import: ImportId) -> Self {
        Self { source: Source::Import(file, import), step: Step::Itself, wraps_ours: false }
    }

    /// That of a member of an instance.
    pub fn member_of(reason: Reason) -> Self {
        Self { step: Step::Field, ..reason.into() }
    }

    pub fn source_import(self) -> Option<(FileId, ImportId)> {
        match self.source {
            Source::Import(file, import) => Some((file, import)),
            Source::Stated(_) => None,
        }
    }

    /// Whether the value's name is that of its type, and not of the field or constant that holds it.
    pub fn names_type(self) -> bool {
        matches!(self.step, Step::Itself | Step::Instance)
    }

    /// What such a value holds or returns may be anything, the project's objects too.
    pub fn is_instance(self) -> bool {
        self.step == Step::Instance
    }

    pub fn instance(self) -> Self {
        if self.step == Step::Field { self } else { Self { step: Step::Instance, ..self } }
    }

    pub fn wrapping_ours(self) -> Self {
        Self { wraps_ours: true, ..self }
    }

    pub fn member(self) -> Self {
        let step = match self.step {
            Step::Itself => Step::Member,
            Step::Member | Step::Further => Step::Further,
            Step::Instance => Step::Field,
            Step::Field => return Reason::OutsideValue.into(),
        };
        Self { step, ..self }
    }
}

impl World<'_> {
    pub fn reason_for(&self, origin: Origin) -> Reason {
        let reason = match origin.source {
            Source::Stated(reason) => reason,
            Source::Import(file, import) => {
                self.outside_reason(file, &self.interface(file).imports[import.index()].module)
            }
        };
        // A dependency's modules may hold any object; the standard ones hold none of the project's.
        let is_held_by_dependency = origin.step == Step::Further && reason == Reason::Dependency;
        let is_passed_on = origin.step == Step::Field && origin.wraps_ours && reason.is_proof();
        if is_held_by_dependency || is_passed_on { Reason::OutsideValue } else { reason }
    }

    /// That of a member which none of the project's types in a receiver's line declares.
    pub fn origin_of_member(&self, receiver: &Value) -> Origin {
        match receiver {
            Value::External(.., origin) => origin.member(),
            Value::Object(place, _) if self.is_library(place.file) => {
                let may_have_more = self.opener(*place).is_some_and(|class| self.is_open_to_project(class));
                Origin::member_of(if may_have_more { Reason::OutsideBase } else { Reason::BuiltIn })
            }
            _ => Reason::OutsideBase.into(),
        }
    }

    /// Whether a library's class may have members that the project wrote. One of a pack stands in for whatever the
    /// framework makes of the project's classes, and some languages let a project open a built-in class again.
    fn is_open_to_project(&self, class: Symbol) -> bool {
        self.is_from_pack(class) || self.is(class, Marks::MERGE)
    }
}
