//! Every command in the README and the docs can be typed into PowerShell too, Windows' own 5.1 included.

use std::fs;
use std::path::Path;

const PROGRAMS: [&str; 8] = ["fogpost", "cargo", "git", "rustup", "npm", "export", "cd", "cat"];

/// What a command has that PowerShell would refuse or misread.
fn fault(command: &str) -> Option<&'static str> {
    let command = command.split(" #").next()?.trim();
    let (first, rest) = command.split_once(' ')?;
    let is_variable = |name: &str| name.chars().all(|c| c.is_ascii_uppercase() || c == '_');
    if first == "export" || first.split_once('=').is_some_and(|(name, _)| is_variable(name)) {
        return Some("a variable set as only sh sets it");
    }
    let unquoted: String = rest.split(['"', '\'']).step_by(2).collect();
    let faults = [
        (unquoted.contains("&&") || unquoted.contains("||"), "&& or ||, which 5.1 lacks: use ;"),
        (unquoted.contains('<'), "<, which is reserved: name the file"),
        (unquoted.contains(['>', '|']), "> or |, which 5.1 encodes anew: use an option that writes the file"),
        (rest.contains('$'), "a variable, which would need $env:"),
        (
            unquoted.contains(['(', '{', '~', '*']) || unquoted.contains(" @"),
            "a mark that needs quotes or sh",
        ),
        (command.ends_with('\\'), "a line that goes on"),
    ];
    faults.into_iter().find(|&(found, _)| found && PROGRAMS.contains(&first)).map(|(_, why)| why)
}

/// The commands of a page: in blocks, after prompts, and in backticks. A paragraph that speaks of PowerShell
/// gives its own second spelling, and `text` blocks are what programs print.
fn commands(page: &str) -> Vec<&str> {
    let (mut found, mut block) = (Vec::new(), None);
    for paragraph in page.split("\n\n") {
        for line in paragraph.lines() {
            if let Some(language) = line.strip_prefix("```") {
                block = block.xor(Some(language));
            } else if paragraph.contains("PowerShell")
                || block.is_some_and(|it| !["", "sh", "console"].contains(&it))
            {
                continue;
            } else if block.is_some() || line.starts_with("    ") {
                found.push(line.split_once("$ ").map_or(line, |(_, typed)| typed));
            } else {
                found.extend(line.split('`').skip(1).step_by(2));
            }
        }
    }
    found
}

#[test]
fn commands_work_in_powershell_or_have_a_second_spelling() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut faults = Vec::new();
    for path in
        docs.chain([root.join("README.md")]).filter(|path| path.extension().is_some_and(|it| it == "md"))
    {
        let page = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let at_fault = |command| Some(format!("{}: `{command}` has {}", path.display(), fault(command)?));
        faults.extend(commands(&page).into_iter().filter_map(at_fault));
    }
    assert!(
        faults.is_empty(),
        "Respell these, or give PowerShell's spelling beside them:\n{}",
        faults.join("\n")
    );
}

#[test]
fn each_kind_of_fault_is_found() {
    let page = "Run `A_B=1 cargo test`.\n\n    fogpost send --out - > turn\n\n```console\n\
                a$ fogpost receive - < turn\na$ git clone \"$URL\"\na$ fogpost sync && fogpost audit\n```\n";
    assert_eq!(commands(page).into_iter().filter_map(fault).count(), 5);
}
