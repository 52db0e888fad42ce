//! The buttons: those of the game in hand, those that start another, and the settings.

use outflank_engine::Color;
use outflank_scenario::put;
use outflank_scenario::render::{button, escape};

use super::Room;
use super::online::{Match, Online};
use crate::{Opponent, Playable, Sitting, link};

impl<T: Playable> Room<T> {
    pub(super) fn controls(&self) -> String {
        let mut out = self.link_to_send().unwrap_or_default();
        put!(out, r#"<div class="play-actions" data-key="actions">{}</div>"#, self.actions());
        if !self.current_match().is_some_and(Match::is_live) {
            out += &self.starters();
        }
        out
    }

    fn actions(&self) -> String {
        match (&self.online, self.sitting()) {
            (Some(Online::Match(game)), _) => self.match_actions(game),
            (Some(_), _) => button("cancel", "Cancel", false, true),
            (None, Some(sitting)) => self.local_actions(sitting),
            (None, None) => {
                button("undo", "Undo", false, false) + &button("hint", "Hint", false, false)
            }
        }
    }

    fn local_actions(&self, sitting: &Sitting<T>) -> String {
        let mut out = button("undo", "Undo", false, sitting.can_undo());
        if sitting.is_over() {
            out += &self.afterwards(sitting);
        } else if self.stalled {
            out += &button("retry", "Try again", true, true);
        } else if let Opponent::Computer(_) = sitting.opponent() {
            out += &button("hint", "Hint", false, sitting.can_hint());
        }
        out.extend(sitting.enquiry().map(|question| button("enquire", &question, false, true)));
        out
    }

    fn match_actions(&self, game: &Match<T>) -> String {
        if game.is_over() {
            let words =
                if game.rematch_offered_by("opponent") { "Accept rematch" } else { "Rematch" };
            let is_open = game.connected && game.report.opponent_connected;
            let rematch =
                button("rematch", words, false, is_open && !game.rematch_offered_by("you"));
            rematch + &self.afterwards(&game.sitting)
        } else if game.resigning {
            // The safe choice takes the place of the button, in case that was pressed twice.
            button("continue", "Keep playing", true, true)
                + &button("resign", "Yes, resign", false, true)
        } else {
            button("resign", "Resign", false, game.connected)
        }
    }

    /// Where a finished game can be studied.
    fn afterwards(&self, sitting: &Sitting<T>) -> String {
        let path = sitting.table().review_path(sitting.opponent().own_side());
        path.filter(|_| !sitting.moves().is_empty()).map_or_else(String::new, |path| {
            let address = escape(&format!("{}{path}", self.root));
            format!(r#"<a class="button primary" href="{address}">Review this game</a>"#)
        })
    }

    fn link_to_send(&self) -> Option<String> {
        let (label, fragment) = match (&self.online, self.sitting()) {
            (Some(Online::Inviting { code }), _) => ("Invitation link", format!("invite={code}")),
            (None, Some(sitting)) if !sitting.may_move() => {
                let Opponent::Link { side, thread } = sitting.opponent() else { return None };
                sitting.last_mover().filter(|mover| mover == side)?;
                let text = link::write::<T>(thread, sitting.moves());
                ("Send this link to your friend", format!("link={text}"))
            }
            _ => return None,
        };
        Some(format!(
            r#"<div class="play-link" data-key="link"><label>{label} <input type="url" readonly value="{}"></label>{}</div>"#,
            escape(&format!("{}{}#{fragment}", self.root, T::PAGE)),
            button("copy", "Copy link", true, true),
        ))
    }

    fn starters(&self) -> String {
        let is_idle = self.sitting().is_none() && self.online.is_none();
        let may_connect = self.online.is_none() || self.current_match().is_some();
        let mut out = String::from(
            r#"<div class="play-starters" data-key="starters" role="group" aria-label="New game">"#,
        );
        out += &button("computer", "Play the computer", is_idle, true);
        if !self.embedded {
            out += &button("beside", "Two players", false, true);
        }
        out += &button("queue", "Find an opponent", false, may_connect);
        out += "</div>";
        if !self.embedded {
            put!(
                out,
                r#"{}<div class="play-friends" data-key="friends">{}{}<p>With a friend who is far away: send a link after each move, or play live.</p></div>"#,
                self.settings_form(),
                button("link", "Play by link", false, true),
                button("invite", "Invite a friend", false, may_connect),
            );
        }
        out
    }

    fn settings_form(&self) -> String {
        let option = |value: &str, words: &str, is_chosen: bool| {
            let selected = if is_chosen { " selected" } else { "" };
            format!(r#"<option value="{value}"{selected}>{words}</option>"#)
        };
        let sides = Color::ALL
            .map(|side| option(side.key(), &side.to_string(), side == self.settings.side));
        let levels = (1..).zip(T::levels()).map(|(number, level)| {
            let words = format!("{number}. {}", level.name);
            option(&number.to_string(), &words, number == self.settings.level)
        });
        format!(
            r#"<fieldset class="play-settings"><legend>Your next game against the computer</legend><label>Colour <select name="side">{}</select></label><label>Level <select name="level">{}</select></label><p>{}</p></fieldset>"#,
            sides.concat(),
            levels.collect::<String>(),
            T::level(self.settings.level).map_or("", |level| level.description),
        )
    }
}
