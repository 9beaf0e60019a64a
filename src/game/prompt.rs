//! What a player is asked, and how the buttons that answer it are worded.

use serde::Serialize;

/// The question before a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompt {
    /// One short instruction, which reads well whether the answer is typed or clicked.
    pub question: String,
    /// More sentences for a player who wants them. Like the question, they name no command. It may be empty.
    pub detail: String,
    /// More sentences for a player who types, which name commands or notation. It may be empty.
    pub typing: String,
    /// A few legal answers in notation, one of each sort.
    pub examples: Vec<String>,
    /// They stand in for the title's usual captions of the same verbs.
    pub captions: Vec<Caption>,
}

impl Prompt {
    pub fn new(question: impl Into<String>, examples: Vec<String>) -> Self {
        Self { question: question.into(), examples, ..Self::default() }
    }

    /// The question with its detail, and on a line of its own the sentences for a player who types.
    pub fn for_typing(&self) -> String {
        let asked = format!("{} {}", self.question, self.detail);
        format!("{}\n{}", asked.trim_end(), self.typing).trim_end().to_owned()
    }
}

/// How a button words one of a title's verbs. A verb that has no caption is its own label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Caption {
    pub verb: &'static str,
    pub label: &'static str,
    /// A few words on what comes of it, true under any ruleset. An action's own effect is shown instead.
    pub gloss: &'static str,
    /// What its cards are picked for, such as "to discard". It may be empty.
    pub cards: &'static str,
    pub role: ButtonRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ButtonRole {
    Answer,
    /// It only spares emails, and so stands apart from the answers to the question.
    Minor,
    /// It ends one part of the player's turn, and another part follows.
    Onward,
    /// It ends the player's turn, which is then sent.
    EndTurn,
}

impl Caption {
    pub const fn new(verb: &'static str, label: &'static str, gloss: &'static str) -> Self {
        Self { verb, label, gloss, cards: "", role: ButtonRole::Answer }
    }

    pub const fn cards(self, cards: &'static str) -> Self {
        Self { cards, ..self }
    }

    pub const fn role(self, role: ButtonRole) -> Self {
        Self { role, ..self }
    }
}
