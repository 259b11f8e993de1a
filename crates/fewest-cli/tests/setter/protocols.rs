//! Each tool's argument order, exit codes and message prefixes.

use crate::support::{Folder, Ran};

pub(crate) const BOARDS: &str = "1111\n0000\n1110\n0010\n1010\n0101\n1010\n0101\n";
/// The sample output of Luogu P1225.
pub(crate) const SWAPS: &str = "4\n1222\n1424\n3242\n4344\n";
const LONGER: &str = "5\n1112\n1222\n1424\n3242\n4344\n";

#[track_caller]
pub(crate) fn tells(ran: Ran, code: i32, prefix: &str) {
    assert!(ran.code == code && ran.err.starts_with(prefix) && ran.out.is_empty(), "{ran:?}");
    let line = ran.err.strip_suffix('\n').unwrap();
    assert!(line.chars().all(|c| matches!(c, ' '..='~')), "{ran:?}");
}

#[test]
fn every_ruling_in_every_protocol() {
    let in_utf16: Vec<_> = "\u{feff}4\r\n4443\r\n4232\r\n2414\r\n2212\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for (output, answer, prefix, [testlib, kattis, oj]) in [
        (&*in_utf16, SWAPS, "ok ", [0, 42, 0]),
        (LONGER.as_bytes(), SWAPS, "wrong answer ", [1, 43, 1]),
        (b"\xff\0\x1b[2J\x80", SWAPS, "wrong output format ", [2, 43, 1]),
        (b"", SWAPS, "wrong output format ", [2, 43, 1]),
        (SWAPS.as_bytes(), LONGER, "FAIL the output beats the answer file", [3, 3, 3]),
    ] {
        let folder = Folder::new().with("in", BOARDS).with("out", output).with("ans", answer);
        let check = |rest: &str, input| {
            folder.run(&format!("setter check luogu1225 --protocol {rest}"), input)
        };
        tells(check("testlib in out ans report", &[][..]), testlib, prefix);
        tells(check("oj in out ans", &[]), oj, prefix);
        tells(check("kattis in ans . case_sensitive", output), kattis, prefix);
        assert!(
            ["report", "judgemessage.txt"].iter().all(|name| folder.read(name).starts_with(prefix))
        );
    }
}

#[test]
fn a_setters_slip_never_blames_the_contestant() {
    let folder = Folder::new().with("in", BOARDS).with("out", SWAPS);
    for (arguments, code, prefix) in [
        ("luogu1225 in out", 3, "FAIL this protocol takes the files INPUT OUTPUT ANSWER"),
        ("luogu1226 in out out", 3, "FAIL no format is called 'luogu1226'; did you mean"),
        ("luogu1225 absent out out", 3, "FAIL absent: cannot open it"),
        ("luogu1225 in out \x1b[2J", 3, "FAIL "),
        ("luogu1225 out out out", 3, "FAIL the input file: line 1"),
        (
            "luogu1225 --protocol kattis in out absent/",
            3,
            "FAIL absent/judgemessage.txt: cannot write",
        ),
        ("luogu1225 in absent out", 2, "wrong output format absent: cannot open it"),
        ("luogu1225 --protocol oj in out", 0, "ok "),
    ] {
        tells(folder.run(&format!("setter check {arguments}"), ""), code, prefix);
    }
}

#[test]
fn validators_name_the_line_and_the_cause() {
    let spoiled = BOARDS.replacen("1110", "1110 ", 1);
    let folder = Folder::new().with("good", BOARDS).with("bad", &spoiled);
    let validate =
        |rest: &str, input: &str| folder.run(&format!("setter validate luogu1225 {rest}"), input);
    let fault = "line 3: expected the end of the line, found a space";
    assert_eq!(validate("--protocol testlib", BOARDS).ends(0), "");
    assert_eq!(validate("--protocol kattis", BOARDS).ends(42), "");
    tells(validate("--protocol testlib", &spoiled), 3, &format!("FAIL standard input: {fault}"));
    tells(validate("--protocol kattis good bad", ""), 43, &format!("bad: {fault}"));
    tells(validate("--protocol kattis absent", ""), 3, "FAIL absent: cannot open it");
}
