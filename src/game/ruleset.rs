//! Rulesets: reading one from YAML or from a log, checking it as a whole, and comparing two.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{typography, words};

/// The largest ruleset, in bytes, as a file and as a log holds it.
pub const MAX_BYTES: usize = 128 * 1024;
/// The YAML parser slows with the square of the nesting, so depth is counted before it runs.
const MAX_DEPTH: usize = 32;
const MAX_BRACKETS: usize = 4000;
/// The key whose value is shown to people, and so keeps its letter case.
const LABEL_KEY: &str = "name";

/// A title's checked numbers and map.
pub trait Ruleset: Send + Sync + Sized + 'static {
    /// The ruleset as it is written.
    type Spec: Serialize + DeserializeOwned;

    /// Checks the whole. A ruleset arrives in an opponent's log, so whatever passes must be safe to play.
    fn check(spec: &Self::Spec) -> Result<Self, RulesetError>;

    /// The scenarios' names, the default first.
    fn scenarios(&self) -> Vec<String>;

    /// The levels of the solitaire opponent, the easiest first.
    fn levels(&self) -> Vec<String> {
        Vec::new()
    }
}

/// What is wrong with a ruleset, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct RulesetError {
    /// A path of keys, such as `map.roads[2]`.
    pub place: String,
    pub cause: String,
}

impl RulesetError {
    pub fn new(place: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { place: place.into(), cause: cause.into() }
    }
}

/// A name that players type: a letter, then letters, digits and hyphens.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        let plain = id.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit() || b == b'-');
        if plain && id.len() <= 32 && id.starts_with(|c: char| c.is_ascii_lowercase()) {
            Ok(Self(id))
        } else {
            Err(format!("{id:?} is not a name: use a letter, then at most 31 letters, digits and hyphens"))
        }
    }
}

impl Id {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A name that is only shown: letters, digits, spaces and a little punctuation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Label(String);

impl TryFrom<String> for Label {
    type Error = String;

    fn try_from(label: String) -> Result<Self, String> {
        let cause = match label.chars().find(|&c| !c.is_alphanumeric() && !" -'.".contains(c)) {
            None if (1..=32).contains(&label.chars().count()) => return Ok(Self(label)),
            None => "use 1 to 32 characters",
            Some('\u{300}'..='\u{36f}') => {
                "an accent is stored apart from its letter; type the two as one character"
            }
            Some(_) => "use only letters, digits, spaces and -'.",
        };
        Err(format!("{label:?} cannot be shown: {cause}"))
    }
}

impl Label {
    /// The label if there is one, or else the id in title case.
    pub fn or_id(label: Option<&Self>, id: &str) -> String {
        label.map_or_else(|| words::title_case(id), |label| label.0.clone())
    }
}

/// Checks a ruleset as a person wrote it, and gives the one JSON text that stands for it in a log.
pub fn to_json<R: Ruleset>(text: &str) -> Result<String, RulesetError> {
    let whole = |cause: String| RulesetError::new("the file", cause);
    within_limit(text)?;
    let text = &typography::plain_but_for_quotes(text);
    guard_parser(text)?;
    let yaml: serde_yaml::Value = serde_yaml::from_str(text).map_err(|error| unparsed(text, &error))?;
    if yaml.is_null() {
        return Err(whole("it is empty".to_owned()));
    }
    let json = serde_json::to_value(yaml).map_err(|error| whole(error.to_string()))?;
    let spec: R::Spec = read_spec(normalise(json, "")?)?;
    R::check(&spec)?;
    let json = serde_json::to_string(&spec).map_err(|error| whole(error.to_string()))?;
    within_limit(&json)?;
    Ok(json)
}

#[cfg(any(test, feature = "internals"))]
pub fn from_yaml<R: Ruleset>(text: &str) -> Result<R, RulesetError> {
    from_json(&to_json::<R>(text)?)
}

/// Reads the ruleset of a log's first entry.
pub fn from_json<R: Ruleset>(text: &str) -> Result<R, RulesetError> {
    within_limit(text)?;
    let mut json = serde_json::Deserializer::from_str(text);
    let spec = read_spec(&mut json)?;
    json.end().map_err(|error| RulesetError::new("the file", error.to_string()))?;
    R::check(&spec)
}

/// The parser's complaint, in plainer words for the commonest slips.
fn unparsed(text: &str, error: &serde_yaml::Error) -> RulesetError {
    let number = error.location().map_or(1, |place| place.line());
    let line = text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
    let cause = match line.trim_start_matches(' ') {
        line if line.starts_with('\t') => "it is indented with a tab: use spaces",
        line if line.starts_with("```") => "the backticks are no part of the ruleset: delete their lines",
        _ => return RulesetError::new("the file", error.to_string()),
    };
    RulesetError::new(format!("line {number}"), cause)
}

fn within_limit(text: &str) -> Result<(), RulesetError> {
    if text.len() > MAX_BYTES {
        return Err(RulesetError::new(
            "the file",
            format!("too large: the limit is {} KiB", MAX_BYTES / 1024),
        ));
    }
    Ok(())
}

/// Refuses deep nesting and aliases, either of which lets a small file cost minutes or gigabytes.
fn guard_parser(text: &str) -> Result<(), RulesetError> {
    // Text within a quotation of several lines can pass for a comment or a closing bracket below.
    if text.matches(['[', '{']).count() > MAX_BRACKETS {
        return Err(RulesetError::new(
            "the file",
            format!("it has more brackets than the limit of {MAX_BRACKETS}"),
        ));
    }
    let mut depth = 0usize;
    for (number, line) in text.lines().enumerate() {
        let fault = |cause: String| Err(RulesetError::new(format!("line {}", number + 1), cause));
        if line.trim_start().starts_with('#') && !line.contains(['\r', '\u{85}', '\u{2028}', '\u{2029}']) {
            continue;
        }
        // A bracket within quotes may open a level but never closes one, so doubt counts as depth.
        let (mut quote, mut comment) = (None, false);
        let mut before = ' ';
        for c in line.chars() {
            match c {
                '"' | '\'' if quote == Some(c) => quote = None,
                '"' | '\'' if quote.is_none() && !before.is_alphanumeric() => quote = Some(c),
                '#' if quote.is_none() && before.is_whitespace() => comment = true,
                '[' | '{' if !comment => depth += 1,
                ']' | '}' if quote.is_none() && !comment => depth = depth.saturating_sub(1),
                '*' if !comment => return fault("aliases (*) are not read: write the value out".to_owned()),
                '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => comment = false,
                _ => {}
            }
            if depth > MAX_DEPTH {
                return fault(format!("brackets nest deeper than the limit of {MAX_DEPTH}"));
            }
            before = c;
        }
    }
    Ok(())
}

/// Makes letter case, spelling and quoting irrelevant.
fn normalise(json: Json, place: &str) -> Result<Json, RulesetError> {
    Ok(match json {
        Json::String(text) => match serde_json::from_str(&words::normal(&text)) {
            Ok(scalar @ (Json::Number(_) | Json::Bool(_))) => scalar,
            _ => Json::String(words::normal(&text)),
        },
        Json::Array(items) => {
            items.into_iter().map(|item| normalise(item, place)).collect::<Result<_, _>>()?
        }
        Json::Object(fields) => {
            let mut normal = serde_json::Map::new();
            for (key, value) in fields {
                let key = words::normal(&key);
                let place = child(place, &key);
                // What a log may hold in a name is fixed, so a name is made to fit before it is checked.
                let value = match value {
                    Json::String(name) if key == LABEL_KEY => typography::plain(&name).into(),
                    value => normalise(value, &place)?,
                };
                if normal.insert(key, value).is_some() {
                    return Err(RulesetError::new(place, "it is given twice"));
                }
            }
            Json::Object(normal)
        }
        other => other,
    })
}

fn child(place: &str, key: &str) -> String {
    let key = key.escape_debug();
    if place.is_empty() { key.to_string() } else { format!("{place}.{key}") }
}

fn read_spec<'a, S: Deserialize<'a>>(json: impl serde::Deserializer<'a>) -> Result<S, RulesetError> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let place =
            if error.path().iter().len() == 0 { "the file".to_owned() } else { error.path().to_string() };
        let cause = error.inner().to_string().replace("expected u8", "expected a whole number from 0 to 255");
        RulesetError::new(place, cause)
    })
}

/// Every place where the ruleset `theirs` differs from `standard`, a line each. Both are JSON.
pub fn differences(standard: &str, theirs: &str) -> Vec<String> {
    let parse = |text| serde_json::from_str(text).unwrap_or(Json::Null);
    let mut lines = Vec::new();
    compare("", &parse(standard), &parse(theirs), &mut lines);
    lines
}

fn compare(place: &str, standard: &Json, theirs: &Json, lines: &mut Vec<String>) {
    match (standard, theirs) {
        _ if standard == theirs => {}
        (Json::Object(a), Json::Object(b)) => {
            for key in a.keys().chain(b.keys()).collect::<std::collections::BTreeSet<_>>() {
                compare(&child(place, key), &standard[key], &theirs[key], lines);
            }
        }
        (Json::Array(a), Json::Array(b))
            if a.iter().chain(b).any(|item| item.is_array() || item.is_object()) =>
        {
            for at in 0..a.len().max(b.len()) {
                compare(&format!("{place}[{at}]"), &standard[at], &theirs[at], lines);
            }
        }
        (Json::Null, _) => lines.push(format!("{place}: {theirs} (not in the standard)")),
        (_, Json::Null) => lines.push(format!("{place}: removed (standard: {standard})")),
        _ => lines.push(format!("{place}: {theirs} (standard: {standard})")),
    }
}
