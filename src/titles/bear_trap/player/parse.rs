//! Reading what a player typed as intents.

use super::phrase::{Link, Phrase, Read, number};
use super::{Group, Intent, Move, Player};
use crate::game::scene::AreaId;
use crate::game::{Refusal, ValueSet, ensure, refuse, words};
use crate::titles::bear_trap::action::{AreaVerb, Notice, Plain};
use crate::titles::bear_trap::pieces::{Activation, Card, Face, Kind, Posture};
use crate::titles::bear_trap::rules::{Ask, BATTLE, ORDERS, TURNS, Task};
use crate::titles::bear_trap::ruleset::spec::Effect;
use crate::titles::bear_trap::state::{Block, Phase};

const OTHERS: &[&str] = &[
    "add", "deploy", "keep", "mulligan", "discard", "react", "buy", "place", "lose", "capture", "draw",
    "rotate",
];
const NOTICES: &[&str] = &["waive", "artillery"];
const SYNONYMS: [(&str, &str); 4] =
    [("attack", "move"), ("support", "fire-support"), ("mobilise", "mobilize"), ("done", "end")];
/// Where the cards of a phrase may stand.
const CARDS: &[Link] = &[Link::Object, Link::With, Link::Discard];

impl Player<'_> {
    pub fn parse(self, text: &str) -> Read<Vec<Intent>> {
        let words = self.words(text)?;
        let words =
            words.strip_prefix(&["activate".to_owned()]).filter(|rest| !rest.is_empty()).unwrap_or(&words);
        let Some((verb, rest)) = words.split_first() else { refuse!("no action was given") };
        let verb = self.read_verb(verb)?;
        let usual = match self.effect_in_hand() {
            Some(Effect::Place(place)) if place.kinds.len() == 1 => place.kinds.first().copied(),
            _ => None,
        };
        let each = |make: fn(Kind, AreaId) -> Intent| {
            Ok(self.read_placements(rest, usual)?.into_iter().map(|(area, kind)| make(kind, area)).collect())
        };
        match verb {
            "buy" => each(Intent::Buy),
            "place" => each(Intent::Place),
            "deploy" => {
                let mut placements = self.read_placements(rest, None)?;
                placements.sort_unstable();
                Ok(vec![Intent::Deploy(placements)])
            }
            _ => {
                let mut phrase = Phrase::new(rest);
                let intents = self.read_phrase(verb, &mut phrase)?;
                phrase.finish(verb).map(|()| intents)
            }
        }
    }

    /// A prefix is sought first among the verbs that fit the moment.
    fn read_verb(self, word: &str) -> Read<&'static str> {
        let ask = self.ask();
        let names = |verbs: Vec<&'static str>| {
            let synonyms: Vec<_> = SYNONYMS.into_iter().filter(|(_, verb)| verbs.contains(verb)).collect();
            verbs.into_iter().map(|verb| (verb, verb)).chain(synonyms)
        };
        let verbs: &[_] = match &ask {
            Ask::Deal => &["deal"],
            Ask::Mix => &["mix"],
            Ask::ShowOverrun => &["show"],
            Ask::Discard(_) => &["discard"],
            Ask::LastWord => &["end"],
            Ask::Task(task) => self.game.facts(task).verbs,
        };
        let mut fitting: Vec<_> =
            verbs.iter().copied().chain((!self.game.triggers.is_empty()).then_some("react")).collect();
        let notices = if self.game.spares_files() { NOTICES } else { &[] };
        if matches!(&ask, Ask::Task(task) if self.game.takes_notices(task)) {
            fitting.extend(notices.iter().filter(|verb| !verbs.contains(verb)));
        }
        words::choose("action", word, names(fitting)).map_err(|unknown| {
            let all =
                [TURNS, ORDERS, BATTLE, OTHERS, &AreaVerb::ALL.map(|verb| verb.words()[0]), notices].concat();
            let Ok(verb) = words::choose("action", word, names(all)) else {
                return unknown;
            };
            self.with_question(match ask == Ask::Task(Task::Choose) && ORDERS.contains(&verb) {
                true => format!("choose an activation first, and then `{verb}`"),
                false => format!("`{verb}` is not possible at this point"),
            })
        })
    }

    /// A refusal whose hint is the question and its examples.
    fn with_question(self, reason: String) -> Refusal {
        let prompt = self.prompt();
        let examples = words::list(prompt.examples.iter().map(|example| format!("`{example}`")), "or");
        Refusal::new(reason).hint(format!("{} Try {examples}.", prompt.question))
    }

    fn read_phrase(self, verb: &'static str, phrase: &mut Phrase) -> Read<Vec<Intent>> {
        use Link::{From, In, Object, To, With};
        if let Some(to) = Posture::CHOSEN.into_iter().find(|posture| posture.verb() == verb) {
            let (group, area) = self.read_group(verb, phrase, &[In], |_| true)?;
            // Openly Mobilized blocks go first, so that the order of the steps tells nothing of their kinds.
            let open = self.group(area, Block::is_openly_ready);
            let first = group
                .sorts()
                .flat_map(|(face, count)| std::iter::repeat_n(face, count.min(open.count(face))));
            let rest = group
                .sorts()
                .flat_map(|(face, count)| std::iter::repeat_n(face, count.saturating_sub(open.count(face))));
            return Ok(first.chain(rest).map(|block| Intent::Posture { area, block, to }).collect());
        }
        if let Some(what) = AreaVerb::named(verb).filter(|&what| what != AreaVerb::Target) {
            if what == AreaVerb::Recruit {
                phrase.flag("mujahideen");
            }
            let link = if what.words()[1] == "to" { To } else { In };
            return Ok(vec![what.at(self.read_place(verb, phrase, &[link, Object])?)]);
        }
        let mut cards = || self.read_payment(verb, &phrase.take(CARDS));
        if let Some(activation) = Activation::ALL.into_iter().find(|activation| activation.word() == verb) {
            return Ok(vec![Intent::Activate(activation, cards()?)]);
        }
        Ok(vec![match verb {
            "add" => Intent::Add(self.read_cards(&phrase.take(CARDS))?),
            "keep" => Intent::Mulligan(Vec::new()),
            "mulligan" => Intent::Mulligan(cards()?),
            "resupply" => Intent::Resupply(cards()?),
            "discard" => Intent::Discard(cards()?),
            "play" => return self.read_play(phrase),
            "react" => Intent::React(
                self.read_one_card(verb, phrase, |card| self.reactions().any(|i| i == Intent::React(card)))?,
            ),
            "answer" => {
                let answers =
                    self.game.battle.as_ref().map_or(ValueSet::EMPTY, |battle| self.game.answers(battle));
                Intent::Answer(self.read_one_card(verb, phrase, |card| answers.contains(card))?)
            }
            "challenge" => {
                let defector = !phrase.flag("alone") && self.spare(self.side.levy()) > 0;
                Intent::Challenge {
                    back: self.read_suspect(phrase)?,
                    card: self.read_one_card(verb, phrase, |card| self.rules().card(card).challenge)?,
                    defector,
                }
            }
            "waive" | "artillery" => self.read_notice(verb, phrase)?,
            "move" | "overrun" | "advance" => Intent::Move(self.read_move(verb, phrase)?),
            "fly" => {
                let to = self.read_place(verb, phrase, &[To])?;
                let ends = [self.rules().capital, self.map().headquarters];
                let fits = |from| from != to && (self.game.orders.is_none() || ends.contains(&from));
                let (group, from) = self.read_group(verb, phrase, &[From, In], fits)?;
                Intent::Fly { group, from, to }
            }
            "target" => {
                let areas = self.read_areas(&phrase.take(&[Object, In]))?;
                ensure!(!areas.is_empty(), "`target` needs an area");
                return Ok(areas.into_iter().map(|area| AreaVerb::Target.at(area)).collect());
            }
            "commit" => self.read_commit(phrase)?,
            "cap" => Intent::Cap(read_count(verb, phrase)?),
            "draw" => Intent::Draw(read_count(verb, phrase)?),
            "lose" => Intent::Lose(self.read_blocks_at_issue(&phrase.take(&[Object]), false)?),
            "capture" => {
                let named = Some(phrase.take(&[Object, With]))
                    .filter(|words| !words.is_empty() && words != &["artillery"]);
                let named = named.unwrap_or_else(|| vec![Kind::Lashkar.word().to_owned()]);
                Intent::Capture(single(verb, self.read_blocks_at_issue(&named, true)?)?)
            }
            "rotate" => {
                let block = single(verb, self.read_blocks_at_issue(&phrase.take(&[Object]), true)?)?;
                let home = self.read_area(&phrase.take(&[To]))?.or(self.game.rear_areas().first().copied());
                Intent::Rotate(block, home.unwrap_or(self.map().headquarters))
            }
            "wait" if !self.intents().contains(&Intent::Plain(Plain::Wait)) => {
                refuse!("there is nothing to wait for: no cards are on their way to you")
            }
            "remove" => Intent::Remove,
            "show" => Intent::Show,
            "disorder" => Intent::Disorder,
            _ => Intent::Plain(words::choose("action", verb, Plain::ALL.map(|plain| (plain.word(), plain)))?),
        }])
    }

    /// Cards to discard: `all` is the whole hand, and `all draf` every copy. Naming none where some are due gets
    /// an example.
    fn read_payment(self, verb: &str, words: &[String]) -> Read<Vec<Card>> {
        if words.is_empty()
            && let Some(example) =
                self.prompt().examples.iter().find(|text| text.starts_with(&format!("{verb} ")))
        {
            let refusal = Refusal::new(format!("`{verb}` needs the cards to discard"));
            return Err(refusal.hint(format!("Name them, as in `{example}`.")));
        }
        self.read_cards(words).or_else(|refusal| {
            let Some(at) = words.iter().position(|word| word == "all") else { return Err(refusal) };
            let (named, sorts) = (self.read_cards(&words[..at])?, self.read_cards(&words[at + 1..])?);
            let copies = self.hand().into_iter().filter(|card| sorts.is_empty() || sorts.contains(card));
            ensure!(named.is_empty() && sorts.len() <= 1, "`all` stands alone, or before one card");
            Ok(Some(copies.collect::<Vec<_>>()).filter(|copies| !copies.is_empty()).unwrap_or(sorts))
        })
    }

    /// Which commitment is challenged, as how many came after it. Where several are open they are numbered from
    /// 1, and with no number the last that can be challenged is meant.
    fn read_suspect(self, phrase: &mut Phrase) -> Read<u8> {
        let Some(battle) = &self.game.battle else { return Ok(0) };
        let (mut words, mut back) = (phrase.take(&[Link::Object]), 0);
        if battle.phase == Phase::Window && battle.open > 1 {
            back = self.game.suspects(battle).next().map_or(0, |(back, _)| back);
            if let Some(place) = words.first().map(|word| number(word)).transpose()?.flatten() {
                let open = battle.open;
                ensure!(
                    (1..=open).contains(&place),
                    "the commitments that are open are numbered 1 to {open}"
                );
                back = (open - place).try_into().unwrap_or(u8::MAX);
                words.remove(0);
            }
        }
        phrase.put(Link::Object, words);
        if let Some(kind) = battle.commits.iter().nth_back(back.into()).map(|commit| commit.face.kind) {
            ensure!(self.rules().kind(kind).challengeable, "{kind} cannot be challenged");
        }
        Ok(back)
    }

    /// A standing notice or, in a battle, a plain `waive`.
    fn read_notice(self, verb: &str, phrase: &mut Phrase) -> Read<Intent> {
        let notices = Notice::ALL.into_iter().filter(|notice| notice.words()[0] == verb);
        let mut words = if self.game.spares_files() { phrase.take(&[Link::Object]) } else { Vec::new() };
        if words.is_empty() {
            let choices = notices.map(|notice| format!("`{}`", notice.words().join(" ")));
            ensure!(verb == "waive" && self.game.battle.is_some(), "say {}", words::list(choices, "or"));
            return Ok(Intent::Plain(Plain::Waive));
        }
        let word = words.remove(0);
        phrase.put(Link::Object, words);
        words::choose("notice", &word, notices.map(|notice| (notice.words()[1], notice))).map(Intent::Notice)
    }

    /// A strategy card and, if it needs nothing but areas, those too.
    fn read_play(self, phrase: &mut Phrase) -> Read<Vec<Intent>> {
        let card = self.read_one_card("play", phrase, |card| self.rules().strategy(card).is_some())?;
        let aim = |area| match self.game.effect(card, 0) {
            Some(Effect::Strike(_) | Effect::Mine | Effect::Recruit(_) | Effect::Sweep(_)) => {
                Ok(Intent::At(AreaVerb::Target, area))
            }
            Some(Effect::Place(place)) if place.kinds.len() == 1 => Ok(Intent::Place(place.kinds[0], area)),
            _ => refuse!("play {} first, with no area, and then give its orders", self.game.card_name(card)),
        };
        let areas = self.read_areas(&phrase.take(&[Link::In]))?;
        [Ok(Intent::Play(card))].into_iter().chain(areas.into_iter().map(aim)).collect()
    }

    fn read_place(self, verb: &str, phrase: &mut Phrase, links: &[Link]) -> Read<AreaId> {
        let link = if links[0] == Link::To { "to" } else { "in" };
        self.read_area(&phrase.take(links))?
            .ok_or_else(|| Refusal::new(format!("say where: `{verb}` needs `{link} AREA`")))
    }

    /// The card named or, if none is, the only sort in hand that `fits`.
    fn read_one_card(self, verb: &str, phrase: &mut Phrase, fits: impl Fn(Card) -> bool) -> Read<Card> {
        if let Some(card) = self.read_card(&phrase.take(CARDS))? {
            return Ok(card);
        }
        match self.sorts_in_hand().into_iter().filter(|&card| fits(card)).collect::<Vec<_>>()[..] {
            [card] => Ok(card),
            [] => Err(self.with_question(format!("you hold no card to {verb} with"))),
            ref cards => refuse!(
                "say which card: {}",
                words::list(cards.iter().map(|&c| &self.rules().card(c).id), "or")
            ),
        }
    }

    /// Blocks that can act, and their area. That may go unsaid if only one that `fits` has such blocks.
    fn read_group(
        self,
        verb: &str,
        phrase: &mut Phrase,
        links: &[Link],
        fits: impl Fn(AreaId) -> bool,
    ) -> Read<(Group, AreaId)> {
        let wanted = self.read_wanted(&phrase.take(&[Link::Object, Link::With]))?;
        let link = if links[0] == Link::From { "from" } else { "in" };
        ensure!(
            !wanted.is_empty(),
            "say which blocks, as in `{verb} 2 {0} {link} AREA` or `{verb} all {link} AREA`",
            self.side.levy().word()
        );
        let idle_first = verb != Posture::Mobilized.verb();
        let group = |area| Ok((self.select(&wanted, self.ready(area), area, idle_first)?, area));
        if let Some(area) = self.read_area(&phrase.take(links))? {
            return group(area);
        }
        let has_room = |&area: &AreaId| self.game.orders.is_none() || self.game.room_to_act(area) > 0;
        let open = self.game.areas_of(self.side).into_iter().filter(has_room).filter(|&area| fits(area));
        let some = |&area: &AreaId| wanted.iter().all(|wanted| wanted.is_among(&self.ready(area)));
        let areas: Vec<_> = open.filter(some).collect();
        match (&areas[..], &areas.iter().copied().flat_map(group).collect::<Vec<_>>()[..]) {
            (_, &[found]) => Ok(found),
            (&[area], _) => group(area),
            ([], _) => refuse!("you have no such blocks that may still act"),
            _ => {
                let choices = areas.iter().map(|&area| format!("`{link} {}`", self.map().board.id(area)));
                let refusal = Refusal::new("such blocks stand in several areas");
                Err(refusal.hint(format!("Say {}.", words::list(choices, "or"))))
            }
        }
    }

    fn read_move(self, verb: &str, phrase: &mut Phrase) -> Read<Move> {
        let overrun = phrase.flag("overrun") || verb == "overrun";
        // The goal may come first, as in "attack herat with 2 sunni".
        let object = phrase.take(&[Link::Object]);
        let is_goal = !phrase.has(Link::To)
            && self.read_wanted(&object).is_err()
            && (phrase.has(Link::With) || self.read_area(&object).is_ok());
        phrase.put(if is_goal { Link::To } else { Link::Object }, object);
        let unnamed = !phrase.has(Link::Object) && !phrase.has(Link::With);
        let onward = verb == "advance" || (verb == "overrun" && self.rolling().is_some() && unnamed);
        let to =
            self.read_place(verb, phrase, if onward { &[Link::To, Link::Object] } else { &[Link::To] })?;
        let group =
            (!onward).then(|| self.read_group(verb, phrase, &[Link::From, Link::In], |from| from != to));
        let group = group.transpose()?;
        let via = self.read_areas(&phrase.take(&[Link::Via]))?;
        Ok(Move { group, via, to, extra: self.read_card(&phrase.take(&[Link::Discard]))?, overrun })
    }

    fn read_blocks_at_issue(self, words: &[String], idle_first: bool) -> Read<Group> {
        let Some(area) = self.area_in_question() else { refuse!("no blocks are in question") };
        self.select(&self.read_wanted(words)?, self.all_in(area), area, idle_first)
    }

    /// With no area named, a block in the battle is meant or, failing that, the only one next door.
    pub(super) fn read_commit(self, phrase: &mut Phrase) -> Read<Intent> {
        let Some(battle) = &self.game.battle else { refuse!("there is no battle") };
        let wanted = self.read_wanted(&phrase.take(&[Link::Object]))?;
        if wanted.is_empty() {
            return Err(self.with_question("say which block to commit".to_owned()));
        }
        let commitments = self.commitments(battle);
        let select = |area, among| {
            single("commit", self.select(&wanted, among, area, false)?).map(|block| (area, block))
        };
        let able = |area| select(area, commitments.iter().filter(|c| c.0 == area).map(|c| c.1).collect());
        let any = |area| select(area, self.group(area, |block| !block.committed));
        let (area, block) = match self.read_area(&phrase.take(&[Link::From, Link::In]))? {
            Some(area) => able(area).or_else(|_| any(area))?,
            None => {
                let next_door = self.map().borders(battle.area).iter().flat_map(|&(area, _)| able(area));
                let here = self.group(battle.area, |block| !block.committed);
                match next_door.collect::<Vec<_>>()[..] {
                    _ if wanted.iter().any(|wanted| wanted.is_among(&here)) => any(battle.area)?,
                    [] => any(battle.area)?,
                    [only] => only,
                    ref all => refuse!(
                        "such blocks stand in several areas: say {}",
                        words::list(all.iter().map(|c| format!("`from {}`", self.map().board.id(c.0))), "or")
                    ),
                }
            }
        };
        let cards = commitments.iter().find(|c| (c.0, c.1) == (area, block)).map_or(ValueSet::EMPTY, |c| c.2);
        let card = match cards.is_empty() {
            true => self.read_card(&phrase.take(CARDS))?,
            false => Some(
                self.read_one_card(&format!("commit {}", block.kind), phrase, |card| cards.contains(card))?,
            ),
        };
        Ok(Intent::Commit { area, block, card })
    }
}

fn single(verb: &str, group: Group) -> Read<Face> {
    let block = group.faces().next().filter(|_| group.len() == 1);
    block.ok_or_else(|| Refusal::new(format!("`{verb}` takes one block, named by its kind")))
}

fn read_count(verb: &str, phrase: &mut Phrase) -> Read<u8> {
    let count = phrase
        .take(&[Link::Object, Link::In, Link::To])
        .first()
        .map(|word| number(word))
        .transpose()?
        .flatten();
    count
        .map(|count| count as u8)
        .ok_or_else(|| Refusal::new(format!("`{verb}` needs a number of cards, as in `{verb} 1`")))
}
