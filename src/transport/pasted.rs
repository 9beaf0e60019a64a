//! Getting a log's own lines back out of the message that it was pasted into.

use mail_parser::decoders::html::html_to_text;

/// What a page of HTML shows, a line for each of its lines.
pub(super) fn from_html(html: &str) -> String {
    // The library ends a line only at a bare `<br>` or `</p>`, and squeezes the white space of `<pre>` too.
    let (mut text, mut run, mut verbatim) = (String::new(), 0, false);
    let mut show = |run: &str, verbatim: bool| {
        for line in run.split(|c| verbatim && c == '\n') {
            let kept = if verbatim { &line.replace("  ", " \u{a0}") } else { line };
            text.extend([&html_to_text(kept).replace('\u{a0}', " "), "\n"]);
        }
    };
    for (at, _) in html.match_indices('<') {
        let tag = html[at + 1..].strip_prefix('/').unwrap_or(&html[at + 1..]);
        let name = tag.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        if ["br", "div", "p", "pre", "li", "tr", "blockquote"].iter().any(|it| name.eq_ignore_ascii_case(it))
        {
            show(&html[run..at], verbatim);
            run = at;
            if name.eq_ignore_ascii_case("pre") {
                verbatim = !html[at..].starts_with("</");
            }
        }
    }
    show(&html[run..], verbatim);
    text
}

/// Joins the lines that `format=flowed` (RFC 3676) has broken. Each such line ends in a space.
pub(super) fn unflow(text: &str, delete_space: bool) -> String {
    let (mut joined, mut open) = (String::with_capacity(text.len()), None);
    for line in text.lines() {
        let words = line.trim_start_matches('>');
        let depth = line.len() - words.len();
        let words = words.strip_prefix(' ').unwrap_or(words);
        if open != Some(depth) {
            joined.push('\n');
        }
        open = (words.ends_with(' ') && words != "-- ").then_some(depth);
        joined += &words[..words.len() - usize::from(delete_space && open.is_some())];
    }
    joined
}

/// A log that stood in a message, without its quoting or what was above and below it.
pub(super) struct Pasted {
    pub text: String,
    /// Whether it ends with a signature, as a whole one does.
    pub ended: bool,
}

/// Each log in a message: a reply may have the new one above and the old one quoted below.
pub(super) fn logs(text: &str) -> impl Iterator<Item = Pasted> {
    const OPENINGS: [&str; 2] = ["entry: ", "closing: "];
    // A log is written in ASCII, so a no-break space was put there by a mail program.
    const SPACES: [char; 2] = [' ', '\u{a0}'];
    let plain = |line: &str| line.replace(SPACES[1], " ") + "\n";
    let begins = |line: &str| {
        OPENINGS.iter().filter_map(|it| line.strip_prefix(it.trim_end())).any(|rest| rest.starts_with(SPACES))
    };
    let mut lines = text.lines().map(|line| line.trim_start_matches(['>', ' ', '\t', SPACES[1]])).peekable();
    let next = move || {
        let (mut text, mut end, mut above) = (plain(lines.find(|line| begins(line))?), None, "");
        while let Some(line) = lines.next_if(|line| line.split_whitespace().ne(["entry:", "1"])) {
            text += &plain(line);
            let stump = above == "---"
                && !line.is_empty()
                && OPENINGS.iter().any(|opening| opening.starts_with(line));
            if line.starts_with("sig:") || above.trim_end() == "sig:" {
                end = Some(text.len());
            } else if begins(line) || stump || ["-", "--"].contains(&line) && lines.peek().is_none() {
                // An entry that never reaches its signature must show as damage.
                end = None;
            }
            above = line;
        }
        text.truncate(end.unwrap_or(text.len()));
        Some(Pasted { text, ended: end.is_some() })
    };
    std::iter::from_fn(next).filter(|log| log.text.contains("\nseat: "))
}
