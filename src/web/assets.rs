//! The files of the page, which are built into the program.

/// The media type and contents of the file so named; the page itself, for no name.
pub fn file(name: &str) -> Option<(&'static str, String)> {
    let page = maud::html! {
        (maud::DOCTYPE)
        html lang="en" { head { meta charset="utf-8"; title { "fogpost" } } body {} }
    };
    name.is_empty().then(|| ("text/html; charset=utf-8", page.into_string()))
}
