//! The C++ checker that packages ship rules as `fewest setter check` does.

use std::fs::{self, File};
use std::process::Command;

use fewest::Judge;

use crate::protocols::{BOARDS, SWAPS, tells};
use crate::support::{Folder, Ran};

/// A folder in which the layout's checker is compiled.
fn compiled(layout: &str, source: &str) -> Folder {
    let folder = Folder::new();
    folder.run(&format!("setter tests luogu1225 --out . --layout {layout}"), "").ends(0);
    let status = Command::new(std::env::var_os("CXX").unwrap_or("c++".into()))
        .args(["-std=c++11", "-O1", "-Wall", "-Wextra", "-o", "checker", source])
        .current_dir(&folder.0)
        .status()
        .expect("this test needs a C++ compiler: install c++, or name one in CXX");
    assert!(status.success());
    folder
}

/// With `out` on standard input, and no `fewest` on the path.
fn run_checker(folder: &Folder, arguments: &str) -> Ran {
    let ended = Command::new(folder.0.path().join("checker"))
        .args(arguments.split_whitespace())
        .current_dir(&folder.0)
        .env("PATH", "")
        .stdin(File::open(folder.0.path().join("out")).unwrap())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: ended.status.code().unwrap(), out: text(ended.stdout), err: text(ended.stderr) }
}

/// Right, wrong and malformed outputs, made from a right one. `turn` picks where they differ.
fn variants(answer: &str, turn: usize) -> Vec<Vec<u8>> {
    let swaps: Vec<_> = answer.lines().skip(1).map(String::from).collect();
    let counted = |swaps: Vec<String>| format!("{}\n{}\n", swaps.len(), swaps.join("\n"));
    let with = |more: &[&str]| {
        counted(more.iter().map(|&swap| swap.into()).chain(swaps.clone()).collect())
    };
    let pick = |choices: &[&'static str]| choices[turn % choices.len()];
    let at = turn * 7 % answer.len();
    let spliced = |len: usize, new: &str| [&answer[..at], new, &answer[at + len..]].concat();
    let texts = [
        answer.into(),
        counted(swaps.iter().map(|swap| [&swap[2..], &swap[..2]].concat()).collect()),
        counted(swaps.iter().rev().cloned().collect()),
        counted(swaps.iter().skip(1).cloned().collect()),
        with(&["1112", "1211"]),
        with(&[pick(&["1111", "1421", "1122", "1141", "1015", "111", "11121"])]),
        answer
            .replace('\n', pick(&["\r\n", "\r", " \t", "\x0c", "\x0b", ",", "\u{a0}", "\u{2028}"])),
        format!("{}{answer}", pick(&["\u{feff}", "+", "0", "-", "9999999999999999999999", "\n"])),
        format!("{answer}{}", pick(&["\x1a", "\x1a\n", "\0", "1112", "score(100)"])),
        answer[..at].into(),
        spliced(1, pick(&["1", "2", "3", "4", "5", " ", "", "１", "\0"])),
        spliced(0, pick(&["\n", "1", "-", "\u{feff}", "\x1a"])),
    ];
    let wide = format!("{}{answer}", pick(&["", "\u{feff}", "\u{feff}\u{131}"]));
    let order = [u16::to_le_bytes, u16::to_be_bytes][turn % 2];
    let wide = wide.encode_utf16().flat_map(order).collect();
    texts.into_iter().map(String::into_bytes).chain([wide]).collect()
}

/// Compares the two on many files, and counts the rulings by their exit codes.
fn compare(folder: &Folder, protocol: &str, files: &str, random: usize) -> [usize; 44] {
    let mut seen = [0; 44];
    let mut agree = |input: &str, output: &[u8], answer: &str| {
        for (name, bytes) in [("in", input.as_bytes()), ("out", output), ("ans", answer.as_bytes())]
        {
            fs::write(folder.0.path().join(name), bytes).unwrap();
        }
        let ours =
            folder.run(&format!("setter check luogu1225 --protocol {protocol} {files}"), output);
        let prefixes = ["ok ", "wrong answer ", "wrong output format ", "FAIL "];
        let prefix = prefixes.iter().find(|&prefix| ours.err.starts_with(prefix)).unwrap();
        let shipped = run_checker(folder, files);
        assert_eq!(shipped.code, ours.code, "{input}{}: {ours:?}", output.escape_ascii());
        tells(shipped, ours.code, prefix);
        seen[ours.code as usize] += 1;
    };
    let tests = Judge::named("luogu1225").unwrap().tests(7, random).unwrap();
    for (turn, test) in tests.iter().enumerate() {
        for output in variants(&test.answer, turn) {
            agree(&test.input, &output, &test.answer);
        }
    }
    for answer in ["4\n", "5\n", "", "4,1222;1424,3242,4344\r\n", "4\n1222\n1424\n3242\n4144\n"] {
        agree(BOARDS, SWAPS.as_bytes(), answer);
    }
    for (old, new) in [("\n", "\r\n\r\n"), ("1111", "1 1 1 1"), ("1111", "1110"), ("1111", "11 11")]
    {
        agree(&BOARDS.replace(old, new), SWAPS.as_bytes(), SWAPS);
    }
    for moves in [65_537, 65_538] {
        agree(BOARDS, format!("{moves}{}", " 1112".repeat(moves)).as_bytes(), SWAPS);
    }
    seen
}

#[test]
fn in_testlibs_protocol() {
    let folder = compiled("hydro", "checker.cc");
    let seen = compare(&folder, "testlib", "in out ans", 40);
    assert!(seen[..3].iter().all(|&count| count > 100) && seen[3] >= 5, "{seen:?}");
    let folder = folder.with("out", SWAPS);
    tells(run_checker(&folder, "--testset tests in out ans log -appes --group 1"), 0, "ok ");
    assert!(folder.read("log").contains("?><result outcome = \"accepted\">a shortest plan"));
    tells(run_checker(&folder, "in absent ans log"), 2, "wrong output format ");
    assert!(folder.read("log").starts_with("wrong output format "));
    for arguments in
        ["", "in out", "absent out ans", "in out ans -appes", "in out ans --group", "in out ans ."]
    {
        tells(run_checker(&folder, arguments), 3, "FAIL ");
    }
}

#[test]
fn in_the_kattis_protocol() {
    let folder = compiled("kattis", "output_validators/checker/checker.cpp");
    let seen = compare(&folder, "kattis", "in ans ./ --flag", 0);
    assert!(seen[42] > 30 && seen[43] > 30 && seen[3] >= 5, "{seen:?}");
    let folder = folder.with("out", SWAPS);
    tells(run_checker(&folder, "in ans ./"), 42, "ok ");
    assert!(folder.read("judgemessage.txt").starts_with("ok "));
    tells(run_checker(&folder, "in ans"), 3, "FAIL ");
}
