//! States from numpy's files and from images.

use png::{BitDepth, ColorType};

use crate::support::Folder;

fn npy(dtype: &str, is_fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{{'descr': '{dtype}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data]
        .concat()
}

fn png(colour: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 3, 2);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    file
}

const LEVELS: [u8; 6] = [12, 0, 1, 0, 3, 0];

#[test]
fn every_form_gives_the_levels_that_it_stores() {
    let wide = LEVELS.map(|level| [0, level]).concat();
    let floats = LEVELS.map(|level| f64::from(level).to_le_bytes()).concat();
    for (name, file) in [
        ("a.npy", npy("|u1", false, "(2, 3)", &LEVELS)),
        ("a.npy", npy("|i1", true, "(2, 3)", &[12, 0, 0, 3, 1, 0])),
        ("a.npy", npy(">i2", false, "(2, 3)", &wide)),
        ("a.npy", npy("<f8", false, "(2, 3)", &floats)),
        ("a.pgm", b"P2\n# by hand\n3 2\n15\n12 0 1\n0 3 0\n".to_vec()),
        ("a.pgm", b"P2 3 2 15 # levels\n# rows\n12 0 1 # first\n0 3 0\n".to_vec()),
        ("a.pgm", [b"P5 3 2 255\n# levels\n", &LEVELS[..]].concat()),
        ("a.PGM", [b"P5 3 2 255\n", &LEVELS[..]].concat()),
        ("a.pgm", [b"P5 3 2 1000\n", &wide[..]].concat()),
        ("a.png", png(ColorType::Grayscale, BitDepth::Eight, &LEVELS)),
        ("a.png", png(ColorType::Grayscale, BitDepth::Four, &[0xc0, 0x10, 0x03, 0x00])),
        ("a.png", png(ColorType::Grayscale, BitDepth::Sixteen, &wide)),
        (
            "a.png",
            png(ColorType::Rgba, BitDepth::Eight, &LEVELS.map(|it| [it, it, it, 255]).concat()),
        ),
    ] {
        let ran = Folder::new()
            .with(name, &file)
            .run(&format!("solve heaps @{name} '0 0 0/0 0 16' --no-plan"), "");
        assert_eq!(ran.ends(0), "40\n", "{file:?}");
    }
    let folder = Folder::new().with("a.npy", npy("|b1", false, "(4,)", &[1, 1, 0, 0]));
    assert_eq!(
        folder.run("solve board @a.npy 0011 --json --paths", "").json(0)["paths"],
        serde_json::json!([[2, 3, 4], [1, 2, 3]])
    );
}

/// Each is the row 1100. Pillow stores a true as 255, and a white bit as 0.
#[test]
fn one_bit_reads_alike_in_every_form() {
    for (name, file) in [
        ("a.npy", npy("|b1", false, "(1, 4)", &[255, 255, 0, 0])),
        ("a.pgm", b"P4\n4 1\n\x30".to_vec()),
        ("a.pgm", b"P1\n4 1\n# bits\n0011\n".to_vec()),
        ("a.pgm", b"P5 4 1 1\n\x01\x01\0\0".to_vec()),
    ] {
        let ran =
            Folder::new().with(name, &file).run(&format!("solve board @{name} 1010 --no-plan"), "");
        assert_eq!(ran.ends(0), "1\n", "{file:?}");
    }
}

#[test]
fn a_first_level_of_35_is_no_comment() {
    let folder = Folder::new().with("a.pgm", b"P5 2 1 255\n#\n");
    assert_eq!(folder.run("solve heaps @a.pgm '0 45' --no-plan", "").ends(0), "35\n");
}

#[test]
fn what_is_no_state_is_refused_with_its_cause() {
    for (name, file, cause) in [
        ("a.npy", npy("<f4", false, "(1,)", &0.5_f32.to_le_bytes()), "not a whole number"),
        ("a.npy", npy("|u1", false, "(1, 2, 3)", &LEVELS), "1 or 2 dimensions"),
        ("a.npy", npy("|u1", false, "(5000, 5000)", &[]), "over the limit"),
        ("a.npy", npy("|u1", false, "(0, 3)", &[]), "no cells"),
        ("a.npy", npy("|u1", false, "(3, 3)", &LEVELS), "a.npy: cannot read it"),
        ("a.npy", npy("|i1", false, "(2, 1)", &[0, 255]), "a.npy: line 2"),
        ("a.pgm", b"P5 60000 60000 255\n".to_vec(), "over the limit"),
        ("a.pgm", b"P2 2 1 7\n3 9\n".to_vec(), "a.pgm: cannot read it"),
        ("a.png", b"1100".to_vec(), "a.png: cannot read it"),
        (
            "a.png",
            png(ColorType::Rgb, BitDepth::Eight, &[LEVELS; 3].concat()),
            "row 1, column 1 is coloured",
        ),
    ] {
        Folder::new()
            .with(name, file)
            .run(&format!("solve heaps @{name} all:0"), "")
            .is_refused(cause);
    }
}
