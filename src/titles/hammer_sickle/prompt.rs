//! Putting the open question to a player: in words, and as a menu.

use super::action::{Bid, Intent, March, Order, Waiver};
use super::faction::{Faction, Side};
use super::flow::Question;
use super::ruleset::Card;
use super::{HammerSickle, bot};
use crate::game::words::{count, list};
use crate::game::{Known, Pick, Prompt};

impl HammerSickle {
    pub(super) fn ask(&self, known: Known<'_>) -> Prompt {
        let Ok((faction, question)) = self.asked() else {
            return Prompt { question: "The game is over.".to_owned(), examples: Vec::new() };
        };
        let intents = self.legal_intents(known);
        let sort = |intent: &Intent| self.menu_path(intent).into_iter().next();
        let examples = intents.chunk_by(|a, b| sort(a) == sort(b)).flat_map(|alike| match question {
            Question::Turn => bot::best(self, faction, known, alike).into_iter().collect(),
            _ if alike.len() <= 3 => alike.iter().collect(),
            _ => vec![&alike[0], &alike[alike.len() / 2], &alike[alike.len() - 1]],
        });
        let examples = examples.map(|intent| intent.write(&self.rules)).collect();
        Prompt { question: self.question(faction, question), examples }
    }

    fn question(&self, faction: Faction, question: Question) -> String {
        let camp = &self.camps[faction];
        match question {
            Question::Morale => format!(
                "Seal your Morale card for {}: {}. Each plays once. The highest goes first and wins tied battles.",
                self.season_name(self.season + 1),
                list(&camp.morale_cards, "or"),
            ),
            Question::ShowMorale => "Show your Morale card.".to_owned(),
            Question::Turn => "Give one order. A waiver of Support is free, and comes first.".to_owned(),
            Question::Support => format!(
                "{} Play a Commander or your Bluff face down in Support, or decline. A Commander who supports is \
                 Exhausted {}.",
                self.describe_odds(),
                self.describe_rest(self.season + 1),
            ),
            Question::Bid => format!(
                "{} Bid up to {}. {}",
                self.describe_odds(),
                self.describe_bid(faction, Bid { firepower: camp.firepower, trains: camp.trains }),
                if self.is_last_bid() {
                    "No other bid can change now, so yours is made in the open."
                } else {
                    "It stays sealed until every bid is fixed."
                },
            ),
            Question::ShowBattle => "Show your cards and your bid.".to_owned(),
            Question::Losses => {
                let (forces, losses) = self.to_share(faction);
                let forces = list(forces.iter().map(|force| self.describe_force(force)), "and");
                format!("Your side loses {}. Share that out among {forces}.", count(losses.into(), "troop"))
            }
            Question::Retreat => format!("Retreat to {}.", self.rules.area_names(self.refuges(), "or")),
            Question::Claim => {
                format!("Move your Claim to {}.", self.rules.area_names(self.wanted(faction), "or"))
            }
        }
    }

    fn describe_odds(&self) -> String {
        let Ok(battle) = self.battle() else { return String::new() };
        let [attacker, defender] = Side::BOTH.map(|side| battle.leader(side));
        let ([attack, defence], name) = (self.strengths(battle), self.rules.area_name(battle.area));
        format!("The {attacker} attack the {defender} in {name}, showing {attack} against {defence}.")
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
                    |&(home, lost)| Pick::Other(format!("{lost} from {}", self.rules.area_name(home)));
                [Pick::Verb("lose")].into_iter().chain(shares.iter().map(share)).collect()
            }
            Intent::Order(Order::Retreat(area)) => vec![Pick::Verb("retreat"), Pick::Area(area)],
            Intent::Order(Order::Claim(area)) => vec![Pick::Verb("claim"), Pick::Area(area)],
        }
    }
}
