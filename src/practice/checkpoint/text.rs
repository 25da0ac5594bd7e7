//! Compares a subject's text with what a check asks of it.

use crate::bundle::schema::checkpoint::Check;

fn lines(check: &Check, text: &str) -> Vec<String> {
    let tidy = |line: &str| match check.squeeze {
        true => line.split_whitespace().collect::<Vec<_>>().join(" "),
        false => line.trim_end().to_owned(),
    };
    let all = text.trim_start_matches('\u{FEFF}').trim_end().lines();
    all.map(tidy).skip_while(String::is_empty).collect()
}

/// Each line as its words in order, without the `./` and `/` around a path.
fn loosened(text: &str) -> Vec<String> {
    let line = |line: &str| {
        let words = line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        let mut words: Vec<&str> =
            words.map(|word| word.trim_start_matches("./").trim_end_matches('/')).collect();
        words.sort_unstable();
        words.join(" ")
    };
    text.lines().filter(|line| !line.trim().is_empty()).map(line).collect()
}

/// `probed` is what the check's `equals_probe` printed.
pub fn holds(check: &Check, text: &str, probed: Option<&str>) -> bool {
    let comparable = |text: &str| {
        let mut lines = if check.loose == Some(true) { loosened(text) } else { lines(check, text) };
        if check.any_order {
            lines.sort_unstable();
        }
        lines
    };
    let found = lines(check, text);
    let tidied = found.join("\n");
    let has = |part: &String| tidied.contains(part) || text.contains(part);
    let is_match = |pattern: &String| regex::Regex::new(pattern).is_ok_and(|regex| regex.is_match(&tidied));
    check.equals.as_deref().into_iter().chain(probed).all(|wanted| comparable(wanted) == comparable(text))
        && check.contains.iter().all(has)
        && !check.lacks.iter().any(has)
        && check.matches.as_ref().is_none_or(is_match)
        && check.lines.is_none_or(|count| count == found.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds_of(yaml: &str, text: &str) -> bool {
        holds(&serde_yaml::from_str(&format!("{{expected: x, {yaml}}}")).unwrap(), text, None)
    }

    #[test]
    fn line_ends_and_padding_do_not_matter_but_order_and_indent_do() {
        assert!(holds_of(r#"equals: "a\nb", lines: 2"#, "\r\na  \r\nb\r\n\r\n"));
        assert!(!holds_of(r#"equals: "a\nb""#, "b\na"));
        assert!(holds_of(r#"equals: "a\nb", any_order: true"#, "b\na"));
        assert!(!holds_of(r#"equals: "a\nb", any_order: true"#, "b\na\na"));
        assert!(!holds_of("equals: 3 a", "   3  a"));
        assert!(holds_of("equals: 3 a, squeeze: true", "   3\ta"));
        assert!(holds_of("contains: [a], lacks: [z], matches: '^a$'", "a\n"));
        assert!(!holds_of("contains: [a], lacks: [z]", "az"));
    }
}
