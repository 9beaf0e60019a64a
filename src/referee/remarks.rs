//! Signing and telling remarks: what is said in format 2 whoever's move it is.

use std::sync::Arc;

use super::act::talk;
use super::{Fault, Game};
use crate::game::{Passage, Refusal, Seat, ensure};
use crate::log::{Document, Format, MAX_REMARKED_TALK_BYTES, MAX_REMARKS, Remark, Saying, Signed};

impl Game {
    /// Says something on entry `after`, which must be one that will not be undone.
    pub fn say(&mut self, seat: Seat, text: &str, after: usize) -> Result<(), Fault> {
        self.require_remarks("talk out of turn")
            .map_err(|refusal| refusal.hint("In such a game, talk can only go with an action."))?;
        let text = talk(Some(text))?.filter(|text| !text.trim().is_empty());
        // The others may have other joins than these.
        let after = if self.log.free_seats().next().is_some() { 1 } else { after };
        self.remark(seat, Saying::Talk(text.ok_or_else(|| Refusal::new("there is nothing to say"))?), after)
    }

    pub(super) fn require_remarks(&self, what: &str) -> Result<(), Refusal> {
        ensure!(
            self.log.invitation().format != Format::One,
            "this game is of format 1, which does not have {what}"
        );
        Ok(())
    }

    pub(super) fn remark(&mut self, seat: Seat, saying: Saying, after: usize) -> Result<(), Fault> {
        let id = self.seat_id(seat).clone();
        if !self.signs_for(seat) {
            return Err(Refusal::new(format!("you do not hold the {id} seat")).into());
        }
        let (game, number) = (self.log.id(), self.log.remarks().len() as u32 + 1);
        let remark = Remark { saying, seat: id, game, after, number, date: self.today().unwrap_or_default() };
        let remark = Signed::new(&remark, self.signer()?)?;
        if !self.log.add(Document::Remark(remark.clone()))? {
            let limit = match remark.saying {
                Saying::Talk(_) => format!("{} KiB of talk", MAX_REMARKED_TALK_BYTES >> 10),
                _ => format!("{MAX_REMARKS} of those"),
            };
            let refusal = Refusal::new(format!("you have reached the limit of {limit} in one game"));
            return Err(refusal.hint("The game itself can go on.").into());
        }
        let place = self.log.documents().position(|it| it.hash() == remark.hash()).unwrap_or_default();
        let later = self.story.split_off(place);
        self.tell_remark(&remark);
        self.story.extend(later);
        Ok(())
    }

    /// Adds a remark to the end of the story. All but talk are told in the position that they were made in.
    pub(super) fn tell_remark(&mut self, remark: &Remark) {
        let Some(seat) = self.seat_named(&remark.seat) else { return };
        let (about, name) = (self.about(), self.about().seat(seat).name);
        let (line, say) = match &remark.saying {
            Saying::Talk(text) => (None, Some(text.clone())),
            Saying::Stop { .. } => (Some(format!("The {name} are willing to stop with no winner.")), None),
            &Saying::Withdraw { round } => {
                let own = |it: &Signed<Remark>| it.seat == remark.seat && it.saying == Saying::Stop { round };
                let what = if self.log.remarks().iter().any(own) { "withdraw their" } else { "call off the" };
                (Some(format!("The {name} {what} offer to stop.")), None)
            }
            Saying::Claim => (Some(self.note_claim(seat, remark)), None),
            Saying::Drop { absent } => {
                let absent = self.seat_named(absent).map_or("absent", |absent| about.seat(absent).name);
                (Some(format!("The {name} vote to go on without the {absent}.")), None)
            }
        };
        let (turn, lines) = (self.story.last().map_or(0, |last| last.turn), Vec::from_iter(line));
        let (marks, date) = (Vec::new(), Some(remark.date));
        self.story.push(Arc::new(Passage { entry: None, turn, seat, lines, say, marks, date }));
    }
}
