//! The map on the screen: as much of the grid as fits, with areas lit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use crate::game::Mark;
use crate::game::scene::{AreaId, Scene};
use crate::render;
use crate::render::terminal::{Grid, Ink};

/// The columns and rows of one step of panning.
const STRIDE: (isize, isize) = (6, 2);
/// An area is in view if this many columns and rows about its name are.
const SURROUNDINGS: (usize, usize) = (7, 3);
/// How many columns either side of the middle of a name are lit.
const PLATE: usize = 7;

pub struct BoardView {
    pub grid: Grid,
    /// The column and row of the grid at the top left of the window.
    corner: (usize, usize),
    /// An area to keep in view, at any size of window, until the player moves the map.
    sought: Option<AreaId>,
    coloured: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Light {
    /// It can be picked.
    Offered,
    /// It has been picked, or is about to be.
    Chosen,
}

pub fn style(ink: Ink) -> Style {
    let style = Style::new().fg(ink.colour().map_or(Color::Reset, Color::Indexed));
    let style = ink.fill().map_or(style, |fill| style.bg(Color::Indexed(fill)));
    if ink.is_bold() { style.bold() } else { style }
}

impl BoardView {
    pub fn new(grid: Grid) -> Self {
        let coloured = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        Self { grid, corner: (0, 0), sought: None, coloured }
    }

    /// Takes a new position, and turns to its battle, its latest happening or its largest stack.
    pub fn show(&mut self, scene: &Scene, marks: &[Mark]) {
        self.grid = Grid::new(scene, marks);
        let fullest = scene.pieces.iter().max_by_key(|pieces| pieces.count).map(|pieces| pieces.area);
        self.sought = scene.battle.as_ref().map(|battle| battle.area).or(render::focus(marks)).or(fullest);
    }

    pub fn bring_into_view(&mut self, area: AreaId) {
        self.sought = Some(area);
    }

    pub fn pan(&mut self, across: isize, down: isize) {
        let (x, y) = self.corner;
        self.sought = None;
        self.corner = (x.saturating_add_signed(across * STRIDE.0), y.saturating_add_signed(down * STRIDE.1));
    }

    pub fn area_at(&self, at: Position, window: Rect) -> Option<AreaId> {
        let (x, y) =
            window.contains(at).then(|| (usize::from(at.x - window.x), usize::from(at.y - window.y)))?;
        self.grid.rows.get(self.corner.1 + y)?.get(self.corner.0 + x)?.area
    }

    pub fn draw(&mut self, window: Rect, buffer: &mut Buffer, light: impl Fn(AreaId) -> Option<Light>) {
        let (width, height) = (usize::from(window.width), usize::from(window.height));
        if let Some((x, y)) = self.sought.map(|area| self.grid.anchors[area.index()]) {
            let follow = |corner: usize, at: usize, margin: usize, room: usize| {
                if at >= corner + margin && at + margin < corner + room {
                    corner
                } else {
                    (at + 1).saturating_sub(room / 2)
                }
            };
            let (left, top) = self.corner;
            self.corner = (follow(left, x, SURROUNDINGS.0, width), follow(top, y, SURROUNDINGS.1, height));
        }
        let hidden = (self.grid.width().saturating_sub(width), self.grid.rows.len().saturating_sub(height));
        self.corner = (self.corner.0.min(hidden.0), self.corner.1.min(hidden.1));

        for (y, (line, row)) in
            (window.top()..window.bottom()).zip(self.grid.rows.iter().enumerate().skip(self.corner.1))
        {
            for (x, (column, cell)) in
                (window.left()..window.right()).zip(row.iter().enumerate().skip(self.corner.0))
            {
                let at_name = |area: &AreaId| {
                    let (middle, level) = self.grid.anchors[area.index()];
                    level == line && middle.abs_diff(column) <= PLATE
                };
                let plain = style(cell.ink);
                let lit = |paper| plain.bg(Color::Indexed(paper)).fg(Color::Indexed(16));
                buffer[(x, y)].set_char(cell.glyph).set_style(
                    match cell.area.filter(at_name).and_then(&light) {
                        None => plain,
                        Some(Light::Offered) if self.coloured => lit(151),
                        Some(Light::Chosen) if self.coloured => lit(220),
                        Some(Light::Offered) => plain.reversed(),
                        Some(Light::Chosen) => plain.reversed().underlined(),
                    },
                );
            }
        }
        let (rows, columns) = (|| window.rows(), || window.columns());
        let beyond = [
            (self.corner.1 > 0, rows().next(), '▲'),
            (self.corner.1 < hidden.1, rows().next_back(), '▼'),
            (self.corner.0 > 0, columns().next(), '◀'),
            (self.corner.0 < hidden.0, columns().next_back(), '▶'),
        ];
        for (edge, arrow) in
            beyond.into_iter().filter_map(|(more, edge, arrow)| Some((edge.filter(|_| more)?, arrow)))
        {
            // Near the middle of its edge, but on no word.
            let is_word =
                |x, y| buffer.cell((x, y)).is_some_and(|it| it.symbol().contains(char::is_alphanumeric));
            let free = edge
                .positions()
                .enumerate()
                .filter(|(_, at)| !is_word(at.x, at.y) && !is_word(at.x + 1, at.y));
            if let Some((_, at)) = free.min_by_key(|(step, _)| step.abs_diff(edge.area() as usize / 2)) {
                buffer[at].set_char(arrow).set_style(style(Ink::Strong).reversed());
            }
        }
    }
}
