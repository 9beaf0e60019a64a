//! A game that tests drive by typed notation, with forced steps taken as a client takes them.

use std::sync::{Arc, LazyLock};

use serde_json::Value as Json;

use crate::game::ruleset::{self, RulesetError};
use crate::game::scene::AreaId;
use crate::game::{
    Known, Plan, Playout, PublicState, Refusal, SeatSet, Setup, Standing, Title, Token, Value, Version,
    Viewpoint, words,
};
use crate::titles::bear_trap::player::Player;
use crate::titles::bear_trap::ruleset::STANDARD;
use crate::titles::bear_trap::sketch;
use crate::titles::bear_trap::state::Camp;
use crate::titles::bear_trap::{BearTrap, Card, Face, Intent, Plain, Posture, Rules, Side};

/// The standard ruleset with YAML laid over it: maps are merged, `~` removes a key, and all else replaces.
pub fn edited(overlays: &[&str]) -> Result<Rules, RulesetError> {
    fn merge(base: &mut Json, overlay: Json) {
        match (base, overlay) {
            (Json::Object(base), Json::Object(overlay)) => {
                for (key, value) in overlay {
                    merge(base.entry(key).or_insert(Json::Null), value);
                }
                base.retain(|_, value| !value.is_null());
            }
            (base, overlay) => *base = overlay,
        }
    }
    let mut all = Json::Null;
    for yaml in [STANDARD].iter().chain(overlays) {
        merge(&mut all, serde_yaml::from_str(yaml).unwrap());
    }
    ruleset::from_yaml(&all.to_string())
}

pub const PINNED: &str = include_str!("pinned.yaml");

pub fn pinned() -> Arc<Rules> {
    static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| Arc::new(edited(&[PINNED]).unwrap()));
    RULES.clone()
}

/// The standard scenario for two people.
pub fn setup(host: Side) -> Setup {
    Setup { scenario: "standard".to_owned(), host: host.seat(), solo: None, version: Version::LATEST }
}

#[derive(Clone)]
pub struct Game {
    pub playout: Playout<BearTrap>,
    pub story: Vec<String>,
    /// The side that wrote each file: a file is one side's unbroken run of entries.
    pub files: Vec<Side>,
}

impl Game {
    /// A game at the start of set-up.
    pub fn start(rules: Arc<Rules>, setup: &Setup, seed: u64) -> Self {
        let playout = Playout { narrate: true, ..Playout::start(rules, setup, seed).unwrap() };
        Self { playout, story: Vec::new(), files: Vec::new() }
    }

    /// The same game in a position written as [`sketch`] describes, with `active` to choose its turn.
    ///
    /// So that no test clears Afghanistan by accident, a Lashkar stands in Zaranj unless the sketch has `zaranj:`.
    pub fn staged(mut self, active: Side, sketch: &str) -> Self {
        let lacks = self.state().rules.map.board.named("zaranj").is_some() && !sketch.contains("zaranj:");
        let spare = if lacks { "; zaranj: lashkar" } else { "" };
        sketch::stage(&mut self.playout, active, &format!("{sketch}{spare}")).unwrap();
        self
    }

    pub fn seeded(seed: u64, active: Side, sketch: &str) -> Self {
        Self::start(pinned(), &setup(Side::Soviet), seed).staged(active, sketch)
    }

    pub fn soviets(sketch: &str) -> Self {
        Self::seeded(0, Side::Soviet, sketch)
    }

    pub fn insurgents(sketch: &str) -> Self {
        Self::seeded(0, Side::Insurgent, sketch)
    }

    /// Types each of some phrases parted by `;`, for whichever side is asked.
    #[track_caller]
    pub fn play(&mut self, phrases: &str) -> &mut Self {
        self.pause_after(phrases).take_forced_steps(|_| true)
    }

    /// Like [`Self::play`], but of the forced steps after the last phrase only deals and mixes are taken.
    #[track_caller]
    pub fn pause_after(&mut self, phrases: &str) -> &mut Self {
        for phrase in phrases.split(';') {
            let typed = self.take_forced_steps(|_| true).typed(phrase);
            self.expect(typed, phrase);
        }
        self.take_forced_steps(|step| matches!(step, Intent::Plain(Plain::Deal | Plain::Mix)))
    }

    /// Takes forced steps for as long as they are `wanted`.
    #[track_caller]
    pub fn take_forced_steps(&mut self, wanted: fn(&Intent) -> bool) -> &mut Self {
        while let Some(step) =
            self.playout.to_move().and_then(|_| BearTrap::forced(self.view())).filter(wanted)
        {
            let taken = self.act(&step);
            self.expect(taken, step.verb());
        }
        self
    }

    /// Takes the `end` that is forced once no block can act, and no step after it.
    #[track_caller]
    pub fn end_orders(&mut self) -> &mut Self {
        self.take_forced_steps(|step| *step == Intent::Plain(Plain::End))
    }

    /// Pays the discards that are owed with whatever was drawn.
    #[track_caller]
    pub fn discard_any(&mut self) -> &mut Self {
        let payment = BearTrap::prompt(self.view()).examples.remove(0);
        assert!(payment.starts_with("discard"), "no discard is owed");
        self.play(&payment)
    }

    /// Expects a phrase to be refused with these words in its reason or hint.
    #[track_caller]
    pub fn refuses(&mut self, phrase: &str, why: &str) -> &mut Self {
        self.expect_refusal(self.clone().typed(phrase), phrase, why)
    }

    /// Applies an action as the log writes it, with no planning, as another client might.
    ///
    /// `@PLACE:NAME` stands for one of the actor's tokens that is in truth that kind or card. The place is an
    /// area, `hand`, `deck`, `reserve`, `pool` or `overrun`. `?POSTURE` gives the action's secret.
    #[track_caller]
    pub fn signs(&mut self, action: &str) -> &mut Self {
        let applied = self.logged(action);
        self.expect(applied, action);
        self.take_forced_steps(|_| true)
    }

    /// Expects a dishonest action, written as for [`Self::signs`], to be refused.
    #[track_caller]
    pub fn catches(&mut self, action: &str, why: &str) -> &mut Self {
        self.expect_refusal(self.clone().logged(action), action, why)
    }

    #[track_caller]
    fn expect(&self, result: Result<(), Refusal>, what: &str) {
        if let Err(Refusal { reason, hint }) = result {
            panic!("`{what}` was refused: {reason} ({hint:?})\n{}", self.story.join("\n"));
        }
    }

    #[track_caller]
    fn expect_refusal(&mut self, result: Result<(), Refusal>, what: &str, why: &str) -> &mut Self {
        let Err(Refusal { reason, hint }) = result else {
            panic!("`{what}` was accepted\n{}", self.story.join("\n"))
        };
        let said = format!("{reason}. {}", hint.unwrap_or_default());
        assert!(said.contains(why), "`{what}` was refused otherwise: {said}\n{}", self.story.join("\n"));
        self
    }

    fn typed(&mut self, phrase: &str) -> Result<(), Refusal> {
        BearTrap::parse(self.view(), phrase)?.iter().try_for_each(|intent| self.act(intent))
    }

    fn act(&mut self, intent: &Intent) -> Result<(), Refusal> {
        let view = self.playout.position.view(self.asked().seat(), &self.playout.secrets);
        let plan = BearTrap::plan(view, intent, &mut self.playout.rng)?;
        self.apply(&plan)
    }

    fn logged(&mut self, text: &str) -> Result<(), Refusal> {
        let (text, secret) = text.split_once(" ?").map_or((text, None), |(text, word)| (text, Some(word)));
        let mut used = Vec::new();
        let mut resolve = |word: &str| {
            let Some(wanted) = word.strip_prefix('@') else { return (None, word.to_owned()) };
            let (wanted, claim) = wanted.split_at(wanted.find('=').unwrap_or(wanted.len()));
            let token = self.tokens(wanted).into_iter().find(|token| !used.contains(token));
            let token = token.unwrap_or_else(|| panic!("the {} have no {wanted}", self.asked()));
            used.push(token);
            (Some(token), format!("{token}{claim}"))
        };
        let mut words: Vec<_> = text.split(' ').map(&mut resolve).collect();
        words.chunk_by_mut(|a, b| a.0.is_some() && b.0.is_some()).for_each(<[_]>::sort);
        let words: Vec<_> = words.into_iter().map(|(_, word)| word).collect();
        let posture = Posture::ALL.into_iter().find(|posture| Some(posture.word()) == secret);
        let action = self.state().read_action(&words.join(" ")).unwrap();
        self.apply(&Plan { action, secrets: Vec::from_iter(posture.map(Value::from)) })
    }

    fn tokens(&self, wanted: &str) -> Vec<Token> {
        let (place, name) = wanted.split_once(':').unwrap();
        let (side, rules) = (self.asked(), &self.state().rules);
        let camp = self.camp(side);
        let (card, kind) = (|| card(rules, name).into(), || face(name).kind.into());
        let (tokens, value): (_, Value) = match place {
            "hand" => (camp.hand.clone(), card()),
            "deck" => (camp.deck.clone(), card()),
            "reserve" => (camp.reserve.clone(), card()),
            "pool" => (camp.pool.clone(), kind()),
            "overrun" => (camp.overrun.clone(), kind()),
            area => (self.state().tokens_in(side, self::area(rules, area)), kind()),
        };
        tokens.into_iter().filter(|&token| self.truth().value(token) == Some(value)).collect()
    }

    fn apply(&mut self, plan: &Plan<BearTrap>) -> Result<(), Refusal> {
        let side = self.asked();
        self.story.extend(self.playout.apply(side.seat(), plan)?.lines);
        self.files.extend((self.files.last() != Some(&side)).then_some(side));
        assert_eq!(self.state().conserved(self.truth()), Ok(()));
        Ok(())
    }

    pub fn state(&self) -> &BearTrap {
        &self.playout.position.state
    }

    pub fn camp(&self, side: Side) -> &Camp {
        &self.state().camps[side]
    }

    pub fn asked(&self) -> Side {
        self.playout.to_move().unwrap_or_else(|| panic!("the game is over\n{}", self.story.join("\n"))).into()
    }

    /// What the side that is asked can see.
    pub fn view(&self) -> Viewpoint<'_, BearTrap> {
        self.playout.view(self.asked().seat())
    }

    pub fn known(&self, seats: SeatSet) -> Known<'_> {
        self.playout.position.known(seats, &self.playout.secrets)
    }

    fn truth(&self) -> Known<'_> {
        self.known(SeatSet::ALL)
    }

    /// The pieces and panels as a side sees them, as text to search or compare.
    pub fn seen_by(&self, side: Side) -> String {
        let scene = self.state().scene(self.known(SeatSet::only(side.seat())));
        format!("{:?} {:?}", scene.pieces, scene.seats)
    }

    /// The winner and the reason, once the game is over.
    pub fn result(&self) -> Option<(Option<Side>, &'static str)> {
        let Standing::Over(outcome) = self.playout.position.standing() else { return None };
        Some((outcome.winner.map(Side::from), outcome.reason))
    }

    /// The Soviets' impact and the Insurgents', as in "5-5.5".
    pub fn score(&self) -> String {
        let battle = self.state().battle.as_ref().expect("a battle is under way");
        format!("{}-{}", battle.impact(Side::Soviet), battle.impact(Side::Insurgent))
    }

    /// The cards in hand, as a sketch writes them.
    pub fn hand(&self, side: Side) -> String {
        let cards = Player { game: self.state(), side, known: self.truth() }.hand();
        words::tally(cards.into_iter().map(|card| &self.state().rules.card(card).id)).join(", ")
    }

    /// The blocks in an area, as a sketch writes them, in the order of the kinds.
    pub fn at(&self, area: &str) -> String {
        let area = self::area(&self.state().rules, area);
        let here = self.state().blocks.iter().filter(|block| block.area == area);
        let mut faces: Vec<_> = here.filter_map(|block| block.face(self.truth())).collect();
        faces.sort_unstable();
        let write = |Face { kind, posture }| match posture {
            Posture::Mobilized => kind.id().to_owned(),
            _ => format!("{} {}", posture.word(), kind.id()),
        };
        words::tally(faces.into_iter().map(write)).join(", ")
    }

    /// Expects the blocks of some areas, written as in a sketch.
    #[track_caller]
    pub fn has(&mut self, areas: &str) -> &mut Self {
        for (area, blocks) in areas.split(';').map(|clause| clause.split_once(':').unwrap()) {
            assert_eq!(self.at(area.trim()), blocks.trim(), "in {area}\n{}", self.story.join("\n"));
        }
        self
    }

    pub fn question(&self) -> String {
        BearTrap::prompt(self.view()).for_typing()
    }

    /// Expects these words in the question that is being asked of this side.
    #[track_caller]
    pub fn asks(&mut self, side: Side, words: &str) -> &mut Self {
        let asked = format!("{}: {}", self.asked(), self.question());
        assert!(self.asked() == side && asked.contains(words), "asked {asked}\n{}", self.story.join("\n"));
        self
    }

    /// Expects these words in the story so far.
    #[track_caller]
    pub fn told(&mut self, words: &str) -> &mut Self {
        let story = self.story.join("\n");
        assert!(story.contains(words), "never told {words:?} in\n{story}");
        self
    }
}

pub fn area(rules: &Rules, id: &str) -> AreaId {
    sketch::area(rules, id).unwrap()
}

pub fn card(rules: &Rules, id: &str) -> Card {
    sketch::card(rules, id).unwrap()
}

pub fn face(text: &str) -> Face {
    sketch::face(text).unwrap()
}
