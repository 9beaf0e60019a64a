//! The two places where our own code stands before the YAML library, each against the library alone.

use fogpost::internals::game::{Title, ruleset};
use fogpost::internals::log::{Log, yaml};
use fogpost::internals::titles::bear_trap::BearTrap;

use crate::row;
use crate::timing::{cpu_once, cpu_time};

pub fn measure(log: &Log) {
    let text = log.to_yaml();
    let ours = cpu_time(|| Log::from_own_store(&text).unwrap());
    let parser = cpu_time(|| yaml::read(&text).unwrap());
    row("Reading the home's copy of a log", format!("{ours:.1} ms; by the YAML parser {parser:.1} ms"), "");

    let (items, aliases) = ("0,".repeat(2000), "*a,".repeat(2000));
    let rulesets = [
        ("128 KiB of open brackets", "[".repeat(ruleset::MAX_BYTES)),
        ("10 KB of aliases", format!("a: &a [{items}]\nb: [{aliases}]\n")),
    ];
    for (what, text) in rulesets {
        let ours = cpu_time(|| ruleset::to_json::<<BearTrap as Title>::Rules>(&text).unwrap_err());
        let parser = cpu_once(|| serde_yaml::from_str::<serde_yaml::Value>(&text));
        let measured = format!("{ours:.1} ms; the YAML parser alone takes {parser:.0} ms");
        row(&format!("Refusing a ruleset of {what}"), measured, "1,000 ms");
    }
}
