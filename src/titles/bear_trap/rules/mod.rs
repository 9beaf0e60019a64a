//! The rules, a file for each chapter of the rulebook. They see tokens, never hidden values.

mod aftermath;
mod battle;
mod blocks;
mod bot_deck;
mod cards;
mod debts;
mod flow;
mod forecast;
mod movement;
mod pause;
mod post;
mod reshuffle;
mod resupply;
mod setup;
mod solo;
mod strategy;
mod turn;
mod victory;

pub(super) use battle::MAX_CAP;
pub(super) use blocks::kind_list;
pub(super) use flow::{Ask, not_now};
pub(super) use movement::{CLOSED_BORDER, IMMOBILE};
pub(super) use pause::{BATTLE, ORDERS, TURNS};
pub(super) use resupply::HALF_THE_LASHKAR;

/// The result of applying part of an action.
type Applied<T = ()> = Result<T, crate::game::Refusal>;
