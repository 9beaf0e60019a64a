//! Laying out and drawing the screen, at any size.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, List, Paragraph, Wrap};

use super::app::{App, Deed, Item, Pane};
use super::board::{Light, style};
use super::menu::Branch;
use crate::cli::story;
use crate::game::scene::AreaId;
use crate::render::terminal::{self, Ink, Note};

/// The columns and rows below which nothing useful fits.
const LEAST: (u16, u16) = (60, 20);
/// The least width of the column beside the map.
const COLUMN: u16 = 38;
/// The least width of the map with that column beside it.
const BESIDE: u16 = 76;

const HELP: &str = "\
↑ ↓ Enter     choose from the menu; Esc goes back
letters       narrow the menu, or spell out an action as `do` takes it
mouse         click a line or a lit area; any other area describes itself
Tab           the map alone; Shift and an arrow, or the wheel, moves it
PgUp PgDn     the story; Ctrl-Z undoes; Ctrl-C quits, and all is saved
look AREA     what stands there, and where it can go
say TEXT      table talk to go with your next action
send FILE     write the turn (a name in .eml makes a mail); receive FILE
`fogpost rules` explains the rules. Any key goes back to the game.";

/// Where things were drawn, for the mouse.
#[derive(Default)]
pub struct Places {
    pub map: Rect,
    /// The lines of the menu.
    pub menu: Rect,
    pub too_small: bool,
}

pub fn draw(frame: &mut Frame<'_>, app: &mut App) -> Places {
    let whole = frame.area();
    if whole.width < LEAST.0 || whole.height < LEAST.1 {
        let text = format!("The window is too small: play needs {}×{}. Ctrl-C quits.", LEAST.0, LEAST.1);
        frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), whole);
        return Places { too_small: true, ..Places::default() };
    }
    let (heading, notice) = (heading(app, whole.width), notice(app, whole.width));
    let rows = [Length(height(&heading)), Fill(1), Length(height(&notice).min(5)), Length(1)];
    let [top, body, below, line] = Layout::vertical(rows).areas(whole);
    frame.render_widget(Paragraph::new(heading).reversed(), top);
    let mut places = Places::default();
    match app.pane {
        Pane::Curtain => {
            let text = format!("\nThe screen passes to the {}. Any key shows their pieces.", own_name(app));
            frame.render_widget(Paragraph::new(text).centered().wrap(Wrap { trim: true }), body);
            return places;
        }
        Pane::Help => {
            let help = HELP.lines().chain([""]).map(Line::from);
            let lines: Vec<_> = help.chain(notes(&terminal::key(&app.scene), body.width)).collect();
            frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: false }), body.union(line));
            return places;
        }
        Pane::Map => places.map = body,
        Pane::Table => places = table(frame, app, body),
    }
    map(frame, app, places.map);
    frame.render_widget(Paragraph::new(notice), below);
    command_line(frame, app, line);
    places
}

/// Draws all but the map: in a column beside it if there is room, and otherwise beneath it.
fn table(frame: &mut Frame<'_>, app: &mut App, body: Rect) -> Places {
    let (across, down) = (app.board.grid.width() as u16, app.board.grid.rows.len() as u16);
    let facts_in = |width| notes(&terminal::facts(&app.scene), width);
    let (map, facts, menu_at, story_at);
    if body.width > across.min(BESIDE) + COLUMN {
        let columns = [Length(across.min(body.width - COLUMN - 1)), Fill(1)];
        let [left, right] = Layout::horizontal(columns).spacing(1).areas(body);
        let lines = facts_in(right.width);
        let [first, rest] =
            Layout::vertical([Length(height(&lines).min(body.height / 2)), Fill(1)]).areas(right);
        facts = (lines, first);
        if left.height >= down + 8 {
            [map, story_at] = Layout::vertical([Length(down), Fill(1)]).areas(left);
            menu_at = rest;
        } else {
            [menu_at, story_at] = Layout::vertical([Fill(5), Fill(4)]).areas(rest);
            map = left;
        }
    } else {
        let lines = facts_in(body.width);
        let told = height(&lines).min(body.height * 3 / 10);
        let rest = ((body.height - told) * 2 / 5).max(8).max((body.height - told).saturating_sub(down));
        let [first, second, third] = Layout::vertical([Fill(1), Length(told), Length(rest)]).areas(body);
        [menu_at, story_at] = Layout::horizontal([Fill(1); 2]).spacing(1).areas(third);
        (map, facts) = (first, (lines, second));
    }
    frame.render_widget(Paragraph::new(facts.0), facts.1);
    let rest = inspector(frame, app, story_at);
    story(frame, app, rest);
    Places { map, menu: menu(frame, app, menu_at), too_small: false }
}

fn own_name(app: &App) -> &'static str {
    app.look.outlook.seat.map_or("public", |seat| app.look.outlook.game.about().seat(seat).name)
}

fn heading(app: &App, width: u16) -> Vec<Line<'static>> {
    let text = format!("{}. You play the {}. {}", app.scene.title, own_name(app), app.scene.headline);
    wrapped(&text, width, Style::new().bold())
}

fn notice(app: &App, width: u16) -> Vec<Line<'static>> {
    match &app.notice {
        _ if app.pending.is_some() => vec![Line::from("Working…")],
        Ok(done) => wrapped(done, width, Style::new()),
        Err(error) => {
            let text = format!("No: {}. {}", error.cause, error.hint.as_deref().unwrap_or_default());
            wrapped(&text, width, style(Ink::Alert))
        }
    }
}

fn map(frame: &mut Frame<'_>, app: &mut App, window: Rect) {
    let offered: Vec<_> = app.items.iter().filter_map(Item::branch).filter_map(Branch::area).collect();
    let chosen: Vec<_> = app.menu.picked_areas().chain(app.inspected).collect();
    let light = |area: AreaId| match (chosen.contains(&area), offered.contains(&area)) {
        (true, _) => Some(Light::Chosen),
        (false, offered) => offered.then_some(Light::Offered),
    };
    app.board.draw(window, frame.buffer_mut(), light);
}

/// Draws the question and the menu, and returns where the menu's lines are.
fn menu(frame: &mut Frame<'_>, app: &mut App, at: Rect) -> Rect {
    let place = app.list.selected().filter(|_| !app.items.is_empty());
    let place = place.map(|line| format!("({} of {}) ", line + 1, app.items.len())).unwrap_or_default();
    let inside = section(frame, format!("What next? {place}"), at);
    let asked =
        if app.menu.is_at_top() { app.question.clone() } else { app.menu.trail(&app.scene.board) + " ›" };
    let asked = wrapped(&asked, inside.width, Style::new().bold());
    let rows = [Length(height(&asked).min(inside.height.saturating_sub(3))), Fill(1)];
    let [question, lines] = Layout::vertical(rows).areas(inside);
    frame.render_widget(Paragraph::new(asked), question);
    let line = |item: &Item| match &item.deed {
        Deed::Pick(Branch { notation: None, .. }) => Line::from(format!("{}…", item.label)),
        Deed::Pick(_) => Line::from(item.label.clone()),
        Deed::Errand(_) | Deed::Back => Line::styled(format!("[{}]", item.label), style(Ink::Abroad)),
    };
    let list =
        List::new(app.items.iter().map(line)).highlight_symbol("› ").highlight_style(Style::new().reversed());
    frame.render_stateful_widget(list, lines, &mut app.list);
    lines
}

/// Describes the inspected area, and returns the room that is left.
fn inspector(frame: &mut Frame<'_>, app: &App, at: Rect) -> Rect {
    let Some(area) = app.inspected else { return at };
    let lines = app.look.outlook.game.describe_area(app.look.outlook.seats(), area);
    let lines: Vec<_> = lines.iter().flat_map(|line| wrapped(line, at.width, Style::new())).collect();
    let [own, rest] = Layout::vertical([Length(height(&lines) + 1), Fill(1)]).areas(at);
    let inside = section(frame, format!("{} ", app.scene.board.areas[area.index()].name), own);
    frame.render_widget(Paragraph::new(lines), inside);
    rest
}

fn story(frame: &mut Frame<'_>, app: &mut App, at: Rect) {
    let (inside, game) = (section(frame, "Story ".to_owned(), at), &app.look.outlook.game);
    let room = usize::from(inside.height);
    let newest_first = game.story().rev().flat_map(|passage| {
        let marked = |mark: &'static str, text: &str, look: Style| {
            let mark = Span::styled(mark, style(Ink::of_seat(&app.scene, passage.seat)));
            let lines = wrapped(text, inside.width.saturating_sub(2), look).into_iter().enumerate();
            // Every line of talk is marked, so that none can pass for the referee's.
            let margin =
                move |at| if at == 0 || look != Style::new() { mark.clone() } else { Span::raw("  ") };
            lines.map(move |(at, line)| Line::from([vec![margin(at)], line.spans].concat()).style(look))
        };
        let talk = story::talk(game, passage, "").map(|talk| talk.replace("\n| ", " ").split_off(2));
        let told = passage.lines.iter().flat_map(|line| marked("• ", line, Style::new()));
        let said = talk.iter().flat_map(|talk| marked("| ", talk, Style::new().italic()));
        told.chain(said).collect::<Vec<_>>().into_iter().rev()
    });
    let mut lines: Vec<_> = newest_first.take(app.story_back + room).collect();
    app.story_back = lines.len().saturating_sub(room);
    lines.reverse();
    frame.render_widget(Paragraph::new(lines), inside);
}

/// What is being typed or, so that it can be learnt, how the selected action would be.
fn command_line(frame: &mut Frame<'_>, app: &App, at: Rect) {
    let ghost = match app.chosen().and_then(|branch| branch.notation.as_deref()) {
        _ if app.pane == Pane::Map => "The arrows move the map; any other key goes back.",
        Some(notation) if app.typed.is_empty() => notation,
        _ => "",
    };
    let typed = Line::from(format!("> {}", app.typed));
    let width = typed.width() as u16;
    let excess = (width + 1).saturating_sub(at.width);
    frame.render_widget(
        Paragraph::new(typed + Span::styled(ghost, style(Ink::Faint))).scroll((0, excess)),
        at,
    );
    frame.set_cursor_position((at.x + width - excess, at.y));
}

/// Draws a titled rule, and returns the room beneath it.
fn section(frame: &mut Frame<'_>, title: String, at: Rect) -> Rect {
    let block = Block::new().borders(Borders::TOP).border_style(style(Ink::Faint)).title(title);
    frame.render_widget(&block, at);
    block.inner(at)
}

fn notes(notes: &[Note], width: u16) -> Vec<Line<'static>> {
    let lines = |note: &Note| {
        let mut lines = note.lines(width.into()).into_iter();
        let first = lines.next().unwrap_or_default();
        let rest = Span::raw(first.strip_prefix(&note.heading).unwrap_or_default().to_owned());
        let first = Span::styled(note.heading.clone(), style(note.ink)) + rest;
        std::iter::once(first).chain(lines.map(Line::from)).collect::<Vec<_>>()
    };
    notes.iter().filter(|note| !note.phrases.is_empty()).flat_map(lines).collect()
}

fn wrapped(text: &str, width: u16, look: Style) -> Vec<Line<'static>> {
    textwrap::wrap(text, usize::from(width))
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), look))
        .collect()
}

fn height(lines: &[Line<'_>]) -> u16 {
    u16::try_from(lines.len()).unwrap_or(u16::MAX - 1)
}
