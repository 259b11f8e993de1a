//! `verify`: plans and certificates.

use serde_json::json;

use crate::support::{Folder, SAMPLE_BOARDS, fewest, piped};

#[test]
fn it_reads_back_whatever_solve_prints() {
    let own = "symbols = 'abc'\nstart = 'abc'\ngoal = 'caa'\n[[move]]\nname = 'roll +1'\ncycles = [[1, 2, 3]]\n[[move]]\nname = '# 2. x'\nturn = [0, 0, 1]";
    let long = format!("dial {} {}", "159".repeat(40), "7342".repeat(30));
    let folder = Folder::new().with("own.toml", own);
    for lock in [
        "dial 1234 2144",
        "dial 1 1",
        &long,
        &format!("board {SAMPLE_BOARDS}"),
        "board '|.' '.|'",
        "plates 153 --links A:C-",
        "lights 111/111/111",
        "own.toml",
    ] {
        for form in ["", "--json"] {
            let plan = folder.run(&format!("solve {lock} {form}"), "").ends(0);
            assert_eq!(
                folder.run(&format!("verify {lock} --plan - --json"), &plan).json(0)["optimal"],
                true,
                "{plan}"
            );
        }
    }
}

#[test]
fn it_says_how_far_a_valid_plan_is_from_the_cheapest() {
    let plan = "# by hand\nturn 1 +1\nTurn 2 -1\nswap 3 4\nswap 4 3\nturn 3\n";
    assert_eq!(
        piped("verify dial 1234 2144 --plan -", plan).ends(0),
        "Valid: 5 moves in 4 steps.\nIt costs 3 more than the cheapest: 2 moves.\n"
    );
    assert_eq!(
        piped("verify dial 1234 2144 --plan - --json", plan).json(0),
        json!({"status": "valid", "cost": 5, "moves": 5, "steps": 4, "optimal": false, "best": {"cost": 2, "moves": 2, "steps": 2}})
    );
    let unsettled = piped("verify dial 1234 2144 --plan - --json --memory 1", plan).json(0);
    assert_eq!((&unsettled["optimal"], &unsettled["lower_bound"]), (&json!(null), &json!(1)));
}

#[test]
fn it_names_the_first_illegal_step() {
    for (lock, plan, step, reason) in [
        ("dial 1115 5111", "turn 1\nswap 1 4\nswap 1 9", 2, "cells 1 and 4 are not neighbours"),
        ("dial 1115 5111", "turn 5", 1, "there is no cell 5: the lock has 4 cells"),
        (
            "dial 1115 5111",
            r#"[{"move": "turn", "cells": [0]}]"#,
            1,
            "there is no cell 0: cells count from 1",
        ),
        (
            "dial 1115 5111",
            r#"{"plan": [{"move": "spin"}]}"#,
            1,
            "the lock has no move called 'spin'",
        ),
        ("dial 1115 5111", "swap 1", 1, "swap takes 2 cells, not 1 cell"),
        ("dial 11 51 --set one_way=true", "turn 1 -1", 1, "this move cannot be made backward"),
        ("board 01/00 00/10", "swap 2 3", 1, "cells r1c2 and r2c1 are not neighbours"),
        ("board 01/00 00/10", "swap r1c2 r1c3", 1, "there is no cell r1c3"),
        ("board 1#0 1#0", "swap 1 2", 1, "cell 2 is a wall"),
        ("board 10 01", "turn 1", 1, "the lock has no rule 'turn'"),
        (
            "plates 17 --links A:B+",
            "turn B -1\nturn A +2",
            2,
            "it pushes cell B past its end stop at 7",
        ),
        ("wheels 0 5 --forbid 3", "turn 1 +5", 1, "it reaches 3, which is forbidden"),
    ] {
        let found = piped(&format!("verify {lock} --plan - --json"), plan).json(1);
        assert_eq!(found, json!({"status": "invalid", "step": step, "reason": reason}));
    }
    assert_eq!(
        piped("verify dial 1234 2144 --plan -", "swap 1 2").ends(1),
        "Invalid: the plan ends with the lock shut: cell 3 shows 3, not 4.\n"
    );
}

#[test]
fn huge_repeats_are_replayed_without_making_each_move() {
    let plan = "turn 1 +9000000000000000001\nswap 1 2 -9000000000000000001";
    let found = piped("verify dial 11 12 --forbid 55 --plan - --json", plan).json(0);
    assert_eq!(found["moves"], 18_000_000_000_000_000_002_u64);
}

#[test]
fn a_certificate_stands_in_for_the_solver() {
    let folder = Folder::new();
    let plan = folder.run(&format!("solve board {SAMPLE_BOARDS} --certificate proof"), "").ends(0);
    // With one byte of memory, no solver could say this.
    let verify = format!("verify board {SAMPLE_BOARDS} --memory 1 --certificate");
    assert!(
        folder
            .run(&format!("{verify} proof --plan -"), plan)
            .ends(0)
            .contains("proves that no plan is cheaper")
    );
    assert_eq!(
        folder.run(&format!("{verify} proof --json"), "").json(0),
        json!({"status": "valid", "lower_bound": 4})
    );
    let forged = folder.read("proof").replace("cost 4", "cost 6");
    assert_eq!(
        folder.run(&format!("{verify} -"), forged).ends(1),
        "Invalid certificate: it claims a cost of 6, but its heights prove 4.\n"
    );
    fewest("solve dial 12 21 --certificate proof")
        .is_refused("only the flow engine writes certificates");
    fewest("solve board 10 01 --certificate no/such/proof")
        .is_refused("no/such/proof: cannot write it");
}

/// Stored files must open in every later release, so this text must never change.
#[test]
fn a_certificate_of_format_1_is_read() {
    let stored = "fewest certificate 1\ntoken \"x\"\ncost 2\nheights\n1 0\n0 -1\n";
    assert_eq!(
        piped("verify board x./.. ../.x --certificate - --json", stored).json(0)["lower_bound"],
        2
    );
}

#[test]
fn a_plan_that_meets_the_bound_is_optimal_though_the_solver_gave_up() {
    let verify = |plan: &str, options: &str| {
        piped(&format!("verify dial 11 21 --plan - --memory 1 {options}"), plan)
    };
    assert_eq!(verify("turn 1", "--json").json(0)["optimal"], true);
    assert_eq!(verify("turn 1", "").ends(0), "Valid: 1 move.\nNo plan is cheaper.\n");
    assert!(verify("turn 2\nswap 1 2", "--json").json(0)["optimal"].is_null());
}

/// To look at every cell after every move would be 10^10 steps.
#[test]
fn a_forbidden_pattern_costs_only_the_cells_that_change() {
    let cells = 100_000;
    let folder = Folder::new()
        .with("start", "1".repeat(cells))
        .with("forbidden", "?".repeat(cells - 1) + "3");
    let verify = |last: &str| {
        let plan: String = (1..cells).map(|cell| format!("turn {cell}\n")).collect();
        folder.run(
            "verify dial @start all:2 --forbid @forbidden --plan - --memory 1 --json",
            plan + last,
        )
    };
    assert_eq!(verify("turn 100000").json(0)["cost"], cells);
    assert_eq!(verify("turn 100000 +10").json(1)["step"], cells);
}

#[test]
fn where_rounds_count_a_plan_of_as_many_swaps_may_be_too_deep() {
    let verify = "verify board abcd dcba --minimize rounds --plan - --json";
    let shallow = fewest("solve board abcd dcba --minimize rounds").ends(0);
    assert!(shallow.contains("Fewest: 4 rounds, of 6 moves (proved"), "{shallow}");
    let deep = "swap 1 2\nswap 2 3\nswap 3 4\nswap 1 2\nswap 2 3\nswap 1 2";
    for (plan, rounds, is_optimal) in [(&*shallow, 4, true), (deep, 5, false)] {
        let verdict = piped(verify, plan).json(0);
        assert_eq!(
            [&verdict["cost"], &verdict["rounds"], &verdict["optimal"]],
            [&json!(6), &json!(rounds), &json!(is_optimal)]
        );
    }
}
