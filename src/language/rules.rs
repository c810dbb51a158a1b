//! The `rules` table of an entry: one switch for each behaviour. The comments are the rows of `docs/vocabulary.md`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::entries::suggestion;
use super::query::QueryFile;
use super::{BareMembers, ModuleStyle, Settings};
use crate::error::{Attempt, Error, Result};

/// Begins the first line of a query file that switches rules on.
const HEADER: &str = "; rules:";

#[derive(Debug, Default, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Rules {
    /// A name that the project does not define is external, not unresolved: names can arrive without an import.
    pub ambient_names: bool,
    /// Assignment makes members. One that `assigns` is its type's member of that name, wherever the file writes that. With
    /// an `@owner`, it defines one only for a function or a literal that the file declares.
    pub assigned_members: bool,
    /// A member that is left in doubt is looked for in what the project's calls pass for parameters that have no type.
    pub call_site_types: bool,
    /// In a qualified `@owner`, capitalised qualifiers are outer types, and so part of a member's qualified name.
    pub capitalised_owners: bool,
    /// A member is guessed by name only if it has no rival and fits its use, and if the name has several words or the file
    /// names its type. Other guesses are doubts.
    pub cautious_guesses: bool,
    /// A member of a receiver of unknown type is presumed external if nothing in the project has its name.
    pub declared_members: bool,
    /// An `@import.file` is written with dots: `..a.b` is `../a/b`.
    pub dotted_files: bool,
    /// The members of an extension implement only the interfaces that it names, and override nothing else.
    pub extensions_serve_interfaces: bool,
    /// A closure may be given for a type with one abstract method, and takes that method's parameter types.
    pub functional_interfaces: bool,
    /// A member that a type lacks is likely one that extends a type parameter, or an outside type that may be its base.
    pub guessed_extensions: bool,
    /// An attribute that a method assigns is the base's attribute of that name, if a base has one.
    pub inherited_fields: bool,
    /// A member written for the sake of an interface gives way to the type's own method, or to the interface's type.
    pub interface_members_yield: bool,
    /// A type of `conversions` that is spelled in lower case takes no null.
    pub lowercase_primitives: bool,
    /// An `@alias` in a type is a member's name, which hides those of its bases.
    pub member_aliases: bool,
    /// A member that a type lacks may be a macro.
    pub member_macros: bool,
    /// A method call (`@space.function`) is never guessed to mean a function that has no `@param.self`.
    pub methods_take_receiver: bool,
    /// An `@abstract` variable of a module is an input, which each variable that imports the module must name.
    pub module_inputs: bool,
    /// A receiver of unknown type that is named after a class, like `new_entry`, likely has that class's members.
    pub named_receivers: bool,
    /// Code may add members to any object, so one that a project's type lacks is never presumed to be a built-in's.
    pub open_objects: bool,
    /// Of the `"ancestors"`, those in a package or below a source folder are searched last, and none for the file
    /// itself.
    pub outer_imports_first: bool,
    /// A member that is written outside its type sees the types and the namespace around that type.
    pub owner_scopes_visible: bool,
    /// Any path may start with the name of a package, with no import.
    pub packages_in_prelude: bool,
    /// A `@tuple` that a function returns is several results. A call has the first as its value, unless it is
    /// destructured.
    pub several_results: bool,
    /// An alias or an import in a namespace serves the files that include its file.
    pub shared_aliases: bool,
    /// A class whose `@type` is generic replaces its namesake for those type arguments.
    pub specialised_types: bool,
    /// Each file is a program, so a guess leads from one to another only if imports may join them.
    pub standalone_files: bool,
    /// Like `cautious_guesses`, but the name must have several words and the file must know its namespace. A likely
    /// extension must be in scope, and an operator's function must be declared for an operand's type.
    pub strict_guesses: bool,
    /// In choosing an overload, a value of an unbounded type parameter fits only the `root_type`.
    pub strict_type_parameters: bool,
    /// A call must fit one of a function's `@declaration` stubs, as well as the function itself.
    pub stubs_decide_calls: bool,
    /// Imports paste text. A file is searched for even by a lone or relative name, and `@global` imports serve
    /// includers.
    pub textual_includes: bool,
    /// Types of one name in a namespace are told apart by their number of type parameters.
    pub types_by_arity: bool,
    /// An outside function that is called with one type argument likely gives a value of that type.
    pub typed_outside_calls: bool,
    /// A field that is only guessed by its name is a doubt. Where types are shapes, any outside value may have it too.
    pub unguessed_fields: bool,
    /// A call that gives type arguments gives all of them.
    pub whole_type_arguments: bool,
}

impl Rules {
    pub fn is_cautious(&self) -> bool {
        self.cautious_guesses || self.strict_guesses
    }

    /// Switches on the rules that a query file's first line names, except those that its entry has `stated`.
    pub(super) fn follow(&mut self, file: &QueryFile, stated: &[String]) -> Result<()> {
        let Some(names) = file.text.lines().next().and_then(|line| line.strip_prefix(HEADER)) else { return Ok(()) };
        let place = || format!("{}:1", file.origin);
        let mut table = toml::Table::try_from(&*self).attempting(place)?;
        for name in names.split_whitespace().filter(|name| !stated.iter().any(|rule| rule == name)) {
            let Some(rule) = table.get_mut(name) else {
                let hint = suggestion(name, table.keys().map(String::as_str));
                return Err(Error::failed(format!("{}: unknown rule '{name}'{hint}", place())));
            };
            *rule = true.into();
        }
        *self = table.try_into().attempting(place)?;
        Ok(())
    }

    /// What an entry with no `rules` table means. Such entries were written when these followed from other keys.
    pub(super) fn implied_by(settings: &Settings) -> Self {
        let has_headers = !settings.header_extensions.is_empty();
        Self {
            ambient_names: settings.modules == ModuleStyle::Namespace || settings.marked_exports,
            capitalised_owners: !settings.nested_namespaces,
            dotted_files: settings.separator.as_deref() == Some("."),
            extensions_serve_interfaces: !settings.overloads && settings.lexical_paths,
            functional_interfaces: settings.overloads,
            guessed_extensions: settings.overloads,
            inherited_fields: settings.modules == ModuleStyle::Namespace,
            interface_members_yield: !settings.overloads,
            lowercase_primitives: true,
            methods_take_receiver: settings.bare_members == BareMembers::Never && !settings.labelled_arguments,
            packages_in_prelude: settings.lexical_paths && settings.modules == ModuleStyle::File,
            shared_aliases: has_headers && settings.lexical_paths,
            strict_type_parameters: settings.root_type.is_some(),
            stubs_decide_calls: settings.modules == ModuleStyle::File,
            textual_includes: has_headers,
            types_by_arity: settings.overloads,
            ..Self::default()
        }
    }
}
