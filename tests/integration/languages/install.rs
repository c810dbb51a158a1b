//! `languages install`. The pack's manifest is always a local file, so that no test can reach the network.

use super::assert_has;
use crate::support::{Run, Scratch};

fn install(scratch: &Scratch, name: &str) -> Run {
    let manifest = format!("file://{}", scratch.beside("pack/parsers.json").display());
    let mut command = scratch.command(&format!("languages install {name}"));
    command.env("TREE_SITTER_LANGUAGE_PACK_MANIFEST_URL", manifest);
    command.env("TREE_SITTER_LANGUAGE_PACK_CACHE_DIR", scratch.beside("pack-cache")).output().unwrap().into()
}

#[test]
fn a_built_in_grammar_or_a_bad_name_fetches_nothing() {
    let scratch = Scratch::new(&[]);
    assert_eq!(install(&scratch, "python").stdout, "python is built in; there is nothing to install\n");
    let run = install(&scratch, "../lua");
    assert_eq!(run.code, 2);
    assert_has(&run.stderr, &["'../lua' is not a language's name"]);
    assert!(!scratch.beside("config").exists());
}

#[cfg(not(feature = "language-pack"))]
#[test]
fn a_build_without_the_pack_says_how_to_get_it() {
    let run = install(&Scratch::new(&[]), "perl");
    assert_eq!(run.code, 1);
    assert_has(&run.stderr, &["--features language-pack", "grammar_library"]);
}

#[cfg(feature = "language-pack")]
mod with_the_pack {
    use std::env::consts::{ARCH, OS};
    use std::fs;

    use serde_json::json;
    use tree_sitter_language_pack::registry::library_file_name;

    use super::super::{lua, symbols, write, write_config};
    use super::*;

    /// Lua's grammar under a name that is not built in.
    fn lua_as_perl(scratch: &Scratch) -> Vec<u8> {
        let (sources, renamed) = (lua::sources().join("src"), scratch.beside("perl.c"));
        write(&renamed, "#define tree_sitter_lua tree_sitter_perl\n#include \"parser.c\"\n");
        lua::compile(&[renamed, sources.join("scanner.c")])
    }

    /// Publishes a pack whose one grammar is `library`, as Perl.
    fn publish(scratch: &Scratch, library: &[u8]) {
        let (folder, file) = (scratch.beside("pack"), library_file_name("perl"));
        write(&folder.join(&file), library);
        let script = format!("tar -cf - {file} | zstd -q > bundle && sha256sum bundle");
        let packed = Run::from(scratch.program("sh").args(["-c", &script]).current_dir(&folder).output().unwrap());
        assert_eq!(packed.code, 0, "{packed:?}");
        let bundle = json!({
            "url": format!("file://{}", folder.join("bundle").display()),
            "sha256": packed.stdout.split(' ').next(),
            "size": folder.join("bundle").metadata().unwrap().len(),
        });
        let platform = format!("{OS}-{ARCH}").replace("macos-aarch64", "macos-arm64");
        let languages = json!({"perl": {"group": "all", "size": library.len()}});
        let manifest = json!({"version": "0", "platforms": {platform: bundle}, "languages": languages, "groups": {}});
        write(&folder.join("parsers.json"), manifest.to_string());
    }

    #[test]
    fn an_installed_grammar_serves_a_project_with_the_pack_gone() {
        let scratch = Scratch::new(&[
            ("a.perl", "function total() end\n"),
            (".codenav/languages.toml", "[perl]\nextensions = ['perl']\n"),
            (".codenav/queries/perl/all.scm", lua::QUERY),
        ]);
        publish(&scratch, &lua_as_perl(&scratch));
        let own = "# Mine.\n[python]\nshebangs = ['pypy'] # Keep this.\n";
        write_config(&scratch, "languages.toml", own);
        assert_has(&scratch.run("outline").stderr, &["codenav languages install perl"]);

        for _ in ["first", "again"] {
            let run = install(&scratch, "perl");
            assert!(run.code == 0 && run.stdout.starts_with("installed "), "{run:?}");
            let settings = fs::read_to_string(scratch.beside("config/codenav/languages.toml")).unwrap();
            let added = format!("\n[perl]\ngrammar_library = \"grammars/{}\"\n", library_file_name("perl"));
            assert_eq!(settings, own.to_owned() + &added);
        }
        fs::remove_dir_all(scratch.beside("pack")).unwrap();
        fs::remove_dir_all(scratch.beside("pack-cache")).unwrap();
        assert_eq!(symbols(&scratch, ""), ["function total"]);
    }

    #[test]
    fn a_failed_install_changes_nothing() {
        let scratch = Scratch::new(&[]);
        let fails_with = |name, said| {
            let run = install(&scratch, name);
            assert_eq!(run.code, 1, "{run:?}");
            assert_has(&run.stderr, &[said]);
            assert!(!scratch.beside("config").exists());
        };
        fails_with("perl", "cannot fetch the grammar 'perl'");
        publish(&scratch, b"not a library");
        fails_with("perll", "has no grammar 'perll'; did you mean 'perl'?");
        fails_with("perl", "cannot be loaded");
    }
}
