//! States as people type them, or paste them from programs.

use crate::support::{Folder, fewest, piped};

#[test]
fn arrays_are_rows() {
    for start in [
        "[[0,1],[1,1]]",
        "[\n  [0, 1],\n  [1, 1],\n]\n",
        "[[0 1]\n [1 1]]",
        "[[0. 1.]\n [1. 1.0]]",
        "array([[0, 1],\n       [1, 1]], dtype=uint8)",
        "np.array([[0, 1], [1, 1]])",
        "((0, 1), (1, 1))",
        "{{0, 1}, {1, 1}};",
        "[0 1; 1 1]",
        "[0, 1]\r\n[1, 1]\r\n",
        "[['0', '1'], ['1', '1']]",
        "[\"01\", \"11\"]",
        "［［０，１］，［１，１］］",
        "Start\n[[0,\n1], [1, 1]]",
    ] {
        let folder = Folder::new().with("file", start);
        for ends in ["@file [[1,1],[1,0]]", "11/10 @file", "@file 11/10 --symbols 01"] {
            assert_eq!(
                folder.run(&format!("solve board {ends} --no-plan"), "").ends(0),
                "2\n",
                "{start}"
            );
        }
    }
    for (arguments, cost) in [
        ("dial [1,2,3,4] '[2 1 4 ?]'", "2\n"),
        ("board [[10],[11],[9]] [[9],[10],[11]]", "2\n"),
        ("board '[\"q1\", \"q2\"]' 'q2 q1'", "1\n"),
        ("board '[\"RG\", \"GG\"]' GG/GR --symbols RG", "2\n"),
        ("wheels [0,0] [0,2] --forbid [0,1]", "4\n"),
        ("board '[a,b]' '[b,a]' --symbols '[]ab'", "1\n"),
        ("board '[[]]' '[][]'", "1\n"),
    ] {
        assert_eq!(fewest(&format!("solve {arguments} --no-plan")).ends(0), cost, "{arguments}");
    }
    for ends in [
        "start = [[0, 1], [1, 1]]\ngoal = [[1, 1], [1, 0]]",
        "start = ['01', '11']\ngoal = [[[1, 1], [1, 0]], [[0, 0], [0, 0]]]\nforbidden = [[[1, 0], [1, 1]]]",
        "start = [1, 0, 0]\ngoal = [0, '?', 1]\nforbidden = [1, 1, 1]",
    ] {
        assert_eq!(
            piped("solve - --no-plan", format!("rules = ['swap']\n{ends}")).ends(0),
            "2\n",
            "{ends}"
        );
    }
}

#[test]
fn a_damaged_array_is_refused() {
    for (start, cause) in [
        ("[[0,1],[1,1]", "column 13: a bracket is never closed"),
        ("[[0,1],[1,1]]]", "column 14: this lies outside the brackets"),
        ("[[0,1],[1]]", "column 9: row 2 has 1 cell, but row 1 has 2"),
        ("[[0,,1]]", "column 5: this cell is empty"),
        ("[0,[1,1]]", "mixes rows and cells"),
        ("[[[0,1]]]", "only rows and cells"),
        ("[[0 1 ... 1 1]]", "cells left out"),
        ("[\"ab\", \"cd\"]", "'ab' could be a row or a cell"),
        ("[\"a, b]", "never closed"),
    ] {
        fewest(&format!("solve board '{start}' all:0")).is_refused(cause);
    }
}

#[test]
fn a_list_of_starts_is_checked_line_by_line() {
    let starts = "# easy\n1 2 3 4 5 6 7 _ 8\n123/456/778\n\n123 405 786\n";
    let ran = piped("solve tiles --starts -", starts);
    assert_eq!((ran.code, &*ran.out), (2, "1\nerror\n2\n"));
    assert!(ran.err.contains("line 3") && ran.err.contains("--blank"), "{ran:?}");
}

#[test]
fn a_start_of_one_symbol_takes_the_shape_of_the_goal() {
    for (arguments, cost) in [
        ("lights all:0 111/111/111", "5\n"),
        ("wheels all:9 '1?#/0#8'", "4\n"),
        ("board all:x '??'", "0\n"),
    ] {
        assert_eq!(fewest(&format!("solve {arguments} --no-plan")).ends(0), cost);
    }
    fewest("solve lights all:1").is_refused("this start does not show how many cells");
    fewest("solve lights all:2 11").is_refused("column 5: '2' is not a symbol");
    fewest("solve lights all:? 11").is_refused("the start cannot hold '?'");
    fewest("solve lights all:same 11").is_refused("must say which symbol");
}

#[test]
fn a_state_may_begin_with_a_dash() {
    for (arguments, cost) in [
        ("board -c/ba c-/ba", "1\n"),
        ("board --a/bcd -a-/bcd", "1\n"),
        ("board -ab ab-", "2\n"),
        ("pancakes '-1 -2'", "1\n"),
        ("tiles -13425786", "4\n"),
    ] {
        assert_eq!(fewest(&format!("solve {arguments} --no-plan")).ends(0), cost, "{arguments}");
    }
    fewest("solve pancakes --jsno").is_refused("unexpected argument '--jsno'");
}

#[test]
fn a_scramble_with_a_remark_is_no_path() {
    let ring = "Set P 3 1\nSolved\nEnd\nMove A\nP\n2 3 1\nEnd\n";
    let import = |moves: &str| piped(&format!("import twsearch - '{moves}'"), ring);
    assert_eq!(import("A A // see a.txt").ends(0), import("A A").ends(0));
    import("lost/a.scr").is_refused("cannot open it");
}
