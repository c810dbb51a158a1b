//! Finds the module that `deps` or `dependents` is asked about.

use std::collections::BTreeSet;

use crate::commands::Context;
use crate::commands::shared::{Finder, MAX_LINE_CHARS, clip, module_name};
use crate::error::Error;
use crate::index::View;
use crate::model::{FileId, Key, ScopeKind};
use crate::resolve::Resolver;

const MAX_SUGGESTIONS: usize = 5;

/// Files that count as one module.
pub(super) struct Module {
    pub name: String,
    pub files: BTreeSet<FileId>,
    /// The user gave its whole path or name, not only the end of it.
    pub is_spelt_whole: bool,
}

/// In order of preference: a file, a whole dotted name, a folder, a namespace, then whatever ends so.
pub(super) fn modules_named(context: &Context, resolver: &Resolver<'_>, name: &str) -> Vec<Module> {
    let (view, finder, workspace) = (resolver.view(), Finder::new(context, resolver), context.workspace());
    let of_file = |file, is_spelt_whole| Module {
        name: workspace.display(view.path(file)),
        files: [file].into(),
        is_spelt_whole,
    };
    let of_folder = |folder: String| {
        let name = workspace.display(&folder) + "/";
        vec![Module { name, files: view.files_under(&folder).collect(), is_spelt_whole: true }]
    };
    if let Some(file) = finder.file(name) {
        return vec![of_file(file, true)];
    }
    let dotted = name.replace("::", ".").replace('\\', ".");
    let mut files = if name.contains('/') { Vec::new() } else { finder.modules(name) };
    let is_whole = files.first().is_some_and(|file| module_name(view, *file) == dotted);
    if !is_whole {
        if let Some(folder) = finder.folder(name) {
            return of_folder(folder);
        }
        let declares = |file: &FileId| {
            view.interface(*file).scopes.iter().any(|scope| scope.kind == ScopeKind::Module && scope.name == dotted)
        };
        let members: BTreeSet<_> = view.files_with(Key::namespace(&dotted)).into_iter().filter(declares).collect();
        if !members.is_empty() && files.is_empty() {
            return vec![Module { name: name.to_owned(), files: members, is_spelt_whole: true }];
        }
    }
    if files.is_empty() {
        files = finder.files(name);
    }
    if files.is_empty() {
        files = finder.modules(name);
    }
    match finder.folder(&dotted.replace('.', "/")) {
        Some(folder) if files.is_empty() && !name.starts_with('.') => of_folder(folder),
        _ => files.into_iter().map(|file| of_file(file, is_whole)).collect(),
    }
}

pub(super) fn no_module(context: &Context, view: &View, name: &str) -> Error {
    let last = |name: &str| name.rsplit(['.', '/', ':']).next().unwrap_or_default().to_owned();
    let name = clip(name, MAX_LINE_CHARS);
    let stem = name.rsplit_once('.').filter(|_| view.languages().for_name(&name).is_some()).map(|(stem, _)| stem);
    let wanted = last(stem.unwrap_or(&name));
    let distance = |file| {
        let known = last(&module_name(view, file));
        let edits = strsim::osa_distance(&wanted, &known);
        (edits <= (known.len() / 3).min(2)).then_some((edits, file))
    };
    let near: BTreeSet<_> = view.files().filter_map(distance).collect();
    let near: Vec<_> =
        near.iter().take(MAX_SUGGESTIONS).map(|(_, file)| context.workspace().display(view.path(*file))).collect();
    Error::not_found(match &near[..] {
        [] => format!("no module matches '{name}'; give the path of a file or a folder, or a dotted name"),
        _ => format!("no module matches '{name}'; did you mean {}?", near.join(", ")),
    })
}
