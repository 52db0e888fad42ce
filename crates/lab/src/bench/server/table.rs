//! Two players who move at random, and ask for a rematch when the game ends.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use outflank_engine::reversi::Game;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const PATIENCE: Duration = Duration::from_secs(20);

struct Player(WebSocketStream<TcpStream>);

impl Player {
    async fn connect(address: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let url = format!("ws://{address}/queue/socket");
        let mut player =
            Self(timeout(PATIENCE, client_async_with_config(url, stream, Some(config))).await??.0);
        player.say(json!({ "type": "hello", "version": 1 })).await?;
        Ok(player)
    }

    async fn hear(&mut self) -> Result<Value> {
        loop {
            let message =
                timeout(PATIENCE, self.0.next()).await?.context("the server hung up")??;
            if let Message::Text(text) = message {
                let reply: Value = serde_json::from_str(&text)?;
                ensure!(reply["type"] != "error", "the server said {reply}");
                return Ok(reply);
            }
        }
    }

    async fn say(&mut self, request: Value) -> Result<Value> {
        self.0.send(request.to_string().into()).await?;
        self.hear().await
    }
}

pub(super) struct Table {
    /// Black, then White.
    players: [Player; 2],
    token: Value,
    game: Game,
    /// For each move, the time from when it was due until both players had seen it.
    pub(super) replies: Vec<Duration>,
}

impl Table {
    pub(super) async fn seat(address: &str) -> Result<Self> {
        let mut players = [Player::connect(address).await?, Player::connect(address).await?];
        for player in &mut players {
            player.say(json!({ "type": "queue", "game": "reversi" })).await?;
        }
        let token = players[0].hear().await?["token"].take();
        Ok(Self { players, token, game: Game::default(), replies: Vec::new() })
    }

    pub(super) async fn play(mut self, first_move: Instant, moves: u32, seed: u64) -> Result<Self> {
        let mut random = fastrand::Rng::with_seed(seed);
        for second in 0..moves {
            if self.game.position().turn().is_none() {
                self.exchange(0, json!({ "type": "rematch" })).await?;
                self.exchange(1, json!({ "type": "rematch" })).await?;
                self.players.swap(0, 1);
                self.game = Game::default();
            }
            let legal: Vec<_> = self.game.position().legal_moves().iter().collect();
            let (ply, square) = (self.game.moves().len(), random.choice(legal).context("no move")?);
            let mover = self.game.play(square)?.side() as usize;
            // Timing from when the move was due keeps a stall from hiding the moves behind it.
            let due = first_move + Duration::from_secs(second.into());
            sleep_until(due).await;
            let request = json!({ "type": "move", "ply": ply, "move": square.to_string() });
            let views = self.exchange(mover, request).await?;
            self.replies.push(due.elapsed());
            ensure!(
                views.iter().all(|view| view["moves"][ply] == square.to_string()),
                "a move was lost"
            );
        }
        Ok(self)
    }

    async fn exchange(&mut self, speaker: usize, request: Value) -> Result<[Value; 2]> {
        Ok([self.players[speaker].say(request).await?, self.players[1 - speaker].hear().await?])
    }

    /// How many moves of the present game a server does not have.
    pub(super) async fn lost(&self, address: &str) -> Result<usize> {
        let resume = json!({ "type": "resume", "token": self.token });
        let view = Player::connect(address).await?.say(resume).await?;
        let played = self.game.moves().iter().enumerate();
        Ok(played.filter(|(ply, played)| view["moves"][ply] != played.square().to_string()).count())
    }
}
