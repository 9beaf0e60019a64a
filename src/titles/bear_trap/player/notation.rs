//! Writing an intent: as a player would type it, and as the picks of a menu.

use super::{Group, Intent, Move, Player};
use crate::game::scene::AreaId;
use crate::game::{Pick, ValueSet, words};
use crate::titles::bear_trap::pieces::{Card, Face, Kind};
use crate::titles::bear_trap::rules::{CardEffect, Task};
use crate::titles::bear_trap::ruleset::spec::Effect;

/// One part of an intent, after its verb, with the link word that leads into it.
enum Part {
    Cards(&'static str, Vec<Card>),
    /// Some blocks, out of those that could be meant.
    Blocks {
        group: Group,
        among: Group,
    },
    Area(&'static str, AreaId),
    /// As typed, and as a menu shows it.
    Word(String, String),
}

impl Player<'_> {
    pub fn notation(self, intent: &Intent) -> String {
        let mut text = vec![intent.verb().to_owned()];
        let mut parts = self.parts(intent);
        // The card goes without saying where no other could commit the block.
        if let Intent::Commit { block, card: Some(card), .. } = *intent
            && self.rules().kind(block.kind).cards == ValueSet::only(card)
        {
            parts.pop();
        }
        for part in parts {
            let (link, words) = match part {
                Part::Cards(link, cards) => {
                    (link, words::tally(cards.iter().map(|&card| &self.rules().card(card).id)))
                }
                Part::Blocks { group, among } => {
                    ("", words::tally(group.faces().map(|face| spoken(face, &among))))
                }
                Part::Area(link, area) => (link, vec![self.map().board.id(area).to_owned()]),
                Part::Word(word, _) => ("", vec![word]),
            };
            text.extend((!link.is_empty() && !words.is_empty()).then(|| link.to_owned()));
            text.extend(words.into_iter().filter(|word| !word.is_empty()));
        }
        if *intent == Intent::Add(Vec::new()) || *intent == Intent::Lose(Group::EMPTY) {
            text.push("nothing".to_owned());
        }
        text.join(" ")
    }

    /// As [`Self::notation`], but an area comes before the blocks that stand in it.
    pub fn picks(self, intent: &Intent) -> Vec<Pick> {
        let mut parts = self.parts(intent);
        let mut from = self.area_in_question();
        if let [Part::Blocks { .. }, Part::Area("from" | "in", area), ..] = parts[..] {
            from = Some(area);
            parts.remove(1);
        }
        let mut picks = vec![Pick::Verb(intent.verb())];
        for part in parts {
            match part {
                Part::Cards(_, cards) if cards.is_empty() => {}
                Part::Cards(_, cards) => picks.push(Pick::Cards(
                    cards.iter().map(|&card| self.game.card_name(card).to_owned()).collect(),
                )),
                Part::Blocks { group, .. } if group.is_empty() => {}
                Part::Blocks { group, .. } => {
                    picks.extend(from.map(Pick::From));
                    picks.push(Pick::Pieces(group.faces().map(|face| face.to_string()).collect()));
                }
                Part::Area(_, area) => picks.push(Pick::Area(area)),
                Part::Word(_, shown) => picks.push(Pick::Other(shown)),
            }
        }
        picks
    }

    fn parts(self, intent: &Intent) -> Vec<Part> {
        let one = |face, among| Part::Blocks { group: Group::EMPTY.with(face, 1), among };
        let kind = |kind: Kind| Part::Word(kind.word().to_owned(), kind.to_string());
        let at_issue = || self.area_in_question().map_or(Group::EMPTY, |area| self.all_in(area));
        match intent {
            Intent::Plain(_) | Intent::Remove | Intent::Show | Intent::Disorder | Intent::Charted(_) => {
                Vec::new()
            }
            Intent::Add(cards) | Intent::Mulligan(cards) | Intent::Discard(cards) => {
                vec![Part::Cards("", cards.clone())]
            }
            Intent::Activate(_, cards) | Intent::Resupply(cards) => {
                vec![Part::Cards("discard", cards.clone())]
            }
            Intent::Play(card) => vec![Part::Cards("", vec![*card])],
            Intent::React(card) | Intent::Answer(card) => vec![Part::Cards("with", vec![*card])],
            Intent::Deploy(blocks) => {
                let mut blocks = blocks.clone();
                blocks.sort_by_key(|&(_, kind)| std::cmp::Reverse(kind));
                blocks.into_iter().flat_map(|(area, what)| [kind(what), Part::Area("in", area)]).collect()
            }
            &Intent::Posture { area, block, .. } => {
                vec![one(block, self.ready(area)), Part::Area("in", area)]
            }
            Intent::Move(Move { group, via, to, extra, .. }) => {
                let start = group.iter().flat_map(|&(group, from)| self.departure(group, from));
                let via = via.iter().map(|&area| Part::Area("via", area));
                start
                    .chain([Part::Area("to", *to)])
                    .chain(via)
                    .chain([Part::Cards("discard", Vec::from_iter(*extra))])
                    .collect()
            }
            &Intent::Fly { group, from, to } => {
                self.departure(group, from).into_iter().chain([Part::Area("to", to)]).collect()
            }
            &Intent::Buy(what, area) | &Intent::Place(what, area) => vec![kind(what), Part::Area("in", area)],
            &Intent::At(verb, area) => vec![Part::Area(verb.words()[1], area)],
            &Intent::Commit { area, block, card } => {
                let from = (self.area_in_question() != Some(area)).then_some(Part::Area("from", area));
                let block = one(block, self.group(area, |block| !block.committed));
                [block].into_iter().chain(from).chain([Part::Cards("with", Vec::from_iter(card))]).collect()
            }
            Intent::Notice(notice) => {
                vec![Part::Word(notice.words()[1].to_owned(), notice.label().to_owned())]
            }
            &Intent::Challenge { card, defector, back } => {
                let (typed, shown) = match defector {
                    true => ("", format!("If it deserts, it joins me as {}", self.side.levy())),
                    false => ("alone", "If it deserts, it just leaves".to_owned()),
                };
                let several = self.game.battle.as_ref().filter(|battle| battle.open > 1);
                let which = several.and_then(|battle| {
                    let (_, commit) = battle.open_commits().nth(back.into())?;
                    let place = battle.open - usize::from(back);
                    Some(Part::Word(
                        place.to_string(),
                        format!("{place} of {}: {}", battle.open, commit.face),
                    ))
                });
                which
                    .into_iter()
                    .chain([Part::Cards("with", vec![card]), Part::Word(typed.to_owned(), shown)])
                    .collect()
            }
            &Intent::Cap(cards) | &Intent::Draw(cards) => {
                vec![Part::Word(cards.to_string(), words::count_or_no(cards.into(), "card"))]
            }
            &Intent::Lose(group) => vec![Part::Blocks { group, among: at_issue() }],
            &Intent::Capture(face) => vec![one(face, at_issue())],
            &Intent::Rotate(face, to) => vec![one(face, at_issue()), Part::Area("to", to)],
        }
    }

    fn departure(self, group: Group, from: AreaId) -> [Part; 2] {
        [Part::Blocks { group, among: self.ready(from) }, Part::Area("from", from)]
    }

    /// The effect of a strategy card that waits for the side's choice.
    pub fn effect_in_hand(self) -> Option<Effect> {
        let Task::Effect(CardEffect { card, index, .. }) = self.game.agenda.last()? else { return None };
        self.game.effect(*card, *index).cloned()
    }
}

/// The kind, with its posture if others of that kind stand differently.
fn spoken(face: Face, among: &Group) -> String {
    let alone = among.sorts().all(|(other, _)| other == face || other.kind != face.kind);
    if alone { face.kind.word().to_owned() } else { format!("{} {}", face.posture.word(), face.kind.word()) }
}
