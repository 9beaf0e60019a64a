//! Each part of `src/` imports only what the design allows it, and the shared parts name no title.

use std::fs;
use std::path::{Path, PathBuf};

const TITLES: [&str; 2] = ["bear_trap", "hammer_sickle"];
const TITLE_WORDS: [&str; 8] =
    ["bear_trap", "bear-trap", "bear trap", "beartrap", "hammer", "sickle", "soviet", "bolshevik"];

/// Each part, and the others that it may import. Tests may import any.
const ALLOWED: [(&str, &[&str]); 12] = [
    ("game", &[]),
    ("bear_trap", &["game"]),
    ("hammer_sickle", &["game"]),
    ("crypto", &[]),
    ("log", &["crypto"]),
    ("referee", &["game", "crypto", "log"]),
    ("post", &["log", "crypto"]),
    ("render", &["game"]),
    ("client", &["game", "crypto", "log", "referee", "post", "titles"]),
    ("system", &["client", "post", "game", "crypto", "log"]),
    ("api", &["client", "system", "game"]),
    // A face reaches keys, logs, merging and rules only through the client.
    ("cli", &["client", "system", "render", "game"]),
];

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.extension() {
        None => sources(&path),
        Some(extension) if extension == "rs" => vec![(path.clone(), fs::read_to_string(path).unwrap())],
        Some(_) => Vec::new(),
    };
    paths.flat_map(read).collect()
}

fn part(name: &str) -> Vec<(PathBuf, String)> {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name));
    assert!(!files.is_empty(), "src/{name} has no code");
    files
}

/// The word after each `crate::`. A braced list gives an empty word, which no part may import.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    code.split("crate::")
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next())
}

#[test]
fn imports_run_one_way() {
    for (name, allowed) in ALLOWED {
        for (path, code) in part(name) {
            // Drawings are tried on real titles.
            let tried = if path.ends_with("render/tests.rs") { &TITLES[..] } else { &[] };
            for import in imports(&code) {
                assert!(
                    import == name || allowed.contains(&import) || tried.contains(&import),
                    "{} imports crate::{import}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn the_log_and_the_referee_name_no_title() {
    for (path, code) in ["crypto", "log", "referee", "post", "client", "system"].into_iter().flat_map(part) {
        let code = code.to_lowercase();
        let named = TITLE_WORDS.iter().find(|word| code.contains(**word));
        assert_eq!(named, None, "in {}", path.display());
    }
}

#[test]
fn titles_use_no_files_clock_or_cryptography() {
    let is_test = |path: &Path| path.iter().any(|step| step == "tests" || step == "tests.rs");
    for (path, code) in TITLES
        .into_iter()
        .flat_map(part)
        .filter(|(path, _)| !is_test(path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap()))
    {
        let used = ["std::fs", "std::io", "std::time", "std::env", "println!", "dalek", "sha2", "getrandom"];
        assert_eq!(used.iter().find(|word| code.contains(**word)), None, "in {}", path.display());
    }
}
