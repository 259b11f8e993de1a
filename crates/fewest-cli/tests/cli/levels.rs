//! Packs of levels, the players' notation, and new levels to order.

use std::collections::HashSet;

use serde_json::Value;

use crate::support::{Folder, fewest, piped};

const TUBES: &str =
    "; Two\nab\nba\n..\n\n; Three\nabc\ncba\nbac\n...\n...\n\n; Words\nred blue\nblue red\n.\n";
const CRATES: &str = "; One\n#####\n#@$.#\n#####\n\n; Turn\n#####\n#@  #\n# $ #\n#  .#\n#####\n";

fn objects(printed: &str) -> Vec<Value> {
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_pack_reads_the_same_however_it_was_saved() {
    let clean = piped("solve water --levels - --json", TUBES).ends(0);
    let told =
        Vec::from_iter(objects(&clean).iter().map(|it| format!("{} {}", it["title"], it["cost"])));
    assert_eq!(told, [r#""Two" 3"#, r#""Three" 7"#, r#""Words" 3"#]);
    for saved in [
        TUBES.replace('\n', "\r\n"),
        TUBES.replace('\n', "\r"),
        format!("\u{feff}{}", TUBES.replace('\n', "  \n")),
        format!("My first pack\nmade for the tests\n\n\n{TUBES}\n\n"),
        format!("; A header\n; of two lines\n\n{}", TUBES.replace("\n\n", "\n\n# a comment\n")),
        TUBES.replace("\n\n", "\n").replace("Two\n", "Two\n\n"),
    ] {
        assert_eq!(piped("solve water --levels - --json", &saved).ends(0), clean, "{saved}");
    }
}

#[test]
fn a_bad_or_hard_level_does_not_stop_the_rest() {
    let ran = piped("solve water --levels -", TUBES.replace("cba", "c.a"));
    assert_eq!((ran.code, &*ran.out), (2, "3\nerror\n3\n"));
    assert!(
        ran.err.contains("line 7: the level 'Three'") && ran.err.contains("line 8, column 2"),
        "{}",
        ran.err
    );
    let ran = piped("solve sokoban --levels - --json", CRATES.replace("#@$.#", "#@$@#"));
    let [bad, good] = &objects(&ran.out)[..] else { panic!("{ran:?}") };
    assert_eq!((&bad["title"], &bad["line"], &good["cost"]), (&"One".into(), &2.into(), &5.into()));
    let hard = "abcd/efgh/hgfe/dcba/cadb/fehg/bdac/gehf/..../....\n\nab/ba/..\n";
    let printed = piped("solve balls --levels - --memory 20K", hard).ends(3);
    assert!(printed.starts_with("gave up") && printed.ends_with("\n3\n"), "{printed}");
}

/// It is longer than the window that a collection is read in, and has its titles below.
#[test]
fn a_long_collection_comes_out_in_order_on_any_threads() {
    let level = |number: usize| {
        let way = " ".repeat(number % 7);
        format!(
            "{0}\n#@${way}.#\n{0}\nTitle: No. {number}\nAuthor: {1}\n\n",
            "#".repeat(5 + way.len()),
            "x".repeat(200)
        )
    };
    let folder = Folder::new().with("pack.xsb", String::from_iter((0..900).map(level)));
    let [one, three] = [1, 3].map(|it| {
        folder.run(&format!("solve sokoban --levels pack.xsb --json --threads {it}"), "").ends(0)
    });
    assert_eq!((one.lines().count(), &one), (900, &three));
    for (number, answer) in objects(&one).iter().enumerate() {
        assert_eq!(
            (&answer["title"], &answer["cost"]),
            (&format!("No. {number}").into(), &(1 + number % 7).into())
        );
    }
}

#[test]
fn a_pack_has_counts_a_page_and_plans_that_verify() {
    let folder = Folder::new().with("pack.txt", CRATES);
    assert_eq!(
        folder.run("solve sokoban --levels pack.txt --count --html pack.html", "").ends(0),
        "1 1\n5 2\n"
    );
    assert!(folder.read("pack.html").contains(r#""title":"Turn""#));
    let plans = folder.run("solve sokoban --levels pack.txt --json", "").ends(0);
    for plans in [&*plans, "R\nrDldR\n", "; One\nSolution:\nr\n\n; Turn\nrd\nldr\n"] {
        let printed = folder.run("verify sokoban --levels pack.txt --plan - --json", plans).ends(0);
        assert!(objects(&printed).iter().all(|it| it["optimal"] == true), "{printed}");
    }
    let printed = folder.run("verify sokoban --levels pack.txt --plan -", "R\nru\n").ends(1);
    assert!(
        printed.starts_with("Valid: 1 move.") && printed.contains("\nInvalid: step 2"),
        "{printed}"
    );
    folder
        .run("verify sokoban --levels pack.txt --plan -", "R\n")
        .is_refused("the pack has 2 levels");
    folder.run("verify sokoban --levels pack.txt --plan -", "R\n\nrx\n").is_refused("line 3");
}

#[test]
fn moves_may_be_free_or_taken_away() {
    assert_eq!(piped("solve sokoban --levels - --free walk", CRATES).ends(0), "1\n2\n");
    assert!(
        piped("solve sokoban --levels - --without walk", CRATES)
            .ends(0)
            .starts_with("1\nimpossible")
    );
    assert_eq!(fewest("solve dial 1234 2144 --without swap --no-plan").ends(0), "3\n");
    assert_eq!(fewest("solve dial 1234 2144 --free swap --no-plan").ends(0), "1\n");
    fewest("solve dial 1234 2144 --free swp").is_refused("did you mean 'swap'?");
    fewest("solve wheels 12 21 --without turn").is_refused("no move at all");
}

#[test]
fn a_scramble_is_undone_in_the_notation_of_cubers() {
    let scrambled = "cube --scramble \"R U2 F'\"";
    assert_eq!(fewest(&format!("solve {scrambled} --json")).json(0)["notation"], "F U2 R'");
    for plan in
        ["F U2 R'", "FU2R’", "(F U U), R3\n", &fewest(&format!("solve {scrambled}")).ends(0)]
    {
        assert_eq!(
            piped(&format!("verify {scrambled} --plan - --json"), plan).json(0)["status"],
            "valid",
            "{plan}"
        );
    }
    assert_eq!(fewest("solve cube --scramble R2 --without R2 --no-plan").ends(0), "2\n");
    fewest("solve cube --scramble 'R X'").is_refused("the moves are U, U2");
    fewest("solve wheels 0? --scramble 'turn 1'").is_refused("not one state");
}

#[test]
fn lurd_is_written_and_read_with_counts_and_in_any_case() {
    let level = "sokoban '#######/#@--$.#/#######'";
    assert!(fewest(&format!("solve {level}")).ends(0).contains("\nNotation: rrR\n"));
    for (plan, cost) in [("rrR", 3), ("3r", 3), ("r\nr R", 3), ("2(rl)2rR", 7)] {
        assert_eq!(
            piped(&format!("verify {level} --plan - --json"), plan).json(0)["cost"],
            cost,
            "{plan}"
        );
    }
    piped(&format!("verify {level} --plan -"), "999999999(r)").is_refused("the letters rdluRDLU");
}

#[test]
fn generated_levels_rise_in_par_and_keep_their_board() {
    for (lock, model, costs) in [
        ("water", "AAAA/BBBB/CCCC/DDDD/EEEE/..../....", 10..=16),
        ("balls", "AAA/BBB/CCC/...", 3..=9),
        ("sokoban", "'######/#@-$.#/#-$-.#/#----#/######'", 5..=11),
    ] {
        let order = format!(
            "generate {lock} {model} --cost {}..{} --number 6 --seed 3",
            costs.start(),
            costs.end()
        );
        let pack = fewest(&order).ends(0);
        assert_eq!(fewest(&format!("{order} --threads 1")).ends(0), pack);
        let pars = piped(&format!("solve {lock} --levels -"), &pack).ends(0);
        let pars = Vec::from_iter(pars.lines().map(|it| it.parse::<u32>().unwrap()));
        assert!(
            pars.len() == 6
                && pars.is_sorted()
                && pars.iter().all(|it| costs.contains(it))
                && pars[0] + 3 < pars[5],
            "{pars:?}"
        );
        let walls = |level: &str| level.replace(|c| !"#/".contains(c), " ");
        assert!(
            pack.lines().all(|level| walls(level) == walls(model.trim_matches('\''))),
            "{pack}"
        );
    }
}

#[test]
fn no_two_generated_levels_are_mirrors_or_relabellings() {
    // Two tubes of two colours are sorted, or crossed in one of two ways.
    assert_eq!(fewest("generate balls ab/ba/.. --cost 0..99 --number 99").out.lines().count(), 3);
    let starts =
        fewest("generate robots '???/?A?/???' --start A.B/.../C.. --cost 1..99 --number 999").out;
    let mirrors = |start: &str| {
        let cells = Vec::from_iter(start.replace('/', "").replace('C', "B").chars());
        let turned =
            |cells: &Vec<char>| Some([6, 3, 0, 7, 4, 1, 8, 5, 2].map(|at| cells[at]).to_vec());
        let flipped = [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|at| cells[at]).to_vec();
        [cells, flipped]
            .into_iter()
            .flat_map(|it| std::iter::successors(Some(it), turned).take(4))
            .min()
    };
    let distinct = HashSet::<_>::from_iter(starts.lines().map(mirrors));
    assert!(distinct.len() == starts.lines().count() && distinct.len() > 10, "{starts}");
}

#[test]
fn the_hardest_level_of_a_large_game_is_said_to_be_only_the_hardest_found() {
    let ran = fewest("generate water AAA/BBB/CCC/DDD/EEE/.../... --cost max --json");
    let found: Value = serde_json::from_str(&ran.out).unwrap();
    assert!(
        ran.err.contains("a harder level may exist") && found["costs"][0].as_u64() > Some(11),
        "{ran:?}"
    );
}
