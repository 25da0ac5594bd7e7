//! Markdown that a model wrote, as HTML that runs nothing and loads nothing.
//!
//! The only tags are those that the Markdown writer makes, and it escapes all text. Raw HTML is turned
//! into text first, and the only attributes that hold the author's words are the two that `anchor` writes.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};
use pulldown_cmark_escape::{escape_href, escape_html};

/// Deeper markup is dropped and its text kept, as a browser is slow to lay it out.
const DEEPEST: usize = 24;
const SCHEMES: [&str; 3] = ["http", "https", "mailto"];

pub fn blocks(markdown: &str) -> String {
    let mut depth = 0_usize;
    let is_shallow = |event: &Event| match event {
        Event::Start(_) => {
            depth += 1;
            depth <= DEEPEST
        }
        Event::End(_) => {
            depth = depth.saturating_sub(1);
            depth < DEEPEST
        }
        _ => true,
    };
    // HTML forbids nested links, which a linked image would produce. Keep the outer one.
    let mut links = 0_usize;
    let write_link = |event| match event {
        Event::Start(Tag::Link { link_type, dest_url, title, .. }) => {
            links += 1;
            let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
            (links == 1).then(|| Event::InlineHtml(anchor(&format!("{scheme}{dest_url}"), &title).into()))
        }
        Event::End(TagEnd::Link) => {
            links = links.saturating_sub(1);
            (links == 0).then_some(event)
        }
        other => Some(other),
    };
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH);
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.filter(is_shallow).map(tame).filter_map(write_link));
    html
}

/// A link's opening tag. It has no `href` unless the address uses one of `SCHEMES`.
fn anchor(address: &str, title: &str) -> String {
    let scheme = address.split_once(':').map_or("", |(scheme, _)| scheme);
    let mut tag = String::from("<a");
    // Writing to a `String` cannot fail.
    if SCHEMES.iter().any(|allowed| scheme.eq_ignore_ascii_case(allowed)) {
        tag.push_str(" href=\"");
        let _ = escape_href(&mut tag, address);
        tag.push('"');
    }
    if !title.is_empty() {
        tag.push_str(" title=\"");
        let _ = escape_html(&mut tag, title);
        tag.push('"');
    }
    tag + " rel=\"noopener noreferrer\">"
}

/// For a phrase inside a heading, a label or a cell.
pub fn inline(markdown: &str) -> String {
    let html = blocks(markdown);
    let only = html.trim_end().strip_prefix("<p>").and_then(|rest| rest.strip_suffix("</p>"));
    only.filter(|inner| !inner.contains("<p>")).map_or_else(|| html.clone(), str::to_owned)
}

/// Sanitises an event: raw HTML becomes text, an image becomes a link, and no heading stays an `h1`. A
/// fence's language and a column's alignment are dropped, as they would become a class and a style.
fn tame(event: Event) -> Event {
    match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::HtmlBlock | Tag::CodeBlock(_)) => {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented))
        }
        Event::Start(Tag::Table(_)) => Event::Start(Tag::Table(Vec::new())),
        Event::HardBreak => Event::InlineHtml("<br>\n".into()),
        Event::Rule => Event::Html("<hr>\n".into()),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::CodeBlock),
        Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
            Event::Start(Tag::Link { link_type, dest_url, title, id })
        }
        Event::End(TagEnd::Image) => Event::End(TagEnd::Link),
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            Event::Start(Tag::Heading { level: level.max(HeadingLevel::H2), id, classes, attrs })
        }
        Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(level.max(HeadingLevel::H2))),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use regex::Regex;

    use super::*;

    const REL: &str = r#"rel="noopener noreferrer""#;

    #[test]
    fn web_and_mail_links_lead_somewhere() {
        for (markdown, attributes) in [
            ("[x](https://example.com/a?b=1&c=2)", r#"href="https://example.com/a?b=1&amp;c=2""#),
            ("![x](HTTP://example.com/x.png)", r#"href="HTTP://example.com/x.png""#),
            ("[![x](http://example.com/x.png)](http://example.com)", r#"href="http://example.com""#),
            (r#"[x](<http://a/"b> '"><b>')"#, r#"href="http://a/%22b" title="&quot;&gt;&lt;b&gt;""#),
        ] {
            assert_eq!(inline(markdown), format!("<a {attributes} {REL}>x</a>"));
        }
        assert_eq!(inline("<a@b.org>"), format!(r#"<a href="mailto:a@b.org" {REL}>a@b.org</a>"#));
    }

    #[test]
    fn other_links_lead_nowhere() {
        let addresses = "javascript:x JaVaScRiPt:x java&#9;script:x &#106;avascript:x javascript&colon;x \
            data:text/html,x file:///x //example.com /settings #top ?http://x https";
        for address in addresses.split(' ') {
            for markdown in
                [format!("[x]({address})"), format!("![x]({address})"), format!("[x]\n\n[x]: {address}")]
            {
                assert_eq!(inline(&markdown), format!("<a {REL}>x</a>"), "{markdown}");
            }
        }
    }

    #[test]
    fn html_is_shown_as_text() {
        assert_eq!(inline("a <img src=x> b"), "a &lt;img src=x&gt; b");
        assert_eq!(blocks("<script>x</script>"), "<pre><code>&lt;script&gt;x&lt;/script&gt;</code></pre>\n");
    }

    #[test]
    fn code_and_tables_have_no_class_or_style() {
        assert_eq!(blocks("```rust\nx\n```"), "<pre><code>x\n</code></pre>\n");
        assert!(blocks("| a |\n| -: |\n| b |").contains("<th>a</th></tr></thead><tbody>\n<tr><td>b</td>"));
    }

    #[test]
    fn any_markdown_gives_only_known_tags_and_attributes() {
        let known = Regex::new(concat!(
            r"</?(blockquote|br|code|del|em|h[2-6]|hr|li|ol|p|pre|strong|table|tbody|td|th|thead|tr|ul)>|</a>",
            r#"|<ol start="\d+">|<a( href="(?i:https?|mailto):[^"<>]*")?( title="[^"<>]*")? rel="[a-z ]+">"#,
        ))
        .unwrap();
        let pieces = "[ ![ ]( ) ] < > \" ' ` ``` * ~~ # \\ & &lt; \n \n\n \t - 7. | |-:|\n : x http://a javascript:a \
            <script> </a> <!-- <a@b.c> [x](http://a\t\" >>>>>>>>>>>>>>>>>>>>>>>";
        let piece = prop::sample::select(pieces.split(' ').chain([" "]).collect::<Vec<_>>());
        proptest!(|(parts in prop::collection::vec(piece, 0..40))| {
            let html = blocks(&parts.concat());
            prop_assert!(!known.replace_all(&html, "").contains(['<', '>']), "{html}");
        });
    }
}
