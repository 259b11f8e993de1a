//! What the releases wrote, read and answered: f3b4b73 in `commands.jsonl`, and 4d1e184 in
//! `conditions.jsonl`. Users have stored such files and seeds, so these records are only ever added to.
//!
//! A line is a command that was run in `files/`, its exit code and its output. `input_from` is a
//! command that is piped into it. `other_keys` are keys of its JSON that have several right values.

#[allow(dead_code)]
#[path = "../cli/support.rs"]
mod support;

use std::path::Path;

use serde_json::Value;
use support::Folder;

fn stored_files() -> Folder {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release/files");
    files.read_dir().unwrap().map(Result::unwrap).fold(Folder::new(), |folder, file| {
        folder.with(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap())
    })
}

/// Keys may be added. Wording, the engine and which of the best plans is given may change.
fn keeps(then: &Value, now: &Value) -> bool {
    let keeps_key = |(key, then): (&String, &Value)| match &**key {
        "reason" | "engine" => now[key].is_string(),
        "moves" | "steps" if now.get("engine").is_some() => now[key].is_number(),
        "plan" => now[key].is_array(),
        "lower_bound" => now[key].is_number() && now[key].as_f64() >= then.as_f64(),
        _ => now[key] == *then,
    };
    then.as_object().unwrap().iter().all(keeps_key)
}

#[test]
fn every_command_answers_as_it_did() {
    replay(include_str!("commands.jsonl"));
}

#[test]
fn locks_with_conditions_and_their_plans_open_as_they_did() {
    replay(include_str!("conditions.jsonl"));
}

fn replay(records: &str) {
    let folder = stored_files();
    for line in records.lines() {
        let then: Value = serde_json::from_str(line).unwrap();
        let arguments = then["run"].as_str().unwrap();
        let input = then["input_from"].as_str().map(|before| folder.run(before, "").out);
        let ran = folder.run(arguments, input.unwrap_or_default());
        assert_eq!(then["exit"], ran.code, "{arguments}: {ran:?}");
        if let Some(text) = then.get("text") {
            assert_eq!(*text, ran.out, "{arguments}");
            continue;
        }
        let now: Value = serde_json::from_str(&ran.out).unwrap();
        assert!(keeps(&then["json"], &now), "{line}\nis now\n{now}");
        for key in then["other_keys"].as_array().into_iter().flatten() {
            assert!(!now[key.as_str().unwrap()].is_null(), "{arguments} lacks {key}: {now}");
        }
        if then["json"].get("plan").is_some() {
            let lock = arguments.strip_prefix("solve ").unwrap().split(" --count").next().unwrap();
            let verify = format!("verify {} --plan -", lock.split(" --all ").next().unwrap());
            for plan in [ran.out, then["json"]["plan"].to_string()] {
                let found: Value = serde_json::from_str(&folder.run(&verify, plan).out).unwrap();
                assert_eq!((&found["optimal"], &found["cost"]), (&true.into(), &now["cost"]));
            }
        }
    }
}

/// A line of `test-sets.txt` is a format, a seed, the number of tests, and the FNV-1a hash of their
/// names and inputs.
#[test]
fn seeds_give_the_same_test_sets() {
    for line in include_str!("test-sets.txt").lines() {
        let [format, seed, ..] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let folder = Folder::new();
        folder.run(&format!("setter tests {format} --out . --random 3 --seed {seed}"), "").ends(0);
        let files = folder.0.path().join("test").read_dir().unwrap();
        let mut names: Vec<_> =
            files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| name.ends_with(".in"));
        names.sort();
        let all: String =
            names.iter().map(|name| name.clone() + &folder.read(&format!("test/{name}"))).collect();
        let hash = all.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        assert_eq!(format!("{format} {seed} {} {hash:016x}", names.len()), line);
    }
}
