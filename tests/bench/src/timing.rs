//! Clocks, in milliseconds.

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

/// How often each thing is timed.
pub const RUNS: usize = 11;

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn cpu(who: UsageWho) -> f64 {
    let usage = getrusage(who).unwrap();
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1000.0
}

/// The median CPU time that this process spends on the work.
pub fn cpu_time<T>(mut work: impl FnMut() -> T) -> f64 {
    median((0..RUNS).map(|_| cpu_once(&mut work)))
}

pub fn cpu_once<T>(work: impl FnOnce() -> T) -> f64 {
    let start = cpu(UsageWho::RUSAGE_SELF);
    std::hint::black_box(work());
    cpu(UsageWho::RUSAGE_SELF) - start
}
