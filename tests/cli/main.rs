//! The `sixfold` program, as a user runs it.
#![cfg(feature = "cli")]

mod book;
mod collections;
mod engine;
mod files;
mod input;
mod manual;
mod publish;
mod screens;
mod serve;
mod validate;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// Black has two live threes, and wins in 2 in many ways.
const THREES: &str = "j10 a1 a19 k10 l10 s1 s19 j11 j12 a10 s10";
/// Black's only win in 2 is c1, which makes an open three.
const FORK: &str = "game: 'connect(6,3,4,1,1)', attack: vcf, black: [b1, d1], white: [f1], to_move: black";

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// One field of every line of JSON.
    fn field(&self, name: &str) -> Value {
        self.lines().iter().map(|line| line[name].clone()).collect()
    }
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sixfold"));
    command
        .args(args)
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn sixfold(args: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    let mut child = command(args).spawn().unwrap();
    child.stdin.take().unwrap().write_all(stdin.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}
