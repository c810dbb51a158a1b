//! Files as people save them give the answers of clean ones.

use super::*;

const FILES: [(&str, &str); 4] = [
    ("codenav.toml", "# Réglages\nexclude = [\"skipped.py\"]\n"),
    (
        "données/le café.py",
        "# Thé\ndef préparer(tasse):\n    \"\"\"Ça chauffe.\"\"\"\n    return tasse\n\ndef servir():\n    préparer(1)\n",
    ),
    ("script", "#!/usr/bin/env node\nfunction été() {}\n\nfunction main() {\n  été();\n}\n"),
    ("skipped.py", "def skipped(): pass\n"),
];

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_encoding_and_line_end_gives_the_same_answers() {
    type Save = fn(&str) -> Vec<u8>;
    let forms: [(&str, Save); 7] = [
        ("byte order mark", |text| format!("\u{feff}{text}").into()),
        ("UTF-16 LE with CRLF", |text| utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes)),
        ("UTF-16 BE", |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
        ("Latin-1", |text| text.chars().map(|letter| letter as u8).collect()),
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("no final newline", |text| text.trim_end().into()),
    ];
    let answers = |scratch: &Scratch| (export(scratch, ""), scratch.ask("symbol préparer main"));
    let clean = answers(&Scratch::new(&FILES));
    assert_eq!(
        edges(&clean.0),
        ["données/le café.py:servir -> données/le café.py:préparer", "script:main -> script:été"]
    );
    for (form, save) in forms {
        let scratch = Scratch::new(&[]);
        for (path, text) in FILES {
            scratch.write(path, save(text));
        }
        assert_eq!(answers(&scratch), clean, "{form}");
    }
}

/// In each of these, the second byte of the word's last character is a backslash.
#[test]
fn east_asian_encodings_lose_no_definition_or_call() {
    for (encoding, word, prose) in [
        (encoding_rs::SHIFT_JIS, "機能", "これは設定を読み込む"),
        (encoding_rs::GBK, "運行錦", "这是读取配置文件的函数"),
        (encoding_rs::BIG5, "成功", "這是讀取設定檔案的函式"),
    ] {
        let text = format!(
            "// {prose}{word}\nint target(char *s) {{ return 1; }}\nint f() {{ return target(\"{word}\"); }}\n"
        );
        assert!(encoding.encode(word).0.ends_with(b"\\"), "{word}");
        let scratch = Scratch::new(&[]);
        scratch.write("a.c", encoding.encode(&text).0);
        assert_eq!(edges(&export(&scratch, "")), ["a.c:f -> a.c:target"]);
        assert!(scratch.ask("symbol f").contains(word), "{word}");
    }
}

#[test]
fn a_stray_byte_or_a_nul_loses_no_ascii_name() {
    let scratch = Scratch::new(&[]);
    scratch.write("a.py", [b"# caf\xe9\n", "def f(): 'été'\ndef main(): f()\nNUL = '\0'\n".as_bytes()].concat());
    assert_eq!(edges(&export(&scratch, "")), ["a.py:main -> a.py:f"]);
}

#[test]
fn each_file_of_a_diff_has_its_own_encoding() {
    let scratch = Scratch::new(&[CALLER]);
    let save = |name: &str| {
        scratch.write("a.py", [b"# caf\xe9 cr\xe8me\n", format!("def {name}(): pass\n").as_bytes()].concat());
        scratch.write("lib.py", format!("# été\ndef {name}(): pass\n"));
    };
    save("helper");
    scratch.commit();
    save("other");
    let run = scratch.run_with_input("review", scratch.program("git").arg("diff").output().unwrap().stdout);
    assert!(run.stdout.starts_with("2 broken"), "{run:?}");
}

#[test]
fn utf16_without_a_mark_is_counted_as_unread() {
    let scratch = Scratch::new(&[LIBRARY]);
    scratch.write(CALLER.0, utf16(CALLER.1, u16::to_le_bytes));
    let run = scratch.run("callers helper");
    assert!(run.stderr.contains("1 file skipped (binary 1)"), "{run:?}");
    assert!(run.stdout.contains("app.py (binary)"), "{run:?}");
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_forge_a_line() {
    for (line_end, spelt) in [("\n", r"\x0a"), ("\r", r"\x0d"), ("\u{2028}", r"\xe2\x80\xa8")] {
        let scratch = Scratch::new(&[LIBRARY]);
        scratch.commit();
        scratch.write(format!("x{line_end}forged.py"), CALLER.1);
        for question in ["callers helper", "outline", "search main", "map", "dependents lib", "review --working-tree"] {
            let answer = scratch.ask(question);
            assert!(answer.contains(&format!("x{spelt}forged")), "{question}: {answer}");
            assert!(!answer.contains(&format!("{line_end}forged")), "{question}: {answer}");
        }
        assert!(scratch.ask(&format!("symbol 'x{spelt}forged.py:main'")).contains("    helper()"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_path_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;

    let scratch = Scratch::new(&[LIBRARY]);
    scratch.write(std::ffi::OsStr::from_bytes(b"caf\xe9/\xff.py"), CALLER.1);
    scratch.write(std::ffi::OsStr::from_bytes(b"caf\xe9/\xfe.py"), "");
    assert_reads(&scratch, "", &[r"caf\xe9/\xfe.py", r"caf\xe9/\xff.py", "lib.py"]);
    assert!(scratch.ask(r"symbol 'caf\xe9/\xff.py:main'").contains("    helper()"));
}
