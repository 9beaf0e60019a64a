//! Building a position from a few words, for lessons and tests.
//!
//! A sketch is clauses, parted by `;` or line ends:
//!
//! | Clause | Means |
//! | --- | --- |
//! | `kabul: 2 infantry, fortified draf, soviet-rumour` | blocks, Mobilized unless a posture is given |
//! | `hand: 2 draf, khad, sunni` | cards in both hands |
//! | `discards: khad` | cards in both discard piles |
//! | `soviet-deck: 2`, `insurgent-deck: 0` | a deck cut down by discarding; otherwise it holds all other deck cards |
//! | `fatigue: 8`, `progress: 2`, `reshuffles: 6` | the tracks |
//! | `mines: salang` | mined areas |

use super::BearTrap;
use super::pieces::{BySide, Card, Face, Kind, Posture, Side};
use super::rules::Task;
use super::ruleset::Rules;
use super::state::{Block, Camp, Stance};
use crate::game::scene::AreaId;
use crate::game::{Applied, Playout, Refusal, Value, refuse};

#[derive(Default)]
struct Sketch {
    blocks: Vec<(AreaId, Face)>,
    hands: Vec<Card>,
    discards: Vec<Card>,
    decks: BySide<Option<usize>>,
}

/// "2 draf, khad" as `draf`, `draf`, `khad`.
fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty()).flat_map(|item| {
        let counted = item.split_once(' ').and_then(|(count, rest)| Some((rest, count.parse().ok()?)));
        let (item, count) = counted.unwrap_or((item, 1));
        std::iter::repeat_n(item, count)
    })
}

fn unknown(what: &str, id: &str) -> Refusal {
    Refusal::new(format!("no {what} is called {id}"))
}

pub fn area(rules: &Rules, id: &str) -> Applied<AreaId> {
    rules.map.board.named(id).ok_or_else(|| unknown("area", id))
}

pub fn card(rules: &Rules, id: &str) -> Applied<Card> {
    rules.card_named(id).ok_or_else(|| unknown("card", id))
}

pub fn face(text: &str) -> Applied<Face> {
    let (word, id) = text.split_once(' ').unwrap_or(("mobilized", text));
    let kind = Kind::ALL.into_iter().find(|kind| kind.id() == id).ok_or_else(|| unknown("kind", id))?;
    let posture = Posture::ALL.into_iter().find(|posture| posture.word() == word);
    Ok(Face { kind, posture: posture.ok_or_else(|| unknown("posture", word))? })
}

/// Replaces a game's position by the sketch, at the start of a turn of `active` that is not the first.
pub fn stage(game: &mut Playout<BearTrap>, active: Side, text: &str) -> Applied {
    let state = &mut game.position.state;
    let rules = state.rules.clone();
    (state.turn, state.active, state.agenda) =
        (active.pick(3, 2), active, vec![Task::NextTurn, Task::Battles, Task::Choose]);
    state.blocks.clear();

    let mut sketch = Sketch::default();
    for clause in text.split([';', '\n']).filter(|clause| !clause.trim().is_empty()) {
        let Some((key, list)) = clause.split_once(':') else { refuse!("{clause} needs a colon") };
        let number = || list.trim().parse::<u8>().map_err(|_| Refusal::new(format!("{key} needs a number")));
        let cards = || items(list).map(|id| card(&rules, id)).collect::<Applied<Vec<_>>>();
        match key.trim() {
            "hand" => sketch.hands.extend(cards()?),
            "discards" => sketch.discards.extend(cards()?),
            "soviet-deck" => sketch.decks.soviet = Some(number()?.into()),
            "insurgent-deck" => sketch.decks.insurgent = Some(number()?.into()),
            "fatigue" => state.fatigue = number()?,
            "progress" => state.progress = number()?,
            "reshuffles" => state.reshuffles = number()?,
            "mines" => {
                for id in items(list) {
                    state.mines.push(area(&rules, id)?);
                }
            }
            id => {
                for item in items(list) {
                    sketch.blocks.push((area(&rules, id)?, face(item)?));
                }
            }
        }
    }
    for side in Side::BOTH {
        game.position.state.camps[side] = sketch.deal(game, &rules, side)?;
        sketch.place(game, &rules, side)?;
    }
    Ok(())
}

/// What is left of `all` without `used`.
fn without<T: PartialEq + std::fmt::Debug>(
    mut all: Vec<T>,
    used: impl IntoIterator<Item = T>,
) -> Applied<Vec<T>> {
    for item in used {
        let Some(at) = all.iter().position(|other| *other == item) else {
            refuse!("the sketch has too many of {item:?}")
        };
        all.remove(at);
    }
    Ok(all)
}

fn values(items: impl IntoIterator<Item = impl Into<Value>>) -> Vec<Value> {
    items.into_iter().map(Into::into).collect()
}

impl Sketch {
    fn deal(&self, game: &mut Playout<BearTrap>, rules: &Rules, side: Side) -> Applied<Camp> {
        let own = |cards: &[Card]| -> Vec<_> {
            cards.iter().copied().filter(|&card| rules.card(card).side == side).collect()
        };
        let (hand, mut discards) = (own(&self.hands), own(&self.discards));
        let strategic = |&card: &Card| rules.strategy(card).is_some();
        let all = rules.cards(side).flat_map(|card| std::iter::repeat_n(card, rules.card(card).count));
        let rest = without(all.collect(), [&hand[..], &discards].concat())?;
        let (reserve, mut deck): (Vec<_>, Vec<_>) = rest.into_iter().partition(strategic);
        discards.extend(deck.split_off(self.decks[side].unwrap_or(usize::MAX).min(deck.len())));

        let mut hide = |cards: &[Card]| {
            game.hide(side.seat(), rules.cards(side).collect(), &values(cards.iter().copied()))
        };
        Ok(Camp {
            strategy_added: hand.iter().chain(&discards).filter(|card| strategic(card)).count(),
            hand: hide(&hand),
            deck: hide(&deck),
            reserve: hide(&reserve),
            discards: discards
                .into_iter()
                .map(|card| game.position.table.public(side.seat(), card))
                .collect(),
            ..Camp::default()
        })
    }

    /// Blocks on the map could be of any kind, and those in the pool are known.
    fn place(&self, game: &mut Playout<BearTrap>, rules: &Rules, side: Side) -> Applied {
        let own: Vec<_> = self.blocks.iter().filter(|(_, face)| face.kind.side() == side).collect();
        let kinds = || own.iter().map(|(_, face)| face.kind);
        let tokens = game.hide(side.seat(), side.kinds().collect(), &values(kinds()));
        let postures = values(own.iter().map(|(_, face)| face.posture));
        let postures = game.hide(side.seat(), Posture::CHOSEN.into_iter().collect(), &postures);
        for ((&&(area, face), token), posture) in own.iter().zip(tokens).zip(postures) {
            let stance = match face.posture {
                Posture::Mobilized | Posture::Disordered => Stance::Open(face.posture),
                _ => Stance::Chosen(posture),
            };
            game.position.state.blocks.push(Block::new(side, area, token, stance));
        }
        let all = side.kinds().flat_map(|kind| std::iter::repeat_n(kind, rules.kind(kind).blocks));
        for kind in without(all.collect(), kinds())? {
            let token = game.position.table.public(side.seat(), kind);
            game.position.state.camps[side].pool.push(token);
        }
        Ok(())
    }
}
