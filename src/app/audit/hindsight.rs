//! A finished game's chances and turning points, in words.

use std::collections::BTreeMap;

use super::Replay;
use crate::app::{Error, ErrorKind, Remedy, Result};
use crate::game::Refusal;
use crate::referee::{Cause, TurningPoint};
use crate::titles::TITLES;

#[derive(Default)]
pub struct Judgement {
    /// Each seat's chance of winning as a percentage, by the entry after which it was judged.
    pub chances: BTreeMap<usize, Vec<u8>>,
    /// The largest swings, the largest first. Each is the entry that did most, and what happened there.
    pub turning_points: Vec<(usize, String)>,
}

fn percent(chance: f32) -> u8 {
    (100.0 * chance).round() as u8
}

impl Replay {
    pub fn judgement(&self) -> Result<Judgement> {
        if self.game.setup().solo.is_some() {
            return Err(Refusal::new("the bot cannot judge a game against the solitaire opponent").into());
        } else if !self.has_hindsight() {
            let cause = "the chances can only be judged once every key is published";
            return Err(Error::new(ErrorKind::Refused, cause).remedy(Remedy::Reveal));
        }
        let (hindsight, seats) = (self.game.hindsight(TITLES)?, self.about().seats.len());
        let of_seats =
            |(entry, chances): (_, Vec<_>)| (entry, chances.into_iter().take(seats).map(percent).collect());
        Ok(Judgement {
            chances: hindsight.chances.into_iter().map(of_seats).collect(),
            turning_points: hindsight
                .turning_points
                .into_iter()
                .map(|it| (it.entry, self.tell(it)))
                .collect(),
        })
    }

    fn tell(&self, TurningPoint { turn, entry, seat, chances, cause }: TurningPoint) -> String {
        let done = self.story().find(|it| it.entry == Some(entry)).and_then(|it| it.lines.first());
        let (name, [before, after]) = (self.about().seat(seat).name, chances.map(percent));
        let did_most = |what: &str| {
            format!(
                "{what} did most, at entry {entry}.{}",
                done.map(|it| format!(" {it}")).unwrap_or_default()
            )
        };
        let why = match cause {
            Cause::Draw => did_most("A draw"),
            Cause::GoodDecision => did_most("A good decision"),
            Cause::DecisionOf(other) => {
                did_most(&format!("A decision of the {}", self.about().seat(other).name))
            }
            Cause::Mistake(better, chance) => format!(
                "{} A better move was \"{better}\", for {}%.",
                did_most("A decision"),
                percent(chance)
            ),
            Cause::Misfortune => {
                format!("{} The bot finds no better move from what they knew.", did_most("A decision"))
            }
            Cause::Gradual => "No one decision or draw explains it.".to_owned(),
        };
        format!("Turn {turn}: the {name} went from {before}% to {after}%. {why}")
    }
}
