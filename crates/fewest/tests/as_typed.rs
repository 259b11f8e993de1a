//! States as people type them are read as they were meant, or refused with the cause.

use fewest::{Cell, Error, Language, Lock, LockFile, Source, TextFile, Verdict, solve, verify};

const CARS: &str = "..B.../..B.../AAB.../....../....../......";
const EXIT: &str = "??????/??????/????AA/??????/??????/??????";

/// An empty goal leaves the lock's own.
fn build(name: &str, start: &str, goal: &str) -> Result<Lock, Error> {
    let file = LockFile::built_in(name)?.start(start);
    if goal.is_empty() { file.build() } else { file.goal(goal).build() }
}

fn cost(lock: Result<Lock, Error>) -> Result<u128, String> {
    let lock = lock.map_err(|error| error.to_string())?;
    let best = solve(&lock).solution().ok_or("it is not solved")?;
    assert_eq!(verify(&lock, best.plan()), Ok(Verdict::Valid(best.totals())));
    Ok(best.cost())
}

#[track_caller]
fn is_refused(lock: Result<Lock, Error>, cause: &str) {
    let error = lock.err().unwrap_or_else(|| panic!("wanted {cause:?}, but it was read"));
    let said = format!("{error}; {}", error.hint().unwrap_or_default());
    assert!(said.contains(cause), "wanted {cause:?}, got {said:?}");
}

#[test]
fn tiles_are_read_however_they_are_written() {
    for start in [
        "1 2 3 4 0 5 7 8 6",
        "123405786",
        "1,2,3,4,0,5,7,8,6",
        "[1, 2, 3, 4, 0, 5, 7, 8, 6]",
        "1\n2\n3\n4\n0\n5\n7\n8\n6\n",
        "123 405 786",
        "123,405,786",
        "123|405|786",
        "123-405-786",
        "1 2 3; 4 0 5; 7 8 6",
        "1,2,3;4,0,5;7,8,6",
        "1 2 3, 4 0 5, 7 8 6",
        "1 2 3 | 4 0 5 | 7 8 6",
        "1-2-3/4-0-5/7-8-6",
        "1 - 2 - 3\n4 - 0 - 5\n7 - 8 - 6",
        "1|2|3\n4|_|5\n7|8|6",
        "123/4_5/786",
        "123/4.5/786",
        "1234-5786",
        "1 2 3 4 x 5 7 8 6",
        "１２３/４Ｘ５/７８６",
        "01 02 03 04 00 05 07 08 06",
        "01 02 03/04 __ 05/07 08 06",
        "[[1, 2, 3], [4, \"_\", 5], [7, 8, 6]]",
        "abc/d_e/ghf",
        "'123/405/786'",
        "1 2 3 4 0 5 7 8 6.",
        "(1 2 3 4 0 5 7 8 6)",
        "1,2,3 4,0,5 7,8,6",
        "1 2 3  4 0 5  7 8 6",
        "123\\n405\\n786",
        "3x3\n123\n405\n786",
        "3 x 3\n1 2 3\n4 0 5\n7 8 6",
        "3\n1 2 3 4 0 5 7 8 6",
        "ABC/D_E/GHF",
        "Slide these tiles\n1 2 3\n4 0 5\n7 8 6",
        "Level 3 hard\r\n\r\n1 2 3\r\n4 x 5\r\n7 8 6\r\n",
        "Day\n123\n405\n786",
        "# easy one\n1 2 3 4 0 5 7 8 6",
        "Puzzle\n======\n123\n405\n786",
        "第一关\n123\n405\n786",
        "3\n1 2 3\n4 0 5\n7 8 6",
        "3 3\n1 2 3\n4 0 5\n7 8 6",
        "```text\n123\n405\n786\n```",
        "| 1 | 2 | 3 |\n|---|:-:|---|\n| 4 | _ | 5 |\n| 7 | 8 | 6 |",
        "┌───┬───┬───┐\n│ 1 │ 2 │ 3 │\n│ 4 │ 0 │ 5 │\n│ 7 │ 8 │ 6 │\n└───┴───┴───┘",
    ] {
        assert_eq!(cost(build("tiles", start, "")), Ok(2), "{start}");
    }
    let jugs = LockFile::built_in("jugs").unwrap().set_text("capacities", "3,5").unwrap();
    assert_eq!(cost(jugs.start("0-0").goal("?-4").build()), Ok(6));
    let numbers = [1, 2, 3, 4, 0, 5, 7, 8, 6].map(Cell::Number);
    let file = LockFile::built_in("tiles").unwrap();
    assert_eq!(
        cost(file.start(Source::from_cells("start", 9, numbers.into_iter())).build()),
        Ok(2)
    );
}

#[test]
fn other_boards_are_read_likewise() {
    for (name, start, goal, wanted) in [
        ("tiles", "1 2 3 4 0 5", "123/450", 1),
        ("tiles", "123/4_5", "1 2 3 4 5 0", 1),
        ("tiles", "1023/", "", 2),
        ("tiles", "1234/5678/9abc/de0f", "", 1),
        ("tiles", "112/202", "112/220", 1),
        ("tiles", "1 2 3/4 # 6/7 0 8", "", 1),
        ("cars", &CARS.replace('/', ""), EXIT, 7),
        ("cars", &CARS.replace('/', " "), &EXIT.replace('/', ""), 7),
        ("cars", &CARS.replace('.', "o"), EXIT, 7),
        ("cars", &format!("Puzzle\n{}", CARS.replace('/', "\n")), EXIT, 7),
        ("cars", "xxB/AAB/ooo/ooo", "???/?AA/???/???", 3),
        ("blocks", "A00/BB0", "??A/???", 2),
        ("blocks", "ao./ax.", "a??/a??", 0),
        ("lights", "010 111 010", "", 1),
        ("lights", "010,111,010", "", 1),
        ("lights", "Hard one\n010\n111\n010", "", 1),
        ("lights", "0-1-0/1-1-1/0-1-0", "", 1),
        ("lights", "111000000/", "", 1),
        ("lights", "1110", "", 1),
        ("lights", "111/1#1/111", "", 8),
        ("board", "1111 0000 1110 0010", "1010 0101 1010 0101", 4),
        ("board", "1111000011100010", "1010/0101/1010/0101", 4),
        ("board", "Init\n1111\n0000\n1110\n0010", "Goal\n1010\n0101\n1010\n0101", 4),
        ("board", "ab cd", "ba cd", 1),
        ("board", "1-0/0-1", "0-1/1-0", 2),
        ("heaps", "2 0; 0 0", "0 0 0 2", 4),
        ("pancakes", "3—1—2", "", 2),
        ("board", "1;0 0;0", "0;0 0;1", 2),
        ("lights", "1,1,0 1,0,0", "", 1),
        ("lights", "1, 1, 0 1, 0, 0", "", 1),
        ("lights", "1,1,0, 1,0,0", "", 1),
        ("lights", "1 1 0  1 0 0", "", 1),
        ("lights", "1 1 0\t1 0 0", "", 1),
        ("lights", "1-1-0 1-0-0", "", 1),
        ("lights", "110.100", "", 1),
        ("lights", "110:100", "", 1),
        ("lights", "3\n010\n111\n010", "", 1),
        ("lights", "3x3\n010\n111\n010", "", 1),
        ("lights", "3×2\n110\n100", "", 1),
        ("heaps", "4,0 0,0", "all:1", 4),
        ("heaps", "4 0  0 0", "all:1", 4),
        ("heaps", "4\n9 8 17 6", "all:10", 8),
        ("heaps", "3 2\n6 0\n0 0\n0 0", "1 1\n1 1\n1 1", 9),
        ("board", "1,0 0,0", "0,0 0,1", 2),
        ("board", "10\\n00", "00\\n01", 2),
        ("board", "10\\00", "00/01", 2),
        ("board", "10.00", "00/01", 2),
        ("board", "3x3\n100\n000\n000", "3x3\n000\n000\n001", 4),
        ("board", "e\u{301}a", "aé", 1),
        ("blocks", "11/20/30", "11/?2/??", 1),
        ("blocks", "2113/2113/4556/4786/900A", "????/????/????/????/?9??", 1),
        ("pancakes", "(3 6 1 4 2 5)", "", 6),
        ("wheels", "1-2-3", "1-2-5", 2),
        ("dial", "1-2-3-4", "2-1-4-4", 2),
        ("plates", "3-4-6", "", 3),
        ("plates", "3\n346", "", 3),
        ("pancakes", "3\n3 1 2", "", 2),
        ("pancakes", "Stack of three\n3 1 2", "", 2),
    ] {
        assert_eq!(cost(build(name, start, goal)), Ok(wanted), "{name} {start}");
    }
}

#[test]
fn what_was_plain_keeps_its_meaning() {
    for (name, start, goal, wanted) in [
        ("board", "100000000", "000000001", 8),
        ("board", "q1 q2 q3", "q3 q2 q1", 3),
        ("board", "10 20 30", "30 ? ?", 2),
        ("board", "10,11", "11,10", 1),
        ("board", "10 11", "11,10", 1),
        ("board", "x-o", "o-x", 3),
        ("board", "---\nxxx", "xxx\n---", 3),
        ("board", "abc\n123\n456", "1bc/a23/456", 1),
        ("board", "red green blue\n1 2 3", "1 2 3\nred green blue", 3),
        ("heaps", "10 01", "01 10", 9),
        ("pancakes", "12 11", "", 1),
        ("pancakes", "3\n2\n1\n4", "", 1),
        ("pancakes", "5cm 3cm 1cm", "", 1),
        ("pancakes", "fa91", "", 1),
        ("pancakes", "Cy Bo Al", "", 1),
        ("heaps", "1 2 3\n3 2 1", "all:2", 2),
        ("heaps", "2 2\n1 0\n0 0", "2 2\n0 0\n0 1", 2),
        ("heaps", "10 10  0 10 10", "all:8", 12),
        ("wheels", "123\n000", "123\n001", 1),
        ("plates", "123/444", "", 6),
        ("board", "ab.cd", "abc.d", 1),
        ("board", "ab.cd/", "ba.cd/", 1),
        ("board", "aA", "Aa", 1),
        ("board", "1 2.5 3", "3 2.5 1", 3),
        ("tiles", "123 456 78.", "", 0),
        ("blocks", "0.1", "?0?", 1),
        ("pancakes", "2 -1 -3", "", 1),
    ] {
        assert_eq!(cost(build(name, start, goal)), Ok(wanted), "{name} {start}");
    }
    // Symbols that do not look alike make a sound question, with no plan.
    assert!(solve(&build("board", "ab", "ac").unwrap()).solution().is_none());
    // A lock file of one's own expects nothing.
    let own = |keys: &str| LockFile::parse(format!("rules = 'swap'\n{keys}"))?.build();
    assert_eq!(cost(own("start = '10 01'\ngoal = '01 10'")), Ok(1));
    assert_eq!(cost(own("blank = 0\nstart = '0123'\ngoal = 'all:sorted'")), Ok(3));
    assert_eq!(cost(own("blank = 0\nstart = '_0x'\ngoal = '0_x'")), Ok(1));
    let tiles = LockFile::built_in("tiles").unwrap().start("0123");
    assert_eq!(cost(tiles.clone().set("expect = {}").unwrap().build()), Ok(3));
    assert_eq!(cost(tiles.set("edges = [[1, 2], [2, 3], [3, 4]]").unwrap().build()), Ok(3));
}

#[test]
fn what_could_be_another_puzzle_is_refused() {
    for (name, start, goal, cause) in [
        ("tiles", "1 2 3 4 0 5", "", "does not show the shape"),
        ("tiles", "123/456/798", "", "--blank"),
        ("tiles", "abc/dxe/ghf", "", "no empty cell"),
        ("tiles", "123/4_5/706", "", "column 6: both '0' and '_'"),
        ("tiles", "123/405/788", "", "column 11: the tile '8' stands twice"),
        ("tiles", "Mine\n1 2 3\n4 _ 5\n7 7 6", "", "line 4, column 3: the tile '7'"),
        ("tiles", "123/405/789", "", "a tile '9', but no tile '6'"),
        ("tiles", "1 2 3/4 0 5/7 8 1O", "", "'1O' is no number"),
        ("tiles", "123/405/788", "123/456/780", "the goal shows '6'"),
        (
            "tiles",
            "A,B,C\n1,2,3\n4,0,5\n7,8,6",
            "",
            "line 1, column 1: this line looks like headings",
        ),
        ("tiles", "A 1 2 3\nB 4 0 5\nC 7 8 6", "", "no tile '9'"),
        ("lights", "010 111 01", "", "row 3 has 2 cells"),
        ("pancakes", "a b c\n3 1 2", "", "looks like headings"),
        ("tiles", ",2,3\n4,0,5\n7,8,6", "", "this cell is empty"),
        ("lights", "010111010", "", "one row of 9 or 3 rows of 3"),
        ("lights", "0#0/###/0#0", "", "column 2: '#' marks a wall"),
        ("lights", "1#1/###", "", "'#' marks a wall"),
        ("board", "10 01", "01 10", "'10' could be a row or a cell"),
        ("cars", "B.B/AA./...", "???/?AA/???", "column 3: 'B' names two pieces"),
        ("cars", "BB./AB./A..", "???/A??/A??", "not one straight line"),
        ("cars", "XX./.../...", "?AA/???/???", "the goal shows 'A'"),
        ("cars", "AA./BB./...", ".AA/.../...", "write '?'"),
        ("blocks", "AB/BA/..", "??/??/?A", "names two pieces"),
        ("blocks", "11/23", "??/11", "no empty cell"),
        ("tiles", "ABC/D_E/GHf", "", "whether 'H' comes before 'f'"),
        ("pancakes", "cFadbe", "", "whether 'F' comes before 'a'"),
        ("pancakes", "12cm 3cm 5cm", "", "whether '12cm' comes before '3cm'"),
        ("pancakes", "1m 20cm", "", "whether '1m' comes before '20cm'"),
        ("pancakes", "q2 q10 q1", "", "whether 'q10' comes before 'q2'"),
        ("heaps", "1,2,3,4\n9,8,17,6", "10 10 10 10", "looks like headings"),
        ("pancakes", "12\n11\n30", "", "'12' could be a row or a cell"),
        ("pancakes", "36l425", "", "'l' is no number"),
        ("cars", "HHh/AA./...", "???/?AA/???", "column 3: 'h' and 'H' would be two symbols"),
        ("board", "XO", "ox", "'o' and 'O' would be two symbols"),
        ("board", "1O1O", "0101", "'0' and 'O' would be two symbols"),
        ("board", "1O10", "0101", "'0' and 'O' would be two symbols"),
        ("board", "xо", "ox", "would be two symbols"),
        ("board", "10.00", "00.01", "'.' could part rows or be a symbol"),
        ("board", "10:00", "00:01", "':' could part rows or be a symbol"),
        ("board", "10\\00", "00\\01", "could part rows or be a symbol"),
        ("heaps", "4 0  0 0", "1 1 1 1", "this wider gap could part rows"),
        ("heaps", "10 10  0 20", "all:10", "this wider gap could part rows"),
        ("lights", "0 1 0  1 1  0 1 0", "", "row 2 has 2 cells"),
        ("heaps", "3 2\n6 0\n0 0\n0 0", "all:1", "line 1, column 1: this line looks like the size"),
        ("heaps", "1,2,3,4\n9,8,17,6", "all:10", "looks like headings"),
        ("pancakes", "6\n3\n6\n1\n4\n2\n5", "", "looks like the size"),
        ("pancakes", "3\n2\n0\n1", "", "looks like the size"),
        ("plates", "1 2 3 4 5 6\n1 5 1 7 2 6", "", "looks like headings"),
        ("plates", "123456\n151726", "", "looks like headings"),
        ("pancakes", "1 2 10 x", "", "'x' is no number"),
    ] {
        is_refused(build(name, start, goal), cause);
        let error = build(name, start, goal).unwrap_err();
        assert!(error.in_language(Language::Chinese).0.is_some(), "{error}");
        assert!(!format!("{:?}", error.in_language(Language::English)).contains("--"), "{error}");
    }
    let error = build("tiles", "1-2-3/4-_-5/7-7-6", "").unwrap_err();
    assert_eq!(error.excerpt(), Some(("1-2-3/4-_-5/7-", "7-6")));
    let graph = LockFile::built_in("board").unwrap().set("edges = [[0, 1]]");
    is_refused(graph.and_then(|file| file.build()), "if yours count from 0");
    let typo = LockFile::parse("expect = { pieces = 'straigt' }");
    is_refused(typo.and_then(|file| file.build()), "did you mean 'straight'?");
}

fn ladder(start: &str, goal: &str, list: &[u8]) -> Result<Lock, Error> {
    let list = TextFile::new("list", list).to_source()?;
    LockFile::built_in("words")?.start(start).goal(goal).allowed([list]).build()
}

#[test]
fn word_lists_are_read_as_they_are_published() {
    for list in [
        "COT\nCOG\nDOG\nHORSE\n",
        "Cot\r\nCog\r\nDog",
        "cot cog dog",
        "cot,cog,dog\n",
        "cot cog\ndog cab\n",
        "\"cot\",\n\"cog\",\n\"dog\"\n",
        "[\"cot\", \"cog\", \"dog\"]",
        "[\n  \"c\\u006ft\",\n  \"cog\",\n  \"dog\",\n  \"a\"\n]",
        "['cot', 'cog', 'dog']",
        "{\"cot\": 1, \"cog\": 1, \"dog\": 1}",
        "{\"words\": [\"cot\", \"cog\", \"dog\"]}",
        "word,count\ncot,120\ncog,7\ndog,3000\n",
        "1. cot\n2. cog\n3. dog\n",
        "3\ncot/SM\ncog/S\ndog\n",
        "The dot and a dat\ncot\ncog\ndog\n",
        "c o t\nc o g\nd o g\n",
        "A cot. Is it a cog? No, a dog!",
        "cot cog cab\ndog",
        "cot%\ncog#\ndog*\n",
        "cot+\ncog!\ndog.\n",
        "- cot\n- cog\n- dog\n",
        "Words:\n• cot\n* cog\n* dog\n",
        "cot:12\ncog:7\ndog:3\n",
        "“cot”, “cog”, ‘dog’",
        "[\"cot*\", \"cog\", \"dog\"]",
        "['cot', 'horse',\n 'cog', 'dog']",
        "cot/ms\ncog/12\ndog\n",
        "cot\\ncog\\ndog",
        "co?\ndog\n",
        "cot\ncog\ndog\ncog dog\nice cream\n",
    ] {
        for (start, goal) in [("cat", "dog"), ("CAT", "dog"), ("Cat", "DOG")] {
            assert_eq!(cost(ladder(start, goal, list.as_bytes())), Ok(3), "{start} {list}");
        }
    }
    assert!(cost(ladder("cat", "dog", b"Not cog please\ncot\ndog\nlog\n")).is_err());
    is_refused(ladder("cat", "dog", b"cot,a bed\ncog,a wheel\n"), "line 1");
    is_refused(ladder("cat", "dog", b"cot\ncog (noun)\ndog\n"), "line 2");
    is_refused(ladder("cat", "dog", b"cot cog\ndog\ncab\n"), "which of these words");
    is_refused(ladder("cat", "dog", b"Cot cog\ndog\ncab\n"), "which of these words");
    is_refused(ladder("cat", "dog", b"cot cog horse\ndog\ncab\n"), "which of these words");
    is_refused(ladder("cats", "dogs", b"Is it a cot? No, dogs."), "could be a pattern");
    assert!(cost(ladder("cat", "dog", b"cot\n# cog\n-cog\ndog\n")).is_err());
    assert_eq!(cost(ladder("φως", "πας", "ΠΩΣ\nΠΑΣ\n".as_bytes())), Ok(2));
    assert_eq!(cost(ladder("bar", "für", "ba\u{308}r\nbu\u{308}r\nfu\u{308}r".as_bytes())), Ok(2));
    assert_eq!(cost(ladder("ba\u{308}r", "bau", b"bar\nbau")), Ok(2));
    is_refused(ladder("cat", "dog", b"[{\"word\": \"cot\"}]"), "no list of words");
}

#[test]
fn a_wrong_guess_at_an_encoding_is_no_answer() {
    let encoded =
        |encoding: &'static encoding_rs::Encoding, text| encoding.encode(text).0.into_owned();
    let russian = encoded(encoding_rs::WINDOWS_1251, "роза\nпоза\nпора\n");
    match ladder("коза", "пора", &russian) {
        Ok(lock) => assert_eq!(cost(Ok(lock)), Ok(2)),
        refused => is_refused(refused, "--encoding"),
    }
    match ladder("bär", "bau", b"b\xe4r\nbar\nbau\n") {
        Ok(lock) => assert_eq!(cost(Ok(lock)), Ok(2)),
        refused => is_refused(refused, "--encoding"),
    }
    // These bytes are as good in GBK.
    let board = |start: &[u8], goal: Source| {
        LockFile::built_in("board")?.start(Source::read("start", start)?).goal(goal).build()
    };
    is_refused(board(b"\xe0\xe1/\xe2\xe3", "ба/вг".into()), "--encoding");
    let goal = Source::read("goal", &b"\xe1\xe0/\xe2\xe3"[..]).unwrap();
    is_refused(board(b"\xe0\xe1/\xe2\xe3", goal), "--encoding");
    assert_eq!(cost(board(&encoded(encoding_rs::GBK, "黑白"), "白黑".into())), Ok(1));
    let english = encoded(encoding_rs::WINDOWS_1252, "cot\ncafé\ncog\ndog\n");
    assert_eq!(cost(ladder("cat", "dog", &english)), Ok(3));
    is_refused(board(b"1\x000\x00", "01".into()), "--encoding utf-16le");
}

#[test]
fn a_start_among_many_is_read_as_it_is_alone() {
    let file = LockFile::parse("rules = 'flip'\ngoal = 'all:sorted'").unwrap();
    let starts = ["1 2 10 x", "1 2 10 10", "2 1 10 10", "b a 2 10", "10 2 2 1"];
    for (earlier, later) in starts.iter().flat_map(|a| starts.map(|b| (*a, b))) {
        let earlier = file.clone().start(earlier).build().unwrap();
        let later = file.clone().start(later);
        assert_eq!(cost(later.build_like(&earlier)), cost(later.build()));
    }
    let tiles = LockFile::built_in("tiles").unwrap();
    let first = tiles.clone().start("123/456/708").build().unwrap();
    let like = |start: &str| tiles.clone().start(start).build_like(&first);
    assert!(std::sync::Arc::ptr_eq(like("1234_5786").unwrap().puzzle(), first.puzzle()));
    is_refused(like("123/456/707"), "stands twice");
}

#[test]
fn a_comment_among_starts_is_no_wall() {
    let starts = |file: &LockFile, list: &str| {
        Vec::from_iter(file.starts(&list.into()).map(|(line, start)| (line, start.is_ok())))
    };
    let pancakes = LockFile::built_in("pancakes").unwrap();
    assert_eq!(starts(&pancakes, "# easy\n#Level 1\n# c\n#\n# 2 1"), [(5, true)]);
    assert_eq!(starts(&pancakes, "stack\n3 1 2"), [(1, false), (2, true)]);
    assert_eq!(starts(&pancakes, "cab\nbca"), [(1, true), (2, true)]);
    let colours = LockFile::built_in("board").unwrap().goal("# blue red");
    assert_eq!(starts(&colours, "# easy\n# c\n# red blue"), [(3, true)]);
}

#[test]
fn a_contest_input_has_a_start_and_a_goal() {
    let cases = |name, text: &str| LockFile::built_in(name).unwrap().cases(text);
    let boards = [["1111\n0000\n1110\n0010", "1010\n0101\n1010\n0101"]];
    for gap in ["\n", "\r\n\r\n"] {
        assert_eq!(cases("board", &boards[0].join(gap)), boards);
    }
    assert_eq!(cases("board", "1 0\n0 0\n\n0 0\n0 1\n"), [["1 0\n0 0", "0 0\n0 1"]]);
    assert_eq!(cases("dial", "1234\n2144"), [["1234", "2144"]]);
    assert_eq!(
        cases("dial", "2\n1234\n2144\n\n1111\n9999\n"),
        [["1234", "2144"], ["1111", "9999"]]
    );
    assert_eq!(cases("wheels", "1\n1234 2345"), [["1234", "2345"]]);
    for (name, lone) in [
        ("board", boards[0][0]),
        ("board", "1100\n0011"),
        ("board", "111\n111\n111\n000\n000\n000"),
        ("board", "11\n\n00\n\n10\n\n01"),
        ("lights", "100\n000\n000\n000\n000\n001"),
        ("dial", "1234"),
        ("dial", "1234\n21"),
    ] {
        assert!(cases(name, lone).is_empty(), "{lone}");
    }
}
