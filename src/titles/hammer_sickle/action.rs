//! What a player means, what the log records of it, and the log's strict spelling.

use super::faction::Side;
use super::ruleset::{Card, Rules};
use crate::game::scene::AreaId;
use crate::game::{Refusal, Value};

/// Troops going from one territory into an adjacent one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct March {
    pub from: AreaId,
    pub to: AreaId,
    pub troops: u8,
}

/// The public part of a Support: the side, and where the troops come from. Only a defender may bring none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backing {
    pub side: Side,
    pub troops: Option<(AreaId, u8)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bid {
    pub firepower: u8,
    pub trains: u8,
}

/// A public promise not to support in the battles of others, so that they need not wait for the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiver {
    Off,
    Battle,
    Season,
}

impl Waiver {
    pub(super) const ALL: [Self; 3] = [Self::Battle, Self::Season, Self::Off];

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Battle => "battle",
            Self::Season => "season",
        }
    }
}

/// The sorts of choice that a faction can have sealed, one of each, in the order it makes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Morale,
    Attack,
    Support,
    Firepower,
    Trains,
}

impl Slot {
    pub(super) const ALL: [Self; 5] =
        [Self::Morale, Self::Attack, Self::Support, Self::Firepower, Self::Trains];
    pub(super) const BATTLE: [Self; 4] = [Self::Attack, Self::Support, Self::Firepower, Self::Trains];

    fn id(self) -> &'static str {
        ["morale", "attack", "support", "firepower", "trains"][self as usize]
    }

    fn holds_card(self) -> bool {
        matches!(self, Self::Attack | Self::Support)
    }
}

/// A decision with nothing hidden in it, typed and logged alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Move(March),
    Recruit(AreaId),
    Upgrade,
    Pass,
    Waive(Waiver),
    /// Plays no Support Commander.
    Decline,
    /// A side's losses, by the territory that the troops came from, in map order and with no zeros.
    Lose(Vec<(AreaId, u8)>),
    Retreat(AreaId),
    Claim(AreaId),
}

/// What a player decides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Order(Order),
    Morale(u8),
    Attack(March, Card),
    Support(Backing, Card),
    Bid(Bid),
    Show,
}

/// What the log records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Order(Order),
    /// Seals the Morale card's number.
    Morale,
    /// Seals the Attack Commander.
    Attack(March),
    /// Seals the Support Commander.
    Support(Backing),
    /// Seals the Firepower, and then the Trains if the faction has any.
    SealedBid,
    /// The last bid of a battle, which has nobody left to hide from.
    OpenBid(Bid),
    /// Opens the choices that are due, in the order of [`Slot`].
    Show(Vec<(Slot, Value)>),
}

impl March {
    pub(super) fn write_attack(self, rules: &Rules) -> String {
        format!("attack {} from {} with {}", rules.board.id(self.to), rules.board.id(self.from), self.troops)
    }
}

impl Backing {
    pub(super) fn write(self, rules: &Rules) -> String {
        let troops =
            self.troops.map(|(from, troops)| format!(" from {} with {troops}", rules.board.id(from)));
        format!("support {}{}", self.side.id(), troops.unwrap_or_default())
    }
}

impl Bid {
    pub(super) fn write(self) -> String {
        match self.trains {
            0 => format!("bid {}", self.firepower),
            1 => format!("bid {} with 1 train", self.firepower),
            trains => format!("bid {} with {trains} trains", self.firepower),
        }
    }
}

impl Order {
    pub(super) fn write(&self, rules: &Rules) -> String {
        let id = |area: &AreaId| rules.board.id(*area);
        match self {
            Self::Move(March { from, to, troops }) => {
                format!("move {troops} from {} to {}", id(from), id(to))
            }
            Self::Recruit(area) => format!("recruit {}", id(area)),
            Self::Upgrade => "upgrade".to_owned(),
            Self::Pass => "pass".to_owned(),
            Self::Waive(waiver) => format!("waive {}", waiver.id()),
            Self::Decline => "decline".to_owned(),
            Self::Lose(shares) => shares
                .iter()
                .fold("lose".to_owned(), |text, (home, lost)| format!("{text} {lost} {}", id(home))),
            Self::Retreat(area) => format!("retreat {}", id(area)),
            Self::Claim(area) => format!("claim {}", id(area)),
        }
    }

    fn read(rules: &Rules, words: &[&str]) -> Option<Self> {
        let area = |id| rules.board.named(id);
        Some(match *words {
            ["move", troops, "from", from, "to", to] => {
                Self::Move(March { from: area(from)?, to: area(to)?, troops: troops.parse().ok()? })
            }
            ["recruit", id] => Self::Recruit(area(id)?),
            ["upgrade"] => Self::Upgrade,
            ["pass"] => Self::Pass,
            ["waive", id] => Self::Waive(Waiver::ALL.into_iter().find(|waiver| waiver.id() == id)?),
            ["decline"] => Self::Decline,
            ["lose", ref shares @ ..] => {
                let share = |pair: &[&str]| Some((rules.board.named(pair[1])?, pair[0].parse().ok()?));
                Self::Lose(shares.chunks_exact(2).map(share).collect::<Option<_>>()?)
            }
            ["retreat", id] => Self::Retreat(area(id)?),
            ["claim", id] => Self::Claim(area(id)?),
            _ => return None,
        })
    }
}

impl Action {
    pub(super) fn write(&self, rules: &Rules) -> String {
        match self {
            Self::Order(order) => order.write(rules),
            Self::Morale => "morale sealed".to_owned(),
            Self::Attack(march) => march.write_attack(rules),
            Self::Support(backing) => backing.write(rules),
            Self::SealedBid => "bid sealed".to_owned(),
            Self::OpenBid(bid) => bid.write(),
            Self::Show(shown) => shown.iter().fold("show".to_owned(), |text, &(slot, Value(value))| {
                if slot.holds_card() {
                    format!("{text} {}={}", slot.id(), rules.card_id(Card(value)))
                } else {
                    format!("{text} {}={value}", slot.id())
                }
            }),
        }
    }

    /// Accepts only the one spelling that [`Self::write`] gives.
    pub(super) fn read(rules: &Rules, text: &str) -> Result<Self, Refusal> {
        let words: Vec<_> = text.splitn(16, ' ').collect();
        Self::from_words(rules, &words)
            .filter(|action| action.write(rules) == text)
            .ok_or_else(|| Refusal::new("the action is not one that this game has"))
    }

    fn from_words(rules: &Rules, words: &[&str]) -> Option<Self> {
        let side = |id| Side::BOTH.into_iter().find(|side| side.id() == id);
        let number = |word: &str| word.parse::<u8>().ok();
        let shown = |word: &&str| {
            let (slot, value) = word.split_once('=')?;
            let slot = Slot::ALL.into_iter().find(|known| known.id() == slot)?;
            Some((slot, if slot.holds_card() { rules.card(value)?.into() } else { Value(number(value)?) }))
        };
        Some(match *words {
            ["morale", "sealed"] => Self::Morale,
            ["attack", to, "from", from, "with", troops] => Self::Attack(March {
                from: rules.board.named(from)?,
                to: rules.board.named(to)?,
                troops: number(troops)?,
            }),
            ["support", id] => Self::Support(Backing { side: side(id)?, troops: None }),
            ["support", id, "from", from, "with", troops] => Self::Support(Backing {
                side: side(id)?,
                troops: Some((rules.board.named(from)?, number(troops)?)),
            }),
            ["bid", "sealed"] => Self::SealedBid,
            ["bid", firepower] => Self::OpenBid(Bid { firepower: number(firepower)?, trains: 0 }),
            ["bid", firepower, "with", trains, _] => {
                Self::OpenBid(Bid { firepower: number(firepower)?, trains: number(trains)? })
            }
            ["show", ref choices @ ..] => Self::Show(choices.iter().map(shown).collect::<Option<_>>()?),
            _ => Self::Order(Order::read(rules, words)?),
        })
    }
}
