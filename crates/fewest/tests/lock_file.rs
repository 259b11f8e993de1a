//! A faulty lock file gets an error that points at the spot and suggests the fix.

use fewest::{LockFile, Source};

const SOUND: &str = "symbols = '123'\nrules = ['turn']\nstart = '123'\ngoal = '321'\n";

#[track_caller]
fn refused(text: &str, wanted: &str) {
    let error =
        LockFile::parse(Source::new("my.toml", text)).and_then(|file| file.build()).unwrap_err();
    let said = format!("{error} ({})", error.hint().unwrap_or_default());
    assert!(said.starts_with("my.toml: line ") && said.contains(wanted), "{said}");
}

#[test]
fn a_faulty_key() {
    for (line, wanted) in [
        ("warp = false", "line 5, column 1: unknown key 'warp' (did you mean 'wrap'?)"),
        ("wrap = 'no'", "line 5, column 8: expected true or false"),
        ("wrap false", "line 5, column 6"),
        ("start = '111'", "line 5, column 1: duplicate key"),
        ("format = 2", "this release reads format 1 (upgrade fewest)"),
        ("costs = { turn = 0 }", "column 18: expected a whole number from 1 to"),
        ("costs = { trun = 2 }", "unknown rule 'trun' (did you mean 'turn'?)"),
        ("sizes = [3, 3]", "'sizes' has 2 numbers, but the lock has 3 cells"),
        ("sizes = [3, 4, 3]", "column 13: the lock has only 3 symbols"),
        ("sizes = [3, 3, 2]", "line 3, column 12: cell 3 cannot show '3'"),
        ("edges = [[1, 4]]", "column 14: there is no cell 4"),
        ("edges = [[2, 2]]", "an edge joins two different cells"),
        ("edges = [[1, 2, 3, 4]]", "an edge is two cells"),
        ("edges = [[1, 2, 0]]", "column 17: expected a whole number from 1"),
        ("neighbours = 'kings'", "did you mean 'king'?"),
        ("neighbours = 'all'\nedges = []", "not both"),
        ("forbidden = ['12']", "column 15: this has 2 cells, but the start has 3"),
        ("forbidden = 'all:7'", "column 18: '7' is not a symbol"),
        ("minimize = 'steps'", "unknown objective 'steps' (did you mean 'steps,cost'?)"),
        ("links = 'A:B+;B:C'", "column 17: the link to C has no sign (write C+"),
        ("links = 'A:B+,C:A+'", "put ';' before C"),
        ("links = 'A:D+'", "column 12: there is no cell D"),
        ("links = 'A:A+'", "A cannot be linked to itself"),
        ("links = 'A:B+,B-'", "given twice"),
        ("links = 'A B+'", "column 12: expected ':'"),
        ("links = '1:2+'", "expected a cell's letter"),
    ] {
        refused(&format!("{SOUND}{line}"), wanted);
    }
}

#[test]
fn a_faulty_move() {
    for (lines, wanted) in [
        ("turn = [1, 0, 0]", "this move has no name"),
        ("name = 'swap'\nturn = [1, 0, 0]", "that is a rule's name"),
        (
            "name = 'A'\ntrun = [1, 0, 0]",
            "line 7, column 1: unknown key 'trun' (did you mean 'turn'?)",
        ),
        ("name = 'A'\nwrap = false", "put it above the first [[move]]"),
        ("name = 'A'\nturn = [1, 0]", "'turn' has 2 numbers"),
        ("name = 'A'\nfrom = [2, 2, 1]", "line 7, column 12: cell 2 is named twice"),
        ("name = 'A'\ncycles = [[1, 2], [2, 3]]", "cell 2 is named twice"),
        ("name = 'A'\ncycles = [[1, 9]]", "there is no cell 9"),
        ("name = 'A'\nfrom = [2, 1, 3]\ncycles = [[1, 2]]", "not both"),
        (
            "name = 'A'\nturn = [1, 0, 0]\n[[move]]\nname = 'A'\nturn = [0, 1, 0]",
            "line 9, column 9: two moves are called 'A'",
        ),
    ] {
        refused(&format!("{SOUND}[[move]]\n{lines}"), wanted);
    }
}

#[test]
fn keys_that_do_not_go_together() {
    refused("start = '12'\ngoal = '21'", "the lock has no moves");
    refused("rules = ['turn']\nstart = '12'\ngoal = '21'", "the order of the symbols is not given");
    refused("rules = ['swap']\nstart = '12'\ngoal = '21'\nlinks = 'A:B+'", "links need the rule");
    refused(
        "symbols = '123'\nsizes = [2, 3]\nrules = ['swap']\nstart = '12'\ngoal = '21'",
        "their sizes must be equal",
    );
    refused(
        "symbols = '12'\nstart = '1#'\ngoal = '2#'\n[[move]]\nname = 'A'\nturn = [1, 1]",
        "changes cell 2, a wall",
    );
    refused("symbols = { from = 5, to = 1 }", "is empty");
    refused("symbols = ['a b']", "spaces, commas and '/' separate cells");
    refused(
        "rules = ['swap']\ngoal = '10/01'\nstart = '''\n10\n011'''",
        "line 5, column 1: row 2 has 3 cells",
    );
    refused(&format!("edges = {}", "[".repeat(100_000)), "line 1");
}

#[test]
fn a_faulty_gothic_code() {
    for (code, wanted) in [
        ("151726 A:C-", "column 4: a pin cannot be in hole 7"),
        ("A:C-", "expected a digit for each plate"),
        ("040 A:D-", "column 7: there is no cell D"),
        ("040 A:C", "column 7: the link to C has no sign"),
        (&"0".repeat(27), "at most 26 plates"),
    ] {
        assert!(fewest::import_gothic(code).unwrap_err().to_string().contains(wanted), "{code}");
    }
    assert_eq!(fewest::import_gothic("０４０ a：c－ ； "), fewest::import_gothic("040 A:C-"));
}

/// Lock files are read in place. The `toml` crate says which texts are TOML, and what they hold.
#[test]
fn any_toml_reads_as_its_plainest_form() {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    let files = [
        "symbols = ['a', \"\\u0062\", 'c']\nrules = [ # c\n'turn',\n]\ncosts.turn = 0x2\n'start' = \"\"\"\nab\\\n  c\"\"\"\ngoal = ['cba']\ncosts . swap = 1_0\n[[move]]\nname = 'm'\ncycles = [[1, +2]]\n[[move]]\nname = 'n' # d\none_way = true\n",
        "start = '12'\ngoal = '21'\nedges = [[1,2],[2,1]]\nmove = [{name = 'm', turn = [1,\n-1]}, {\nname\n= 'n',}]\nrules = 'swap'\n[symbols]\nfrom = 1\nto = 3\n\n[ \"costs\" ]\nswap = 3",
    ];
    let marks = [
        "",
        "",
        "\n",
        " ",
        ",",
        "[",
        "]",
        "{",
        "}",
        "=",
        ".",
        "#",
        "'",
        "\"",
        "0",
        "\\",
        "\n[costs]\n",
        "\nstart = '21'\n",
        "\ncosts.turn = 2\n",
    ];
    let (mut rng, mut sound) = (rand_chacha::ChaCha8Rng::seed_from_u64(3), 0);
    let read = |text: &str| {
        LockFile::parse(text).and_then(|file| file.build()).ok().map(|lock| format!("{lock:?}"))
    };
    for _ in 0..20_000 {
        let mut text = String::from(*files.choose(&mut rng).unwrap());
        for _ in 0..rng.random_range(0..3) {
            let at = rng.random_range(0..text.len());
            text.replace_range(at..at + rng.random_range(0..2), marks.choose(&mut rng).unwrap());
        }
        let plainest = text.parse::<toml::Table>().ok().and_then(|table| read(&table.to_string()));
        sound += usize::from(plainest.is_some());
        assert_eq!(read(&text), plainest, "{text}");
    }
    assert!((7000..10_000).contains(&sound), "{sound}");
}

#[test]
fn editing_a_file_sets_its_keys_and_keeps_the_rest() {
    let file = "# start = 'not a key'\nname = \"\"\"goal = 1\"\"\"\nstart = [[0, 1],\n  [1, 1]] # was\n\
        costs.swap = 2\nsymbols = '01'\n[[move]]\nname = 'goal'\nturn = [1, 0, 0, 0]\n";
    for keys in [
        "start = '11/10'\ngoal = '01/11'",
        "goal = '00/00'\nrules = 'turn'\ncosts = { turn = 3 }\nmove = []",
        "goal = '00/00'\n[[move]]\nname = 'all'\nturn = [1, 1, 1, 1]",
    ] {
        let edited = LockFile::edit(file, keys).unwrap();
        assert!(edited.contains("# start = 'not a key'"), "{edited}");
        let set = LockFile::parse(file).unwrap().set(keys).unwrap().build().unwrap();
        assert_eq!(
            format!("{:?}", LockFile::parse(edited).unwrap().build().unwrap()),
            format!("{set:?}")
        );
    }
}
