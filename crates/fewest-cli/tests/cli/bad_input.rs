//! Bad input exits 2, with the place and the cause.

use crate::judge::BOARDS;
use crate::support::{Folder, fewest, piped};

#[test]
fn judge_input() {
    for (format, input, message) in [
        ("hdu1195", "", "standard input: line 1: the input is empty"),
        ("hdu1195", "two\n", "line 1: expected the number of cases, found 'two'"),
        ("hdu1195", "-1\n", "line 1: expected the number of cases, found '-1'"),
        ("hdu1195", "1\n1234\n2104\n", "line 3: the goal has '0', but only the digits 1 to 9"),
        ("hdu1195", "1\n123\n12345\n", "line 2: the start has 3 digits, but needs 4"),
        ("hdu1195", "1\n1 2 3\n4 1 2 3 4\n", "line 2: the start has 3 digits"),
        ("hdu1195", "1\n1234\n", "line 2: the input ends here: expected the goal"),
        ("hdu1195", "2\n1234\n2144\n\n", "line 3: the input ends after 1 of the 2 cases announced"),
        (
            "hdu1195",
            "18446744073709551615\n",
            "the input ends after 0 of the 18446744073709551615 cases",
        ),
        (
            "hdu1195",
            "1\n1234\n2144\n\n1111\n9999",
            "line 5: unexpected '1111' after the 1 case announced",
        ),
        ("board4x4", " \n", "line 1: the input is empty"),
        ("board4x4", &BOARDS.replacen("0000", "000", 1), "line 2: row 2 of the start has 3 digits"),
        ("board4x4", &BOARDS.replacen("0101", "0102", 1), "line 7: row 2 of the goal has '2'"),
        (
            "luogu1225",
            &BOARDS.replacen("0101", "0100", 1),
            "line 9: the start has 8 of '1' and the goal has 7",
        ),
        ("luogu4289", &BOARDS.repeat(2), "line 10: unexpected '1111'"),
        ("hdu1196", "", "did you mean 'hdu1195'?"),
        ("hdu1195 absent.txt", "", "absent.txt: cannot open it"),
        ("hdu1195 .", "", ".: cannot read it"),
    ] {
        piped(&format!("judge {format}"), input).is_refused(message);
    }
    piped("judge hdu1195", "1".repeat(1 << 20)).is_refused("line 1: the text runs on");
}

#[test]
fn arguments() {
    for (arguments, message) in [
        (
            "dial 1230 2144",
            "start: line 1, column 4: '0' is not a symbol of this lock, which has 1 to 9",
        ),
        ("dial 123 2144", "goal: line 1, column 1: this has 4 cells, but the start has 3 cells"),
        ("dial 12?4 2144", "column 3: the start cannot hold '?'"),
        ("dial '' 2144", "start: line 1, column 1: it is empty"),
        ("dial 1234", "the lock has no goal"),
        ("dial", "the lock has no start"),
        ("dail 1 2", "did you mean 'dial'?"),
        ("board 11/0 10/01", "column 4: row 2 has 1 cell, but row 1 has 2"),
        ("board 1,,0 0,,1", "column 3: this cell is empty"),
        ("board 1.0,0.0 0,1", "'0.0' and '0' would be two symbols"),
        ("board 1#0 10#", "goal: line 1, column 2: the start has a wall here"),
        ("board '##' '##'", "every cell is a wall"),
        ("board @absent 1", "absent: cannot open it"),
        ("board @- @-", "only one input can come from standard input"),
        ("dial 12 21 --engine flow", "the flow engine does not fit this lock"),
        ("dial 12 21 --engine dail", "did you mean 'dial'?"),
        ("dial 12 21 --set warp=false", "--set: line 1, column 1: unknown key 'warp'"),
        ("dial 12 21 --symbols 121", "--symbols: line 1, column 3: the symbol '1' is listed twice"),
        ("dial 12 21 --symbols 1..9999999999", "over the limit of 2000000000 symbols"),
        ("dial 12 21 --time 0", "a positive number of seconds"),
        ("dial 12 21 --memory lots", "expected a size"),
        ("dial 12 21 --threads 0", "--threads"),
    ] {
        fewest(&format!("solve {arguments}")).is_refused(message);
    }
}

#[test]
fn plans_and_certificates() {
    for (option, input, message) in [
        ("plan", "", "line 1: it is empty: expected a plan"),
        ("plan", "swap 1 2\n\nwiggle it", "line 3: 'wiggle it' is not a step"),
        (
            "plan",
            "turn 1 +99999999999999999999",
            "line 1: 'turn 1 +99999999999999999999' is not a step",
        ),
        ("plan", "\n{\"plan\": [\n{\"move\": 1}]}", "line 3: invalid type"),
        (
            "plan",
            r#"{"plan": [{"move": "swap", "cells": [1, 2], "time": 2}]}"#,
            "unknown field `time`",
        ),
        ("plan", r#"{"status": "solved", "cost": 1}"#, "the JSON has no \"plan\""),
        ("plan", r#"{"plan": ["#, "line 1: EOF"),
        ("certificate", "hello", "line 1: expected 'fewest', found 'hello'"),
        ("certificate", "fewest certificate 3", "this certificate has format 3"),
        (
            "certificate",
            "fewest certificate 1\ntoken \"1\"\ncost 1\nheights\n1 x",
            "line 5: expected a height",
        ),
    ] {
        piped(&format!("verify board 10 01 --{option} -"), input).is_refused(message);
    }
}

#[test]
fn state_files() {
    let run = |start: &[u8]| {
        Folder::new().with("start.txt", start).run("solve board @start.txt all:0", "")
    };
    run(b"").is_refused("start.txt: line 1, column 1: it is empty");
    run(b"10\r\n\r\n101\r\n").is_refused("start.txt: line 3, column 1: row 2 has 3 cells");
    run(b"10\xff\xff").is_refused("not text in a known encoding");
    run(&vec![b'0'; (1 << 24) + 1]).is_refused("over the limit of 16777216 cells");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let lock = "rules = ['swap']\nstart = '10'\ngoal = '01'\n";
    for ran in [
        piped("solve -", format!("{lock}name = \"\\u001b[2J\"")),
        piped("solve -", format!("{lock}\"\\u001b[2J\" = 1")),
        fewest("solve board 1\x1b \x1b1"),
        fewest("solve dial @\x1b[2J 1"),
        fewest("judge hdu1195 \x1b[2J"),
        piped("judge hdu1195", "\x1b[2J"),
    ] {
        assert!(ran.code == 2 && !(ran.out + &ran.err).contains(['\x1b']));
    }
    let ran = piped("verify dial 1234 2144 --plan -", "1. \x1b[2J");
    assert!(ran.code == 1 && ran.out.contains("no move called '\\u{1b}[2J'"), "{}", ran.out);
}
