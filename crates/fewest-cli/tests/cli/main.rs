//! The command, as a user runs it.

mod arrays;
mod bad_input;
mod conditions;
mod games;
mod help;
#[cfg(target_os = "linux")]
mod interrupts;
mod judge;
#[cfg(target_os = "linux")]
mod levels;
mod limits;
mod manual;
#[cfg(unix)]
mod outputs;
mod pasted_states;
mod saved_files;
mod solve;
mod support;
mod unproved;
mod verify;
mod whole_space;
