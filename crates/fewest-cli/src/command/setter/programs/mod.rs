//! The C++ sources that packages ship, since a judge's sandbox has no `fewest`.

use fewest::Judge;

/// A contestant's solution, for inputs within the statement's limits.
pub(super) fn solution(judge: &Judge) -> Option<&'static str> {
    Some(match judge.names()[0] {
        "abc232f" => include_str!("solutions/abc232f.cpp"),
        "board4x4" | "luogu4289" => include_str!("solutions/board4x4.cpp"),
        "cf540a" => include_str!("solutions/cf540a.cpp"),
        "cses1670" => include_str!("solutions/cses1670.cpp"),
        "hdu1195" => include_str!("solutions/hdu1195.cpp"),
        "hdu4433" => include_str!("solutions/hdu4433.cpp"),
        "leetcode752" => include_str!("solutions/leetcode752.cpp"),
        "luggage-lock" => include_str!("solutions/luggage-lock.cpp"),
        "luogu1225" => include_str!("solutions/luogu1225.cpp"),
        "poj1753" => include_str!("solutions/poj1753.cpp"),
        "usaco-clocks" => include_str!("solutions/usaco-clocks.cpp"),
        "usaco-msquare" => include_str!("solutions/usaco-msquare.cpp"),
        "uva10067" => include_str!("solutions/uva10067.cpp"),
        _ => return None,
    })
}

/// For a format with several right outputs. It follows testlib's protocol, or Kattis's after
/// [`FOR_KATTIS`].
pub(super) fn checker(judge: &Judge) -> Option<&'static str> {
    (judge.names()[0] == "luogu1225").then_some(include_str!("luogu1225_checker.cpp"))
}

pub(super) const FOR_KATTIS: &str = "#define KATTIS_PROTOCOL\n\n";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_has_the_programs_that_it_needs() {
        for judge in Judge::all() {
            let has = (solution(judge).is_some(), checker(judge).is_some());
            assert_eq!(has, (true, judge.needs_checker()), "{}", judge.names()[0]);
        }
    }
}
