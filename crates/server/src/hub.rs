//! The one thread that owns the lobby and the store. It takes whatever has arrived, commits it in
//! one transaction, and only then replies.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use tokio::sync::{mpsc, oneshot};

use crate::limits::Millis;
use crate::lobby::{Effect, Lobby};
use crate::protocol::{ClientId, Request};
use crate::store::Store;

const INBOX: usize = 4096;
const BATCH: usize = 256;
const TICK: Duration = Duration::from_millis(100);
const FORGET_EVERY: Millis = 60_000;

pub(crate) enum Input {
    /// Dropping the sender closes the connection.
    Connect(ClientId, mpsc::Sender<String>),
    Request(ClientId, Request),
    Disconnect(ClientId),
    Tick,
    Stop(oneshot::Sender<()>),
}

/// What the routes share with the hub.
#[derive(Debug, Default)]
pub(crate) struct Vitals {
    pub(crate) wait_seconds: AtomicU32,
    pub(crate) matches: AtomicUsize,
    /// Whether the last write to the store failed.
    pub(crate) failing: AtomicBool,
}

struct Hub {
    lobby: Lobby,
    store: Store,
    outboxes: HashMap<ClientId, mpsc::Sender<String>>,
    status: Arc<Vitals>,
    move_time: Millis,
    forget_at: Option<Millis>,
}

pub(crate) fn start(
    store: Store,
    move_time: Millis,
    status: Arc<Vitals>,
) -> Result<mpsc::Sender<Input>> {
    // The wall clock is read once, so that setting it cannot end anybody's game.
    let (epoch, started) = (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), Instant::now());
    let now = move || (epoch + started.elapsed()).as_millis() as Millis;
    let hub = Hub::new(store, move_time, status, now())?;
    let (sender, inbox) = mpsc::channel(INBOX);
    std::thread::Builder::new().name("hub".into()).spawn(move || hub.run(inbox, now))?;
    let ticks = sender.downgrade();
    std::thread::Builder::new().name("ticker".into()).spawn(move || {
        while ticks.upgrade().is_some_and(|hub| hub.blocking_send(Input::Tick).is_ok()) {
            std::thread::sleep(TICK);
        }
    })?;
    Ok(sender)
}

impl Hub {
    fn new(store: Store, move_time: Millis, status: Arc<Vitals>, now: Millis) -> Result<Self> {
        let (lobby, outboxes) = (Lobby::default(), HashMap::new());
        let mut hub = Self { lobby, store, outboxes, status, move_time, forget_at: None };
        hub.reload(now).map(|()| hub)
    }

    fn wait(&self) -> Millis {
        Millis::from(self.status.wait_seconds.load(Relaxed)) * 1000
    }

    fn reload(&mut self, now: Millis) -> Result<()> {
        self.outboxes.clear();
        self.lobby = Lobby::new(self.wait(), self.move_time);
        self.store.load()?.into_iter().for_each(|(id, saved)| self.lobby.restore(id, saved, now));
        Ok(())
    }

    fn run(mut self, mut inbox: mpsc::Receiver<Input>, now: impl Fn() -> Millis) {
        let mut batch = Vec::new();
        while inbox.blocking_recv_many(&mut batch, BATCH) > 0 {
            let stop = batch.drain(..).filter_map(|input| self.apply(input, now())).last();
            if let Err(error) = self.settle(now()) {
                return tracing::error!(error = format!("{error:#}"), "the queue has stopped");
            }
            if let Some(stopped) = stop {
                drop(self);
                _ = stopped.send(());
                return;
            }
        }
    }

    fn apply(&mut self, input: Input, now: Millis) -> Option<oneshot::Sender<()>> {
        self.lobby.wait = self.wait();
        match input {
            Input::Connect(client, outbox) => {
                self.outboxes.insert(client, outbox);
                self.lobby.connect(client, now);
            }
            Input::Request(client, request) => self.lobby.handle(client, request, now),
            Input::Disconnect(client) => self.drop_client(client, now),
            Input::Tick => self.lobby.tick(now),
            Input::Stop(stopped) => return Some(stopped),
        }
        None
    }

    fn drop_client(&mut self, client: ClientId, now: Millis) {
        self.outboxes.remove(&client);
        self.lobby.disconnect(client, now);
    }

    fn settle(&mut self, now: Millis) -> Result<()> {
        if let Err(error) = self.save(now) {
            // Nobody has been told of these changes. Going back to what is stored, with everybody
            // to reconnect, is what a restart would do.
            tracing::error!(%error, "matches could not be saved");
            self.status.failing.store(true, Relaxed);
            return self.reload(now);
        }
        self.status.matches.store(self.lobby.match_count(), Relaxed);
        for effect in self.lobby.take_effects() {
            match effect {
                Effect::Send(client, reply) => {
                    let sent =
                        self.outboxes.get(&client).map(|outbox| outbox.try_send(reply.to_json()));
                    if sent.is_some_and(|sent| sent.is_err()) {
                        self.drop_client(client, now);
                    }
                }
                Effect::Close(client) => self.drop_client(client, now),
            }
        }
        Ok(())
    }

    fn save(&mut self, now: Millis) -> Result<()> {
        let changes = self.lobby.take_unsaved();
        if !changes.is_empty() {
            self.store.commit(&changes)?;
            self.status.failing.store(false, Relaxed);
        }
        if changes.iter().any(|(_, saved)| saved.is_none()) {
            self.forget_at.get_or_insert(now + FORGET_EVERY);
        }
        match self.forget_at.take_if(|at| *at <= now) {
            Some(_) => self.store.forget_deleted(),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::OUTBOX;
    use crate::rules::Kind;

    fn hub_with_a_match() -> (Hub, [mpsc::Receiver<String>; 2]) {
        let status = Arc::new(Vitals { wait_seconds: 10.into(), ..Vitals::default() });
        let mut hub = Hub::new(Store::open(None).unwrap(), 60_000, status, 0).unwrap();
        let clients = [0, 1].map(|client| {
            let (outbox, received) = mpsc::channel(OUTBOX);
            hub.apply(Input::Connect(client, outbox), 0);
            hub.apply(Input::Request(client, Request::Hello { version: 1, visitor: None }), 0);
            hub.apply(Input::Request(client, Request::Queue { game: Kind::Reversi }), 0);
            received
        });
        hub.settle(0).unwrap();
        (hub, clients)
    }

    fn drain(received: &mut mpsc::Receiver<String>) -> String {
        std::iter::from_fn(|| received.try_recv().ok()).collect()
    }

    #[test]
    fn a_move_that_cannot_be_saved_is_never_acknowledged() {
        let (mut hub, [mut black, _white]) = hub_with_a_match();
        hub.store.refuse_writes(true);
        hub.apply(Input::Request(0, Request::Move { ply: 0, written: "f5".into() }), 1);
        hub.settle(1).unwrap();
        assert!(!drain(&mut black).contains(r#""f5""#) && black.is_closed());
        assert!(hub.status.failing.load(Relaxed));
        assert_eq!(hub.lobby.match_count(), 1);
    }

    #[test]
    fn a_client_that_does_not_read_is_dropped_and_holds_up_nobody() {
        let (mut hub, [black, mut white]) = hub_with_a_match();
        for _ in 0..OUTBOX {
            hub.apply(Input::Request(0, Request::Ping), 1);
            hub.settle(1).unwrap();
        }
        assert!(black.is_closed() && black.len() == OUTBOX);
        assert!(drain(&mut white).contains(r#""opponent_connected":false"#));
    }
}
