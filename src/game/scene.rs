//! A position described for drawing, in terms that belong to no title.
//!
//! A title builds a [`Scene`] from one onlooker's knowledge; renderers get nothing else. A scene holds no
//! token, and its lists are sorted by what the onlooker knows, so it cannot betray a hidden value.

use serde::{Deserialize, Serialize};

use super::Seat;

/// An index into [`Board::areas`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AreaId(pub u8);

impl AreaId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A pointy-topped hex as `[column, row]`; odd rows sit half a hex to the east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Hex(pub i8, pub i8);

impl Hex {
    /// Rulesets keep columns and rows within this distance of zero.
    pub const REACH: i8 = 20;

    pub fn is_within_reach(self) -> bool {
        [self.0, self.1].iter().all(|at| (-Self::REACH..=Self::REACH).contains(at))
    }

    /// East, south-east, south-west, west, north-west and north-east.
    pub fn neighbours(self) -> [Hex; 6] {
        let Hex(column, row) = self;
        let west = column - 1 + (row & 1);
        let places = [
            (column + 1, row),
            (west + 1, row + 1),
            (west, row + 1),
            (column - 1, row),
            (west, row - 1),
            (west + 1, row - 1),
        ];
        places.map(|(column, row)| Hex(column, row))
    }
}

/// The part of a scene that never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Board {
    pub areas: Vec<Area>,
    pub borders: Vec<Border>,
}

impl Board {
    pub fn all(&self) -> impl Iterator<Item = AreaId> + use<> {
        (0..self.areas.len() as u8).map(AreaId)
    }

    /// As players type it.
    pub fn id(&self, area: AreaId) -> &str {
        self.areas.get(area.index()).map_or("nowhere", |area| &area.id)
    }

    pub fn name(&self, area: AreaId) -> &str {
        self.areas.get(area.index()).map_or("nowhere", |area| &area.name)
    }

    /// "Kyiv, Odessa and Crimea", with `last` as the last link.
    pub fn names(&self, areas: impl IntoIterator<Item = AreaId>, last: &str) -> String {
        super::words::list(areas.into_iter().map(|area| self.name(area)), last)
    }

    /// The area with exactly this id.
    pub fn named(&self, id: &str) -> Option<AreaId> {
        self.all().find(|&area| self.id(area) == id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Area {
    /// As players type it.
    pub id: String,
    pub name: String,
    /// The hexes it covers; never none. Its name and pieces belong in the first.
    pub cells: Vec<Hex>,
    /// The neighbouring country it lies in; `None` for the heartland.
    pub country: Option<String>,
    pub town: Option<Town>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Town {
    Minor,
    Major,
}

/// Two areas that touch in the rules. Their cells need not touch in the drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Border {
    pub between: [AreaId; 2],
    pub line: Line,
    /// What the rules call such a border, in lower case. Borders drawn alike are named alike.
    pub name: &'static str,
}

/// How a border is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Line {
    /// A broad way across it.
    Broad,
    /// A narrow way across it.
    Narrow,
    /// Peaks along it.
    Ridge,
    /// The bare edge.
    Plain,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Scene {
    pub title: String,
    /// Where the game stands, such as "Turn 12, Soviets: battle in Farah".
    pub headline: String,
    #[serde(skip)]
    pub board: std::sync::Arc<Board>,
    /// Sorted by area, then seat.
    pub pieces: Vec<Pieces>,
    pub markers: Vec<Marker>,
    pub tracks: Vec<Track>,
    /// One for each seat, in order.
    pub seats: Vec<Panel>,
    pub battle: Option<Battle>,
}

impl Scene {
    pub fn livery(&self, seat: Seat) -> Livery {
        self.seats[seat.index()].livery
    }
}

/// Some pieces in one area that look alike to the onlooker.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Pieces {
    pub area: AreaId,
    pub seat: Seat,
    pub symbol: Symbol,
    /// The kind or, for hidden pieces, what they could be: "DRAF or Rumour".
    pub name: String,
    /// One capital letter for the kind; `?` if it is hidden.
    pub letter: char,
    /// The state that they are in; `None` if the title has none or the onlooker cannot see it.
    pub badge: Option<Badge>,
    /// One of them with its state, as [`Pick::Pieces`](super::Pick::Pieces) names it.
    pub label: String,
    /// What one is worth, such as "impact 2". It is empty if the onlooker cannot tell.
    pub worth: String,
    pub count: u32,
}

/// The picture on a piece or a card. Each is drawn in `render/picture/art.svg`, under its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Symbol {
    Infantry,
    Armor,
    SpecialForces,
    /// A local government's army.
    Militia,
    /// Tribal levies.
    Irregular,
    Guerrilla,
    Sabre,
    Artillery,
    Fort,
    Decoy,
    Mask,
    Blast,
    Mine,
    Helicopter,
    Missile,
    Binoculars,
    Flag,
    Trail,
    Cards,
    Truck,
    Buckler,
    Industry,
    Harvest,
    /// Open, identical troops, drawn as one counter with their number.
    Troops,
    /// The blank back of a block.
    Hidden,
}

/// A state of a piece, shown as a small sign on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Badge {
    pub glyph: Glyph,
    /// As it is typed.
    pub word: &'static str,
    pub name: &'static str,
    /// One small letter for small maps.
    pub letter: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Glyph {
    Arrow,
    Battlement,
    Eye,
    Burst,
    Cross,
}

/// How a seat's pieces look. A title's seats differ in shape and in lightness, so that hue is never needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Livery {
    pub shape: Shape,
    /// Colours are written `#rrggbb`.
    pub fill: &'static str,
    /// For whatever is drawn on the fill.
    pub ink: &'static str,
    /// For lines and words on paper.
    pub line: &'static str,
    /// The ink and the fill among a terminal's 256 colours.
    pub terminal: [u8; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Shape {
    Square,
    Round,
    Diamond,
    Shield,
}

/// Something on the map that is not a piece: mines, a claim, a resource.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Marker {
    pub area: AreaId,
    pub seat: Option<Seat>,
    pub name: String,
    /// One ASCII character for small maps.
    pub sign: char,
    /// What a large map draws in place of the sign.
    pub symbol: Option<Symbol>,
}

/// What is printed on a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardFace {
    pub name: String,
    pub text: String,
    pub symbol: Symbol,
}

/// A number that runs between two ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Track {
    pub name: String,
    pub value: i32,
    pub least: i32,
    pub most: i32,
    /// Whom the low end and the high end favour, if the number is pulled between two sides.
    pub ends: Option<[String; 2]>,
}

/// What lies in front of one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Panel {
    pub name: String,
    pub livery: Livery,
    /// The cards in hand, by name and sorted, if the onlooker may see them.
    pub hand: Option<Vec<String>>,
    /// How many more cards it has drawn, which have yet to be dealt.
    pub awaited: usize,
    /// How many pieces it has on the map.
    pub forces: u32,
    /// Short facts that fit beside a map, as label and value: ("Deck", "17").
    pub counts: Vec<(String, String)>,
    /// Longer facts for `status`, as label and value: ("Discards", "3 DRAF, KhAD").
    pub details: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Battle {
    pub area: AreaId,
    /// The attackers, then the defenders.
    pub sides: [BattleSide; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BattleSide {
    pub seat: Seat,
    /// Its total so far, such as "5.5".
    pub strength: String,
    /// What the total is rounded to when the sides are compared, such as "5". `None` if it is not rounded.
    pub counts_as: Option<String>,
    /// What it has put in, a short phrase each.
    pub committed: Vec<String>,
}

impl BattleSide {
    /// The total with its rounding: "5", or "5.5 (counts as 5)".
    pub fn total(&self) -> String {
        let rounding = self.counts_as.as_ref().map(|rounded| format!(" (counts as {rounded})"));
        format!("{}{}", self.strength, rounding.unwrap_or_default())
    }
}
