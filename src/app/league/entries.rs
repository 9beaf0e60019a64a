//! Which of the audited logs are games of the league, and what is amiss with them.

use super::League;
use crate::app::audit::{Row, RowVerdict};
use crate::app::{SeatHolder, story};
use crate::date::Pace;

/// A game between two of the league's players, with the league's settings.
pub(super) struct Entry<'a> {
    /// Its place in the audit's table.
    pub at: usize,
    pub row: &'a Row,
    /// Those who began it, in the order of the seats.
    pub players: [usize; 2],
}

/// A row's game and files, to begin a sentence with.
pub(super) fn place(row: &Row) -> String {
    let files = row.files.iter().map(|file| story::quoted(file)).collect::<Vec<_>>().join(", ");
    row.game.map_or_else(|| format!("The file {files}"), |game| format!("Game {game:.8}, in {files},"))
}

impl<'a> Entry<'a> {
    /// An error is a clause that says why it is not one.
    pub fn of(league: &League, at: usize, row: &'a Row) -> Result<Self, String> {
        if row.players.is_empty() {
            return Err(format!("it cannot be read ({})", row.fault.as_deref().unwrap_or_default()));
        }
        let player = |holder: &'a SeatHolder| {
            let first =
                row.substitutions.iter().find(|it| it.seat == holder.seat).map_or(holder, |it| &it.from);
            let key = first.fingerprint.as_deref().ok_or("one of its seats has no player")?;
            let found = key.parse().ok().and_then(|key| league.player_with(key));
            let name = first
                .name
                .as_deref()
                .map(|it| format!(", under the name {},", story::quoted(it)))
                .unwrap_or_default();
            found.ok_or_else(|| format!("the key {key}{name} is a stranger to the league"))
        };
        let players = row.players.iter().map(player).collect::<Result<Vec<_>, _>>()?;
        let pace = row.dates.and_then(|dates| dates.pace);
        let pace_of = |pace: Option<Pace>| pace.map_or("none".to_owned(), Pace::in_words);
        let other = |what, is: &str, ought: &str| {
            (is != ought).then(|| format!("its {what} is {is}, and the league's is {ought}"))
        };
        let difference = other("title", row.title.as_deref().unwrap_or_default(), league.about.id)
            .or_else(|| other("scenario", row.scenario.as_deref().unwrap_or_default(), &league.scenario))
            .or_else(|| league.pace.and_then(|_| other("pace", &pace_of(pace), &pace_of(league.pace))));
        // A game with no dates is of the first rules, which have known holes.
        let is_edited = row.standard_rules != Some(true) || row.dates.is_none();
        match (
            difference.or(is_edited.then(|| "its ruleset is not the standard one".to_owned())),
            &players[..],
        ) {
            (Some(what), _) => Err(format!("it has other settings ({what})")),
            (None, &[one, other]) if one != other => Ok(Self { at, row, players: [one, other] }),
            (None, _) => Err("one player holds both its seats".to_owned()),
        }
    }

    /// Why only the organiser can say how it counts.
    pub fn dispute(&self) -> Option<String> {
        let Row { verdict, forked, substitutions, fault, .. } = self.row;
        if *verdict == RowVerdict::Cheated {
            Some(format!("a player has cheated ({})", fault.as_deref().unwrap_or_default()))
        } else if *forked {
            Some("it has forked into branches".to_owned())
        } else {
            substitutions.first().map(|it| format!("a substitute took over the {}", it.to.side))
        }
    }

    /// What each seat has won, in half points; `None` while the game goes on.
    pub fn halves(&self) -> Option<[u32; 2]> {
        let winner = self.row.result.as_ref()?.winner.as_ref();
        Some([0, 1].map(|seat| winner.map_or(1, |it| 2 * u32::from(*it == self.row.players[seat].seat))))
    }
}
