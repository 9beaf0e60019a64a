//! What a title says of the answers that a player can leave in advance for a battle.

#[derive(Clone, Debug, Default)]
pub struct Drill {
    /// Every answer that the seat could come to give in this battle, whoever's move it is; none outside one.
    pub answers: Vec<String>,
    /// What is said unasked to let the enemy's answer stand, and a sentence that tells the player so.
    pub assent: Option<(&'static str, &'static str)>,
    /// How those of the enemy's logged actions begin that are no surprise.
    pub routine: &'static [&'static str],
}
