//! Accepts connections, and sees that slow ones cannot keep out the rest.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::pin::pin;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::{AbortHandle, JoinSet};
use tokio_io_timeout::TimeoutStream;

use crate::limits::{REQUEST_TIME, STALLED_REPLY};

/// Serves until `stop`, then lets the replies under way finish. Beyond `most` connections, each
/// new one ends the oldest. A player's socket stops counting once it is open.
pub async fn serve(mut listener: TcpListener, routes: Router, most: usize, stop: impl Future) {
    let (stopping, mut stop) = (watch::Sender::new(()), pin!(stop));
    let (mut tasks, mut by_age) = (JoinSet::new(), BTreeMap::<u64, AbortHandle>::new());
    for number in 0.. {
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            _ = &mut stop => break,
        };
        while let Some(ended) = tasks.try_join_next() {
            _ = ended.map(|number| by_age.remove(&number));
        }
        if by_age.len() >= most
            && let Some((_, oldest)) = by_age.pop_first()
        {
            oldest.abort();
            // Its file must be closed before the next is opened.
            _ = tasks.join_next().await.map(|ended| ended.map(|number| by_age.remove(&number)));
        }
        _ = stream.set_nodelay(true);
        let attending = attend(stream, peer, routes.clone(), stopping.subscribe());
        by_age.insert(
            number,
            tasks.spawn(async move {
                attending.await;
                number
            }),
        );
    }
    drop((listener, stopping));
    while tasks.join_next().await.is_some() {}
}

async fn attend(
    stream: impl AsyncRead + AsyncWrite + Send + 'static,
    peer: SocketAddr,
    routes: Router,
    mut stopping: watch::Receiver<()>,
) {
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(STALLED_REPLY));
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIME);
    let mut connection =
        pin!(http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}

#[cfg(test)]
mod tests {
    use axum::routing::get;
    use tokio::io::{AsyncReadExt, AsyncWriteExt, duplex};
    use tokio::time::sleep;

    use super::*;

    const PAGE: usize = 4_000;

    /// How much arrives for a client that rests for so long before each read.
    async fn downloaded(rest: std::time::Duration) -> usize {
        let routes = Router::new().route("/", get(async || vec![0_u8; PAGE]));
        let ((mut client, stream), (_running, stopping)) = (duplex(1_000), watch::channel(()));
        tokio::spawn(attend(stream, ([127, 0, 0, 1], 1).into(), routes, stopping));
        client.write_all(b"GET / HTTP/1.1\r\nHost: here\r\n\r\n").await.unwrap();
        let mut total = 0;
        loop {
            sleep(rest).await;
            match client.read(&mut [0; PAGE]).await.unwrap() {
                0 => return total,
                count => total += count,
            }
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_stalled_download_is_dropped_and_a_slow_one_is_not() {
        assert!(downloaded(STALLED_REPLY * 2).await < PAGE);
        assert!(downloaded(STALLED_REPLY / 2).await > PAGE);
    }
}
