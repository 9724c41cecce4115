//! Running the real program, with a home folder of its own.

use std::process;

use serde_json::Value;
use tempfile::TempDir;

/// A folder that is the program's home and its working folder.
pub(crate) struct Sandbox(pub(crate) TempDir);

/// All that a run left behind.
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> process::Command {
        let mut command = process::Command::new(env!("CARGO_BIN_EXE_wiggleroom"));
        command.args(arguments).current_dir(&self.0).env("WIGGLEROOM_HOME", self.0.path());
        command.env_remove("RUST_LOG").env_remove("CLICOLOR_FORCE");
        // Whatever the machine's language, all that these tests read is in English.
        command.env("LANGUAGE", "zh_CN");
        command
    }

    pub(crate) fn run(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
        let output = assert_cmd::Command::from_std(self.command(arguments))
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Ran {
    /// The JSON objects that it printed, one a line.
    pub(crate) fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
