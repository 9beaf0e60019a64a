//! Rulebook pages: Markdown whose marked tables are made from the ruleset, and whose sections are topics.

use super::Topic;
use super::words::normal;

/// What follows this line on a page describes the standard ruleset alone.
const LAST_TOPIC: &str = "<!-- end of topics -->";
/// Begins a line that lists other names for the section it stands in.
const ALSO: &str = "<!-- also: ";
const TABLE: &str = "<!-- table: ";
const TABLE_END: &str = "<!-- end of table -->\n";

/// The page with each marked table written afresh, by its name.
pub fn with_tables(page: &str, table: impl Fn(&str) -> Option<String>) -> String {
    let refill = |part: &str| {
        let (prose, rest) = part.split_once(TABLE)?;
        let (name, _) = rest.split_once(" -->")?;
        Some(format!("{prose}{TABLE}{name} -->\n{}{TABLE_END}", table(name)?))
    };
    page.split_inclusive(TABLE_END).map(|part| refill(part).unwrap_or_else(|| part.to_owned())).collect()
}

/// One topic for each name of each section of a page.
pub fn sections(page: &str) -> Vec<Topic> {
    let mut topics = Vec::new();
    let sections = page.split(LAST_TOPIC).take(1).flat_map(|page| page.split("\n## ").skip(1));
    for (heading, body) in sections.filter_map(|section| section.split_once('\n')) {
        let (comments, lines): (Vec<_>, Vec<_>) = body.lines().partition(|line| line.starts_with("<!--"));
        let others = comments.iter().filter_map(|line| line.strip_prefix(ALSO)?.strip_suffix(" -->"));
        let names = [heading].into_iter().chain(others.flat_map(|names| names.split(", ")));
        topics.extend(names.map(|name| Topic {
            name: normal(name),
            text: lines.join("\n").trim().to_owned(),
            card: None,
        }));
    }
    topics
}

/// The first name of each topic. The others are only other ways to ask for it.
pub fn contents(topics: &[Topic]) -> String {
    let names = topics.chunk_by(|a, b| a.text == b.text).map(|names| normal(&names[0].name));
    names.collect::<Vec<_>>().join(", ")
}

/// A Markdown table. The head and each row have their cells parted by `|`.
pub fn table(head: &str, rows: impl IntoIterator<Item = String>) -> String {
    let rule = vec!["---"; head.split('|').count()].join(" | ");
    [head.to_owned(), rule].into_iter().chain(rows).map(|row| format!("| {row} |\n")).collect()
}

/// Requires that a page of `docs/` is as `fresh` has it or, if asked to, makes it so.
#[cfg(test)]
pub fn assert_current(file: &str, fresh: &str) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(file);
    if std::env::var_os("FOGPOST_UPDATE_DOCS").is_some() {
        std::fs::write(&path, fresh).unwrap();
    }
    let current = std::fs::read_to_string(path).unwrap() == fresh;
    assert!(current, "docs/{file} is stale: run the tests with FOGPOST_UPDATE_DOCS=1");
}
