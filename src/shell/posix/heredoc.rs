//! POSIX shell: here-documents, whose text is read apart from the line around it.

use crate::shell::posix::Parser;
use crate::shell::{Flaw, Part, Piece, Span, Word};

impl Parser<'_> {
    /// Reads ahead to the document that `delimiter` ends. The next line break then steps over it.
    pub(super) fn here_document(&mut self, delimiter: &Word, strips_tabs: bool) -> Word {
        let source = self.text.source;
        let quoted = delimiter.span.of(source).contains(['\'', '"', '\\']);
        let start = self.after_documents.unwrap_or_else(|| self.next_line());
        let wanted = delimiter.unquoted(source);
        let (mut end, mut after, mut logical) = (start, start, String::new());
        let closed = source.get(start..).unwrap_or_default().split_inclusive('\n').any(|line| {
            after += line.len();
            let line = if strips_tabs { line.trim_start_matches('\t') } else { line };
            let line = line.trim_end_matches('\n');
            let continued = !quoted && (line.len() - line.trim_end_matches('\\').len()) % 2 == 1;
            logical.push_str(line);
            if continued {
                logical.pop();
                return false;
            }
            let closes = std::mem::take(&mut logical) == wanted;
            end = if closes { end } else { after };
            closes
        });
        if !closed {
            self.text.flag(Flaw::Unclosed, delimiter.span);
        }
        let span = Span { start, end };
        let parts = match quoted {
            true => vec![Part { piece: Piece::SingleQuoted(span.of(source).to_owned()), span }],
            false => self.within(span, |parser| parser.quoted_parts(None)),
        };
        self.after_documents = Some(after);
        Word { parts, span }
    }

    /// Where the line after this one starts. A quoted or escaped line break does not end a line.
    fn next_line(&self) -> usize {
        let (mut quote, mut escaped, mut previous) = (None, false, ' ');
        for (offset, c) in self.text.rest().char_indices() {
            match (quote, c) {
                _ if std::mem::take(&mut escaped) => {}
                (None | Some('#'), '\n') => return self.text.at + offset + 1,
                (None | Some('"'), '\\') => escaped = true,
                (None, '\'' | '"') => quote = Some(c),
                (None, '#') if offset > 0 && " \t;".contains(previous) => quote = Some(c),
                (Some(open @ ('\'' | '"')), _) if open == c => quote = None,
                _ => {}
            }
            previous = c;
        }
        self.text.source.len()
    }

    /// Parses `span` as if the text ended there, and then returns to the present place.
    pub(super) fn within<T: Default>(&mut self, span: Span, read: impl FnOnce(&mut Self) -> T) -> T {
        let (source, at, documents) = (self.text.source, self.text.at, self.after_documents.take());
        self.text.source = source.get(..span.end).unwrap_or(source);
        self.text.at = span.start;
        let result = read(self);
        (self.text.source, self.text.at, self.after_documents) = (source, at, documents);
        result
    }
}
