//! `miyagi config`.

use std::time::Duration;

use crate::bundle::schema::common::{Category, Level, Mode, Named};
use crate::dojo::input::{Input, Reply};
use crate::dojo::questions;
use crate::dojo::show::remark;
use crate::fault::{Result, fault};
use crate::tutor::{SettingsRequest, Tutor};
use crate::{terminal, voice};

const LONGEST_PHRASE: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// Junior, Mid or Senior
    #[arg(long, alias = "skill-level")]
    level: Option<Level>,
    /// How much is said after a command: drill, ride-along or focus
    #[arg(long, value_parser = mode)]
    mode: Option<Mode>,
    /// Switch to a track, where you left off in it
    #[arg(long, value_name = "NAME", alias = "roadmap")]
    track: Option<String>,
    /// Switch to the first track of a category
    #[arg(long)]
    category: Option<Category>,
    /// Name what you are working on
    #[arg(long)]
    topic: Option<String>,
    /// Whether drill mode speaks
    #[arg(long, value_name = "on|off", value_parser = clap::builder::BoolishValueParser::new())]
    #[arg(hide_possible_values = true)]
    voice: Option<bool>,
    /// The voice's speed, from 80 to 400 words a minute
    #[arg(long, value_name = "N", alias = "words-per-minute")]
    #[arg(value_parser = clap::value_parser!(u32).range(80..=400))]
    wpm: Option<u32>,
    /// Speak a phrase, to try the voice
    #[arg(long, value_name = "PHRASE", alias = "test-phrase", allow_hyphen_values = true)]
    say: Option<String>,
    /// Clear XP, streaks, badges, skills, reviews and checkpoints, after asking
    #[arg(long, alias = "reset-progress")]
    reset: bool,
    /// Reset without asking
    #[arg(long, short, requires = "reset")]
    yes: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn mode(name: &str) -> Result<Mode, String> {
    Mode::from_alias(name).map_or_else(|| name.parse(), Ok)
}

pub fn run(tutor: &Tutor, arguments: Arguments) -> Result<()> {
    let request = SettingsRequest {
        skill_level: arguments.level,
        category: arguments.category,
        roadmap_name: arguments.track.map(|name| tutor.tracks.called(&name)).transpose()?,
        current_topic: arguments.topic,
        voice_enabled: arguments.voice,
        words_per_minute: arguments.wpm,
        test_phrase: arguments.say,
        mode: arguments.mode.map(|mode| mode.name().to_owned()),
        reset_progress: arguments.reset,
    };
    if arguments.reset && !arguments.yes {
        confirm_reset()?;
    }
    terminal::report("terminal/config.md", &tutor.preferences.configure(&request)?, arguments.json)?;
    voice::finish(LONGEST_PHRASE);
    Ok(())
}

fn confirm_reset() -> Result<()> {
    let input = Input::new();
    if !input.is_terminal() {
        return Err(fault!("terminal.reset_unasked"));
    }
    input.drop_type_ahead()?;
    remark("reset_warning")?;
    match input.ask("reset")? {
        Reply::Line(reply) if questions::agrees(&reply) == Some(true) => Ok(()),
        _ => Err(fault!("terminal.reset_declined")),
    }
}
