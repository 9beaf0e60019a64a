//! Two players, each with a key of their own, play a real game by passing logs. Each sees only a snapshot.
//!
//! ```sh
//! cargo run --release --example mailed_game
//! ```

use fogpost::{Client, Error, NewGame, Pick, Verdict};

fn main() -> Result<(), Error> {
    let (host, guest) = (Client::in_memory(), Client::in_memory());
    let game = host.start(&NewGame::new("bear-trap", "soviet").scenario("short").name("Host"))?.game;
    let mut snapshot = guest.join(host.send(&game)?.as_bytes(), None, Some("Guest"))?;

    let (mut mover, mut other, mut mails) = (&guest, &host, 1);
    while snapshot.outcome.is_none() {
        snapshot = if snapshot.question.is_some() {
            // Attack whenever that is possible, and leave the rest to the built-in bot.
            match snapshot.choices.iter().find(|choice| choice.picks[0] == Pick::Verb("attack".into())) {
                Some(attack) => mover.play(&game, &attack.action)?,
                None => mover.play_bot(&game)?,
            }
        } else {
            (mover, other, mails) = (other, mover, mails + 1);
            let arrived = mover.receive(other.send(&game)?.as_bytes())?;
            arrived.news.iter().for_each(|line| println!("{line}"));
            arrived
        };
    }

    // The ending is sent before a key is published.
    other.receive(mover.send(&game)?.as_bytes())?;
    other.reveal(&game)?;
    mover.receive(other.send(&game)?.as_bytes())?;
    mover.reveal(&game)?;
    let verdict = fogpost::audit(mover.send(&game)?.as_bytes())?;
    assert!(matches!(verdict, Verdict::Clean));
    println!("\n{mails} mails. The audit is clean.");
    Ok(())
}
