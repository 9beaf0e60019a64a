//! Turns what word processors and phones type back into the keyboard characters that the writer meant.

/// Curly, low and angle quotation marks, primes, and the acute accent that some keyboards give for an apostrophe.
const QUOTES: [char; 15] = ['‘', '’', '‚', '‛', '“', '”', '„', '‟', '«', '»', '‹', '›', '′', '″', '´'];
/// Hyphens and dashes of every length, and the minus sign.
const DASHES: [char; 7] =
    ['\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2015}', '\u{2212}'];
/// The soft hyphen, spaces of no width, and direction marks.
const INVISIBLE: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];

/// The text with plain spaces, hyphens and full stops.
///
/// Quotation marks are left, because a straight one could end a quoted value in YAML.
pub(super) fn plain_but_for_quotes(text: &str) -> String {
    let is_space = |c| matches!(c, '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}');
    text.replace(is_space, " ").replace(DASHES, "-").replace(INVISIBLE, "").replace('…', "...")
}

/// One name or value. Typographic quotation marks around it are dropped, and those within it become apostrophes.
pub(super) fn plain(name: &str) -> String {
    let name = plain_but_for_quotes(name);
    let quoted = name.trim().strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    quoted.unwrap_or(&name).trim().replace(QUOTES, "'").replace(['"', '`'], "'")
}
