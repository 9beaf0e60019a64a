//! Practice games on disk. Each is a folder of the player's home, with its file and a home for every seat.

use std::fs;
use std::path::PathBuf;

use super::{Context, Home, files, held};
use crate::app::{App, PracticeStore, Result};

impl Home {
    fn practice_folder(&self, name: &str) -> PathBuf {
        self.folder().join("practice").join(name)
    }

    pub fn practice_file(&self, name: &str) -> PathBuf {
        self.practice_folder(name).join("game.yaml")
    }

    pub fn practice_seat(&self, name: &str, side: &str) -> Context {
        let home = self.within(self.practice_folder(name).join(side));
        let mut context = Context::new(home).with_file(self.practice_file(name));
        context.side = Some(side.to_owned());
        context
    }
}

impl PracticeStore for Home {
    fn names(&self) -> Vec<String> {
        let entries = files::listing(&self.practice_folder("")).unwrap_or_default();
        let mut names: Vec<_> = entries.iter().filter_map(|it| it.file_name().into_string().ok()).collect();
        names.retain(|name| self.practice_file(name).exists());
        names.sort();
        names
    }

    fn clear(&self, name: &str) -> Result<()> {
        let folder = &self.practice_folder(name);
        if self.practice_file(name).exists() {
            held::patiently(held::may_be_held, || fs::remove_dir_all(folder))
                .map_err(files::unwritable(folder))?;
        }
        fs::create_dir_all(folder).map_err(files::unwritable(folder))
    }

    fn app(&self, name: &str, side: &str, is_player: bool) -> App {
        let seat = self.practice_seat(name, side);
        if is_player { seat.app() } else { seat.home.app().for_side(Some(side)) }
    }
}
