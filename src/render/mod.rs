//! Drawing a game: a map for the terminal, a board as SVG or PNG, and a replay as one HTML page.
//!
//! Everything is drawn from [`Scene`](crate::game::scene::Scene)s, marks and passages, so a drawing belongs
//! to no title and holds no more than its onlooker knows.

mod atlas;
mod looks;
pub mod page;
mod picture;
pub mod qr;
pub mod terminal;
#[cfg(test)]
mod tests;

pub use looks::focus;
#[cfg(feature = "cli")]
pub use picture::png::png;
pub use picture::svg;

/// Like [`png`], for the map that goes with a mail.
#[cfg(feature = "cli")]
pub fn mail_map(scene: &crate::game::scene::Scene, marks: &[crate::game::Mark]) -> Result<Vec<u8>, String> {
    png(scene, marks).map_err(|error| error.to_string())
}
