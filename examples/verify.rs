//! Checks a log and says how the game stands: `cargo run --example verify -- examples/finished-game.yaml`.

use fogpost::Verdict;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the log to verify")?;
    let log = std::fs::read(path)?;

    let record = fogpost::verify(&log)?;
    println!("A valid game of {}, with {} entries.", record.title, record.entries);
    match record.outcome {
        Some(outcome) => println!("{}", outcome.text),
        None => println!("It waits for: {}.", record.waiting_for.join(", ")),
    }
    match fogpost::audit(&log)? {
        Verdict::Clean => println!("The audit is clean."),
        Verdict::Unaudited(seats) => println!("Keys not yet published: {}.", seats.join(", ")),
        other => println!("The audit found a fault: {other:?}"),
    }
    Ok(())
}
