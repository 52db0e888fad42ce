//! The queue's routes, to be merged with those of a site.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::{Extensions, HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use tokio::sync::{mpsc, oneshot};

use crate::gate::{Gate, is_allowed_origin, visitor_address};
use crate::hub::{self, Input, Vitals};
use crate::limits::MESSAGE_BYTES;
use crate::protocol::{Code, VERSION};
use crate::socket;
use crate::store::Store;

/// The format of `queue.json`.
const QUEUE_FORMAT: u32 = 1;

/// What an operator may choose.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Where matches are kept. With none, they last as long as the process.
    pub database: Option<PathBuf>,
    /// The built site that is served beside the queue. The server is not well without it.
    pub site: Option<PathBuf>,
    /// The time allowed for a move.
    pub move_seconds: u32,
    /// Other sites whose pages may connect, such as `https://example.org`.
    pub origins: Vec<String>,
    /// The most connections at once.
    pub connections: usize,
    /// The most of those from one address.
    pub connections_per_address: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            database: None,
            site: None,
            move_seconds: 120,
            origins: Vec::new(),
            connections: 10_000,
            connections_per_address: 200,
        }
    }
}

/// A running queue. Clones share it.
#[derive(Clone, Debug)]
pub struct Server(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    hub: mpsc::Sender<Input>,
    status: Arc<Vitals>,
    gate: Arc<Gate>,
    origins: Vec<String>,
    site: Option<PathBuf>,
    next_client: AtomicU64,
}

impl Server {
    /// Opens the database and takes up the matches in it. The wait is the site's own setting.
    pub fn start(settings: Settings, wait_seconds: u32) -> anyhow::Result<Self> {
        let status = Arc::new(Vitals { wait_seconds: wait_seconds.into(), ..Vitals::default() });
        let store = Store::open(settings.database.as_deref())?;
        let hub = hub::start(store, u64::from(settings.move_seconds) * 1000, Arc::clone(&status))?;
        let gate = Gate::new(settings.connections, settings.connections_per_address);
        Ok(Self(Arc::new(Shared {
            hub,
            status,
            gate,
            origins: settings.origins,
            site: settings.site,
            next_client: 0.into(),
        })))
    }

    /// Follows a site that has been rebuilt with another wait.
    pub fn set_wait(&self, seconds: u32) {
        self.0.status.wait_seconds.store(seconds, Relaxed);
    }

    /// `/queue.json`, `/queue/socket` and `/health`.
    pub fn router(&self) -> Router {
        Router::new()
            .route("/queue.json", get(describe))
            .route("/queue/socket", get(connect))
            .route("/health", get(health))
            .with_state(Arc::clone(&self.0))
    }

    /// Saves and answers what has arrived, closes the database, and says goodbye to every client.
    pub async fn stop(&self) {
        let (stopped, has_stopped) = oneshot::channel();
        if self.0.hub.send(Input::Stop(stopped)).await.is_ok() {
            _ = has_stopped.await;
        }
        for _ in (0..100).take_while(|_| self.0.gate.count() > 0) {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }
}

/// Stands in for the built site's file of this name, so that pages find the queue by themselves.
async fn describe(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let wait_seconds = shared.status.wait_seconds.load(Relaxed);
    let queue = json!({ "version": QUEUE_FORMAT, "server": "./", "wait_seconds": wait_seconds });
    ([(header::CACHE_CONTROL, "no-cache")], Json(queue))
}

async fn health(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let has_site = match &shared.site {
        Some(site) => tokio::fs::try_exists(site.join("queue.json")).await.unwrap_or(false),
        None => true,
    };
    let is_well = has_site && !shared.hub.is_closed() && !shared.status.failing.load(Relaxed);
    let report = json!({
        "status": if is_well { "ok" } else { "failing" },
        "protocol": VERSION,
        "connections": shared.gate.count(),
        "matches": shared.status.matches.load(Relaxed),
    });
    let status = if is_well { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, [(header::CACHE_CONTROL, "no-store")], Json(report))
}

async fn connect(
    State(shared): State<Arc<Shared>>,
    extensions: Extensions,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_allowed_origin(&headers, &shared.origins) {
        tracing::warn!(origin = ?headers.get(header::ORIGIN), "origin refused; see --allow-origin");
        return (StatusCode::FORBIDDEN, "Pages of that site may not use this queue.\n")
            .into_response();
    }
    let peer = extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
    let pass = shared.gate.admit(visitor_address(peer, &headers));
    // A message somewhat over the limit is read whole, so that its sender can be told why.
    let upgrade = upgrade.max_message_size(16 * MESSAGE_BYTES).max_frame_size(16 * MESSAGE_BYTES);
    let upgrade = upgrade.read_buffer_size(MESSAGE_BYTES).write_buffer_size(0);
    upgrade.max_write_buffer_size(1 << 16).on_upgrade(async move |connection| match pass {
        Some(_pass) => {
            let client = shared.next_client.fetch_add(1, Relaxed);
            socket::attend(connection, client, shared.hub.clone()).await;
        }
        None => {
            let refusal = Code::Full.because("the server has too many connections");
            socket::close(connection, Some(refusal)).await;
        }
    })
}
