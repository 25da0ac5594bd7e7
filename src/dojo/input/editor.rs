//! Reads a line with reedline.

use std::borrow::Cow;
use std::io::{self, IsTerminal};

use reedline::{
    Color, ColumnarMenu, Completer, CompletionResult, EditCommand, Emacs, FileBackedHistory, History,
    HistoryItem, KeyCode, KeyModifiers, MenuBuilder, Prompt, PromptEditMode, PromptHistorySearch, Reedline,
    ReedlineEvent, ReedlineMenu, Signal, SimpleMatchHighlighter, Span, Suggestion, default_emacs_keybindings,
};

use crate::dojo::input::{Asking, Paths, Reply};
use crate::terminal::{self, Style};

const MENU: &str = "paths";

/// reedline paints on stderr, and needs a terminal that says where its cursor is. Keys that are
/// pressed while that answer is awaited stay queued for whichever reader comes next.
pub fn can_run() -> bool {
    io::stderr().is_terminal() && !terminal::is_dumb() && crossterm::cursor::position().is_ok()
}

pub fn line(asking: Asking) -> io::Result<Reply> {
    Ok(match editor(asking)?.read_line(&Label(asking.prompt))? {
        // A terminal sends a pasted line end as a carriage return.
        Signal::Success(line) => Reply::Line(line.replace("\r\n", "\n").replace('\r', "\n")),
        Signal::CtrlD => Reply::Ended,
        _ => Reply::Interrupted,
    })
}

fn editor(asking: Asking) -> io::Result<Reedline> {
    let mut history = FileBackedHistory::new(asking.history.len() + 1).map_err(io::Error::other)?;
    for line in asking.history {
        history.save(HistoryItem::from_command_line(line)).map_err(io::Error::other)?;
    }
    let mut keys = default_emacs_keybindings();
    let on_tab = match asking.paths {
        Some(_) => ReedlineEvent::UntilFound(vec![ReedlineEvent::Menu(MENU.into()), ReedlineEvent::MenuNext]),
        None => ReedlineEvent::Edit(vec![EditCommand::InsertChar('\t')]),
    };
    keys.add_binding(KeyModifiers::NONE, KeyCode::Tab, on_tab);
    let mut editor = Reedline::create()
        .with_history(Box::new(history))
        .with_edit_mode(Box::new(Emacs::new(keys)))
        .with_highlighter(Box::new(SimpleMatchHighlighter::default()))
        .with_ansi_colors(Style::of_stdout().colour)
        .use_bracketed_paste(true);
    editor.run_edit_commands(&[EditCommand::InsertString(asking.begun.to_owned())]);
    let Some(paths) = asking.paths else {
        return Ok(editor);
    };
    let menu =
        ColumnarMenu::default().with_name(MENU).with_marker("").with_text_style(Color::Default.normal());
    Ok(editor
        .with_completer(Box::new(paths.clone()))
        .with_menu(ReedlineMenu::EngineCompleter(Box::new(menu)))
        .with_quick_completions(true)
        .with_partial_completions(true))
}

impl Completer for Paths {
    fn complete(&mut self, line: &str, cursor: usize) -> CompletionResult {
        let (start, found) = self.candidates(line.get(..cursor).unwrap_or(line));
        let suggestions = found.into_iter().map(|candidate| Suggestion {
            value: candidate.word,
            display_override: Some(candidate.name),
            description: candidate.meaning,
            span: Span::new(start, cursor),
            append_whitespace: candidate.is_final,
            ..Suggestion::default()
        });
        CompletionResult::fresh(suggestions.collect::<Vec<_>>())
    }
}

struct Label<'a>(&'a str);

impl Prompt for Label<'_> {
    fn render_prompt_left(&self) -> Cow<'_, str> {
        self.0.into()
    }

    fn render_prompt_right(&self) -> Cow<'_, str> {
        "".into()
    }

    fn render_prompt_indicator(&self, _: PromptEditMode) -> Cow<'_, str> {
        "".into()
    }

    fn render_prompt_multiline_indicator(&self) -> Cow<'_, str> {
        "> ".into()
    }

    fn render_prompt_history_search_indicator(&self, search: PromptHistorySearch) -> Cow<'_, str> {
        format!("{}[{}] ", super::prompt("search").unwrap_or_default(), search.term).into()
    }

    fn get_prompt_color(&self) -> Color {
        Color::Green
    }

    fn get_prompt_multiline_color(&self) -> Color {
        Color::Green
    }

    fn get_indicator_color(&self) -> Color {
        Color::Green
    }
}
