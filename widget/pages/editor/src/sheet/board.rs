//! What touching a square does.

use outflank_games::{AnyTable, either};
use outflank_scenario::source::{GameKind, Step, Values};
use outflank_words::{Catalogue, say};

use super::{Sheet, toggle};
use crate::action::Tool::{self, *};
use crate::draft::move_list;
use crate::scene::Scene;

impl Sheet {
    /// The tools that make sense here. There is always one.
    pub(crate) fn tools(&self) -> &'static [Tool] {
        match (self.step(), &self.draft.source.board, self.draft.game()) {
            (Some(step), ..) if step.ask.is_some() => &[Play, Extend, Mark, Right, Wrong, AskMark],
            (Some(_), ..) => &[Play, Extend, Mark],
            (None, None, _) => &[Play],
            (None, Some(_), GameKind::Reversi) => &[Black, White, Empty],
            (None, Some(_), GameKind::Checkers) => &[Black, White, Empty, BlackKing, WhiteKing],
        }
    }

    /// The position that the tool works on, and whether it is the true one.
    pub(crate) fn table<'a>(&self, scene: &'a Scene) -> (&'a AnyTable, bool) {
        if self.tool.is_for_the_question() {
            (&scene.before, scene.is_reached)
        } else {
            (&scene.after, scene.is_played)
        }
    }

    pub(crate) fn touch(&mut self, square: &str, words: &Catalogue) -> Option<()> {
        let scene = self.scene();
        let (table, is_true) = self.table(&scene);
        match self.tool {
            Mark | AskMark => self.mark(&scene, square),
            _ if !is_true => None,
            Play | Extend | Right | Wrong => {
                let name = either!(table, table => self.aside.touch(table, square))?;
                self.take_move(&scene, name, words)
            }
            Black | White | Empty | BlackKing | WhiteKing => self.place(square),
        }
    }

    fn mark(&mut self, scene: &Scene, square: &str) -> Option<()> {
        let (is_question, step) = (self.tool == AskMark, self.step_mut()?);
        let marks = if is_question { &mut step.ask_mark } else { &mut step.mark };
        let mut names = scene.squares(marks.as_ref());
        let is_marked = toggle(&mut names, square);
        *marks = (!names.is_empty()).then(|| names.into_iter().collect());
        self.aside = say!("editor-marked", square, is_marked).into();
        Some(())
    }

    fn take_move(&mut self, scene: &Scene, name: String, words: &Catalogue) -> Option<()> {
        let longer = move_list(&[&scene.moves[..], std::slice::from_ref(&name)].concat());
        let Some(step) = self.step() else {
            self.draft.source.from = longer;
            return Some(());
        };
        let is_blank = step.say.is_none() && step.mark.is_none() && step.expect.is_none();
        let awaits_a_move = scene.moves.is_empty() && (is_blank || step.ask.is_some());
        match self.tool {
            Right => self.toggle_answer(scene, &name)?,
            Wrong => self.add_reply(scene, &name)?,
            Play if !awaits_a_move => self.play_on(scene, name, words)?,
            _ => self.step_mut()?.play = longer,
        }
        Some(())
    }

    /// Follows the story if it has this move next, branches from it if it has another, and else
    /// adds a step.
    fn play_on(&mut self, scene: &Scene, name: String, words: &Catalogue) -> Option<()> {
        let (source, mut next) = (&self.draft.source, self.cursor.next());
        let here = Scene::still(&scene.after, true);
        let opens_with_it = |step: &Step| {
            step.play.as_ref().is_some_and(|moves| here.instead(moves).moves.first() == Some(&name))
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
        let mut others = step.variations.iter().flatten();
        if opens_with_it(step) {
            self.cursor = next;
        } else if let Some(index) =
            others.position(|other| other.steps.first().is_some_and(opens_with_it))
        {
            self.cursor = next.enter(index);
        } else {
            self.cursor = next;
            self.add_variation(words.text(&say!("editor-new-branch", name = &name)), play)?;
            self.aside = say!("editor-branched", name).into();
        }
        Some(())
    }
}
