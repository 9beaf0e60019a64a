//! `replay`: the game told again, in the terminal or as a page for a browser.

use std::path::PathBuf;

use super::context::{Context, typed};
use super::error::{Error, Kind, Result};
use super::{audit, map, output, report, story};
use crate::crypto::Identity;
use crate::game::{Refusal, Seat, SeatSet, words};
use crate::log::Log;
use crate::post::files;
use crate::referee::{Audit, Finding, Game, Keys};
use crate::render::{Page, terminal};
use crate::titles::TITLES;

/// Tell the game again, turn by turn, or write it as one page to step through in a browser
#[derive(clap::Args)]
pub struct Args {
    /// Tell only this turn, and draw the board at its end; 0 is the set-up
    #[arg(long, value_name = "N", conflicts_with = "html")]
    turn: Option<u32>,
    /// Write a page that works offline. Until keys are published it holds the public view alone, unless
    /// --view says otherwise
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Whose knowledge to show: public, mine, a side whose key is published, or all. Repeat it for several
    #[arg(long, value_name = "VIEW", value_delimiter = ',')]
    view: Vec<String>,
}

/// Whose hidden values a view shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Public,
    Of(Seat),
    All,
}

/// An audited game, with the keys that its views may use.
pub struct Replay<'a> {
    audit: &'a Audit,
    keys: Keys<'a>,
    game: Game,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let session = report::open(context)?;
    let mine = session.outlook()?.seat;
    let (identity, audit) = (context.home.identity()?, Audit::of(TITLES, session.log().clone())?);
    let replay = Replay::new(session.log(), &audit, identity.as_ref())?;
    let mut views = Vec::new();
    for word in &args.view {
        let view = replay.view(word, mine)?;
        views.extend((!views.contains(&view)).then_some(view));
    }
    let Some(out) = &args.html else {
        let widest = replay.published_views()[0];
        views.extend(views.is_empty().then(|| mine.filter(|_| widest != View::All).map_or(widest, View::Of)));
        return replay.tell(args.turn, &views);
    };
    if files::same(out, session.path()) {
        let cause = format!("{} is the game's own file", out.display());
        return Err(Error::new(Kind::Usage, cause).hint("Give --html another name."));
    }
    let published = replay.published_views();
    let views = if views.is_empty() { &published } else { &views };
    files::write(out, replay.page_of(views)?.as_bytes())?;
    let names = views.iter().map(|&view| replay.name(view));
    output::print(format!("Wrote {} (views: {}).", typed(out), words::list(names, "and")))?;
    if views.iter().any(|view| !published.contains(view)) {
        output::hint("It shows your hidden pieces: keep it from the other players.");
    }
    Ok(())
}

impl<'a> Replay<'a> {
    /// `audit` is that of `log`, so no proof need be checked again.
    pub fn new(log: &Log, audit: &'a Audit, identity: Option<&'a Identity>) -> Result<Self> {
        let keys = match audit.verdict {
            // The published keys open nothing that can be believed.
            Finding::Cheated(_) => identity.map_or(Keys::None, Keys::Mine),
            Finding::Clean | Finding::Unaudited { .. } => Keys::Published(identity),
        };
        Ok(Self { audit, keys, game: Game::open(TITLES, log.clone(), keys, log.entries())? })
    }

    /// A page of every view that anyone may have.
    pub fn page(&self) -> Result<String> {
        self.page_of(&self.published_views())
    }

    /// The seats that can hide anything: all but a solitaire opponent.
    fn players(&self) -> impl Iterator<Item = Seat> {
        let opponent = self.game.setup().solo.as_ref().map(|solo| solo.opponent);
        self.game.about().all_seats().filter(move |&seat| Some(seat) != opponent)
    }

    /// The views that need no secret key, the widest first.
    fn published_views(&self) -> Vec<View> {
        let published = |&seat: &Seat| self.audit.game.is_some() && self.game.has_revealed(seat);
        let all = self.players().all(|seat| published(&seat)).then_some(View::All);
        all.into_iter().chain(self.players().filter(published).map(View::Of)).chain([View::Public]).collect()
    }

    fn view(&self, word: &str, mine: Option<Seat>) -> Result<View> {
        let about = self.game.about();
        let fixed = [("public", Some(View::Public)), ("mine", mine.map(View::Of))];
        let all = ["all", "everything"].map(|name| (name, Some(View::All)));
        let sides = about.all_seats().map(|seat| (about.seat(seat).id, Some(View::Of(seat))));
        let view =
            words::choose("view", word, fixed.into_iter().chain(all).chain(sides)).map_err(Error::usage)?;
        let view = view.ok_or_else(|| Refusal::new("you hold no seat in this game"))?;
        let shut = |&seat: &Seat| view.seats().contains(seat) && !self.game.open_seats().contains(seat);
        match self.players().filter(shut).collect::<Vec<_>>() {
            shut if shut.is_empty() => Ok(view),
            shut => Err(Refusal::new(format!(
                "that view needs the key of the {}",
                story::names(&self.game, &shut)
            ))
            .hint("Players publish their keys with `fogpost reveal`, once the game is over.")
            .into()),
        }
    }

    fn name(&self, view: View) -> &'static str {
        match view {
            View::Public => "Public",
            View::Of(seat) => self.game.about().seat(seat).name,
            View::All => "Everything",
        }
    }

    fn walk(&self, mut visit: impl FnMut(&Game)) -> Result<()> {
        let log = self.game.log();
        Game::walk(TITLES, log.clone(), self.keys, log.entries(), &mut visit)?;
        Ok(())
    }

    fn verdict(&self) -> Vec<String> {
        let mut lines: Vec<_> = audit::tell(self.audit).lines().map(str::to_owned).collect();
        if let Finding::Cheated(breach) = &self.audit.verdict {
            lines.push(breach.to_string());
        }
        lines
    }

    fn page_of(&self, views: &[View]) -> Result<String> {
        let names = views.iter().map(|&view| self.name(view).to_owned()).collect();
        let mut page = Page::new(&self.game.scene(SeatSet::NONE), names);
        self.walk(|game| {
            let scenes: Vec<_> = views.iter().map(|view| game.scene(view.seats())).collect();
            game.story().next_back().into_iter().for_each(|passage| page.push(passage, &scenes));
        })?;
        Ok(page.html(&self.verdict()))
    }

    /// Prints the story of one turn or of all, and the board at its end.
    fn tell(&self, turn: Option<u32>, views: &[View]) -> Result<()> {
        let story: Vec<_> =
            self.game.story().filter(|it| turn.is_none_or(|turn| it.turn == turn)).cloned().collect();
        let Some(last) = story.last() else {
            let latest = self.game.story().map(|passage| passage.turn).max().unwrap_or(0);
            let cause = format!("nothing has happened in turn {}", turn.unwrap_or(0));
            return Err(
                Error::new(Kind::Usage, cause).hint(format!("The story runs from turn 0 to turn {latest}."))
            );
        };
        for passages in story.chunk_by(|a, b| a.turn == b.turn) {
            let heading = story::turn_name(passages[0].turn);
            output::print(format!("{heading}\n{}", story::tell(&self.game, passages)))?;
        }
        let marks: Vec<_> =
            story.iter().filter(|it| it.turn == last.turn).flat_map(|it| it.marks.clone()).collect();
        let mut scenes = Vec::new();
        self.walk(|game| {
            if game.story().next_back() == Some(last) {
                scenes = views.iter().map(|view| game.scene(view.seats())).collect();
            }
        })?;
        for (&view, scene) in views.iter().zip(&scenes) {
            map::print_coloured(&format!("\nView: {}\n{}", self.name(view), terminal::map(scene, &marks)))?;
        }
        let verdict: Vec<_> = self.verdict().iter().map(|line| output::wrap(line, "", "  ")).collect();
        output::print(if turn.is_none() { format!("\n{}", verdict.join("\n")) } else { String::new() })
    }
}

impl View {
    fn seats(self) -> SeatSet {
        match self {
            Self::Public => SeatSet::NONE,
            Self::Of(seat) => SeatSet::only(seat),
            Self::All => SeatSet::ALL,
        }
    }
}
