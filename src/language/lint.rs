//! Looks for mistakes in a language, including those that answering a query would never report.

use std::slice;

use regex::Regex;
use tree_sitter::{Parser, QueryErrorKind};

use super::query::{Query, QueryFile};
use super::{Extension, Language, Languages, Manifest, SETTINGS_FILE, Settings, StackFrame, shown, suggestion};

/// With `thorough`, tree-sitter compiles the queries too, which finds patterns that no tree can match. That is slow.
pub(crate) fn problems(languages: &Languages, language: &Language, thorough: bool) -> Vec<String> {
    let mut problems: Vec<String> = language.problems.iter().map(ToString::to_string).collect();
    if problems.is_empty() {
        let in_entry = entry_problems(languages, language).into_iter();
        problems.extend(in_entry.map(|problem| format!("{SETTINGS_FILE}: [{}]: {problem}", language.name)));
    }
    let grammar = match language.grammar() {
        Ok(grammar) => grammar,
        // A wrong entry would only be reported twice.
        Err(_) if !language.problems.is_empty() => return problems,
        Err(error) => return [problems, vec![error.to_string()]].concat(),
    };
    // Compiling stops at a mistake, so each file gets a turn of its own.
    let compile = |file| Query::compile(grammar.clone(), slice::from_ref(file), &Settings::default()).err();
    let in_queries: Vec<_> = language.query_files.iter().filter_map(compile).map(|error| error.to_string()).collect();
    if in_queries.is_empty() && thorough {
        problems.extend(language.query().ok().and_then(|query| second_opinion(query, &language.query_files)));
    }
    problems.extend(in_queries);
    problems.extend(library_problem(&language.name, language.library.as_deref(), &grammar));
    let injected = language.query().into_iter().flat_map(|query| &query.patterns);
    for pattern in injected {
        let place = || format!("{}:{}", language.query_files[pattern.file].origin, pattern.line);
        let stranger = pattern.properties.language.as_ref().filter(|name| !language.settings.embeds.contains(name));
        problems
            .extend(stranger.map(|name| format!("{}: add '{name}' to `embeds` under [{}]", place(), language.name)));
    }
    problems
}

/// The mistakes in what a framework pack adds to a language.
pub(crate) fn pack_problems(language: &Language, extension: &Extension, thorough: bool) -> Vec<String> {
    let query = match extension.query(language) {
        Ok(query) => query,
        Err(error) => return vec![error.to_string()],
    };
    let impossible = thorough.then(|| second_opinion(query, &extension.query_files)).flatten();
    let in_library = library_problem(&extension.framework.name, extension.library.as_deref(), &query.grammar);
    impossible.into_iter().chain(in_library).collect()
}

/// Folders of queries that no language reads, which a misspelt name leaves behind.
pub(crate) fn stray_folders(languages: &Languages) -> Vec<String> {
    let read = || {
        let of_packs = languages.frameworks().flat_map(|pack| pack.settings.applies_to.values().flatten());
        languages.all().flat_map(|language| &language.settings.queries).chain(of_packs).map(String::as_str)
    };
    let stray = languages.query_folders().filter(|(name, _)| read().all(|folder| folder != *name));
    stray
        .map(|(name, path)| format!("{}: no language reads this folder{}", shown(&path), suggestion(name, read())))
        .collect()
}

fn entry_problems(languages: &Languages, language: &Language) -> Vec<String> {
    let (settings, mut problems) = (&language.settings, Vec::new());
    if settings.extensions.is_empty() && settings.file_names.is_empty() && settings.shebangs.is_empty() {
        problems.extend(settings.claims.is_none().then(|| "no file is in this language; set `extensions`".into()));
    }
    let known = || languages.query_folders().map(|(name, _)| name);
    // A language need not have a folder of its own name, as long as it has queries.
    let is_missing = |folder: &&String| languages.named(folder).is_err() && known().all(|name| name != *folder);
    for folder in settings.queries.iter().filter(is_missing) {
        problems.push(format!("there is no folder queries/{folder}{}", suggestion(folder, known())));
    }
    if language.query_files.is_empty() {
        problems.push(format!("it has no queries, so no symbols; add .scm files to queries/{}/", language.name));
    }

    let regexes = (settings.blank.iter().map(|pattern| ("blank", pattern)))
        .chain(settings.claims.iter().map(|claim| ("claims.pattern", &claim.pattern)))
        .chain(settings.manifests.iter().flat_map(Manifest::regexes));
    problems.extend(regexes.filter_map(|(key, pattern)| Some(format!("{key}: {}", Regex::new(pattern).err()?))));
    let frames = settings.stack_frames.iter().filter_map(|frame| StackFrame::compile(&frame.pattern).err());
    problems.extend(frames.map(|cause| format!("stack_frames: {cause}")));
    let globs = settings.test_files.iter().filter_map(|glob| globset::Glob::new(glob).err());
    problems.extend(globs.map(|cause| format!("test_files: {cause}")));
    problems
}

/// The files as one text for tree-sitter's compiler, and the positions in `query` of the patterns that it holds.
///
/// A pattern that looks inside an `@inject`ed node is left out, since the grammar knows that node as a leaf.
pub(crate) fn text_for_tree_sitter(query: &Query, files: &[QueryFile]) -> (String, Vec<usize>) {
    let openings: Vec<_> = injected_kinds(&query.grammar, files).iter().map(|kind| format!("({kind} ")).collect();
    let mut texts: Vec<Vec<u8>> = files.iter().map(|file| file.text.as_bytes().to_vec()).collect();
    let mut kept = Vec::new();
    for (position, pattern) in query.patterns.iter().enumerate() {
        let written = files[pattern.file].text[pattern.source.clone()].replace('\n', " ");
        let looks_inside = openings.iter().any(|opening| written.contains(opening));
        kept.extend((!looks_inside).then_some(position));
        for hidden in if looks_inside { slice::from_ref(&pattern.source) } else { &pattern.own_syntax } {
            texts[pattern.file][hidden.clone()].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
    }
    (String::from_utf8_lossy(&texts.join(&b'\n')).into_owned(), kept)
}

/// The kinds of node that may be parsed again. A wildcard stands for any token.
fn injected_kinds(grammar: &tree_sitter::Language, files: &[QueryFile]) -> Vec<String> {
    let host = Regex::new(r"\((\w+)\)[?*+]?(?:\s*@[\w.]+)*\s*@inject").expect("it is a valid regex");
    let hosts = files.iter().flat_map(|file| host.captures_iter(&file.text));
    let (wildcards, mut kinds): (Vec<_>, Vec<_>) = hosts.map(|found| found[1].to_owned()).partition(|kind| kind == "_");
    // A grammar numbers its tokens first, and then its root.
    let empty = parse(grammar, "").filter(|tree| !wildcards.is_empty() && !tree.root_node().is_error());
    let tokens =
        (0..empty.map_or(0, |tree| tree.root_node().grammar_id())).filter(|id| grammar.node_kind_is_named(*id));
    kinds.extend(tokens.filter_map(|id| grammar.node_kind_for_id(id)).map(String::from));
    kinds
}

fn parse(grammar: &tree_sitter::Language, text: &str) -> Option<tree_sitter::Tree> {
    let mut parser = Parser::new();
    parser.set_language(grammar).ok()?;
    parser.parse(text, None)
}

/// All files go in one call, since most of its time is spent on the grammar.
fn second_opinion(query: &Query, files: &[QueryFile]) -> Option<String> {
    let error = tree_sitter::Query::new(&query.grammar, &text_for_tree_sitter(query, files).0).err()?;
    let mut lines = files.iter().flat_map(|file| file.text.split('\n').zip(1..).map(move |line| (file, line)));
    let (file, (text, line)) = lines.nth(error.row)?;
    let cause = match error.kind {
        QueryErrorKind::Structure => "impossible pattern: the grammar never puts these nodes or fields together",
        _ => "tree-sitter does not accept this pattern",
    };
    let rest = text.get(error.column..).unwrap_or(text).trim();
    Some(format!("{}:{line}: {cause}\n  at `{rest}`; `codenav languages tree FILE` shows real trees", file.origin))
}

fn library_problem(name: &str, library: Option<&str>, grammar: &tree_sitter::Language) -> Option<String> {
    let library = library?;
    let tree = parse(grammar, library)?;
    let root = tree.root_node();
    let broken = root.children(&mut root.walk()).find(|child| child.has_error())?;
    let line = library.lines().nth(broken.start_position().row)?.trim();
    Some(format!("queries/{name}/library.*: syntax error in the declaration that begins `{line}`"))
}
