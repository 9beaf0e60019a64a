//! The calls that concern the player's whole home.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::{Value as Json, json};

use super::call::{Call, Upload, on_fork};
use super::postman::Postman;
use super::view;
use crate::client::{
    Account, Arrival, Candidate, Deed, Delivery, Error, ErrorKind, GameId, Invite, Ledger, Letter, Limit,
    Result, Sandbox, Scrutiny, Selection, receive_all,
};
use crate::render::page;
use crate::system::{Context, Home, PostFolder, Sparring, files, routes};

pub struct Desk {
    pub context: Context,
    pub postman: Postman,
    /// The shared folders that were named when the board was started.
    named: Vec<PathBuf>,
}

impl Desk {
    pub fn new(home: Home, folders: &[PathBuf]) -> Result<Self> {
        let context = Context::shelved(home)?;
        let named =
            folders.iter().map(|folder| PostFolder::at(&context, folder, None).map(PostFolder::into_path));
        Ok(Self { named: named.collect::<Result<_>>()?, context, postman: Postman::default() })
    }

    pub fn answer(&self, call: Call) -> Result<Json> {
        let client = self.context.client();
        match call {
            Call::Front => self.front(),
            Call::Shelf => self.shelf(),
            Call::Start { wish, name, solo, invited, pace, format } => {
                let invited = invited.iter().map(|it| it.parse()).collect::<Result<_, _>>();
                let invited = invited.map_err(|error| Error::new(ErrorKind::Usage, error))?;
                let pace = pace.as_deref().map(crate::date::Pace::typed).transpose();
                let pace = pace.map_err(|error| Error::new(ErrorKind::Usage, error))?;
                let invite = Invite {
                    selection: wish.selection(),
                    solo: solo.as_deref(),
                    name: name.as_deref(),
                    invited,
                    format,
                    pace,
                };
                let start = Deed::Start(invite).with(view::detail(false));
                Ok(view::of(&client.for_side(Some(&wish.side)).handle(start)?, None))
            }
            Call::Practice { wish, restart } => {
                let practice =
                    Sparring::open(&self.context.home, wish.selection(), Some(&wish.side), restart)?;
                let snapshot = practice.player().client().handle(Deed::Look.with(view::detail(false)))?;
                Ok(view::of(&snapshot, Some(&practice.name)))
            }
            Call::Receive { files, abandon } => self.receive(&files, abandon),
            Call::Join { game, file, side, name } => self.join(game, file, side.as_deref(), name.as_deref()),
            Call::Judge { files } => Ok(judge(&files)),
            Call::Backup => {
                let saving = client.back_up(None)?;
                self.context.home.note_backup();
                Ok(json!({ "text": saving.text, "games": saving.games, "notices": saving.notices }))
            }
            Call::Restore { file } => {
                let restored = client.restore(&file.name, &file.bytes)?;
                self.context.home.note_backup();
                let errors: Vec<_> = restored.games.iter().filter_map(|game| game.as_ref().err()).collect();
                let games = restored.games.len() - errors.len();
                Ok(json!({ "fingerprint": restored.key.to_string(), "games": games, "errors": errors }))
            }
            Call::Game(call) => self.play(call),
        }
    }

    pub fn folders(&self) -> Result<BTreeSet<PathBuf>> {
        let mut folders = routes::known_folders(&self.context.client().shelf()?.0);
        folders.extend(self.named.iter().cloned());
        Ok(folders)
    }

    fn invitations(&self) -> Result<Vec<(Account, PathBuf)>> {
        let each = self.folders()?.into_iter().map(|folder| routes::invitations(&self.context, &folder));
        Ok(each.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    fn front(&self) -> Result<Json> {
        let mut titles = Vec::new();
        for about in Selection::titles() {
            let selection = Selection { title: Some(about.id), ..Selection::default() };
            let tokens = Sandbox::start(selection, crate::game::Version::LATEST, 0)?
                .sight()
                .map(|(_, sight)| page::tokens(&sight.scene));
            let seats = about.seats.iter().zip(tokens.unwrap_or_default());
            let seats: Vec<_> = seats
                .map(|(seat, token)| json!({ "id": seat.id, "name": seat.name, "token": token }))
                .collect();
            titles.push(json!({
                "id": about.id,
                "name": about.name,
                "seats": seats,
                "scenarios": selection.scenarios()?,
                "levels": selection.levels()?,
            }));
        }
        let folders: Vec<_> = self.folders()?.iter().map(|folder| folder.display().to_string()).collect();
        let invitations: Vec<_> =
            self.invitations()?.iter().map(|(account, _)| view::account(account)).collect();
        let fingerprint = self.context.client().fingerprint_if_any()?.map(|it| it.to_string());
        Ok(
            json!({ "titles": titles, "art": page::TOKEN_ART.0, "folders": folders, "invitations": invitations, "fingerprint": fingerprint }),
        )
    }

    fn shelf(&self) -> Result<Json> {
        let (games, notices) = self.context.client().shelf()?;
        let mut listed = Vec::new();
        for game in games {
            listed.push(view::with(json!(game), "trouble", self.postman.trouble(game.summary.game)));
        }
        for practice in Sparring::all(&self.context.home)? {
            let games = practice.player().client().shelf()?.0;
            listed.extend(games.iter().map(|game| view::with(json!(game), "practice", &practice.name)));
        }
        Ok(json!({ "games": listed, "notices": notices, "backed_up": self.context.home.is_backed_up() }))
    }

    /// For each game in each file: `taken`, `stranger` or `error`, with the file's `name`.
    fn receive(&self, files: &[Upload], abandon: bool) -> Result<Json> {
        if abandon && files.len() > 1 {
            return Err(Error::new(ErrorKind::Usage, "only one file's branch can stand")
                .hint("Give that file alone."));
        }
        let (mut letters, mut told) = (Vec::new(), Vec::new());
        for Upload { name, bytes } in files {
            let read = || {
                Limit::MAIL.check(name, bytes.len() as u64)?;
                let found = Letter::all_in(name, bytes, &self.context.client())?;
                // Whoever gives one file is told why it is no turn.
                if found.is_empty() && files.len() == 1 {
                    Delivery::unpack(bytes)?;
                }
                Ok::<_, Error>(found)
            };
            match read() {
                Ok(found) => letters.extend(found),
                Err(error) => told.push(json!({ "name": name, "error": error })),
            }
        }
        for (Letter { name, delivery, .. }, arrival) in receive_all(letters, on_fork(abandon)) {
            told.push(match arrival {
                Arrival::Taken(it) => {
                    let taken =
                        json!({ "game": it.summary.game, "news": it.news.len(), "notices": it.notices });
                    json!({ "name": name, "taken": taken })
                }
                Arrival::Stranger => match Candidate::from_delivery(delivery).and_then(Candidate::verify) {
                    Ok(account) => json!({ "name": name, "stranger": view::account(&account) }),
                    Err(error) => json!({ "name": name, "error": error }),
                },
                Arrival::Refused(error) => json!({ "name": name, "error": error }),
            });
        }
        Ok(told.into())
    }

    fn join(
        &self,
        game: GameId,
        file: Option<Upload>,
        side: Option<&str>,
        name: Option<&str>,
    ) -> Result<Json> {
        let gone = || Error::new(ErrorKind::Usage, "that invitation is not there").hint("Ask for it again.");
        let (delivery, route) = match file {
            Some(Upload { name, bytes }) => {
                Limit::MAIL.check(&name, bytes.len() as u64)?;
                let letters = Letter::all_in(&name, &bytes, &self.context.client())?;
                (letters.into_iter().find(|it| it.may_be_of(game)).ok_or_else(gone)?.delivery, None)
            }
            None => {
                let waiting =
                    self.invitations()?.into_iter().find(|(account, _)| account.summary.game == game);
                let (_, file) = waiting.ok_or_else(gone)?;
                (files::unpack(&file)?, PostFolder::route_of(&file))
            }
        };
        let join = Deed::Join { delivery: &delivery, name, route }.with(view::detail(false));
        Ok(view::of(&self.context.client().for_side(side).handle(join)?, None))
    }
}

fn judge(files: &[Upload]) -> Json {
    let names: Vec<_> = files.iter().map(|file| file.name.clone()).collect();
    let ledger = Ledger::of(&names, Scrutiny::Audit, |at| {
        let Upload { name, bytes } = &files[at];
        Limit::MAIL.check(name, bytes.len() as u64)?;
        Ok(Delivery::unpack(bytes)?)
    });
    json!({ "rows": ledger, "csv": ledger.to_csv() })
}
