//! Simulates a live game with clocks, whose two players move at random and always play a rematch.

use connect_four::live::{
    GameTable, RoomAction, RoomOptions, RoomReply, RoomRequest, decode, encode,
};
use connect_four::rules::{Player, Rules};
use futures_util::{SinkExt, StreamExt};
use std::ops::Range;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const MOVE_INTERVAL: Duration = Duration::from_secs(2);

pub struct SimulatedGame {
    room: String,
    /// The two players' sockets. The player at index 0 is Red in the first round.
    sockets: [WebSocketStream<TcpStream>; 2],
    rng: fastrand::Rng,
}

/// Every 20 games claim one client address, as a school class of 40 would. The address appears only in
/// the `X-Forwarded-For` header, and every connection goes to `server`.
async fn connect(server: &str, game_number: u32) -> WebSocketStream<TcpStream> {
    let request = ClientRequestBuilder::new(format!("ws://{server}/live/a").parse().unwrap())
        .with_header("Origin", format!("http://{server}"))
        .with_header("X-Forwarded-For", format!("192.0.2.{}", game_number / 20));
    let stream = TcpStream::connect(server).await.unwrap();
    stream.set_nodelay(true).unwrap();
    let config = WebSocketConfig::default().read_buffer_size(512);
    client_async_with_config(request, stream, Some(config))
        .await
        .unwrap()
        .0
}

impl SimulatedGame {
    pub async fn open(server: &str, game_number: u32) -> Self {
        let mut game = Self {
            room: format!("a-{game_number:032}"),
            sockets: [
                connect(server, game_number).await,
                connect(server, game_number).await,
            ],
            rng: fastrand::Rng::with_seed(game_number.into()),
        };
        let terms = RoomOptions {
            game_id: format!("{game_number:016x}"),
            name: "Ann".into(),
            side: Player::Red,
            rules: Rules::STANDARD,
            minutes: 10,
        };
        game.send(0, RoomAction::Create(terms)).await;
        game.wait_for_turn(0, 0).await;
        game.send(1, RoomAction::Join("Bob".into())).await;
        game
    }

    /// Waits until `period` is announced, and plays during that period. Returns the time from the
    /// sending of each move until both players had received the move.
    pub async fn play(
        mut self,
        mut period: watch::Receiver<Option<Range<Instant>>>,
    ) -> Vec<Duration> {
        let mut table = self.wait_for_turn(1, 0).await;
        // Keep both sockets alive while waiting, since the server closes a socket that stays silent.
        while timeout(4 * MOVE_INTERVAL, period.changed()).await.is_err() {
            self.send(0, RoomAction::Look).await;
            self.send(1, RoomAction::Look).await;
        }
        let period = period.borrow().clone().unwrap();
        let mut due = period.start + MOVE_INTERVAL.mul_f64(self.rng.f64());
        let mut times = Vec::new();
        while due < period.end {
            sleep_until(due).await;
            let (position, turn) = (table.game.position(), table.turn);
            let column = self
                .rng
                .choice(Vec::from_iter(position.open_columns()))
                .unwrap();
            let seat = (table.game.moves().len() + table.round as usize + 1) % 2;
            let sent = Instant::now();
            self.send(seat, RoomAction::Move { turn, column }).await;
            table = self.wait_for_turn_on_both(turn + 1).await;
            times.push(sent.elapsed());
            assert_eq!(table.game.moves().last(), Some(&column));
            if table.outcome().is_some() {
                let (round, game_id) = (table.round, format!("{:016x}", self.rng.u64(..)));
                let rematch = RoomAction::Rematch { round, game_id };
                self.send(0, rematch.clone()).await;
                self.send(1, rematch).await;
                table = self.wait_for_turn_on_both(turn + 2).await;
            }
            due += MOVE_INTERVAL;
        }
        times
    }

    async fn send(&mut self, seat: usize, action: RoomAction) {
        let (room_id, seat_key) = (self.room.clone(), format!("{seat:032}"));
        let bytes = encode(&RoomRequest {
            room_id,
            seat_key,
            action,
        });
        self.sockets[seat].send(bytes.into()).await.unwrap();
    }

    async fn wait_for_turn(&mut self, seat: usize, turn: u32) -> GameTable {
        loop {
            let message = timeout(30 * MOVE_INTERVAL, self.sockets[seat].next()).await;
            if let Message::Binary(bytes) = message.unwrap().unwrap().unwrap() {
                let table = decode::<RoomReply>(&bytes).unwrap().unwrap().table;
                if table.turn == turn {
                    return table;
                }
            }
        }
    }

    async fn wait_for_turn_on_both(&mut self, turn: u32) -> GameTable {
        self.wait_for_turn(0, turn).await;
        self.wait_for_turn(1, turn).await
    }
}
