//! Files as people really save them read like clean ones.

use crate::judge::{BOARDS, DIALS};
use crate::support::Folder;

fn variants(clean: &str) -> Vec<Vec<u8>> {
    let wide = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}").encode_utf16().flat_map(order).collect()
    };
    let full_width =
        |c: char| c.to_digit(10).and_then(|digit| char::from_u32('０' as u32 + digit)).unwrap_or(c);
    let in_gbk =
        |byte: u8| if byte.is_ascii_digit() { vec![0xa3, 0x80 + byte] } else { vec![byte] };
    let texts = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n") + "\x1a",
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\u{a0}\n\n"),
        clean.trim_end().into(),
        clean.chars().map(full_width).collect(),
    ];
    let encoded =
        [wide(u16::to_le_bytes), wide(u16::to_be_bytes), clean.bytes().flat_map(in_gbk).collect()];
    texts.map(String::into_bytes).into_iter().chain(encoded).collect()
}

#[track_caller]
fn read_alike(arguments: &str, files: impl IntoIterator<Item = Vec<u8>>, wanted: &str) {
    for file in files {
        let ran = Folder::new().with("file", &file).run(arguments, "");
        assert!(
            ran.code == 0 && ran.out.starts_with(wanted),
            "{:?}: {ran:?}",
            String::from_utf8_lossy(&file)
        );
    }
}

/// With this between the digits of each line.
fn separated(clean: &str) -> impl Iterator<Item = Vec<u8>> {
    let apart = move |gap| {
        clean
            .lines()
            .map(move |line| line.split_inclusive(|_| true).collect::<Vec<_>>().join(gap) + "\n")
    };
    [" ", ",", ", ", ";", "\t", "，", "\u{3000}"]
        .into_iter()
        .map(move |gap| apart(gap).collect::<String>().into_bytes())
}

#[test]
fn judge_input() {
    read_alike("judge hdu1195 file", variants(DIALS).into_iter().chain(separated(DIALS)), "2\n4\n");
    read_alike("judge board4x4 file", variants(BOARDS).into_iter().chain(separated(BOARDS)), "4\n");
}

#[test]
fn states() {
    let clean = "1111\n0000\n1110\n0010\n";
    let files = || {
        variants(clean)
            .into_iter()
            .chain(separated(clean))
            .chain([b"\"1\",\"1\",1,1,\n,,,,\n0000/1110/0010".into()])
    };
    read_alike("solve board @file 1010/0101/1010/0101 --no-plan", files(), "4\n");
    read_alike("solve board 1010/0101/1010/0101 @file --no-plan --symbols 01", files(), "4\n");
}

#[test]
fn titles_above_a_board() {
    let (solve, board) =
        ("solve board @file 1010/0101/1010/0101 --no-plan", "1,1,1,1\n0,0,0,0\n1,1,1,0\n0,0,1,0\n");
    let titled = |title: &str| format!("{title}\r\n{board}").into_bytes();
    let titles = ["Goal,,,\n,,,", "sep=,", "Level 3 (hard)\nSaved 2026/01/02\n", "初始状态"];
    read_alike(solve, titles.map(titled), "4\n");
    read_alike(&format!("{solve} --symbols 01"), titles.map(titled), "4\n");
    read_alike(solve, [b"Start\n1111\n0000\n1110\n0010".into()], "4\n");
    read_alike(solve, [b"Goal\n1111\n0000\n1110\n0010".into()], "4\n");
    // What could be a row, however mistyped, is never passed over.
    for (first_line, options, cause) in [
        ("A,B,C,D", "", "line 1, column 1: this line looks like headings"),
        ("0,1,2,3", "", "looks like headings"),
        ("A,B,C,D", "--symbols 01", "'A' is not a symbol"),
        ("NaN,1,1", "", "if the first line is a title"),
        ("1,O,1", "", "row 2 has 4 cells, but row 1 has 3"),
        ("abc", "--symbols 01abc", "row 2 has 4 cells, but row 1 has 3"),
    ] {
        Folder::new()
            .with("file", titled(first_line))
            .run(&format!("{solve} {options}"), "")
            .is_refused(cause);
    }
}

#[test]
fn lock_files() {
    let clean = "# a \"dial\nsymbols = '123456789'\nrules = [\"turn\", 'swap']\ncosts = { swap = 1 }\nstart = \"\"\"\n1234\"\"\"\ngoal = \"2144\"\n";
    read_alike("solve file --no-plan", variants(clean), "2\n");
}

#[test]
fn plans_and_certificates() {
    read_alike(
        "verify dial 1234 2144 --plan file",
        variants("1. swap 1 2\n2. turn 3 +1\n"),
        "Valid: 2 moves.",
    );
    let json = "{\"plan\": [{\"move\": \"swap\", \"cells\": [1, 2]},\n{\"move\": \"turn\", \"cells\": [3]}]}\n";
    read_alike("verify dial 1234 2144 --plan file", variants(json), "Valid: 2 moves.");
    let proof = "fewest certificate 1\ntoken \"1\"\ncost 1\nheights\n1 0\n";
    read_alike("verify board 10 01 --certificate file", variants(proof), "Valid certificate");
}

#[test]
fn other_encodings_are_named() {
    let folder = Folder::new().with("start", b"\xe0\xe1/\xe2\xe3").with("plain", "аб/вг");
    let ran = folder.run("solve board @start ба/вг --no-plan", "");
    assert!(ran.err.contains("start is not UTF-8, and was read as "), "{ran:?}");
    ran.is_refused("--encoding can name another");
    for start in ["@start --encoding windows-1251", "@start --encoding CP1251", "@plain"] {
        let solve = format!("solve board {} --no-plan", start.replacen(' ', " ба/вг ", 1));
        assert_eq!(folder.run(&solve.replace("@plain", "@plain ба/вг"), "").ends(0), "1\n");
    }
    let lock = b"name = '\xe7\xe0\xec\xee\xea'\nrules = ['swap']\nstart = '10'\ngoal = '01'";
    assert!(folder.run("solve - --encoding cp1251", lock).ends(0).starts_with("Lock: замок"));
    assert_eq!(
        folder.run("judge hdu1195 --encoding latin1 --threads 1", b"1\n1234\xa02144").ends(0),
        "2\n"
    );
    // A byte order mark is surer than an option that is meant for another file.
    let marked = "\u{feff}аб/вг";
    assert_eq!(
        folder.run("solve board @- @start --encoding cp1251 --no-plan", marked).ends(0),
        "0\n"
    );
    for (arguments, input) in [
        ("judge hdu1195", &b"1\n1234\n\xa3\xb2144\n"[..]),
        ("verify dial 1 2 --plan -", b"\xff\xfet\0u\0r\0n\0 \x001\0"),
    ] {
        let ran = folder.run(arguments, input);
        assert!(ran.code == 0 && ran.err.contains("standard input is not UTF-8"), "{ran:?}");
    }
    folder
        .run("solve dial 1 2 --encoding window-1251", "")
        .is_refused("did you mean 'windows-1251'?");
}

#[test]
fn utf_16_with_no_mark_needs_its_name() {
    for (arguments, text) in [
        ("judge hdu1195", "1\n1234\n2144\n"),
        ("solve -", "rules = 'swap'\nstart = '10'\ngoal = '01'"),
        ("solve board @- 01", "10"),
        ("verify dial 1 2 --plan -", "turn 1"),
        ("verify dial 1 2 --plan -", r#"[{"move": "turn", "cells": [1]}]"#),
        (
            "verify board 10 01 --certificate -",
            "fewest certificate 1\ntoken \"1\"\ncost 1\nheights\n1 0",
        ),
    ] {
        let wide = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        Folder::new().run(arguments, &wide).is_refused("--encoding utf-16le");
        Folder::new().run(&format!("{arguments} --encoding utf-16le"), &wide).ends(0);
    }
}

#[test]
fn a_missing_cell_is_not_taken_for_a_title() {
    for (file, cause) in [
        (",1,1\n0,0,1\n1,0,0\n", "line 1, column 1: this cell is empty"),
        ("1,1,\n0,0,1\n1,0,0\n", "line 1, column 5: this cell is empty"),
        ("1;1;0\n;0;1\n", "line 2, column 1: this cell is empty"),
        ("\t1\t1\n0\t0\t1\n", "line 1, column 1: this cell is empty"),
        (",1,1\n0,0,\n", "this cell is empty"),
        ("n/a,1,1\n0,0,1\n1,0,0\n", "line 1, column 1: 'n/a' cannot be a symbol"),
        ("1,1,0\n0,#N/A,1\n", "line 2, column 3: '#N/A' cannot be a symbol"),
        ("11\n001\n", "row 2 has 3 cells, but row 1 has 2"),
    ] {
        let ran = Folder::new().with("file", file).run("solve board @file all:0", "");
        ran.is_refused(cause);
        assert!(!ran.err.contains("title"), "{ran:?}");
    }
}
