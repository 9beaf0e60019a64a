//! Writes the page's types from the Rust ones, and fails if the file in the repository is out of date.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::answers::{Audited, Download, Front, GameList, Judged, Received, Restored};
use super::call::Call;
use super::league::LeaguePage;
use super::relay::{LinkAnswer, SharedLink, SocketWork};
use super::view::{Asked, LessonPage, PageView, StudyPage, TablePage};
use crate::app::{Changes, Command, Error, GameInfo, Line, NewBackup, PlayerStatus, RelaySettings, Summary};

const HEAD: &str = "\
// This file is written from the Rust types by `src/web/types.rs`. To bring it up to date, run:
// cargo --config \"env.FOGPOST_UPDATE_DOCS='1'\" test --lib types

/** A request as the page may write it: a field that can be null, and any flag, may be left out. */
export type Loose<T> = T extends unknown
  ? { [K in keyof T as null extends T[K] ? never : T[K] extends boolean ? never : K]: T[K] } & Partial<T>
  : never;
";

/// The declaration of each type that has been met, by its name.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.1.contains_key(&T::ident(&self.0)) {
            self.1.insert(
                T::ident(&self.0),
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.0)),
            );
            T::visit_dependencies(self);
        }
        T::visit_generics(self);
    }
}

impl Declarations {
    fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.0)
    }
}

#[test]
fn the_page_s_types_are_up_to_date() {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    let answers = [
        (&["game", "start", "practice", "join"][..], all.name::<PageView>()),
        (&["lesson"], all.name::<LessonPage>()),
        (&["study"], all.name::<StudyPage>()),
        (&["league"], all.name::<LeaguePage>()),
        (&["front"], all.name::<Front>()),
        (&["games"], all.name::<GameList>()),
        (&["receive"], all.name::<Vec<Received>>()),
        (&["link"], all.name::<LinkAnswer>()),
        (&["share"], all.name::<SharedLink>()),
        (&["relays"], all.name::<RelaySettings>()),
        (&["choose_folder"], all.name::<Option<String>>()),
        (&["mailbox"], all.name::<String>()),
        (&["news"], all.name::<u32>()),
        (&["sockets"], all.name::<Option<SocketWork>>()),
        (&["audit"], all.name::<Audited>()),
        (&["judge"], all.name::<Judged>()),
        (&["watch", "replay"], all.name::<Download>()),
        (&["backup"], all.name::<NewBackup>()),
        (&["backup_saved", "reconnect"], all.name::<()>()),
        (&["restore"], all.name::<Restored>()),
    ];
    let answers =
        answers.iter().flat_map(|(calls, name)| calls.iter().map(move |call| format!("  {call}: {name};\n")));
    let answers = format!(
        "/** What each call is answered with. */\nexport type Answers = {{\n{}}};\n",
        answers.collect::<String>()
    );
    // Those that are flattened into others are not met on the way.
    all.visit::<(Call<'static>, Command<'static>, Error, Changes, Summary, PlayerStatus, GameInfo, Asked)>();
    all.visit::<(TablePage, Line<'static>)>();
    let text =
        [HEAD.to_owned(), answers].into_iter().chain(all.1.into_values()).collect::<Vec<_>>().join("\n");
    let text: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/render/page/types.ts");
    if std::env::var_os("FOGPOST_UPDATE_DOCS").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    let written = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(written == text, "run `cargo --config \"env.FOGPOST_UPDATE_DOCS='1'\" test --lib types`");
}
