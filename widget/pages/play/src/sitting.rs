//! One game, as the person at one board sees it.

use outflank_engine::{Color, Outcome};
use outflank_scenario::render::{self, Frame};
use outflank_scenario::{Message, Touch};
use serde::Serialize;

use crate::{Opponent, Playable};

/// A game, who it is against, and what the last touch brought up.
#[derive(Clone, Debug)]
pub struct Sitting<T> {
    table: T,
    moves: Vec<String>,
    /// Who made each move. With skips, the sides need not alternate.
    movers: Vec<Color>,
    opponent: Opponent,
    aside: Aside,
}

/// It lasts until the game changes.
#[derive(Clone, Debug, Default)]
struct Aside {
    words: Option<String>,
    marks: Vec<String>,
    held: Vec<String>,
    wants_hint: bool,
    /// The square that was refused, which the person may now ask about.
    subject: Option<String>,
}

/// A move that the computer is asked for, as its own or as a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Question {
    pub level: u8,
    pub seed: u32,
    pub hint: bool,
}

impl<T: Playable> Sitting<T> {
    pub fn new(opponent: Opponent) -> Self {
        let (moves, movers, aside) = Default::default();
        Self { table: T::opening(), moves, movers, opponent, aside }
    }

    /// The game after these moves, or a clause that says which one is wrong and why.
    pub fn replay(opponent: Opponent, moves: &[String]) -> Result<Self, String> {
        if let Opponent::Computer(computer) = &opponent
            && T::level(computer.level).is_none()
        {
            return Err(format!("there is no level {}", computer.level));
        }
        let mut sitting = Self::new(opponent);
        for (number, name) in (1..).zip(moves) {
            sitting.play(name).map_err(|cause| format!("at move {number}, {cause}"))?;
        }
        Ok(sitting)
    }

    pub fn table(&self) -> &T {
        &self.table
    }

    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    pub fn opponent(&self) -> &Opponent {
        &self.opponent
    }

    pub fn is_over(&self) -> bool {
        self.table.turn().is_none()
    }

    /// Whether it is the turn of a person at this board.
    pub fn may_move(&self) -> bool {
        self.table.turn().is_some_and(|side| self.is_own(side))
    }

    pub(crate) fn last_mover(&self) -> Option<Color> {
        self.movers.last().copied()
    }

    fn is_own(&self, side: Color) -> bool {
        self.opponent.own_side().is_none_or(|own| own == side)
    }

    /// Plays a move for whichever side is to move, or says why it is not legal.
    pub fn play(&mut self, name: &str) -> Result<(), String> {
        let side = self.table.turn().ok_or("the game is over")?;
        self.table.play(name)?;
        self.moves.extend(self.table.last_move_name());
        self.movers.push(side);
        self.aside = Aside::default();
        Ok(())
    }

    /// The person chooses a square. Returns whether that completed a move.
    pub(crate) fn touch(&mut self, square: &str) -> bool {
        if !self.may_move() {
            return false;
        }
        let held = std::mem::take(&mut self.aside).held;
        match self.table.touch(&held, square) {
            Touch::Move(name) => return self.play(&name).is_ok(),
            Touch::Hold(held, words) => (self.aside.held, self.aside.words) = (held, Some(words)),
            Touch::Refused(why, marks) => {
                (self.aside.marks, self.aside.words) = (marks, Some(why));
                self.aside.subject = Some(square.into());
            }
        }
        false
    }

    /// How many moves would be left after [`undo`](Self::undo).
    fn undo_point(&self) -> Option<usize> {
        let own = self.movers.iter().rposition(|&side| self.is_own(side))?;
        match self.opponent {
            Opponent::Computer(_) | Opponent::Beside {} => Some(own),
            // A move that has been answered stands.
            Opponent::Link { .. } => (own + 1 == self.moves.len()).then_some(own),
            Opponent::Online { .. } => None,
        }
    }

    pub fn can_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    /// Goes back to the person's last decision, across any replies and skips.
    pub fn undo(&mut self) {
        let Some(kept) = self.undo_point() else { return };
        let Ok(earlier) = Self::replay(self.opponent.clone(), &self.moves[..kept]) else { return };
        let words = format!("{} is taken back. {}.", self.moves[kept], earlier.table.standing());
        *self = earlier;
        self.aside.words = Some(words);
        if let Opponent::Computer(computer) = &mut self.opponent {
            computer.undone = true;
        }
    }

    pub fn can_hint(&self) -> bool {
        self.may_move() && matches!(self.opponent, Opponent::Computer(_))
    }

    pub fn ask_for_hint(&mut self) {
        if self.can_hint() {
            let words = Some("Looking for a good move…".into());
            self.aside = Aside { words, wants_hint: true, ..Aside::default() };
        }
    }

    /// What may be asked about the square last touched. Against somebody far away, nothing.
    pub(crate) fn enquiry(&self) -> Option<String> {
        let is_local = matches!(self.opponent, Opponent::Computer(_) | Opponent::Beside {});
        self.table.question_about(self.aside.subject.as_ref().filter(|_| is_local)?)
    }

    /// Answers the [`enquiry`](Self::enquiry), which counts as a hint, and returns pictures of the
    /// line that shows it. The game itself stays as it is.
    pub(crate) fn enquire(&mut self) -> Vec<String> {
        let Some(square) = self.enquiry().and(self.aside.subject.clone()) else {
            return Vec::new();
        };
        let (words, line) = self.table.answer_about(&square);
        self.aside = Aside { words: Some(words), marks: vec![square], ..Aside::default() };
        if let Opponent::Computer(computer) = &mut self.opponent {
            computer.hinted = true;
        }
        let mut shown = self.table.clone();
        let picture = |name: &String| {
            shown.play(name).ok()?;
            let mut frame = shown.frame(shown.ply() - 1, &[]);
            frame.lock();
            frame.mark(&self.aside.marks);
            Some(render::svg(&frame, ""))
        };
        line.iter().map_while(picture).collect()
    }

    /// What the computer must answer before the game can go on.
    pub fn question(&self) -> Option<Question> {
        let Opponent::Computer(computer) = &self.opponent else { return None };
        let hint = self.aside.wants_hint;
        let level = if hint { T::HINT_LEVEL } else { computer.level };
        let seed = computer.seed.wrapping_add(self.moves.len() as u32);
        (hint || !self.is_over() && !self.may_move()).then_some(Question { level, seed, hint })
    }

    /// Takes the answer to [`question`](Self::question), and returns whether it made sense.
    pub fn answer(&mut self, name: &str) -> bool {
        let is_legal = self.table.legal_moves().iter().any(|legal| legal == name);
        match (self.question().filter(|_| is_legal), &mut self.opponent) {
            (Some(Question { hint: true, .. }), Opponent::Computer(computer)) => {
                computer.hinted = true;
                let words = Some(format!("Hint: try {name}."));
                self.aside = Aside { words, marks: T::squares(name), ..Aside::default() };
                true
            }
            (Some(_), _) => self.play(name).is_ok(),
            (None, _) => false,
        }
    }

    /// How many moves came before the news: the last move, or all of the opponent's last run.
    fn since(&self) -> usize {
        let run = self.movers.iter().rev().take_while(|&&side| !self.is_own(side)).count();
        self.moves.len().saturating_sub(run.max(1))
    }

    pub fn frame(&self) -> Frame {
        let mut frame = self.table.frame(self.since(), &self.aside.held);
        frame.rotation = T::rotation(self.opponent.own_side().unwrap_or(Color::Black));
        frame.mark(&self.aside.marks);
        if !self.may_move() {
            frame.lock();
        }
        frame
    }

    /// What just happened.
    pub fn message(&self) -> Message {
        if let Some(words) = &self.aside.words {
            return words.clone().into();
        }
        let mut message = self.table.narrate(self.since());
        if self.moves.len() - self.since() > 1 {
            message.shown.insert_str(0, "You had no legal move, and were skipped. ");
        }
        message
    }

    /// Whose turn it is, or who won, in a few words.
    pub fn standing(&self) -> String {
        let name = self.opponent.name();
        match (self.opponent.own_side(), self.table.outcome()) {
            (None, _) | (_, Some(Outcome::Draw)) => self.table.standing(),
            (_, Some(Outcome::Win(winner))) => self.victory(winner),
            (_, None) if self.may_move() => "Your turn".into(),
            (_, None) => format!("{name}’s turn"),
        }
    }

    pub(crate) fn victory(&self, winner: Color) -> String {
        if self.is_own(winner) {
            "You win".into()
        } else {
            format!("{} wins", self.opponent.name())
        }
    }

    /// Who is playing whom. The computer is always called that.
    pub fn matchup(&self) -> String {
        match &self.opponent {
            Opponent::Computer(computer) => {
                let level = T::level(computer.level).map_or("", |level| level.name);
                format!("You are {}, against the computer ({level})", computer.side)
            }
            Opponent::Beside {} => "Two people, one board".into(),
            Opponent::Link { side, .. } => format!("You are {side}, against a friend by link"),
            Opponent::Online { side } => format!("You are {side}, against a person online"),
        }
    }
}
