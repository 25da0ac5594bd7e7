//! One run of one program: its name as rules know it, and its arguments sorted into flags and operands.

use std::sync::LazyLock;

use super::value::{UNSET, fits_any};
use crate::bundle::builtin;
use crate::bundle::schema::screen::{Language, Program, Programs, Style};

/// For a program that `rules/programs.yaml` does not describe.
static PLAIN: LazyLock<Program> = LazyLock::new(Program::default);

#[derive(Clone)]
pub struct Call {
    pub name: String,
    pub program: &'static Program,
    pub arguments: Vec<String>,
    pub flags: Vec<Flag>,
    pub operands: Vec<Operand>,
}

#[derive(Clone)]
pub struct Flag {
    pub name: String,
    pub value: Option<String>,
    /// Its place among the arguments.
    pub index: usize,
}

#[derive(Clone)]
pub struct Operand {
    pub text: String,
    pub index: usize,
    /// It follows a flag that may take a value, so it may be that value and not an operand.
    pub doubtful: bool,
}

/// A program's name without its folder or Windows ending, in lower case.
pub fn base_name(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
    let stem = [".exe", ".cmd", ".com"].iter().find_map(|ending| name.strip_suffix(ending));
    stem.unwrap_or(&name).to_owned()
}

impl Call {
    pub fn new(path: &str, arguments: &[String], language: Language) -> Self {
        let programs = builtin::one::<Programs>();
        let (given, typed) = (base_name(path), path.to_lowercase());
        let cmdlet = (programs.powershell_aliases.iter())
            .find(|(_, names)| language == Language::Powershell && names.0.contains(&typed));
        let alias = cmdlet.or_else(|| programs.aliases.iter().find(|(_, names)| fits_any(&names.0, &given)));
        let mut words = alias.map_or(given.as_str(), |(name, _)| name).split(' ').map(str::to_owned);
        let name = if alias.is_some() { words.next().unwrap_or_default() } else { given.clone() };
        let arguments = words.filter(|_| alias.is_some()).chain(arguments.iter().cloned()).collect();
        let entry = programs.programs.iter().find(|(names, program)| match program.style {
            Style::Cmdlet if language != Language::Powershell => names.0.contains(&name),
            _ => fits_any(&names.0, &name),
        });
        let program = entry.map_or(&*PLAIN, |(_, program)| program);
        let mut call = Self { name, program, arguments, flags: Vec::new(), operands: Vec::new() };
        call.sort();
        call
    }

    fn sort(&mut self) {
        let (mut index, mut doubtful, mut ended) = (0, false, false);
        while let Some(argument) = self.arguments.get(index).cloned() {
            let mut flags = if ended { Vec::new() } else { self.flags_in(&argument, index) };
            ended |= argument == "--";
            match flags.last_mut() {
                None => self.operands.push(Operand { text: argument, index, doubtful }),
                Some(flag) if flag.value.is_none() && self.is_valued(&flag.name) => {
                    index += 1;
                    flag.value = self.arguments.get(index).cloned();
                }
                // `-Path:x` means what `-Path x` means.
                Some(Flag { name, value: Some(text), .. })
                    if self.program.style == Style::Cmdlet
                        && !text.starts_with('$')
                        && !self.is_valued(name) =>
                {
                    self.operands.push(Operand { text: text.clone(), index, doubtful: false });
                }
                Some(_) => {}
            }
            let may_take =
                |flag: &Flag| flag.value.is_none() && !self.program.switches.0.contains(&flag.name);
            doubtful = !ended && flags.last().is_some_and(may_take);
            self.flags.append(&mut flags);
            index += 1;
        }
    }

    /// The flags in one argument: the whole of it, and then each letter of a bundle.
    pub fn flags_in(&self, argument: &str, index: usize) -> Vec<Flag> {
        let style = self.program.style;
        let flag = |name: &str, value: Option<&str>| Flag {
            name: name.to_owned(),
            value: value.map(str::to_owned),
            index,
        };
        let text = match argument.replace(UNSET, "") {
            text if style == Style::Slash && text.starts_with('/') && text.len() > 1 => {
                let switch = |part: &str| flag(&format!("-{}", part.split(':').next().unwrap_or(part)), None);
                return text.to_lowercase().split('/').skip(1).map(switch).collect();
            }
            text if style == Style::Shell && text.starts_with('+') => {
                return vec![flag(&format!("-{text}"), None)];
            }
            text if text.starts_with('-') && text.len() > 1 => text,
            _ => return Vec::new(),
        };
        let folds = matches!(style, Style::Cmdlet | Style::Slash);
        let split = text.split_once(if folds { ':' } else { '=' });
        let (name, value) = split.map_or((text.as_str(), None), |(name, value)| (name, Some(value)));
        let mut flags = vec![flag(&if folds { name.to_lowercase() } else { name.to_owned() }, value)];
        if matches!(style, Style::Bundled | Style::Shell) && !text.starts_with("--") && text.len() > 2 {
            for (at, letter) in text.char_indices().skip(1).take(64) {
                let name = format!("-{letter}");
                let valued = self.is_valued(&name);
                let rest = text.get(at + letter.len_utf8()..).filter(|rest| valued && !rest.is_empty());
                flags.push(flag(&name, rest));
                if valued {
                    break;
                }
            }
        }
        flags
    }

    fn is_valued(&self, flag: &str) -> bool {
        let last = self.operands.last().map_or("^", |operand| &operand.text);
        let local = self.program.valued_after.iter().filter(|(after, _)| fits_any(&after.0, last));
        let mut options =
            local.map(|(_, options)| options).chain([&self.program.valued]).flat_map(|names| &names.0);
        options.any(|option| option == flag || self.shortens(flag, option))
    }

    /// Whether the program would accept `given` as an abbreviation of `option`.
    pub fn shortens(&self, given: &str, option: &str) -> bool {
        option.starts_with(given)
            && match self.program.style {
                Style::Cmdlet => given != "--",
                _ => self.program.abbreviates && given.starts_with("--") && given.len() > 2,
            }
    }

    /// The word after a flag that is not known to take a value, as in `--env prod`. A described program's flags
    /// are known, so there the word counts only if it `alarms`.
    pub fn possible_value(&self, flag: &Flag, alarms: bool) -> Option<&str> {
        let ends_its_word = self.arguments.get(flag.index)?.ends_with(flag.name.trim_start_matches('-'));
        let at = self.operands.binary_search_by_key(&(flag.index + 1), |operand| operand.index).ok()?;
        let next = self.operands.get(at).filter(|next| next.doubtful && ends_its_word)?;
        (alarms || std::ptr::eq(self.program, &*PLAIN)).then_some(next.text.as_str())
    }

    /// The flags that are any of `options`.
    pub fn flags_among<'c>(&'c self, options: &'c [String]) -> impl Iterator<Item = &'c Flag> {
        let is = |flag: &Flag, option: &String| *option == flag.name || self.shortens(&flag.name, option);
        self.flags.iter().filter(move |flag| options.iter().any(|option| is(flag, option)))
    }

    /// Splits a wrapper such as `sudo` at `index`, into its own call and the wrapped command's words. Its own
    /// call keeps the first of those words as an operand, so that rules can see that there is a command.
    pub fn split(&self, index: usize) -> Option<(Self, &[String])> {
        let first = Operand { text: self.arguments.get(index)?.clone(), index, doubtful: false };
        let operands = self.operands.iter().take_while(|operand| operand.index < index).cloned();
        let kept = self.operands.iter().find(|operand| operand.index == index).cloned().unwrap_or(first);
        let own = Self {
            name: self.name.clone(),
            program: self.program,
            arguments: self.arguments.iter().take(index + 1).cloned().collect(),
            flags: self.flags.iter().filter(|flag| flag.index < index).cloned().collect(),
            operands: operands.chain([kept]).collect(),
        };
        Some((own, self.arguments.get(index..)?))
    }

    /// The values of the flags that are any of `options`.
    pub fn values_of<'c>(&'c self, options: &'c [String]) -> impl Iterator<Item = &'c str> {
        self.flags_among(options).filter_map(|flag| flag.value.as_deref())
    }

    /// The operands, and then the values of the flags.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.operand_texts().chain(self.flags.iter().filter_map(|flag| flag.value.as_deref()))
    }

    pub fn operand_texts(&self) -> impl Iterator<Item = &str> {
        self.operands.iter().map(|operand| operand.text.as_str())
    }
}
