//! Laying out and drawing the screen, at any size.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, List, Paragraph, Wrap};

use super::app::{App, Item, MenuAction, Pane};
use super::board::{Light, style};
use super::menu::MenuLine;
use super::sheet::Sheet;
use crate::app::story;
use crate::game::scene::AreaId;
use crate::render::terminal::{self, Ink, Note};

/// The columns and rows below which nothing useful fits.
const LEAST: (u16, u16) = (60, 20);
/// The least width of the column beside the map.
const COLUMN: u16 = 38;
/// The least width of the map with that column beside it.
const BESIDE: u16 = 76;
/// The least height of the menu, and of the story.
const FEW: u16 = 6;
/// Lines enough for a battle, the tracks and a hand.
const FACTS: u16 = 7;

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
    match &mut app.pane {
        Pane::Curtain => {
            let text = format!("\nThe screen passes to the {}. Any key shows their pieces.", own_name(app));
            frame.render_widget(Paragraph::new(text).centered().wrap(Wrap { trim: true }), body);
            return places;
        }
        Pane::Reading(sheet) => {
            reading(frame, sheet, body.union(line));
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
    let beside = body.width > across.min(BESIDE) + COLUMN;
    let columns = [Length(across.min(body.width - COLUMN - 1)), Fill(1)];
    let [mut map, column] =
        if beside { Layout::horizontal(columns).spacing(1).areas(body) } else { [body; 2] };

    let asked = if app.menu.is_at_top() {
        app.question.clone()
    } else {
        app.menu.trail(&app.look.seat_view.scene.board)
    };
    let asked = wrapped(&asked, column.width, Style::new().bold());
    // The question and a few answers come first, then the facts, and the map and the story have what is left.
    let (question, least) = (height(&asked) + 1, if beside { 2 * FEW } else { FEW });
    let spare = column.height.saturating_sub(question + least);
    let room = if beside { spare } else { spare.saturating_sub(3).min(FACTS.max(body.height / 4)) };
    let mut facts = terminal::facts(&app.look.seat_view.scene, app.look.viewer);
    while height(&notes(&facts, column.width)) > room {
        facts.pop();
    }
    let facts = notes(&facts, column.width);
    let told = height(&facts);
    let left = column.height.saturating_sub(told + question);
    let lower = if beside { left } else { (left * 2 / 5).max(FEW).max(left.saturating_sub(down)) };
    let rows = [Fill(1), Length(told), Length(question), Length(lower)];
    let [above, facts_at, question_at, lower] = Layout::vertical(rows).areas(column);
    let [menu_at, mut corner] = match beside {
        true => Layout::vertical([Fill(1); 2]).areas(lower),
        false => Layout::horizontal([Fill(1); 2]).spacing(1).areas(lower),
    };
    frame.render_widget(Paragraph::new(facts), facts_at);
    let place = app.list.selected().filter(|_| !app.items.is_empty());
    let place = place.map(|line| format!("({} of {}) ", line + 1, app.items.len())).unwrap_or_default();
    let inside = section(frame, format!("What next? {place}"), question_at);
    frame.render_widget(Paragraph::new(asked), inside);
    menu(frame, app, menu_at);

    // At the top of the menu, the story matters more than any rule.
    let wanted = app.inspected.is_some() || !app.menu.is_at_top();
    if let Some(sheet) = app.explanation().filter(|_| wanted) {
        corner = aside(frame, &sheet, corner);
    }
    if beside && map.height >= down + FEW {
        let story_at;
        [map, story_at] = Layout::vertical([Length(down), Fill(1)]).areas(map);
        story(frame, app, story_at);
        let key = notes(&terminal::key(&app.look.seat_view.scene), corner.width);
        if height(&key) < corner.height {
            let inside = section(frame, "Key ".to_owned(), corner);
            frame.render_widget(Paragraph::new(key), inside);
        }
    } else if corner.height > 1 {
        story(frame, app, corner);
    }
    Places { map: if beside { map } else { above }, menu: menu_at, too_small: false }
}

fn own_name(app: &App) -> &'static str {
    app.look.viewer.map_or("public", |seat| app.look.about.seat(seat).name)
}

fn heading(app: &App, width: u16) -> Vec<Line<'static>> {
    let text = format!(
        "{}. You play the {}. {}",
        app.look.seat_view.scene.title,
        own_name(app),
        app.look.seat_view.scene.headline
    );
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
    let offered: Vec<_> = app.items.iter().filter_map(Item::line).filter_map(MenuLine::area).collect();
    let chosen: Vec<_> = app.menu.picked_areas().chain(app.inspected).collect();
    let light = |area: AreaId| match (chosen.contains(&area), offered.contains(&area)) {
        (true, _) => Some(Light::Chosen),
        (false, offered) => offered.then_some(Light::Offered),
    };
    app.board.draw(window, frame.buffer_mut(), light);
}

fn menu(frame: &mut Frame<'_>, app: &mut App, at: Rect) {
    let line = |item: &Item| match &item.command {
        MenuAction::Pick(MenuLine { notation: None, .. }) => Line::from(format!("{}…", item.label)),
        MenuAction::Pick(_) => Line::from(item.label.clone()),
        MenuAction::Request(_) | MenuAction::Back => {
            Line::styled(format!("[{}]", item.label), style(Ink::Abroad))
        }
    };
    let list =
        List::new(app.items.iter().map(line)).highlight_symbol("› ").highlight_style(Style::new().reversed());
    frame.render_stateful_widget(list, at, &mut app.list);
}

/// Draws as much of a sheet as fits, and returns the room that is left.
fn aside(frame: &mut Frame<'_>, sheet: &Sheet, at: Rect) -> Rect {
    let mut lines = sheet.lines(at.width);
    if height(&lines) >= at.height {
        lines.truncate(at.height.saturating_sub(2).into());
        lines.push(Line::styled("→ shows the rest", style(Ink::Abroad)));
    }
    let [own, rest] = Layout::vertical([Length(height(&lines) + 1), Fill(1)]).areas(at);
    let inside = section(frame, format!("{} ", sheet.title), own);
    frame.render_widget(Paragraph::new(lines), inside);
    rest
}

fn reading(frame: &mut Frame<'_>, sheet: &mut Sheet, at: Rect) {
    let [page, foot] = Layout::vertical([Fill(1), Length(1)]).areas(at);
    let inside = section(frame, format!("{} ", sheet.title), page);
    let lines = sheet.lines(inside.width.min(terminal::WIDTH as u16));
    let hidden = height(&lines).saturating_sub(inside.height);
    sheet.top = sheet.top.min(hidden);
    frame.render_widget(Paragraph::new(lines).scroll((sheet.top, 0)), inside);
    let advice = if sheet.top < hidden {
        "↓ shows more. Enter goes to the game."
    } else {
        "Enter goes to the game."
    };
    frame.render_widget(Line::styled(advice, style(Ink::Abroad)), foot);
}

fn story(frame: &mut Frame<'_>, app: &mut App, at: Rect) {
    let inside = section(frame, "Story ".to_owned(), at);
    let room = usize::from(inside.height);
    let newest_first = app.look.story.iter().enumerate().rev().flat_map(|(at, passage)| {
        let age = style(if at < app.old_news { Ink::Faint } else { Ink::Plain });
        let marked = |mark: &'static str, text: &str, look: Style| {
            let mark = Span::styled(mark, style(Ink::of_seat(&app.look.seat_view.scene, passage.seat)));
            let lines = wrapped(text, inside.width.saturating_sub(2), look).into_iter().enumerate();
            // Every line of talk is marked, so that none can pass for the referee's.
            let margin =
                move |at| if at == 0 || look != Style::new() { mark.clone() } else { Span::raw("  ") };
            lines.map(move |(at, line)| {
                Line::from([vec![margin(at)], line.spans].concat()).style(age.patch(look))
            })
        };
        let talk =
            story::talk(app.look.about, passage, "").map(|talk| talk.replace("\n| ", " ").split_off(2));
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
    let ghost = match app.chosen().and_then(|line| line.notation.as_deref()) {
        _ if matches!(app.pane, Pane::Map) => "The arrows move the map; any other key goes back.",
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

pub fn notes(notes: &[Note], width: u16) -> Vec<Line<'static>> {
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
