//! The recorded games. Every word that this file writes is frozen with them.

use crate::game::playthrough::{self, Witness, joined, seen};
use crate::game::{Known, Title, Token, Value, Version, Viewpoint, recorder};
use crate::titles::bear_trap::action::Notice;
use crate::titles::bear_trap::pieces::{Activation, Side};
use crate::titles::bear_trap::state::{Block, Stance};
use crate::titles::bear_trap::{BearTrap, Intent, Kind, Plain, Posture, Rules};

const LOGGED: &str = "shuffle, deploy, mulligan, resupply, discard, posture, move, move discard, overrun, fly, \
    buy, recruit, target, place, fight, remove, challenge, challenge defector, answer, cap, show, lose, retreat, \
    capture, draw, rotate, disorder, turn plans, turn kinds, turn challenge, turn answer, turn reaction, \
    turn mobilized, turn fortified, turn ambush, turn fire-support, turn disordered";
const TYPED: &str = "add, deploy, keep, mulligan, resupply, discard, play, react, mobilize, fortify, ambush, \
    fire-support, move, overrun, advance, fly, buy, recruit, target, place, fight, remove, show, commit, \
    challenge, answer, cap, lose, retreat, capture, draw, rotate, disorder";
const ENDINGS: [&str; 5] = ["fatigue", "kabul", "progress", "cleared", "exhaustion"];

fn id(side: Side) -> &'static str {
    side.pick("soviet", "insurgent")
}

/// Things whose order does not matter: "2 armor, 1 draf".
fn counted(things: impl Iterator<Item = String>) -> String {
    let mut things: Vec<_> = things.collect();
    things.sort();
    joined(things.chunk_by(|a, b| a == b).map(|run| format!("{} {}", run.len(), run[0])))
}

impl Witness for BearTrap {
    fn facts(&self, known: Known<'_>) -> Vec<String> {
        let (map, flag) = (&self.rules.map, |set: bool, word| if set { word } else { "" });
        let kind = |token| seen(known, token, |value| Kind::of(value).unwrap().id().to_owned());
        let card = |token| seen(known, token, |value| self.rules.card(value.into()).id.clone());
        let block = |block: &Block| {
            let name = |value: Value| Posture::of(value).unwrap().word().to_owned();
            let posture = match block.stance {
                Stance::Open(posture) => posture.word().to_owned(),
                Stance::Chosen(token) => format!("chosen {}", seen(known, token, name)),
            };
            let (acted, committed) = (flag(block.acted, " acted"), flag(block.committed, " committed"));
            format!("{} ({posture}{acted}{committed})", kind(block.token))
        };
        let mut facts = vec![
            format!("turn {}, {}", self.turn, id(self.active)),
            format!("fatigue {}, progress {}, reshuffles {}", self.fatigue, self.progress, self.reshuffles),
            format!("mines [{}]", counted(self.mines.iter().map(|&area| map.board.id(area).to_owned()))),
            format!("grounded {}", self.grounded),
        ];
        for area in map.areas() {
            let here = self.blocks.iter().filter(|block| block.area == area);
            facts.push(format!("{} [{}]", map.board.id(area), counted(here.map(block))));
        }
        for side in Side::BOTH {
            let camp = &self.camps[side];
            let mut pile = |name, tokens: &[Token], seen: &dyn Fn(Token) -> String| {
                facts.push(format!("{} {name} [{}]", id(side), counted(tokens.iter().copied().map(seen))));
            };
            pile("hand", &camp.hand, &card);
            pile("deck", &camp.deck, &card);
            pile("discards", &camp.discards, &card);
            pile("played", &camp.played, &card);
            pile("reserve", &camp.reserve, &card);
            pile("lost", &camp.lost, &card);
            pile("pool", &camp.pool, &kind);
            pile("overrun", &camp.overrun, &kind);
            facts.push(format!("{} awaits {}, owes {}", id(side), camp.awaited(), camp.owed_discards));
            if self.version >= Version::Two {
                let notices =
                    [Notice::Waiver(camp.notices.waiver), Notice::Artillery(camp.notices.artillery)];
                facts.push(format!(
                    "{} notices: {}",
                    id(side),
                    joined(notices.map(|it| it.words().join(" ")))
                ));
            }
        }
        facts.push(self.battle.as_ref().map_or("no battle".to_owned(), |battle| {
            let side = |side| {
                let cap = battle.cap[side].map(|cap| format!(" cap {cap}")).unwrap_or_default();
                format!(
                    "{} {} halves{}{cap}",
                    id(side),
                    battle.impact(side).0,
                    flag(battle.waived[side], " waived")
                )
            };
            format!(
                "battle in {}: {}",
                map.board.id(battle.area),
                joined([battle.attacker, !battle.attacker].map(side))
            )
        }));
        facts
    }

    /// A commitment always named its card.
    fn spelling(view: Viewpoint<'_, Self>, intent: &Intent) -> String {
        let text = Self::notation(view, intent);
        match *intent {
            Intent::Commit { card: Some(card), .. } if !text.contains(" with ") => {
                format!("{text} with {}", view.state.rules.card(card).id)
            }
            _ => text,
        }
    }

    fn landmarks(rules: &Rules, version: Version) -> Vec<String> {
        let plain = Plain::ALL.map(Plain::word).into_iter().chain(Activation::ALL.map(Activation::word));
        let mut all: Vec<_> = plain.clone().chain(LOGGED.split(", ")).map(str::to_owned).collect();
        all.extend(plain.chain(TYPED.split(", ")).map(|verb| format!("typed {verb}")));
        all.extend(ENDINGS.map(|reason| format!("ends by {reason}")));
        if version >= Version::Two {
            all.extend(Notice::ALL.map(|notice| notice.words().join(" ")));
            all.push("challenge back".to_owned());
        }
        for card in rules.all_cards().map(|card| rules.card(card)) {
            let verbs = match &card.strategy {
                Some(strategy) if strategy.reaction.is_some() => &["play", "react"][..],
                Some(_) => &["play"],
                None if card.challenge => &["challenge"],
                None => &["commit"],
            };
            all.extend(verbs.iter().map(|verb| format!("{verb} {}", card.id)));
        }
        for scenario in rules.scenarios.keys() {
            all.extend(["nobody", "soviet", "insurgent"].map(|solo| format!("{scenario} against {solo}")));
        }
        all
    }
}

#[test]
fn recorded_games_play_as_they_did() {
    playthrough::replay_all::<BearTrap>();
}

#[test]
#[ignore = "writes the playthroughs of a new release"]
fn record() {
    let mut setups = Vec::new();
    for (scenario, level) in [("short", "normal"), ("standard", "hard")] {
        for host in Side::BOTH {
            let setup = format!("ruleset: bear-trap.rules\nscenario: {scenario}\nhost: {}", id(host));
            setups.extend([setup.clone(), format!("{setup}\nopponent: {}\nlevel: {level}", id(!host))]);
        }
    }
    recorder::record::<BearTrap>(&setups);
}
