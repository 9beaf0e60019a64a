//! `restore`: bringing a key and its games to this machine.

use std::path::PathBuf;

use super::context::{Context, typed};
use super::error::{Error, Kind, Result};
use super::output;
use super::session::Session;
use crate::post::merge::OnFork;
use crate::post::{Delivery, backup};

/// Bring back the key and the games in a backup. Games with no file get one in this folder
#[derive(clap::Args)]
pub struct Args {
    /// The backup
    file: PathBuf,
}

pub fn run(context: &Context, Args { file }: Args) -> Result<()> {
    let backup = backup::read(&file)?;
    let key = backup.identity.public();
    let held = context.home.identity_or(backup.identity)?.public();
    if held != key {
        let cause =
            format!("{} already has another key, {}", context.home.folder().display(), held.fingerprint());
        return Err(Error::new(Kind::Other, cause)
            .hint("A key is never replaced. Move that folder away, or name an empty one in FOGPOST_HOME."));
    }
    output::print(format!("Restored your key, {}.", key.fingerprint()))?;
    let (context, mut failure) = (Context { file: None, ..context.clone() }, None);
    for (name, parcel) in backup.games {
        let Some(id) = parcel.game else { continue };
        let path = context.place_for(id, &file, &name.unwrap_or(format!("{id:.8}.yaml")));
        let delivery = Delivery { parcels: vec![parcel], ..Delivery::default() };
        match Session::receive(&context.with_file(&path), &delivery, &file, OnFork::Refuse) {
            Ok(_) => output::print(format!("Restored game {id:.8} to {}.", typed(&path)))?,
            // The other games are still worth having.
            Err(error) => {
                failure.replace(error.within(format!("game {id:.8}"))).iter().for_each(output::complain)
            }
        }
    }
    output::hint("Before you move in a game, `receive` or `sync` its latest log: a backup may be behind.");
    failure.map_or(Ok(()), Err)
}
