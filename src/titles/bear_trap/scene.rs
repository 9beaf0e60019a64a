//! The position as an onlooker sees it: for maps, `status`, and a close look at one area.

use std::cell::OnceCell;

use super::BearTrap;
use super::pieces::{BySide, Card, Face, Kind, Posture, Side, Terrain};
use super::player::{Player, Routes};
use super::rules::kind_list;
use super::state::{Battle, Block, Notices, Salvage};
use crate::game::scene::{self, AreaId, Badge, BattleSide, Border, Glyph, Line, Livery, Marker, Panel};
use crate::game::scene::{Pieces, Scene, Shape, Symbol, Track};
use crate::game::words::{count, list, tally};
use crate::game::{Known, Token, ValueSet, memory};

const SOVIET: Livery =
    Livery { shape: Shape::Square, fill: "#b3261e", ink: "#ffffff", line: "#a8221a", terminal: [231, 124] };
const INSURGENT: Livery =
    Livery { shape: Shape::Round, fill: "#8fd694", ink: "#10281a", line: "#1f6b3a", terminal: [16, 114] };

impl Terrain {
    pub(super) fn between(self, between: [AreaId; 2]) -> Border {
        let (line, name) = match self {
            Self::Highway => (Line::Broad, "highway"),
            Self::Road => (Line::Narrow, "road"),
            Self::Mountain => (Line::Ridge, "mountain"),
        };
        Border { between, line, name }
    }
}

impl Posture {
    fn badge(self) -> Badge {
        let (glyph, letter) = match self {
            Self::Mobilized => (Glyph::Arrow, 'm'),
            Self::Fortified => (Glyph::Battlement, 'f'),
            Self::Ambush => (Glyph::Eye, 'a'),
            Self::FireSupport => (Glyph::Burst, 's'),
            Self::Disordered => (Glyph::Cross, 'd'),
        };
        Badge { glyph, word: self.word(), name: self.label(), letter }
    }
}

impl Kind {
    pub(super) fn look(self) -> (Symbol, char) {
        match self {
            Self::Infantry => (Symbol::Infantry, 'I'),
            Self::Armor => (Symbol::Armor, 'A'),
            Self::Spetsnaz => (Symbol::SpecialForces, 'Z'),
            Self::Draf => (Symbol::Militia, 'D'),
            Self::Lashkar => (Symbol::Irregular, 'L'),
            Self::Sunni => (Symbol::Guerrilla, 'S'),
            Self::Shia => (Symbol::Sabre, 'H'),
            Self::Artillery => (Symbol::Artillery, 'C'),
            Self::Stronghold => (Symbol::Fort, 'W'),
            Self::SovietRumour | Self::InsurgentRumour => (Symbol::Decoy, 'R'),
        }
    }
}

impl BearTrap {
    pub(super) fn picture(&self, known: Known<'_>) -> Scene {
        let victory = &self.rules.spec.victory;
        let track = |name: &str, value: u8, most: u8| Track {
            name: name.to_owned(),
            value: value.into(),
            least: 0,
            most: most.into(),
            ends: None,
        };
        let mines = |&area| Marker {
            area,
            seat: Some(Side::Soviet.seat()),
            name: "Mines".to_owned(),
            sign: 'x',
            symbol: Some(Symbol::Mine),
        };
        Scene {
            title: "Bear Trap".to_owned(),
            headline: self.headline(known),
            board: self.rules.map.board.clone(),
            pieces: self.pieces(known, self.blocks.iter()),
            markers: self.mines.iter().map(mines).collect(),
            tracks: vec![
                track("Fatigue", self.fatigue, victory.fatigue),
                track("Progress", self.progress, victory.progress),
                track("Reshuffles", self.reshuffles, victory.reshuffles),
            ],
            seats: Side::BOTH.map(|side| self.panel(Player { game: self, side, known })).into(),
            battle: self.battle.as_ref().map(|battle| self.battle_scene(battle)),
        }
    }

    fn headline(&self, known: Known<'_>) -> String {
        let (turn, active) = (self.turn, self.active);
        match (&self.ending, &self.battle) {
            (Some(ending), _) if self.due(known.table).is_none() => format!("Turn {turn}. {}", ending.text),
            _ if turn == 0 => "Set-up".to_owned(),
            (_, Some(battle)) => format!("Turn {turn}, {active}: battle in {}", self.name(battle.area)),
            _ => format!("Turn {turn}, {active}"),
        }
    }

    fn pieces<'a>(&self, known: Known<'_>, blocks: impl Iterator<Item = &'a Block>) -> Vec<Pieces> {
        let recalled = BySide::new(|_| OnceCell::new());
        let piece = |block: &Block| {
            let recall = || memory::recall(known.table, self.all_blocks(block.side));
            let seen = known.value(block.token).map(ValueSet::only);
            let kinds = seen.unwrap_or_else(|| recalled[block.side].get_or_init(recall)[&block.token]);
            let kind = kinds.single().and_then(Kind::of);
            let face = kind.zip(block.posture(known)).map(|(kind, posture)| Face { kind, posture });
            let (symbol, letter) = kind.map_or((Symbol::Hidden, '?'), Kind::look);
            let name = kind_list(kinds, "or");
            Pieces {
                area: block.area,
                seat: block.side.seat(),
                symbol,
                label: face.map_or_else(|| name.clone(), |face| face.to_string()),
                worth: face.map_or(String::new(), |face| format!("impact {}", self.rules.impact(face))),
                name,
                letter,
                badge: block.posture(known).map(Posture::badge),
                count: 1,
            }
        };
        let mut pieces: Vec<_> = blocks.map(piece).collect();
        pieces.sort();
        pieces
            .chunk_by(|a, b| a == b)
            .map(|run| Pieces { count: run.len() as u32, ..run[0].clone() })
            .collect()
    }

    fn panel(&self, player: Player<'_>) -> Panel {
        let (side, camp, table, sees) =
            (player.side, player.camp(), player.table(), player.known.sees(player.side.seat()));
        let names = |cards: Vec<Card>| {
            cards.into_iter().map(|card| self.card_name(card).to_owned()).collect::<Vec<_>>()
        };
        let listed = |cards: Vec<Card>| tally(names(cards)).join(", ");
        let pile = |tokens: &[Token]| listed(player.cards(tokens));

        let plain = self.rules.cards(side).filter(|&card| self.rules.strategy(card).is_none());
        let unseen =
            listed(plain.flat_map(|card| std::iter::repeat_n(card, self.unseen(table, card))).collect());
        let secret = count(self.strategy_unseen(table, side), "strategy card");
        let mut pool: Vec<_> = camp.pool.iter().filter_map(|&token| player.kind(token)).collect();
        pool.sort_unstable();
        let pool = tally(pool.into_iter().map(Kind::name)).join(", ");
        let own = |text: String| if sees { text } else { String::new() };
        let any = |number: usize| if number > 0 { number.to_string() } else { String::new() };
        let details = [
            (
                "Discards",
                if camp.strategy_added + camp.hand.len() > 0 { pile(&camp.discards) } else { String::new() },
            ),
            ("Played in this battle", pile(&camp.played)),
            (
                "Unseen, in hand or deck",
                if sees || self.turn == 0 { String::new() } else { format!("{unseen}, {secret}") },
            ),
            ("Discards owed", any(camp.owed_discards)),
            (
                "In this battle",
                self.battle.as_ref().map(|battle| standing_orders(battle, side)).unwrap_or_default(),
            ),
            ("Standing notices", standing_notices(camp.notices)),
            ("Strategy cards left", own(pile(&camp.reserve))),
            ("Pool", own(pool)),
            (
                "Aircraft",
                if self.grounded && side == Side::Soviet {
                    "grounded until the next reshuffle".to_owned()
                } else {
                    String::new()
                },
            ),
        ];
        let hand = match camp.awaited() {
            0 => camp.hand.len().to_string(),
            awaited => format!("{} ({awaited} more on the way)", camp.hand.len()),
        };
        let counts =
            [("Hand", hand), ("Deck", camp.deck_size().to_string()), ("Pool", camp.pool.len().to_string())];
        Panel {
            name: side.to_string(),
            livery: side.pick(SOVIET, INSURGENT),
            hand: sees.then(|| names(player.hand())),
            awaited: camp.awaited(),
            forces: self.blocks.iter().filter(|block| block.side == side).count() as u32,
            counts: counts.map(|(label, text)| (label.to_owned(), text)).into(),
            details: details
                .into_iter()
                .filter(|(_, text)| !text.is_empty())
                .map(|(label, text)| (label.to_owned(), text))
                .collect(),
        }
    }

    fn battle_scene(&self, battle: &Battle) -> scene::Battle {
        let side = |side: Side| {
            let commits = battle.commits.iter().filter(|commit| commit.face.kind.side() == side);
            let committed = commits.map(|commit| format!("{} +{}", commit.face, commit.impact)).collect();
            let (impact, seat) = (battle.impact(side), side.seat());
            let counts_as = impact.has_half().then(|| impact.whole().to_string());
            BattleSide { seat, strength: impact.to_string(), counts_as, committed }
        };
        scene::Battle { area: battle.area, sides: [battle.attacker, !battle.attacker].map(side) }
    }

    pub(super) fn close_look(&self, known: Known<'_>, area: AreaId) -> Vec<String> {
        let map = &self.rules.map;
        let sort = match () {
            () if area == map.headquarters => "the Soviet headquarters".to_owned(),
            () if map.is_city(area) => "a city".to_owned(),
            () if map.is_capital(area) => "a provincial capital".to_owned(),
            () => map.board.areas[area.index()]
                .country
                .as_ref()
                .map_or("open country".to_owned(), |c| format!("abroad ({c})")),
        };
        let mined = if self.mines.contains(&area) { ", and mined" } else { "" };
        let mut lines = vec![format!("{} is {sort}{mined}.", self.name(area))];
        for (terrain, name) in
            [(Terrain::Highway, "Highway"), (Terrain::Road, "Road"), (Terrain::Mountain, "Mountains")]
        {
            let across: Vec<_> =
                map.borders(area).iter().filter(|b| b.1 == terrain).map(|b| self.name(b.0)).collect();
            lines.extend((!across.is_empty()).then(|| format!("{name} to {}.", list(across, "and"))));
        }
        for side in Side::BOTH.into_iter().filter(|&side| self.holds(side, area)) {
            for pieces in self.pieces(known, self.blocks_in(side, area)) {
                let posture = pieces.badge.map_or("posture hidden", |badge| badge.name);
                let each = if pieces.symbol == Symbol::Hidden && pieces.count > 1 { "each " } else { "" };
                lines.push(format!(
                    "{} {}: {each}{} ({posture}).",
                    pieces.count,
                    side.adjective(),
                    pieces.name
                ));
            }
            if known.sees(side.seat()) {
                lines.extend(self.reach(Player { game: self, side, known }, area));
            }
        }
        lines
    }

    /// Where a small group of each kind in the area could go; kinds that go as far share a line.
    fn reach(&self, player: Player<'_>, area: AreaId) -> Vec<String> {
        let (usual, most) =
            (self.rules.points(1), self.rules.points(1) + u32::from(self.rules.spec.movement.extra_discard));
        let routes = Routes::new(self, player.side, &[area], most);
        let able =
            player.group(area, |block| !block.is_disordered()).kinds() & self.rules.mobile(player.side);
        let mut ranges: Vec<(String, ValueSet)> = Vec::new();
        for kind in Kind::all_in(able).map(ValueSet::only) {
            let within = |points: std::ops::RangeInclusive<u32>| {
                let reached = routes
                    .destinations()
                    .filter(|&to| routes.cost(to, kind).is_some_and(|cost| points.contains(&cost)));
                list(reached.map(|to| self.name(to)), "and")
            };
            let range = format!("{}; with an extra discard, {}", within(0..=usual), within(usual + 1..=most));
            match ranges.iter_mut().find(|(other, _)| *other == range) {
                Some((_, kinds)) => *kinds = *kinds | kind,
                None => ranges.push((range, kind)),
            }
        }
        ranges
            .into_iter()
            .map(|(range, kinds)| format!("In a small group, {} can reach {range}.", kind_list(kinds, "and")))
            .collect()
    }
}

fn standing_notices(notices: Notices) -> String {
    let artillery = match notices.artillery {
        Salvage::Ask => None,
        Salvage::Take => Some("captures Artillery with a committed Lashkar"),
        Salvage::Leave => Some("captures no Artillery"),
    };
    let waiver = notices.waiver.then_some("makes no challenge while ahead");
    waiver.into_iter().chain(artillery).collect::<Vec<_>>().join(", and ")
}

/// A side's waiver and cap, in words.
fn standing_orders(battle: &Battle, side: Side) -> String {
    let waiver = battle.waived[side].then(|| "makes no challenge".to_owned());
    let cap = battle.cap[side].map(|cap| match cap {
        0 => "draws no cards afterwards".to_owned(),
        _ => format!("draws at most {} afterwards", count(cap.into(), "card")),
    });
    waiver.into_iter().chain(cap).collect::<Vec<_>>().join(", and ")
}
