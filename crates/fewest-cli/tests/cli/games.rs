//! Games: how their plans read, and what is said of a file that is at fault.

use crate::support::{Folder, fewest, piped};

const WALK: &str = "move = [{ name = 'walk', before = 'a.', after = '.a', rotate = true }]";

fn steps(printed: &str) -> Vec<&str> {
    let labels = printed
        .lines()
        .filter_map(|line| line.split_once(". ").filter(|it| it.0.trim().parse::<u32>().is_ok()));
    labels.filter_map(|it| it.1.split('|').next()).map(str::trim).collect()
}

#[test]
fn a_plan_reads_as_a_player_would_say_it() {
    for (arguments, file, said) in [
        ("water 'ab/b/a'", "", &["pour 1 into 2", "pour 1 into 3"][..]),
        (
            "hanoi 21/./. ././21",
            "",
            &["disk 1 from 1 to 2", "disk 2 from 1 to 3", "disk 1 from 2 to 3"],
        ),
        ("robots AB./.../... '???/???/?B?'", "", &["B down"]),
        (
            "-",
            "start = 'o../...'\ngoal = '..o/...'\nmove = [{ name = 'tilt', rotate = true, then = [{ before = 'o.', after = '.o' }] }]",
            &["tilt right"],
        ),
        (
            "-",
            "start = 'LL/..'\ngoal = '../LL'\nmove = [{ name = 'roll', before = 'LL/..', after = '../LL', rotate = true }]",
            &["roll down"],
        ),
        (
            "-",
            "start = '.F'\ngoal = 'F.'\nmove = [{ name = 'hop', before = '.F', after = 'F.' }]",
            &["hop left"],
        ),
    ] {
        assert_eq!(steps(&piped(&format!("solve {arguments}"), file).ends(0)), said);
    }
}

#[test]
fn tubes_may_be_typed_short_and_in_words() {
    for start in
        ["rbr/brb/.../...", "rbr/brb/./.", "'red blue red/blue red blue/./.'", "'rbr\nbrb\n_\n_'"]
    {
        let printed = fewest(&format!("solve water {start}")).ends(0);
        assert!(
            printed.contains("bottom at the LEFT") && printed.contains("Fewest: 5 moves"),
            "{printed}"
        );
    }
    let printed = fewest("solve balls aab/bb./... --no-plan").ends(1);
    assert!(printed.starts_with("Impossible") && printed.contains("2 of 'a'"), "{printed}");
}

#[test]
fn a_board_may_begin_with_a_player() {
    let walk = "move = [{ name = 'walk', before = '@.', after = '.@', rotate = true }]";
    let folder = Folder::new().with("walk.toml", format!("goal = '.../..@'\n{walk}"));
    assert_eq!(folder.run("solve walk.toml @../... --no-plan", "").ends(0), "3\n");
    folder.run("solve walk.toml @maps/first.txt", "").is_refused("cannot open it");
}

#[test]
fn a_fault_in_a_game_is_told_at_its_line() {
    let picture = |before: &str, after: &str| {
        format!("move = [{{ name = 'm', before = '{before}', after = '{after}' }}]")
    };
    for (keys, cause) in [
        (picture("a~/..", "~a/.."), "one row or one column"),
        (picture("a~b", "b.a"), "'~'"),
        (picture("a#", "#a"), "'#'"),
        (picture("a. on _q", ".a"), "'q'"),
        (format!("fences = [[1, 3]]\n{WALK}"), "side by side"),
        (
            format!("settle = [{{ before = 'a.', after = '.a', rotate = true }}]\n{WALK}"),
            "does not come to rest",
        ),
        (
            format!(
                "settle = [{{ before = 'x.', after = 'xx', any = {{ x = 'ab' }}, rotate = true }}]\n{WALK}"
            ),
            "different symbols in cell r1c2",
        ),
    ] {
        let file = format!(
            "start = 'a.b/t..'\nlegend = {{ t = '. on t' }}\ngoal = '???/??a'\nruns = {{ '~' = '.' }}\n{keys}"
        );
        let ran = piped("solve -", file);
        ran.is_refused(cause);
        assert!(ran.err.contains("standard input: line 5"), "{}", ran.err);
    }
    fewest("solve water a.b/ab./...").is_refused("under");
}

#[test]
fn a_picture_that_can_never_match_is_named_when_there_is_no_plan() {
    let file =
        "start = 'a..'\ngoal = '..a'\nmove = [{ name = 'walk', before = 'A.', after = '.A' }]";
    let printed = piped("solve - --no-plan", file).ends(1);
    assert!(printed.contains("'A.'") && printed.contains("never match"), "{printed}");
}

#[test]
fn pictures_past_their_limits_are_refused_at_once() {
    let board = |side: usize| {
        format!("start = '{}'", vec![format!("a{}", ".".repeat(side - 1)); side].join("/"))
    };
    let runs = "goal = { none = 'a' }\nruns = { p = '.', q = '.', r = '.', s = '.' }";
    for (side, before, cause) in
        [(4, "apaqaras", "3 runs"), (600, "ap#", "512"), (200, "apaq#", "4194304")]
    {
        let file = format!(
            "{}\n{runs}\nmove = [{{ name = 'm', before = '{before}', after = '.{}', rotate = true }}]",
            board(side),
            &before[1..]
        );
        piped("solve - --memory 64M", file).is_refused(cause);
    }
}
