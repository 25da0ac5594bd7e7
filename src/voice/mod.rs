//! Speech: a short queue that one thread reads aloud. No caller waits for it.

mod engine;
mod text;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::Duration;

pub use engine::installed;

/// Passages that may wait. A further one pushes out the oldest.
const MAX_WAITING: usize = 8;
/// How long [`silence`] waits for an engine to be ended.
const LAST_WAIT: Duration = Duration::from_secs(2);

struct Passage {
    text: String,
    wpm: u32,
}

struct Queue {
    waiting: VecDeque<Passage>,
    speaking: bool,
    /// The passage being spoken should be cut short.
    interrupted: bool,
}

// There is one loudspeaker, so there is one queue.
static QUEUE: Mutex<Queue> =
    Mutex::new(Queue { waiting: VecDeque::new(), speaking: false, interrupted: false });
static CHANGED: Condvar = Condvar::new();
static MUTED: AtomicBool = AtomicBool::new(false);

/// From now on this process says nothing, and so starts no speech program.
pub fn mute() {
    MUTED.store(true, Ordering::Relaxed);
}

fn queue() -> MutexGuard<'static, Queue> {
    QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Queues the words of some Markdown. With no engine, nothing happens.
pub fn say(markdown: &str, wpm: u32) {
    static READER: Once = Once::new();
    let text = text::speakable(markdown);
    if text.is_empty() || MUTED.load(Ordering::Relaxed) {
        return;
    }
    READER.call_once(|| drop(thread::Builder::new().spawn(read_aloud)));
    let mut queue = queue();
    if queue.waiting.len() == MAX_WAITING {
        queue.waiting.pop_front();
    }
    queue.waiting.push_back(Passage { text, wpm });
    CHANGED.notify_all();
}

/// Drops what is waiting and stops what is being said.
pub fn move_on() {
    let mut queue = queue();
    queue.waiting.clear();
    queue.interrupted = queue.speaking;
}

/// Stops speech and waits until the engine has gone. Call it before the process exits.
pub fn silence() {
    move_on();
    finish(LAST_WAIT);
}

/// Waits, at most `limit`, until everything has been said.
pub fn finish(limit: Duration) {
    drop(CHANGED.wait_timeout_while(queue(), limit, |queue| queue.speaking || !queue.waiting.is_empty()));
}

fn read_aloud() {
    let mut speaker = engine::Speaker::default();
    loop {
        let mut ready = CHANGED
            .wait_while(queue(), |queue| queue.waiting.is_empty())
            .unwrap_or_else(PoisonError::into_inner);
        let Some(passage) = ready.waiting.pop_front() else { continue };
        (ready.speaking, ready.interrupted) = (true, false);
        drop(ready);
        speaker.speak(&passage.text, passage.wpm, &|| queue().interrupted);
        queue().speaking = false;
        CHANGED.notify_all();
    }
}
