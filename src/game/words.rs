//! Reading words: forgivingly from players, and strictly from logs.

use super::{Refusal, Token, refuse, typography};

/// The longest phrase that a player may type, in bytes.
pub const MAX_PHRASE: usize = 1024;

/// Lower case, with hyphens for spaces and one spelling of each word.
pub fn normal(word: &str) -> String {
    let word =
        if word.is_ascii() { word.trim().to_lowercase() } else { typography::plain(word).to_lowercase() };
    word.replace([' ', '_'], "-").replace("armour", "armor").replace("rumor", "rumour")
}

/// Splits what a player typed into [`normal`] words. Commas count as spaces.
pub fn split(text: &str) -> Result<Vec<String>, Refusal> {
    if text.len() > MAX_PHRASE {
        refuse!("an action is at most {MAX_PHRASE} bytes long");
    }
    Ok(text.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty()).map(normal).collect())
}

/// Finds what `word` names among `options`: an exact name, a plural, or a prefix of only one thing.
///
/// `what` is the sort of thing sought, for the message. A typo gets the nearest name as a hint.
pub fn choose<'a, T: PartialEq + Clone>(
    what: &str,
    word: &str,
    options: impl IntoIterator<Item = (&'a str, T)>,
) -> Result<T, Refusal> {
    let word = normal(word);
    let options: Vec<_> = options.into_iter().map(|(name, thing)| (normal(name), thing)).collect();
    let exact = |wanted: &str| options.iter().find(|(name, _)| name == wanted);
    if let Some((_, thing)) = exact(&word).or_else(|| exact(word.strip_suffix('s')?)) {
        return Ok(thing.clone());
    }
    let begun: Vec<_> =
        options.iter().filter(|(name, _)| !word.is_empty() && name.starts_with(&word)).collect();
    let shown = word.escape_debug();
    match begun.as_slice() {
        [] => {
            let distance = |name: &str| strsim::damerau_levenshtein(name, &word);
            let nearest = options.iter().map(|(name, _)| name).min_by_key(|name| distance(name));
            let refusal = Refusal::new(format!("there is no {what} called \"{shown}\""));
            Err(match nearest {
                Some(name) if distance(name) <= 1 + name.len() / 3 => {
                    refusal.hint(format!("Did you mean {name}?"))
                }
                _ if options.len() <= 24 => {
                    refusal.hint(format!("Choose from {}.", distinct(options.iter())))
                }
                _ => refusal,
            })
        }
        [(_, thing), rest @ ..] if rest.iter().all(|(_, other)| other == thing) => Ok(thing.clone()),
        _ => Err(Refusal::new(format!("\"{shown}\" could be more than one {what}"))
            .hint(format!("Say {}.", distinct(begun.into_iter())))),
    }
}

/// The first name of each thing, as a list of alternatives.
fn distinct<'a, T: PartialEq + 'a>(options: impl Iterator<Item = &'a (String, T)>) -> String {
    let mut firsts: Vec<&(String, T)> = Vec::new();
    for option in options {
        if firsts.iter().all(|first| first.1 != option.1) {
            firsts.push(option);
        }
    }
    list(firsts.iter().map(|(name, _)| name), "or")
}

/// "a", "a and b", "a, b and c", with `last` as the last link.
pub fn list(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => "nothing".to_owned(),
        Some((only, [])) => only.clone(),
        Some((end, rest)) => format!("{} {last} {end}", rest.join(", ")),
    }
}

/// "1 block", "2 blocks".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Like [`count`], but "no blocks".
pub fn count_or_no(number: usize, noun: &str) -> String {
    if number == 0 { format!("no {noun}s") } else { count(number, noun) }
}

/// Runs of equal names with their numbers: "2 DRAF", "KhAD".
pub fn tally<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Vec<String> {
    let names: Vec<_> = names.into_iter().collect();
    let runs = names.chunk_by(|a, b| a.as_ref() == b.as_ref());
    runs.map(|run| match run.len() {
        1 => run[0].as_ref().to_owned(),
        many => format!("{many} {}", run[0].as_ref()),
    })
    .collect()
}

/// "air-strikes" as "Air Strikes".
pub fn title_case(id: &str) -> String {
    let capitalise = |word: &str| {
        let mut letters = word.chars();
        letters
            .next()
            .map(|first| first.to_uppercase().chain(letters).collect::<String>())
            .unwrap_or_default()
    };
    id.split('-').map(capitalise).collect::<Vec<_>>().join(" ")
}

/// Reads a token as a log writes it, `t17`.
pub fn token(word: &str) -> Option<Token> {
    word.strip_prefix('t')?.parse().ok().map(Token)
}
