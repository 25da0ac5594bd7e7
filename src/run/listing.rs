//! Reads what `declare -p`, `export -p`, `alias` and `trap -p` print.

use std::iter::Peekable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declared {
    pub name: String,
    /// The letters of `declare`. `export` counts as `x`.
    pub flags: String,
    /// One, or each of an array's.
    pub values: Vec<String>,
}

/// The assignments in lines such as `declare -x A="b"`, `export A='b'` and `alias a='b'`.
pub fn assignments(listing: &[u8]) -> Vec<Declared> {
    let mut bytes = listing.iter().copied().peekable();
    let mut found = Vec::new();
    while bytes.peek().is_some() {
        let lead: Vec<u8> = std::iter::from_fn(|| bytes.next_if(|byte| !b"=\n".contains(byte))).collect();
        if bytes.next() != Some(b'=') {
            continue;
        }
        let lead = String::from_utf8_lossy(&lead);
        let (before, name) = lead.rsplit_once(' ').unwrap_or(("", &lead));
        let flags =
            before.replace("export", "-x").split_once('-').map(|it| it.1.to_owned()).unwrap_or_default();
        let values = match bytes.peek() {
            Some(b'(') => elements(&mut bytes),
            // Bash 3.2 quotes a whole array.
            _ if flags.contains('a') => {
                elements(&mut word(&mut bytes, b"\n").into_bytes().into_iter().peekable())
            }
            _ => vec![word(&mut bytes, b"\n")],
        };
        found.push(Declared { name: name.to_owned(), flags, values });
    }
    found
}

/// The values in `([0]="a" [1]="b")`.
fn elements(bytes: &mut Peekable<impl Iterator<Item = u8>>) -> Vec<String> {
    let mut values = Vec::new();
    bytes.next();
    while bytes.next_if_eq(&b'[').is_some() {
        word(bytes, b"]");
        bytes.nth(1);
        values.push(word(bytes, b" )\n"));
        bytes.next_if_eq(&b' ');
    }
    values
}

/// The signal and the code of each line such as `trap -- 'echo bye' EXIT`.
pub fn traps(listing: &[u8]) -> Vec<(String, String)> {
    let mut bytes = listing.iter().copied().peekable();
    let mut found = Vec::new();
    while bytes.nth("trap --".len()).is_some() {
        let code = word(&mut bytes, b" ");
        found.push((word(&mut bytes, b"\n").trim().to_owned(), code));
        bytes.next();
    }
    found
}

/// Reads up to one of `ends` that is not quoted.
fn word(bytes: &mut Peekable<impl Iterator<Item = u8>>, ends: &[u8]) -> String {
    let mut value = Vec::new();
    while let Some(byte) = bytes.next_if(|byte| !ends.contains(byte)) {
        match byte {
            b'\'' => value.extend(bytes.by_ref().take_while(|byte| *byte != b'\'')),
            b'"' => {
                while let Some(byte) = bytes.next().filter(|byte| *byte != b'"') {
                    let escaped = bytes.next_if(|next| byte == b'\\' && b"\"\\$`\n".contains(next));
                    value.push(escaped.unwrap_or(byte));
                }
            }
            b'$' if bytes.next_if_eq(&b'\'').is_some() => {
                while let Some(byte) = bytes.next().filter(|byte| *byte != b'\'') {
                    value.push(if byte == b'\\' { unescape(bytes) } else { byte });
                }
            }
            b'\\' => value.extend(bytes.next()),
            _ => value.push(byte),
        }
    }
    String::from_utf8_lossy(&value).into_owned()
}

/// The byte that follows a backslash in `$'...'`.
fn unescape(bytes: &mut Peekable<impl Iterator<Item = u8>>) -> u8 {
    match bytes.next().unwrap_or(b'\\') {
        b'a' => 0x07,
        b'b' => 0x08,
        b't' => b'\t',
        b'n' => b'\n',
        b'v' => 0x0B,
        b'f' => 0x0C,
        b'r' => b'\r',
        b'e' | b'E' => 0x1B,
        first @ b'0'..=b'7' => std::iter::from_fn(|| bytes.next_if(|byte| matches!(byte, b'0'..=b'7')))
            .take(2)
            .fold(first - b'0', |sum, digit| (sum << 3) | (digit - b'0')),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shells_listing_reads_the_same() {
        for listing in [
            "declare -x BARE\ndeclare -x A=\"é'\\\"\\$\n\\\\\"\n",
            "declare -x A=$'\\303\\251\\'\"$\\n\\\\'\n",
            "export A='é'\"'\"'\"$\n\\'\n",
            "export A='é'\\''\"$\n\\'\n",
        ] {
            let expected =
                Declared { name: "A".into(), flags: "x".into(), values: vec!["é'\"$\n\\".into()] };
            assert_eq!(assignments(listing.as_bytes()), [expected], "{listing}");
        }
        for listing in [
            "declare -a L=([0]=\"a)\nb=c\" [1]=\"\")\n",
            "declare -a L='([0]=\"a)\nb=c\" [1]=\"\")'\n",
            "declare -A L=([\"] x\"]=$'a)\\nb=c' [k]=\"\" )\n",
        ] {
            let found: Vec<_> = assignments(listing.as_bytes()).into_iter().map(|it| it.values).collect();
            assert_eq!(found, [["a)\nb=c", ""]], "{listing}");
        }
        let listed = traps(b"trap -- 'echo '\\''a\nb'\\'' ' EXIT\ntrap -- '' SIGINT\n");
        assert_eq!(listed, [("EXIT".into(), "echo 'a\nb' ".into()), ("SIGINT".into(), String::new())]);
    }
}
