//! The files that `fewest setter tests` writes, and those that it leaves alone.

use std::path::Path;

use crate::support::Folder;

/// Every file and empty folder under `root`, in order.
fn contents(root: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for entry in root.read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        match entry.path().is_dir().then(|| contents(&entry.path())) {
            Some(inner) if !inner.is_empty() => {
                names.extend(inner.iter().map(|inner| format!("{name}/{inner}")))
            }
            _ => names.push(name),
        }
    }
    names.sort();
    names
}

#[test]
fn each_layout_pairs_every_input_with_its_answer() {
    for (layout, sample, ending, other) in [
        ("oj", "test/01-sample.in", ".out", "test/02-start-is-goal.in"),
        ("hydro", "1.in", ".out", "config.yaml"),
        ("kattis", "data/sample/01-sample.in", ".ans", "problem.yaml"),
    ] {
        let folder = Folder::new();
        let said = folder
            .run(&format!("setter tests 再破难关 --out . --layout {layout} --random 3"), "")
            .ends(0);
        let names = contents(folder.0.path());
        assert!(names.contains(&sample.into()) && names.contains(&other.into()), "{names:?}");
        let inputs: Vec<_> = names.iter().filter(|name| name.ends_with(".in")).collect();
        assert!(said.starts_with(&format!("Wrote {} tests", inputs.len())), "{said}");
        for input in inputs {
            let answer = folder.run(&format!("judge board4x4 {input}"), "").ends(0);
            assert_eq!(folder.read(&input.replace(".in", ending)), answer);
            assert!(layout != "hydro" || folder.read(other).contains(&format!(" input: {input},")));
        }
    }
}

#[test]
fn only_a_problem_with_many_right_outputs_gets_a_checker() {
    for (format, needs_one) in [("luogu1225", true), ("board4x4", false)] {
        let folder = Folder::new();
        for layout in ["hydro", "kattis"] {
            folder.run(&format!("setter tests {format} --out . --layout {layout}"), "").ends(0);
        }
        let has = |name: &str| folder.0.path().join(name).exists();
        assert_eq!([has("checker.cc"), has("output_validators")], [needs_one; 2]);
        assert_eq!(folder.read("config.yaml").contains("checker_type: testlib"), needs_one);
        assert_eq!(folder.read("problem.yaml").contains("validation: custom"), needs_one);
    }
}

#[test]
fn a_set_that_hydro_would_refuse_draws_a_warning() {
    // Each has 15 tests before the random ones, and the second has a checker too.
    for (arguments, files, seconds) in [
        ("board4x4 --layout hydro --random 15", None, None),
        ("board4x4 --layout hydro --random 16", None, Some(62)),
        ("board4x4 --layout hydro --random 34", None, Some(98)),
        ("luogu1225 --layout hydro --random 34", Some(100), Some(98)),
        ("board4x4 --layout kattis --random 46", None, None),
    ] {
        let folder = Folder::new();
        let ran = folder.run(&format!("setter tests {arguments} --out ."), "");
        let warnings: Vec<_> =
            ran.err.lines().map(|line| line.split(',').next().unwrap()).collect();
        let wanted = [
            files.map(|files| format!("warning: the set has {files} files")),
            seconds.map(|seconds| {
                format!("warning: the time limits add up to {seconds} s for Java and Kotlin")
            }),
        ];
        assert_eq!(warnings, wanted.iter().flatten().collect::<Vec<_>>(), "{arguments}");
        assert!(
            ran.code == 0 && files.is_none_or(|files| files == contents(folder.0.path()).len())
        );
    }
}

#[test]
fn nothing_is_overwritten_unasked() {
    let folder = Folder::new().with("9.out", "mine").with("notes", "mine");
    let command = "setter tests cf540a --out . --layout hydro";
    folder.run(command, "").is_refused("9.out: it exists; --force replaces it");
    assert_eq!(contents(folder.0.path()), ["9.out", "notes"]);
    assert_eq!(folder.read("9.out"), "mine");
    folder.run(&format!("{command} --force"), "").ends(0);
    assert!(folder.read("9.out") != "mine" && folder.read("notes") == "mine");
}

#[test]
fn the_seed_decides_the_random_tests() {
    let last = |seed: u64| {
        let folder = Folder::new();
        folder.run(&format!("setter tests cf540a --out . --seed {seed}"), "").ends(0);
        folder.read(contents(folder.0.path()).iter().rfind(|name| name.ends_with(".in")).unwrap())
    };
    assert!(last(5) == last(5) && last(5) != last(6));
}

#[test]
fn a_path_that_cannot_be_written_leaves_nothing_behind() {
    let folder = Folder::new().with("data", "a file");
    folder.run("setter tests cf540a --out . --layout kattis", "").is_refused("cannot write it");
    assert_eq!(contents(folder.0.path()), ["data"]);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_nothing_behind() {
    let folder = Folder::new();
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" setter tests cf540a --out new/set";
    let mut shell = std::process::Command::new("sh");
    let ended = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_fewest")])
        .current_dir(&folder.0)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&ended.stderr).contains("largest.in: cannot write it"));
    assert_eq!((ended.status.code(), contents(folder.0.path())), (Some(2), vec![]));
}
