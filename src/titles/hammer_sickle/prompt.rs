//! Putting the open question to a player: with examples, as a menu, and with what each answer would do.

use super::action::{Intent, March, Order, Waiver};
use super::flow::Question;
use super::ruleset::Card;
use super::{Faction, HammerSickle, bot};
use crate::game::words::count;
use crate::game::{ButtonRole, Caption, Known, Pick, Prompt};

pub(super) const CAPTIONS: &[Caption] = &[
    Caption::new("morale", "Seal", ""),
    Caption::new("attack", "Attack", "Start a battle next door").cards("to lead the attack"),
    Caption::new("support", "Support", "").cards("to play face down"),
    Caption::new("move", "Move", "To your own or vacant land"),
    Caption::new("pass", "Pass", "Do nothing this turn"),
    Caption::new("decline", "Decline", "Give no Support"),
    Caption::new("waive", "Waive", "").role(ButtonRole::Minor),
];

impl HammerSickle {
    pub(super) fn ask(&self, known: Known<'_>) -> Prompt {
        let Ok((faction, question)) = self.asked() else {
            return Prompt::new("The game is over.", Vec::new());
        };
        let intents = self.legal_intents(known);
        let sort = |intent: &Intent| self.menu_path(intent).into_iter().next();
        let examples = intents.chunk_by(|a, b| sort(a) == sort(b)).flat_map(|alike| match question {
            Question::Turn => bot::best(self, faction, known, alike).into_iter().collect(),
            _ if alike.len() <= 3 => alike.iter().collect(),
            _ => vec![&alike[0], &alike[alike.len() / 2], &alike[alike.len() - 1]],
        });
        let examples = examples.map(|intent| intent.write(&self.rules)).collect();
        let [question, detail] = self.question(faction, question);
        Prompt { detail, ..Prompt::new(question, examples) }
    }

    pub(super) fn effect_of(&self, faction: Faction, intent: &Intent) -> String {
        let numbers = &self.rules.numbers;
        match *intent {
            Intent::Attack(march, leader) => {
                let leading = self.rules.commander(leader).map_or(0, |commander| commander.strength);
                let defence = self.land(march.to).troops;
                format!("{} + {leading} against {defence}, before Support and bids", march.troops)
            }
            Intent::Support(_, Card::BLUFF) => "Any troops go home unhurt, and add nothing".to_owned(),
            Intent::Support(..) => {
                format!("The Commander is Exhausted {}", self.describe_rest(self.season + 1))
            }
            Intent::Order(Order::Recruit(_)) => {
                let troops = numbers.recruit_troops.min(self.camps[faction].reserve);
                format!("{} for {} Food", count(troops.into(), "troop"), numbers.recruit_food)
            }
            Intent::Order(Order::Upgrade) => {
                let level = self.camps[faction].train_level + 1;
                format!("Trains to level {level}, for {} Firepower", numbers.upgrade_firepower)
            }
            _ => String::new(),
        }
    }

    pub(super) fn menu_path(&self, intent: &Intent) -> Vec<Pick> {
        let troops = |troops: u8| Pick::Other(count(troops.into(), "troop"));
        let card = |card: Card| Pick::Cards(vec![self.rules.card_name(card).to_owned()]);
        let march = |verb, march: March| {
            vec![Pick::Verb(verb), Pick::From(march.from), Pick::Area(march.to), troops(march.troops)]
        };
        match *intent {
            Intent::Morale(number) => vec![Pick::Verb("morale"), Pick::Other(format!("Morale {number}"))],
            Intent::Attack(attack, leader) => [march("attack", attack), vec![card(leader)]].concat(),
            Intent::Support(backing, leader) => {
                let mut picks =
                    vec![Pick::Verb("support"), Pick::Other(format!("the {}", backing.side.id()))];
                picks.push(card(leader));
                match backing.troops {
                    Some((from, number)) => picks.extend([Pick::From(from), troops(number)]),
                    None => picks.push(Pick::Other("no troops".to_owned())),
                }
                picks
            }
            Intent::Bid(bid) => {
                let trains = self.asked().is_ok_and(|(faction, _)| self.camps[faction].trains > 0);
                let mut picks = vec![Pick::Verb("bid"), Pick::Other(format!("{} Firepower", bid.firepower))];
                picks.extend(trains.then(|| Pick::Other(count(bid.trains.into(), "Train"))));
                picks
            }
            Intent::Show => vec![Pick::Verb("show")],
            Intent::Order(Order::Move(moved)) => march("move", moved),
            Intent::Order(Order::Recruit(area)) => vec![Pick::Verb("recruit"), Pick::Area(area)],
            Intent::Order(Order::Upgrade) => vec![Pick::Verb("upgrade")],
            Intent::Order(Order::Pass) => vec![Pick::Verb("pass")],
            Intent::Order(Order::Waive(waiver)) => {
                let span = match waiver {
                    Waiver::Battle => "Support in the next battle",
                    Waiver::Season => "Support for this Season",
                    Waiver::Off => "nothing: withdraw the waiver",
                };
                vec![Pick::Verb("waive"), Pick::Other(span.to_owned())]
            }
            Intent::Order(Order::Decline) => vec![Pick::Verb("decline")],
            Intent::Order(Order::Lose(ref shares)) => {
                let share =
                    |&(home, lost)| Pick::Other(format!("{lost} from {}", self.rules.board.name(home)));
                [Pick::Verb("lose")].into_iter().chain(shares.iter().map(share)).collect()
            }
            Intent::Order(Order::Retreat(area)) => vec![Pick::Verb("retreat"), Pick::Area(area)],
            Intent::Order(Order::Claim(area)) => vec![Pick::Verb("claim"), Pick::Area(area)],
        }
    }
}
