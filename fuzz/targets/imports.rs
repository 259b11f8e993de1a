//! Rush Hour boards, Sokoban levels, and twsearch's puzzles with a scramble after a `~`.
#![no_main]

use fewest::{Format, LockFile, import_rush_hour, import_sokoban, import_twsearch, sokoban_titles};
use fewest_fuzz::{accepted, check, solver, source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Format::of(&String::from_utf8_lossy(bytes));
    if import_sokoban(source(bytes), None).is_ok() {
        assert_eq!(sokoban_titles(source(bytes)).unwrap().len(), 1);
    }
    let mut parts = bytes.splitn(2, |&byte| byte == b'~').map(source);
    let twsearch = import_twsearch(parts.next().unwrap(), parts.next());
    for imported in [import_rush_hour(source(bytes)), import_sokoban(source(bytes), None), twsearch]
    {
        if let Some(lock) =
            accepted(imported.and_then(LockFile::parse).and_then(|file| file.build()))
        {
            check(&lock, &solver().solve(&lock).unwrap());
        }
    }
});
