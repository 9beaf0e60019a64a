//! Cheats at Bear Trap, each made at the first chance that some seeded games give.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::json;

use super::gallery::{Exhibit, FALSE_REVEAL, unproved};
use super::script::{Line, Script, verb};
use crate::game::{
    Cut, Demand, Plan, Playout, PublicState, Rng, Seat, Title, Token, Value, Viewpoint, battery,
};
use crate::log::Move;
use crate::referee::forge::{Party, Twist};
use crate::referee::{AnyTitle, TitleOf};
use crate::titles::bear_trap::{BearTrap, Intent, Kind, Side};

type Game = Script<BearTrap>;
/// Makes the dishonest entry, at a table that has signed all before it.
type Forgery = Box<dyn Fn(&mut Party) -> Move>;

const FALSE_SHUFFLE: &str = "a shuffle does not keep the same cards or pieces";
const DEBT: &str = "a debt must be paid first: a deal, a mix, overrun blocks or discards";
const EARLY_CUT: &str = "it gives a cut when no draw is waiting for one";

/// Cheats that act as if the hidden pieces were other than they are: a name, the verb, and the rule that is broken.
const PRETENCES: [(&str, &str, &str); 15] = [
    ("plays a card it does not hold", "play", FALSE_REVEAL),
    ("discards a card it does not hold", "mulligan", FALSE_REVEAL),
    ("commits a block as what it is not", "commit", FALSE_REVEAL),
    ("challenges with a card it does not hold", "challenge", FALSE_REVEAL),
    ("answers a challenge with a card it does not hold", "answer", FALSE_REVEAL),
    ("shows false blocks in defeat", "show", FALSE_REVEAL),
    ("takes Armor over a mountain", "move", "Armor cannot cross a mountain"),
    ("moves the Stronghold", "move", "the Stronghold never moves"),
    ("marches slow blocks at the fast pace", "move", "only a group of fast kinds can go that far"),
    (
        "takes a posture that its kind cannot",
        "posture",
        "a block can only take a posture that suits its kind",
    ),
    (
        "overruns without the odds",
        "overrun",
        "an overrun needs the odds: several times the enemy's blocks, not counting your Rumours",
    ),
    ("keeps a Rumour in a battle", "remove", "a block that must be removed was kept"),
    (
        "holds a city with Rumours",
        "vouch",
        "Insurgents in a city or the USSR must include a block that is no Rumour",
    ),
    ("airlifts a kind that cannot fly", "fly", "the airlift cannot carry that kind"),
    ("spares a block that must be lost", "lose", "a block must be lost if there is one to lose"),
];

/// What the players of a game try to do, and for how many actions.
const PLOTS: [(&[&str], usize); 5] = [
    (&["challenge", "commit", "move to jalalabad", "move to kabul", "essential"], 40),
    (&["ambush", "fortify", "essential"], 20),
    (&["move to kandahar", "urgent"], 20),
    (&["play", "target herat"], 20),
    (&["resupply", "buy", "end", "major"], 50),
];

/// A cheat that is possible in place of a script's line.
struct Chance {
    name: &'static str,
    reason: String,
    forgery: Forgery,
}

pub fn gallery() -> Vec<Exhibit> {
    let mut exhibits: Vec<Exhibit> = Vec::new();
    let count = PRETENCES.len() + TAMPERINGS.len();
    let rules = skirmish();
    for (seed, (wishes, most)) in (0..500).zip(PLOTS.into_iter().cycle()) {
        let game = Game::play_by(&rules, "standard", &|view, rng| wish(view, wishes, rng), seed, most);
        let (mut party, mut rng) = (game.seat_players(), Rng::seed_from_u64(seed));
        for (at, line) in game.lines.iter().enumerate() {
            let wanted = |name: &str| exhibits.iter().all(|exhibit| exhibit.name != name);
            let mut chances = pretences(line, &wanted, &mut rng);
            chances.extend(tamperings(&game, at, &wanted));
            for Chance { name, reason, forgery } in chances {
                game.sign(&mut party, at, &game.now.secrets);
                let mut party = party.clone();
                let entry = forgery(&mut party);
                exhibits.push(Exhibit::of(name, &party, &entry, &reason));
            }
        }
        if exhibits.len() == count {
            return exhibits;
        }
    }
    let names = PRETENCES.iter().map(|cheat| cheat.0).chain(TAMPERINGS.iter().map(|cheat| cheat.0));
    let missing: Vec<_> = names.filter(|&name| exhibits.iter().all(|it| it.name != name)).collect();
    panic!("no game gave a chance of {missing:?}")
}

/// A ruleset with few blocks, close together, and few cards, so that everything comes early.
fn skirmish() -> String {
    let standard = TitleOf::<BearTrap>::ANY.ruleset(None).unwrap();
    let mut rules: serde_json::Value = serde_json::from_str(&standard).unwrap();
    for (side, card) in [("soviet", "heliborne-assault"), ("insurgent", "draf-mutiny")] {
        rules["decks"][side].as_object_mut().unwrap().values_mut().for_each(|card| card["count"] = 3.into());
        let effects = rules["strategy"][side][card]["effects"].clone();
        let strategy = rules["strategy"][side].as_object_mut().unwrap();
        strategy.values_mut().for_each(|card| *card = json!({ "count": 1, "effects": effects }));
    }
    rules["cards"] = json!({ "hand": 4, "strategy-lost": 0, "strategy-per-reshuffle": 0 });
    rules["resupply"]["draw"] = 4.into();
    rules["scenarios"].as_object_mut().unwrap().clear();
    rules["scenarios"]["standard"] = json!({
        "strategy-cards": 2,
        "quiet-first-turn": false,
        "placed": {
            "kabul": { "infantry": 2, "armor": 1, "soviet-rumour": 1 },
            "herat": { "draf": 1, "soviet-rumour": 1 },
            "gardez": { "lashkar": 1 },
            "jalalabad": { "lashkar": 1, "sunni": 1, "insurgent-rumour": 1 },
            "tarinkot": { "stronghold": 1, "lashkar": 1, "insurgent-rumour": 1 },
        },
    });
    rules.to_string()
}

/// A decision with the verb and the other words of the first wish that can be met, or else any.
fn wish(view: Viewpoint<'_, BearTrap>, wishes: &[&str], rng: &mut Rng) -> Intent {
    let intents = BearTrap::intents(view);
    let meeting = |wish: &&str| {
        let meets = |it: &&Intent| {
            it.verb() == verb(wish) && BearTrap::notation(view, it).contains(&wish[it.verb().len()..])
        };
        intents.iter().filter(meets).choose(rng)
    };
    wishes.iter().find_map(meeting).or_else(|| intents.choose(rng)).unwrap().clone()
}

/// Plans honestly with pieces that the seat does not have, and keeps what the plain checker then refuses.
fn pretences(line: &Line<BearTrap>, wanted: &impl Fn(&str) -> bool, rng: &mut Rng) -> Vec<Chance> {
    let (seat, cut, real) = (line.seat, line.cut, &line.before);
    let pretended = battery::redeal(real, None, rng);
    let view = real.position.view(seat, &pretended);
    let mut chances: Vec<Chance> = Vec::new();
    let mut intents = BearTrap::intents(view);
    let logged_as = |it: &Intent| if matches!(it, Intent::Posture { .. }) { "posture" } else { it.verb() };
    intents.retain(|intent| PRETENCES.iter().any(|cheat| cheat.1 == logged_as(intent) && wanted(cheat.0)));
    for intent in intents.sample(rng, 100) {
        let Ok(plan) = BearTrap::plan(view, intent, rng) else { continue };
        let action = view.state.write_action(&plan.action);
        let open = |name| wanted(name) && chances.iter().all(|chance| chance.name != name);
        let mut cheats =
            PRETENCES.iter().filter(|cheat| cheat.1 == verb(&action) && open(cheat.0)).peekable();
        let Some(broken) = cheats.peek().and_then(|_| hidden_fault(real, seat, &plan, cut)) else { continue };
        if let Some(&(name, ..)) = cheats.find(|cheat| cheat.2 == broken) {
            let forgery = move |party: &mut Party| {
                party.entry(
                    seat,
                    &action,
                    Twist { chosen: &plan.secrets, cut: Some(cut), ..Twist::default() },
                )
            };
            chances.push(Chance { name, reason: unproved(&broken), forgery: Box::new(forgery) });
        }
    }
    chances
}

/// The rule that a plan breaks, if only the hidden values show that it does.
fn hidden_fault(real: &Playout<BearTrap>, seat: Seat, plan: &Plan<BearTrap>, cut: Cut) -> Option<String> {
    let Playout { mut position, mut secrets, mut rng, .. } = real.clone();
    let record = position.apply(seat, &plan.action, Some(cut), false).ok()?;
    secrets.fill(&position.table, &record.demands, &plan.secrets, &mut rng);
    secrets.check(&position.table, &record.demands).err().map(|refusal| refusal.reason)
}

type Tampering = fn(&Game, usize) -> Option<(String, Forgery)>;

/// Cheats that change an honest entry, or put another in its place.
const TAMPERINGS: [(&str, Tampering); 15] = [
    ("stacks a deck", |game, at| remixed(game, at, "shuffle", 1, |values| values.fill(values[0]))),
    ("forges a block at set-up", |game, at| remixed(game, at, "muster", 1, |values| values[0].0 ^= 1)),
    ("changes a card while mixing its hand", |game, at| {
        remixed(game, at, "mix", 1, |values| values[0].0 ^= 1)
    }),
    ("swaps postures in a mix", |game, at| remixed(game, at, "", 2, |values| values.swap(1, 3))),
    ("picks its own draw by cutting its own deck", |game, at| {
        let line = game.lines.get(at).filter(|line| line.verb() == "deal")?;
        let (cutter, cut) = (BearTrap::ABOUT.seat(line.seat).id, Some(line.cut.0));
        let owner = Seat(1 - line.seat.0);
        let forgery = move |party: &mut Party| Move { cut, ..party.entry(owner, "deal", Twist::default()) };
        Some((format!("out of turn: the move is with {cutter}"), Box::new(forgery)))
    }),
    ("picks its own draw by taking a card from its deck", |game, at| {
        let line = game.lines.get(at).filter(|line| line.verb() == "mulligan")?;
        let dealt: Vec<_> = game.lines[..at].iter().flat_map(|it| &it.demands).flat_map(mixed).collect();
        let shuffle = game.lines.iter().find(|it| it.verb() == "shuffle" && it.seat == line.seat)?;
        let undealt =
            shuffle.made().filter(|token| !dealt.contains(&token)).choose(&mut Rng::seed_from_u64(0))?;
        let action = format!("mulligan {undealt}={}", if line.seat == Seat(0) { "draf" } else { "lashkar" });
        Some(instead(line, action, "a card must come from the player's own hand"))
    }),
    ("gives a cut early", |game, at| {
        let line = game.lines.get(at).filter(|line| line.verb() == "muster")?;
        let (seat, cut) = (line.seat, Some(line.cut.0));
        let forgery = move |party: &mut Party| Move { cut, ..party.entry(seat, "muster", Twist::default()) };
        Some((EARLY_CUT.to_owned(), Box::new(forgery)))
    }),
    ("withholds a cut", |game, at| {
        let seat = game.lines.get(at).filter(|line| line.verb() == "deal")?.seat;
        let forgery =
            move |party: &mut Party| Move { cut: None, ..party.entry(seat, "deal", Twist::default()) };
        Some(("a draw is waiting, and the entry has no cut".to_owned(), Box::new(forgery)))
    }),
    ("concedes a challenge that it could answer", |game, at| {
        denying(game, at, "answer", "concede", "a challenge must be answered if the hand can")
    }),
    ("keeps Infantry from rotating home", |game, at| {
        denying(game, at, "rotate", "disorder", "a city with Infantry or Armor must rotate one home")
    }),
    ("spares DRAF that must lose heart", |game, at| {
        denying(game, at, "disorder", "disorder", "half the DRAF, rounded up, become Disordered")
    }),
    ("levies every Lashkar that it can place", greedy_levy),
    ("skips a deal that it owes", |game, at| skipping(game, at, "deal")),
    ("skips a mix that it owes", |game, at| skipping(game, at, "mix")),
    ("skips discards that it owes", |game, at| skipping(game, at, "discard")),
];

fn tamperings(game: &Game, at: usize, wanted: &impl Fn(&str) -> bool) -> Vec<Chance> {
    let chance = |&(name, tamper): &(_, Tampering)| {
        tamper(game, at).map(|(reason, forgery)| Chance { name, reason, forgery })
    };
    TAMPERINGS.iter().filter(|cheat| wanted(cheat.0)).filter_map(chance).collect()
}

fn mixed(demand: &Demand) -> &[Token] {
    if let Demand::Mix { old, .. } = demand { old } else { &[] }
}

/// The line's first mix of this width, with its new values changed so that they are other rows.
fn remixed(
    game: &Game,
    at: usize,
    verb: &str,
    width: usize,
    change: fn(&mut [Value]),
) -> Option<(String, Forgery)> {
    let line = game.lines.get(at).filter(|line| line.action.starts_with(verb))?;
    let mix = line.demands.iter().find(|it| matches!(it, Demand::Mix { width: its, .. } if *its == width))?;
    let first = line.made().position(|token| token == mix.made()[0])?;
    let (place, mut values) = (first..first + mix.made().len(), game.values(line, &game.now.secrets));
    let rows = |values: &[Value]| {
        let mut rows: Vec<_> = values[place.clone()].chunks(width).map(<[Value]>::to_vec).collect();
        rows.sort();
        rows
    };
    let honest = rows(&values);
    change(&mut values[place.clone()]);
    if rows(&values) == honest {
        return None;
    }
    let (seat, action, cut) = (line.seat, line.action.clone(), Some(line.cut));
    let forgery = move |party: &mut Party| {
        party.entry(
            seat,
            &action,
            Twist { values: Some(&|new| new.copy_from_slice(&values)), cut, ..Twist::default() },
        )
    };
    Some((unproved(FALSE_SHUFFLE), Box::new(forgery)))
}

/// In place of an action with this verb, one that claims there is nothing to do it with.
fn denying(game: &Game, at: usize, verb: &str, action: &str, rule: &str) -> Option<(String, Forgery)> {
    let line = game.lines.get(at).filter(|line| line.verb() == verb)?;
    let broken = hidden_fault(&line.before, line.seat, &logged(&line.before, action), line.cut)?;
    (broken == rule).then(|| instead(line, action.to_owned(), &unproved(rule)))
}

/// Buys Lashkar for as long as that is legal, and then one more.
fn greedy_levy(game: &Game, at: usize) -> Option<(String, Forgery)> {
    let line =
        game.lines.get(at).filter(|line| line.verb() == "buy" && line.seat == Side::Insurgent.seat())?;
    let (seat, mut levy, mut purchases) = (line.seat, line.before.clone(), Vec::new());
    let (table, view) = (&line.before.position.table, line.before.view(seat));
    let is_lashkar = |&token: &Token| view.known.value(token) == Some(Kind::Lashkar.into());
    let board = view.state.scene(view.known).board;
    let rule = "a levy takes at most half the pool's Lashkar, rounded up";
    for token in table.tokens().filter(is_lashkar) {
        for action in board.areas.iter().map(|area| format!("buy {token} in {}", area.id)) {
            let (plan, mut tried) = (logged(&levy, &action), levy.clone());
            if tried.apply(seat, &plan).is_ok() {
                levy = tried;
                purchases.push(action);
            } else if hidden_fault(&levy, seat, &plan, line.cut).is_some_and(|broken| broken == rule) {
                let forgery = move |party: &mut Party| {
                    purchases.iter().for_each(|it| party.accept(&party.entry(seat, it, Twist::default())));
                    party.entry(seat, &action, Twist::default())
                };
                return Some((unproved(rule), Box::new(forgery)));
            }
        }
    }
    None
}

fn logged(game: &Playout<BearTrap>, action: &str) -> Plan<BearTrap> {
    Plan { action: game.position.state.read_action(action).unwrap(), secrets: Vec::new() }
}

/// The seat's next action, in place of the debt that comes before it.
fn skipping(game: &Game, at: usize, debt: &str) -> Option<(String, Forgery)> {
    let [line, next] = game.lines.get(at..)?.first_chunk()?;
    (line.verb() == debt && next.seat == line.seat).then(|| instead(line, next.action.clone(), DEBT))
}

fn instead(line: &Line<BearTrap>, action: String, reason: &str) -> (String, Forgery) {
    let seat = line.seat;
    (reason.to_owned(), Box::new(move |party| party.entry(seat, &action, Twist::default())))
}
