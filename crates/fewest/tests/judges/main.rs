//! The contest formats and the setter's tools, against plain search.

mod abilities;
mod agreement;
mod bad_input;
mod checker;
mod hardest;
mod leetcode;
mod plain;
mod support;
mod test_sets;
mod validator;
mod wrong_solutions;
