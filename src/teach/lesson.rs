//! A lesson at one level, as cards and pages show it.

use serde::Serialize;

use crate::bundle::schema::common::{Level, Link, Shell};
use crate::bundle::schema::lesson::{Arrow, Flag, Lesson};
use crate::bundle::{Library, Loaded};
use crate::screen;
use crate::teach::explain::effects;

#[derive(Clone, Debug, Serialize)]
pub struct LessonView {
    pub command: String,
    pub summary: String,
    pub level: Level,
    pub what: String,
    pub how: String,
    pub tradeoffs: String,
    pub portability: Option<String>,
    pub diagram: Diagram,
    pub pitfalls: Vec<String>,
    pub links: Vec<Link>,
    /// Only for a short lesson, of which they are the body.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub flags: Vec<Flag>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Diagram {
    /// In the order of their first mention.
    pub boxes: Vec<String>,
    pub arrows: Vec<Edge>,
}

/// An arrow between two of a diagram's boxes, by index.
#[derive(Clone, Debug, Serialize)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub via: Option<String>,
}

impl LessonView {
    pub fn new(lesson: &Lesson, level: Level) -> Self {
        let teaching = lesson.at(level);
        Self {
            command: lesson.command.clone(),
            summary: lesson.summary.clone(),
            level,
            what: if teaching.what.is_empty() { &lesson.summary } else { &teaching.what }.clone(),
            how: teaching.how.clone(),
            tradeoffs: teaching.tradeoffs.clone(),
            portability: lesson.portability.clone(),
            diagram: Diagram::new(&lesson.diagram),
            pitfalls: lesson.pitfalls.clone(),
            links: lesson.links.clone(),
            flags: if teaching.how.is_empty() { lesson.flags.clone() } else { Vec::new() },
        }
    }

    /// Says what this line does, where its flags make the lesson's general words untrue.
    pub fn of_line(library: &Library, lesson: &Lesson, level: Level, line: &str, shell: Shell) -> Self {
        let general = Self::new(lesson, level);
        match effects::of_line(library, lesson, line, shell) {
            Some(what) => Self { what, ..general },
            None => general,
        }
    }
}

impl Diagram {
    fn new(arrows: &[Arrow]) -> Self {
        let mut diagram = Self::default();
        for arrow in arrows {
            let edge = Edge {
                from: diagram.place(&arrow.from),
                to: diagram.place(&arrow.to),
                via: arrow.via.clone(),
            };
            diagram.arrows.push(edge);
        }
        diagram
    }

    fn place(&mut self, label: &str) -> usize {
        self.boxes.iter().position(|known| known == label).unwrap_or_else(|| {
            self.boxes.push(label.to_owned());
            self.boxes.len() - 1
        })
    }
}

/// The lesson for a line: that of the keyword that opens it, or else of its first real program.
pub fn for_line(library: &Library, line: &str, shell: Shell) -> Option<Loaded<Lesson>> {
    let commands = screen::commands(line, shell);
    let opening = line.split_whitespace().next()?;
    let is_keyword = !commands.iter().any(|words| words.first().is_some_and(|word| word == opening));
    let of_program = || {
        let bin = screen::bin(line);
        let is_program = |word: &String| {
            word.rsplit(['/', '\\']).next().is_some_and(|name| name.eq_ignore_ascii_case(&bin))
        };
        commands.iter().find_map(|words| library.lesson_for(&words[words.iter().position(is_program)?..]))
    };
    is_keyword.then(|| library.lesson(opening)).flatten().or_else(of_program)
}
