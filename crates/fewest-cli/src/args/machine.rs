//! The memory and the threads that this process can really have.

use std::num::NonZeroUsize;

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

/// The address space of a thread: its stack, and the arena that the C allocator reserves for it.
const THREAD_BYTES: u64 = 72 << 20;

/// Half of what is free, or of what the process may take.
pub(super) fn default_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let own = sysinfo::get_current_pid().ok().and_then(|pid| {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, nothing);
        system.process(pid)?.cgroup_limits()
    });
    // In a container, the cache of files counts as used though it would be given back.
    let group = own.or_else(|| system.cgroup_limits());
    let allowed = group.map(|limits| limits.total_memory.saturating_sub(limits.rss));
    let least =
        allowed.into_iter().chain(address_space()).fold(system.available_memory(), u64::min);
    Some(least / 2).filter(|&bytes| bytes > 0)
}

/// How many threads fit in a quarter of the address space, if that is limited. More might start,
/// but would leave the work no room, and a failed allocation aborts.
pub(super) fn most_threads() -> Option<NonZeroUsize> {
    let others = address_space()? / 4 / THREAD_BYTES;
    Some(NonZeroUsize::MIN.saturating_add(others.try_into().unwrap_or(usize::MAX)))
}

/// What `ulimit -v` or `ulimit -d` allows.
#[cfg(unix)]
fn address_space() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].into_iter().filter_map(|kind| getrlimit(kind).current).min()
}

#[cfg(not(unix))]
fn address_space() -> Option<u64> {
    None
}
