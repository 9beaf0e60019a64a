//! The files of the page, which are built into the program.

use maud::{DOCTYPE, html};

use crate::render::page::{self, files};

const MODULES: &[(&str, &str)] = files!["page/":
    "answers.js", "asking.js", "clock.js", "device.js", "dialog.js", "faults.js", "folders.js", "front.js", "game.js",
    "goals.js", "hand.js", "home.js", "installing.js", "layout.js", "league.js", "lesson.js", "lessons.js", "link.js", "mailbox.js",
    "main.js", "menu.js", "notes.js", "notices.js", "organiser.js", "panes.js", "picks.js", "playback.js", "presses.js",
    "receiving.js", "refusals.js", "relays.js", "saving.js", "seats.js", "sending.js", "starting.js",
    "step.js", "storage.js", "story.js", "study.js", "tabletop.js", "talk.js", "terms.js", "transport.js", "words.js",
];

/// The media type and contents of the file so named; the page itself, for no name.
pub fn file(name: &str) -> Option<(&'static str, String)> {
    Some(match name {
        "" => ("text/html; charset=utf-8", index()),
        "style.css" => ("text/css; charset=utf-8", [page::STYLE, include_str!("page/live.css")].concat()),
        "icon.svg" => ("image/svg+xml", include_str!("page/icon.svg").to_owned()),
        _ => ("text/javascript; charset=utf-8", modules().find(|it| it.0 == name)?.1.to_owned()),
    })
}

fn modules() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    page::MODULES.iter().chain(MODULES)
}

fn index() -> String {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "fogpost" }
                link rel="icon" href="icon.svg";
                link rel="stylesheet" href="style.css";
                @for (name, _) in modules() { link rel="modulepreload" href=(name); }
                script type="module" src="main.js" {}
            }
            body {
                div #page { noscript { "The board needs JavaScript." } }
                p #toast role="status" {}
            }
        }
    }
    .into_string()
}
