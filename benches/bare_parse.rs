//! The floor for any indexer: tree-sitter alone, on all cores. `benches/run.py` compares a first index with it.
//!
//! Its argument is a file that lists the paths to parse, one a line.

use std::error::Error;
use std::{env, fs};

use rayon::prelude::*;
use tree_sitter::{Language, Parser};

type Failure = Box<dyn Error + Send + Sync>;

fn main() -> Result<(), Failure> {
    let Some(list) = env::args().nth(1).filter(|argument| !argument.starts_with('-')) else {
        println!("The benchmark is `python3 benches/run.py`, which runs this program.");
        return Ok(());
    };
    let list = fs::read_to_string(list)?;
    let bytes = list.lines().par_bridge().map_init(Parser::new, parse).sum::<Result<usize, _>>()?;
    println!("{bytes} bytes parsed");
    Ok(())
}

fn parse(parser: &mut Parser, path: &str) -> Result<usize, Failure> {
    let grammar = match path.rsplit('.').next() {
        Some("c" | "h") => tree_sitter_c::LANGUAGE,
        Some("js") => tree_sitter_javascript::LANGUAGE,
        Some("py") => tree_sitter_python::LANGUAGE,
        Some("swift") => tree_sitter_swift::LANGUAGE,
        Some("ts") => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        _ => return Err(format!("no grammar for {path}").into()),
    };
    parser.set_language(&Language::new(grammar))?;
    let text = fs::read(path)?;
    parser.parse(&text, None).ok_or("the parser gave up")?;
    Ok(text.len())
}
