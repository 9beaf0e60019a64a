//! The host of `fogpost board`: a home on disk, shared folders, git, mail and sockets.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::background_relay::BackgroundRelay;
use super::background_sync::{self, BackgroundSync};
use super::call::{MailboxCall, Via};
use super::host::{Host, Routes};
use super::relay::Carrier;
use crate::app::{
    Address, App, Delivery, Draw, Error, GameId, GameRecord, GameView, Millis, PracticeStore, Result, Route,
    RouteAddress,
};
use crate::host::routes::mail::{self, Account, Choices, Password, Provider};
use crate::host::routes::{self, Attendance, Listings, SharedFolder};
use crate::host::{Context, Home, files, folder_dialog};
use crate::render;

pub struct DiskHost {
    context: Context,
    background: BackgroundSync,
    relay: BackgroundRelay,
    /// The shared folders that were named when the board was started, or have been chosen since.
    named: Mutex<Vec<PathBuf>>,
}

impl DiskHost {
    pub fn new(home: Home, folders: &[PathBuf]) -> Result<Self> {
        let context = Context::shelved(home)?;
        let named = folders.iter().map(|folder| shareable(&context, folder));
        Ok(Self {
            named: Mutex::new(named.collect::<Result<_>>()?),
            context,
            background: BackgroundSync::default(),
            relay: BackgroundRelay::default(),
        })
    }

    /// From now on, every game that has a route carries itself.
    pub fn start_carrying(&self) -> Result<()> {
        self.relay.start(self.context.clone())?;
        self.context.home.listener.start(&self.context.home);
        self.background.start(&self.context)
    }

    fn named(&self) -> MutexGuard<'_, Vec<PathBuf>> {
        self.named.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn known_folders(&self) -> Result<BTreeSet<PathBuf>> {
        let mut folders =
            routes::known_folders(self.app().game_list()?.0.iter().flat_map(|it| &it.info.route));
        folders.extend(self.named().iter().cloned());
        Ok(folders)
    }

    fn waiting(&self) -> Result<impl Iterator<Item = (GameRecord, PathBuf)>> {
        let each = self.known_folders()?.into_iter().map(|it| routes::invitations(&self.context, &it));
        Ok(each.collect::<Result<Vec<_>>>()?.into_iter().flatten())
    }
}

fn shareable(context: &Context, folder: &Path) -> Result<PathBuf> {
    SharedFolder::at(context, folder, None, &Listings::default()).map(SharedFolder::into_path)
}

impl Host for DiskHost {
    const DRAW: Option<Draw> = Some(render::mail_map);

    fn app(&self) -> App {
        self.context.app()
    }

    fn practice(&self) -> Arc<dyn PracticeStore> {
        Arc::new(self.context.home.clone())
    }

    fn routes(&self) -> Option<&dyn Routes> {
        Some(self)
    }

    fn now(&self) -> Millis {
        routes::relay::now()
    }

    fn carrier(&self) -> MutexGuard<'_, Carrier> {
        self.relay.carrier()
    }

    fn wake_carrier(&self) {
        self.relay.wake();
    }

    fn await_news(&self, seen: u32) {
        self.relay.await_news(seen);
    }
}

impl Routes for DiskHost {
    fn folders(&self) -> Result<Vec<String>> {
        Ok(self.known_folders()?.iter().map(|folder| folder.display().to_string()).collect())
    }

    fn choose_folder(&self) -> Result<Option<String>> {
        let Some(chosen) = folder_dialog::ask()? else { return Ok(None) };
        let folder = shareable(&self.context, &chosen)?;
        // One that cannot be listed would spoil every later look for invitations.
        routes::invitations(&self.context, &folder)?;
        self.named().push(folder.clone());
        Ok(Some(folder.display().to_string()))
    }

    fn mailbox(&self) -> Option<Address> {
        Some(Account::of(&self.context.home).ok()??.address)
    }

    fn set_up_mailbox(
        &self,
        MailboxCall { address, imap, smtp, user, password }: MailboxCall<'_>,
    ) -> Result<&'static str> {
        let home = &self.context.home;
        let Some(address) = address else { return Account::required(home)?.forget(home).map(|()| "") };
        let advice = Provider::of(&address).map_or("", |provider| provider.advice);
        let account = Account::new(address, Choices { imap, smtp, user, password_command: None })?;
        if let Some(password) = password {
            account.connect(home, Some(Password::new(password)?))?;
        }
        Ok(advice)
    }

    fn invitations(&self) -> Result<Vec<(GameRecord, Vec<Address>)>> {
        let mailed = mail::waiting(&self.context.home)?.into_iter().map(|it| (it.record, it.players));
        Ok(mailed.chain(self.waiting()?.map(|(record, _)| (record, Vec::new()))).collect())
    }

    fn invitation(&self, game: GameId) -> Result<Option<(Delivery, Option<RouteAddress>)>> {
        if let Some(it) =
            mail::waiting(&self.context.home)?.into_iter().find(|it| it.record.summary.game == game)
        {
            return Ok(Some((it.delivery, Some(RouteAddress::Mail(it.players)))));
        }
        let found = self.waiting()?.find(|(account, _)| account.summary.game == game);
        found.map(|(_, file)| Ok((files::unpack(&file)?, SharedFolder::route_of(&file)))).transpose()
    }

    fn open(&self, via: Option<&Via>, game: GameView) -> Result<Option<Box<dyn Route>>> {
        let route = match via {
            Some(Via::Git) => game.file.clone().map(RouteAddress::Git),
            Some(Via::Folder(name)) => self
                .known_folders()?
                .into_iter()
                .find(|it| it.display().to_string() == *name)
                .map(RouteAddress::Folder),
            Some(Via::Mail(to)) => {
                mail::forget_sent(&self.context.home, game.summary.game)?;
                Some(RouteAddress::Mail(to.clone()))
            }
            Some(Via::Relay | Via::NewLink) => None,
            None => game.info.route,
        };
        let open = |route| {
            // The player is waiting, so the mailbox is looked at now. git would ask its questions of nobody.
            let is_mail = matches!(route, RouteAddress::Mail(_));
            let attendance = if is_mail { Attendance::Attended } else { background_sync::attendance() };
            routes::open(&self.context, &route, game.file.as_deref(), attendance, &Listings::default())
        };
        route.map(open).transpose()
    }

    fn app_beside(&self, route: &RouteAddress) -> Option<App> {
        let RouteAddress::Git(file) = route else { return None };
        file.exists().then(|| self.context.beside(file).app())
    }

    fn trouble(&self, game: GameId) -> Option<Error> {
        self.background.trouble(game)
    }

    fn report(&self, game: GameId, mended: bool) -> Vec<String> {
        self.background.report(game, mended)
    }
}
