//! The grammar of what players type: a verb, its objects, and clauses that begin with a small word.

use super::{Group, Player};
use crate::game::scene::AreaId;
use crate::game::{Refusal, ensure, refuse, words};
use crate::titles::bear_trap::pieces::{Card, Face, Kind, Posture};

pub type Read<T> = Result<T, Refusal>;

/// No count of cards or blocks is higher.
const MAX_COUNT: usize = 64;
/// The most words in a name.
const MAX_NAME: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// What follows the verb at once.
    Object,
    In,
    From,
    To,
    Via,
    With,
    Discard,
}

impl Link {
    fn of(word: &str) -> Option<Self> {
        Some(match word {
            "in" | "at" | "on" => Self::In,
            "from" => Self::From,
            "to" => Self::To,
            "via" | "along" => Self::Via,
            "with" => Self::With,
            "discard" | "discarding" => Self::Discard,
            _ => return None,
        })
    }
}

/// The words after the verb, each with the link that it stands under. Reading a clause takes it out.
pub struct Phrase(Vec<(Link, String)>);

impl Phrase {
    pub fn new(words: &[String]) -> Self {
        let mut link = Link::Object;
        let mut linked = Vec::new();
        for word in words.iter().filter(|word| !["and", "nothing", "none"].contains(&word.as_str())) {
            match Link::of(word) {
                Some(next) => link = next,
                None => linked.push((link, word.clone())),
            }
        }
        Self(linked)
    }

    pub fn take(&mut self, links: &[Link]) -> Vec<String> {
        self.0.extract_if(.., |(link, _)| links.contains(link)).map(|(_, word)| word).collect()
    }

    /// Puts back words that were taken, under any link.
    pub fn put(&mut self, link: Link, words: Vec<String>) {
        self.0.extend(words.into_iter().map(|word| (link, word)));
    }

    pub fn has(&self, link: Link) -> bool {
        self.0.iter().any(|(other, _)| *other == link)
    }

    /// Takes out one word wherever it stands, and says whether it was there.
    pub fn flag(&mut self, flag: &str) -> bool {
        self.0.extract_if(.., |(_, word)| word == flag).count() > 0
    }

    pub fn finish(self, verb: &str) -> Read<()> {
        self.0
            .first()
            .map_or(Ok(()), |(_, word)| refuse!("`{verb}` has no place for \"{}\"", word.escape_debug()))
    }
}

/// Some blocks as they were asked for: "2 fortified infantry", "all draf", "all".
#[derive(Clone, Copy)]
pub struct Wanted {
    /// `None` for all.
    count: Option<usize>,
    posture: Option<Posture>,
    kind: Option<Kind>,
}

impl Wanted {
    fn fits(&self, face: Face) -> bool {
        self.posture.is_none_or(|posture| posture == face.posture)
            && self.kind.is_none_or(|kind| kind == face.kind)
    }

    pub fn is_among(&self, group: &Group) -> bool {
        group.sorts().any(|(face, _)| self.fits(face))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum BlockWord {
    Kind(Kind),
    Posture(Posture),
}

pub fn number(word: &str) -> Read<Option<usize>> {
    if !word.starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(None);
    }
    match word.parse() {
        Ok(count) if count <= MAX_COUNT => Ok(Some(count)),
        _ => refuse!("\"{}\" is not a number from 0 to {MAX_COUNT}", word.escape_debug()),
    }
}

impl Player<'_> {
    /// Splits a text into words, with each name of several words, such as "call to jihad", as one.
    pub fn words(self, text: &str) -> Read<Vec<String>> {
        let cards = self.card_names().map(|(name, _)| name);
        let names = cards.chain(self.area_names().map(|(name, _)| name)).chain([Posture::FireSupport.word()]);
        let names: Vec<_> = names.filter(|name| name.contains([' ', '-'])).map(words::normal).collect();
        let split = words::split(text)?;
        let is_number = |word: &String| word.starts_with(|c: char| c.is_ascii_digit());
        let doubled = split.windows(2).any(|pair| pair.iter().all(is_number));
        ensure!(!doubled, "two numbers stand together: each needs a kind or a card after it");
        let (mut joined, mut rest) = (Vec::new(), &split[..]);
        while !rest.is_empty() {
            let length =
                (2..=rest.len().min(MAX_NAME)).rfind(|&n| names.contains(&rest[..n].join("-"))).unwrap_or(1);
            joined.push(rest[..length].join("-"));
            rest = &rest[length..];
        }
        Ok(joined)
    }

    fn card_names(&self) -> impl Iterator<Item = (&str, Card)> {
        let rules = self.rules();
        rules
            .cards(self.side)
            .flat_map(|card| [&rules.card(card).id, &rules.card(card).name].map(|name| (name.as_str(), card)))
    }

    fn area_names(&self) -> impl Iterator<Item = (&str, AreaId)> {
        let map = self.map();
        map.areas().flat_map(|area| [(map.board.id(area), area), (map.board.name(area), area)])
    }

    pub fn read_areas(self, words: &[String]) -> Read<Vec<AreaId>> {
        words.iter().map(|word| words::choose("area", word, self.area_names())).collect()
    }

    /// The one area that these words name, if they name any.
    pub fn read_area(self, words: &[String]) -> Read<Option<AreaId>> {
        let areas = self.read_areas(words)?;
        ensure!(areas.len() <= 1, "name one area, not {}", self.game.names(&areas, "and"));
        Ok(areas.first().copied())
    }

    /// "2 draf khad", sorted. A prefix that fits several cards means the one in hand.
    pub fn read_cards(self, words: &[String]) -> Read<Vec<Card>> {
        let (mut cards, mut count, hand) = (Vec::new(), None, self.hand());
        for word in words.iter().filter(|word| !["card", "cards"].contains(&word.as_str())) {
            if let Some(number) = number(word)? {
                count = Some(number);
                continue;
            }
            let held =
                || words::choose("card", word, self.card_names().filter(|(_, card)| hand.contains(card)));
            let card =
                words::choose("card", word, self.card_names()).or_else(|refusal| held().or(Err(refusal)))?;
            cards.extend(std::iter::repeat_n(card, count.take().unwrap_or(1)));
        }
        ensure!(count.is_none(), "a number needs a card after it, as in `2 {}`", self.side.levy().word());
        cards.sort_unstable();
        Ok(cards)
    }

    /// The one card that these words name, if they name any.
    pub fn read_card(self, words: &[String]) -> Read<Option<Card>> {
        let cards = self.read_cards(words)?;
        ensure!(cards.len() <= 1, "that takes one card, not {}", cards.len());
        Ok(cards.first().copied())
    }

    fn kind_names(self) -> impl Iterator<Item = (&'static str, Kind)> {
        self.side.kinds().map(|kind| (kind.word(), kind))
    }

    pub fn read_wanted(self, words: &[String]) -> Read<Vec<Wanted>> {
        const ONE: Wanted = Wanted { count: Some(1), posture: None, kind: None };
        let (mut all, mut next) = (Vec::new(), None);
        for word in words
            .iter()
            .filter(|word| !["block", "blocks", "mujahideen", "captured"].contains(&word.as_str()))
        {
            let wanted: &mut Wanted = next.get_or_insert(ONE);
            if word == "all" || number(word)?.is_some() {
                wanted.count = number(word)?;
                continue;
            }
            let kinds = self.kind_names().map(|(name, kind)| (name, BlockWord::Kind(kind)));
            let postures = Posture::ALL.map(|posture| (posture.word(), BlockWord::Posture(posture)));
            match words::choose("kind of block", word, kinds.chain(postures))? {
                BlockWord::Posture(posture) => wanted.posture = Some(posture),
                BlockWord::Kind(kind) => {
                    all.extend(next.take().map(|wanted| Wanted { kind: Some(kind), ..wanted }))
                }
            }
        }
        ensure!(
            next.is_none_or(|rest| rest.count.is_none()),
            "say which kind of block, as in `2 {}`",
            self.side.levy().word()
        );
        all.extend(next);
        // Those with a posture choose first, so that the others get what is left.
        all.sort_by_key(|wanted| wanted.posture.is_none());
        Ok(all)
    }

    /// The blocks meant, out of those `among` in an area. Where it is not said which, Mobilized ones are
    /// meant if `idle_first`, since they have no posture to lose.
    pub fn select(self, wanted: &[Wanted], among: Group, area: AreaId, idle_first: bool) -> Read<Group> {
        let name = self.game.name(area);
        let mut chosen = Group::EMPTY;
        for wanted @ &Wanted { count, posture, kind } in wanted {
            let left =
                among.sorts().flat_map(|(face, count)| std::iter::repeat_n(face, count - chosen.count(face)));
            let left: Vec<_> = left.filter(|&face| wanted.fits(face)).collect();
            let count = count.unwrap_or(left.len().max(1));
            let what = match (posture, kind) {
                (Some(posture), Some(kind)) => Face { kind, posture }.to_string(),
                (Some(posture), None) => format!("{} blocks", posture.label()),
                (None, _) => kind.map_or("blocks", Kind::name).to_owned(),
            };
            if left.len() < count {
                let few = if left.is_empty() { "no" } else { "too few" };
                let all = self.all_in(area);
                let idle = if among == all { String::new() } else { format!("; still free to act: {among}") };
                let refusal = Refusal::new(format!("you have {few} {what} in {name} that can do that"));
                return Err(refusal.hint(format!("There you have {all}{idle}.")));
            }
            // Mobilized blocks come first, and only among the rest can there be doubt.
            let sure = if idle_first {
                left.iter().filter(|face| face.posture == Posture::Mobilized).count()
            } else {
                0
            };
            if let [first, .., last] = left[sure..]
                && first != last
                && count > sure
                && count < left.len()
            {
                let say = |face: Face| format!("`{} {}`", face.posture.word(), face.kind.word());
                let refusal = Refusal::new(format!("your {what} in {name} differ in posture"));
                return Err(refusal.hint(format!("Say which, as in {} or {}.", say(first), say(last))));
            }
            chosen = chosen.faces().chain(left.into_iter().take(count)).collect();
        }
        Ok(chosen)
    }

    /// "lashkar in bamyan gardez rumour in farah" or "stronghold lashkar in bamyan", sorted by area so that
    /// the order of the steps tells nothing. `usual` stands in where no kind is named.
    pub fn read_placements(self, words: &[String], usual: Option<Kind>) -> Read<Vec<(AreaId, Kind)>> {
        let (mut placements, mut kinds, mut count) = (Vec::new(), Vec::new(), 1);
        let mut in_areas = false;
        for word in words.iter().filter(|word| *word != "and") {
            let kind = words::choose("kind of block", word, self.kind_names());
            let area = words::choose("area", word, self.area_names());
            if Link::of(word) == Some(Link::In) {
                in_areas = true;
                kinds.extend(usual.filter(|_| kinds.is_empty()));
            } else if in_areas && number(word)?.is_none() && (area.is_ok() || kind.is_err()) {
                let area = area?;
                placements.extend(kinds.iter().map(|&kind| (area, kind)));
            } else {
                if std::mem::take(&mut in_areas) {
                    kinds.clear();
                }
                match number(word)? {
                    Some(number) => count = number,
                    None => kinds.extend(std::iter::repeat_n(kind?, std::mem::replace(&mut count, 1))),
                }
            }
        }
        ensure!(
            in_areas && !placements.is_empty(),
            "say which block goes where, as in `{} in AREA`",
            self.side.levy().word()
        );
        placements.sort_by_key(|&(area, _)| area);
        Ok(placements)
    }
}
