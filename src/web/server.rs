//! HTTP on the loopback address, and the guards on it: any site that the player has open can call it.

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use maud::html;
use subtle::ConstantTimeEq;

use super::answers::Download;
use super::assets;
use super::call::Which;
use super::disk_host::DiskHost;
use super::handler::{Handler, envelope};
use crate::app::{Error, ErrorKind, Result};
use crate::host::Home;
use crate::render::page;

/// Room for the largest mail, in base 64.
const MAX_CALL_BYTES: usize = 48 << 20;

const HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub struct Board {
    listener: TcpListener,
    gate: Gate,
}

struct Gate {
    host: String,
    /// The first part of every path. Unlike a cookie, it is not shown to other ports of this machine.
    token: String,
    handler: Handler<DiskHost>,
    on_first_visit: Mutex<Option<Box<dyn FnOnce() + Send>>>,
}

impl Board {
    /// `folders` are offered as routes, besides those that the home knows.
    pub fn bind(home: Home, port: u16, folders: &[PathBuf]) -> Result<Self> {
        let unusable = |error| {
            Error::new(ErrorKind::Other, format!("cannot listen on port {port}: {error}"))
                .hint("Leave out --port, and a free one is taken.")
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(unusable)?;
        let host = listener.local_addr().map_err(unusable)?.to_string();
        let token = hex::encode(rand::random::<[u8; 16]>());
        let handler = Handler(DiskHost::new(home, folders)?);
        Ok(Self { listener, gate: Gate { host, token, handler, on_first_visit: Mutex::default() } })
    }

    pub fn address(&self) -> String {
        format!("http://{}/{}/", self.gate.host, self.gate.token)
    }

    /// Answers the page, and carries the games that have a route, until the program is stopped.
    pub fn serve(mut self, on_first_visit: impl FnOnce() + Send + 'static) -> Result<()> {
        self.gate.on_first_visit = Mutex::new(Some(Box::new(on_first_visit)));
        self.gate.handler.0.start_carrying()?;
        let serve = || {
            self.listener.set_nonblocking(true)?;
            tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
                let router = Router::new().fallback(answer).with_state(Arc::new(self.gate));
                axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await
            })
        };
        serve().map_err(|error| Error::new(ErrorKind::Other, format!("the board has stopped: {error}")))
    }
}

impl Gate {
    /// The rest of the path, if the request has the token and comes from the page itself.
    fn admit(&self, request: &Request) -> Option<String> {
        let said = |name| request.headers().get(name).map(HeaderValue::as_bytes);
        let at_home = said(header::HOST) == Some(self.host.as_bytes())
            && match said(header::ORIGIN) {
                Some(origin) => origin == format!("http://{}", self.host).as_bytes(),
                None => request.method() == Method::GET,
            };
        let (token, rest) = request.uri().path().strip_prefix('/')?.split_once('/')?;
        (at_home && token.as_bytes().ct_eq(self.token.as_bytes()).into()).then(|| rest.to_owned())
    }
}

async fn answer(State(gate): State<Arc<Gate>>, request: Request) -> Response {
    let refusal = "This is not the board's address. Use the one that `fogpost board` printed.";
    let admitted = gate.admit(&request);
    if admitted.is_some()
        && let Some(announce) = gate.on_first_visit.lock().ok().and_then(|mut it| it.take())
    {
        announce();
    }
    let mut response = match (admitted.as_deref(), request.method()) {
        (None, _) => (StatusCode::FORBIDDEN, refusal).into_response(),
        (Some("call"), &Method::POST) => call(gate, request).await,
        (Some(name), &Method::GET) if let Some(game) = name.strip_prefix("replay/") => {
            replay(gate, game.to_owned()).await
        }
        (Some(name), &Method::GET) if let Some(game) = name.strip_prefix("public-replay/") => {
            public_replay(gate, game.to_owned()).await
        }
        (Some(name), &Method::GET) => match assets::file(name) {
            Some((media_type, text)) => ([(header::CONTENT_TYPE, media_type)], text).into_response(),
            None => StatusCode::NOT_FOUND.into_response(),
        },
        (Some(_), _) => StatusCode::METHOD_NOT_ALLOWED.into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn call(gate: Arc<Gate>, request: Request) -> Response {
    let declared =
        request.headers().get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
    let body = match declared {
        Some(0..=MAX_CALL_BYTES) | None => {
            axum::body::to_bytes(request.into_body(), MAX_CALL_BYTES).await.ok()
        }
        Some(_) => None,
    };
    let Some(body) = body else {
        let cause = format!("that is past the limit of {} MiB for one upload", MAX_CALL_BYTES >> 20);
        let error = Error::new(ErrorKind::Damaged, cause).hint("Give fewer files at once, or the log alone.");
        return (StatusCode::PAYLOAD_TOO_LARGE, reply(Err(error))).into_response();
    };
    reply(on_another_thread(move || gate.handler.hear(&body)).await).into_response()
}

/// The replay in the player's own view, with a button that saves the public one.
async fn replay(gate: Arc<Gate>, game: String) -> Response {
    let save = html! {
        a.button href={ "../public-replay/" (game) } download data-study=(game) title="Save a copy that is safe to share" { "Save" }
    };
    let game = game.parse().map_or(Which::Practice(game), Which::Real);
    match on_another_thread(move || gate.handler.replay(&game)).await {
        Ok(html) => {
            let html = html.replacen("</header>", &format!("{}</header>", save.0), 1);
            let policy = format!("{}; frame-ancestors 'none'", page::POLICY);
            ([(header::CONTENT_SECURITY_POLICY, policy)], Html(html)).into_response()
        }
        Err(error) => (StatusCode::NOT_FOUND, error.to_string()).into_response(),
    }
}

/// A download that shows only what has been published.
async fn public_replay(gate: Arc<Gate>, game: String) -> Response {
    let game = game.parse().map_or(Which::Practice(game), Which::Real);
    match on_another_thread(move || gate.handler.public_replay(&game)).await {
        Ok(Download { name, text }) => {
            ([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))], Html(text))
                .into_response()
        }
        Err(error) => (StatusCode::NOT_FOUND, error.to_string()).into_response(),
    }
}

async fn on_another_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|fault| Err(Error::new(ErrorKind::Other, fault)))
}

fn reply(result: Result<String>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], envelope(result))
}
