//! Markdown and diagrams, as the terminal and the dashboard draw them.

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::bundle::builtin;
use crate::bundle::schema::lesson::Lesson;
use crate::cards::filters;
use crate::dashboard::draw;
use crate::fuzz::{Seeds, fields, joined, texts, variant, with_variant};
use crate::teach::lesson::{Diagram, Edge};
use crate::terminal::{self, Style};

const WIDTHS: [Option<usize>; 4] = [Some(80), Some(12), Some(0), None];
const TAGS: &str =
    "a blockquote br code del em h2 h3 h4 h5 h6 hr li ol p pre strong table tbody td th thead tr ul";

/// Input: a width, then the text.
pub fn markdown(input: &[u8]) {
    let (width, input) = variant(&WIDTHS, input);
    let text = String::from_utf8_lossy(input);
    let drawn = terminal::markdown::draw(&text, Style { width: *width, colour: false });
    assert!(!drawn.contains(|c: char| c.is_control() && c != '\n' && c != '\t'));

    // Text and attributes have their `<` escaped, so each one that is left opens a tag.
    for tag in draw::markdown::inline(&text).split('<').skip(1) {
        let name = tag.trim_start_matches('/').split([' ', '>']).next().unwrap();
        assert!(TAGS.split(' ').any(|known| known == name), "the page has a `{name}` element");
        assert!(!tag.to_lowercase().starts_with("a href=\"javascript"));
    }

    let opened = |markdown: String| {
        let events = Parser::new_ext(&markdown, Options::ENABLE_TABLES);
        let markup = events.filter(|event| !matches!(event, Event::Text(_) | Event::End(_)));
        markup.map(Event::into_static).collect::<Vec<_>>()
    };
    let found = opened(format!("a {} b", filters::text(&text)));
    assert!(matches!(found[..], [Event::Start(Tag::Paragraph)]), "text became {found:?}");
    let found = opened(format!("a {} b", filters::code(&text)));
    assert!(matches!(found[..], [Event::Start(Tag::Paragraph), Event::Code(_)]), "code became {found:?}");
    let found = opened(filters::fence(&text, None));
    assert!(matches!(found[..], [Event::Start(Tag::CodeBlock(_))]), "a fence became {found:?}");
}

pub fn markdown_seeds() -> Seeds {
    let cards = texts("tests/snapshots/lessons").into_iter().step_by(20).chain(texts("docs/safety.md"));
    let blocks = cards.flat_map(|card| card.split("\n\n").map(str::to_owned).collect::<Vec<_>>());
    let own =
        "> 1. ![a](javascript:b 'c') <script>d</script> ~~e~~ &#27;\n>    - [f]\n\n[f]: <g>\n***\n# 日本";
    blocks.chain([own.to_owned()]).map(|block| with_variant(0, block)).collect()
}

/// Input: each arrow's first box, label and second box.
pub fn diagram(input: &[u8]) {
    let mut diagram = Diagram::default();
    for [from, via, to] in fields(input).as_chunks::<3>().0.iter().take(7) {
        let [from, to] = [from, to].map(|label| {
            diagram.boxes.iter().position(|known| known == label).unwrap_or_else(|| {
                diagram.boxes.push(label.clone());
                diagram.boxes.len() - 1
            })
        });
        diagram.arrows.push(Edge { from, to, via: (!via.is_empty()).then(|| via.clone()) });
    }
    laid_out(&diagram);
}

pub fn laid_out(diagram: &Diagram) {
    let drawing = draw::diagram::lay_out(diagram);
    assert_eq!(drawing.arrows.len(), diagram.arrows.len());
    assert!(!drawing.arrows.iter().any(|path| path.contains("NaN") || path.contains("inf")));
    for slot in &drawing.slots {
        let is_within =
            |centre: f64, size: f64, room: f64| centre >= size / 2.0 && centre + size / 2.0 <= room;
        assert!(is_within(slot.x, slot.width, drawing.width), "{slot:?} is out of the picture");
        assert!(is_within(slot.y, slot.height, drawing.height), "{slot:?} is out of the picture");
    }
}

pub fn diagram_seeds() -> Seeds {
    let seed = |lesson: &Lesson| {
        joined(lesson.diagram.iter().flat_map(|it| [&it.from, it.via.as_deref().unwrap_or_default(), &it.to]))
    };
    builtin::all::<Lesson>().map(seed).collect()
}
