//! `analyze`, `generate`, and the counting and listing of plans.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{Folder, SAMPLE_BOARDS, fewest, piped};

/// OEIS A079873, but for its misprint at distance 7.
#[test]
fn lights_out_has_the_published_table() {
    let found = fewest("analyze lights 00000/00000/00000/00000/00000 --json").json(0);
    let counts = json!([
        1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446, 1004934,
        383670, 82614, 7350
    ]);
    assert_eq!(
        (&found["counts"], &found["reachable"], &found["states"]),
        (&counts, &json!(1 << 23), &json!(1 << 25))
    );
    for state in found["farthest"].as_array().unwrap() {
        assert_eq!(fewest(&format!("solve lights {state} --no-plan")).ends(0), "15\n");
    }
}

#[test]
fn the_chart_and_its_summary() {
    let text = fewest("analyze board 1100").ends(0);
    assert!(
        text.contains(&format!(
            "   1       1  {}\n   2       2  {}\n",
            "█".repeat(20),
            "█".repeat(40)
        )),
        "{text}"
    );
    assert!(
        text.ends_with("6 of 6 states (100%)\nDepth: 4\nMean cost: 2.00\nFarthest:\n  0011\n"),
        "{text}"
    );
    let deep = fewest("analyze wheels 1 --symbols 1..100000 --set wrap=false").ends(0);
    assert!(
        deep.lines().count() < 80
            && deep.contains("     0-1562    1563 ")
            && deep.contains("Depth: 99999"),
        "{deep}"
    );
    assert!(
        fewest("analyze dial 12 --forbid 1?")
            .ends(0)
            .ends_with("no state, since the start is forbidden\n")
    );
}

#[test]
fn backward_differs_where_moves_go_one_way() {
    let counts = |more: &str| {
        fewest(&format!(
            "analyze wheels 1 --symbols 0123 --set one_way=true --set wrap=false --json {more}"
        ))
        .json(0)["counts"]
            .clone()
    };
    assert_eq!([counts(""), counts("--backward")], [json!([1, 1, 1]), json!([1, 1])]);
    assert_eq!(
        fewest("analyze wheels 0? --backward --json").json(0)["counts"],
        json!([10, 20, 20, 20, 20, 10])
    );
    fewest("analyze plates --backward").is_refused("does not show how many cells");
    fewest("analyze wheels 0?").is_refused("the start cannot hold '?'");
    fewest("analyze wheels 00 --engine dial").is_refused("only the sweep engine");
}

#[test]
fn costs_with_gaps() {
    let with_cost = |cost: u64| {
        fewest(&format!("analyze wheels 0 --symbols 012 --set costs.turn={cost} --json")).json(0)
    };
    assert_eq!(with_cost(3)["counts"], json!([1, 0, 0, 2]));
    assert_eq!(with_cost(1 << 50)["levels"], json!([[0, 1], [1_u64 << 50, 2]]));
}

#[test]
fn a_space_that_cannot_fit_is_refused_with_its_need() {
    let text = fewest("analyze dial 123456789123 --memory 1M").ends(3);
    assert!(
        text.contains("up to 282429536481 states need about 1")
            && text.contains("G, and the budget is 1.0M"),
        "{text}"
    );
    assert_eq!(
        fewest("analyze dial 12345678 --time 0.000001 --json").json(3)["reason"],
        "out of time budget"
    );
}

#[test]
fn a_thin_slice_of_a_vast_space_is_swept() {
    let ring = "start = 'abcdefghijklmnopqrstuvwxyz'\n[[move]]\nname = 'L'\ncycles = ";
    let found = piped("analyze - --json", format!("{ring}[{:?}]", Vec::from_iter(1..=26))).json(0);
    assert_eq!((&found["reachable"], &found["depth"]), (&json!(26), &json!(13)));
}

#[test]
fn counts_of_plans() {
    let count =
        |lock: &str| fewest(&format!("solve {lock} --count --json")).json(0)["count"].clone();
    assert_eq!(count(&format!("board {SAMPLE_BOARDS}")), "24");
    assert_eq!(count("wheels 0000 4444"), "63063000");
    // 40! / 24^10, and 4 * 15!.
    assert_eq!(count("wheels 0000000000 4444444444"), "12868639981414579848070084500000000");
    assert_eq!(count("lights 11111/11111/11111/11111/11111"), "5230697472000");
    // Too large to sweep: three swaps in any order.
    assert_eq!(count("dial 1591591591591591 5195195191591591"), "6");
    assert_eq!(fewest("solve wheels 00 55 --count --no-plan").ends(0), "10\n1008\n");
    let short = fewest("solve dial 111111111111 444444444444 --count --memory 4M --json").json(3);
    assert_eq!(short["lower_bound"], 36);
}

#[test]
fn every_listed_plan_is_distinct_and_cheapest() {
    let found = fewest(&format!("solve board {SAMPLE_BOARDS} --all 100 --json")).json(0);
    let plans: BTreeSet<_> =
        found["plans"].as_array().unwrap().iter().map(|plan| plan.to_string()).collect();
    assert_eq!(plans.len(), 24);
    let verified = |plan: &str| {
        piped(&format!("verify board {SAMPLE_BOARDS} --plan - --json"), plan).json(0)["cost"]
            .clone()
    };
    assert!(plans.iter().all(|plan| verified(plan) == 4));
    let text = fewest(&format!("solve board {SAMPLE_BOARDS} --all 3 --count")).ends(0);
    assert!(text.matches("\nPlan: swap").count() == 3 && verified(&text) == 4, "{text}");
}

#[test]
fn generated_starts_cost_what_was_asked() {
    for (lock, goal, cost) in [
        ("dial", "1234", 12),
        ("plates --links 'A:B-;C:A+'", "444", 7),
        ("dial", "1234567891234567", 20),
    ] {
        let starts =
            fewest(&format!("generate {lock} {goal} --cost {cost} --number 5 --seed 7")).ends(0);
        assert_eq!(BTreeSet::from_iter(starts.lines()).len(), 5);
        for start in starts.lines() {
            assert_eq!(
                fewest(&format!("solve {lock} {start} {goal} --no-plan")).ends(0),
                format!("{cost}\n")
            );
        }
    }
}

/// Users keep seeds, so these lines must stay as they are.
#[test]
fn a_seed_always_gives_the_same_starts() {
    let starts = |more: &str| fewest(&format!("generate dial {more} --cost 9 --number 3")).ends(0);
    assert_eq!(starts("1234 --seed 7 --threads 1"), "9828\n5991\n5554\n");
    assert_eq!(starts("1234 --seed 7 --threads 3"), "9828\n5991\n5554\n");
    assert_eq!(starts("123456789123 --seed 7"), "241565689153\n923566678833\n322376699132\n");
    assert_ne!(starts("1234 --seed 8"), starts("1234 --seed 7"));
}

/// So must these, whose goals leave pieces unplaced.
#[test]
fn a_seed_keeps_its_starts_where_pieces_slide_or_are_pushed() {
    let cars = fewest("import rush-hour BCDDE.BCF.EGB.FAAGHHHI.G..JIKKLLJMM.").ends(0);
    let boxes =
        piped("import sokoban -", "######\n#    #\n# $$ #\n#@ ..#\n#    #\n######\n").ends(0);
    let walkers = "start = 'ab../..../c...'\ngoal = '????/????/???a'
        move = [{ name = 'walk', any = { x = 'abc' }, before = 'x.', after = '.x', rotate = true }]";
    for (lock, cost, starts) in [
        (
            &*cars,
            20,
            "..FIDD/B.FIEG/BAA.EG/BCHHHG/.CJKK./LLJMM.\n..FIDD/..FIE./BAA.EG/BCHHHG/BCJKKG/LLJMM.\n",
        ),
        (
            &*boxes,
            9,
            "######/#....#/#.$..#/#...$#/#...@#/######\n######/#....#/#.$@.#/#..$.#/#....#/######\n",
        ),
        (walkers, 4, "..a./..../.b.c\n..c./..../a..b\n"),
    ] {
        assert_eq!(piped(&format!("generate - --cost {cost} --number 2"), lock).ends(0), starts);
    }
}

#[test]
fn too_few_starts_or_none() {
    let all = fewest("generate wheels 00 --cost 1 --number 9 --unique");
    assert_eq!((all.code, all.out.lines().count()), (0, 4));
    assert!(all.err.contains("only 4 starts at cost 1"), "{}", all.err);
    let none = fewest("generate dial 1234 --cost 16");
    assert!(
        none.code == 1
            && none.out.is_empty()
            && none.err.contains("largest cost of any start is 15"),
        "{none:?}"
    );
    assert_eq!(fewest("generate wheels 00 --cost 5 --unique --json").json(1)["largest_cost"], 10);
    let unknown = fewest("generate dial 111111111111 --cost 49 --memory 64M");
    assert!(unknown.code == 3 && unknown.err.contains("too large to sweep"), "{unknown:?}");
}

#[test]
fn generated_starts_keep_the_tokens_of_the_file() {
    let example = include_str!("../../../../examples/token-swapping.toml");
    let row = |goal: &str| format!("rules = ['swap']\nstart = 'abcdefghijklmn'\ngoal = '{goal}'");
    let parted = "rules = ['swap']\nstart = 'abc#ddef'\ngoal = '?a?#f???'";
    let sorted = |text: &str| {
        let part = |part: &str| {
            let mut marks: Vec<_> = part.chars().collect();
            marks.sort_unstable();
            marks
        };
        text.split('#').map(part).collect::<Vec<_>>()
    };
    for (file, start, cost) in [
        (example, "q1 q2 q3 q4 q5 q6", 6),
        (parted, "abc#ddef", 4),
        (&row("nmlkjihgfedc??"), "abcdefghijklmn", 5),
        (&row("?????????????a"), "abcdefghijklmn", 5),
    ] {
        let folder = Folder::new().with("lock.toml", file);
        let starts =
            folder.run(&format!("generate lock.toml --cost {cost} --number 5"), "").ends(0);
        assert_eq!(starts.lines().count(), 5);
        for made in starts.lines() {
            assert_eq!(sorted(made), sorted(start));
            assert_eq!(
                folder.run(&format!("solve lock.toml '{made}' --json"), "").json(0)["cost"],
                cost
            );
        }
    }
    let none = piped("generate - --cost 5 --json", parted).json(1);
    assert_eq!(none["largest_cost"], 4);
}

#[test]
fn a_level_s_starts_cost_what_was_asked_though_pushes_cannot_be_undone() {
    let level = "#########\n#   #####\n#@$  .  #\n#   #####\n#########\n";
    let folder = Folder::new().with("lock.toml", piped("import sokoban -", level).ends(0));
    let starts = folder.run("generate lock.toml --cost 11 --number 2", "").ends(0);
    assert_eq!(folder.run("solve lock.toml --starts -", starts).ends(0), "11\n11\n");
    let depth = &folder.run("analyze lock.toml --backward --json", "").json(0)["depth"];
    let none = folder.run("generate lock.toml --cost 99 --json", "").json(1);
    assert_eq!([&none["largest_cost"], depth], [11; 2]);
}

#[test]
fn a_claim_about_sliding_pieces_says_which_states_it_covers() {
    let folder = Folder::new()
        .with("lock.toml", "blank = '.'\nrules = ['slide']\nstart = 'A.B.'\ngoal = '?A??'");
    let none = folder.run("generate lock.toml --cost 3 --json", "").json(1);
    assert!(
        none["reason"].as_str().unwrap().starts_with("of the states that moves link to"),
        "{none}"
    );
    assert!(
        folder
            .run("analyze lock.toml --backward", "")
            .ends(0)
            .contains("that moves link to the lock's own start")
    );
}

#[test]
fn starts_are_reported_by_the_measure_that_chose_them() {
    let lock = r#"wheels 00 --minimize steps,cost --set 'move=[{name="big",turn=[5,5],cost=100}]'"#;
    let by_cost = fewest(&format!("generate {lock} --cost 10 --json")).json(0);
    assert_eq!((&by_cost["starts"], &by_cost["costs"]), (&json!(["55"]), &json!([10])));
    let by_steps = fewest(&format!("generate {lock} --cost 2 --steps --number 3 --json")).json(0);
    assert_eq!(by_steps["steps"], json!([2, 2, 2]));
}

#[test]
fn no_size_fails_to_generate_where_a_larger_one_succeeds() {
    for (goal, cost) in
        (7..=11).flat_map(|wheels| [1, 12].map(|cost| (&"12345678912"[..wheels], cost)))
    {
        let ran = fewest(&format!("generate dial {goal} --cost {cost} --memory 2M"));
        assert_eq!(
            fewest(&format!("solve dial {} {goal} --json", ran.out.trim())).json(0)["cost"],
            cost
        );
        // Only where the starts depend on the budget.
        assert_eq!(
            ran.err.contains("this seed gives others"),
            cost > 1 && goal.len() < 11,
            "{ran:?}"
        );
    }
}

#[test]
fn plans_are_listed_wherever_one_is_found() {
    let row = |shift: usize| -> String {
        (0..300).map(|at| char::from(b'1' + ((at * at + shift * at) % 9) as u8)).collect()
    };
    let board = |half: &str| {
        format!("{}/", half.repeat(16).chars().take(32).collect::<String>()).repeat(32)
    };
    let corner = |first: &str, last: &str| {
        format!(
            "{first}{}/{}{}{last}",
            "0".repeat(39),
            format!("{}/", "0".repeat(40)).repeat(38),
            "0".repeat(39)
        )
    };
    for lock in [
        format!("dial {} {}", row(1), row(5)),
        format!("board {} {}", board(&("1".repeat(16) + &"0".repeat(16))), board("01")),
        format!("board {} {}", corner("1", "0"), corner("0", "1")),
        "dial 1234567891 9876543219".into(),
    ] {
        let found = fewest(&format!("solve {lock} --all 3 --json --memory 64M")).json(0);
        let plans: std::collections::BTreeSet<_> =
            found["plans"].as_array().unwrap().iter().map(ToString::to_string).collect();
        assert_eq!(plans.len(), 3);
        for plan in plans {
            assert_eq!(
                piped(&format!("verify {lock} --plan - --json"), plan).json(0)["optimal"],
                true
            );
        }
    }
}
