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
        let (what, advice) = match cause {
            Cause::Draw => ("A draw", String::new()),
            Cause::GoodDecision => ("A good decision", String::new()),
            Cause::Mistake(better, chance) => {
                ("A decision", format!(" A better move was \"{better}\", for {}%.", percent(chance)))
            }
            Cause::Misfortune => {
                ("A decision", " The bot finds no better move from what they knew.".to_owned())
            }
        };
        let done = done.map(|line| format!(" {line}")).unwrap_or_default();
        format!(
            "Turn {turn}: the {name} went from {before}% to {after}%. {what} did most, at entry {entry}.{done}{advice}"
        )
    }
}
