//! Waiting for a file that another program holds. On Windows a virus scanner, an indexer or a sync program opens each
//! file that changes, and for that moment nobody may replace it. Other systems have no such rule.

use std::io;
use std::time::Duration;

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;

/// The pauses come to about five seconds.
const PAUSES_MS: [u64; 12] = [2, 5, 10, 25, 50, 100, 250, 500, 1000, 1000, 1000, 1000];

pub fn is_held(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION))
}

/// To replace or remove a file that is held is denied in the same words as if it were read-only.
pub fn may_be_held(error: &io::Error) -> bool {
    is_held(error) || cfg!(windows) && error.raw_os_error() == Some(ACCESS_DENIED)
}

/// Tries `work` again for a few seconds, for as long as its error is one that may pass.
pub fn patiently<T>(
    may_pass: fn(&io::Error) -> bool,
    mut work: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for pause in PAUSES_MS {
        match work() {
            Err(error) if may_pass(&error) => std::thread::sleep(Duration::from_millis(pause)),
            done => return done,
        }
    }
    work()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_error_that_may_pass_is_tried_again() {
        let busy = |error: &io::Error| error.kind() == io::ErrorKind::ResourceBusy;
        let failing_twice = |kind: io::ErrorKind| {
            let mut answers = [Err(kind.into()), Err(kind.into()), Ok(())].into_iter();
            (patiently(busy, || answers.next().unwrap()).is_ok(), answers.len())
        };
        assert_eq!(failing_twice(io::ErrorKind::ResourceBusy), (true, 0));
        assert_eq!(failing_twice(io::ErrorKind::StorageFull), (false, 2));
    }
}
