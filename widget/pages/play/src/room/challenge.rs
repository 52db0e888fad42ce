//! Games that follow from something: the game before, or a link that names a position or a level.

use outflank_engine::Color;
use outflank_games::Start;
use outflank_words::{Message, say};

use super::Room;
use crate::games::Playable;
use crate::opponent::Opponent;
use crate::sitting::Sitting;
use crate::stored::ComputerSettings;

impl<T: Playable> Room<T> {
    /// Another game like the one on the board. Against the computer, it may be at another `level`.
    pub(super) fn play_again(&mut self, level: Option<u8>) {
        let Some(last) = self.local_in_front().map(|local| local.sitting.clone()) else { return };
        match (last.opponent(), level) {
            (&Opponent::Computer { side, level: same, .. }, _) => {
                if let Some(level) = level {
                    self.choose(ComputerSettings { level, ..self.settings });
                }
                self.notice = self.challenge(last.start(), side, level.unwrap_or(same)).err();
            }
            (Opponent::Beside {}, None) => self.start(Opponent::Beside {}),
            (Opponent::Link { .. }, None) => self.play_by_link(),
            _ => {}
        }
    }

    /// `text` is a position, and then `&side=white` unless the person plays the side to move,
    /// and then `&rotate=90` if the board was turned.
    pub(super) fn play_on(&mut self, text: &str) {
        self.follow_link(|room| {
            let (text, degrees) = text.split_once("&rotate=").unwrap_or((text, "0"));
            let rotation =
                (0..4u8).find(|&quarters| degrees.parse() == Ok(90 * u16::from(quarters)));
            let (setup, named) =
                text.split_once("&side=").map_or((text, None), |(setup, side)| (setup, Some(side)));
            if setup.is_empty() {
                return Err(say!("start-unreadable"));
            }
            let table = T::begin(&Start { setup: setup.into(), moves: Vec::new() })?;
            let mover = table.turn().ok_or_else(|| say!("play-is-over"))?;
            let side = named.map_or(Some(mover), |name| {
                Color::ALL.into_iter().find(|side| side.key().eq_ignore_ascii_case(name))
            });
            let is_opening = table
                .for_search()
                .is_some_and(|position| Some(position) == T::default().for_search());
            let (side, rotation) = side.zip(rotation).ok_or_else(|| say!("play-link-damaged"))?;
            room.rotation = rotation;
            room.challenge((!is_opening).then_some(setup), side, room.settings.level)
        });
    }

    pub(super) fn play_level(&mut self, text: &str) {
        self.follow_link(|room| {
            let level = text.parse().ok().filter(|&level| T::level(level).is_some());
            let level = level.ok_or_else(|| say!("play-no-level", level = text))?;
            room.choose(ComputerSettings { level, ..room.settings });
            room.challenge(None, room.settings.side, level)
        });
    }

    /// Nobody asked for the game in hand to go, so the page says where it went.
    fn follow_link(&mut self, begin: impl FnOnce(&mut Self) -> Result<(), Message>) {
        let is_under_way = |sitting: &Sitting<T>| !sitting.is_over() && !sitting.is_untouched();
        let leaves_game = self.local.as_ref().is_some_and(|local| is_under_way(&local.sitting));
        self.notice = match begin(self) {
            Ok(()) => leaves_game.then(|| say!("play-other-kept")),
            Err(cause) => Some(say!("play-link-refused", cause)),
        };
    }

    fn challenge(&mut self, start: Option<&str>, side: Color, level: u8) -> Result<(), Message> {
        let opponent = Opponent::computer(side, level, self.rng.u32(..));
        self.sit_down(Sitting::replay_from(start, opponent, &[])?, None);
        Ok(())
    }
}
