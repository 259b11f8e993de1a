//! Runs the command in a folder of its own.

use std::io::Write;
use std::process::{Command, Stdio};

pub(crate) const SAMPLE_BOARDS: &str = "1111/0000/1110/0010 1010/0101/1010/0101";

pub(crate) struct Folder(pub(crate) tempfile::TempDir);

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.0.path().join(name), contents).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// `arguments` are split as a shell would split them.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs a shell script, in which `fewest` is the command.
    #[cfg(unix)]
    pub(crate) fn shell(&self, script: &str) -> Ran {
        let folder = std::path::Path::new(env!("CARGO_BIN_EXE_fewest")).parent().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("PATH=\"$0:$PATH\"; {script}")]).arg(folder);
        shell.current_dir(self.0.path()).output().unwrap().into()
    }

    pub(crate) fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(arguments).spawn().unwrap();
        let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref());
        let ended = std::thread::scope(|scope| {
            // The command may rightly stop reading early.
            scope.spawn(move || pipe.write_all(input));
            child.wait_with_output().unwrap()
        });
        ended.into()
    }
}

impl From<std::process::Output> for Ran {
    fn from(ended: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: ended.status.code().unwrap(),
            out: text(ended.stdout),
            err: text(ended.stderr),
        }
    }
}

pub(crate) fn fewest(arguments: &str) -> Ran {
    piped(arguments, "")
}

pub(crate) fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    Folder::new().run(arguments, input)
}

impl Ran {
    /// The output of a run that ended with this code and no message.
    #[track_caller]
    pub(crate) fn ends(self, code: i32) -> String {
        assert_eq!((self.code, &*self.err), (code, ""), "{}", self.out);
        self.out
    }

    #[track_caller]
    pub(crate) fn json(self, code: i32) -> serde_json::Value {
        serde_json::from_str(&self.ends(code)).unwrap()
    }

    #[track_caller]
    pub(crate) fn is_refused(&self, message: &str) {
        assert!(self.code == 2 && self.err.contains(message), "wanted {message:?}, got {self:?}");
    }
}
