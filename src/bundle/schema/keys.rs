//! The keys that an answer presses on a terminal, written after its line as `# keys: dd:wq<Enter>`.

const MARK: &str = "# keys: ";
const NAMED: [(&str, &str); 11] = [
    ("Enter", "\r"),
    ("Esc", "\x1b"),
    ("Tab", "\t"),
    ("Space", " "),
    ("Backspace", "\x7f"),
    ("Up", "\x1bOA"),
    ("Down", "\x1bOB"),
    ("Right", "\x1bOC"),
    ("Left", "\x1bOD"),
    ("lt", "<"),
    ("Delete", "\x1b[3~"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Text(String),
    /// Its name for a reader, and what the terminal sends for it.
    Named(String, String),
    /// Nothing more is pressed until the terminal has shown this.
    Wait(String),
}

/// An answer's line, and its keys if it has any.
pub fn split(answer: &str) -> (&str, Option<&str>) {
    match answer.trim_end().rsplit_once(MARK) {
        Some((line, keys)) if line.ends_with(char::is_whitespace) && !keys.contains('\n') => {
            (line.trim_end(), Some(keys))
        }
        _ => (answer.trim_end(), None),
    }
}

/// An answer for a person to read, without the pauses that only a program needs.
pub fn shown(answer: &str) -> String {
    let (line, Some(keys)) = split(answer) else { return answer.trim().to_owned() };
    let name = |key| match key {
        Key::Text(text) => Some(text),
        Key::Named(name, _) => Some(format!("<{name}>")),
        Key::Wait(_) => None,
    };
    format!("{line}  {MARK}{}", String::from_iter(parse(keys).into_iter().flatten().filter_map(name)))
}

/// The error is the name in angle brackets that is no key's.
pub fn parse(keys: &str) -> Result<Vec<Key>, String> {
    let (mut parsed, mut rest) = (Vec::new(), keys);
    while let Some((text, after)) = rest.split_once('<') {
        let (name, after) = after.split_once('>').ok_or(after)?;
        parsed.extend([Key::Text(text.to_owned()), named(name).ok_or(name)?]);
        rest = after;
    }
    parsed.push(Key::Text(rest.to_owned()));
    parsed.retain(|key| *key != Key::Text(String::new()));
    Ok(parsed)
}

fn named(name: &str) -> Option<Key> {
    if let Some(text) = name.strip_prefix("Wait ") {
        return Some(Key::Wait(text.to_owned()));
    }
    let (shown, sent) = match name.as_bytes() {
        [b'C', b'-', key @ (b'a'..=b'z' | b'\\' | b'_' | b'^')] => {
            (format!("Ctrl-{}", key.to_ascii_uppercase() as char), char::from(key & 0x1f).to_string())
        }
        [b'M', b'-', key] => {
            (format!("Alt-{}", key.to_ascii_uppercase() as char), format!("\x1b{}", *key as char))
        }
        _ => (name.to_owned(), NAMED.iter().find(|(known, _)| *known == name)?.1.to_owned()),
    };
    Some(if name == "lt" { Key::Text(sent) } else { Key::Named(shown, sent) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_a_last_comment_with_named_keys_in_brackets() {
        assert_eq!(split("vim a  # keys: ZZ\n"), ("vim a", Some("ZZ")));
        assert_eq!(split("echo '# keys: a'"), ("echo '# keys: a'", None));
        let named = |name: &str, sent: &str| Key::Named(name.into(), sent.into());
        assert_eq!(
            parse("<Wait a b>x<lt><C-c><M-u><Enter>").unwrap(),
            [
                Key::Wait("a b".into()),
                Key::Text("x".into()),
                Key::Text("<".into()),
                named("Ctrl-C", "\x03"),
                named("Alt-U", "\x1bu"),
                named("Enter", "\r")
            ]
        );
        assert_eq!(shown("top # keys: <Wait PID>M<C-c>"), "top  # keys: M<Ctrl-C>");
        assert_eq!(parse("a<Entre>"), Err("Entre".to_owned()));
    }
}
