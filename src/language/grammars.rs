//! The grammars that are linked in: the only place where the engine names a language.

use tree_sitter::Language;

pub(crate) fn built_in(name: &str) -> Option<Language> {
    let grammar = match name {
        "bash" => tree_sitter_bash::LANGUAGE,
        "c" => tree_sitter_c::LANGUAGE,
        "cpp" => tree_sitter_cpp::LANGUAGE,
        "csharp" => tree_sitter_c_sharp::LANGUAGE,
        "dart" => tree_sitter_dart_orchard::LANGUAGE,
        "elixir" => tree_sitter_elixir::LANGUAGE,
        "embedded_template" => tree_sitter_embedded_template::LANGUAGE,
        "go" => tree_sitter_go::LANGUAGE,
        "hcl" => tree_sitter_hcl::LANGUAGE,
        "html" => tree_sitter_html::LANGUAGE,
        "java" => tree_sitter_java::LANGUAGE,
        "javascript" => tree_sitter_javascript::LANGUAGE,
        "json" => tree_sitter_json::LANGUAGE,
        "kotlin" => tree_sitter_kotlin_ng::LANGUAGE,
        "lua" => tree_sitter_lua::LANGUAGE,
        "objc" => tree_sitter_objc::LANGUAGE,
        "php" => tree_sitter_php::LANGUAGE_PHP,
        "proto" => tree_sitter_proto::LANGUAGE,
        "python" => tree_sitter_python::LANGUAGE,
        "r" => tree_sitter_r::LANGUAGE,
        "ruby" => tree_sitter_ruby::LANGUAGE,
        "rust" => tree_sitter_rust::LANGUAGE,
        "scala" => tree_sitter_scala::LANGUAGE,
        "solidity" => tree_sitter_solidity::LANGUAGE,
        "svelte" => tree_sitter_svelte_ng::LANGUAGE,
        "swift" => tree_sitter_swift::LANGUAGE,
        "tsx" => tree_sitter_typescript::LANGUAGE_TSX,
        "typescript" => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        "zig" => tree_sitter_zig::LANGUAGE,
        _ => return None,
    };
    Some(grammar.into())
}
