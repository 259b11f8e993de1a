//! Too much input, too little memory and a full disk, under the limits that a shell can set.

use crate::support::{Folder, Ran};

/// Runs with 160 MB of address space, after `setup`.
fn confined(folder: &Folder, setup: &str, arguments: &str) -> Ran {
    folder.shell(&format!("ulimit -v 160000; {setup} timeout 100 fewest {arguments}"))
}

#[test]
fn input_past_a_limit_is_refused_in_little_memory() {
    let folder = Folder::new()
        .with("board", format!("{}\n", "0".repeat(4097)).repeat(4097))
        .with("nested.toml", format!("goal = {}", "[".repeat(100_000)))
        .with("cases", "999999999999999999\n1234\n2144\n");
    std::fs::File::create(folder.0.path().join("vast")).unwrap().set_len(1 << 30).unwrap();
    for (arguments, cause) in [
        ("solve board @board 0", "over the limit of 16777216 cells"),
        ("solve board @vast 0", "over the limit of 256 MiB"),
        ("solve vast", "over the limit of 64 MiB"),
        ("solve board @/dev/zero 0", "line 1: this is not text"),
        ("solve nested.toml", "recursion depth"),
        ("judge hdu1195 cases", "999999999999999999"),
        ("judge hdu1195 /dev/zero", "over 65536 bytes"),
        ("verify dial 1 2 --plan /dev/zero", "over 65536 bytes"),
    ] {
        confined(&folder, "", arguments).is_refused(cause);
    }
}

#[test]
fn the_default_budget_keeps_within_the_limit() {
    for arguments in [
        "analyze dial 123456789",
        "solve dial 111111111111 555555555555 --engine plain",
        "solve wheels 000 555 --symbols 0123456789 --all 999999999 --json",
    ] {
        let printed = confined(&Folder::new(), "", arguments).ends(3);
        assert!(printed.contains("out of memory budget"), "{printed}");
    }
}

#[test]
fn too_many_plans_to_list_leave_no_doubt_that_there_is_one() {
    let printed =
        confined(&Folder::new(), "", "solve wheels 000 555 --all 999999999 --memory 1M").ends(3);
    assert!(printed.contains("Fewest: 15 moves") && !printed.contains("may exist"), "{printed}");
}

#[test]
fn a_failed_write_spares_the_old_file() {
    let board = format!("{}/", "01".repeat(30)).repeat(60);
    for option in ["--certificate", "--html"] {
        let (folder, solve) =
            (Folder::new().with("old", "kept"), format!("solve board {board} {board} {option}"));
        confined(&folder, "trap '' XFSZ; ulimit -f 1;", &format!("{solve} old"))
            .is_refused("old: cannot write it");
        assert_eq!(
            (&*folder.read("old"), folder.0.path().read_dir().unwrap().count()),
            ("kept", 1)
        );
        confined(&folder, "", &format!("{solve} nowhere/new")).is_refused("cannot write it");
    }
    confined(&Folder::new(), "", "analyze dial 1234 > /dev/full").is_refused("No space left");
}

/// A scrambled Loopover, on which several workers in turn fill the memory.
fn loopover(side: usize) -> Folder {
    let start = Vec::from_iter((0..side * side).map(|at| (at * 389 % (side * side)).to_string()));
    let mut text = format!("start = '{}'\ngoal = 'all:sorted'\n", start.join(" "));
    for line in 0..side {
        for (name, apart, along) in [("r", side, 1), ("c", 1, side)] {
            let cells = Vec::from_iter((0..side).map(|at| 1 + line * apart + at * along));
            text += &format!("[[move]]\nname = '{name}{line}'\ncycles = [{cells:?}]\n");
        }
    }
    Folder::new().with("loopover.toml", text)
}

#[test]
fn a_lock_that_fills_the_default_budget_does_not_abort() {
    let ran = confined(&loopover(32), "", "solve loopover.toml --no-plan");
    assert!(ran.code == 3 && ran.out.contains("out of memory"), "{}{}", ran.out, ran.err);
}

#[test]
fn what_one_worker_frees_does_not_add_to_what_the_next_takes() {
    const BUDGET_KIB: u32 = 128 << 10;
    const PROGRAM_KIB: u32 = 24 << 10;
    let ran = loopover(32).shell(&format!(
        "fewest solve loopover.toml --memory {BUDGET_KIB}K >/dev/null &
        while grep VmHWM /proc/$!/status; do sleep 0.05; done"
    ));
    let peak: u32 = ran.out.split_whitespace().nth_back(1).unwrap().parse().unwrap();
    assert!((BUDGET_KIB / 2..BUDGET_KIB + PROGRAM_KIB).contains(&peak), "{peak}");
}

#[test]
fn threads_that_have_no_room_are_done_without() {
    for limit in [60_000, 160_000, 400_000] {
        let script = format!(
            "ulimit -v {limit}; fewest analyze dial 1234567 --threads 256 --time 99 --json"
        );
        assert_eq!(Folder::new().shell(&script).json(0)["depth"], 24);
    }
}

/// In a namespace of its own, the command is shown a limit on its own group and none on the root.
#[test]
fn the_default_budget_heeds_the_process_s_own_cgroup() {
    let files = "mkdir -p root/own; cd root; echo max >memory.max; echo 0 >memory.current
        cd own; echo 67108864 >memory.max; echo 0 >memory.current; echo 'anon 0' >memory.stat; cd ../..
        echo 0::/own >cgroup; echo \"1 0 0:1 / $PWD/root rw - cgroup2 cgroup2 rw\" >mountinfo";
    let shown = "mount --bind cgroup /proc/$$/cgroup && mount --bind mountinfo /proc/$$/mountinfo";
    let folder = Folder::new();
    let run = |command: &str| {
        folder.shell(&format!("{files}; unshare -rm sh -c '{shown} && exec {command}'"))
    };
    if run("true").code != 0 {
        return eprintln!("not tested: this system gives no mount namespace");
    }
    let printed = run("fewest analyze dial 123456789").ends(3);
    assert!(printed.contains("the budget is 32.0M"), "{printed}");
}

#[test]
fn a_lock_file_is_read_in_ten_times_its_size() {
    const BYTES: usize = 4_000_000;
    const PROGRAM_BYTES: usize = 10_000_000;
    let numbered = |line: fn(usize) -> String| -> String {
        let count = BYTES / line(99_999).len();
        (0..count).map(line).collect()
    };
    let ends = "symbols = '01'\nrules = ['swap']\nstart = '100000'\ngoal = '100000'\n";
    for rest in [
        format!("edges = [{}]", numbered(|_| "[1,2],".into())),
        format!("forbidden = [{}]", numbered(|_| "'111111', ".into())),
        numbered(|number| format!("[[move]]\nname = 'm{number}'\ncycles = [[1, 2]]\n")),
    ] {
        let folder = Folder::new().with("large.toml", format!("{ends}{rest}"));
        // The plan is opened once the lock is read, and the command waits there for its end.
        let script = "mkfifo plan; fewest verify large.toml --plan plan >/dev/null &
            exec 3>plan; grep VmHWM /proc/$!/status; kill $!";
        let peak = folder.shell(script).ends(0);
        let kilobytes: usize = peak.split_whitespace().nth(1).unwrap().parse().unwrap();
        assert!(kilobytes * 1024 < 10 * BYTES + PROGRAM_BYTES, "{peak} for {}", &rest[..20]);
    }
}

/// Each of these would run for minutes, or for ever.
#[test]
fn the_time_limit_covers_reading_and_replaying() {
    let folder = Folder::new().with("plan", "turn 1 +50000000\n".repeat(4000));
    folder.shell("mkfifo never").ends(0);
    for arguments in [
        "verify wheels 0,0 0,1 --symbols 0..1999999999 --forbid '?,7' --plan plan",
        "verify dial 1 2 --plan never",
        "solve board @never 1",
        "analyze board @never",
        "generate board @never --cost 1",
    ] {
        let found =
            folder.shell(&format!("timeout 100 fewest {arguments} --time 0.05 --json")).json(3);
        assert_eq!(found["reason"], "out of time budget", "{arguments}");
    }
}
