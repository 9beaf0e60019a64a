//! What `play` shows, and how keys and clicks change it.

use std::path::PathBuf;

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use ratatui::widgets::ListState;

use super::board::BoardView;
use super::handler::Handler;
use super::menu::{Menu, MenuLine};
use super::screen::Places;
use super::sheet::{Rulebook, Sheet};
use crate::app::{Error, GameView, Remedy, Result, TurnState};
use crate::cli::map;
use crate::game::scene::AreaId;
use crate::game::words;
use crate::render::terminal::Grid;

/// Something to be done once the screen has said so, since it may take a moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Act(String),
    Advise,
    Undo,
    Send(Option<PathBuf>),
    AskForFile,
    Receive(PathBuf),
    Sync,
    Help,
    Stock,
    Quit,
}

pub enum Pane {
    Table,
    /// The map alone.
    Map,
    Reading(Sheet),
    /// Nothing hidden shows, while the screen passes from one seat of this home to another.
    Curtain,
}

/// A line of the menu as it is shown.
pub struct Item {
    pub label: String,
    pub command: MenuAction,
}

#[derive(Clone)]
pub enum MenuAction {
    Pick(MenuLine),
    Request(Request),
    Back,
}

pub struct App {
    pub handler: Handler,
    /// The game as it stood when last looked at. Its story includes what is only foreseen.
    pub look: GameView,
    rulebook: Rulebook,
    pub board: BoardView,
    pub question: String,
    pub menu: Menu,
    /// The lines of the menu that fit what has been typed.
    pub items: Vec<Item>,
    pub list: ListState,
    pub typed: String,
    /// Table talk for the next action.
    say: Option<String>,
    warned_of: Option<String>,
    /// How the last request went.
    pub notice: Result<String>,
    pub inspected: Option<AreaId>,
    pub pane: Pane,
    /// How many lines before its end the story is shown.
    pub story_back: usize,
    /// How many passages of the story came before the last request.
    pub old_news: usize,
    pub pending: Option<Request>,
}

impl App {
    pub fn new(mut handler: Handler) -> Result<Self> {
        let look = handler.look()?;
        let rulebook = Rulebook(look.topics.clone());
        let pane = match handler.is_new_practice() {
            true => Pane::Reading(Sheet::welcome(&rulebook)),
            false => Pane::Table,
        };
        let mut app = Self {
            board: BoardView::new(Grid::new(&look.seat_view.scene, &[])),
            handler,
            look,
            rulebook,
            question: String::new(),
            menu: Menu::new(Vec::new()),
            items: Vec::new(),
            list: ListState::default(),
            typed: String::new(),
            say: None,
            warned_of: None,
            notice: Ok("↑ ↓ and Enter choose, as does the mouse. → explains. ? is help.".to_owned()),
            inspected: None,
            pane,
            story_back: 0,
            old_news: 0,
            pending: None,
        };
        app.show();
        Ok(app)
    }

    /// Brings everything into line with the latest look.
    fn show(&mut self) {
        let GameView { seat_view, marks, standing, stage, .. } = &self.look;
        let deciding = *stage == TurnState::Decide;
        self.board.show(&seat_view.scene, marks);
        self.menu = Menu::new(if deciding { seat_view.choices.clone() } else { Vec::new() });
        self.question = match seat_view.prompt.as_ref().filter(|_| deciding) {
            Some(prompt) => format!("{} {}", prompt.question, prompt.detail),
            None if self.has_unsent() => format!("{standing} You have yet to send it."),
            None => standing.clone(),
        };
        self.story_back = 0;
        self.list_items();
    }

    /// Whether there is anything that the other players have not had.
    fn has_unsent(&self) -> bool {
        self.is_posted() && (self.look.player.unsent > 0 || self.look.stage == TurnState::Owed)
    }

    fn is_posted(&self) -> bool {
        !self.handler.is_practice() && self.look.solo.is_none()
    }

    fn list_items(&mut self) {
        let pick = |line: MenuLine| Item {
            label: line.label(&self.look.seat_view.scene.board),
            command: MenuAction::Pick(line),
        };
        let mut items: Vec<_> = self.menu.lines().into_iter().map(pick).collect();
        let (top, unsent) = (self.menu.is_at_top(), self.has_unsent());
        let requests = [
            ("Sync with the other players", Request::Sync, self.handler.has_route),
            ("Send the turn as a file", Request::Send(None), unsent),
            ("Receive a turn", Request::AskForFile, self.is_posted() && items.is_empty()),
            ("Advice from the bot", Request::Advise, !items.is_empty()),
            ("Undo", Request::Undo, unsent || !items.is_empty()),
            ("Cards and reserves", Request::Stock, true),
            ("Help", Request::Help, true),
            ("Quit", Request::Quit, true),
        ];
        let offered = requests.into_iter().filter(|&(.., offered)| top && offered);
        items.extend(offered.map(|(label, request, _)| Item {
            label: label.to_owned(),
            command: MenuAction::Request(request),
        }));
        items.extend((!top).then(|| Item { label: "Back".to_owned(), command: MenuAction::Back }));

        let sought = words::split(&self.typed).unwrap_or_default();
        items.retain(|item| {
            let words = words::split(&item.label).unwrap_or_default();
            sought.iter().all(|sought| words.iter().any(|word| word.starts_with(sought)))
        });
        // A line that is named exactly comes before those that only hold the same words.
        items.sort_by_key(|item| words::normal(&item.label) != words::normal(&self.typed));
        self.items = items;
        self.list = ListState::default();
        self.select(0);
    }

    fn select(&mut self, index: usize) {
        self.list.select((!self.items.is_empty()).then(|| index.min(self.items.len() - 1)));
        self.inspected = None;
        if let Some(area) = self.chosen().and_then(MenuLine::area) {
            self.inspect(area);
        }
    }

    /// Moves the selection, going round at the ends.
    fn step(&mut self, by: isize) {
        let at = self.list.selected().unwrap_or(0) as isize + by;
        self.select(at.rem_euclid(self.items.len().max(1) as isize) as usize);
    }

    fn inspect(&mut self, area: AreaId) {
        self.inspected = Some(area);
        self.board.bring_into_view(area);
    }

    /// The selected line, if it is a pick.
    pub fn chosen(&self) -> Option<&MenuLine> {
        self.items.get(self.list.selected()?)?.line()
    }

    /// What there is to say about the inspected area, or else about the selected line.
    pub fn explanation(&self) -> Option<Sheet> {
        let Some(area) = self.inspected else {
            return self.rulebook.explain(&self.chosen()?.label(&self.look.seat_view.scene.board));
        };
        let lines = self.look.area_notes[area.index()].clone();
        Some(Sheet::new(&self.look.seat_view.scene.board.areas[area.index()].name, lines))
    }

    pub fn handle(&mut self, event: &Event, places: &Places) {
        match event {
            Event::Key(key) if key.is_release() => {}
            Event::Key(KeyEvent {
                code: KeyCode::Char('c' | 'd'), modifiers: KeyModifiers::CONTROL, ..
            }) => {
                self.pending = Some(Request::Quit);
            }
            // What cannot be seen cannot be chosen.
            _ if places.too_small => {}
            _ if matches!(self.pane, Pane::Reading(_) | Pane::Curtain) => self.read(event),
            Event::Key(key) => self.press(*key),
            Event::Mouse(mouse) => self.point(*mouse, places),
            _ => {}
        }
    }

    /// Scrolls the sheet, or puts it or the curtain away.
    fn read(&mut self, event: &Event) {
        let lines = match event {
            Event::Key(KeyEvent { code: KeyCode::Up, .. }) => -1,
            Event::Key(KeyEvent { code: KeyCode::Down, .. }) => 1,
            Event::Key(KeyEvent { code: KeyCode::PageUp, .. }) => -10,
            Event::Key(KeyEvent { code: KeyCode::PageDown, .. }) => 10,
            Event::Mouse(MouseEvent { kind: MouseEventKind::ScrollUp, .. }) => -3,
            Event::Mouse(MouseEvent { kind: MouseEventKind::ScrollDown, .. }) => 3,
            Event::Key(_) | Event::Mouse(MouseEvent { kind: MouseEventKind::Down(_), .. }) => 0,
            _ => return,
        };
        match &mut self.pane {
            Pane::Reading(sheet) if lines != 0 => sheet.top = sheet.top.saturating_add_signed(lines),
            _ => self.pane = Pane::Table,
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let map_alone = matches!(self.pane, Pane::Map);
        let panning = map_alone || key.modifiers.contains(KeyModifiers::SHIFT);
        match key.code {
            KeyCode::Up if panning => self.board.pan(0, -1),
            KeyCode::Down if panning => self.board.pan(0, 1),
            KeyCode::Left if panning => self.board.pan(-1, 0),
            KeyCode::Right if panning => self.board.pan(1, 0),
            _ if map_alone => self.pane = Pane::Table,
            KeyCode::Tab => self.pane = Pane::Map,
            KeyCode::F(1) | KeyCode::Char('?') if self.typed.is_empty() => self.run(Request::Help),
            KeyCode::Right => match self.explanation() {
                Some(sheet) => self.pane = Pane::Reading(sheet),
                None => {
                    self.notice = Ok("That has no rule of its own. Type `rules` for the topics.".to_owned())
                }
            },
            KeyCode::Up => self.step(-1),
            KeyCode::Down => self.step(1),
            KeyCode::PageUp => self.story_back += 5,
            KeyCode::PageDown => self.story_back = self.story_back.saturating_sub(5),
            KeyCode::Enter => self.enter(),
            KeyCode::Esc | KeyCode::Left | KeyCode::Backspace if self.typed.is_empty() => {
                self.choose(MenuAction::Back)
            }
            KeyCode::Esc => self.retype(String::clear),
            KeyCode::Backspace => self.retype(|typed| _ = typed.pop()),
            KeyCode::Char('z') if key.modifiers == KeyModifiers::CONTROL => {
                self.pending = Some(Request::Undo)
            }
            KeyCode::Char(_) if key.modifiers == KeyModifiers::CONTROL => {}
            KeyCode::Char(letter) if self.typed.len() < words::MAX_PHRASE => {
                self.retype(|typed| typed.push(letter))
            }
            _ => {}
        }
    }

    fn retype(&mut self, edit: impl FnOnce(&mut String)) {
        edit(&mut self.typed);
        self.list_items();
    }

    fn point(&mut self, mouse: MouseEvent, places: &Places) {
        let at = Position::new(mouse.column, mouse.row);
        let wheel = match mouse.kind {
            MouseEventKind::ScrollUp => -1,
            MouseEventKind::ScrollDown => 1,
            MouseEventKind::ScrollLeft => return self.board.pan(-1, 0),
            MouseEventKind::ScrollRight => return self.board.pan(1, 0),
            MouseEventKind::Down(MouseButton::Right) => return self.choose(MenuAction::Back),
            MouseEventKind::Down(MouseButton::Left) => return self.click(at, places),
            _ => return,
        };
        if places.menu.contains(at) {
            self.select(self.list.selected().unwrap_or(0).saturating_add_signed(wheel));
        } else if places.map.contains(at) {
            self.board.pan(0, wheel);
        } else {
            self.story_back = self.story_back.saturating_add_signed(-2 * wheel);
        }
    }

    fn click(&mut self, at: Position, places: &Places) {
        let item = if places.menu.contains(at) {
            self.items.get(self.list.offset() + usize::from(at.y - places.menu.y))
        } else {
            self.inspected = self.board.area_at(at, places.map);
            let lit = |item: &&Item| {
                self.inspected.is_some() && item.line().and_then(MenuLine::area) == self.inspected
            };
            self.items.iter().find(lit)
        };
        if let Some(item) = item {
            self.pane = Pane::Table;
            self.choose(item.command.clone());
        }
    }

    /// Takes the selected line or, if none fits what was typed, the typing itself.
    fn enter(&mut self) {
        let typed = self.typed.trim().to_owned();
        let (verb, rest) = typed.split_once(' ').map_or((&*typed, ""), |(verb, rest)| (verb, rest.trim()));
        match (verb.to_lowercase().as_str(), self.list.selected().and_then(|at| self.items.get(at))) {
            ("say", _) => {
                self.say = (!rest.is_empty()).then(|| rest.to_owned());
                let fate = if rest.is_empty() { "Nothing" } else { "That" };
                self.notice = Ok(format!("{fate} will be said with your next action."));
            }
            ("look", _) => match map::find_area(&self.look.seat_view.scene.board, rest) {
                Ok(area) => {
                    self.retype(String::clear);
                    return self.inspect(area);
                }
                Err(error) => return self.notice = Err(error),
            },
            ("rules", _) => match self.rulebook.look_up(rest) {
                Ok(sheet) => self.pane = Pane::Reading(sheet),
                Err(error) => return self.notice = Err(error),
            },
            ("send", _) if !rest.is_empty() => self.pending = Some(Request::Send(Some(rest.into()))),
            ("receive", _) if !rest.is_empty() => {
                // A terminal puts quotes round the name of a file that is dragged onto it.
                self.pending = Some(Request::Receive(rest.trim_matches(['"', '\'']).into()))
            }
            (_, Some(item)) => return self.choose(item.command.clone()),
            ("undo", None) => self.pending = Some(Request::Undo),
            ("sync", None) => self.pending = Some(Request::Sync),
            ("quit", None) => self.pending = Some(Request::Quit),
            // It stays on the line until it is accepted, so that a slip can be mended.
            (_, None) => return self.pending = Some(Request::Act(typed)),
        }
        self.retype(String::clear);
    }

    fn choose(&mut self, command: MenuAction) {
        match command {
            MenuAction::Pick(MenuLine { notation: Some(notation), .. }) => {
                return self.pending = Some(Request::Act(notation));
            }
            MenuAction::Pick(line) => self.menu.follow(line),
            MenuAction::Request(request) => self.pending = Some(request),
            MenuAction::Back => self.menu.ascend(),
        }
        self.retype(String::clear);
    }

    pub fn run(&mut self, request: Request) {
        let done = match request {
            Request::Act(text) => return self.notice = self.act(text),
            Request::AskForFile => {
                self.retype(|typed| *typed = "receive ".to_owned());
                self.items.clear();
                return self.notice =
                    Ok("Type the file's name, or drag it onto this window, and press Enter.".to_owned());
            }
            Request::Undo => self.handler.undo(),
            Request::Send(out) => self.handler.send(out),
            Request::Receive(source) => self.handler.receive(&source),
            Request::Sync => self.handler.sync(),
            Request::Advise => return self.notice = self.advise(),
            Request::Help => return self.pane = Pane::Reading(Sheet::help(&self.look.seat_view.scene)),
            Request::Stock => return self.pane = Pane::Reading(Sheet::stock(&self.look.seat_view.scene)),
            Request::Quit => return,
        };
        self.notice = done.and_then(|done| self.finish(done));
    }

    fn finish(&mut self, done: String) -> Result<String> {
        self.typed.clear();
        self.refresh(done)
    }

    /// An action that loses the game is done only when it is chosen twice running.
    fn act(&mut self, text: String) -> Result<String> {
        let confirmed = self.warned_of.take().is_some_and(|earlier| earlier == text);
        match self.handler.act(&text, self.say.as_deref(), confirmed) {
            Err(question) if question.remedy == Some(Remedy::Confirm) => {
                self.warned_of = Some(text);
                Err(question.hint("To do it, choose it again."))
            }
            done => done.and_then(|done| {
                self.say = None;
                self.finish(done)
            }),
        }
    }

    /// Writes the bot's choice on the line.
    fn advise(&mut self) -> Result<String> {
        let advice = self.handler.advice()?.unwrap_or_default();
        self.retype(|typed| *typed = advice);
        self.items.clear();
        Ok("The bot would do this. Enter does it, and Esc drops it.".to_owned())
    }

    /// Looks at the game again if something else has written its file.
    pub fn glance(&mut self) {
        if self.handler.has_changed() {
            let before = self.look.story.len();
            match self.refresh(String::new()) {
                Ok(_) if self.look.story.len() == before => {}
                Ok(notices) => self.notice = Ok(format!("The game has moved on.{notices}")),
                Err(error) => self.notice = Err(error),
            }
        }
    }

    /// Looks at the game again, and returns `done` with whatever else the player should know.
    fn refresh(&mut self, mut done: String) -> Result<String, Error> {
        let look = self.handler.look()?;
        if look.viewer != self.look.viewer {
            // The last action's notation may name the other seat's hidden pieces.
            (self.pane, done) = (Pane::Curtain, String::new());
        }
        let (before, now) = (self.look.story.iter(), look.story.iter());
        let same = before.zip(now).take_while(|(before, now)| before == now).count();
        if same < look.story.len() {
            self.old_news = same;
        }
        (self.look, self.warned_of) = (look, None);
        self.show();
        Ok(self.handler.notices.drain(..).fold(done, |all, notice| format!("{all} {notice}")))
    }
}

impl Item {
    pub fn line(&self) -> Option<&MenuLine> {
        if let MenuAction::Pick(line) = &self.command { Some(line) } else { None }
    }
}
