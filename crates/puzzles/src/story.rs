//! A puzzle in words, and as a story for a lesson board.

use maud::html;
use outflank_engine::reversi::{Position, Square};
use outflank_features::{attacked_edge, controlled_diagonals, wedged_between};
use outflank_games::Start;
use outflank_games::reversi::write_position;
use outflank_story::{Exercise, Line, Rebuttal, Step, Story};
use outflank_view::Prose;
use outflank_words::{Argument, Catalogue, Message, commas, say, sentences};

use crate::puzzle::{Credit, Puzzle, PuzzleGoal};
use crate::theme::Theme;

/// The address of a theme's lesson, if the course has one.
type Lessons<'a> = &'a dyn Fn(Theme) -> Option<String>;

impl Puzzle {
    /// One step, whose exercise is the puzzle. An endgame is played out.
    pub fn story(&self, lesson: Lessons<'_>, words: &Catalogue) -> Story {
        let paragraph = |message: Message| {
            let text = words.text(&message);
            Prose::new(html! { p { (text) } }, text)
        };
        let cost = |&(square, _): &(Square, i32)| Rebuttal {
            to: square.name().into(),
            say: paragraph(self.cost(square)),
            ..Rebuttal::default()
        };
        let terms =
            if self.is_proved() { say!("pack-ask-play-out") } else { say!("pack-ask-estimated") };
        let answer = vec![String::from(self.answer().name())];
        let exercise = Exercise {
            ask: paragraph(sentences([self.question(), terms])),
            accept: answer.clone(),
            notes: self.values[1..].iter().map(cost).collect(),
            margin: self.is_proved().then(|| self.lead()),
            ..Exercise::default()
        };
        let step = Step {
            play: answer,
            say: self.explanation(lesson, words),
            exercise: Some(exercise),
            ..Step::default()
        };
        Story {
            title: words.text(&say!("pack-title")),
            start: Start { setup: write_position(&self.position), moves: Vec::new() },
            lines: vec![Line { steps: vec![step], ..Line::default() }],
            ..Story::default()
        }
    }

    /// For a reader who has seen the answer: why it is right, its game, and its themes.
    pub fn explanation(&self, lesson: Lessons<'_>, words: &Catalogue) -> Prose {
        let told = [Some(self.solution()), self.source(), self.played_in_game()];
        let text = words.text(&sentences(told.into_iter().flatten()));
        let markup = html! {
            p { (text) }
            @if !self.themes.is_empty() {
                p.puzzle-themes {
                    @for (index, &theme) in self.themes.iter().enumerate() {
                        @let name = words.text(&theme.name());
                        @if index > 0 { " · " }
                        @match lesson(theme) {
                            Some(address) => { a href=(address) { (name) } }
                            None => { (name) }
                        }
                    }
                }
            }
        };
        Prose::new(markup, text)
    }

    /// It says nothing of the theme.
    pub fn question(&self) -> Message {
        let side = self.mover();
        match self.goal() {
            PuzzleGoal::Win => say!("pack-ask-win", side),
            PuzzleGoal::Draw => say!("pack-ask-draw", side),
            PuzzleGoal::Best => say!("pack-ask-best", side),
        }
    }

    /// The answer, what it is worth, and the fact behind the first theme.
    pub fn solution(&self) -> Message {
        let (answer, lead) = (self.answer(), self.lead());
        let worth = match self.goal() {
            PuzzleGoal::Win => {
                say!("pack-only-win", answer, own = 32 + lead / 2, other = 32 - lead / 2)
            }
            PuzzleGoal::Draw => say!("pack-only-draw", answer),
            PuzzleGoal::Best => say!("pack-best", answer, discs = lead - self.values[1].1),
        };
        sentences([worth].into_iter().chain(self.themes.first().map(|&theme| self.fact(theme))))
    }

    /// What a wrong move loses. It does not name the right one.
    pub fn cost(&self, played: Square) -> Message {
        let value = self.value(played).unwrap_or_default();
        let (discs, side) = (self.lead() - value, self.mover());
        let (own, other) = (32 + value / 2, 32 - value / 2);
        match (self.is_proved(), value) {
            (true, 0) => say!("pack-cost-draw", played, discs),
            (true, _) => say!("pack-cost-loss", played, discs, side, own, other),
            (false, _) => say!("pack-cost-estimated", played, discs),
        }
    }

    /// The players and the event, as far as they are known.
    pub fn source(&self) -> Option<Message> {
        let Credit { black, white, event, date, .. } = self.credit.as_ref()?;
        // An event is often named for its year.
        let date = if event.contains(date) { "" } else { date };
        let has_players = !(black.is_empty() && white.is_empty());
        let has_occasion = !(event.is_empty() && date.is_empty());
        let occasion = commas([event.as_str(), date].into_iter().filter(|text| !text.is_empty()));
        let [black, white] = [black, white].map(|name| match name.as_str() {
            "" => Argument::from(say!("pack-unnamed")),
            name => name.into(),
        });
        match (has_players, has_occasion) {
            (true, true) => Some(say!("pack-game-at", black, white, occasion)),
            (true, false) => Some(say!("pack-game", black, white)),
            (false, true) => Some(say!("pack-occasion", occasion)),
            (false, false) => None,
        }
    }

    pub fn played_in_game(&self) -> Option<Message> {
        let (played, side) = (self.credit.as_ref()?.played?, self.mover());
        Some(if played == self.answer() {
            say!("pack-game-found", side, played)
        } else {
            say!("pack-game-missed", side, played)
        })
    }

    fn fact(&self, theme: Theme) -> Message {
        let (side, opponent, trap) = (self.mover(), self.mover().opponent(), self.trap);
        let answer = self.position.play(self.answer()).ok();
        let held = |position: &Position| controlled_diagonals(position, side);
        match theme {
            Theme::Corner => say!("pack-corner"),
            Theme::ForceCorner => say!("pack-force-corner", side, opponent),
            Theme::Sacrifice => say!("pack-sacrifice", opponent),
            Theme::GuardCorner => say!("pack-guard-corner", opponent, trap),
            Theme::RiskySquare => say!("pack-risky-square", trap),
            Theme::StableDiscs => say!("pack-stable-discs", side, trap),
            Theme::Greed => say!("pack-greed", trap),
            Theme::Mobility => say!("pack-mobility", opponent, trap),
            Theme::Frontier => say!("pack-frontier", side, trap),
            Theme::QuietMove => say!("pack-quiet-move"),
            Theme::Skip => say!("pack-skip", side, opponent),
            Theme::Tempo => say!("pack-tempo", opponent),
            Theme::Wedge if answer.is_some_and(|played| wedged_between(&played).is_empty()) => {
                say!("pack-wedge-allowed", opponent, trap)
            }
            Theme::Wedge => say!("pack-wedge", opponent),
            Theme::UnbalancedEdge if answer.as_ref().and_then(attacked_edge).is_none() => {
                say!("pack-unbalanced-edge-made", side, trap)
            }
            Theme::UnbalancedEdge => say!("pack-unbalanced-edge"),
            Theme::Diagonal
                if answer.is_some_and(|played| {
                    (held(&played.after()) - held(&self.position)).is_empty()
                }) =>
            {
                say!("pack-diagonal-cut", opponent)
            }
            Theme::Diagonal => say!("pack-diagonal"),
            Theme::StonerTrap => say!("pack-stoner-trap"),
            Theme::Swindle => say!("pack-swindle", side),
            Theme::Parity => say!("pack-parity", trap),
            Theme::Counting => say!("pack-counting"),
        }
    }
}
