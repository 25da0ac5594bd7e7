//! Draws Markdown as lines of text. There are no italics: `*stress*` is bold, and `_an aside_` is dim.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::terminal::ink::{Colour, Glyphs, Ink, Style, inked, paint, width};
use crate::terminal::wrap::{LongCode, trimmed, wrap};
use crate::terminal::{diagram, table};

const RULE: usize = 40;
/// Lists and quotes that nest deeper are not indented further.
const DEEPEST: usize = 8;

pub fn draw(markdown: &str, style: Style) -> String {
    let mut page = Page { width: style.width, ..Page::default() };
    for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        let is_stress = matches!(event, Event::Start(Tag::Emphasis))
            && markdown.as_bytes().get(range.start) == Some(&b'*');
        // Without its backticks, `cd ..` at the end of a sentence would read as `cd ...`.
        let runs_on = matches!(&event, Event::Code(code) if code.ends_with('.'))
            && markdown.as_bytes().get(range.end) == Some(&b'.');
        page.ticks = !style.colour || runs_on;
        page.take(if is_stress { Event::Start(Tag::Strong) } else { event });
    }
    page.flush();
    page.lines.iter().map(|line| paint(line, style.colour) + "\n").collect()
}

/// What stands before the lines of a list item or a quote.
struct Margin {
    first: Option<Glyphs>,
    rest: Glyphs,
}

#[derive(Default)]
struct Page {
    width: Option<usize>,
    /// With no colour to set it off, inline code keeps its backticks.
    ticks: bool,
    lines: Vec<Glyphs>,
    wants_gap: bool,
    /// The paragraph or cell being read.
    text: Glyphs,
    inks: Vec<Ink>,
    margins: Vec<Margin>,
    /// For each open list, its next number.
    lists: Vec<Option<u64>>,
    links: Vec<String>,
    /// The language and text of the block being read.
    code: Option<(String, String)>,
    rows: Vec<Vec<Glyphs>>,
}

impl Page {
    fn take(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => match &mut self.code {
                Some((_, code)) => code.push_str(&text),
                None => self.write(&text, self.ink()),
            },
            Event::Code(code) if self.ticks => self.write(&format!("`{code}`"), self.ink().code()),
            Event::Code(code) => self.write(&code, self.ink().code()),
            Event::SoftBreak => self.write(" ", self.ink()),
            Event::HardBreak => self.text.push(('\n', Ink::PLAIN)),
            Event::Rule => {
                self.flush();
                self.put(inked(&"─".repeat(self.room().min(RULE)), Ink::DIM));
                self.wants_gap = true;
            }
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag) {
        let ink = self.ink();
        match tag {
            Tag::Heading { .. } => self.inks.push(Ink { colour: Some(Colour::Magenta), ..Ink::BOLD }),
            Tag::Strong | Tag::TableHead => self.inks.push(Ink { bold: true, dim: false, ..ink }),
            Tag::Emphasis => self.inks.push(Ink { dim: !ink.bold, ..ink }),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => self.links.push(dest_url.to_string()),
            Tag::BlockQuote(_) => {
                self.flush();
                self.leave_gap();
                self.margins.push(Margin { first: None, rest: inked("│ ", Ink::DIM) });
            }
            Tag::List(first) => {
                self.flush();
                self.lists.push(first);
            }
            Tag::Item => self.start_item(),
            Tag::Table(_) => {
                self.flush();
                self.rows = vec![Vec::new()];
            }
            Tag::CodeBlock(kind) => {
                self.flush();
                let language = if let CodeBlockKind::Fenced(name) = kind { name } else { "".into() };
                self.code = Some((language.to_string(), String::new()));
            }
            _ => {}
        }
    }

    fn start_item(&mut self) {
        let bullet = match self.lists.last_mut() {
            Some(Some(next)) => format!("{}. ", std::mem::replace(next, next.saturating_add(1))),
            _ => "• ".to_owned(),
        };
        let first = inked(&bullet, Ink::DIM);
        self.leave_gap();
        self.margins.push(Margin { rest: vec![(' ', Ink::PLAIN); width(&first)], first: Some(first) });
    }

    fn end(&mut self, tag: TagEnd) {
        if matches!(tag, TagEnd::Heading(_) | TagEnd::Strong | TagEnd::Emphasis | TagEnd::TableHead) {
            self.inks.pop();
        }
        match tag {
            TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::HtmlBlock => {
                self.flush();
                self.wants_gap = true;
            }
            TagEnd::Link | TagEnd::Image => self.end_link(),
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                self.flush();
                self.margins.pop();
            }
            TagEnd::List(_) => {
                self.lists.pop();
                self.wants_gap |= self.lists.is_empty();
            }
            TagEnd::CodeBlock => self.end_code(),
            TagEnd::TableCell => {
                let cell = std::mem::take(&mut self.text);
                self.rows.last_mut().into_iter().for_each(|row| row.push(cell.clone()));
            }
            TagEnd::TableHead | TagEnd::TableRow => self.rows.push(Vec::new()),
            TagEnd::Table => {
                let rows = std::mem::take(&mut self.rows);
                table::lay_out(&rows, self.room()).into_iter().for_each(|line| self.put(line));
                self.wants_gap = true;
            }
            _ => {}
        }
    }

    fn end_link(&mut self) {
        let address = self.links.pop().unwrap_or_default();
        let shown: String = self.text.iter().map(|(c, _)| c).collect();
        if !shown.ends_with(&address) {
            self.write(" ", Ink::PLAIN);
            self.write(&format!("({address})"), Ink { whole: true, ..Ink::DIM });
        }
    }

    fn end_code(&mut self) {
        let (language, code) = self.code.take().unwrap_or_default();
        let arrows = if language == "mermaid" { diagram::arrows(&code) } else { Vec::new() };
        if arrows.is_empty() {
            self.put_code(&language, &code);
        }
        for arrow in arrows {
            let (first, rest) = (inked("  ", Ink::PLAIN), inked("      ", Ink::PLAIN));
            self.leave_gap();
            self.margins.push(Margin { first: Some(first), rest });
            self.text = arrow;
            self.flush();
            self.margins.pop();
        }
        self.wants_gap = true;
    }

    /// Code is never wrapped, and a script is not indented, so a here-document can be copied as it is.
    fn put_code(&mut self, language: &str, code: &str) {
        let is_shell = matches!(language, "sh" | "bash" | "powershell");
        let indent = if is_shell && code.lines().count() > 1 { "" } else { "  " };
        let ink = match language {
            "chart" => Ink::PLAIN,
            _ if is_shell => Ink::BOLD.code(),
            _ => Ink::PLAIN.code(),
        };
        code.lines().for_each(|line| self.put([inked(indent, Ink::PLAIN), inked(line, ink)].concat()));
    }

    fn ink(&self) -> Ink {
        self.inks.last().copied().unwrap_or_default()
    }

    fn write(&mut self, text: &str, ink: Ink) {
        self.text.extend(inked(&text.replace(['\n', '\t'], " "), ink));
    }

    fn room(&self) -> usize {
        let margins: usize = self.margins.iter().take(DEEPEST).map(|margin| width(&margin.rest)).sum();
        self.width.map_or(usize::MAX, |width| width.saturating_sub(margins))
    }

    fn flush(&mut self) {
        let text = std::mem::take(&mut self.text);
        if !text.is_empty() {
            wrap(&text, self.room(), LongCode::Overflow).into_iter().for_each(|line| self.put(line));
        }
    }

    fn leave_gap(&mut self) {
        if std::mem::take(&mut self.wants_gap) && !self.lines.is_empty() {
            let margins: Glyphs = self.margins.iter().take(DEEPEST).flat_map(|it| it.rest.clone()).collect();
            self.lines.push(trimmed(&margins).to_vec());
        }
    }

    fn put(&mut self, line: Glyphs) {
        self.leave_gap();
        let margins = self.margins.iter_mut().take(DEEPEST);
        let margins = margins.flat_map(|margin| margin.first.take().unwrap_or_else(|| margin.rest.clone()));
        self.lines.push(margins.chain(line).collect());
    }
}
