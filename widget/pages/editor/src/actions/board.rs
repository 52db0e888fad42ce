//! What touching a square does.

use outflank_engine::Color;
use outflank_scenario::render::Piece;
use outflank_scenario::source::{GameKind, Step, Values};
use outflank_scenario::{AnyTable, Touch};

use super::toggle;
use crate::Editor;
use crate::draft::move_list;
use crate::scene::Scene;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    /// Each move is a step.
    #[default]
    Play,
    /// Moves join the current step.
    Extend,
    Mark,
    /// These three work on an exercise's position before its answer.
    Right,
    Wrong,
    AskMark,
    Place(Option<Piece>),
}

const fn place(color: Color, king: bool) -> Tool {
    Tool::Place(Some(Piece { color, king }))
}

/// Each tool, its name in actions, and its button's words.
const TOOLS: [(Tool, &str, &str); 11] = [
    (Tool::Play, "play", "Play"),
    (Tool::Extend, "extend", "Extend step"),
    (Tool::Mark, "mark", "Mark"),
    (Tool::Right, "right", "Right move"),
    (Tool::Wrong, "wrong", "Wrong move"),
    (Tool::AskMark, "ask-mark", "Mark question"),
    (place(Color::Black, false), "black", "Black"),
    (place(Color::White, false), "white", "White"),
    (Tool::Place(None), "empty", "Empty"),
    (place(Color::Black, true), "black-king", "Black king"),
    (place(Color::White, true), "white-king", "White king"),
];

impl Tool {
    pub(super) fn named(name: &str) -> Option<Self> {
        TOOLS.iter().find(|(_, key, _)| *key == name).map(|&(tool, ..)| tool)
    }

    pub(crate) fn name_and_words(self) -> (&'static str, &'static str) {
        TOOLS
            .iter()
            .find(|(tool, ..)| *tool == self)
            .map_or(("", ""), |&(_, name, words)| (name, words))
    }

    pub(crate) fn is_for_the_question(self) -> bool {
        matches!(self, Self::Right | Self::Wrong | Self::AskMark)
    }

    /// The position that the tool works on, and whether it is the true one.
    pub(crate) fn table(self, scene: &Scene) -> (&AnyTable, bool) {
        if self.is_for_the_question() {
            (&scene.before, scene.is_reached)
        } else {
            (&scene.after, scene.is_played)
        }
    }
}

impl Editor {
    /// The tools that make sense here. There is always one.
    pub(crate) fn tools(&self) -> Vec<Tool> {
        let range = match (self.step(), &self.draft.source.board, self.draft.game()) {
            (Some(step), ..) if step.ask.is_some() => 0..6,
            (Some(_), ..) => 0..3,
            (None, None, _) => 0..1,
            (None, Some(_), GameKind::Reversi) => 6..9,
            (None, Some(_), GameKind::Checkers) => 6..11,
        };
        TOOLS[range].iter().map(|&(tool, ..)| tool).collect()
    }

    pub(super) fn touch(&mut self, held: &[String], square: &str) {
        let scene = self.scene();
        let (table, is_true) = self.tool.table(&scene);
        match self.tool {
            Tool::Place(piece) => self.place(square, piece),
            Tool::Mark | Tool::AskMark => _ = self.mark(square),
            _ if !is_true => {}
            _ => match table.touch(held, square) {
                Touch::Move(name) => _ = self.take_move(&scene, name),
                Touch::Refused(words, _) => self.tell(words),
                Touch::Hold(squares, words) => {
                    self.aside.held = squares;
                    self.tell(words);
                }
            },
        }
    }

    fn mark(&mut self, square: &str) -> Option<()> {
        let table = self.scene().after;
        let (is_question, step) = (self.tool == Tool::AskMark, self.step_mut()?);
        let marks = if is_question { &mut step.ask_mark } else { &mut step.mark };
        let mut names: Vec<_> = table.squares(marks.as_ref());
        toggle(&mut names, square);
        let is_marked = names.iter().any(|name| name == square);
        *marks = (!names.is_empty()).then(|| names.into_iter().collect());
        self.tell(format!("{square} is {}marked.", if is_marked { "" } else { "no longer " }));
        Some(())
    }

    fn take_move(&mut self, scene: &Scene, name: String) -> Option<()> {
        let longer = move_list(&[&scene.moves[..], std::slice::from_ref(&name)].concat());
        let Some(step) = self.step() else {
            self.draft.source.from = longer;
            return Some(());
        };
        let is_blank = step.say.is_none() && step.mark.is_none() && step.expect.is_none();
        let awaits_a_move = scene.moves.is_empty() && (is_blank || step.ask.is_some());
        match self.tool {
            Tool::Right => self.toggle_answer(scene, &name)?,
            Tool::Wrong => self.add_reply(scene, &name)?,
            Tool::Play if !awaits_a_move => self.play_on(scene, name)?,
            _ => self.step_mut()?.play = longer,
        }
        Some(())
    }

    /// Follows the story if it has this move next, branches from it if it has another, and else
    /// adds a step.
    fn play_on(&mut self, scene: &Scene, name: String) -> Option<()> {
        let (source, mut next) = (&self.draft.source, self.cursor.next());
        let opens_with_it = |step: &Step| {
            let played = step.play.as_ref().map(|moves| scene.after.clone().play_written(moves).0);
            played.is_some_and(|moves| moves.first() == Some(&name))
        };
        while next.step(source).is_some_and(|step| step.play.is_none()) {
            next = next.next();
        }
        let play = Some(Values::one(&name));
        let Some(step) = next.step(source) else {
            self.cursor.line_mut(&mut self.draft.source)?.push(Step { play, ..Step::default() });
            self.cursor = next;
            return Some(());
        };
        let known = step
            .variations
            .iter()
            .flatten()
            .position(|it| it.steps.iter().take(1).any(opens_with_it));
        if opens_with_it(step) {
            self.cursor = next;
        } else if let Some(index) = known {
            self.cursor = next.enter(index);
        } else {
            self.cursor = next;
            self.add_variation(&format!("What if {name}?"), play)?;
            self.tell(format!("The story goes on differently, so {name} starts a variation."));
        }
        Some(())
    }
}
