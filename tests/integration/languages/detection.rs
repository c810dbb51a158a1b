//! Which language a file is taken to be in.

use serde_json::Value;

use crate::support::Scratch;

/// Each case is a file's name, its text and its language; an empty one for a file that is not code.
#[track_caller]
fn assert_languages(scratch: &Scratch, cases: &[(&str, &str, &str)]) {
    cases.iter().for_each(|(path, text, _)| scratch.write(path, text));
    let graph: Value = serde_json::from_str(&scratch.ask("export json")).unwrap();
    for (path, _, language) in cases {
        let file = graph["files"].as_array().unwrap().iter().find(|file| file["path"] == *path);
        assert_eq!(file.map_or("", |file| file["language"].as_str().unwrap()), *language, "{path}");
    }
}

#[test]
fn names_shebangs_and_claims_decide() {
    let cases = [
        ("LOUD.PY", "", "python"),
        ("types.d.ts", "", "typescript"),
        ("view.tsx", "", "tsx"),
        ("Rakefile", "", "ruby"),
        ("direct", "#!/usr/bin/python3.12 -u\n", "python"),
        ("spaced", "#! /usr/bin/env ruby\r\n", "ruby"),
        ("split", "#!/usr/bin/env -S -u HOME MODE=fast node --harmony\n", "javascript"),
        ("joined", "#!/usr/bin/env -Sdeno run\n", "typescript"),
        ("named.rb", "#!/usr/bin/env python\n", "ruby"),
        ("shell", "#!/bin/sh\npython x.py\n", "bash"),
        ("unknown", "#!/usr/bin/awk -f\npython x.py\n", ""),
        ("longer", "#!/usr/bin/pythonista\n", ""),
        ("bare", "#!/usr/bin/env\n", ""),
        ("plain.h", "int total(void);\n", "c"),
        ("classy.h", "namespace shop {\nclass Cart;\n}\n", "cpp"),
        ("CLASSY2.H", "template <class T> T id(T);\n", "cpp"),
    ];
    assert_languages(&Scratch::new(&[]), &cases);
}

#[test]
fn a_later_layer_and_a_longer_extension_win_and_the_index_follows() {
    let scratch = Scratch::new(&[]);
    assert_languages(&scratch, &[("a.rs", "", "rust"), ("b.tpl.php", "", "php"), ("c.cfg", "import os\n", "")]);
    let settings = "[go]\nextensions = ['.rs', 'tpl.php']\n\
                    [python]\nclaims = { extensions = ['cfg'], pattern = '^import ' }\n";
    scratch.write(".codenav/languages.toml", settings);
    let cases = [
        ("a.rs", "", "go"),
        ("b.tpl.php", "", "go"),
        ("b.php", "", "php"),
        ("c.cfg", "import os\n", "python"),
        ("d.cfg", "[section]\n", ""),
    ];
    assert_languages(&scratch, &cases);
}
