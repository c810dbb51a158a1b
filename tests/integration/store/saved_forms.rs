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
    let forms: [(&str, Save); 9] = [
        ("byte order mark", |text| format!("\u{feff}{text}").into()),
        ("UTF-16 LE with CRLF", |text| utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes)),
        ("UTF-16 BE", |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
        ("UTF-16 LE without a mark", |text| utf16(text, u16::to_le_bytes)),
        ("UTF-16 BE without a mark", |text| utf16(text, u16::to_be_bytes)),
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

#[test]
fn a_stray_byte_spoils_nothing_else() {
    let scratch = Scratch::new(&[]);
    scratch.write("a.py", [b"# caf\xe9\n", "def été(): pass\ndef main(): été()\nNUL = '\0'\n".as_bytes()].concat());
    assert_eq!(edges(&export(&scratch, "")), ["a.py:main -> a.py:été"]);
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
