//! A whole game as one HTML page that needs nothing else.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, PreEscaped, html};
use serde_json::{Map, Value as Json, json};

use super::{Film, MODULES, STYLE, Stage, files};
use crate::game::Topic;

const OWN_MODULES: &[(&str, &str)] = files!["./": "charts.js", "picture.js", "replay.js"];
/// The replay's content security policy.
pub const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' data:; img-src data:";
const CONTROLS: [(&str, &str, &str); 5] = [
    ("turn-back", "« Turn", "Previous turn (Page Up)"),
    ("back", "‹ Back", "Previous action (Left)"),
    ("run", "Play", "Play or pause (Space)"),
    ("next", "Next ›", "Next action (Right)"),
    ("turn-next", "Turn »", "Next turn (Page Down)"),
];

/// The page. It opens in the film's first view, and `verdict` says in words what was checked.
/// The seats' chances and the turning points each have the number of their entry.
pub fn replay(
    stage: &Stage,
    film: &Film,
    topics: &[Topic],
    verdict: &[String],
    chances: &BTreeMap<usize, Vec<u8>>,
    turning_points: &[(usize, String)],
) -> String {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (stage.title) ": a replay" }
                style { (PreEscaped(STYLE)) (PreEscaped(include_str!("replay.css"))) }
                script type="importmap" { (script_data(&import_map())) }
            }
            body.table.replay {
                header.bar {
                    h1 { (stage.title) }
                    p #headline { noscript { "This replay needs JavaScript. It uses no network." } }
                    select #view aria-label="View" autocomplete="off" {}
                }
                main #map {}
                nav #controls aria-label="Replay controls" {
                    @for (id, label, hint) in CONTROLS { button id=(id) title=(hint) { (label) } }
                    input #scrub type="range" min="0" value="0" aria-label="Position in the game" autocomplete="off";
                    output #place {}
                }
                nav #tabs aria-label="Panes" {
                    button data-pane="dock" aria-pressed="true" { "Story" }
                    button data-pane="facts" aria-pressed="false" { "Sides" }
                    button data-pane="more" aria-pressed="false" { "Overview" }
                }
                section #dock.pane.shown aria-label="Story" {
                    div #battle {}
                    div #tools {
                        button #play-on hidden { "Play on from here" }
                        button #picture { "Save a picture" }
                    }
                    h2 { "This turn" }
                    ol #story tabindex="0" aria-live="polite" {}
                }
                section #facts.pane aria-label="Sides" { div #tracks {} div #seats {} }
                section #more.pane tabindex="0" aria-label="The whole game" {
                    @if !chances.is_empty() {
                        h2 { "Turning points" }
                        div #chances.charts {}
                        ol #turning {
                            // A link leads to the moment before, from which another line can be tried.
                            @for (entry, words) in turning_points { li { a href={ "#entry=" (entry - 1) } { (words) } } }
                        }
                        p.quiet { "The chances are the bot's estimate. A better move uses only what that side knew." }
                    }
                    h2 { "Battles" }
                    div #battles {}
                    h2 { "The course of the game" }
                    div #charts.charts {}
                    h2 { "Audit" }
                    div #verdict { @for line in verdict { p { (line) } } }
                    h2 { "Legend" }
                    div #legend {}
                }
                script #data type="application/json" {
                    (script_data(&json!({ "stage": stage, "reel": film, "topics": topics, "chances": Vec::from_iter(chances) })))
                }
                script type="module" { (PreEscaped(r#"import "replay.js";"#)) }
            }
        }
    }
    .into_string()
}

/// Each module as a `data:` address. Such a module has no folder, so it imports the others by bare names.
fn import_map() -> Json {
    let entry = |&(name, source): &(&str, &str)| {
        let source = BASE64_STANDARD.encode(source.replace(r#"from "./"#, r#"from ""#));
        (name.to_owned(), json!(format!("data:text/javascript;base64,{source}")))
    };
    json!({ "imports": MODULES.iter().chain(OWN_MODULES).map(entry).collect::<Map<_, _>>() })
}

/// A script's text takes no entities. With no `<` in it, nothing in the data can close its element.
fn script_data(data: &Json) -> PreEscaped<String> {
    PreEscaped(data.to_string().replace('<', "\\u003c"))
}
