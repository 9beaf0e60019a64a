//! What players type. After the verb, numbers and names may come in any order, and what the position
//! leaves no doubt about may be left out.

use super::HammerSickle;
use super::action::{Backing, Bid, Intent, March, Order, Waiver};
use super::faction::{Faction, Side};
use super::flow::Question;
use super::ruleset::{Card, Rules};
use crate::game::scene::AreaId;
use crate::game::{Refusal, ensure, refuse, words};

/// Each verb, with the form of its phrase.
const VERBS: [(&str, &str); 14] = [
    ("attack", "attack TERRITORY from TERRITORY with TROOPS under COMMANDER"),
    ("move", "move TROOPS from TERRITORY to TERRITORY"),
    ("recruit", "recruit TERRITORY"),
    ("upgrade", "upgrade"),
    ("pass", "pass"),
    ("morale", "morale NUMBER"),
    ("waive", "waive battle, waive season or waive off"),
    ("support", "support SIDE from TERRITORY with TROOPS under CARD"),
    ("decline", "decline"),
    ("bid", "bid FIREPOWER, or bid FIREPOWER with NUMBER trains"),
    ("show", "show"),
    ("lose", "lose NUMBER TERRITORY, for each territory that troops came from"),
    ("retreat", "retreat TERRITORY"),
    ("claim", "claim TERRITORY"),
];

/// Words that make a phrase read well, and say how the next word is meant.
const FILLERS: [&str; 13] =
    ["from", "to", "with", "under", "led", "by", "in", "on", "and", "the", "a", "troop", "troops"];

const KEYWORDS: [(&str, Word); 7] = [
    ("all", Word::All),
    ("firepower", Word::Firepower),
    ("train", Word::Train),
    ("trains", Word::Train),
    ("attacker", Word::Side(Side::Attacker)),
    ("defender", Word::Side(Side::Defender)),
    ("bluff", Word::Card(Card::BLUFF)),
];

/// Whether a ruleset may not use this as an id.
pub(super) fn is_reserved(id: &str) -> bool {
    let factions = Faction::ALL.iter().any(|f| f.id() == id || words::normal(f.name()) == id);
    factions || FILLERS.contains(&id) || KEYWORDS.iter().any(|(word, _)| *word == id)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Word {
    Number(u8),
    All,
    Area(AreaId),
    /// A territory after `from`.
    Origin(AreaId),
    /// A territory after `to`.
    Target(AreaId),
    Card(Card),
    Side(Side),
    Faction(Faction),
    Firepower,
    Train,
    /// "and a train": one Train, whatever number came before.
    AndTrain,
}

/// The words after the verb. Each is taken as it is understood, and none may be left over.
struct Phrase {
    words: Vec<Word>,
    form: &'static str,
}

impl Phrase {
    fn read(rules: &Rules, typed: &[String], form: &'static str) -> Result<Self, Refusal> {
        let mut names = KEYWORDS.to_vec();
        names.extend(rules.board.all().map(|area| (rules.board.id(area), Word::Area(area))));
        names.extend(
            rules.commanders.iter().map(|commander| (commander.id.as_str(), Word::Card(commander.card))),
        );
        names.extend(
            Faction::ALL.iter().flat_map(|&f| [f.id(), f.name()].map(|name| (name, Word::Faction(f)))),
        );
        let (mut words, mut rest, mut before) = (Vec::new(), typed, "");
        while let [first, tail @ ..] = rest {
            let joined = tail.first().map(|second| format!("{first}-{second}"));
            let joined = joined.filter(|joined| names.iter().any(|(name, _)| name == joined));
            rest = &tail[usize::from(joined.is_some())..];
            let word = joined.as_ref().unwrap_or(first);
            // "2 and a train" must not read as "2 trains".
            let apart = !before.is_empty();
            if FILLERS.contains(&word.as_str()) {
                before = if word == "the" { before } else { first };
                continue;
            }
            words.push(if word.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
                let Ok(number) = word.parse() else {
                    refuse!("\"{}\" is not a whole number from 0 to 255", word.escape_debug())
                };
                Word::Number(number)
            } else {
                match (before, words::choose("territory, Commander or side", word, names.iter().copied())?) {
                    ("from", Word::Area(area)) => Word::Origin(area),
                    ("to", Word::Area(area)) => Word::Target(area),
                    (_, Word::Train) if apart => Word::AndTrain,
                    (_, word) => word,
                }
            });
            before = "";
        }
        Ok(Self { words, form })
    }

    fn take<T>(&mut self, sort: impl Fn(Word) -> Option<T>) -> Option<T> {
        let at = self.words.iter().position(|&word| sort(word).is_some())?;
        sort(self.words.remove(at))
    }

    fn number(&mut self) -> Option<u8> {
        self.take(|word| if let Word::Number(number) = word { Some(number) } else { None })
    }

    fn card(&mut self) -> Option<Card> {
        self.take(|word| if let Word::Card(card) = word { Some(card) } else { None })
    }

    fn area(&mut self) -> Option<AreaId> {
        self.take(|word| if let Word::Area(area) = word { Some(area) } else { None })
    }

    fn origin(&mut self) -> Option<AreaId> {
        self.take(|word| if let Word::Origin(area) = word { Some(area) } else { None })
    }

    fn target(&mut self) -> Option<AreaId> {
        self.take(|word| if let Word::Target(area) = word { Some(area) } else { None })
    }

    fn has(&mut self, wanted: Word) -> bool {
        self.take(|word| (word == wanted).then_some(())).is_some()
    }

    fn refusal(&self, reason: &str) -> Refusal {
        Refusal::new(reason).hint(format!("The form is: {}.", self.form))
    }

    fn need<T>(&self, found: Option<T>, what: &str) -> Result<T, Refusal> {
        found.ok_or_else(|| self.refusal(&format!("say {what}")))
    }

    fn place(&mut self) -> Result<AreaId, Refusal> {
        let area = self.target().or_else(|| self.area());
        self.need(area, "which territory")
    }

    fn troops(&mut self, present: u8) -> Result<u8, Refusal> {
        let troops = self.number().or_else(|| self.has(Word::All).then_some(present));
        self.need(troops, "how many troops, or all")
    }

    /// A number is Firepower unless the word for Trains comes next, or came just before it.
    fn bid(&mut self) -> Result<Bid, Refusal> {
        use Word::{AndTrain, Firepower, Number, Train};
        let (firepower, trains) = match std::mem::take(&mut self.words)[..] {
            [Number(f)] | [Number(f), Firepower] | [Firepower, Number(f)] => (f, 0),
            [Number(t), Train] | [Train, Number(t)] => (0, t),
            [Number(f), AndTrain] | [Number(f), Firepower, Train | AndTrain] => (f, 1),
            [Train | AndTrain] => (0, 1),
            [Number(f), Number(t), Train]
            | [Number(f), Train, Number(t)]
            | [Number(f), Firepower, Number(t), Train]
            | [Firepower, Number(f), Train, Number(t)]
            | [Number(t), Train, Number(f), Firepower] => (f, t),
            _ => return Err(self.refusal("say how much Firepower, and how many Trains if any")),
        };
        Ok(Bid { firepower, trains })
    }
}

impl Intent {
    pub(super) fn write(&self, rules: &Rules) -> String {
        match self {
            Self::Order(order) => order.write(rules),
            Self::Morale(card) => format!("morale {card}"),
            Self::Attack(march, card) => {
                format!("{} under {}", march.write_attack(rules), rules.card_id(*card))
            }
            Self::Support(backing, card) => {
                format!("{} under {}", backing.write(rules), rules.card_id(*card))
            }
            Self::Bid(bid) => bid.write(),
            Self::Show => "show".to_owned(),
        }
    }
}

impl HammerSickle {
    pub(super) fn read_intent(&self, text: &str) -> Result<Intent, Refusal> {
        let (faction, question) = self.asked()?;
        let typed = words::split(text)?;
        let Some((verb, rest)) = typed.split_first() else { refuse!("say what to do") };
        let (verb, form) = words::choose("action", verb, VERBS.map(|entry| (entry.0, entry)))?;
        if verb == "waive" {
            return read_waiver(rest).map(|waiver| Intent::Order(Order::Waive(waiver)));
        }
        let mut phrase = Phrase::read(&self.rules, rest, form)?;
        let intent = match (question, verb) {
            (Question::Morale, "morale") => {
                let card = phrase.number();
                Intent::Morale(phrase.need(card, "which Morale card, by its number")?)
            }
            (Question::Turn, "attack") => self.read_attack(faction, &mut phrase)?,
            (Question::Turn, "move") => Intent::Order(Order::Move(self.read_move(faction, &mut phrase)?)),
            (Question::Turn, "recruit") => Intent::Order(Order::Recruit(phrase.place()?)),
            (Question::Turn, "upgrade") => {
                phrase.words.retain(|word| !matches!(word, Word::Train | Word::AndTrain));
                Intent::Order(Order::Upgrade)
            }
            (Question::Turn, "pass") => Intent::Order(Order::Pass),
            (Question::Support, "support") => self.read_support(faction, &mut phrase)?,
            (Question::Support, "decline" | "pass") => Intent::Order(Order::Decline),
            (Question::Bid, "bid") => Intent::Bid(phrase.bid()?),
            (Question::ShowMorale | Question::ShowBattle, "show") => Intent::Show,
            (Question::Losses, "lose") => Intent::Order(self.read_losses(faction, &mut phrase)?),
            (Question::Retreat, "retreat") => Intent::Order(Order::Retreat(phrase.place()?)),
            (Question::Claim, "claim") => Intent::Order(Order::Claim(phrase.place()?)),
            _ => return Err(question.refusal(faction)),
        };
        if !phrase.words.is_empty() {
            return Err(phrase.refusal(&format!("that says more than {verb} can use")));
        }
        Ok(intent)
    }

    /// Completes a march, from the faction's only territory next to the target if none is named.
    fn read_march(
        &self,
        faction: Faction,
        from: Option<AreaId>,
        to: AreaId,
        phrase: &mut Phrase,
    ) -> Result<March, Refusal> {
        let bases: Vec<_> = self.neighbours(to).filter(|&area| self.holds(faction, area)).collect();
        ensure!(!bases.is_empty(), "the {faction} have no troops next to {}", self.rules.board.name(to));
        let from = phrase.need(from.or(sole(&bases)), "which territory the troops come from")?;
        Ok(March { from, to, troops: phrase.troops(self.land(from).troops)? })
    }

    fn read_attack(&self, faction: Faction, phrase: &mut Phrase) -> Result<Intent, Refusal> {
        let ready = self.ready(faction);
        ensure!(!ready.is_empty(), "every {} Commander is Exhausted", faction.adjective());
        let to = phrase.place()?;
        let march = self.read_march(faction, phrase.origin().or_else(|| phrase.area()), to, phrase)?;
        let names = words::list(ready.iter().map(|&card| self.rules.card_id(card)), "or");
        let card = phrase.card().or(sole(&ready));
        Ok(Intent::Attack(march, phrase.need(card, &format!("which Commander leads: {names}"))?))
    }

    fn read_move(&self, faction: Faction, phrase: &mut Phrase) -> Result<March, Refusal> {
        let named = phrase.words.iter().filter(|w| matches!(w, Word::Area(_) | Word::Target(_))).count();
        let from = phrase.origin().or_else(|| if named > 1 { phrase.area() } else { None });
        let to = phrase.place()?;
        self.read_march(faction, from, to, phrase)
    }

    fn read_support(&self, faction: Faction, phrase: &mut Phrase) -> Result<Intent, Refusal> {
        let battle = self.battle()?;
        let side = phrase.take(|word| match word {
            Word::Side(side) => Some(side),
            Word::Faction(named) => battle.side_of(named),
            _ => None,
        });
        let side = phrase.need(side.or(battle.side_led_by(faction)), "which side: attacker or defender")?;
        let card = phrase.card();
        let card = phrase.need(card, "which card: a Commander, or bluff")?;
        if phrase.words.is_empty() && battle.side_led_by(faction) == Some(Side::Defender) {
            return Ok(Intent::Support(Backing { side, troops: None }, card));
        }
        let from = phrase.origin().or_else(|| phrase.area()).or(sole(&self.support_bases(battle, faction)));
        let from = phrase.need(from, "which territory the troops come from")?;
        let troops = Some((from, phrase.troops(self.land(from).troops)?));
        Ok(Intent::Support(Backing { side, troops }, card))
    }

    /// Pairs each number with a territory, or with a faction that has only one force on the side.
    fn read_losses(&self, leader: Faction, phrase: &mut Phrase) -> Result<Order, Refusal> {
        let (forces, _) = self.to_share(leader);
        let mut shares = Vec::new();
        while let Some(lost) = phrase.number() {
            let home = phrase.take(|word| match word {
                Word::Area(area) | Word::Origin(area) => Some(area),
                Word::Faction(named) => {
                    sole(&forces.iter().filter(|f| f.faction == named).map(|f| f.home).collect::<Vec<_>>())
                }
                _ => None,
            });
            shares.push((phrase.need(home, "which territory each loss came from")?, lost));
        }
        shares.retain(|&(_, lost)| lost > 0);
        shares.sort();
        Ok(Order::Lose(shares))
    }
}

fn read_waiver(typed: &[String]) -> Result<Waiver, Refusal> {
    let meant: Vec<_> =
        typed.iter().filter(|word| !["support", "this", "next"].contains(&word.as_str())).collect();
    match meant[..] {
        [] => Ok(Waiver::Battle),
        [word] => words::choose("waiver", word, Waiver::ALL.map(|waiver| (waiver.id(), waiver))),
        _ => refuse!("say waive battle, waive season or waive off"),
    }
}

fn sole<T: Copy>(items: &[T]) -> Option<T> {
    if let [only] = items { Some(*only) } else { None }
}
