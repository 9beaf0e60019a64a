//! The routes by which a game travels by itself. The folder, git and mail implement [`Route`], and are opened by
//! their addresses here. The relays are given sockets in [`relay`].

mod folder;
mod git;
mod invitations;
mod list_watch;
pub mod mail;
pub mod relay;
mod sync_loop;
mod sync_programs;

use std::path::Path;

pub use folder::{Listings, SharedFolder};
pub use git::Attendance;
use git::Repository;
pub use invitations::{invitations, known_folders, only_invitation};
pub use list_watch::ListWatch;
pub use sync_loop::SyncLoop;

use super::{Context, files};
use crate::app::{Error, ErrorKind, Result, Route, RouteAddress};

/// The route of the game in `file`: the one that the home remembers, or else the repository that holds it.
pub fn usual(context: &Context, file: &Path) -> Result<RouteAddress> {
    let remembered = context.home.route_of(context.identify()?.1);
    let remembered = remembered.filter(|route| !matches!(route, RouteAddress::Git(_)));
    Ok(remembered.unwrap_or_else(|| RouteAddress::Git(file.to_owned())))
}

/// Opens the route of the game whose own file is `file`. `listings` are of folders that many games may share.
pub fn open(
    context: &Context,
    address: &RouteAddress,
    file: Option<&Path>,
    attendance: Attendance,
    listings: &Listings,
) -> Result<Box<dyn Route>> {
    Ok(match address {
        RouteAddress::Git(known) => {
            // A route that came with a backup may be of another machine, while the game's file is in a new clone.
            let moved = file.filter(|file| !known.exists() && is_in_a_clone(file));
            Box::new(Repository::for_syncing(&context.home, moved.unwrap_or(known), attendance)?)
        }
        RouteAddress::Folder(folder) => Box::new(SharedFolder::at(context, folder, file, listings)?),
        RouteAddress::Mail(to) => Box::new(mail::MailRoute::new(&context.home, to, attendance)?),
        RouteAddress::Relay => return Err(Error::new(ErrorKind::Other, "this game now travels by relay")),
    })
}

pub fn is_in_a_clone(file: &Path) -> bool {
    files::work_tree_of(file).is_some()
}
