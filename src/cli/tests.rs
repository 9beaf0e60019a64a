//! The cheater's gallery, put to the commands that a victim or a bystander would type.

use std::fs;
use std::path::Path;

use clap::Parser;

use super::{Cli, Verb, exit_code, receive, run};
use crate::app::Result;
use crate::host::{Context, Home};
use crate::tests::gallery::{self, Check, Exhibit};

fn typed(command: &str, file: &Path) -> Cli {
    Cli::parse_from(["fogpost".as_ref(), command.as_ref(), file.as_os_str()])
}

#[track_caller]
fn assert_verdict(exhibit: &Exhibit, result: Result<()>) {
    let error = result.expect_err(exhibit.name);
    assert_eq!((exit_code(error.kind), &error.cause), (5, &exhibit.verdict), "{}", exhibit.name);
}

fn judge(exhibit: &Exhibit) {
    let folder = tempfile::tempdir().unwrap();
    let [game, turn, home] = ["game.yaml", "turn.yaml", "home"].map(|name| folder.path().join(name));
    fs::write(&turn, exhibit.log.to_yaml()).unwrap();
    if exhibit.caught_by == Check::Audit {
        run(typed("verify", &turn)).expect(exhibit.name);
        return assert_verdict(exhibit, run(typed("audit", &turn)));
    }
    assert_verdict(exhibit, run(typed("verify", &turn)));

    let context = Context::new(Home::at(home)).with_file(&game);
    if let Some(victim) = &exhibit.victim {
        context.app().identity_or(victim.clone()).unwrap();
    }
    fs::write(&game, exhibit.honest.to_yaml()).unwrap();
    let Verb::Receive(args) = typed("receive", &turn).command else { unreachable!() };
    assert_verdict(exhibit, receive::run(&context, args));
    assert_eq!(fs::read_to_string(game).unwrap(), exhibit.honest.to_yaml(), "{}", exhibit.name);
}

#[test]
fn every_cheat_at_bear_trap_exits_5_with_its_reason() {
    gallery::bear_trap().iter().for_each(judge);
}

#[test]
fn every_cheat_at_hammer_and_sickle_exits_5_with_its_reason() {
    gallery::hammer_sickle().iter().for_each(judge);
}
