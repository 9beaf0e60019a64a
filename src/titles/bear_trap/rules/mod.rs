//! The rules, a file for each chapter of the rulebook. They see tokens, never hidden values.
//!
//! Each point at which the game waits is a [`pause::Pause`], which stands in its chapter with its question.

mod aftermath;
mod battle;
mod blocks;
mod bot_deck;
mod cards;
mod challenge;
mod commitment;
mod debts;
mod flow;
mod forecast;
mod movement;
mod pause;
mod post;
mod reshuffle;
mod resupply;
mod retreat;
mod setup;
mod showing;
mod solo;
mod strategy;
mod strikes;
mod turn;
mod victory;

pub(super) use aftermath::{Capture, Redraw};
pub(super) use battle::{BATTLE, MAX_CAP};
pub(super) use blocks::kind_list;
pub(super) use flow::{Ask, not_now};
pub(super) use movement::{CLOSED_BORDER, IMMOBILE};
pub(super) use pause::{Task, Unasked};
pub(super) use reshuffle::{Rotate, Shuffle};
pub(super) use resupply::{HALF_THE_LASHKAR, Purchase};
pub(super) use showing::{Screen, Show};
pub(super) use strategy::CardEffect;
pub(super) use turn::{ORDERS, TURNS};
