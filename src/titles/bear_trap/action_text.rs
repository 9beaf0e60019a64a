//! Actions as the log writes them, such as `move t41 t42 along termez mazar salang discard t90=draf`.
//!
//! The reader only sorts words by their shape. The referee accepts a text only if writing its action gives the
//! same text back, and that is what makes the reading strict.

use super::BearTrap;
use super::action::{Action, AreaVerb, ChartBranch, Notice, Plain, Shown, Turning};
use super::pieces::{Activation, Face, Kind, Posture};
use crate::game::ruleset::Id;
use crate::game::scene::AreaId;
use crate::game::{Refusal, Token, words};

/// The small words of actions and of the players' notation.
const LINKS: [&str; 21] = [
    "in",
    "at",
    "on",
    "to",
    "from",
    "via",
    "along",
    "with",
    "and",
    "for",
    "discard",
    "discarding",
    "overrun",
    "defector",
    "alone",
    "all",
    "none",
    "nothing",
    "card",
    "cards",
    "by",
];

const TURNINGS: [(&str, Turning); 5] = [
    ("plans", Turning::Plans),
    ("kinds", Turning::Kinds),
    ("challenge", Turning::Challenge),
    ("answer", Turning::Answer),
    ("reaction", Turning::Reaction),
];
const MAX_BRANCHES: usize = 4;

/// Whether an area or card of this name would be taken for something else.
pub(super) fn is_reserved(word: &str) -> bool {
    LINKS.contains(&word) || words::token(word).is_some()
}

impl BearTrap {
    pub(super) fn action_text(&self, action: &Action) -> String {
        fn each<T>(items: &[T], write: impl Fn(&T) -> String) -> String {
            items.iter().map(|item| format!(" {}", write(item))).collect()
        }
        let area = |area: &AreaId| self.rules.map.board.id(*area).to_owned();
        let tokens = |tokens: &[Token]| each(tokens, Token::to_string);
        let card = |(token, card): &Shown| format!("{token}={}", self.rules.card(*card).id);
        let after = |link: &str, cards: &[Shown]| {
            if cards.is_empty() { String::new() } else { format!(" {link}{}", each(cards, card)) }
        };
        let kind = |(token, kind): &(Token, Kind)| format!("{token}={}", kind.id());
        let face =
            |(token, face): &(Token, Face)| format!("{token}={}/{}", face.kind.id(), face.posture.word());
        match action {
            Action::Plain(plain) => plain.word().to_owned(),
            Action::Shuffle { add } => format!("shuffle{}", tokens(add)),
            Action::Deploy(blocks) => {
                format!("deploy{}", each(blocks, |(token, at)| format!("{token} in {}", area(at))))
            }
            Action::Mulligan(cards) => format!("mulligan{}", each(cards, card)),
            Action::Activate(activation, cards) => {
                format!("{}{}", activation.word(), after("discard", cards))
            }
            Action::Resupply(cards) => format!("resupply{}", after("discard", cards)),
            Action::Discard(cards) => format!("discard{}", each(cards, card)),
            Action::Play(shown) => format!("play {}", card(shown)),
            Action::React(shown) => format!("react {}", card(shown)),
            Action::Posture(token) => format!("posture {token}"),
            Action::Move { blocks, path, extra, overrun } => {
                let verb = if *overrun { "overrun" } else { "move" };
                format!(
                    "{verb}{} along{}{}",
                    tokens(blocks),
                    each(path, area),
                    after("discard", extra.as_slice())
                )
            }
            Action::Fly { blocks, to } => format!("fly{} to {}", tokens(blocks), area(to)),
            Action::Buy(token, at) => format!("buy {token} in {}", area(at)),
            Action::At(verb, at) => match verb.words() {
                [verb, ""] => format!("{verb} {}", area(at)),
                [verb, link] => format!("{verb} {link} {}", area(at)),
            },
            Action::Place(token, placed, at) => format!("place {} in {}", kind(&(*token, *placed)), area(at)),
            Action::Remove(blocks) => format!("remove{}", each(blocks, kind)),
            Action::Commit { block, face: shown, card } => {
                format!("commit {}{}", face(&(*block, *shown)), after("with", card.as_slice()))
            }
            Action::Challenge { card: shown, defector, back } => {
                let back = if *back > 0 { format!(" back {back}") } else { String::new() };
                format!(
                    "challenge {}{}{back}",
                    card(shown),
                    each(defector.as_slice(), |token| format!("defector {token}"))
                )
            }
            Action::Notice(notice) => notice.words().join(" "),
            Action::Answer(shown) => format!("answer {}", card(shown)),
            Action::Cap(cards) => format!("cap {cards}"),
            Action::Show(blocks) => format!("show{}", each(blocks, face)),
            Action::Lose(blocks) => format!("lose{}", each(blocks, kind)),
            Action::Capture(token) => format!("capture {token}"),
            Action::Draw(cards) => format!("draw {cards}"),
            Action::Rotate(token, to) => format!("rotate {token} to {}", area(to)),
            Action::Disorder(blocks) => format!("disorder{}", tokens(blocks)),
            Action::Turn(Turning::Commit(block, posture)) => format!("turn for {block} {}", posture.word()),
            Action::Turn(turning) => TURNINGS
                .iter()
                .filter(|(_, other)| other == turning)
                .map(|(word, _)| format!("turn for {word}"))
                .collect(),
            Action::Charted(branches, action) => {
                format!(
                    "{} by{}",
                    self.action_text(action),
                    each(branches, |b| format!("{}/{}", b.chart, b.name))
                )
            }
        }
    }

    pub(super) fn action_from_text(&self, text: &str) -> Result<Action, Refusal> {
        let branch = |word: &str| {
            let (chart, name) = word.split_once('/')?;
            let id = |id: &str| Id::try_from(id.to_owned()).ok().map(|id| id.to_string());
            Some(ChartBranch { chart: id(chart)?, name: id(name)? })
        };
        let action = match text.split_once(" by ") {
            None => self.sort_words(text),
            Some((action, branches)) => {
                let branches = branches.split(' ').take(MAX_BRANCHES).map(branch).collect::<Option<_>>();
                branches
                    .zip(self.sort_words(action))
                    .map(|(branches, action)| Action::Charted(branches, Box::new(action)))
            }
        };
        action.ok_or_else(|| Refusal::new("the action is not one of Bear Trap's"))
    }

    fn sort_words(&self, text: &str) -> Option<Action> {
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        if let Some(notice) = Notice::ALL.into_iter().find(|notice| notice.words() == [verb, rest]) {
            return Some(Action::Notice(notice));
        }
        let (mut tokens, mut named, mut areas) = (Vec::new(), Vec::new(), Vec::new());
        for word in rest.split(' ') {
            match word.split_once('=') {
                Some((token, name)) => named.push((words::token(token)?, name)),
                None => match words::token(word) {
                    Some(token) => tokens.push(token),
                    None if word.is_empty() || LINKS.contains(&word) => {}
                    None => areas.extend(self.rules.map.board.named(word)),
                },
            }
        }
        let card = |&(token, id): &(Token, &str)| Some((token, self.rules.card_named(id)?));
        let kind =
            |&(token, id): &(Token, &str)| Some((token, Kind::ALL.into_iter().find(|kind| kind.id() == id)?));
        let face = |&(token, both): &(Token, &str)| {
            let (id, word) = both.split_once('/')?;
            let posture = Posture::ALL.into_iter().find(|posture| posture.word() == word)?;
            Some((token, Face { kind: kind(&(token, id))?.1, posture }))
        };
        let cards = || named.iter().map(card).collect::<Option<Vec<_>>>();
        let kinds = || named.iter().map(kind).collect::<Option<Vec<_>>>();
        let (token, area, first) = (tokens.first().copied(), areas.first().copied(), named.first());
        if let Some(verb) = AreaVerb::named(verb) {
            return Some(Action::At(verb, area?));
        }
        Some(match verb {
            "shuffle" => Action::Shuffle { add: tokens },
            "deploy" => Action::Deploy(tokens.into_iter().zip(areas).collect()),
            "mulligan" => Action::Mulligan(cards()?),
            "resupply" => Action::Resupply(cards()?),
            "discard" => Action::Discard(cards()?),
            "play" => Action::Play(card(first?)?),
            "react" => Action::React(card(first?)?),
            "posture" => Action::Posture(token?),
            "move" | "overrun" => Action::Move {
                blocks: tokens,
                path: areas,
                extra: cards()?.pop(),
                overrun: verb == "overrun",
            },
            "fly" => Action::Fly { blocks: tokens, to: area? },
            "buy" => Action::Buy(token?, area?),
            "place" => kind(first?).and_then(|(token, kind)| Some(Action::Place(token, kind, area?)))?,
            "remove" => Action::Remove(kinds()?),
            "commit" => {
                let (block, face) = face(first?)?;
                Action::Commit { block, face, card: named.get(1).and_then(card) }
            }
            "challenge" => {
                let back = rest.split_once(" back ").map_or(Some(0), |(_, count)| count.parse().ok())?;
                Action::Challenge { card: card(first?)?, defector: token, back }
            }
            "answer" => Action::Answer(card(first?)?),
            "cap" => Action::Cap(rest.parse().ok()?),
            "show" => Action::Show(named.iter().map(face).collect::<Option<_>>()?),
            "lose" => Action::Lose(kinds()?),
            "capture" => Action::Capture(token?),
            "draw" => Action::Draw(rest.parse().ok()?),
            "rotate" => Action::Rotate(token?, area?),
            "disorder" => Action::Disorder(tokens),
            "turn" => {
                let last = rest.rsplit(' ').next()?;
                let commit =
                    || Some(Turning::Commit(token?, Posture::ALL.into_iter().find(|p| p.word() == last)?));
                Action::Turn(
                    TURNINGS
                        .iter()
                        .find(|(word, _)| *word == last)
                        .map(|&(_, turning)| turning)
                        .or_else(commit)?,
                )
            }
            _ => match Activation::ALL.into_iter().find(|activation| activation.word() == verb) {
                Some(activation) => Action::Activate(activation, cards()?),
                None => Action::Plain(Plain::ALL.into_iter().find(|plain| plain.word() == verb)?),
            },
        })
    }
}
