//! Games recorded by earlier releases, in `tests/playthroughs`, which today's rules must play exactly alike.
//!
//! A file has a head, a blank line and its steps. Its indented lines are what was observed, and all others are
//! the inputs: the logged action, the cut and the new hidden values. So a replay asks no bot, chart or shuffle.
//! `docs/development.md` has the format.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::{Claim, Cut, Demand, Known, Position, Refusal, Rng, Seat, SeatSet, Secrets, Setup, Solo};
use super::{Standing, Title, Token, Value, Version, Viewpoint, ensure, refuse, ruleset, words};

/// In place of a logged action: the game goes on without the seat.
pub(super) const RETIRE: &str = "retire";
/// About how many of a decision's listed actions are also typed back in.
const TYPED_BACK: usize = 8;
/// How many actions of one verb are spelt out in a game written in words.
const WRITTEN_OUT: usize = 12;

/// What a title adds, so that its games can be recorded. The words that it gives are frozen with the files.
pub trait Witness: Title {
    /// Every fact of the position that the onlooker knows, a line each.
    fn facts(&self, known: Known<'_>) -> Vec<String>;

    /// The intent as it was listed when the games were recorded.
    fn spelling(view: Viewpoint<'_, Self>, intent: &Self::Intent) -> String {
        Self::notation(view, intent)
    }

    /// What the playthroughs of a version must reach between them, in the words of [`Playthrough::landmarks`].
    fn landmarks(rules: &Self::Rules, version: Version) -> Vec<String>;
}

#[derive(Clone)]
pub struct Playthrough {
    pub path: PathBuf,
    pub(super) text: String,
}

impl Playthrough {
    /// Those of every release. Any file but a ruleset is one.
    pub fn all() -> Vec<Self> {
        let children = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let files =
            children(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/playthroughs")).flat_map(children);
        let games = files.filter(|path| path.extension().is_none_or(|extension| extension != "rules"));
        games.map(|path| Self { text: fs::read_to_string(&path).unwrap(), path }).collect()
    }

    pub fn head(&self, key: &str) -> Option<&str> {
        let mut head = self.text.lines().take_while(|line| !line.is_empty());
        head.find_map(|line| line.strip_prefix(key)?.strip_prefix(": "))
    }

    fn needed(&self, key: &str) -> &str {
        self.head(key).unwrap_or_else(|| panic!("{} has no {key}", self.path.display()))
    }

    fn body(&self) -> impl Iterator<Item = &str> {
        self.text.lines().skip_while(|line| !line.is_empty()).skip(1)
    }

    pub(super) fn rules<T: Title>(&self) -> T::Rules {
        let yaml = fs::read_to_string(self.path.with_file_name(self.needed("ruleset"))).unwrap();
        ruleset::from_yaml(&yaml).unwrap()
    }

    pub(super) fn setup<T: Title>(&self) -> Setup {
        let seat = |id| T::ABOUT.find_seat(id).unwrap();
        let solo = |id| Solo { opponent: seat(id), level: self.needed("level").to_owned() };
        let scenario = self.needed("scenario").to_owned();
        let version =
            self.head("rules").map_or(Some(Version::One), |it| Version::of(it.parse().ok()?)).unwrap();
        Setup { scenario, host: seat(self.needed("host")), solo: self.head("opponent").map(solo), version }
    }

    /// Its set-up, each typed verb, each logged verb alone and with each of its words, and its ending.
    pub(super) fn landmarks(&self) -> BTreeSet<String> {
        let opponent = self.head("opponent").unwrap_or("nobody");
        let mut found = BTreeSet::from([format!("{} against {opponent}", self.needed("scenario"))]);
        for line in self.body().filter(|line| !line.starts_with(' ')) {
            let Some([_, typed, logged, ..]) = fields(line) else {
                found.extend(line.rsplit(' ').next().map(|reason| format!("ends by {reason}")));
                continue;
            };
            let logged: Vec<_> = tokenless(logged).collect();
            found.extend(typed.split(' ').next().map(|verb| format!("typed {verb}")));
            found.extend(logged[1..].iter().map(|word| format!("{} {word}", logged[0])));
            found.insert(logged[0].to_owned());
        }
        found
    }

    /// The body that today's rules give for its inputs, as far as they accept them.
    pub(super) fn transcribe<T: Witness>(&self) -> Vec<String> {
        let position = Position::<T>::start(self.rules::<T>().into(), &self.setup::<T>()).unwrap();
        let mut run = Run { position, secrets: Secrets::default(), lines: Vec::new(), told: None };
        run.told = (self.head("detail") == Some("text")).then(Vec::new);
        let played = run.observe(&[]).and_then(|()| {
            let mut steps = self.body().filter_map(|line| Some((line, fields(line)?)));
            steps.try_for_each(|(line, fields)| {
                run.lines.push(line.to_owned());
                run.take(fields)
            })
        });
        run.lines.extend(played.err().map(|refusal| format!("refused: {refusal}")));
        run.lines
    }
}

/// Replays every playthrough of the title, and requires that those of each version reach all its landmarks.
pub fn replay_all<T: Witness>() {
    let mut games = Playthrough::all();
    games.retain(|game| game.head("title") == Some(T::ABOUT.id));
    // A version that changes nothing in this title has no recordings, and must play the first version's alike.
    let first = games.clone();
    for version in
        Version::ALL.into_iter().filter(|&it| first.iter().all(|game| game.setup::<T>().version != it))
    {
        let renumbered = |game: &Playthrough| format!("rules: {}\n{}", version.number(), game.text);
        games
            .extend(first.iter().map(|game| Playthrough { path: game.path.clone(), text: renumbered(game) }));
    }
    games.par_iter().for_each(|game| {
        let (then, now): (Vec<_>, _) = (game.body().collect(), game.transcribe::<T>());
        for at in 0..then.len().max(now.len()) {
            let line = game.text.lines().count() - then.len() + at + 1;
            assert_eq!(
                now.get(at).map(String::as_str),
                then.get(at).copied(),
                "{}:{line}",
                game.path.display()
            );
        }
    });
    for version in Version::ALL {
        let games = games.iter().filter(|game| game.setup::<T>().version == version);
        let reached: BTreeSet<_> = games.flat_map(Playthrough::landmarks).collect();
        let mut missed = T::landmarks(&super::battery::standard::<T>(), version);
        missed.retain(|landmark| !reached.contains(landmark));
        assert!(missed.is_empty(), "no playthrough of {version:?} reaches {missed:?}");
    }
}

/// A step's seat, typed action, logged action, cut and new values.
fn fields(line: &str) -> Option<[&str; 5]> {
    line.split('|').map(str::trim).collect::<Vec<_>>().try_into().ok().filter(|_| !line.starts_with(' '))
}

/// The words of a logged action, but for which of several like tokens it names.
fn tokenless(action: &str) -> impl Iterator<Item = &str> {
    action.split(' ').filter(|word| words::token(word).is_none()).map(|word| match word.split_once('=') {
        Some((token, name)) if words::token(token).is_some() => name,
        _ => word,
    })
}

pub(super) fn cut(number: u32) -> Cut {
    Cut(Sha256::digest(number.to_le_bytes()).into())
}

struct Run<T> {
    position: Position<T>,
    secrets: Secrets,
    lines: Vec<String>,
    /// In a game written out in words, the facts of the step before, which are not repeated.
    told: Option<Vec<String>>,
}

impl<T: Witness> Run<T> {
    fn take(&mut self, [seat, typed, logged, chance, values]: [&str; 5]) -> Result<(), Refusal> {
        let seat = T::ABOUT.find_seat(seat)?;
        let chosen = if typed.is_empty() { Vec::new() } else { self.plan(seat, typed, logged)? };
        let demands = if logged == RETIRE {
            retire(&mut self.position, &self.secrets, seat)?
        } else {
            let action = self.position.state.read_action(logged)?;
            ensure!(self.position.state.write_action(&action) == logged, "it is now logged otherwise");
            let applied = self.position.apply(seat, &action, chance.parse().ok().map(cut), false)?;
            ensure!(applied.used_chance != chance.is_empty(), "it no longer needs its cut");
            applied.demands
        };
        let made = demands.iter().flat_map(Demand::made);
        made.zip(values.split(' ').flat_map(str::parse))
            .for_each(|(&token, n)| self.secrets.set(token, Value(n)));
        self.secrets.check(&self.position.table, &demands)?;
        let fresh = demands.iter().filter(|demand| matches!(demand, Demand::Fresh(_))).flat_map(Demand::made);
        let sealed = fresh.filter_map(|&token| self.secrets.value(&self.position.table, token));
        ensure!(sealed.eq(chosen), "what was typed now seals other values");
        self.observe(&demands)
    }

    /// Requires that what was typed still leads to what was logged, and returns the values that it seals.
    fn plan(&self, seat: Seat, typed: &str, logged: &str) -> Result<Vec<Value>, Refusal> {
        let view = self.position.view(seat, &self.secrets);
        let [intent] = &T::parse(view, typed)?[..] else { refuse!("it is no longer one step") };
        let plan = T::plan(view, intent, &mut Rng::seed_from_u64(0))?;
        let planned = view.state.write_action(&plan.action);
        let [now, then] = [&planned[..], logged].map(|action| {
            let mut words: Vec<_> = tokenless(action).collect();
            words.sort_unstable();
            (words, action.split(' ').count())
        });
        ensure!(now == then, "what was typed is now logged as {planned}");
        Ok(plan.secrets)
    }

    /// Notes what the last step had to prove, what each seat now knows, and what may be done next.
    fn observe(&mut self, demands: &[Demand]) -> Result<(), Refusal> {
        let mut parts = vec![("proved", demands.iter().map(demand_text).collect())];
        for seat in T::ABOUT.all_seats() {
            let known = self.position.known(SeatSet::only(seat), &self.secrets);
            parts.push((T::ABOUT.seat(seat).id, self.position.state.facts(known)));
        }
        let standing = self.position.standing();
        if let Standing::Waiting(seat) = standing {
            parts.push(("next", vec![T::ABOUT.seat(seat).id.to_owned()]));
            // What a solitaire opponent chooses is up to its charts, which are free to change.
            if self.position.table.undetermined() != Some(seat) {
                parts.push(("may", listing(self.position.view(seat, &self.secrets))?));
            }
        }
        if let Some(told) = &mut self.told {
            let mut facts = Vec::new();
            for (name, lines) in &parts {
                let named = |line: &String| format!("  {name}: {line}");
                match *name {
                    "proved" | "next" => self.lines.extend(lines.iter().map(named)),
                    "may" => self.lines.extend(abridged(lines).iter().map(named)),
                    _ => facts.extend(lines.iter().map(named)),
                }
            }
            self.lines.extend(facts.iter().filter(|line| !told.contains(line)).cloned());
            *told = facts;
        }
        let digest = |(name, lines): &(&str, Vec<String>)| {
            format!(" {name}={}", hex::encode(&Sha256::digest(lines.join("\n"))[..4]))
        };
        self.lines.push(format!(" {}", parts.iter().map(digest).collect::<String>()));
        if let Standing::Over(outcome) = standing {
            let winner = outcome.winner.map_or("nobody", |seat| T::ABOUT.seat(seat).id);
            self.lines.push(format!("{winner} wins by {}", outcome.reason));
        }
        Ok(())
    }
}

pub(super) fn retire<T: Title>(
    position: &mut Position<T>,
    secrets: &Secrets,
    seat: Seat,
) -> Result<Vec<Demand>, Refusal> {
    let open = |token| Some((token, secrets.value(&position.table, token)?));
    let opened: Vec<_> = position.state.sealed(seat).into_iter().filter_map(open).collect();
    Ok(position.retire(seat, &opened)?.demands)
}

/// The legal actions as they were spelt, sorted. The first of each verb, and a spread of others, are read back.
fn listing<T: Witness>(view: Viewpoint<'_, T>) -> Result<Vec<String>, Refusal> {
    let intents = T::intents(view);
    let mut listed: Vec<_> = intents.iter().map(|intent| (T::spelling(view, intent), intent)).collect();
    listed.sort_by(|a, b| a.0.cmp(&b.0));
    let verbs = listed.chunk_by(|a, b| a.0.split(' ').next() == b.0.split(' ').next());
    for (text, intent) in verbs.flat_map(|alike| alike.iter().step_by(listed.len() / TYPED_BACK + 1)) {
        ensure!(T::parse(view, text)? == [(*intent).clone()], "`{text}` now means something else");
    }
    Ok(listed.into_iter().map(|(text, _)| text).collect())
}

/// A spread of each verb's actions, which can number thousands. The digest covers them all.
fn abridged(listed: &[String]) -> Vec<String> {
    let spread = |alike: &[String]| {
        let mut lines: Vec<_> = alike.iter().step_by(alike.len().div_ceil(WRITTEN_OUT)).cloned().collect();
        lines.extend((lines.len() < alike.len()).then(|| format!("({} such in all)", alike.len())));
        lines
    };
    listed.chunk_by(|a, b| a.split(' ').next() == b.split(' ').next()).flat_map(spread).collect()
}

fn demand_text(demand: &Demand) -> String {
    fn claim_text(claim: &Claim) -> String {
        match claim {
            Claim::In(token, set) => format!("{token} in {}", joined(set.iter().map(|value| value.0))),
            Claim::AtLeast(count, claims) => {
                format!("{count} of ({})", joined(claims.iter().map(claim_text)))
            }
        }
    }
    let tokens = |tokens: &[Token]| joined(tokens.iter());
    match demand {
        Demand::Fresh(token) => format!("{token} is new"),
        Demand::Reveal(token, value) => format!("{token} is {}", value.0),
        Demand::Holds { claim, .. } => claim_text(claim),
        Demand::Mix { width, old, new } => format!("{} mix by {width} to {}", tokens(old), tokens(new)),
    }
}

/// Spelt out here, since the wording of [`words`] is free to change.
pub fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// What the onlooker knows of a token: the name of its value, or of each that it may have.
pub fn seen(known: Known<'_>, token: Token, name: impl Fn(Value) -> String) -> String {
    let possible = || known.table.possible(token).iter().map(&name).collect::<Vec<_>>().join("/");
    known.value(token).map_or_else(possible, &name)
}
