//! The menu: a walk down the picks of the legal choices, one pick at a time.
//!
//! A pick of several cards or pieces is gathered one by one, since a list of every combination would be endless.

use std::collections::BTreeSet;

use crate::app::Choice;
use crate::game::scene::{AreaId, Board};
use crate::game::{Pick, words};

pub struct Menu {
    choices: Vec<Choice>,
    /// The picks made so far.
    path: Vec<Pick>,
    /// The cards or pieces gathered towards the next pick.
    gathered: Vec<String>,
}

/// One line of the menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuLine {
    /// `None` stops at the picks already made.
    pick: Option<Pick>,
    /// The action, if choosing this line leaves nothing more to pick.
    pub notation: Option<String>,
    role: LogRole,
}

/// What a line does about the cards or pieces being gathered.
#[derive(Clone, Debug, PartialEq, Eq)]
enum LogRole {
    /// It names its whole pick.
    Whole,
    Enough,
    All,
    /// It adds one, which completes the pick.
    Last(String),
    /// It adds one, and asks again.
    More(String),
}

impl MenuLine {
    pub fn area(&self) -> Option<AreaId> {
        self.pick.as_ref().and_then(area)
    }

    pub fn label(&self, board: &Board) -> String {
        match &self.role {
            LogRole::Whole => self.pick.as_ref().map_or("Done".to_owned(), |pick| label(pick, board)),
            LogRole::Enough => "No more".to_owned(),
            LogRole::All => "All of them".to_owned(),
            LogRole::Last(name) | LogRole::More(name) => name.clone(),
        }
    }

    /// The cards or pieces of its pick.
    fn names(&self) -> Option<&[String]> {
        match self.pick.as_ref()? {
            Pick::Cards(names) | Pick::Pieces(names) => Some(names),
            _ => None,
        }
    }

    /// What its pick holds besides `some`, if it holds them all.
    fn beyond(&self, some: &[String]) -> Option<Vec<&String>> {
        let mut rest: Vec<_> = self.names()?.iter().collect();
        for name in some {
            rest.remove(rest.iter().position(|&other| other == name)?);
        }
        Some(rest)
    }
}

impl Menu {
    pub fn new(choices: Vec<Choice>) -> Self {
        Self { choices, path: Vec::new(), gathered: Vec::new() }
    }

    pub fn is_at_top(&self) -> bool {
        self.path.is_empty() && self.gathered.is_empty()
    }

    /// The picks so far, and what sort of pick comes next, in words.
    pub fn trail(&self, board: &Board) -> String {
        let next = match self.picks().pop().and_then(|line| line.pick) {
            _ if !self.gathered.is_empty() => &format!("{}, and?", words::tally(&self.gathered).join(", ")),
            Some(Pick::Area(_)) if self.picked_areas().next().is_some() => "and then which area?",
            Some(Pick::Area(_) | Pick::From(_)) => "which area?",
            Some(Pick::Cards(_)) => "which cards?",
            Some(Pick::Pieces(_)) => "which pieces?",
            _ => "which?",
        };
        let picks = self.path.iter().map(|pick| label(pick, board));
        picks.chain([next.to_owned()]).collect::<Vec<_>>().join(" › ")
    }

    pub fn picked_areas(&self) -> impl Iterator<Item = AreaId> {
        self.path.iter().filter_map(area)
    }

    /// The lines to show.
    pub fn lines(&self) -> Vec<MenuLine> {
        let (sets, mut lines): (Vec<_>, Vec<_>) =
            self.picks().into_iter().partition(|it| it.names().is_some());
        if sets.len() == 1 {
            return [lines, sets].concat();
        }
        lines.retain(|_| self.gathered.is_empty());
        let open: Vec<_> = sets.iter().filter_map(|set| Some((set, set.beyond(&self.gathered)?))).collect();
        let line = |set: &MenuLine, role| MenuLine { role, ..set.clone() };
        let enough = if self.gathered.is_empty() { LogRole::Whole } else { LogRole::Enough };
        lines.extend(open.iter().find(|(_, rest)| rest.is_empty()).map(|(set, _)| line(set, enough)));

        let mut seen = BTreeSet::new();
        for name in open.iter().flat_map(|(_, rest)| rest).filter(|&&name| seen.insert(name)) {
            let ways: Vec<_> = open.iter().filter(|(_, rest)| rest.contains(name)).collect();
            lines.push(match ways[..] {
                [(set, rest)] if rest.len() == 1 => line(set, LogRole::Last((*name).clone())),
                _ => MenuLine { pick: None, notation: None, role: LogRole::More((*name).clone()) },
            });
        }
        let holds_all =
            |set: &MenuLine| open.iter().flat_map(|it| it.0.names()).all(|it| set.beyond(it).is_some());
        let most = open.iter().max_by_key(|(_, rest)| rest.len());
        lines.extend(
            most.filter(|(set, rest)| rest.len() > 1 && holds_all(set)).map(|it| line(it.0, LogRole::All)),
        );
        lines
    }

    /// The whole picks that can come next, in the order of the choices.
    fn picks(&self) -> Vec<MenuLine> {
        let mut lines: Vec<MenuLine> = Vec::new();
        for choice in self.choices.iter().filter(|choice| choice.picks.starts_with(&self.path)) {
            let rest = &choice.picks[self.path.len()..];
            // Choices come in runs, so a pick that was met before is most likely the last.
            match lines.iter_mut().rfind(|line| line.pick.as_ref() == rest.first()) {
                Some(line) => line.notation = None,
                None => lines.push(MenuLine {
                    pick: rest.first().cloned(),
                    notation: (rest.len() <= 1).then(|| choice.notation.clone()),
                    role: LogRole::Whole,
                }),
            }
        }
        lines.sort_by_key(|line| line.pick.is_some());
        lines
    }

    /// Takes a line that leaves more to pick.
    pub fn follow(&mut self, line: MenuLine) {
        match line.role {
            LogRole::More(name) => {
                self.gathered.push(name);
                self.gathered.sort();
            }
            _ => line.pick.into_iter().for_each(|pick| self.descend(pick)),
        }
    }

    /// Makes a pick, and any that must follow it short of the last.
    fn descend(&mut self, pick: Pick) {
        self.gathered.clear();
        self.path.push(pick);
        if let [MenuLine { pick: Some(only), notation: None, .. }] = &self.picks()[..] {
            self.descend(only.clone());
        }
    }

    /// Goes back to where there last was something to choose.
    pub fn ascend(&mut self) {
        if std::mem::take(&mut self.gathered).is_empty() {
            while self.path.pop().is_some() && self.picks().len() == 1 {}
        }
    }
}

fn area(pick: &Pick) -> Option<AreaId> {
    if let Pick::Area(area) | Pick::From(area) = pick { Some(*area) } else { None }
}

fn label(pick: &Pick, board: &Board) -> String {
    match pick {
        Pick::Verb(verb) => words::title_case(verb),
        Pick::Area(area) | Pick::From(area) => board.areas[area.index()].name.clone(),
        Pick::Cards(names) | Pick::Pieces(names) if names.is_empty() => "None".to_owned(),
        Pick::Cards(names) | Pick::Pieces(names) => words::tally(names).join(", "),
        Pick::Other(text) => text.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn menu() -> Menu {
        let at = |area| Pick::Area(AreaId(area));
        let choices = [
            ("move 1 2 3", vec![Pick::Verb("move"), at(1), at(2), at(3)]),
            ("move 1 2", vec![Pick::Verb("move"), at(1), at(2)]),
            ("end", vec![Pick::Verb("end")]),
            ("move 1 4", vec![Pick::Verb("move"), at(1), at(4)]),
        ];
        Menu::new(
            choices
                .map(|(notation, picks)| Choice {
                    notation: notation.to_owned(),
                    picks,
                    effect: String::new(),
                })
                .into(),
        )
    }

    fn notations(menu: &Menu) -> Vec<String> {
        menu.lines().into_iter().map(|line| line.notation.unwrap_or("more".to_owned())).collect()
    }

    #[test]
    fn a_pick_without_alternatives_is_passed_over_both_ways() {
        let mut menu = menu();
        menu.descend(Pick::Verb("move"));
        assert_eq!(notations(&menu), ["more", "move 1 4"]);
        menu.ascend();
        assert_eq!(notations(&menu), ["more", "end"]);
    }

    #[test]
    fn cards_are_gathered_one_by_one_in_any_order() {
        let choice = |cards: &str| Choice {
            effect: String::new(),
            notation: cards.to_owned(),
            picks: vec![Pick::Cards(cards.chars().map(String::from).collect())],
        };
        let mut menu = Menu::new(["A", "B", "AA", "AB", "AAB"].map(choice).into());
        let board = Board { areas: Vec::new(), borders: Vec::new() };
        let labels = |menu: &Menu| menu.lines().iter().map(|it| it.label(&board)).collect::<Vec<_>>();
        assert_eq!(labels(&menu), ["A", "B", "All of them"]);
        menu.follow(menu.lines().remove(1));
        assert_eq!(labels(&menu), ["No more", "A", "All of them"]);
        assert_eq!(notations(&menu), ["B", "more", "AAB"]);
        menu.follow(menu.lines().remove(1));
        assert_eq!(notations(&menu), ["AB", "AAB"]);
        menu.ascend();
        assert!(menu.is_at_top());
    }

    #[test]
    fn a_choice_that_begins_another_is_offered_first() {
        let mut menu = menu();
        menu.descend(Pick::Verb("move"));
        menu.descend(Pick::Area(AreaId(2)));
        assert_eq!(notations(&menu), ["move 1 2", "move 1 2 3"]);
    }
}
