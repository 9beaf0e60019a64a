//! A side's prompt: the question of the present pause, which stands beside its rule, with advice and examples.

use super::{Intent, Move, Player};
use crate::game::{Caption, Prompt, words};
use crate::titles::bear_trap::action::{Notice, Plain};
use crate::titles::bear_trap::rules::{Ask, Task};
use crate::titles::bear_trap::state::{Battle, Phase, Salvage};

impl Player<'_> {
    pub fn prompt(self) -> Prompt {
        let mut intents = self.intents();
        // A waiver only spares emails.
        if self.table().undetermined().is_some() {
            intents.retain(|intent| !matches!(intent, Intent::Plain(Plain::Waive)));
        }
        intents.retain(|intent| !matches!(intent, Intent::Notice(notice) if !self.is_timely(*notice)));
        let mut examples: Vec<&Intent> = Vec::new();
        for intent in &intents {
            match examples.iter_mut().find(|example| example.verb() == intent.verb()) {
                Some(example) if self.appeal(intent) > self.appeal(example) => *example = intent,
                Some(_) => {}
                None => examples.push(intent),
            }
        }
        let reacts = intents.iter().any(|intent| matches!(intent, Intent::React(_)));
        let (question, mut detail, captions) = self.wording();
        let react = if reacts { " You may first react." } else { "" };
        if reacts {
            detail +=
                " A reaction answers what the Soviets have just done, and any other decision lets it go by.";
        }
        let typing = if let Ask::Task(task) = self.ask() { task.pause().typing(self) } else { None };
        let typing: Vec<_> =
            typing.into_iter().chain(examples.iter().filter_map(|example| advice(example))).collect();
        Prompt {
            question: question + react,
            detail: detail.trim().to_owned(),
            captions,
            typing: typing.join(" "),
            examples: examples.into_iter().map(|intent| self.notation(intent)).collect(),
        }
    }

    /// A notice is only suggested at set-up, and where it would have spared this very question.
    fn is_timely(self, notice: Notice) -> bool {
        let ahead = |battle: &Battle| battle.phase == Phase::Window && !battle.has_initiative(self.side);
        let task = self.game.agenda.last();
        let spared = match notice {
            Notice::Waiver(true) => self.game.battle.as_ref().is_some_and(ahead),
            Notice::Artillery(Salvage::Take) => matches!(task, Some(Task::Capture(_))),
            Notice::Waiver(false) | Notice::Artillery(_) => return false,
        };
        spared || matches!(task, Some(Task::Mulligan(_)))
    }

    /// How well an intent would serve as an example of its verb.
    fn appeal(self, intent: &Intent) -> i32 {
        let strategic =
            |cards: &[_]| cards.iter().filter(|&&card| self.rules().strategy(card).is_some()).count() as i32;
        match intent {
            Intent::Move(Move { group, to, extra, .. }) => {
                let size = group.map_or(0, |(group, _)| group.len().min(3)) as i32;
                let town = self.map().is_city(*to) || self.map().is_capital(*to);
                size + i32::from(town) + i32::from(self.map().is_afghan(*to)) - 9 * i32::from(extra.is_some())
            }
            Intent::Posture { block, to, .. } => i32::from(block.posture != *to),
            Intent::Activate(_, cards) | Intent::Resupply(cards) | Intent::Mulligan(cards) => {
                -strategic(cards)
            }
            Intent::Deploy(blocks) => blocks.chunk_by(|a, b| a.0 == b.0).count() as i32,
            Intent::Cap(cards) => i32::from(*cards == 1),
            Intent::Notice(_) => 1,
            _ => 0,
        }
    }

    /// The question, its detail, and the captions that are its own.
    fn wording(self) -> (String, String, Vec<Caption>) {
        let (game, side) = (self.game, self.side);
        let bare = |question: String| (question, String::new(), Vec::new());
        let task = match self.ask() {
            Ask::Deal => return bare(format!("Deal the {} what they have drawn.", !side)),
            Ask::Mix => return bare("Hide again the pieces that could be tracked.".to_owned()),
            Ask::ShowOverrun => return bare("Show the blocks that were overrun.".to_owned()),
            Ask::Discard(owed) => {
                return bare(format!(
                    "You owe {}, for blocks bought or an enemy card.",
                    words::count(owed, "discard")
                ));
            }
            Ask::LastWord => {
                let question = "The game is over unless a reaction brings Fatigue to its limit.";
                return (
                    question.to_owned(),
                    String::new(),
                    vec![Caption::new("end", "Accept the result", "")],
                );
            }
            Ask::Task(task) => task,
        };
        let (pause, awaited) = (task.pause(), self.camp().awaited());
        let mut detail = pause.detail(self);
        if awaited > 0 && game.may_wait(side, &task) {
            detail += &format!(" To get the {} that you drew first, wait.", words::count(awaited, "card"));
        }
        (pause.question(self), detail, Vec::from_iter(pause.end_caption(self)))
    }
}

/// What is said of an answer that is no answer to the question itself.
fn advice(intent: &Intent) -> Option<&'static str> {
    Some(match intent {
        Intent::Plain(Plain::Waive) => "To spare emails, `waive` gives up your challenges in this battle.",
        Intent::Cap(_) => "`cap N` limits your redraw.",
        Intent::Notice(Notice::Waiver(_)) => {
            "To spare emails, `waive ahead` gives up your challenges whenever you lead a battle, until `waive off`."
        }
        Intent::Notice(Notice::Artillery(_)) => {
            "`artillery take` or `artillery leave` answers for every later victory, until `artillery ask`."
        }
        _ => return None,
    })
}
