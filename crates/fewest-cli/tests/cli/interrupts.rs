//! Ctrl-C ends every command with the status 3, wherever it is in its work.

use std::process::Command;

use crate::support::{Folder, Ran};

/// It has worked for a third of a second.
const IS_BUSY: &str = "[ $(cut -d' ' -f14 /proc/$0/stat) -ge 30 ]";
/// It catches the signal, whose bit is 2, and all its threads sleep.
const IS_BLOCKED: &str = "grep -q '^SigCgt:.*[2367abef]$' /proc/$0/status \
    && ! cut -d' ' -f3 /proc/$0/task/*/stat | grep -qv S";

/// Presses Ctrl-C once the shell's `condition` holds, with standard input open and empty.
fn interrupted(folder: &Folder, arguments: &str, condition: &str) -> Ran {
    let mut child = folder.command(arguments).spawn().unwrap();
    let _held_open = child.stdin.take();
    let has_ended = "grep -q '^State:.Z' /proc/$0/status";
    let script =
        format!("until {has_ended} || {{ {condition}; }}; do sleep 0.05; done; kill -INT $0");
    Command::new("sh").args(["-c", &script, &child.id().to_string()]).status().unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
fn while_it_goes_through_a_space() {
    let folder = Folder::new();
    for arguments in [
        "analyze dial 1234567891 --memory 4G",
        "generate dial 1234567891 --cost max --memory 8G",
        "generate dial 12345678912345678 --cost 20 --number 100000000",
    ] {
        let report = interrupted(&folder, &format!("{arguments} --json"), IS_BUSY).json(3);
        assert_eq!(report["reason"], "interrupted", "{arguments}");
    }
}

#[test]
fn while_it_looks_for_a_better_plan_than_a_valid_one() {
    let row = |step: usize| -> String {
        (0..200).map(|at| char::from(b'1' + (at * at / step % 9) as u8)).collect()
    };
    let lock = format!("dial {} {} --set join_ends=true", row(3), row(7));
    let folder = Folder::new();
    let plan = folder.run(&format!("solve {lock} --quick"), "").ends(0);
    let folder = folder.with("plan.txt", plan);
    let text = interrupted(&folder, &format!("verify {lock} --plan plan.txt"), IS_BUSY).ends(3);
    assert!(text.starts_with("Valid"), "{text}");
}

#[test]
fn while_it_waits_for_input() {
    let folder = Folder::new();
    for arguments in [
        "solve -",
        "solve dial @- 1234 --time 1000",
        "verify dial 1234 2144 --plan -",
        "analyze -",
        "generate - --cost 1",
    ] {
        let report = interrupted(&folder, &format!("{arguments} --json"), IS_BLOCKED).json(3);
        assert_eq!(report["reason"], "interrupted", "{arguments}");
    }
    for arguments in ["solve dial 1234 --starts -", "judge hdu1195", "import sokoban -"] {
        assert_eq!(interrupted(&folder, arguments, IS_BLOCKED).code, 3, "{arguments}");
    }
}
