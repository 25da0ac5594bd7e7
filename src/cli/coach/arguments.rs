//! The words and flags of `miyagi coach`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use crate::bundle::schema::common::Level;
use crate::coach::lessons::{FeedbackFilter, Filter, Listing, Order, Period, Sort};

#[derive(Subcommand)]
pub enum Action {
    #[command(flatten)]
    Hook(crate::cli::hooks::Command),
    /// Show topics by group, with your confidence in each
    Profile,
    /// Show counts, the rate limit, reviews, and the weakest and strongest topics
    Stats,
    /// Show the coach's settings
    Settings,
    /// Change a setting
    Set {
        /// max_per_day, min_gap_minutes, nudge_every, nudge_scope, inline_feedback, ui_theme or share_name
        key: String,
        #[arg(allow_negative_numbers = true)]
        value: String,
    },
    /// List lessons
    Lessons(Box<LessonOptions>),
    /// Read a lesson
    Lesson { id: String },
    /// Star a lesson
    Star { id: String },
    /// Take a lesson's star away
    Unstar { id: String },
    /// Delete a lesson and its review
    Delete { id: String },
    /// Say whether you knew a lesson
    Feedback {
        id: String,
        /// know, understood, dont_know or clear
        value: String,
    },
    /// Print a lesson for someone else to import, or save it as a file
    Share(ShareOptions),
    /// Save a lesson that was shared with you
    Import {
        /// A file, a link or a code [default: standard input, as with `-`]
        #[arg(allow_hyphen_values = true)]
        source: Option<String>,
    },
    /// Track a topic, or set your confidence in it
    KnowledgeAdd {
        topic: String,
        /// From 0 to 10. If absent, 5 for a new topic, and a known one keeps its own
        #[arg(long, allow_negative_numbers = true)]
        confidence: Option<i64>,
        /// Put it in this group
        #[arg(long)]
        group: Option<String>,
    },
    /// Stop tracking a topic
    KnowledgeRemove { topic: String },
    /// Create a group of topics
    GroupAdd { name: String },
    /// Remove a group; its topics stay
    GroupRemove { name: String },
    /// Move a topic to a group, or to none with `Other`
    GroupAssign { topic: String, group: String },
    /// Save lessons, knowledge, settings and the notebook as a zip
    Backup {
        #[arg(default_value = "devcoach-backup.zip")]
        file: PathBuf,
    },
    /// Add what a coach backup holds and this coach lacks
    Restore {
        file: PathBuf,
        /// Take the backup's scores, settings and notebook, and keep a copy of yours
        #[arg(long)]
        replace: bool,
    },
    /// Make your profile by answering a few questions
    Setup,
    /// Register the server, hooks and skill (by default with both Claude clients)
    Install(InstallOptions),
    /// Check the wiring and counters, and say whether the next stop cues a lesson
    Doctor,
    /// Serve only the coach's half of MCP
    Mcp,
    /// Start the dashboard
    Ui {
        /// The port to listen on
        #[arg(long, default_value_t = crate::dashboard::DEFAULT_PORT)]
        port: u16,
        /// Do not open a browser
        #[arg(long)]
        no_open: bool,
    },
}

#[derive(Args)]
pub struct ShareOptions {
    #[arg(required_unless_present = "last")]
    pub id: Option<String>,
    /// Share the newest lesson
    #[arg(long, conflicts_with = "id")]
    pub last: bool,
    /// Print a link
    #[arg(long)]
    pub link: bool,
    /// Save a Markdown file in this folder
    #[arg(long, conflicts_with = "link")]
    pub file: bool,
    /// Include the task, project, branch and commit
    #[arg(long)]
    pub with_context: bool,
    /// Name this sender, now and from now on
    #[arg(long, value_name = "NAME")]
    pub by: Option<String>,
    /// Name no sender
    #[arg(long, conflicts_with = "by")]
    pub anonymous: bool,
}

#[derive(Args)]
pub struct InstallOptions {
    /// Register with Claude Code
    #[arg(long)]
    pub claude_code: bool,
    /// Register with Claude Desktop
    #[arg(long)]
    pub claude_desktop: bool,
    /// Register with Gemini CLI
    #[arg(long)]
    pub gemini: bool,
    /// Register with Codex
    #[arg(long)]
    pub codex: bool,
    /// Replace old miyagi-mcp and devcoach entries without asking
    #[arg(long)]
    pub force: bool,
    /// Leave the hooks out
    #[arg(long)]
    pub skip_hook: bool,
}

#[derive(Args)]
pub struct LessonOptions {
    /// today, week, month, year or all
    #[arg(long)]
    period: Option<Period>,
    /// From this ISO date or time
    #[arg(long, value_name = "DATE")]
    date_from: Option<String>,
    /// Up to and including this ISO date or time
    #[arg(long, value_name = "DATE")]
    date_to: Option<String>,
    /// A whole tag
    #[arg(long)]
    category: Option<String>,
    /// junior, mid or senior
    #[arg(long)]
    level: Option<Level>,
    /// Part of the project's name
    #[arg(long)]
    project: Option<String>,
    /// Part of the repository's path
    #[arg(long)]
    repository: Option<String>,
    /// Part of the branch's name
    #[arg(long)]
    branch: Option<String>,
    /// Part of the commit's hash
    #[arg(long)]
    commit: Option<String>,
    /// Only starred lessons, or with `false` only the others
    #[arg(long, num_args = 0..=1, default_missing_value = "true")]
    starred: Option<bool>,
    /// know, understood, dont_know or none
    #[arg(long)]
    feedback: Option<FeedbackFilter>,
    /// Only lessons that were shared with you, or with `false` only your own
    #[arg(long, num_args = 0..=1, default_missing_value = "true")]
    imported: Option<bool>,
    /// Only lessons from this sender
    #[arg(long, value_name = "NAME")]
    from: Option<String>,
    /// Words in the title, topic, summary, body or sender
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    search: Option<String>,
    /// timestamp, level, topic_id, title or feedback
    #[arg(long, default_value = "timestamp")]
    sort: Sort,
    /// asc or desc
    #[arg(long, default_value = "desc")]
    order: Order,
    /// At most this many; 0 for all
    #[arg(long, default_value_t = 0)]
    limit: u32,
}

impl From<LessonOptions> for (Filter, Listing) {
    fn from(options: LessonOptions) -> Self {
        let filter = Filter {
            period: options.period,
            date_from: options.date_from,
            date_to: options.date_to,
            category: options.category,
            level: options.level,
            project: options.project,
            repository: options.repository,
            branch: options.branch,
            commit: options.commit,
            starred: options.starred,
            feedback: options.feedback,
            imported: options.imported,
            shared_by: options.from,
            search: options.search,
        };
        let limit = Some(options.limit).filter(|limit| *limit > 0);
        (filter, Listing { sort: options.sort, order: options.order, offset: 0, limit })
    }
}
