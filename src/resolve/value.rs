//! What an expression is known to be, and how type parameters are filled in.

use std::sync::Arc;

use super::evidence::Origin;
use crate::model::{ExpressionId, FileId, Qualifier, ScopeId, SignatureId, Symbol};

/// Types nested deeper, or lists of them longer, say nothing that finds a member. The cut keeps every value small.
pub(super) const DEEPEST_TYPE: usize = 6;
pub(super) const WIDEST_TYPE: usize = 8;

pub(super) type Values<'v> = Arc<[Value<'v>]>;

#[derive(Debug, Clone, PartialEq, Default)]
pub(super) enum Value<'v> {
    #[default]
    Unknown,
    Nothing,
    /// A value, type or module from outside the project and its language's library.
    External(&'v str, Values<'v>, Origin),
    Module(Module<'v>),
    /// An instance, with its type's arguments as instances too.
    Object(Place, Values<'v>),
    /// The receiver of the method that this is in: at least the given object.
    This(Arc<Value<'v>>),
    /// A pointer to the given value, or that value as a constant.
    Qualified(Qualifier, Arc<Value<'v>>),
    /// The type whose instances are the given value.
    Type(Arc<Value<'v>>),
    /// Whatever a type parameter, or a parameter with no type, stands for.
    Variable(Variable),
    Function(Arc<Callable<'v>>),
    Tuple(Values<'v>),
    Either(Values<'v>),
}

/// A scope anywhere in the view. A type is known by the scope that holds its members.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Place {
    pub file: FileId,
    pub scope: ScopeId,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Module<'v> {
    /// A file, or a module written inside one.
    Scope(Place),
    /// A folder of modules that has no file of its own.
    Folder(Arc<str>),
    /// The files of a folder that declare this package.
    Package(&'v str, &'v str),
    Namespace(Arc<str>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Variable {
    Local(FileId, ExpressionId),
    Placeholder(Symbol),
    /// Binds [`Value::This`].
    Receiver,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Callable<'v> {
    pub overloads: Vec<Overload<'v>>,
    /// It was reached through an instance, which fills any receiver parameter.
    pub is_bound: bool,
    /// What it gives, if it is a constructor.
    pub constructs: Option<Value<'v>>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Overload<'v> {
    pub file: FileId,
    pub signature: SignatureId,
    pub symbol: Option<Symbol>,
    pub bindings: Bindings<'v>,
}

#[derive(Debug, Clone, PartialEq, Default)]
pub(super) struct Bindings<'v>(Vec<(Variable, Value<'v>)>);

impl<'v> Bindings<'v> {
    /// The first binding of a variable stands.
    pub fn bind(&mut self, variable: Variable, value: Value<'v>) {
        let says_nothing = matches!(value, Value::Unknown | Value::Nothing)
            || matches!(value, Value::Variable(same) if same == variable);
        if !says_nothing && self.get(variable).is_none() {
            self.0.push((variable, value));
        }
    }

    pub fn rebind(&mut self, variable: Variable, value: Value<'v>) {
        self.0.retain(|(bound, _)| *bound != variable);
        self.bind(variable, value);
    }

    pub fn get(&self, variable: Variable) -> Option<&Value<'v>> {
        self.0.iter().find(|(bound, _)| *bound == variable).map(|(_, value)| value)
    }

    pub fn apply(&self, value: &Value<'v>) -> Value<'v> {
        if self.0.is_empty() { value.clone() } else { self.apply_at(value, 0) }
    }

    fn apply_at(&self, value: &Value<'v>, depth: usize) -> Value<'v> {
        let all = |values: &Values<'v>| -> Values<'v> {
            if values.is_empty() {
                values.clone()
            } else {
                values.iter().map(|inner| self.apply_at(inner, depth + 1)).collect()
            }
        };
        match value {
            _ if depth > DEEPEST_TYPE => Value::Unknown,
            Value::Variable(variable) => self.get(*variable).unwrap_or(value).clone(),
            Value::This(_) => self.get(Variable::Receiver).unwrap_or(value).clone(),
            Value::External(name, arguments, origin) => Value::External(name, all(arguments), *origin),
            Value::Object(place, arguments) => Value::Object(*place, all(arguments)),
            Value::Type(inner) => self.apply_at(inner, depth + 1).as_type(),
            Value::Qualified(qualifier, inner) => self.apply_at(inner, depth).qualified(*qualifier),
            Value::Tuple(items) => Value::Tuple(all(items)),
            Value::Either(options) => Value::either(all(options).iter().cloned()),
            Value::Function(callable) => {
                let mut callable = Callable::clone(callable);
                for Overload { bindings, .. } in &mut callable.overloads {
                    bindings.0.iter_mut().for_each(|(_, bound)| *bound = self.apply_at(bound, depth + 3));
                    self.0
                        .iter()
                        .take(WIDEST_TYPE)
                        .for_each(|(variable, value)| bindings.bind(*variable, value.clone()));
                }
                Value::Function(Arc::new(callable))
            }
            Value::Unknown | Value::Nothing | Value::Module(_) => value.clone(),
        }
    }
}

impl<'v> Value<'v> {
    pub fn external(name: &'v str, origin: Origin) -> Self {
        Self::External(name, Values::default(), origin)
    }

    pub fn object(place: Place) -> Self {
        Self::Object(place, Values::default())
    }

    /// Flat, distinct, and without nulls unless there is nothing else.
    pub fn either(options: impl IntoIterator<Item = Self>) -> Self {
        let mut distinct: Vec<Self> = Vec::new();
        let mut has_null = false;
        for option in options {
            for option in option.options() {
                has_null |= matches!(option, Self::Nothing);
                let is_known = |other: &Self| other.is_like(option, 0);
                if !matches!(option, Self::Nothing) && distinct.len() < WIDEST_TYPE && !distinct.iter().any(is_known) {
                    distinct.push(option.clone());
                }
            }
        }
        match distinct.len() {
            0 if has_null => Self::Nothing,
            0 | 1 => distinct.pop().unwrap_or_default(),
            _ => Self::Either(distinct.into()),
        }
    }

    /// Equality down to a few levels, which bounds its cost.
    fn is_like(&self, other: &Self, depth: usize) -> bool {
        let all = |ours: &Values<'v>, theirs: &Values<'v>| {
            ours.len() == theirs.len()
                && (depth > 2 || ours.iter().zip(theirs.iter()).all(|(a, b)| a.is_like(b, depth + 1)))
        };
        match (self, other) {
            (Self::External(a, ours, _), Self::External(b, theirs, _)) => a == b && all(ours, theirs),
            (Self::Object(a, ours), Self::Object(b, theirs)) => a == b && all(ours, theirs),
            (Self::Tuple(ours), Self::Tuple(theirs)) | (Self::Either(ours), Self::Either(theirs)) => all(ours, theirs),
            (Self::This(a), Self::This(b))
            | (Self::Type(a), Self::Type(b))
            | (Self::Qualified(_, a), Self::Qualified(_, b)) => depth > 2 || a.is_like(b, depth + 1),
            (Self::Function(a), Self::Function(b)) => {
                let identity =
                    |callable: &Callable| callable.overloads.first().map(|first| (first.file, first.signature));
                identity(a) == identity(b)
            }
            _ => std::mem::discriminant(self) == std::mem::discriminant(other) && self == other,
        }
    }

    pub fn options(&self) -> &[Self] {
        match self {
            Self::Either(options) => options,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn is_known(&self) -> bool {
        !matches!(self.unqualified(), Self::Unknown | Self::Nothing | Self::Variable(_))
    }

    /// A value has each qualifier once at most, so a pointer to a pointer is just a pointer.
    pub fn qualified(&self, qualifier: Qualifier) -> Self {
        match self {
            Self::Type(instance) => instance.qualified(qualifier).as_type(),
            Self::Object(..) | Self::This(_) | Self::External(..) | Self::Variable(_) | Self::Qualified(..)
                if !self.is(qualifier) && !self.is(Qualifier::Pointer) =>
            {
                Self::Qualified(qualifier, Arc::new(self.clone()))
            }
            _ => self.clone(),
        }
    }

    /// A pointer is constant if what it points at is.
    pub fn is(&self, wanted: Qualifier) -> bool {
        matches!(self, Self::Qualified(qualifier, inner) if *qualifier == wanted || inner.is(wanted))
    }

    pub fn unqualified(&self) -> &Self {
        match self {
            Self::Qualified(_, inner) => inner.unqualified(),
            _ => self,
        }
    }

    pub fn pointee(&self) -> Option<&Self> {
        match self {
            Self::Qualified(Qualifier::Pointer, inner) => Some(inner),
            _ => None,
        }
    }

    pub fn as_type(&self) -> Self {
        match self {
            Self::Unknown | Self::Nothing | Self::External(..) => self.clone(),
            _ => Self::Type(Arc::new(self.clone())),
        }
    }

    /// A value of this type. What is not a type, like a function type or a tuple of types, stands for its values already.
    pub fn instance(&self) -> Self {
        self.instance_at(0)
    }

    fn instance_at(&self, depth: usize) -> Self {
        match self {
            _ if depth > 2 => self.clone(),
            Self::Type(inner) => Self::clone(inner),
            Self::Tuple(items) => Self::Tuple(items.iter().map(|item| item.instance_at(depth + 1)).collect()),
            Self::Either(options) => Self::either(options.iter().map(|option| option.instance_at(depth + 1))),
            Self::Module(_) => Self::Unknown,
            Self::External(name, held, origin) => Self::External(name, held.clone(), origin.instance()),
            _ => self.clone(),
        }
    }

    /// The object behind a receiver or a type.
    pub fn plain(&self) -> &Self {
        let mut value = self;
        while let Self::This(inner) | Self::Type(inner) | Self::Qualified(_, inner) = value {
            value = inner;
        }
        value
    }

    pub fn arguments(&self) -> &[Self] {
        match self.plain() {
            Self::External(_, inner, _) | Self::Object(_, inner) | Self::Tuple(inner) | Self::Either(inner) => inner,
            _ => &[],
        }
    }

    /// Whether this or a value a few levels inside passes the test.
    pub fn mentions(&self, test: &impl Fn(&Self) -> bool) -> bool {
        self.mentions_at(test, 0)
    }

    fn mentions_at(&self, test: &impl Fn(&Self) -> bool, depth: usize) -> bool {
        test(self.plain()) || (depth < 4 && self.arguments().iter().any(|inner| inner.mentions_at(test, depth + 1)))
    }
}
