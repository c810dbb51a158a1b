//! A compiled pattern.

use regex::Regex;

use super::Capture;

pub(crate) struct Pattern {
    /// Its position among the language's query files.
    pub file: usize,
    pub line: u32,
    pub properties: Properties,
    pub(super) root: Step,
    /// What each of its capture slots means.
    pub(super) captures: Vec<Capture>,
    pub(super) predicates: Vec<Predicate>,
}

/// What a pattern sets with `#set!`.
#[derive(Debug, Default, Clone)]
pub(crate) struct Properties {
    pub after: Option<String>,
    pub before: Option<String>,
    pub name: Option<String>,
    pub spelled: Option<String>,
    pub type_name: Option<String>,
    pub via: Option<String>,
    pub bind: Option<Bind>,
    pub take: Option<Regex>,
    pub assigns: bool,
    pub child: bool,
    pub export_only: bool,
    pub function: bool,
    pub header: bool,
    pub hoist: bool,
    pub in_type: bool,
    pub isolated: bool,
    pub open: bool,
    pub or_name: bool,
    pub rebinds: bool,
    pub receives: bool,
    pub reexport: bool,
    pub symbol: bool,
}

/// What an import binds, where its captures do not say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bind {
    First,
    Package,
    All,
    Include,
    Nothing,
}

impl Properties {
    pub(super) fn set(&mut self, key: &str, value: Option<String>) -> Result<(), String> {
        let text = match key {
            "after" => &mut self.after,
            "before" => &mut self.before,
            "name" => &mut self.name,
            "spelled" => &mut self.spelled,
            "type" => &mut self.type_name,
            "via" => &mut self.via,
            "take" => {
                let pattern = value.ok_or("the property `take` needs a regex")?;
                self.take = Some(Regex::new(&pattern).map_err(|cause| format!("bad regex: {cause}"))?);
                return Ok(());
            }
            "bind" => return self.set_bind(value.as_deref()),
            _ if value.is_some() => return Err(format!("the property `{key}` takes no value")),
            _ => return self.set_flag(key),
        };
        *text = Some(value.ok_or_else(|| format!("the property `{key}` needs a value"))?);
        Ok(())
    }

    fn set_bind(&mut self, value: Option<&str>) -> Result<(), String> {
        self.bind = Some(match value {
            Some("first") => Bind::First,
            Some("package") => Bind::Package,
            Some("all") => Bind::All,
            Some("include") => Bind::Include,
            Some("nothing") => Bind::Nothing,
            _ => return Err("`bind` is one of \"first\", \"package\", \"all\", \"include\" and \"nothing\"".into()),
        });
        Ok(())
    }

    fn set_flag(&mut self, key: &str) -> Result<(), String> {
        *match key {
            "assigns" => &mut self.assigns,
            "child" => &mut self.child,
            "export_only" => &mut self.export_only,
            "function" => &mut self.function,
            "header" => &mut self.header,
            "hoist" => &mut self.hoist,
            "in_type" => &mut self.in_type,
            "isolated" => &mut self.isolated,
            "open" => &mut self.open,
            "or_name" => &mut self.or_name,
            "rebinds" => &mut self.rebinds,
            "receives" => &mut self.receives,
            "reexport" => &mut self.reexport,
            "symbol" => &mut self.symbol,
            _ => return Err(format!("unknown property `{key}`")),
        } = true;
        Ok(())
    }
}

pub(super) struct Predicate {
    pub slot: u16,
    pub negated: bool,
    pub condition: Condition,
}

pub(super) enum Condition {
    OneOf(Vec<String>),
    SameAs(u16),
    Matches(Regex),
}

/// One parenthesised or bracketed part of a pattern.
pub(super) struct Step {
    pub test: Test,
    /// 0 for any.
    pub field: u16,
    pub absent_fields: Vec<u16>,
    /// A node's children, a group's members or the alternatives.
    pub steps: Vec<Step>,
    pub slots: Vec<u16>,
    pub optional: bool,
    pub repeated: bool,
    /// No named node may stand between it and the step before.
    pub anchored: bool,
    /// No named node may follow its last child step.
    pub anchored_end: bool,
    /// It or a step inside it captures.
    pub captures: bool,
}

pub(super) enum Test {
    Kind(u16),
    Supertype(Vec<u16>),
    Named,
    Any,
    Alternatives,
    Group,
}

impl Step {
    pub fn new(test: Test) -> Self {
        Self {
            test,
            field: 0,
            absent_fields: Vec::new(),
            steps: Vec::new(),
            slots: Vec::new(),
            optional: false,
            repeated: false,
            anchored: false,
            anchored_end: false,
            captures: false,
        }
    }

    /// `None` if it can start at any node.
    pub fn starting_kinds(&self) -> Option<Vec<u16>> {
        let starts = match &self.test {
            Test::Kind(kind) => return Some(vec![*kind]),
            Test::Supertype(kinds) => return Some(kinds.clone()),
            Test::Named | Test::Any => return None,
            Test::Alternatives => self.steps.len(),
            Test::Group => self.steps.iter().position(|step| !step.optional).map_or(self.steps.len(), |at| at + 1),
        };
        let kinds: Option<Vec<_>> = self.steps[..starts].iter().map(Self::starting_kinds).collect();
        Some(kinds?.concat())
    }
}
