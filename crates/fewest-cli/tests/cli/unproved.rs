//! Plans that are not proved best, and the options that ask for them.

use serde_json::{Value, json};

use crate::support::{Folder, fewest, piped};

/// A ring of wheels that is far too long to search.
fn hard() -> String {
    let row = |step: usize| -> String {
        (0..200).map(|at| char::from(b'1' + (at * at / step % 9) as u8)).collect()
    };
    format!("dial {} {} --set join_ends=true", row(3), row(7))
}

/// Holds a plan to the verifier, as JSON and as text, and returns the JSON.
fn verified(lock: &str, options: &str, code: i32) -> Value {
    let verify = |plan| piped(&format!("verify {lock} --plan - --json --memory 1"), plan).json(0);
    let [text, found] =
        ["", "--json"].map(|form| fewest(&format!("solve {lock} {options} {form}")).ends(code));
    let report: Value = serde_json::from_str(&found).unwrap();
    assert_eq!(verify(found)["cost"], report["best"]["cost"]);
    assert!(report["lower_bound"].as_u64() <= report["best"]["cost"].as_u64());
    assert!(!text.to_lowercase().contains("fewest") && text.contains("not proved"), "{text}");
    assert_eq!(verify(text)["status"], "valid");
    report
}

#[test]
fn running_out_of_budget_prints_the_best_plan_and_the_bound() {
    assert_eq!(verified(&hard(), "--memory 2M", 3)["reason"], "out of memory budget");
    assert_eq!(verified(&hard(), "--time 1 --layers", 3)["status"], "gave_up");
    let bare = fewest(&format!("solve {} --memory 2M --json --no-plan", hard())).json(3);
    assert!(bare["best"]["cost"].is_u64() && bare["best"].get("plan").is_none());
    let folder = Folder::new();
    folder.run(&format!("solve {} --memory 2M --html page", hard()), "").ends(3);
    assert!(folder.read("page").contains(r#""frames":[{"#));
}

#[test]
fn a_quick_plan_is_near_or_solved_and_always_the_same() {
    let near = verified(&hard(), "--quick", 0);
    assert!(near["status"] == "near" && near.get("reason").is_none());
    assert_eq!(near, verified(&hard(), "--quick --threads 1", 0));
    let bare = fewest(&format!("solve {} --quick --no-plan", hard()));
    assert_eq!(bare.out.trim(), near["best"]["cost"].to_string());
    assert!(bare.err.contains("not proved"));
    assert_eq!(fewest("solve dial 1234 2144 --quick --json").json(0)["status"], "solved");
    assert_eq!(fewest("solve board 11 10 --quick --json").json(1)["status"], "impossible");
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_best_plan() {
    let child = Folder::new()
        .command(&format!("solve {} --json", hard()))
        .current_dir("/")
        .spawn()
        .unwrap();
    // Once it has caught the signal, and has worked for a third of a second.
    let script =
        "until [ $(cut -d' ' -f14 /proc/$0/stat) -ge 30 ]; do sleep 0.05; done; kill -INT $0";
    std::process::Command::new("sh")
        .args(["-c", script, &child.id().to_string()])
        .status()
        .unwrap();
    let report = crate::support::Ran::from(child.wait_with_output().unwrap()).json(3);
    assert!(report["reason"] == "interrupted" && report["best"]["plan"].is_array(), "{report}");
}

#[test]
fn a_count_that_runs_out_keeps_the_proved_plan() {
    let report = fewest("solve dial 111111111111 555555555555 --count --memory 1M --json").json(3);
    assert_eq!((&report["best"]["cost"], &report["lower_bound"]), (&json!(48), &json!(48)));
}

#[test]
fn a_most_cost_makes_dearer_locks_impossible() {
    assert_eq!(fewest("solve dial 1234 2144 --max-cost 2 --no-plan").ends(0), "2\n");
    assert_eq!(fewest("solve dial 1 1 --max-cost 0 --no-plan").ends(0), "0\n");
    for lock in
        ["dial 1234 2144".into(), hard(), "board abcde/fghij/klmno onmlk/jihgf/edcba".into()]
    {
        let report = fewest(&format!("solve {lock} --max-cost 1 --json")).json(1);
        assert_eq!(report["reason"], "no plan costs 1 or less");
    }
    // One step costs 9, and two cost 2.
    let lock = "symbols = '01'\nrules = 'turn'\nstart = '00'\ngoal = '11'\nminimize = 'steps,cost'\nmove = [{ name = 'both', turn = [1, 1], cost = 9 }]";
    for options in ["", "--quick", "--engine plain"] {
        for (most, cost) in [(2, "2\n"), (8, "2\n"), (9, "9\n")] {
            let ran = piped(&format!("solve - --max-cost {most} --no-plan {options}"), lock);
            assert_eq!(ran.ends(0), cost);
        }
    }
    let folder = Folder::new().with("lock.toml", lock);
    assert_eq!(folder.run("solve lock.toml --max-cost 2 --starts -", "00\n01\n").ends(0), "2\n1\n");
    assert_eq!(piped("solve - --max-cost 1 --no-plan", lock).code, 1);
}

#[test]
fn layers_touch_no_cell_twice_and_reach_the_goal() {
    for lock in ["board 1100/1100/1100 0011/0011/0011", "wheels 000 111 --forbid 101 --forbid 010"]
    {
        let report = fewest(&format!("solve {lock} --layers --json")).json(0);
        let (layers, mut plan) = (report["layers"].as_array().unwrap(), Vec::new());
        for layer in layers {
            let steps = layer
                .as_array()
                .unwrap()
                .iter()
                .map(|index| &report["plan"][index.as_u64().unwrap() as usize]);
            let cells: Vec<_> =
                steps.clone().flat_map(|step| step["cells"].as_array().unwrap()).collect();
            assert!((1..cells.len()).all(|at| !cells[..at].contains(&cells[at])));
            plan.extend(steps);
        }
        assert!(layers.len() < plan.len());
        let verdict =
            piped(&format!("verify {lock} --plan - --json"), json!(plan).to_string()).json(0);
        assert_eq!(verdict["optimal"], true);
    }
}

#[test]
fn edges_have_costs_and_neighbours_have_kinds() {
    for (arguments, cost) in [
        ("100 001 --set 'edges=[[1,2],[2,3],[1,3,5]]'", "2\n"),
        ("100 001 --set 'edges=[[1,2,4],[2,3],[1,3,5]]' --set costs.swap=2", "5\n"),
        ("100/000/000 000/000/001 --set 'neighbours=\"king\"'", "2\n"),
        ("100/000/000 000/000/001 --set 'neighbours=\"knight\"'", "4\n"),
        ("100/000/000 000/000/001 --set 'neighbours=\"king\"' --set join_ends=true", "1\n"),
        ("abcd dcba --set 'neighbours=\"all\"'", "2\n"),
    ] {
        assert_eq!(
            fewest(&format!("solve board {arguments} --no-plan")).ends(0),
            cost,
            "{arguments}"
        );
    }
}
