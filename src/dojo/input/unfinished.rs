//! Tells when a shell would wait for another line.

use crate::bundle::schema::common::Shell;
use crate::shell::{self, Flaw, MAX_BYTES, SyntaxError};

pub fn is_unfinished(text: &str, shell: Shell) -> bool {
    if text.len() > MAX_BYTES {
        return text.contains('\n') || text.contains("<<");
    }
    let parsed = shell::parse(text, shell);
    let is_comment = |at: usize| parsed.comments.iter().any(|span| (span.start..span.end).contains(&at));
    let last = text.char_indices().rfind(|(at, c)| !c.is_whitespace() && !is_comment(*at));
    let waits = |error: &SyntaxError| match error.flaw {
        Flaw::Unclosed => true,
        // No further line mends a `>` that lacks its file.
        Flaw::Incomplete => {
            matches!(error.span.of(text), "|" | "|&" | "&&" | "||")
                && last.is_some_and(|(at, _)| at < error.span.end)
        }
        _ => false,
    };
    let escape = if shell == Shell::Powershell { '`' } else { '\\' };
    let escapes = text.chars().rev().take_while(|c| *c == escape).count();
    parsed.errors.iter().any(waits) || (escapes % 2 == 1 && !is_comment(text.len() - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_goes_on_only_where_a_shell_would_wait() {
        let open = [
            "echo 'a",
            "cat <<EOF",
            "cat <<'EOF'\na",
            "ls |",
            "ls && # then",
            "ls \\",
            "for f in a b",
            "for f in a; do",
            "if true",
            "if true; then\nls\nelse",
            "while true",
            "case a in\na) ls ;;",
            "f() {",
            "echo $(ls",
        ];
        for text in open {
            assert!(is_unfinished(text, Shell::Posix), "{text}");
        }
        let closed = [
            "",
            "echo 'a\nb'",
            "cat <<EOF\nit's\nEOF",
            "ls >",
            "ls &",
            "ls \\\\",
            "ls # it's \\",
            "ls )",
            "fi",
        ];
        for text in closed {
            assert!(!is_unfinished(text, Shell::Posix), "{text}");
        }
        assert!(is_unfinished("Get-Item `", Shell::Powershell) && is_unfinished("gci |", Shell::Powershell));
        assert!(!is_unfinished("cd C:\\", Shell::Powershell));
    }
}
