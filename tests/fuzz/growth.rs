//! Repeats a few bytes of an input ever more often. Mutation alone hardly ever builds the deep or long
//! input that shows unbounded recursion or quadratic work.

use std::fs;
use std::time::Duration;

const SIZES: [usize; 5] = [1 << 10, 1 << 12, 15 << 10, 60 << 10, 240 << 10];
/// Long enough to be measured.
const SLOW: Duration = Duration::from_millis(200);
/// Each size is about four times the last, which makes linear work 4 times slower and quadratic work 16.
const STEEP: u32 = 9;

/// This thread's own time, which a busy machine does not stretch.
pub fn clock() -> Duration {
    let mut now = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: it only writes to `now`.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut now) };
    Duration::new(now.tv_sec as u64, now.tv_nsec as u32)
}

/// `read` says whether it took the input without a panic.
pub fn check(input: &[u8], read: impl Fn(&[u8]) -> bool) {
    let (before, rest) = input.split_at(fastrand::usize(..=input.len()));
    let piece = &rest[..rest.len().min(fastrand::usize(1..=16))];
    let mut last = SLOW;
    for size in SIZES {
        let longer = [before, &piece.repeat(size / piece.len().max(1)), rest].concat();
        // After a stack overflow, libFuzzer saves only the input that this was made from.
        fs::write("stretched", &longer).unwrap();
        let start = clock();
        let (is_sound, took) = (read(&longer), clock() - start);
        if took > SLOW && took > last * STEEP {
            let [before, piece] =
                [&before[before.len().saturating_sub(60)..], piece].map(<[u8]>::escape_ascii);
            eprintln!(
                "steep: {last:.0?} to {took:.0?} at {size} bytes, for `{piece}` repeated after `{before}`"
            );
            fs::rename("stretched", format!("steep-{}", clock().as_millis())).unwrap();
        }
        if took > SLOW || !is_sound {
            return;
        }
        last = took;
    }
}
