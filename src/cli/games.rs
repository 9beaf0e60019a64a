//! `games`: all the player's games, and whose move each is.

use serde_json::json;

use super::output;
use crate::app::{ListedGame, RelayTurn, Result, RouteAddress, Selection, TurnProgress, TurnState, story};
use crate::date::Date;
use crate::game::words;
use crate::host::{self, Context, typed};

#[derive(clap::Args)]
pub struct Args {
    /// Print them as a JSON list, each with the summary of `status` and its `file`
    #[arg(long)]
    json: bool,
    /// Also list those that are put away
    #[arg(long)]
    all: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let (mut games, notices) = context.without_file().app().for_side(None).game_list()?;
    notices.iter().for_each(output::hint);
    let away = games.extract_if(.., |listed| listed.info.away && !args.all).count();
    if away > 0 {
        output::hint(format!("--all also lists the {} that you put away.", words::count(away, "game")));
    }
    if args.json {
        let account = |listed: &ListedGame| {
            let mut account = json!(listed);
            account["file"] = json!(listed.file.as_ref().map(|file| file.to_string_lossy()));
            account
        };
        return output::print_json(&games.iter().map(account).collect::<Vec<_>>());
    } else if games.is_empty() {
        let none = if away > 0 { "no other games" } else { "no games" };
        output::hint(format!(
            "You have {none}. `fogpost new` starts one, and `fogpost join` takes a seat in one."
        ));
        return Ok(());
    }
    if games.iter().any(|listed| listed.file.is_none()) {
        output::hint("`fogpost -g GAME status` writes a missing file again.");
    }
    let heading = ["GAME", "TITLE", "YOU", "AGAINST", "TURN", "STANDING", "SINCE", "ROUTE", "FILE"]
        .map(str::to_owned)
        .to_vec();
    output::print(story::table(&[heading].into_iter().chain(games.iter().map(row)).collect::<Vec<_>>()))
}

/// What there is to say of a game besides whose move it is.
fn remarks(ListedGame { summary, player, info, .. }: &ListedGame) -> Vec<String> {
    let (reminders, waits) = (&player.reminders, !player.my_move && !summary.over);
    let talk = words::count(reminders.unread_talk, "unread remark");
    let due = summary.dates.and_then(|dates| dates.due).map(|due| {
        format!("{} {}", if Date::at(host::now()) > due { "overdue since" } else { "due" }, due.in_words())
    });
    let turn = player.relay.as_ref().and_then(|relay| relay.turn);
    let is_out = waits && player.delivery == Some(TurnProgress::HandedOut);
    let all = [
        (player.unsent > 0 && turn.is_none(), "unsent"),
        (turn == Some(RelayTurn::Waiting), "waiting to leave"),
        (is_out && turn == Some(RelayTurn::OnRelay), "on a relay"),
        (is_out && turn.is_none(), "handed out"),
        (waits && player.delivery == Some(TurnProgress::Arrived), "arrived"),
        (reminders.partial, "their turn has come only in part"),
        (reminders.restored, "from a backup, and may be behind"),
        (reminders.offer, "an offer to stop waits for your answer"),
        (reminders.take_back, "a request to take back waits for your answer"),
        (reminders.vote, "a vote waits for your answer"),
        (reminders.unread_talk > 0, &talk),
        (reminders.orders, "you have left orders"),
        (reminders.key_owed, "your key is owed"),
        (info.away, "put away"),
    ];
    all.into_iter().filter(|&(holds, _)| holds).map(|(_, words)| words.to_owned()).chain(due).collect()
}

fn row(listed: &ListedGame) -> Vec<String> {
    let ListedGame { summary, player, stage, file, info, .. } = listed;
    let standing = match (stage, summary.result.as_ref().and_then(|result| result.winner.clone())) {
        (TurnState::Decide, _) => "your move".to_owned(),
        (TurnState::Owed, _) => "yours to send".to_owned(),
        (TurnState::Waiting, _) => format!("waiting for the {}", summary.sides(&summary.waiting_for)),
        (TurnState::Exposed, _) => "your key is published".to_owned(),
        (TurnState::Over, Some(winner)) => format!("over: the {} won", summary.sides(&[winner])),
        (TurnState::Over, None) => "over: nobody won".to_owned(),
    };
    let title = Selection::titles().find(|about| about.id == summary.title);
    let others = summary.players.iter().filter(|holder| !player.seats.contains(&holder.seat));
    let against: Vec<_> = others
        .filter_map(|holder| {
            holder
                .name
                .as_deref()
                .map(story::quoted)
                .or_else(|| Some(format!("{:.9}", holder.fingerprint.as_ref()?)))
        })
        .collect();
    let route = match &info.route {
        Some(RouteAddress::Folder(folder)) => format!("folder {}", typed(folder)),
        Some(RouteAddress::Git(_)) => "git".to_owned(),
        Some(RouteAddress::Relay) => "relay".to_owned(),
        Some(RouteAddress::Mail(_)) => "mail".to_owned(),
        None => "by hand".to_owned(),
    };
    vec![
        format!("{:.8}", summary.game),
        title.map_or(&*summary.title, |about| about.name).to_owned(),
        summary.sides(&player.seats),
        if against.is_empty() { "nobody".to_owned() } else { against.join(", ") },
        summary.turn.to_string(),
        standing + &remarks(listed).iter().map(|remark| format!(" ({remark})")).collect::<String>(),
        format!(
            "{:.10}",
            summary.dates.map(|it| it.last).or(info.since).map(String::from).unwrap_or_default()
        ),
        route,
        file.as_deref().map_or("(missing)".to_owned(), typed),
    ]
}
