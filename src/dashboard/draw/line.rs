//! Cuts an explained line into stretches, so that each can lead to the row that explains it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Serialize;

use crate::teach::explain::{Explanation, Kind, Part};

/// Rows are numbered from 1.
#[derive(Debug, Serialize)]
pub struct Stretch<'a> {
    text: &'a str,
    /// The narrowest row that covers it.
    part: Option<usize>,
    /// Every row that does.
    within: Vec<usize>,
}

/// Together they spell the line.
pub fn stretches(explanation: &Explanation) -> Vec<Stretch<'_>> {
    let line = explanation.command.as_str();
    let edges = explanation.parts.iter().flat_map(|part| [part.span.start, part.span.end]);
    let edges: BTreeSet<usize> =
        edges.chain([0, line.len()]).filter(|at| line.is_char_boundary(*at)).collect();
    let stretch = |(&start, &end): (&usize, &usize)| {
        let covers = |(_, part): &(usize, &Part)| part.span.start <= start && end <= part.span.end;
        let rows: Vec<(usize, &Part)> = (1..).zip(&explanation.parts).filter(covers).collect();
        // Quotes say less of a word than its own row does.
        let rank = |(_, part): &&(usize, &Part)| {
            (part.span.end - part.span.start, part.kind == Kind::Quote, Reverse(part.depth))
        };
        let part = rows.iter().min_by_key(rank).map(|(n, _)| *n);
        Stretch { text: &line[start..end], part, within: rows.iter().map(|(n, _)| *n).collect() }
    };
    edges.iter().zip(edges.iter().skip(1)).map(stretch).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::Library;
    use crate::bundle::schema::common::Shell;
    use crate::teach::explain::explain_from;
    use crate::teach::explain::reading::Sources;

    #[test]
    fn each_stretch_leads_to_its_own_row() {
        let line = "grep -in 'é.' | sh -c 'wc -l'";
        let explanation =
            explain_from(Sources::OWN, &Library::builtin(), line, Shell::Posix, &Default::default());
        let found = stretches(&explanation);
        assert_eq!(found.iter().map(|stretch| stretch.text).collect::<String>(), line);
        let row_of = |text: &str| {
            let part = found.iter().find(|stretch| stretch.text == text).unwrap().part;
            part.map(|n| explanation.parts[n - 1].text.as_str())
        };
        for (text, row) in [("-i", "-i"), ("n", "-n"), ("'", "'é.'"), ("é", "é"), (".", "."), ("-l", "-l")]
        {
            assert_eq!(row_of(text), Some(row));
        }
        assert_eq!(row_of(" "), None);
    }
}
