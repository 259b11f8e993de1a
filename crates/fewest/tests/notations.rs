//! Boards and puzzles in other people's notations.

use std::num::NonZeroUsize;

use fewest::{Error, LockFile, import_rush_hour, import_sokoban, import_twsearch};

/// The cost and the steps, if there is a plan.
fn solved(file: Result<String, Error>) -> Option<(u128, u64)> {
    let lock = LockFile::parse(file.unwrap()).unwrap().build().unwrap();
    fewest::solve(&lock).solution().map(|best| (best.cost(), best.totals().steps))
}

#[track_caller]
fn is_refused(file: Result<String, Error>, line: u64, cause: &str) {
    let error = file.unwrap_err();
    assert!(error.message().contains(cause) && error.line() == Some(line), "{error}");
}

/// The first line of Michael Fogleman's database, which has the steps, the board and its states.
#[test]
fn rush_hour() {
    let board = "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM";
    let rows = Vec::from_iter((0..36).step_by(6).map(|at| &board[at..at + 6]))
        .join("\r\n")
        .replace('o', ".");
    assert_eq!(solved(import_rush_hour(format!("60 {board} 2332"))).unwrap().1, 60);
    assert_eq!(import_rush_hour(format!("\u{feff}{rows}\r\n")), import_rush_hour(board));
    is_refused(import_rush_hour(&board[1..]), 1, "35 cells");
    is_refused(import_rush_hour(board.replace('A', "Z")), 1, "needs the red car");
    is_refused(import_rush_hour(rows.replace("EE", "ED")), 2, "the car D is not a straight line");
    is_refused(import_rush_hour(rows.replace("FF", "ff")), 5, "'f' is no car");
}

/// Level 1 of David Skinner's Microban takes 33 moves.
#[test]
fn sokoban() {
    let level = "####\n# .#\n#  ###\n#*@  #\n#  $ #\n#  ###\n####\n";
    assert_eq!(solved(import_sokoban(level, None)).unwrap().0, 33);
    let collection = format!(
        "; A set\r\n\r\n; 1\r\n#####\r\n#@$.#\r\n#####\r\nTitle: #1\r\n\r\n{}",
        level.replace('\n', "\r\n")
    );
    for (text, number) in [(&*collection, 2), ("4#|#-.#|#2-3#|#*@2_#|#2-$-#|#2-3#|4#", 0)] {
        assert_eq!(import_sokoban(text, NonZeroUsize::new(number)), import_sokoban(level, None));
    }
    assert_eq!(solved(import_sokoban("#####\n#$@.#\n#####", None)), None);
    is_refused(import_sokoban(&*collection, None), 1, "a collection of 2 levels");
    is_refused(import_sokoban(&*collection, NonZeroUsize::new(3)), 1, "there is no level 3");
    is_refused(import_sokoban(format!("\n{}", level.replace('@', " ")), None), 2, "0 players");
    is_refused(import_sokoban(level.replace('.', "$"), None), 1, "3 boxes and 1 goal");
    is_refused(import_sokoban(level.replace("#*@", " *@"), None), 1, "have a gap");
    is_refused(import_sokoban("9999999999#|#", None), 1, "at most 1024");
}

#[test]
fn twsearch() {
    let head = "# Four pieces\r\nName Demo\r\n\r\nSet P 4 3\r\nSolved\r\nP\r\n1 2 3 4\r\nEnd\r\n";
    // One move, in the old form and in the new.
    let old = format!("{head}Move A\nP\n2 3 1 4\n1 0 0 0\nEnd\nMove x\nP\n1 2 4 3\nEnd\n");
    let new =
        old.replace("Move A\nP\n2 3 1 4\n1 0 0 0", "MoveTransformation A\nP\n1 2 0 3\n0 0 1 0");
    let cost = |puzzle: &str, scramble: &str| {
        solved(import_twsearch(puzzle, Some(scramble.into()))).map(|it| it.0)
    };
    assert_eq!(import_twsearch(&*old, None), import_twsearch(&*new, None));
    // Each of the nine powers is one move, and a rotation is none.
    assert_eq!(
        ["A4' A2", "A4 A4,A", "x", "x x"].map(|moves| cost(&old, moves)),
        [Some(1), Some(0), None, Some(0)]
    );
    for scramble in [
        "Scramble S\nP\n1 2 3 4\n1 1 1 0\nEnd",
        "ScrambleState S\nP\n0 1 2 3\n1 1 1 0\nEnd",
        "ScrambleAlg S\nA A\nA\nEnd",
    ] {
        assert_eq!(
            import_twsearch(&*old, Some(scramble.into())),
            import_twsearch(&*old, Some("A3".into()))
        );
    }
    assert_eq!(cost(&format!("{old}MoveSequence B x A x\n"), "x A x A"), Some(2));
    assert_eq!(cost(&format!("{old}Illegal P 1 2\n"), "A"), None);
    assert_eq!(cost(&old.replace("1 2 3 4\r\n", "1 1 1 4\r\n? ? ? 0\r\n"), "A"), Some(0));
    is_refused(import_twsearch(old.replace("2 3 1 4", "2 3 3 4"), None), 11, "each piece once");
    is_refused(
        import_twsearch(old.replace("1 0 0 0", "1 0 0"), None),
        12,
        "this line has 3 numbers",
    );
    is_refused(import_twsearch(old.replace("1 0 0 0", "3 0 0 0"), None), 12, "from 0 to 2");
    is_refused(import_twsearch(head, None), 1, "no moves");
    is_refused(import_twsearch(&*old, Some("A\nB".into())), 2, "no move called 'B'");
}
