//! The calls that concern the player's whole home.

use std::sync::LazyLock;

use serde_json::{Value as Json, json};

use super::call::{Call, Upload, Which, on_fork};
use super::premises::{Premises, Routes};
use super::{replay, view};
use crate::client::{
    Arrival, Candidate, Deed, Delivery, Error, ErrorKind, GameId, Invite, Ledger, Letter, Limit, Result,
    Sandbox, Scrutiny, Selection, Sparring, is_system_file, receive_all,
};
use crate::game::{About, Version};
use crate::render::page;

pub struct Desk<P>(pub P);

/// An answer or a refusal, as the page takes it.
pub fn envelope(result: Result<Json>) -> Json {
    let (name, value) = result.map_or_else(|error| ("error", json!(error)), |value| ("ok", value));
    Json::from_iter([(name, value)])
}

impl<P: Premises> Desk<P> {
    /// Answers a call that is given as JSON.
    pub fn hear(&self, call: &[u8]) -> Result<Json> {
        let misread =
            |error| Error::new(ErrorKind::Usage, format!("the page's request is unreadable: {error}"));
        self.answer(serde_json::from_slice(call).map_err(misread)?)
    }

    fn answer(&self, call: Call) -> Result<Json> {
        let client = self.0.client();
        match call {
            Call::Front => self.front(),
            Call::Shelf => self.shelf(),
            Call::Start { wish, name, solo, invited, pace } => {
                let invited = invited.iter().map(|it| it.parse()).collect::<Result<_, _>>();
                let invited = invited.map_err(|error| Error::new(ErrorKind::Usage, error))?;
                let pace = pace.as_deref().map(crate::date::Pace::typed).transpose();
                let pace = pace.map_err(|error| Error::new(ErrorKind::Usage, error))?;
                let invite = Invite {
                    selection: wish.selection(),
                    solo: solo.as_deref(),
                    name: name.as_deref(),
                    invited,
                    pace,
                };
                let start = Deed::Start(invite).with(view::detail(false));
                Ok(view::of(&client.for_side(Some(&wish.side)).handle(start)?, None))
            }
            Call::Practice { wish, level, restart } => {
                let practice =
                    Sparring::open(self.0.gym(), wish.selection(), Some(&wish.side), level, restart)?;
                let snapshot = practice.player().handle(Deed::Look.with(view::detail(false)))?;
                Ok(view::of(&snapshot, Some(&practice.name)))
            }
            Call::Receive { files, abandon } => self.receive(&files, abandon),
            Call::Join { game, file, side, name } => self.join(game, file, side.as_deref(), name.as_deref()),
            Call::Judge { files } => Ok(judge(&files)),
            Call::Watch { game, file } => {
                let text = match (&game, file) {
                    (&Which::Real(id), Some(file)) => self.replay_from(&file, id),
                    _ => self.replay(&game),
                }?;
                Ok(json!({ "name": "replay.html", "text": text }))
            }
            Call::Backup => {
                let saving = client.back_up(None)?;
                Ok(json!({ "text": saving.text, "games": saving.games, "notices": saving.notices }))
            }
            Call::BackupSaved => {
                self.0.note_backup();
                Ok(json!({}))
            }
            Call::Restore { file } => {
                let restored = client.restore(&file.name, &file.bytes)?;
                self.0.note_backup();
                let errors: Vec<_> = restored.games.iter().filter_map(|game| game.as_ref().err()).collect();
                let games = restored.games.len() - errors.len();
                Ok(json!({ "fingerprint": restored.key.to_string(), "games": games, "errors": errors }))
            }
            Call::Game(call) => self.play(call),
        }
    }

    fn front(&self) -> Result<Json> {
        static TITLES: LazyLock<Result<Vec<Json>>> =
            LazyLock::new(|| Selection::titles().map(title).collect());
        let (titles, routes) = (TITLES.clone()?, self.0.routes());
        let folders = routes.map(Routes::folders).transpose()?.unwrap_or_default();
        let invitations = routes.map(Routes::invitations).transpose()?.unwrap_or_default();
        let invitations: Vec<_> = invitations.iter().map(view::account).collect();
        let fingerprint = self.0.client().fingerprint_if_any()?.map(|it| it.to_string());
        Ok(
            json!({ "titles": titles, "art": page::TOKEN_ART.0, "folders": folders, "invitations": invitations, "fingerprint": fingerprint }),
        )
    }

    fn shelf(&self) -> Result<Json> {
        let (games, notices) = self.0.client().shelf()?;
        let mut listed = Vec::new();
        for mut game in games {
            // A backup may bring a route to a place that cannot follow it.
            game.filed.route.take_if(|_| self.0.routes().is_none());
            let trouble = self.0.routes().and_then(|routes| routes.trouble(game.summary.game));
            listed.push(view::with(json!(game), "trouble", trouble));
        }
        for practice in Sparring::all(&self.0.gym()) {
            let games = practice.player().shelf()?.0;
            listed.extend(games.iter().map(|game| view::with(json!(game), "practice", &practice.name)));
        }
        Ok(json!({ "games": listed, "notices": notices, "backed_up": self.0.is_backed_up() }))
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
                let found = Letter::all_in(name, bytes, &self.0.client())?;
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
        let found = match (file, self.0.routes()) {
            (Some(file), _) => self.found_in(&file, game)?.map(|delivery| (delivery, None)),
            (None, Some(routes)) => routes.invitation(game)?,
            (None, None) => None,
        };
        let gone = || Error::new(ErrorKind::Usage, "that invitation is not there").hint("Ask for it again.");
        let (delivery, route) = found.ok_or_else(gone)?;
        let join = Deed::Join { delivery: &delivery, name, route }.with(view::detail(false));
        Ok(view::of(&self.0.client().for_side(side).handle(join)?, None))
    }

    fn replay_from(&self, file: &Upload, game: GameId) -> Result<String> {
        let lacking = || Error::new(ErrorKind::Usage, format!("{} does not hold that game", file.name));
        let replay = Candidate::from_delivery(self.found_in(file, game)?.ok_or_else(lacking)?)?.replay()?;
        replay::page(&replay, &replay.published())
    }

    /// What a file holds of one game.
    fn found_in(&self, Upload { name, bytes }: &Upload, game: GameId) -> Result<Option<Delivery>> {
        Limit::MAIL.check(name, bytes.len() as u64)?;
        let letters = Letter::all_in(name, bytes, &self.0.client())?;
        Ok(letters.into_iter().find(|it| it.may_be_of(game)).map(|it| it.delivery))
    }
}

/// What a new game of a title can be.
fn title(about: &'static About) -> Result<Json> {
    let selection = Selection { title: Some(about.id), ..Selection::default() };
    let tokens =
        Sandbox::start(selection, Version::LATEST, 0)?.sight().map(|(_, sight)| page::tokens(&sight.scene));
    let seats = about.seats.iter().zip(tokens.unwrap_or_default());
    let seats: Vec<_> =
        seats.map(|(seat, token)| json!({ "id": seat.id, "name": seat.name, "token": token })).collect();
    Ok(json!({
        "id": about.id,
        "name": about.name,
        "seats": seats,
        "scenarios": selection.scenarios()?,
        "levels": selection.levels()?,
    }))
}

fn judge(files: &[Upload]) -> Json {
    let files: Vec<_> = files.iter().filter(|file| !is_system_file(&file.name)).collect();
    let names: Vec<_> = files.iter().map(|file| file.name.clone()).collect();
    let ledger = Ledger::of(&names, Scrutiny::Audit, |at| {
        let Upload { name, bytes } = files[at];
        Limit::MAIL.check(name, bytes.len() as u64)?;
        Ok(Delivery::unpack(bytes)?)
    });
    json!({ "rows": ledger, "csv": ledger.to_csv() })
}
