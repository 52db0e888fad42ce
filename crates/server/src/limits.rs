//! Every fixed limit. `docs/hosting.md` states them, and the privacy page states the times.

use std::time::Duration;

/// A moment or a length of time. Moments count from 1970, so that they outlive a restart.
pub(crate) type Millis = u64;

const MINUTE: Millis = 60_000;

/// A match in which a side never makes its first move is called off this soon, with no winner.
/// After an invitation, it is never sooner than the invitation would have expired.
pub(crate) const FIRST_MOVE: Millis = MINUTE;
pub(crate) const INVITATION_LIFE: Millis = 30 * MINUTE;
pub(crate) const KEEP_FINISHED: Millis = 24 * 60 * MINUTE;
/// How long a connection may stay without waiting or playing.
pub(crate) const IDLE: Millis = MINUTE;

pub(crate) const MATCHES: usize = 20_000;
pub(crate) const INVITATIONS: usize = 20_000;

pub(crate) const MESSAGE_BYTES: usize = 1024;
pub(crate) const MESSAGES_A_SECOND: f64 = 20.0;
pub(crate) const MESSAGE_BURST: f64 = 60.0;
/// A client that falls this many messages behind is dropped, and may take its seat again.
pub(crate) const OUTBOX: usize = 64;

/// For the whole head of a request, and so also for the wait between two on one connection.
pub(crate) const REQUEST_TIME: Duration = Duration::from_secs(10);
/// How long a client may take none of what is sent to it.
pub(crate) const STALLED_REPLY: Duration = Duration::from_secs(30);

pub(crate) const PING_EVERY: Duration = Duration::from_secs(10);
/// A connection that has answered nothing for this long is taken to be half-open.
pub(crate) const SILENCE: Duration = Duration::from_secs(25);
