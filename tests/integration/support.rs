//! A scratch project with its own cache, config folder and git identity.
#![allow(dead_code)]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_codenav");

pub struct Scratch {
    outer: TempDir,
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Scratch {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let scratch = Self { outer: TempDir::new().unwrap() };
        fs::create_dir(scratch.root()).unwrap();
        for (path, text) in files {
            scratch.write(path, text);
        }
        scratch
    }

    /// A copy of a folder of this repository.
    pub fn copy_of(folder: &str) -> Self {
        let scratch = Self::new(&[]);
        let source = repository().join(folder);
        for file in files_in(&source) {
            scratch.write(file.strip_prefix(&source).unwrap(), fs::read(&file).unwrap());
        }
        scratch
    }

    pub fn root(&self) -> PathBuf {
        self.beside("project")
    }

    /// A path next to the project, like its `cache`, `config` and `home`.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.outer.path().canonicalize().unwrap().join(name)
    }

    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.root().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root().join(path)).unwrap()
    }

    pub fn remove(&self, path: &str) {
        fs::remove_file(self.root().join(path)).unwrap();
    }

    /// A program to run in the project, cut off from the user's own settings.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.root()).stdin(Stdio::null()).env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default()).env("HOME", self.beside("home"));
        command.env("XDG_CONFIG_HOME", self.beside("config")).env("CODENAV_CACHE_DIR", self.beside("cache"));
        command.env("GIT_CONFIG_NOSYSTEM", "1");
        command
    }

    /// `arguments` are split as a shell would.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(shlex::split(arguments).unwrap());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.command(arguments).output().unwrap().into()
    }

    pub fn run_with_input(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut command = self.command(arguments);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        std::thread::scope(|threads| {
            threads.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap().into()
        })
    }

    /// The stdout of a command that must succeed.
    #[track_caller]
    pub fn ask(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!(run.code, 0, "codenav {arguments}: {run:?}");
        run.stdout
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.ask(&format!("--json {arguments}"))).unwrap()
    }

    #[track_caller]
    pub fn git(&self, arguments: &str) -> String {
        let mut git = self.program("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "init.defaultBranch=main"]);
        let run = Run::from(git.args(shlex::split(arguments).unwrap()).output().unwrap());
        assert_eq!(run.code, 0, "git {arguments}: {run:?}");
        run.stdout
    }

    /// Commits everything, making the repository first if there is none.
    pub fn commit(&self) {
        self.git("init -q");
        self.git("add -A");
        self.git("commit -q --allow-empty -m change");
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { code: output.status.code().unwrap_or(-1), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every file below a folder, sorted.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

/// Compares with `snapshots/NAME.snap`.
#[track_caller]
pub fn snapshot(name: &str, text: &str) {
    let folder = repository().join("snapshots");
    insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}
