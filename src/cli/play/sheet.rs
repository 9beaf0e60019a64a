//! Pages to read without leaving the game: help, the rulebook, and what lies off the map.

use ratatui::text::Line;
use textwrap::Options;

use super::screen::notes;
use crate::app::{Error, Result};
use crate::game::scene::Scene;
use crate::game::{Topic, rulebook, words};
use crate::render::terminal::{self, Ink, Note};

const KEYS: [(&str, &str); 12] = [
    ("↑ ↓ Enter", "choose from the menu, where … leads to more; Esc goes back"),
    ("→", "explain the selected action, card or area"),
    ("Letters", "narrow the menu, or spell out an action as `do` takes it"),
    ("Mouse", "click a line or a lit area; any other area describes itself"),
    ("Tab", "the map alone; Shift and an arrow, or the wheel, moves it"),
    ("PgUp PgDn", "scroll the story"),
    ("Ctrl-Z", "undo"),
    ("Ctrl-C", "quit; all is saved"),
    ("look AREA", "what stands there, and where it can go"),
    ("rules TOPIC", "a rule, a kind of piece or a card; `rules` lists them"),
    ("say TEXT", "table talk to go with your next action"),
    ("send FILE, receive FILE", "pass the turn; a name in .eml makes a mail"),
];

const FIRST_STEPS: [&str; 5] = [
    "- The menu offers only what is legal. Choose with ↑ ↓ and Enter, or the mouse.",
    "- → explains the selected line, and ? shows all the keys and the map's signs.",
    "- If in doubt, choose [Advice from the bot]. Ctrl-Z takes an action back.",
    "- Tab shows the map alone. Everything fits at once in a window of 140×45.",
    "- In the rules, [S] and [P] mark what is published, and [R] our own rulings.",
];

pub struct Sheet {
    pub title: String,
    paragraphs: Vec<String>,
    notes: Vec<Note>,
    /// The first line in view.
    pub top: u16,
}

impl Sheet {
    pub fn new(title: &str, paragraphs: Vec<String>) -> Self {
        Self { title: title.to_owned(), paragraphs, notes: Vec::new(), top: 0 }
    }

    pub fn welcome(rulebook: &Rulebook) -> Self {
        let aim = ["aim", "victory"].into_iter().find_map(|name| rulebook.find(name));
        let mut paragraphs = FIRST_STEPS.map(str::to_owned).to_vec();
        paragraphs.extend([String::new()].into_iter().chain(aim.into_iter().flat_map(|it| it.paragraphs)));
        Self::new("A practice game against the bot", paragraphs)
    }

    pub fn help(scene: &Scene) -> Self {
        let keys = KEYS.map(|(key, use_)| Note::new(key, Ink::Strong, [use_.to_owned()]));
        Self {
            notes: keys.into_iter().chain(terminal::key(scene)).collect(),
            ..Self::new("Help", Vec::new())
        }
    }

    /// All that the player knows of each seat.
    pub fn stock(scene: &Scene) -> Self {
        let mut notes = terminal::facts(scene, None);
        for panel in &scene.seats {
            let note = |(label, value): &(String, String)| {
                Note::new(
                    format!("{}. {label}", panel.name),
                    Ink::Strong,
                    value.split(", ").map(str::to_owned),
                )
            };
            notes.extend(panel.details.iter().map(note));
        }
        Self { notes, ..Self::new("Cards and reserves", Vec::new()) }
    }

    pub fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let wrap = |text: &String| {
            let indent = if starts_block(text) { "  " } else { "" };
            let lines = textwrap::wrap(text, Options::new(width.into()).subsequent_indent(indent));
            lines.into_iter().map(|line| Line::from(line.into_owned())).collect::<Vec<_>>()
        };
        self.paragraphs.iter().flat_map(wrap).chain(notes(&self.notes, width)).collect()
    }
}

/// The rules, with the numbers of one game.
pub struct Rulebook(pub Vec<Topic>);

impl Rulebook {
    /// The topic that a player asks for or, for none, the list of them.
    pub fn look_up(&self, word: &str) -> Result<Sheet> {
        let names = self.0.iter().map(|topic| topic.name.as_str());
        if word.is_empty() {
            return Ok(Sheet::new("Type `rules` and one of these", vec![rulebook::contents(&self.0)]));
        }
        let text = words::choose("topic", word, names.zip(self.0.iter().map(|topic| &topic.text)));
        Ok(Sheet::new("Rules", paragraphs(text.map_err(Error::usage)?)))
    }

    /// The rule that a line of the menu names, or else the one that its last word does.
    pub fn explain(&self, label: &str) -> Option<Sheet> {
        self.find(label).or_else(|| self.find(label.rsplit(' ').next()?))
    }

    fn find(&self, name: &str) -> Option<Sheet> {
        let topic = self.0.iter().find(|topic| words::normal(&topic.name) == words::normal(name))?;
        Some(Sheet::new(&words::title_case(name), paragraphs(&topic.text)))
    }
}

/// Whether a line of Markdown is a row of a table, an item of a list, or code.
fn starts_block(line: &str) -> bool {
    let numbered = line.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok());
    numbered || ["|", "- ", "    "].iter().any(|start| line.starts_with(start))
}

/// Markdown with each paragraph on one line, to be wrapped at any width.
fn paragraphs(markdown: &str) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    for line in markdown.replace("**", "").lines() {
        match paragraphs.last_mut() {
            Some(last) if !last.is_empty() && !line.is_empty() && !starts_block(line) => {
                *last += &format!(" {}", line.trim_start());
            }
            _ => paragraphs.push(line.to_owned()),
        }
    }
    paragraphs
}
