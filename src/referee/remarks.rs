//! Signing and telling remarks: what is said whoever's move it is.

use std::sync::Arc;

use super::act::talk;
use super::{Fault, Game};
use crate::game::{Passage, Refusal, Seat, ensure};
use crate::log::{Document, Format, MAX_REMARKED_TALK_BYTES, MAX_REMARKS, Proposal, Remark, Saying, Signed};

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

    /// Says whatever was to go with a command.
    pub(super) fn say_too(&mut self, seat: Seat, say: Option<&str>) -> Result<(), Fault> {
        say.filter(|say| !say.is_empty()).map_or(Ok(()), |say| self.say(seat, say, self.log.entries()))
    }

    pub(super) fn require_remarks(&self, what: &str) -> Result<(), Refusal> {
        ensure!(self.format() != Format::One, "this game is of format 1, which does not have {what}");
        Ok(())
    }

    pub(super) fn remark(&mut self, seat: Seat, saying: Saying, after: usize) -> Result<(), Fault> {
        self.require_signer(seat)?;
        let remark = self.signed_remark(seat, saying, after)?;
        if !self.log.add(Document::Remark(remark.clone()))? {
            let limit = match remark.saying {
                Saying::Talk(_) => format!("{} KiB of talk", MAX_REMARKED_TALK_BYTES >> 10),
                _ => format!("{MAX_REMARKS} of those"),
            };
            let refusal = Refusal::new(format!("you have reached the limit of {limit} in one game"));
            return Err(refusal.hint("The game itself can go on.").into());
        }
        let place = self.log.told().position(|it| it.hash() == remark.hash()).unwrap_or_default();
        let later = self.story.split_off(place);
        self.tell_remark(&remark);
        self.story.extend(later);
        Ok(())
    }

    pub(super) fn signed_remark(
        &self,
        seat: Seat,
        saying: Saying,
        after: usize,
    ) -> Result<Signed<Remark>, Fault> {
        let (seat, remarks) = (self.seat_id(seat).clone(), self.log.remarks());
        // An unsent remark can be taken out again, so numbers have gaps. Another seat cannot use them all up.
        let known = remarks.iter().filter(|it| it.seat == seat || it.number < 1 << 31).map(|it| it.number);
        let number = known.fold(remarks.len() as u32, Ord::max).saturating_add(1);
        let is_bound = self.format() >= Format::Three && !matches!(saying, Saying::Talk(_));
        let (head, date) =
            (self.log.head_after(after).filter(|_| is_bound), self.today().unwrap_or_default());
        Ok(Signed::new(
            &Remark { saying, seat, game: self.log.id(), after, head, number, date },
            self.signer()?,
        )?)
    }

    /// Adds a remark to the end of the story. All but talk are told in the position that they were made in.
    pub(super) fn tell_remark(&mut self, remark: &Remark) {
        let Some(seat) = self.seat_named(&remark.seat) else { return };
        let (about, name) = (self.about(), self.about().seat(seat).name);
        let has_offered = || {
            let theirs = self.story().rev().filter(|it| it.seat != seat).find_map(|it| it.entry).unwrap_or(1);
            let mut own = self
                .log
                .remarks_after(theirs.min(remark.after)..=remark.after)
                .iter()
                .filter(|it| it.seat == remark.seat);
            own.any(|it| it.number < remark.number && matches!(it.saying, Saying::Consent(Proposal::Stop, _)))
        };
        let is_asker = self.log.entry(remark.after).is_some_and(|entry| entry.seat == remark.seat);
        let did = |what: &str| (Some(format!("The {name} {what}.")), None);
        let (line, say) = match &remark.saying {
            Saying::Talk(text) => (None, Some(text.clone())),
            Saying::Sent => return,
            Saying::Claim => (Some(self.note_claim(seat, remark)), None),
            Saying::Consent(Proposal::Stop, _) | Saying::Stop { .. } => {
                did("are willing to stop with no winner")
            }
            Saying::Consent(Proposal::Drop(absent), _) | Saying::Drop { absent } => {
                let absent = self.seat_named(absent).map_or("absent", |absent| about.seat(absent).name);
                did(&format!("vote to go on without the {absent}"))
            }
            Saying::Consent(Proposal::TakeBack(_), _) if is_asker => did("ask to take their last move back"),
            Saying::Consent(Proposal::TakeBack(_), _) => did("are willing to let that move be taken back"),
            Saying::Decline(Proposal::TakeBack(_)) if is_asker => {
                did("no longer ask to take their move back")
            }
            Saying::Decline(Proposal::TakeBack(_)) => did("refuse to let that move be taken back"),
            Saying::Decline(Proposal::Drop(_)) => did("call off the vote"),
            Saying::Decline(Proposal::Stop) if has_offered() => did("withdraw their offer to stop"),
            &Saying::Withdraw { round }
                if self
                    .log
                    .remarks()
                    .iter()
                    .any(|it| it.seat == remark.seat && it.saying == Saying::Stop { round }) =>
            {
                did("withdraw their offer to stop")
            }
            Saying::Decline(Proposal::Stop) | Saying::Withdraw { .. } => did("call off the offer to stop"),
        };
        let (turn, lines) = (self.story.last().map_or(0, |last| last.turn), Vec::from_iter(line));
        let (marks, date) = (Vec::new(), Some(remark.date));
        self.story.push(Arc::new(Passage { entry: None, turn, seat, lines, say, marks, date }));
    }
}
