//! Drawings stay legible on any board, and tell nothing that their onlooker cannot see.

use std::sync::Arc;

use anstream::adapter::strip_str;
use rand::SeedableRng;
use textwrap::core::display_width;
use usvg::{Group, Node, Paint, Rect};

use super::atlas::Atlas;
use super::page::{self, Film, Stage};
use super::terminal::{self, Grid};
use super::{looks, picture, png, svg};
use crate::game::ruleset::Ruleset;
use crate::game::scene::*;
use crate::game::{Mark, Passage, Playout, Rng, Seat, SeatSet, Secrets, Setup, Title, Version, battery};
use crate::titles::bear_trap::BearTrap;
use crate::titles::hammer_sickle::HammerSickle;

/// The ink of every text in a picture, and the face of every block.
#[derive(Default)]
struct Boxes {
    texts: Vec<(String, Rect)>,
    blocks: Vec<Rect>,
}

impl Boxes {
    fn gather(&mut self, group: &Group) {
        for node in group.children() {
            match node {
                Node::Group(group) => self.gather(group),
                Node::Path(path) if let Some((_, words)) = path.id().split_once(' ') => {
                    let ink = path.bounding_box().unwrap().transform(path.abs_transform()).unwrap();
                    self.texts.push((words.to_owned(), ink));
                }
                // Only a block's sheen is a gradient.
                Node::Path(path)
                    if path.fill().is_some_and(|it| matches!(it.paint(), Paint::LinearGradient(_))) =>
                {
                    self.blocks.extend(path.abs_bounding_box());
                }
                _ => {}
            }
        }
    }
}

fn meet(a: &Rect, b: &Rect) -> bool {
    a.intersect(b).is_some()
}

fn holds(outer: &Rect, inner: &Rect) -> bool {
    outer.intersect(inner).is_some_and(|both| both == *inner)
}

fn assert_picture_is_legible(scene: &Scene, marks: &[Mark]) {
    let tree = picture::png::typeset(&svg(scene, marks)).unwrap();
    let sheet = tree.size().to_rect(0.0, 0.0).unwrap();
    let mut boxes = Boxes::default();
    boxes.gather(tree.root());
    let Boxes { texts, blocks } = boxes;
    assert!(texts.len() > scene.board.areas.len());
    assert!(scene.pieces.is_empty() || !blocks.is_empty());
    for (at, (text, ink)) in texts.iter().enumerate() {
        assert!(holds(&sheet, ink), "{text} is cut off");
        let clash = texts[..at].iter().find(|(_, other)| meet(ink, other));
        assert_eq!(clash, None, "{text} overlaps another label");
        assert!(blocks.iter().all(|block| holds(block, ink) || !meet(block, ink)), "{text} overlaps a block");
    }
    for (at, block) in blocks.iter().enumerate() {
        assert!(holds(&sheet, block) && !blocks[..at].iter().any(|other| meet(block, other)), "{block:?}");
    }
}

fn assert_terminal_is_legible(scene: &Scene, marks: &[Mark]) {
    for line in strip_str(&terminal::map(scene, marks)).to_string().lines() {
        assert!(display_width(line) <= terminal::WIDTH, "{line}");
    }
    let grid = Grid::new(scene, marks);
    for (id, area) in (0..).map(AreaId).zip(&scene.board.areas) {
        let inside = grid.rows.iter().flatten().filter(|cell| cell.area == Some(id)).map(|cell| cell.glyph);
        let written: String = inside.filter(char::is_ascii_graphic).collect();
        let name = if area.name.is_ascii() { area.name.replace(' ', "") } else { area.id.clone() };
        assert!(written.to_lowercase().starts_with(&name.to_lowercase()), "{name} is {written}");
        let mut rest = &written[name.len()..];
        for stack in looks::stacks(scene, id) {
            let count = if stack.count == 1 { String::new() } else { stack.count.to_string() };
            let code =
                if stack.symbol == Symbol::Troops { count } else { format!("{count}{}", stack.letter) };
            rest = rest.split_once(&code).unwrap_or_else(|| panic!("{code} is not in {written}")).1;
        }
    }
}

/// The worst that a ruleset can ask for: the widest board, the longest names, and every look in one area.
fn sprawl() -> (Scene, Vec<Mark>) {
    let long = "Wwwwwwwwwwwwwwwwwww Mmmmmmmmmmmm";
    let cells = [Hex(-20, 0), Hex(0, 0), Hex(1, 0), Hex(0, 1), Hex(20, 2)];
    let area = |(at, cell)| Area {
        id: format!("area-{at}"),
        name: if at == 3 { "喀布尔".to_owned() } else { long.to_owned() },
        cells: vec![cell],
        country: (at == 4).then(|| long.to_owned()),
        town: [None, Some(Town::Major), Some(Town::Minor)][at % 3],
    };
    let ways = [(0, Line::Broad), (2, Line::Ridge), (3, Line::Narrow), (4, Line::Plain)];
    let borders = ways.map(|(other, line)| Border { between: [AreaId(1), AreaId(other)], line, name: "way" });
    let board = Board { areas: cells.into_iter().enumerate().map(area).collect(), borders: borders.into() };

    let mut pieces = Vec::new();
    for (area, looks) in [(0, 1), (1, 16), (2, 40), (4, 7)] {
        pieces.extend((0..looks).map(|look: u8| Pieces {
            area: AreaId(area),
            seat: Seat(look % 2),
            symbol: [Symbol::Infantry, Symbol::Fort, Symbol::Guerrilla][usize::from(look % 3)],
            name: long.to_owned(),
            letter: char::from(b'W' - look % 20),
            badge: [None, Some(Glyph::Eye), Some(Glyph::Cross)][usize::from(look / 14)].map(|glyph| Badge {
                glyph,
                word: "odd",
                name: "Odd",
                letter: 'o',
            }),
            label: long.to_owned(),
            worth: String::new(),
            count: 1 + u32::from(look) * 5,
        }));
    }
    pieces.sort();
    let marker = Marker { area: AreaId(1), seat: None, name: long.to_owned(), sign: '<', symbol: None };
    let panel = Panel {
        name: long.to_owned(),
        livery: opening_scene::<BearTrap>().seats[0].livery,
        hand: Some((0..20).map(|card| format!("{card} {long}")).collect()),
        awaited: 0,
        forces: 999,
        counts: vec![(long.to_owned(), "100".to_owned()); 5],
        details: Vec::new(),
    };
    let (strength, counts_as) = ("100.5".to_owned(), Some("100".to_owned()));
    let side = |seat| BattleSide {
        seat,
        strength: strength.clone(),
        counts_as: counts_as.clone(),
        committed: vec![long.to_owned(); 9],
    };
    let track = |value| Track { name: long.to_owned(), value, least: -100, most: 100, ends: None };
    let scene = Scene {
        title: long.to_owned(),
        headline: [long; 5].join(" & "),
        board: Arc::new(board),
        pieces,
        markers: vec![marker; 12],
        tracks: [-100, 0, 100].map(track).into(),
        seats: vec![panel; 2],
        battle: Some(Battle { area: AreaId(1), sides: [Seat(0), Seat(1)].map(side) }),
    };
    (scene, vec![Mark::Moved(Seat(0), [0, 1, 3, 1, 4].map(AreaId).into()), Mark::Changed(AreaId(2))])
}

#[test]
fn an_extreme_board_is_legible() {
    let (scene, marks) = sprawl();
    assert_terminal_is_legible(&scene, &marks);
    assert_picture_is_legible(&scene, &marks);
}

#[test]
fn a_huge_board_makes_a_png_of_bounded_size() {
    let (scene, marks) = sprawl();
    let picture = tiny_skia::Pixmap::decode_png(&png(&scene, &marks).unwrap()).unwrap();
    assert!((4000..=4096).contains(&picture.width()));
}

#[test]
fn nothing_a_player_writes_becomes_markup() {
    let (mut scene, _) = sprawl();
    let hostile = "</script><!--<img src=x>".to_owned();
    (scene.title, scene.headline) = (hostile.clone(), hostile.clone());
    scene.pieces[0].name = hostile.clone();
    Arc::make_mut(&mut scene.board).areas[0].name = hostile.clone();
    let (lines, say) = (vec![hostile.clone()], Some(hostile.clone()));
    scene.pieces[0].label = format!("\"{hostile}");
    let mut film = Film::new(vec![hostile.clone()]);
    let passage = Passage { entry: Some(1), turn: 0, seat: Seat(0), lines, say, marks: vec![], date: None };
    film.push(&passage, &[(scene.clone(), vec![hostile.clone()])]);
    let html = page::replay(
        &Stage::of(&scene),
        &film,
        &[],
        std::slice::from_ref(&hostile),
        &[(1, vec![50, 50])].into(),
        &[(1, hostile.clone())],
    );
    assert_eq!(html.matches("</script>").count(), 3);
    assert!(!(html + &svg(&scene, &[])).contains("<img"));
}

fn opening<T: Title>() -> Playout<T> {
    let rules = battery::standard::<T>();
    let setup =
        Setup { scenario: rules.scenarios().remove(0), host: Seat(0), solo: None, version: Version::LATEST };
    Playout { narrate: true, ..Playout::start(rules, &setup, 1).unwrap() }
}

fn opening_scene<T: Title>() -> Scene {
    let game = opening::<T>();
    scene_of(&game, SeatSet::NONE, &game.secrets)
}

/// Plays a seeded bot game, and calls `visit` after each action.
fn bot_game<T: Title>(mut visit: impl FnMut(&Playout<T>, Passage)) {
    let mut game = opening::<T>();
    let mut entries = 1..;
    while let Some(seat) = game.to_move() {
        let intent =
            T::forced(game.view(seat)).unwrap_or_else(|| game.decide(seat, T::ABOUT.styles[0]).unwrap());
        let (turn, record) = (game.position.state.turn(), game.act(seat, &intent).unwrap());
        visit(
            &game,
            Passage {
                date: None,
                entry: entries.next(),
                turn,
                seat,
                lines: record.lines,
                say: None,
                marks: record.marks,
            },
        );
    }
}

fn scene_of<T: Title>(game: &Playout<T>, seats: SeatSet, secrets: &Secrets) -> Scene {
    game.position.state.scene(game.position.known(seats, secrets))
}

/// Every position in the terminal. As pictures: the opening, the most crowded area, and the fullest battle.
fn a_whole_game_is_legible<T: Title>() {
    let mut positions = Vec::new();
    bot_game::<T>(|game, passage| {
        positions.push((scene_of(game, SeatSet::ALL, &game.secrets), passage.marks))
    });
    positions.iter().for_each(|(scene, marks)| assert_terminal_is_legible(scene, marks));
    let crowd = |scene: &Scene| scene.pieces.chunk_by(|a, b| a.area == b.area).map(<[_]>::len).max();
    let fray = |scene: &Scene| {
        scene.battle.as_ref().map(|it| it.sides[0].committed.len() + it.sides[1].committed.len())
    };
    let crowded = positions.iter().max_by_key(|(scene, _)| crowd(scene)).unwrap();
    let battle = positions.iter().max_by_key(|(scene, _)| fray(scene)).unwrap();
    assert!(battle.0.battle.is_some());
    for (scene, marks) in [&positions[0], crowded, battle] {
        assert_picture_is_legible(scene, marks);
    }
}

/// Follows a game beside one in which every value that the onlooker cannot see is dealt anew at each action.
fn hidden_values_change_no_drawing<T: Title>() {
    for onlooker in [None, Some(Seat(0)), Some(Seat(1))] {
        let (mut rng, mut differences) = (Rng::seed_from_u64(2), 0);
        let mut films = [(); 2].map(|()| Film::new(vec![String::new()]));
        bot_game::<T>(|game, passage| {
            let both = [&game.secrets, &battery::redeal(game, onlooker, &mut rng)];
            let scenes = both.map(|secrets| scene_of(game, onlooker.into_iter().collect(), secrets));
            for (film, scene) in films.iter_mut().zip(&scenes) {
                film.push(&passage, &[(scene.clone(), Vec::new())]);
            }
            let [real, redealt] = both.map(|secrets| scene_of(game, SeatSet::ALL, secrets));
            differences += u32::from(real != redealt);
            if real != redealt && differences % 20 == 1 {
                let [one, other] =
                    scenes.map(|it| terminal::map(&it, &passage.marks) + &svg(&it, &passage.marks));
                assert!(one == other, "{onlooker:?} sees a difference at entry {:?}", passage.entry);
            }
        });
        assert!(differences > 20, "the two games must really differ");
        let [one, other] = films.map(|film| serde_json::to_string(&film).unwrap());
        assert!(one == other, "the films of {onlooker:?} differ");
    }
}

#[test]
fn an_arrow_follows_its_way_in_both_directions() {
    let board = opening_scene::<BearTrap>().board;
    let atlas = Atlas::new(&board);
    for &Border { between: [from, to], .. } in &atlas.board.borders {
        let back = atlas.route([to, from]).map(|back| back.into_iter().rev().collect());
        assert_eq!(atlas.route([from, to]), back);
    }
}

/// The weights of linear red, green and blue in the luminance that each eye sees: the usual one, then a
/// protanope's and a deuteranope's, by the simulation of Viénot, Brettel and Mollon (1999).
fn eyes() -> [[f32; 3]; 3] {
    // Both dichromats see the same mixture of red and green in those two channels.
    let dichromat =
        |red: f32, leak: f32| [0.9278 * red + 0.0722 * leak, 0.9278 * (1.0 - red) - 0.0722 * leak, 0.0722];
    [[0.2126, 0.7152, 0.0722], dichromat(0.11238, 0.00401), dichromat(0.29275, -0.02234)]
}

/// CIE lightness, from 0 to 100.
fn lightness(colour: [u8; 3], eye: [f32; 3]) -> f32 {
    let linear =
        |level: f32| if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) };
    let luminance: f32 =
        colour.iter().zip(eye).map(|(&it, weight)| weight * linear(f32::from(it) / 255.0)).sum();
    if luminance > 0.008856 { 116.0 * luminance.cbrt() - 16.0 } else { 903.3 * luminance }
}

/// The ink and the fill in a picture, and in a terminal.
fn colours(livery: Livery) -> [[[u8; 3]; 2]; 2] {
    let written = |colour: &str| hex::decode(&colour[1..]).unwrap().try_into().unwrap();
    let numbered = |number: u8| match number {
        232.. => [8 + 10 * (number - 232); 3],
        _ => [36, 6, 1].map(|place| [0, 95, 135, 175, 215, 255][usize::from((number - 16) / place % 6)]),
    };
    [[livery.ink, livery.fill].map(written), livery.terminal.map(numbered)]
}

#[test]
fn sides_differ_in_shape_and_in_lightness_to_every_eye() {
    for scene in [opening_scene::<BearTrap>(), opening_scene::<HammerSickle>()] {
        for (at, one) in scene.seats.iter().enumerate() {
            assert!(scene.seats[..at].iter().all(|other| other.livery.shape != one.livery.shape));
            for (eye, medium) in eyes().into_iter().flat_map(|eye| [(eye, 0), (eye, 1)]) {
                let seen = |panel: &Panel| colours(panel.livery)[medium].map(|it| lightness(it, eye));
                let [ink, fill] = seen(one);
                assert!((ink - fill).abs() > 45.0, "the signs on the {} are faint", one.name);
                for other in &scene.seats[..at] {
                    let gap = (fill - seen(other)[1]).abs();
                    assert!(gap > 12.0, "{} and {} are {gap} apart to {eye:?}", one.name, other.name);
                }
            }
        }
    }
}

#[test]
fn bear_trap_is_legible() {
    a_whole_game_is_legible::<BearTrap>();
}

#[test]
fn bear_trap_drawings_keep_secrets() {
    hidden_values_change_no_drawing::<BearTrap>();
}

#[test]
fn hammer_and_sickle_is_legible() {
    a_whole_game_is_legible::<HammerSickle>();
}

#[test]
fn hammer_and_sickle_drawings_keep_secrets() {
    hidden_values_change_no_drawing::<HammerSickle>();
}

#[test]
fn a_total_with_a_half_is_drawn_with_its_rounding() {
    let (scene, marks) = sprawl();
    for drawing in [terminal::map(&scene, &marks), svg(&scene, &marks)] {
        assert!(drawing.contains("100.5") && drawing.contains("counts as 100"));
    }
}
