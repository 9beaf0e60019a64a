//! The menu: a walk down the picks of the legal choices, one pick at a time.

use crate::game::scene::{AreaId, Board};
use crate::game::{Pick, words};
use crate::referee::Choice;

pub struct Menu {
    choices: Vec<Choice>,
    /// The picks made so far.
    path: Vec<Pick>,
}

/// One line of the menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// `None` stops at the picks already made.
    pub pick: Option<Pick>,
    /// The action, if choosing this line leaves nothing more to pick.
    pub notation: Option<String>,
}

impl Branch {
    pub fn area(&self) -> Option<AreaId> {
        self.pick.as_ref().and_then(area)
    }

    pub fn label(&self, board: &Board) -> String {
        self.pick.as_ref().map_or("Done".to_owned(), |pick| label(pick, board))
    }
}

impl Menu {
    pub fn new(choices: Vec<Choice>) -> Self {
        Self { choices, path: Vec::new() }
    }

    pub fn is_at_top(&self) -> bool {
        self.path.is_empty()
    }

    /// The picks so far, in words.
    pub fn trail(&self, board: &Board) -> String {
        self.path.iter().map(|pick| label(pick, board)).collect::<Vec<_>>().join(" › ")
    }

    pub fn picked_areas(&self) -> impl Iterator<Item = AreaId> {
        self.path.iter().filter_map(area)
    }

    /// What can come next, in the order of the choices.
    pub fn branches(&self) -> Vec<Branch> {
        let mut branches: Vec<Branch> = Vec::new();
        for choice in self.choices.iter().filter(|choice| choice.picks.starts_with(&self.path)) {
            let rest = &choice.picks[self.path.len()..];
            // Choices come in runs, so a pick that was met before is most likely the last.
            match branches.iter_mut().rfind(|branch| branch.pick.as_ref() == rest.first()) {
                Some(branch) => branch.notation = None,
                None => branches.push(Branch {
                    pick: rest.first().cloned(),
                    notation: (rest.len() <= 1).then(|| choice.notation.clone()),
                }),
            }
        }
        branches.sort_by_key(|branch| branch.pick.is_some());
        branches
    }

    /// Makes a pick, and any that must follow it short of the last.
    pub fn descend(&mut self, pick: Pick) {
        self.path.push(pick);
        if let [Branch { pick: Some(only), notation: None }] = &self.branches()[..] {
            self.descend(only.clone());
        }
    }

    /// Goes back to where there last was something to choose.
    pub fn ascend(&mut self) {
        while self.path.pop().is_some() && self.branches().len() == 1 {}
    }
}

fn area(pick: &Pick) -> Option<AreaId> {
    if let Pick::Area(area) = pick { Some(*area) } else { None }
}

fn label(pick: &Pick, board: &Board) -> String {
    match pick {
        Pick::Verb(verb) => words::title_case(verb),
        Pick::Area(area) => board.areas[area.index()].name.clone(),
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
        Menu::new(choices.map(|(notation, picks)| Choice { notation: notation.to_owned(), picks }).into())
    }

    fn notations(menu: &Menu) -> Vec<String> {
        menu.branches().into_iter().map(|branch| branch.notation.unwrap_or("more".to_owned())).collect()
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
    fn a_choice_that_begins_another_is_offered_first() {
        let mut menu = menu();
        menu.descend(Pick::Verb("move"));
        menu.descend(Pick::Area(AreaId(2)));
        assert_eq!(notations(&menu), ["move 1 2", "move 1 2 3"]);
    }
}
