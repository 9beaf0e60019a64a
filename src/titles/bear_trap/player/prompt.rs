//! The question before a side, in words, with examples of its answers.

use super::{Group, Intent, Move, Player};
use crate::game::scene::AreaId;
use crate::game::{Prompt, words};
use crate::titles::bear_trap::action::{Notice, Plain};
use crate::titles::bear_trap::pieces::{Activation, Kind, Side};
use crate::titles::bear_trap::rulebook::effect_text;
use crate::titles::bear_trap::rules::{Ask, kind_list};
use crate::titles::bear_trap::state::{Battle, Orders, Phase, Salvage, Task, Toll};

impl Player<'_> {
    pub fn prompt(self) -> Prompt {
        let mut intents = self.intents();
        // A waiver only spares emails.
        if self.table().undetermined().is_some() {
            intents.retain(|intent| !matches!(intent, Intent::Plain(Plain::Waive)));
        }
        intents.retain(|intent| !matches!(intent, Intent::Notice(notice) if !self.is_timely(*notice)));
        let mut examples: Vec<&Intent> = Vec::new();
        for intent in &intents {
            match examples.iter_mut().find(|example| example.verb() == intent.verb()) {
                Some(example) if self.appeal(intent) > self.appeal(example) => *example = intent,
                Some(_) => {}
                None => examples.push(intent),
            }
        }
        let reacts = intents.iter().any(|intent| matches!(intent, Intent::React(_)));
        let react = if reacts { " You may first react to what the Soviets have just done." } else { "" };
        let extras: String = examples.iter().map(|example| advice(example)).collect();
        Prompt {
            question: format!("{}{react}{extras}", self.question()),
            examples: examples.into_iter().map(|intent| self.notation(intent)).collect(),
        }
    }

    /// A notice is only suggested at set-up, and where it would have spared this very question.
    fn is_timely(self, notice: Notice) -> bool {
        let ahead = |battle: &Battle| battle.phase == Phase::Window && !battle.has_initiative(self.side);
        let task = self.game.agenda.last();
        let spared = match notice {
            Notice::Waiver(true) => self.game.battle.as_ref().is_some_and(ahead),
            Notice::Artillery(Salvage::Take) => matches!(task, Some(Task::Capture(_))),
            Notice::Waiver(false) | Notice::Artillery(_) => return false,
        };
        spared || matches!(task, Some(Task::Mulligan(_)))
    }

    /// How well an intent would serve as an example of its verb.
    fn appeal(self, intent: &Intent) -> i32 {
        let strategic =
            |cards: &[_]| cards.iter().filter(|&&card| self.rules().strategy(card).is_some()).count() as i32;
        match intent {
            Intent::Move(Move { group, to, extra, .. }) => {
                let size = group.map_or(0, |(group, _)| group.len().min(3)) as i32;
                let town = self.map().is_city(*to) || self.map().is_capital(*to);
                size + i32::from(town) + i32::from(self.map().is_afghan(*to)) - 9 * i32::from(extra.is_some())
            }
            Intent::Posture { block, to, .. } => i32::from(block.posture != *to),
            Intent::Activate(_, cards) | Intent::Resupply(cards) | Intent::Mulligan(cards) => {
                -strategic(cards)
            }
            Intent::Deploy(blocks) => blocks.chunk_by(|a, b| a.0 == b.0).count() as i32,
            Intent::Cap(cards) => i32::from(*cards == 1),
            Intent::Notice(_) => 1,
            _ => 0,
        }
    }

    fn question(self) -> String {
        let (game, side) = (self.game, self.side);
        let task = match self.ask() {
            Ask::Deal => return format!("Deal the {} what they have drawn.", !side),
            Ask::Mix => return "Hide again the pieces that could be tracked.".to_owned(),
            Ask::ShowOverrun => return "Show the blocks that were overrun.".to_owned(),
            Ask::Discard(owed) => return format!("You owe {}: choose which.", words::count(owed, "discard")),
            Ask::LastWord => {
                return "The game is over unless a reaction brings Fatigue to its limit.".to_owned();
            }
            Ask::Task(task) => task,
        };
        let awaited = self.camp().awaited();
        let question = match &task {
            Task::Muster { .. } => "Shuffle your strategy cards and starting blocks.".to_owned(),
            Task::Shuffle { add, .. } => {
                let left = words::tally(
                    self.cards(&self.camp().reserve).into_iter().map(|card| &self.rules().card(card).id),
                );
                let add = words::count(game.additions(side, *add), "strategy card");
                format!(
                    "Secretly add {add} to your deck, out of {}. `fogpost rules NAME` explains one.",
                    words::list(left, "and")
                )
            }
            Task::Deploy => {
                let kinds = self.camp().mustering.iter().filter_map(|&token| self.kind(token)).collect();
                format!("Deploy your {} in provincial capitals, together or apart.", kind_list(kinds, "and"))
            }
            Task::Mulligan(_) => {
                "Keep your opening hand, or discard any of it once and draw again.".to_owned()
            }
            Task::Choose => self.turn_question(),
            Task::Activate => {
                game.orders.as_ref().map(|orders| self.orders_question(orders)).unwrap_or_default()
            }
            Task::Vouch(area) => format!("Prove that not all you have in {} is Rumour.", game.name(*area)),
            Task::Purchase(_) => self.purchase_question(),
            Task::Effect { card, .. } => {
                let effect = self.effect_in_hand().map(|effect| effect_text(self.rules(), &effect));
                format!(
                    "{}. {}. To leave the rest unused, end.",
                    game.card_name(*card),
                    effect.unwrap_or_default()
                )
            }
            Task::Struck { area, kinds, .. } => {
                let which = if *kinds == side.kinds().collect() {
                    "block".to_owned()
                } else {
                    kind_list(*kinds, "or")
                };
                format!("You must lose one {which} in {}: choose which.", game.name(*area))
            }
            Task::Screen { kinds, .. } => {
                format!("Remove any {} that you have there.", kind_list(*kinds, "or"))
            }
            Task::Show { .. } => "Show your blocks there.".to_owned(),
            Task::Battles => {
                format!("Choose which battle to fight next: {}.", self.area_list(&game.contested()))
            }
            Task::Fight => {
                game.battle.as_ref().map(|battle| self.battle_question(battle)).unwrap_or_default()
            }
            Task::Casualties { toll: Toll::OneBlock, .. } => {
                "You committed nothing: choose one block to lose.".to_owned()
            }
            Task::Casualties { toll: Toll::Casualties(count), .. } => self.casualty_question(*count),
            Task::Retreat(_) => {
                format!("Retreat your blocks to {}.", self.area_list(&game.retreats(self.table(), side)))
            }
            Task::Capture(area) if !self.all_in(*area).kinds().contains(Kind::Lashkar) => format!(
                "You have no Lashkar in {} to take over Captured Artillery, but they cannot know that: end.",
                game.name(*area)
            ),
            Task::Capture(area) => {
                format!(
                    "Replace a Lashkar in {} with Disordered Captured Artillery, or end.",
                    game.name(*area)
                )
            }
            Task::Redraw { most, .. } => {
                let (most, left) = (words::count(*most, "card"), self.camp().deck_size());
                format!("You may draw up to {most}. Drawing more than {left} causes a reshuffle.")
            }
            Task::Rotate(city) => format!("Rotate one Infantry or Armor home from {}.", game.name(*city)),
            Task::NextTurn | Task::Reshuffle { .. } | Task::Deal(_) => String::new(),
        };
        match awaited > 0 && game.may_wait(side, &task) {
            true => {
                format!("{question} To get the {} that you drew first, wait.", words::count(awaited, "card"))
            }
            false => question,
        }
    }

    fn turn_question(self) -> String {
        let price =
            |discards| if discards == 0 { "free".to_owned() } else { words::count(discards, "discard") };
        let (mut activations, mut others) = (Vec::new(), String::new());
        let mut turns = self.answers(&Task::Choose).intents;
        turns.dedup_by(|a, b| a.verb() == b.verb() && a.verb() != "play");
        for turn in turns {
            match turn {
                Intent::Activate(activation, cards) => {
                    let (_, orders) = self.game.terms(activation);
                    let scope = orders
                        .most_blocks
                        .map_or(words::count(orders.most_areas, "area"), |most| words::count(most, "block"));
                    let peace = if activation == Activation::Restricted { ", no battle" } else { "" };
                    activations.push(format!(
                        "{} ({}: {scope}{peace})",
                        activation.word(),
                        price(cards.len())
                    ));
                }
                Intent::Resupply(cards) => others += &format!(" Or resupply ({}).", price(cards.len())),
                Intent::Play(card) => others += &format!(" Or play {}.", self.game.card_name(card)),
                _ => {}
            }
        }
        if self.game.is_quiet_turn() {
            others += " This first turn has no battle or strategy card.";
        }
        format!("It is your turn. Activate: {}.{others}", words::list(activations, "or"))
    }

    fn orders_question(self, orders: &Orders) -> String {
        let used = words::list(orders.areas.iter().map(|&area| self.game.name(area)), "and");
        let scope = match (orders.most_blocks, orders.most_areas.saturating_sub(orders.areas.len())) {
            (Some(blocks), _) => words::count(blocks, "block"),
            (None, more) if orders.areas.is_empty() => {
                format!("blocks in {}{}", if more > 1 { "up to " } else { "" }, words::count(more, "area"))
            }
            (None, 0) => format!("blocks in {used}"),
            (None, more) => format!("blocks in {used}, and in {}", words::count(more, "more area")),
        };
        let onward = if orders.rolling.is_some() { " The group that overran may advance." } else { "" };
        format!("Move or change the posture of {scope}, then end.{onward}")
    }

    fn purchase_question(self) -> String {
        let prices = &self.rules().spec.resupply;
        let price = |discards: u8| words::count(discards.into(), "discard");
        match self.side {
            Side::Soviet => format!(
                "Buy a DRAF or Rumour in cities that you control, for {} each, then end.",
                price(prices.soviet_block)
            ),
            Side::Insurgent => format!(
                "Buy Lashkar and Rumours, one to each provincial capital free of Soviets, for {} in all, then \
                 end. Or recruit one Mujahideen for {}.",
                price(prices.levy),
                price(prices.mujahideen)
            ),
        }
    }

    fn casualty_question(self, count: u16) -> String {
        let all = self.area_in_question().map_or(Group::EMPTY, |area| self.all_in(area));
        let each = all.sorts().map(|(face, _)| format!("{face} {}", self.rules().impact(face).absorbs()));
        format!(
            "You lost by {count}. Lose blocks that absorb that many: {}.",
            each.collect::<Vec<_>>().join(", ")
        )
    }

    fn area_list(self, areas: &[AreaId]) -> String {
        words::list(areas.iter().map(|&area| self.game.name(area)), "or")
    }

    fn battle_question(self, battle: &Battle) -> String {
        let (name, ours, theirs) =
            (self.game.name(battle.area), battle.impact(self.side), battle.impact(!self.side));
        let last = battle.commits.last().map(|commit| commit.face.to_string()).unwrap_or_default();
        let last = if battle.phase == Phase::Window && battle.open > 1 {
            let open = battle.commits[battle.commits.len() - battle.open..].iter().zip(1..);
            let open = open.map(|(commit, place)| format!("{} ({place})", commit.face));
            format!("commitment of {}", words::list(open, "and"))
        } else {
            last
        };
        let challenger = self.hand().into_iter().any(|card| self.rules().card(card).challenge);
        let next = match (battle.phase, battle.has_initiative(self.side)) {
            (Phase::Opening, _) => {
                return format!(
                    "You attack {name}: commit a block. If you pass, you lose the battle and a block."
                );
            }
            (Phase::Challenged { .. }, _) => {
                format!("Your {last} is challenged: show a card that could commit it.")
            }
            (Phase::Window, false) if !challenger => {
                format!("Allow their {last}: you hold no challenge, but they cannot know that.")
            }
            (Phase::Window, true) if challenger => {
                format!("You may challenge their {last}. Otherwise commit a block, or pass and lose.")
            }
            (Phase::Window, false) => format!("Challenge their {last}, or allow it."),
            (Phase::Pressing, _) => {
                "Commit another block, or pass and lose. They may still challenge, which takes back whatever you \
                 did after that commitment. To hear from them first, wait."
                    .to_owned()
            }
            _ => "Commit a block, or pass and lose.".to_owned(),
        };
        let which = match battle.phase == Phase::Window && battle.open > 1 && challenger {
            true => " `challenge N` names one, and takes back those after it.",
            false => "",
        };
        let tie = match ours.whole() == theirs.whole() {
            true => ", and a tie counts for the Soviets",
            false => "",
        };
        let (ours, theirs) = (ours.as_total(), theirs.as_total());
        format!("In {name} your impact is {ours} to their {theirs}{tie}. {next}{which}")
    }
}

/// What is said of an answer that is no answer to the question itself.
fn advice(intent: &Intent) -> &'static str {
    match intent {
        Intent::Plain(Plain::Waive) => " To spare emails, `waive` gives up your challenges in this battle.",
        Intent::Cap(_) => " `cap N` limits your redraw.",
        Intent::Notice(Notice::Waiver(_)) => {
            " To spare emails, `waive ahead` gives up your challenges whenever you lead a battle, until `waive off`."
        }
        Intent::Notice(Notice::Artillery(_)) => {
            " `artillery take` or `artillery leave` answers for every later victory, until `artillery ask`."
        }
        _ => "",
    }
}
