//! Boards and puzzles in other people's notations.

use std::num::NonZeroUsize;

use fewest::{
    Error, Format, LockFile, import_rush_hour, import_sokoban, import_twsearch, sokoban_titles,
};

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
    is_refused(import_rush_hour(rows.replace("FF", "Ff")), 5, "the car F is not a straight line");
    is_refused(import_rush_hour(rows.replace("FF", "F!")), 5, "'!' is no car");
    is_refused(import_rush_hour(rows.replace("LDD", "LD")), 2, "5 cells, but another has 6");
    is_refused(import_rush_hour(rows.replace("GGHHHM", "000000")), 6, "'0' is no car");
    is_refused(import_rush_hour(rows.replace("KEEM", "КЕЕМ")), 4, "is no car");
    assert!(import_rush_hour(format!("{board}\n{board}")).is_err());
    let spaced: String = rows.chars().flat_map(|c| [c, ' ']).collect();
    for form in [
        board.to_lowercase(),
        board.to_uppercase(),
        board.replace('o', "-").replace('x', "#"),
        format!("{}\n{}", &board[..20], &board[20..]),
        format!("Try <https://www.michaelfogleman.com/static/rush/#{board}/60>!"),
        format!("michaelfogleman.com/static/rush/#{board}"),
        format!("Expert\n```text\n{rows}\n```\n第一关"),
        format!("+------+\n|{}|\n+------+", rows.replace("\r\n", "|\n|")),
        format!("[\"{}\"]", rows.replace("\r\n", "\", \"")),
        rows.replace("\r\n", " "),
        spaced,
    ] {
        assert_eq!(import_rush_hour(&*form), import_rush_hour(board), "{form}");
        assert_eq!(Format::of(&form), Some(Format::RushHour), "{form}");
    }
}

#[test]
fn the_red_car_is_told_by_its_letter_and_its_row() {
    // The truck moves down, and then the red car out. A would need one step.
    let board = "AA..../...O../XX.O../...O../....../......";
    for form in [
        board.into(),
        board.to_lowercase(),
        board.replace('X', "r"),
        board.replace('O', "B").to_lowercase().replace('x', "R"),
        board.replace('A', "B").replace('X', "x"),
        board.replace('A', "x").replace('X', "A"),
        board.replace('A', "R").replace('X', "A"),
    ] {
        assert_eq!(solved(import_rush_hour(&*form)), Some((6, 2)), "{form}");
    }
    for (form, cause) in [
        ("XX..../...O../AA.O../...O../....../......", "could be A or X"),
        ("....../....../AA.XX./....../....../......", "could be A or X"),
        ("AA..../....../RR..../....../....../......", "could be A or R"),
        ("AA..../....../xx..../....../....../......", "could be A or x"),
        ("AA..../..X.../..X.../....../....../......", "could be A or X"),
        ("AA..../...O../ZZ.O../...O../....../......", "the car A is not in row 3"),
        ("..B.../..B.../AA.B../...B../....../......", "the car B is not a straight line"),
    ] {
        is_refused(import_rush_hour(form), 1, cause);
    }
    assert_eq!(solved(import_rush_hour("XX./.../...")), Some((1, 1)));
    // Four rows of nine are 36 cells too.
    assert_eq!(solved(import_rush_hour("........./AA..B..../....B..../.........")), Some((8, 2)));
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
    is_refused(import_sokoban("9999999999#|#@", None), 1, "at most 1024");
}

const ONE_PUSH: &str = "#####\n#@$.#\n#####\n";
const TWO_PUSHES: &str = "######\n#@$ .#\n######\n";

fn cost_of_level(levels: &str, number: usize) -> u128 {
    solved(import_sokoban(levels, NonZeroUsize::new(number))).unwrap().0
}

#[test]
fn only_levels_are_counted_in_a_collection() {
    for between in [
        "\n########\n# Set  #\n########\n\n",
        "\n#######\n#  2  #\n#*****#\n#######\n\n",
        "\n+-----+\n|     |\n+-----+\n\n",
        "\n ##\n ##\n-\n",
        "\n ##\n ##\n\n",
        "-----\n",
        "     \n",
        "2.\n",
        "#2\n++++++\n",
        "Comment:\n#####\n#.$@#\n#####\nComment-End:\n",
    ] {
        let levels = format!("{between}{ONE_PUSH}{between}{TWO_PUSHES}{between}");
        assert_eq!(sokoban_titles(&*levels).unwrap().len(), 2, "{levels}");
        assert_eq!([1, 2].map(|number| cost_of_level(&levels, number)), [1, 2], "{levels}");
    }
    for (faulty, line, cause) in [
        ("#####\n# $.#\n#####", 1, "0 players"),
        ("#####\n#@$o#\n#####", 2, "'o' is no cell"),
        ("#####\n#@$.#\n\n#####", 4, "may be one of its rows"),
        ("2(3#|#@$.#|5#", 1, "never closed"),
        ("999(999(999#))|#@$.#", 1, "at most 1024"),
    ] {
        let levels = format!("{faulty}\n\n{TWO_PUSHES}");
        is_refused(import_sokoban(&*levels, NonZeroUsize::new(1)), line, cause);
        assert_eq!(cost_of_level(&levels, 2), 2);
    }
}

#[test]
fn a_level_reads_alike_however_it_is_written() {
    for form in [
        "2(3#)|#@$-.#|3(2(#))|",
        "(6#|)#pb_.#\n6#",
        "# # # # # #\n# @ $   . #\n# # # # # #",
        " # # # # # # \n # @ $ - . # \n # # # # # # ",
        "\u{feff}###### ; top\n#@$ .#\t\n######\x1a",
        "<Level><L>######</L><L>#@$&#32;.#</L><L><![CDATA[######]]></L><L/></Level>",
    ] {
        assert_eq!(import_sokoban(form, None), import_sokoban(TWO_PUSHES, None), "{form}");
    }
}

#[test]
fn the_border_of_a_rectangle_is_its_wall() {
    // The player must go round the box by the row that has no wall.
    for level in ["----\n.@$-\n####", "    \n.@$ \n---#", "4-|.@$-", "; 1\n----\n+-$-\n\n"] {
        assert_eq!(cost_of_level(level, 0), 6 + u128::from(level.contains('+')), "{level}");
    }
    is_refused(import_sokoban("#\n.@$-\n####", None), 1, "rows differ in length");
    is_refused(import_sokoban("- - - -\n. @ $ -", None), 1, "only part the cells");
    is_refused(import_sokoban("  ----\n  .@$-", None), 1, "floor or a margin");
}

#[test]
fn titles_stand_above_or_below() {
    for (form, titles) in [
        ("; A set\n\n; 1\n\nL\n; 2\n'Two'\nL", ["1", "Two"]),
        ("Title: A set\n\nLTitle: One\nAuthor: A\n\nLTitle: Two\n", ["One", "Two"]),
        ("LTitle: One\nLTitle: Two", ["One", "Two"]),
        ("Title: One\nAuthor: A\nL\nTitle: Two\nL", ["One", "Two"]),
        ("One\n-----\nLA note\n\nL", ["One", ""]),
        ("L\nSolution\nR\n\nL", ["", ""]),
        ("Set 1\nL; 2\nL", ["Set 1", "2"]),
    ] {
        assert_eq!(sokoban_titles(form.replace('L', ONE_PUSH)).unwrap(), titles, "{form}");
    }
    is_refused(sokoban_titles("Words").map(|it| it.concat()), 1, "no level here");
}

#[test]
fn a_collection_may_be_xml() {
    let level = |id: &str, rows: &str| {
        let rows: String = rows.lines().map(|row| format!("  <L>{row}</L>\r\n")).collect();
        format!("<Level Id='{id}'>\r\n{rows}</Level>\r\n")
    };
    let file = format!(
        "<?xml version=\"1.0\"?>\r\n<!DOCTYPE SokobanLevels SYSTEM \"SokobanLev.dtd\">\r\n\
         <SokobanLevels><Description>\r\n{ONE_PUSH}</Description><LevelCollection>{}{}\
         </LevelCollection></SokobanLevels>",
        level("Box &amp; goal", ONE_PUSH),
        level("2", TWO_PUSHES)
    );
    assert_eq!(sokoban_titles(&*file).unwrap(), ["Box & goal", "2"]);
    assert_eq!(cost_of_level(&file, 2), 2);
    assert_eq!(Format::of(&file), Some(Format::Sokoban));
    let second = |file: &str| import_sokoban(file, NonZeroUsize::new(2));
    is_refused(second(&file.replace("$ .", "$x.")), 14, "'x' is no cell");
    is_refused(second(&file.replace("$ .#</L>", "$ .#")), 16, "expected </L>");
    is_refused(second(&file.replace("'2'", "2")), 12, "not well-formed");
    is_refused(second(&file[..file.len() - 16]), 3, "ends before </SokobanLevels>");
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
    assert_eq!(cost(&old, "// first\nA4 // x\nA4//x\nA # x"), Some(0));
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

fn twsearch_cost(puzzle: &str, scramble: &str) -> Option<u128> {
    solved(import_twsearch(puzzle, Some(scramble.into()))).map(|it| it.0)
}

#[test]
fn a_power_is_searched_though_its_name_is_taken() {
    let head = "Set P 5 1\nSolved\nEnd\n";
    let ring = "Move A\nP\n2 3 4 5 1\nEnd\n";
    for name in ["A2", "A'", "A2'"] {
        for order in ["2 1 3 4 5", "3 4 5 1 2"] {
            let other = format!("Move {name}\nP\n{order}\nEnd\n");
            for puzzle in [format!("{head}{other}{ring}"), format!("{head}{ring}{other}")] {
                let costs = ["A", "A A", "A A A", "A A A A"].map(|it| twsearch_cost(&puzzle, it));
                assert_eq!(costs, [Some(1); 4], "{puzzle}");
            }
        }
    }
    is_refused(import_twsearch(format!("{head}{ring}{ring}"), None), 8, "two moves are called");
}

const TWISTED: &str = "Name Two sets\nSet P 2 1\nSet Q 2 2\nSolved\nQ\n1 2\n1 0\nEnd\n\
                       Move S\nP\n2 1\nEnd\nMove T\nQ\n1 2\n1 0\nEnd\n";

#[test]
fn a_scramble_is_held_to_the_solved_state() {
    assert!(import_twsearch(TWISTED, None).unwrap().starts_with("name = \"Two sets\"\n"));
    assert_eq!(twsearch_cost(TWISTED, "Scramble leaves Q out\nP\n2 1\nEnd"), Some(2));
    let free = TWISTED.replacen("1 0", "? 0", 1);
    assert_eq!(twsearch_cost(&free, "Scramble S\nP\n2 1\n? ?\nQ\n1 2\n1 0\nEnd"), Some(1));
    assert_eq!(twsearch_cost(&free, "Scramble S\nEnd"), Some(0));
    for (set, cause) in [("Q\n1 2\n? 0", "has a ? for a piece"), ("P\n1 1", "other pieces")] {
        let scramble = format!("Scramble S\n{set}\nEnd");
        is_refused(import_twsearch(TWISTED, Some(scramble.into())), 1, cause);
    }
    is_refused(import_twsearch(free.replace("1 2\n?", "1 1\n?"), None), 4, "only some");
    is_refused(import_twsearch(format!("{TWISTED}Ignore\nEnd"), None), 18, "ksolve's Ignore");
}

#[test]
fn a_scramble_may_follow_its_definition() {
    let from_zero = TWISTED.replace("Solved\nQ\n1 2", "StartState\nQ\n0 1");
    assert_eq!(import_twsearch(&*from_zero, None), import_twsearch(TWISTED, None));
    for scramble in
        ["ScrambleAlg A\nS T\nEnd", "Scramble A\nP\n2 1\nEnd", "StartState A\nP\n1 0\nEnd"]
    {
        let both = format!("{from_zero}{scramble}\nScrambleAlg B\nS\nEnd");
        assert_eq!(solved(import_twsearch(&*both, None)), Some((2, 2)));
        assert_eq!(twsearch_cost(&both, "T"), Some(1));
    }
    is_refused(import_twsearch(format!("{TWISTED}ScrambleAlg A\nU\nEnd"), None), 19, "no move");
}

#[test]
fn a_text_has_the_format_whose_shape_it_has() {
    let tells = |format, texts: &[&str]| {
        texts.iter().for_each(|text| assert_eq!(Format::of(text), format, "{text}"));
    };
    let imported = import_sokoban(ONE_PUSH, None).unwrap();
    tells(
        Some(Format::LockFile),
        &[
            &imported,
            "gaol = \"0\"",
            "[[move]]",
            "# https://unlockmyloot.com/?lock=IIAKWgA\n rules=[]",
        ],
    );
    for title in ["", "Set 1", "Set 1 2 3", "moves=41", "name = Easy", "A:B"] {
        tells(Some(Format::Sokoban), &[&format!("{title}\n{ONE_PUSH}")]);
    }
    tells(Some(Format::Sokoban), &["5#|#@$.#|5#", "#####\n#@$$#\n#####"]);
    tells(Some(Format::Twsearch), &[TWISTED, "Set P 3 1\nStartState", "Set P 3\nSolved\nEnd"]);
    tells(Some(Format::RushHour), &["BCDDEoBCFoEGBoFAAGHHHIoGooJIKKLLJMM", "..B/AAB/..."]);
    tells(
        Some(Format::Gothic),
        &[
            "040615 A:C-;B:C+,D-",
            "a：c-；f:e= 040615",
            "YQY0gBgAAGACIE",
            "YQY0gBgAAGACI",
            "IIAKWgA",
            "lock=YQY0gBgAAGACIE==",
            "v1.3.642.S--O--",
            "3.531.saaoaa",
            "3.531.saao",
            "See https://unlockmyloot.com/?lock=YQY0gBgAAGACIE.",
            "https://example.com/?lock=3.531.saaoaa",
            "https://unlockmyloot.com/en/#solver",
        ],
    );
    tells(
        None,
        &[
            "",
            "1111\n0000\n1110\n0010",
            "1111 0000 1110 0010",
            "040615",
            "1.2.3",
            "[[1, 2], [3, 0]]",
            "Hello there. Note: a puzzle",
            "ABBC/ABBC/DEEF/DGHF/I..J",
            "#####\n#...#\n#####",
            "https://example.com/#start=151726&links=A:C-;B:C+,D-&lock=plates",
            "#lock=dial",
        ],
    );
}
