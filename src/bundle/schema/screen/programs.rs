//! How programs read their arguments, and what they run, print and change.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{LazyRegex, Names, Pattern};
use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::common::named;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Programs {
    /// The name that rules use, and the other names of that program.
    pub aliases: BTreeMap<String, Names>,
    /// The same, for PowerShell alone.
    pub powershell_aliases: BTreeMap<String, Names>,
    /// Programs that a line is not filed under, as they only start another.
    pub launchers: Names,
    /// Uses that do nothing, whatever the program would otherwise do.
    pub inert: Vec<Pattern>,
    /// Uses that usually do nothing. They excuse neither a catastrophe nor a deletion of files.
    pub rehearsals: Vec<Pattern>,
    /// Variables that the shell fills with text of its own.
    pub shell_variables: Names,
    /// Commands after which the shell itself may have ended.
    pub end_the_shell: Names,
    /// No function or alias may take one of these names unasked.
    pub reserved_names: Names,
    /// Values of POSIX variables that the environment lacks.
    pub posix_values: BTreeMap<String, String>,
    /// The same for Windows, in lower case. A `.name` is a property of any object.
    pub windows_values: BTreeMap<String, String>,
    /// Finds the command line that a program in another language hands to a shell.
    pub shelling_out: LazyRegex,
    pub loops: Loops,
    /// A program takes the first entry that names it.
    pub programs: IndexMap<Names, Program>,
}

/// What tells whether a loop ends. Each is a glob over words in lower case.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Loops {
    /// Conditions that always hold.
    pub always: Vec<String>,
    /// Conditions that never do.
    pub never: Vec<String>,
    /// Commands that leave a loop.
    pub exits: Vec<String>,
}

#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Program {
    pub style: Style,
    /// Options that take a value.
    pub valued: Names,
    /// More of them, which count only straight after one of the named operands. `^` is the start.
    pub valued_after: IndexMap<Names, Names>,
    /// Options that are known to take none, so that what follows is surely an operand.
    pub switches: Names,
    /// Options that give its script or text in place of an operand.
    pub given_by: Names,
    /// Options without which it enters no folder.
    pub recurses_with: Option<Names>,
    pub mounts: Option<Mounts>,
    /// A long option may be cut short.
    pub abbreviates: bool,
    /// Options whose value is the folder that it works in.
    pub works_in: Names,
    /// Piped lines become operands.
    pub takes_input: bool,
    /// The first that fits says what else it runs.
    pub runs: Vec<Runs>,
    pub prints: Option<Prints>,
    /// What it prints in certain uses. The first that fits comes before `prints`.
    pub prints_when: Vec<PrintsWhen>,
    pub does: Option<Does>,
}

/// How a program lends folders of this machine to what it runs elsewhere.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mounts {
    pub options: Names,
    /// Captures, in an option's value, the folder here. A bare name is a volume.
    pub from: LazyRegex,
    /// Captures the path that it has there.
    pub to: LazyRegex,
    /// Finds that it cannot be written to.
    pub read_only: LazyRegex,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PrintsWhen {
    pub when: Pattern,
    #[serde(rename = "as")]
    pub prints: Prints,
}

named! {
    #[derive(Default)]
    Style {
        /// `-rf` is `-r -f`.
        #[default]
        Bundled = "bundled",
        /// `-delete` is one option.
        Words = "words",
        /// Bundled, and `+x` is an option too, which patterns write as `-+x`.
        Shell = "shell",
        /// `-Recurse`, in any case and cut to any length.
        Cmdlet = "cmdlet",
        /// `/S`, which patterns write as `-s`.
        Slash = "slash",
    }
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Runs {
    /// The wrapper's own words. What follows its operands is the rest.
    pub when: Pattern,
    #[serde(rename = "as")]
    pub form: Form,
    /// The options that `entry`, `option`, `encoded`, `each` and `actions` read.
    #[serde(default)]
    pub options: Names,
    #[serde(default)]
    pub language: Language,
    #[serde(default)]
    pub scope: Scope,
    /// It is stopped after a time, or left running in the background.
    #[serde(default)]
    pub bounded: bool,
}

named! {
    Form {
        Nothing = "nothing",
        /// The rest is a program and its arguments.
        Command = "command",
        /// An option names the program, and all that follows the wrapper's operands is its arguments.
        Entry = "entry",
        /// As `command`, with lines of input, or the words after `:::`, as further arguments.
        Each = "each",
        /// Commands stand between an option and `;` or `+`.
        Actions = "actions",
        /// The rest, joined by spaces, is code.
        Line = "line",
        /// The operands, joined by spaces, are code; the flags among them are the wrapper's own.
        Launch = "launch",
        /// The first of the rest is code.
        Operand = "operand",
        /// An option's value is code.
        Option = "option",
        /// An option's value is code in base64.
        Encoded = "encoded",
        /// The first of the rest is a file of code.
        File = "file",
        /// The input is code.
        Input = "input",
    }
}

named! {
    #[derive(Default)]
    Language { #[default] Posix = "posix", Powershell = "powershell", Cmd = "cmd", Other = "other" }
}

named! {
    #[derive(Default)]
    Scope {
        #[default]
        Child = "child",
        /// In this shell, so that `cd` and variables last.
        Same = "same",
        /// On another machine or in a container.
        Elsewhere = "elsewhere",
    }
}

named! {
    Prints {
        Arguments = "arguments",
        Format = "format",
        /// Its files, or else its input.
        Contents = "contents",
        Download = "download",
        Directory = "directory",
        /// Its operands, a line each.
        Operands = "operands",
        /// Its operands, as one path.
        Joined = "joined",
        /// The path of everything in the folders that follow the pattern's own operands.
        Listing = "listing",
        /// The same, at every depth.
        Tree = "tree",
        /// The bare name of everything in its folder.
        Entries = "entries",
        /// Every item of its input, in some order.
        Reordered = "reordered",
        /// A table of running processes.
        Processes = "processes",
        /// The folder above its operand.
        Parent = "parent",
        /// A new path in the temporary folder.
        Temporary = "temporary",
        Nothing = "nothing",
        Unknown = "unknown",
        /// One plain word that is never empty.
        Name = "name",
    }
}

named! {
    Does {
        Enter = "enter",
        Return = "return",
        Assign = "assign",
        Export = "export",
        /// Fills the variables that it names.
        Read = "read",
        Unset = "unset",
        Alias = "alias",
        /// Sets `$1` and those after it.
        Parameters = "parameters",
        /// Writes its input to the files that it names.
        Save = "save",
        Copy = "copy",
    }
}

impl Document for Programs {
    const PLACE: &'static str = "rules/programs.yaml";

    fn check(&self, report: &mut Report) {
        self.shelling_out.check("shelling_out", report);
        for (names, program) in &self.programs {
            for regex in program.mounts.iter().flat_map(|it| [&it.from, &it.to, &it.read_only]) {
                regex.check(&format!("programs.{}.mounts", names.0.join(" ")), report);
            }
        }
    }
}

impl Runs {
    /// Whether the arguments after the wrapper's own belong to what it runs.
    pub fn takes_the_rest(&self) -> bool {
        matches!(
            self.form,
            Form::Command | Form::Entry | Form::Each | Form::Line | Form::Operand | Form::File
        )
    }
}
