//! One connection: its limits, its heartbeat, and the messages between it and the hub.

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use crate::hub::Input;
use crate::limits::{MESSAGE_BURST, MESSAGE_BYTES, MESSAGES_A_SECOND, OUTBOX, PING_EVERY, SILENCE};
use crate::protocol::{ClientId, Code, Refusal, Request, ServerMessage};

pub(crate) async fn attend(mut socket: WebSocket, client: ClientId, hub: mpsc::Sender<Input>) {
    let (outbox, replies) = mpsc::channel(OUTBOX);
    if hub.send(Input::Connect(client, outbox)).await.is_err() {
        return;
    }
    let refusal = relay(&mut socket, client, &hub, replies).await;
    _ = hub.send(Input::Disconnect(client)).await;
    close(socket, refusal).await;
}

/// Says why, if there is a reason to give: a page cannot read the status of a refused handshake.
pub(crate) async fn close(mut socket: WebSocket, refusal: Option<Refusal>) {
    let code = if refusal.is_some() { close_code::POLICY } else { close_code::AWAY };
    if let Some(refusal) = refusal {
        tracing::info!(code = ?refusal.code, "connection refused");
        send(&mut socket, ServerMessage::Error(refusal).to_json().into()).await;
    }
    // This fails if the client closed first. Reading on then sends the answer to its Close frame.
    send(&mut socket, Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
    // Closing with data unread would also reset the connection, and could lose the reason.
    let drain = async { while let Some(Ok(_)) = socket.recv().await {} };
    _ = timeout(std::time::Duration::from_secs(1), drain).await;
}

async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(SILENCE, socket.send(message)).await, Ok(Ok(())))
}

/// Runs until the connection is to end, and returns the limit that it broke, if any.
async fn relay(
    socket: &mut WebSocket,
    client: ClientId,
    hub: &mpsc::Sender<Input>,
    mut replies: mpsc::Receiver<String>,
) -> Option<Refusal> {
    let mut pulse = Pulse { heard: Instant::now(), allowance: MESSAGE_BURST };
    let mut pings = interval_at(pulse.heard + PING_EVERY, PING_EVERY);
    loop {
        let outgoing = tokio::select! {
            reply = replies.recv() => reply?.into(),
            now = pings.tick() => (!pulse.is_silent(now)).then(|| Message::Ping(<_>::default()))?,
            received = socket.recv() => {
                if !pulse.admits(Instant::now()) {
                    return Some(Code::TooFast.because(format!("more than {MESSAGES_A_SECOND} messages a second")));
                }
                let parsed = match received? {
                    Ok(Message::Text(text)) if text.len() <= MESSAGE_BYTES => parse(&text),
                    Ok(Message::Binary(_)) => Err(Code::Malformed.because("messages are JSON text")),
                    Ok(Message::Ping(_) | Message::Pong(_)) => continue,
                    Ok(Message::Close(_)) => return None,
                    Err(error) if !is_too_long(&error) => return None,
                    Ok(Message::Text(_)) | Err(_) => {
                        return Some(Code::TooLarge.because(format!("a message is {MESSAGE_BYTES} bytes at most")));
                    }
                };
                match parsed {
                    Ok(request) => {
                        hub.send(Input::Request(client, request)).await.ok()?;
                        continue;
                    }
                    Err(refusal) => ServerMessage::Error(refusal).to_json().into(),
                }
            }
        };
        send(socket, outgoing).await.then_some(())?;
    }
}

fn is_too_long(error: &axum::Error) -> bool {
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}

fn parse(text: &str) -> Result<Request, Refusal> {
    serde_json::from_str(text)
        .map_err(|error| Code::Malformed.because(format!("not a request: {error}")))
}

/// Whether a client speaks too often, or not at all.
struct Pulse {
    heard: Instant,
    allowance: f64,
}

impl Pulse {
    fn admits(&mut self, now: Instant) -> bool {
        let earned = (now - self.heard).as_secs_f64() * MESSAGES_A_SECOND;
        *self = Self { heard: now, allowance: MESSAGE_BURST.min(self.allowance + earned) - 1.0 };
        self.allowance >= 0.0
    }

    fn is_silent(&self, now: Instant) -> bool {
        now - self.heard > SILENCE
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_burst_and_a_steady_rate_pass_but_a_flood_and_silence_do_not() {
        let start = Instant::now();
        let mut pulse = Pulse { heard: start, allowance: MESSAGE_BURST };
        assert!((0..60).all(|_| pulse.admits(start)));
        assert!((1..=100).all(|step| pulse.admits(start + Duration::from_millis(51 * step))));
        let last = pulse.heard;
        assert!(!(0..5).all(|_| pulse.admits(last)));
        assert!(!pulse.is_silent(last + PING_EVERY * 2) && pulse.is_silent(last + PING_EVERY * 3));
    }
}
