//! The last step of `src/web/build`: puts the program and the bundled scripts into one HTML file.

#![forbid(unsafe_code)]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use maud::{DOCTYPE, PreEscaped, html};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

const STYLE: &str = concat!(
    include_str!("../../../render/page/table.css"),
    include_str!("../../page/live.css"),
    include_str!("../single.css"),
);
const ICON: &str = include_str!("../../page/icon.svg");
/// The fonts' licence asks to go with every copy.
const LICENCES: [&str; 2] =
    [include_str!("../../../../LICENSE-MIT"), include_str!("../../../../LICENSE-DEJAVU")];

struct Parts {
    /// The WebAssembly: gzip, in base 64.
    program: String,
    worker: String,
    page: String,
    replay: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Edition {
    Alone,
    /// With a manifest and a service worker beside it.
    Hosted,
}

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, scripts, file, site @ ..] = &paths[..] else { bail!("give WASM SCRIPTS FILE [SITE]") };
    let parts = Parts::gather(wasm, scripts)?;
    write(file, parts.html(Edition::Alone))?;
    if let Some(site) = site.first() {
        let page = parts.html(Edition::Hosted);
        let offline = format!("{}// {}\n", include_str!("../offline.js"), hash(&page));
        write(&site.join("index.html"), page)?;
        write(&site.join("offline.js"), offline)?;
        write(&site.join("manifest.webmanifest"), include_str!("../manifest.webmanifest"))?;
        write(&site.join("icon.png"), include_bytes!("../icon.png"))?;
    }
    Ok(())
}

impl Parts {
    fn gather(wasm: &Path, scripts: &Path) -> Result<Self> {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(wasm).no_modules(true)?.remove_name_section(true).remove_producers_section(true);
        let mut bound = bindgen.generate_output()?;
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&bound.wasm_mut().emit_wasm())?;
        let script = |name| fs::read_to_string(scripts.join(name)).with_context(|| format!("reading {name}"));
        let parts = Self {
            program: BASE64_STANDARD.encode(gzip.finish()?),
            worker: [bound.js(), include_str!("../worker.js")].join("\n"),
            page: script("single.js")?,
            replay: script("replay.js")?,
        };
        for script in [&parts.worker, &parts.page, &parts.replay].map(|script| script.to_lowercase()) {
            ensure!(
                !script.contains("</script") && !script.contains("<!--"),
                "a script would end its element"
            );
        }
        Ok(parts)
    }

    /// No connection but to a relay, and no script but these two. A worker and a frame made from a blob inherit it.
    fn policy(&self, edition: Edition) -> String {
        let (own, manifest) = match edition {
            Edition::Alone => ("", ""),
            Edition::Hosted => (" 'self'", "; manifest-src 'self'"),
        };
        format!(
            "default-src 'none'; script-src '{}' '{}' 'wasm-unsafe-eval'; worker-src blob:{own}; frame-src blob:; \
             connect-src wss: ws://127.0.0.1:* ws://localhost:*; \
             style-src 'unsafe-inline'; img-src data:{own}; base-uri 'none'; form-action 'none'{manifest}",
            hash(&self.page),
            hash(&self.replay),
        )
    }

    fn html(&self, edition: Edition) -> String {
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(self.policy(edition));
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "fogpost" }
                    link rel="icon" href={ "data:image/svg+xml;base64," (BASE64_STANDARD.encode(ICON)) };
                    @if edition == Edition::Hosted {
                        link rel="manifest" href="manifest.webmanifest";
                        link rel="apple-touch-icon" href="icon.png";
                    }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    div #page {
                        p.notice {
                            "fogpost is opening. If this stays, you are in a preview or scripts are off: open it in a "
                            "browser, or on a phone use the project's hosted copy."
                        }
                    }
                    p #toast role="status" {}
                    label #working hidden { span #doing {} progress {} }
                    script #program type="text/plain" { (PreEscaped(&self.program)) }
                    script #worker type="text/plain" { (PreEscaped(&self.worker)) }
                    script #replay type="text/plain" { (PreEscaped(&self.replay)) }
                    script type="module" { (PreEscaped(&self.page)) }
                    template #licences { @for licence in LICENCES { pre { (licence) } } }
                }
            }
        }
        .into_string()
    }
}

/// As a content security policy spells it.
fn hash(text: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(text)))
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
    made.with_context(|| format!("cannot write {}", path.display()))
}
