//! Follows a command that is run for each of many items, as `xargs` and `find -exec` run one.

use super::{Setting, Walk};
use crate::bundle::schema::screen::Runs;
use crate::screen::call::Call;
use crate::screen::value::*;

const SLOT: &str = "{}";

impl Walk<'_> {
    /// A command that takes the items as arguments: at the end, or in place of `slot`.
    pub(super) fn each(&mut self, words: &[String], slot: Option<&str>, setting: &Setting) -> String {
        let mut lists = words.split(|word| word == ":::");
        let words = lists.next().unwrap_or_default();
        let listed = lists.collect::<Vec<_>>().concat().join("\n");
        let items =
            arguments(if listed.is_empty() { setting.input.as_deref().unwrap_or("") } else { &listed });
        let setting = Setting { uncertain: true, input: Some("".into()), ..setting.clone() };
        let slot = slot.filter(|slot| !slot.is_empty()).unwrap_or(SLOT);
        if words.iter().any(|word| word.contains(slot)) {
            return items.iter().map(|item| self.filled(words, slot, item, &setting)).collect();
        }
        let items = items.iter().flat_map(|line| line.split_whitespace()).map(str::to_owned);
        self.invoke(&words.iter().cloned().chain(items).collect::<Vec<_>>(), &setting)
    }

    /// Follows commands embedded in the arguments, as by `find -exec`, on each item that the call lists.
    pub(super) fn actions(&mut self, runs: &Runs, call: &Call, setting: &Setting) -> String {
        let items = arguments(&self.output(call, &Setting { output_taken: true, ..setting.clone() }));
        let setting = Setting { uncertain: true, ..setting.clone() };
        let mut arguments = call.arguments.iter();
        while arguments.any(|argument| runs.options.0.contains(argument)) {
            let mut after_slot = false;
            let goes_on = |word: &&String| {
                let ends = *word == ";" || (*word == "+" && after_slot);
                after_slot = *word == SLOT;
                !ends
            };
            let mut words: Vec<String> = arguments.by_ref().take_while(goes_on).cloned().collect();
            if !words.iter().any(|word| word.contains(SLOT)) {
                words.push(SLOT.to_owned());
            }
            items.iter().for_each(|item| drop(self.filled(&words, SLOT, item, &setting)));
        }
        derived([])
    }

    fn filled(&mut self, words: &[String], slot: &str, item: &str, setting: &Setting) -> String {
        if !self.afford(words.len()) {
            return derived([]);
        }
        let slots: usize =
            words.iter().map(|word| word.len() + word.matches(slot).count() * item.len()).sum();
        match self.afford(slots) {
            true => {
                self.invoke(&words.iter().map(|word| word.replace(slot, item)).collect::<Vec<_>>(), setting)
            }
            false => derived([]),
        }
    }
}

/// The items of a list, at least one. An unknown item becomes `NAME`, or `DOWNLOAD` if it was downloaded.
fn arguments(list: &str) -> Vec<String> {
    let read = |item: String| match item.contains(UNREAD) {
        true => String::from(if item.contains(DOWNLOAD) { DOWNLOAD } else { NAME }),
        false => item,
    };
    let items: Vec<String> = items(list).map(read).collect();
    if items.is_empty() { one(NAME) } else { items }
}
