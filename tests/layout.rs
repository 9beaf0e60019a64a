//! The layers of `src/`: what each may import, and what it may not touch or name.

use std::fs;
use std::path::Path;

const TITLE_WORDS: [&str; 8] =
    ["bear_trap", "bear-trap", "bear trap", "beartrap", "hammer", "sickle", "soviet", "bolshevik"];

/// Each part, and the others that it may import. A part that is not listed is a title. Any may import `date`.
const LAYERS: [(&str, &[&str]); 11] = [
    ("game", &[]),
    ("crypto", &[]),
    ("log", &["crypto"]),
    ("referee", &["game", "crypto", "log"]),
    ("transport", &["log", "crypto"]),
    ("render", &["game"]),
    ("app", &["game", "crypto", "log", "referee", "transport", "titles"]),
    ("host", &["app", "transport", "render", "game", "crypto", "log"]),
    ("api", &["app", "host", "game"]),
    ("web", &["app", "host", "render", "game"]),
    ("cli", &["app", "host", "render", "game", "web"]),
];

const FACES: [&str; 3] = ["api", "web", "cli"];
const MACHINE: [&str; 13] = [
    "fs",
    "env",
    "process",
    "net",
    "thread",
    "Instant",
    "SystemTime",
    "stdin",
    "stdout",
    "stderr",
    "println",
    "eprintln",
    "tempfile",
];
const CRYPTOGRAPHY: [&str; 6] =
    ["curve25519_dalek", "ed25519_dalek", "chacha20poly1305", "sha2", "sigma_proofs", "getrandom"];
/// The ways to a key, a log or the rules that are open to a layer which imports only `app`, `host` and `game`.
const CORE: [&str; 12] = [
    "Identity",
    "identity",
    "identity_or",
    "Store",
    "StoredGame",
    "Session",
    "merge",
    "Title",
    "Playout",
    "Secrets",
    "Step",
    "Viewpoint",
];

/// A file of the product, without its comments and its tests.
struct Source {
    path: String,
    code: String,
}

impl Source {
    fn new(path: &str, text: &str) -> Self {
        let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let (mut lines, mut code) = (text.lines(), String::new());
        while let Some(line) = lines.next() {
            if line == "#[cfg(test)]" {
                lines.find(|line| !line.starts_with(' ') && line.ends_with([';', '}']));
            } else if !line.trim_start().starts_with("//") {
                code.extend([line, "\n"]);
            }
        }
        Self { path: path.to_owned(), code }
    }

    fn part(&self) -> &str {
        self.path.split('/').next().unwrap()
    }

    /// The list of titles is made of the referee's types. The titles themselves are not.
    fn lists_titles(&self) -> bool {
        self.path == "titles/mod.rs"
    }

    /// The first of these names that it uses as a type, a module, a function or a macro.
    fn uses(&self, names: &[&'static str]) -> Option<&'static str> {
        let unquoted = self.code.replace("\\\"", "").replace("'\"'", "").replace("env!", "");
        let code: String = unquoted.split('"').step_by(2).collect();
        let is_used = |name: &str| {
            code.match_indices(name).any(|(at, _)| {
                let (before, after) = (&code[..at], &code[at + name.len()..]);
                let whole = !before.ends_with(is_of_a_name) && !after.starts_with(is_of_a_name);
                let named = name.starts_with(char::is_uppercase) || before.ends_with("std::");
                whole && (named || after.starts_with("::") || after.starts_with(['(', '!']))
            })
        };
        names.iter().copied().find(|name| is_used(name))
    }

    /// The name after each `crate::`, or each name of a braced list there.
    fn imports(&self) -> impl Iterator<Item = &str> {
        let paths = self.code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => list.split_once("};").unwrap().0.split_terminator(',').collect(),
            None => vec![rest],
        });
        paths.filter_map(|path| path.trim_start().split(|c| !is_of_a_name(c)).next())
    }

    fn fault(&self) -> Option<String> {
        let part = self.part();
        let layer = LAYERS.iter().find(|(name, _)| *name == part);
        let of_titles: &[_] = if self.lists_titles() { &["game", "referee"] } else { &["game"] };
        let allowed = layer.map_or(of_titles, |(_, allowed)| allowed);
        let import =
            self.imports().find(|import| ![part, "date"].contains(import) && !allowed.contains(import));
        let is_face = FACES.contains(&part);
        let machine = self.uses(&MACHINE).filter(|_| !["host", "web", "cli"].contains(&part));
        let cryptography =
            self.uses(&CRYPTOGRAPHY).filter(|_| layer.is_none() || ["game", "cli"].contains(&part));
        let core = self.uses(&CORE).filter(|_| is_face);
        let lower = self.code.to_lowercase();
        let title = TITLE_WORDS.into_iter().find(|word| layer.is_some() && !is_face && lower.contains(word));
        // A prompt's `typing` is shown by the terminal alone.
        let advice = self.code.contains("`fogpost ")
            && !self.code.contains("typing")
            && !["host", "web", "cli"].contains(&part);
        let faults = [
            advice.then(|| "gives terminal advice, which is for a face to word".to_owned()),
            import.map(|name| format!("imports crate::{name}")),
            machine.map(|name| format!("touches the machine, by {name}")),
            cryptography.map(|name| format!("does cryptography, with {name}")),
            core.map(|name| format!("goes round the application, to {name}")),
            title.map(|word| format!("names a title, in \"{word}\"")),
        ];
        faults.into_iter().flatten().next().map(|fault| format!("src/{} {fault}", self.path))
    }
}

fn is_of_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The modules of a folder, less those that are declared for tests alone.
fn sources(folder: &str) -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: &str| fs::read_to_string(root.join(path)).ok();
    let head =
        read(&format!("{folder}mod.rs")).or_else(|| read(&format!("{folder}lib.rs"))).unwrap_or_default();
    let declared = Source::new(folder, &head).code;
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(folder)).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let (path, module) = (format!("{folder}{name}"), format!("mod {};", name.trim_end_matches(".rs")));
        if head.contains(&module) && !declared.contains(&module) {
            continue;
        } else if root.join(&path).is_dir() {
            found.extend(sources(&format!("{path}/")));
        } else if name.ends_with(".rs") && !folder.is_empty() {
            found.push(Source::new(&path, &read(&path).unwrap()));
        }
    }
    found
}

#[test]
fn each_layer_keeps_to_its_job() {
    let sources = sources("");
    assert!(sources.iter().any(|source| source.path == "cli/do.rs" && source.code.contains("fn run")));
    let faults: Vec<_> = sources.iter().filter_map(Source::fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    let cases = [
        ("cli", "use crate::referee::Game;", "imports crate::referee"),
        ("app", "use crate::{game, host};", "imports crate::host"),
        ("titles/new", "use crate::log::Log;", "imports crate::log"),
        ("transport", "#[cfg(test)]\nmod tests;\nuse std::fs;", "the machine, by fs"),
        ("app", "println!(\"a\");", "the machine, by println"),
        ("app", "let now = SystemTime::now();", "the machine, by SystemTime"),
        ("titles/new", "use sha2::Sha256;", "cryptography"),
        ("cli", "context.home.identity()?", "round the application, to identity"),
        ("web", "use crate::game::{Seat, Title};", "round the application, to Title"),
        ("app", "error.hint(\"Run `fogpost send`.\")", "terminal advice"),
        ("render", "match seat { \"soviet\" => RED }", "names a title"),
    ];
    for (part, code, fault) in cases {
        let found = Source::new(&format!("{part}/a.rs"), code).fault();
        assert!(found.as_ref().is_some_and(|found| found.contains(fault)), "{code}: {found:?}");
    }
}
