//! Judging logs with no key and no store: verifying, auditing and replaying one, or many as a table.

mod hindsight;
mod replay;
mod review;
mod table;
mod table_text;
#[cfg(test)]
mod tests;

pub use hindsight::Judgement;
pub use replay::{Replay, ReplayView};
pub use review::{GameRecord, Review, UncheckedLog, Verdict};
pub use table::{AuditTable, Check};
pub(super) use table::{Row, RowVerdict};
pub(super) use table_text::{as_text, csv_of};
