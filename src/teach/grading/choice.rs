//! Works out which choice a reply means.

use std::borrow::Cow;
use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::bundle::schema::question::QuestionKind;
use crate::bundle::schema::rubric::words::{pieces, position, shown, words};
use crate::bundle::schema::tutoring::{Replies, Tutoring};
use crate::bundle::{Library, builtin};
use crate::teach::grading::Asked;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// A place in `Question::choices`.
    One(usize),
    /// It names several choices, or rules one out.
    Refused,
    Unclear,
}

/// The fraction of a choice that a shortened reply must cover.
const ENOUGH: f64 = 0.6;

pub fn vocabulary() -> &'static Replies {
    &builtin::one::<Tutoring>().replies
}

/// The words for reading a reply to a question: the built-in ones, and those of its pack, with or without accents.
pub fn vocabulary_for(library: &Library, question: &str) -> Cow<'static, Replies> {
    let lesson = library.has_packs().then(|| library.question(question)).flatten();
    let Some(own) = lesson.and_then(|(_, lesson)| library.replies(&lesson.origin())) else {
        return Cow::Borrowed(vocabulary());
    };
    let (mut all, mut own) = (vocabulary().clone(), Replies::clone(&own));
    for (list, more) in all.lists().into_iter().zip(own.lists()) {
        let spellings = more.iter().flat_map(|it| [it.clone(), without_accents(it)]);
        for phrase in spellings.map(|it| words(&it).join(" ")).filter(|it| !it.is_empty()) {
            list.extend((!list.contains(&phrase)).then_some(phrase));
        }
    }
    Cow::Owned(all)
}

type Form = fn(&str) -> Vec<String>;
/// From the strictest reading of a text to the loosest.
const FORMS: [Form; 3] = [pieces, |text| pieces(&text.to_lowercase()), words];

pub fn pick(known: &Replies, asked: &Asked, reply: &str) -> Pick {
    let choices: Vec<&str> = asked.source.choices().collect();
    let plain: Vec<String> = choices.iter().map(|choice| without_accents(choice)).collect();
    let differ_by_accents = plain.iter().collect::<BTreeSet<_>>().len() < plain.len();
    match pick_among(known, asked, &choices, reply) {
        Pick::Unclear if !differ_by_accents => pick_among(
            known,
            asked,
            &Vec::from_iter(plain.iter().map(String::as_str)),
            &without_accents(reply),
        ),
        pick => pick,
    }
}

fn without_accents(text: &str) -> String {
    text.nfd().filter(|c| !is_combining_mark(*c)).collect()
}

fn pick_among(known: &Replies, asked: &Asked, choices: &[&str], reply: &str) -> Pick {
    if let Some(origin) = choices.iter().position(|choice| shown(choice) == shown(reply)) {
        return Pick::One(origin);
    }
    if let Some(origin) = label(asked, reply.trim()).or_else(|| equal(choices, reply)) {
        return Pick::One(origin);
    }
    // "B) its text", where the text may be too short or odd to find inside a sentence.
    if let Some((first, rest)) = reply.trim().split_once(' ') {
        let exact = choices.iter().position(|choice| shown(choice) == shown(rest));
        if let Some(origin) = label(asked, first).filter(|origin| Some(*origin) == exact) {
            return Pick::One(origin);
        }
    }
    in_sentence(known, asked, choices, reply)
}

fn label(asked: &Asked, token: &str) -> Option<usize> {
    let mut letters = token.trim_matches(|c| "()[]*`'\".,:;!?¿¡".contains(c)).chars();
    let letter = letters.next().filter(|_| letters.next().is_none())?.to_ascii_uppercase();
    asked.choices.iter().find(|choice| choice.letter == letter).map(|choice| choice.origin)
}

/// The one choice that the whole reply equals, by the strictest reading that finds any.
fn equal(choices: &[&str], reply: &str) -> Option<usize> {
    FORMS.into_iter().find_map(|form| {
        let reply = Some(form(reply)).filter(|reply| !reply.is_empty())?;
        let mut same = (0..).zip(choices).filter(|(_, choice)| form(choice) == reply);
        same.next().filter(|_| same.next().is_none()).map(|(origin, _)| origin)
    })
}

fn in_sentence(known: &Replies, asked: &Asked, choices: &[&str], reply: &str) -> Pick {
    let (quoted, rest) = quoted_choices(choices, reply);
    let mut picks = labels(
        known,
        asked,
        reply,
        &quoted.iter().filter_map(|origin| choices.get(*origin).copied()).collect::<Vec<_>>(),
    );
    picks.extend(&quoted);
    let rest = words(&rest.join(" "));
    let Some(&origin) = picks.first() else {
        return if asked.kind == QuestionKind::Predict {
            Pick::Unclear
        } else {
            abridged(known, choices, reply)
        };
    };
    // A reason may follow the pick, in whatever words.
    let is_reason = |word: &String| known.reasons.contains(word);
    let opens_with_reason = words(reply).first().is_some_and(is_reason);
    let claim: Vec<String> =
        rest.iter().take_while(|word| opens_with_reason || !is_reason(word)).cloned().collect();
    let has_rival =
        (0..).zip(choices).any(|(other, text)| other != origin && mostly_within(known, text, &rest));
    if picks.len() > 1
        || has_rival
        || negations(known, &claim) > 0
        || claim.iter().any(|word| known.alternatives.contains(word))
    {
        return Pick::Refused;
    }
    Pick::One(origin)
}

/// The choices quoted in full in the reply, and the reply's other words. Longer choices match first.
fn quoted_choices(choices: &[&str], reply: &str) -> (BTreeSet<usize>, Vec<String>) {
    let tells_apart = |form: &Form| {
        let read: BTreeSet<Vec<String>> = choices.iter().map(|choice| form(choice)).collect();
        read.len() == choices.len() && read.iter().all(|words| words.concat().len() > 1)
    };
    let form = FORMS.into_iter().rev().find(tells_apart).unwrap_or(pieces);
    let mut needles: Vec<(usize, Vec<String>)> =
        choices.iter().map(|choice| form(choice)).enumerate().collect();
    needles.sort_by_key(|(_, needle)| std::cmp::Reverse(needle.len()));
    let (mut found, mut rest) = (BTreeSet::new(), form(reply));
    for (origin, needle) in &needles {
        while let Some(at) = position(&rest, needle) {
            found.extend(
                needles.iter().filter(|(_, twin)| twin == needle).map(|(twin, _)| *twin).chain([*origin]),
            );
            rest.splice(at..at + needle.len(), [String::new()]);
        }
    }
    (found, rest)
}

/// The choices named by letter. `a` is also a word, and a quoted choice may have lone letters of its own.
fn labels(known: &Replies, asked: &Asked, reply: &str, quoted: &[&str]) -> BTreeSet<usize> {
    let split = |text: &str| -> Vec<String> {
        let spaced = text.to_lowercase().replace([',', '/'], ", ");
        spaced.split_whitespace().map(str::to_owned).collect()
    };
    let mut tokens = split(reply);
    for own in quoted.iter().flat_map(|text| split(text)).filter_map(|token| label(asked, &token)) {
        if let Some(at) = tokens.iter().rposition(|token| label(asked, token) == Some(own)) {
            tokens.remove(at);
        }
    }
    let is_marked = |token: &str| token.len() > 1 && !token.contains(['`', '\'', '"']);
    let named = tokens.iter().enumerate().filter_map(|(at, token)| {
        let is_set_off = tokens
            .get(at + 1)
            .is_none_or(|next| known.after_a_letter.contains(next) || label(asked, next).is_some());
        let is_bare = token.len() == 1 && (token != "a" || is_set_off);
        label(asked, token).filter(|_| is_bare || is_marked(token))
    });
    named.collect()
}

fn content(known: &Replies, words: Vec<String>) -> Vec<String> {
    words.into_iter().filter(|word| !known.filler.contains(word)).collect()
}

fn mostly_within(known: &Replies, choice: &str, reply: &[String]) -> bool {
    let choice = content(known, words(choice));
    let present = choice.iter().filter(|word| reply.contains(word)).count();
    present > 1 && present as f64 >= ENOUGH * choice.len() as f64
}

fn negations(known: &Replies, words: &[String]) -> usize {
    let times = |phrase: &String| {
        let phrase: Vec<&str> = phrase.split(' ').collect();
        words.windows(phrase.len()).filter(|run| *run == phrase).count()
    };
    let count = |phrases: &[String]| phrases.iter().map(times).sum::<usize>();
    count(&known.negations).saturating_sub(count(&known.modesty))
}

/// The choice that the reply is a shortened or padded form of, if no other fits as well.
fn abridged(known: &Replies, choices: &[&str], reply: &str) -> Pick {
    let reply = words(reply);
    let fitting: Vec<usize> = (0..)
        .zip(choices)
        .filter(|(_, choice)| fits(known, &words(choice), &reply))
        .map(|(n, _)| n)
        .collect();
    let [origin] = fitting[..] else {
        return if fitting.is_empty() { Pick::Unclear } else { Pick::Refused };
    };
    let own = choices.get(origin).map(|choice| words(choice)).unwrap_or_default();
    let extra: Vec<String> = reply.iter().filter(|word| !own.contains(word)).cloned().collect();
    let said = content(known, reply);
    let is_rival =
        |choice: &str| mostly_within(known, choice, &extra) || reach(&said, &words(choice)).is_some();
    match (0..).zip(choices).any(|(other, choice)| other != origin && is_rival(choice)) {
        true => Pick::Refused,
        false => Pick::One(origin),
    }
}

/// Words may be dropped or added, but not both: swapping one word is how a meaning is reversed.
fn fits(known: &Replies, choice: &[String], reply: &[String]) -> bool {
    let (meant, said) = (content(known, choice.to_vec()), content(known, reply.to_vec()));
    if meant.len() < 2 || said.is_empty() {
        return false;
    }
    if reach(&meant, &said).is_some() {
        return negations(known, reply) == negations(known, choice)
            && said.iter().all(|word| !known.alternatives.contains(word) || meant.contains(word));
    }
    let Some(covered) = reach(&said, choice).and_then(|end| choice.get(..end)) else {
        return false;
    };
    let kept: Vec<&String> =
        reply.iter().filter(|word| said.contains(word) || choice.contains(word)).collect();
    let letters =
        kept.iter().map(|word| word.len() + 1).sum::<usize>() as f64 / (choice.join(" ").len() + 1) as f64;
    let share = letters.max(kept.len() as f64 / choice.len() as f64);
    let after_verdict = covered.strip_prefix(&["no".to_owned()]).unwrap_or(covered);
    share >= ENOUGH
        && [negations(known, covered), negations(known, after_verdict)].contains(&negations(known, reply))
}

/// The length of the shortest prefix of `whole` that has `part` as a subsequence. The last word may be
/// abbreviated, unless it is a number.
fn reach(part: &[String], whole: &[String]) -> Option<usize> {
    let mut end = 0;
    for (n, word) in part.iter().enumerate() {
        let may_be_cut = n + 1 == part.len() && word.starts_with(char::is_alphabetic);
        end += 1 + whole
            .iter()
            .skip(end)
            .position(|other| other == word || (may_be_cut && other.starts_with(word)))?;
    }
    Some(end)
}
