//! Rulebook pages: Markdown whose marked tables are made from the ruleset, and whose sections are topics.

use super::Topic;
use super::words::normal;

/// What follows this line on a page describes the standard ruleset alone.
const LAST_TOPIC: &str = "<!-- end of topics -->";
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

/// One topic for each section of a page.
pub fn sections(page: &str) -> Vec<Topic> {
    let section = |section: &str| {
        let (heading, body) = section.split_once('\n')?;
        let lines: Vec<_> = body.lines().filter(|line| !line.starts_with("<!--")).collect();
        Some(Topic { name: normal(heading), text: lines.join("\n").trim().to_owned() })
    };
    page.split(LAST_TOPIC).next().unwrap_or(page).split("\n## ").skip(1).filter_map(section).collect()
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
