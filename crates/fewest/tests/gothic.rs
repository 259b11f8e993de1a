//! The codes and addresses that players of Gothic 1 Remake share.

use fewest::{LockFile, import_gothic};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const EXAMPLE: &str = "040615 A:C-;B:C+,D-;D:C+,E-;E:F-;F:B-,E+";

#[track_caller]
fn reads_as(code: &str, lettered: &str) {
    assert_eq!(import_gothic(code), Ok(import_gothic(lettered).unwrap()), "{code}");
}

#[test]
fn the_shared_address_is_the_example_of_41_moves() {
    let file = import_gothic("https://unlockmyloot.com/?lock=YQY0gBgAAGACIE").unwrap();
    assert!(file.contains("# A is the nearest plate, which the game draws at the bottom.\n"));
    assert!(file.ends_with("start = \"151726\"\nlinks = \"A:C-;B:C+,D-;D:C+,E-;E:F-;F:B-,E+\"\n"));
    let lock = LockFile::parse(file).unwrap().build().unwrap();
    assert_eq!(fewest::solve(&lock).solution().unwrap().cost(), 41);
}

#[test]
fn codes_as_people_paste_them() {
    for form in [
        "CODE",
        "  CODE.\r\n",
        "`CODE`",
        "?lock=CODE",
        "lock=CODE==",
        "unlockmyloot.com/?lock=CODE",
        "https://unlockmyloot.com/en/?block=1&lock=CODE&solve#solver",
        "https://unlockmyloot.com/?a=1&amp;lock=CODE#faq",
        "https://unlockmyloot.com/#CODE",
        "<https://example.github.io/gothic-lockpick/?lock=CODE>",
        "Смотри: (https://unlockmyloot.com/?lock=CODE), 41 ход!",
        "https://unlockmyloot.com/?lock=CODE。",
        "[unlockmyloot.com/?lock=CODE](https://unlockmyloot.com/?lock=CODE)...",
        "https://example.com/out?to=https%3A%2F%2Funlockmyloot.com%2F%3Flock%3dCODE%26solve",
        "https://unlockmyloot.com/?lock=CODE%20",
    ] {
        for (code, lettered) in [
            ("YQY0gBgAAGACIE", EXAMPLE),
            ("%59QY0gBgAAGACI%45", EXAMPLE),
            // The bit for the way up that the site draws the plates.
            ("cQY0gBgAAGACIE", EXAMPLE),
            ("3.531.saaoaa", "531 A:B+;B:C-"),
            ("3%2E531%2esaaoaa", "531 A:B+;B:C-"),
            ("v1.3.642.S--O--", "531 A:B+;B:C-"),
            ("v1.3.642.S--O--.f1", "531 A:B+;B:C-"),
        ] {
            reads_as(&form.replace("CODE", code), lettered);
        }
    }
}

#[test]
fn the_links_may_come_first() {
    for code in [
        "A:B-,C+;C:A- 046",
        "A:B-,C+;C:A-;046",
        "a:b-, c+ ; c:a-\n0, 4, 6\n",
        "A：B-，C+；C：A-，０４６",
    ] {
        reads_as(code, "046 A:B-,C+;C:A-");
    }
}

#[test]
fn digits_alone_are_holes_though_they_could_be_base64() {
    for (code, start) in [("3055665", "4166776"), ("0 1,2", "123"), ("12A:B+", "23")] {
        assert!(import_gothic(code).unwrap().contains(&format!("start = \"{start}\"")));
    }
}

#[test]
fn random_locks_read_alike_in_every_form_and_never_when_cut() {
    let alphabet: Vec<_> =
        ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['-', '_']).collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for plates in (3..=10_u8).cycle().take(200) {
        let mut bits = format!("{:03b}{}", plates - 3, random.random_range(0..2));
        let (mut holes, mut links, mut letters) = (String::new(), String::new(), String::new());
        for _ in 0..plates {
            let hole = random.random_range(0..7);
            bits += &format!("{hole:03b}");
            holes += &hole.to_string();
        }
        for a in (b'A'..b'A' + plates).map(char::from) {
            for b in (b'A'..b'A' + plates).map(char::from).filter(|&b| b != a) {
                let kind = random.random_range(0..3);
                bits += ["00", "01", "10"][kind];
                letters += ["a", "s", "o"][kind];
                links += &[String::new(), format!("{a}:{b}+;"), format!("{a}:{b}-;")][kind];
            }
        }
        let sextets = (0..bits.len()).step_by(6).map(|at| format!("{:0<6.6}", &bits[at..]));
        let packed = sextets.map(|six| alphabet[usize::from_str_radix(&six, 2).unwrap()]).collect();
        let lettered = format!("{holes} {links}");
        reads_as(&format!("{links} {holes}"), &lettered);
        for code in [packed, format!("{plates}.{holes}.{letters}")] {
            reads_as(&code, &lettered);
            let address = format!("https://unlockmyloot.com/?lock={code}");
            reads_as(&address, &lettered);
            assert!(import_gothic(format!("{address}a")).is_err(), "{address}");
            for len in 0..address.len() {
                assert!(import_gothic(&address[..len]).is_err(), "{}", &address[..len]);
            }
        }
    }
}

#[test]
fn damage_is_named_at_its_place() {
    for (code, wanted) in [
        ("YQY0gBgAAGACI", "column 14: the code is damaged: it has 13 characters, but its 6 plates"),
        ("?lock=YQY0gBg AAGACIE", "column 14: the code is damaged: it has 7 characters"),
        ("?lock=", "it is empty"),
        ("?lock=040615", "it has 6 characters"),
        ("YQY0gBgAAGACIF", "column 14: the code is damaged: no code ends in this character"),
        ("YQY0gBgA_GACIE", "column 9: the code is damaged: a link goes both ways at once"),
        ("%59QY0gBg.AGACIE", "column 10: the code is damaged: it has '.'"),
        ("DgAAA", "a pin is past the last hole"),
        ("3.531", "it needs three parts"),
        ("99999999999999999999.5.a", "it needs 2 to 26 plates"),
        ("3.5313.saaoaa", "column 6: the code is damaged: it has 4 pins, but its 3 plates need 3"),
        ("3.531.saaoa", "it has 5 links, but its 3 plates need 6"),
        ("3.571.saaoaa", "column 4: the code is damaged: '7' is no hole from 0 to 6"),
        ("v1.3.042.S--O--", "column 6: the code is damaged: '0' is no hole from 1 to 7"),
        ("3.531.saaoax", "column 12: the code is damaged: a link is s, o or a, not 'x'"),
        ("https://unlockmyloot.com/en/#solver", "this address holds no lock"),
        ("?lock=IIAKWgA\n?lock=LagFFgA", "line 2, column 7: this is a second lock"),
        ("A:B-;C:1 040", "column 8: expected a digit for each plate"),
        ("A:B- 040 C:A+", "column 6: expected a digit for each plate"),
        ("A:B- 047", "column 8: a pin cannot be in hole 7"),
        ("A:D- 040", "column 3: there is no cell D"),
    ] {
        let error = import_gothic(code).unwrap_err().to_string();
        assert!(error.contains(wanted), "{code}: {error}");
    }
}
