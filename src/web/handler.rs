//! Answering the page. The calls that concern one game are in `game.rs`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::answers::{
    Audited, Download, Front, GameList, GameListRow, Invitation, Judged, Received, Restored, SeatOption,
    Taken, TitleOptions,
};
use super::call::{Call, Upload, Which};
use super::host::{Host, Routes};
use super::view::{self, LessonPage, PageView, StudyPage};
use super::{league, replay};
use crate::app::{
    Arrival, AuditTable, Check, Command, Delivery, Error, ErrorKind, GameId, IncomingTurn, Limit, PlainGame,
    PracticeGame, Result, RouteAddress, Selection, UncheckedLog, is_system_file, receive_all,
};
use crate::game::{About, Version};
use crate::render::page;

pub struct Handler<H>(pub H);

/// An answer or a refusal, as the page takes it.
pub fn envelope(result: Result<String>) -> String {
    match result {
        Ok(answer) => format!(r#"{{"ok":{answer}}}"#),
        Err(error) => serde_json::json!({ "error": error }).to_string(),
    }
}

fn json(answer: impl Serialize) -> Result<String> {
    serde_json::to_string(&answer).map_err(|error| Error::new(ErrorKind::Other, error))
}

impl<H: Host> Handler<H> {
    /// Answers a call. Both are JSON.
    pub fn hear(&self, call: &[u8]) -> Result<String> {
        let misread = |error| Error::new(ErrorKind::Usage, error);
        // A call borrows its texts, which only a parsed value has without their escapes.
        let call: serde_json::Value = serde_json::from_slice(call).map_err(misread)?;
        let call = Call::deserialize(&call).map_err(misread)?;
        let only_looks = matches!(call, Call::Front | Call::Games | Call::News { .. } | Call::Sockets { .. });
        let answer = self.answer(call);
        if !only_looks {
            self.0.carrier().is_stirred = true;
            self.0.wake_carrier();
        }
        answer
    }

    fn answer(&self, call: Call<'_>) -> Result<String> {
        let app = self.0.app().with(view::detail(false));
        match call {
            Call::Game(call) => json(self.play(call)?),
            Call::Front => json(self.front()?),
            Call::Games => json(self.games()?),
            Call::Start { side, options } => {
                json(PageView::of(app.for_side(Some(side)).run(Command::Start(options))?, None))
            }
            Call::Practice { side, selection, level, restart, ready } => {
                let practice = PracticeGame::open(self.0.practice(), selection, Some(side), level, restart)?;
                if ready {
                    practice.set_up()?;
                }
                json(PageView::of(
                    practice.player().with(view::detail(false)).run(Command::Look)?,
                    Some(practice.name),
                ))
            }
            Call::Lesson { id, moves } => json(LessonPage::of(app.lesson(id, &moves)?, moves.is_empty())),
            Call::Study { game, line } => {
                json(StudyPage::of(self.find(&game)?.0.study(&line)?, line.moves.is_empty()))
            }
            Call::League { file, logs } => json(league::read(&file, logs, self.0.now() / 1000)?),
            Call::Receive { files, abandon } => json(self.receive(&files, abandon)?),
            Call::Join { game, file, side, name } => {
                let (invitation, route) = self.invitation(game, file)?;
                let join = Command::Join { invitation: Some(&invitation), name, route };
                json(PageView::of(app.for_side(side).run(join)?, None))
            }
            Call::Link(call) => json(self.link(call)?),
            Call::Share { game } => json(self.share(game)?),
            Call::Relays { choose, find } => json(self.relays(choose, find)?),
            Call::ChooseFolder => json(self.0.routes().map(Routes::choose_folder).transpose()?.flatten()),
            Call::Mailbox(call) => {
                let lacking = || Error::new(ErrorKind::Usage, "a page alone cannot reach a mailbox");
                json(self.0.routes().ok_or_else(lacking)?.set_up_mailbox(call)?)
            }
            Call::Reconnect => {
                self.0.carrier().courier.retry();
                json(())
            }
            Call::News { seen } => {
                self.0.await_news(seen);
                json(self.0.carrier().news)
            }
            Call::Sockets { events } => json(self.0.hear_sockets(events)),
            Call::Audit { game } => {
                let replay = self.find(&game)?.0.replay()?;
                json(Audited { verdict: replay.review.verdict.word(), lines: replay.verdict() })
            }
            Call::Judge { files } => json(judge(&files)),
            Call::Watch { game, file } => {
                let text = match (&game, file) {
                    (&Which::Real(id), Some(file)) => self.replay_from(&file, id),
                    _ => self.replay(&game),
                }?;
                json(Download { name: "replay.html".to_owned(), text })
            }
            Call::Replay { game } => json(self.public_replay(&game)?),
            Call::Backup => json(app.back_up(None)?),
            Call::BackupSaved => {
                app.note_backup();
                json(())
            }
            Call::Restore { file } => {
                let restored = app.restore(&file.name, &file.bytes)?;
                let errors: Vec<_> = restored.games.iter().filter_map(|game| game.clone().err()).collect();
                json(Restored {
                    fingerprint: restored.key.to_string(),
                    games: restored.games.len() - errors.len(),
                    errors,
                })
            }
        }
    }

    fn front(&self) -> Result<Front> {
        static TITLES: LazyLock<Result<Vec<TitleOptions>>> =
            LazyLock::new(|| Selection::titles().map(title).collect());
        let routes = self.0.routes();
        let invitations = routes.map(Routes::invitations).transpose()?.unwrap_or_default();
        Ok(Front {
            titles: TITLES.clone()?,
            lessons: self.0.app().lessons()?,
            art: page::TOKEN_ART.0,
            folders: routes.map(Routes::folders).transpose()?.unwrap_or_default(),
            mailbox: routes.and_then(Routes::mailbox),
            invitations: invitations
                .into_iter()
                .map(|(game, mail_to)| Invitation { game: game.into(), mail_to })
                .collect(),
            fingerprint: self.0.app().fingerprint_if_any()?.map(|it| it.to_string()),
        })
    }

    fn games(&self) -> Result<GameList> {
        let (app, routes) = (self.0.app(), self.0.routes());
        let ((own, mut notices), mut games) = (app.game_list()?, Vec::new());
        let carrier = self.0.carrier();
        notices.extend(carrier.fault.iter().map(|error| format!("The relays cannot be used: {error}")));
        let finding = carrier.is_finding();
        notices.extend(carrier.courier.list_notices());
        for mut game in own {
            // A backup may bring a route to a place that cannot follow it.
            game.info.route.take_if(|route| routes.is_none() && *route != RouteAddress::Relay);
            let id = game.summary.game;
            let trouble = match game.player.relay {
                Some(_) => carrier.courier.trouble(id),
                None => routes.and_then(|routes| routes.trouble(id)),
            };
            games.push(GameListRow { game, practice: None, trouble, health: carrier.courier.health(id) });
        }
        drop(carrier);
        for practice in PracticeGame::all(&self.0.practice()) {
            let row = |game| GameListRow {
                game,
                practice: Some(practice.name.clone()),
                trouble: None,
                health: Vec::new(),
            };
            games.extend(practice.player().game_list()?.0.into_iter().map(row));
        }
        Ok(GameList { games, notices, backed_up: app.is_backed_up(), finding })
    }

    fn receive(&self, files: &[Upload], abandon: bool) -> Result<Vec<Received>> {
        if abandon && files.len() > 1 {
            return Err(Error::new(ErrorKind::Usage, "only one file's branch can stand")
                .hint("Give that file alone."));
        }
        let refused = |name, error| Received { name, error: Some(error), ..Received::default() };
        let (mut turns, mut told) = (Vec::new(), Vec::new());
        for file in files {
            // Whoever gives one file is told why it is no turn.
            let explained = |found: Vec<_>| match found.is_empty() && files.len() == 1 {
                true => Ok(Delivery::unpack(&file.bytes).map(|_| found)?),
                false => Ok(found),
            };
            match self.turns_in(file).and_then(explained) {
                Ok(found) => turns.extend(found),
                Err(error) => told.push(refused(file.name.clone(), error)),
            }
        }
        for (IncomingTurn { name, delivery, .. }, arrival) in receive_all(turns, abandon.into()) {
            told.push(match arrival {
                Arrival::Taken(it) => {
                    let taken = Taken { game: it.summary.game, news: it.news.len(), notices: it.notices };
                    Received { name, taken: Some(taken), ..Received::default() }
                }
                Arrival::Stranger => {
                    let hand_over = delivery.hand_over.as_ref().map(|it| it.pass.seat.clone());
                    match UncheckedLog::from_delivery(delivery).and_then(UncheckedLog::verify) {
                        Ok(record) => {
                            Received { name, stranger: Some(record.into()), hand_over, ..Received::default() }
                        }
                        Err(error) => refused(name, error),
                    }
                }
                Arrival::Refused(error) => refused(name, error),
            });
        }
        Ok(told)
    }

    /// The invitation to a game, from a file or else from a known folder, and the route that it came by.
    fn invitation(&self, game: GameId, file: Option<Upload>) -> Result<(Delivery, Option<RouteAddress>)> {
        let found = match (file, self.0.routes()) {
            (Some(file), _) => self.found_in(&file, game)?.map(|delivery| (delivery, None)),
            (None, Some(routes)) => routes.invitation(game)?,
            (None, None) => None,
        };
        found.ok_or_else(|| {
            Error::new(ErrorKind::Usage, "that invitation is not there").hint("Ask for it again.")
        })
    }

    fn replay_from(&self, file: &Upload, game: GameId) -> Result<String> {
        let lacking = || Error::new(ErrorKind::Usage, format!("{} does not hold that game", file.name));
        let replay =
            UncheckedLog::from_delivery(self.found_in(file, game)?.ok_or_else(lacking)?)?.replay()?;
        replay::page(&replay, &replay.published())
    }

    /// What a file holds of one game.
    fn found_in(&self, file: &Upload, game: GameId) -> Result<Option<Delivery>> {
        Ok(self.turns_in(file)?.into_iter().find(|it| it.may_be_of(game)).map(|it| it.delivery))
    }

    fn turns_in(&self, Upload { name, bytes }: &Upload) -> Result<Vec<IncomingTurn>> {
        Limit::MAIL.check(name, bytes.len() as u64)?;
        IncomingTurn::all_in(name, bytes, &self.0.app())
    }
}

fn title(about: &'static About) -> Result<TitleOptions> {
    let selection = Selection { title: Some(about.id), ..Selection::default() };
    let tokens = PlainGame::start(selection, Version::LATEST, 0)?
        .seat_view()
        .map(|(_, seat_view)| page::tokens(&seat_view.scene));
    let seats = about.seats.iter().zip(tokens.unwrap_or_default());
    let seats = seats.map(|(seat, token)| SeatOption { id: seat.id, name: seat.name, token }).collect();
    Ok(TitleOptions {
        id: about.id,
        name: about.name,
        seats,
        scenarios: selection.scenarios()?,
        levels: selection.levels()?,
    })
}

fn judge(files: &[Upload]) -> Judged {
    let rows = audit(files);
    Judged { csv: rows.to_csv(), rows }
}

pub(super) fn audit(files: &[Upload]) -> AuditTable {
    let files: Vec<_> = files.iter().filter(|file| !is_system_file(&file.name)).collect();
    let names: Vec<_> = files.iter().map(|file| file.name.clone()).collect();
    AuditTable::of(&names, Check::Audit, |at| {
        let Upload { name, bytes } = files[at];
        Limit::MAIL.check(name, bytes.len() as u64)?;
        Ok(Delivery::unpack(bytes)?)
    })
}
