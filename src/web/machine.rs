//! The premises of `fogpost board`: a home on disk, shared folders and git.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::call::Via;
use super::postman::{self, Postman};
use super::premises::{Premises, Routes};
use crate::client::{Account, Carrier, Client, Delivery, Error, Form, GameId, Gym, Result, Route, Snapshot};
use crate::render;
use crate::system::{self, Context, Home, PostFolder, files, routes};

pub struct Machine {
    context: Context,
    postman: Postman,
    /// The shared folders that were named when the board was started.
    named: Vec<PathBuf>,
}

impl Machine {
    pub fn new(home: Home, folders: &[PathBuf]) -> Result<Self> {
        let context = Context::shelved(home)?;
        let named =
            folders.iter().map(|folder| PostFolder::at(&context, folder, None).map(PostFolder::into_path));
        Ok(Self { named: named.collect::<Result<_>>()?, context, postman: Postman::default() })
    }

    /// From now on, every game that has a route carries itself.
    pub fn start_carrying(&self) -> Result<()> {
        self.postman.start(&self.context)
    }

    fn known_folders(&self) -> Result<BTreeSet<PathBuf>> {
        let mut folders =
            routes::known_folders(self.client().shelf()?.0.iter().flat_map(|it| &it.filed.route));
        folders.extend(self.named.iter().cloned());
        Ok(folders)
    }

    fn waiting(&self) -> Result<impl Iterator<Item = (Account, PathBuf)>> {
        let each = self.known_folders()?.into_iter().map(|it| routes::invitations(&self.context, &it));
        Ok(each.collect::<Result<Vec<_>>>()?.into_iter().flatten())
    }
}

impl Premises for Machine {
    fn client(&self) -> Client {
        self.context.client()
    }

    fn gym(&self) -> Arc<dyn Gym> {
        Arc::new(self.context.home.clone())
    }

    fn is_backed_up(&self) -> bool {
        self.context.home.is_backed_up()
    }

    fn note_backup(&self) {
        self.context.home.note_backup();
    }

    fn mail(&self) -> Form<'static> {
        let draw = |scene: &_, marks: &_| render::png(scene, marks).map_err(|error| error.to_string());
        Form::Mail { from: None, to: &[], date: system::now(), draw: Some(draw) }
    }

    fn routes(&self) -> Option<&dyn Routes> {
        Some(self)
    }
}

impl Routes for Machine {
    fn folders(&self) -> Result<Vec<String>> {
        Ok(self.known_folders()?.iter().map(|folder| folder.display().to_string()).collect())
    }

    fn invitations(&self) -> Result<Vec<Account>> {
        Ok(self.waiting()?.map(|(account, _)| account).collect())
    }

    fn invitation(&self, game: GameId) -> Result<Option<(Delivery, Option<Route>)>> {
        let found = self.waiting()?.find(|(account, _)| account.summary.game == game);
        found.map(|(_, file)| Ok((files::unpack(&file)?, PostFolder::route_of(&file)))).transpose()
    }

    fn carrier(&self, via: Option<&Via>, game: Snapshot) -> Result<Option<Box<dyn Carrier>>> {
        let route = match via {
            Some(Via::Git) => game.file.clone().map(Route::Git),
            Some(Via::Folder(name)) => self
                .known_folders()?
                .into_iter()
                .find(|it| it.display().to_string() == *name)
                .map(Route::Folder),
            None => game.filed.route,
        };
        route
            .map(|route| routes::carrier(&self.context, &route, game.file.as_deref(), postman::attendance()))
            .transpose()
    }

    fn client_beside(&self, route: &Route) -> Option<Client> {
        let Route::Git(file) = route else { return None };
        file.exists().then(|| self.context.beside(file).client())
    }

    fn trouble(&self, game: GameId) -> Option<Error> {
        self.postman.trouble(game)
    }

    fn relieve(&self, game: GameId) {
        self.postman.relieve(game);
    }

    fn notices(&self, game: GameId) -> Vec<String> {
        self.postman.notices(game)
    }
}
