//! The command's side of moves with conditions: many starts, imports, lists of words and orders.

use serde_json::{Value, json};

use crate::support::{Folder, fewest, piped};

#[test]
fn a_bad_start_is_named_and_the_others_are_answered() {
    let starts = "\u{feff}123/456/708\r\n\r\n123/456/870\r\n123/45\r\n283/164/750\r\n";
    let folder = Folder::new().with("starts.txt", starts);
    let ran = folder.run("solve tiles 123/456/780 --starts starts.txt --json", "");
    ran.is_refused("starts.txt:4:");
    let lines: Vec<Value> = ran.out.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let statuses: Vec<_> = lines.iter().map(|line| &line["status"]).collect();
    let alone = fewest("solve tiles 283/164/750 --json");
    let alone: Value = serde_json::from_str(&alone.out).unwrap();
    assert_eq!(json!(statuses), json!(["solved", "impossible", "error", alone["status"]]));
    assert_eq!((&lines[0]["cost"], &lines[3]["cost"]), (&json!(1), &alone["cost"]));
}

#[test]
fn a_start_that_gives_up_exits_3() {
    let ran = piped("solve board 0011 --starts - --memory 1", "1100\n");
    assert_eq!(ran.ends(3).lines().count(), 1);
}

#[test]
fn imports_are_locks_that_solve() {
    let top = "Name top\nSet A 3 1\nSolved\nA\n1 2 3\nEnd\nMove R\nA\n2 3 1\nEnd\nMove S\nA\n2 1 3\nEnd\n";
    let levels = "; 1\n#####\n#@$.#\n#####\n\n; 2\n#######\n#@ $ .#\n#######\n";
    let folder = Folder::new().with("top.tws", top).with("levels.xsb", levels);
    for (import, steps) in [
        ("rush-hour BCDDE.BCF.EGB.FAAGHHHI.G..JIKKLLJMM.", 51),
        ("sokoban levels.xsb --level 2", 3),
        ("twsearch top.tws 'R S'", 2),
    ] {
        let file = folder.run(&format!("import {import}"), "").ends(0);
        assert_eq!(piped("solve - --json", file).json(0)["steps"], steps, "{import}");
    }
    folder.run("import sokoban levels.xsb --level 3", "").is_refused("2");
}

#[test]
fn a_dictionary_may_have_words_of_other_lengths() {
    let folder = Folder::new().with("words.txt", "hot\r\nhouse\r\ndot\r\n\r\ndog\r\ncog\r\n");
    let ran = folder.run("solve words hit cog --allow @words.txt --no-plan", "");
    assert_eq!(ran.ends(0), "4\n");
}

#[test]
fn a_file_that_is_named_like_a_newer_built_in_lock_is_still_read() {
    let folder = Folder::new().with("tiles", "symbols = '012'\nrules = ['turn']\n");
    assert_eq!(folder.run("solve tiles 00 11 --no-plan", "").ends(0), "2\n");
}

#[test]
fn a_board_that_looks_like_the_8_puzzle_gets_a_hint() {
    let ran = fewest("solve board 283/104/765 123/804/765 --no-plan");
    assert!(ran.out == "2\n" && ran.err.contains("'tiles'"), "{ran:?}");
}

#[test]
fn starts_are_generated_in_a_range_or_at_the_most_and_with_their_plans() {
    for (order, costs) in [("5..9", 5..=9), ("max", 21..=21)] {
        let made = fewest(&format!("generate tiles 123/450 --cost {order} --json")).json(0);
        let cost = made["costs"][0].as_u64().unwrap();
        let verify = format!("verify tiles {} --plan - --json", made["starts"][0]);
        let verdict = piped(&verify, made["plans"][0].to_string()).json(0);
        assert!(costs.contains(&cost), "{made}");
        assert_eq!((&verdict["cost"], &verdict["optimal"]), (&json!(cost), &json!(true)));
    }
}
