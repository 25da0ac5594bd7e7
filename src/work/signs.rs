//! The skills and habits that a command line shows.

use std::collections::{BTreeMap, BTreeSet};

use crate::bundle::schema::skill::{self, Skill};
use crate::bundle::schema::work::{Habit, Habits, Sign, Signs};
use crate::bundle::{Library, builtin};
use crate::screen::Shape;

fn fits(sign: &Sign, shape: &Shape) -> bool {
    (sign.calls.is_empty() || sign.calls.iter().any(|pattern| shape.calls(pattern)))
        && sign
            .typed
            .as_ref()
            .is_none_or(|regex| regex.get().is_some_and(|it| it.is_match(shape.outline.as_bytes())))
}

pub fn all_habits() -> &'static [Habit] {
    &builtin::one::<Habits>().0
}

pub fn habits(shape: &Shape) -> impl Iterator<Item = &'static Habit> {
    all_habits().iter().filter(|habit| fits(&habit.sign, shape))
}

pub struct SkillFinder<'l> {
    library: &'l Library,
    /// The skill that each lesson's command shows by itself.
    by_lesson: BTreeMap<String, String>,
}

impl<'l> SkillFinder<'l> {
    pub fn new(library: &'l Library) -> Self {
        let Signs { general_lessons, signs } = builtin::one();
        let skills: Vec<Skill> = library.skills().into_iter().map(|(_, skill)| skill).collect();
        let after = skills.iter().map(|it| (it.id.as_str(), &it.after[..])).collect();
        let mut unsigned: Vec<&Skill> = skills.iter().filter(|it| !signs.contains_key(&it.id)).collect();
        unsigned.sort_by_cached_key(|it| skill::ancestors(&it.id, &after).len());
        let mut by_lesson = BTreeMap::new();
        for skill in unsigned {
            for lesson in skill
                .lessons
                .iter()
                .map(|name| name.to_lowercase())
                .filter(|it| !general_lessons.contains(it))
            {
                by_lesson.entry(lesson).or_insert_with(|| skill.id.clone());
            }
        }
        Self { library, by_lesson }
    }

    pub fn skills(&self, shape: &Shape) -> BTreeSet<&str> {
        let lessons = shape.commands.iter().filter_map(|words| self.library.lesson_for(words));
        let plain = lessons.filter_map(|lesson| self.by_lesson.get(&lesson.command.to_lowercase()));
        let signed =
            builtin::one::<Signs>().signs.iter().filter(|(_, signs)| signs.iter().any(|it| fits(it, shape)));
        plain.chain(signed.map(|(id, _)| id)).map(String::as_str).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::schema::common::Shell;

    fn shape(line: &str) -> Shape {
        Shape::of(line, Shell::Posix)
    }

    #[test]
    fn every_sign_and_habit_fits_its_examples_and_spares_the_rest() {
        let signs =
            builtin::one::<Signs>().signs.iter().flat_map(|(id, signs)| signs.iter().map(move |it| (id, it)));
        let mut wrong = Vec::new();
        for (id, sign) in signs.chain(all_habits().iter().map(|habit| (&habit.id, &habit.sign))) {
            let missed = sign.seen.iter().filter(|line| !fits(sign, &shape(line)));
            let caught = sign.spares.iter().filter(|line| fits(sign, &shape(line)));
            wrong.extend(missed.chain(caught).map(|line| format!("{id}: {line}")));
        }
        for habit in all_habits() {
            wrong.extend(habits(&shape(&habit.better)).map(|it| format!("{}: {}", it.id, habit.better)));
        }
        assert!(wrong.is_empty(), "{wrong:#?}");
    }

    #[test]
    fn a_line_shows_the_skills_that_it_uses_and_no_others() {
        let library = Library::builtin();
        let finder = SkillFinder::new(&library);
        for (line, wanted) in [
            ("ls", "list-files"),
            ("cat notes.txt", "read-a-file"),
            ("sudo git -C app status", "read-status"),
            ("git commit --amend", "amend-a-commit stage-and-commit"),
            (
                "cut -d, -f1 a.csv | sort | uniq -c | sort -rn",
                "count-distinct pick-columns pipes rank-by-frequency sort-by-column sort-lines",
            ),
            ("echo 'a | b > c' \"for x in *\" # grep -r", ""),
            ("sleep 5", ""),
            ("frobnicate --all", ""),
        ] {
            assert_eq!(Vec::from_iter(finder.skills(&shape(line))).join(" "), wanted, "{line}");
        }
    }
}
