//! Adding, moving and deleting steps and variations.

use outflank_scenario::source::{Step, Values, Variation};
use outflank_words::{Catalogue, say};

use super::Sheet;
use crate::action::StepEdit;
use crate::cursor::Cursor;
use crate::draft::move_list;

impl Sheet {
    pub(crate) fn edit_steps(&mut self, edit: StepEdit, words: &Catalogue) -> Option<()> {
        match edit {
            StepEdit::Add => {
                let next = self.cursor.next();
                self.insert_step(&next, Step::default())?;
                self.go(next);
                self.aside = say!("editor-step-added").into();
            }
            StepEdit::Earlier => self.move_step(self.cursor.index()?.checked_sub(1)?)?,
            StepEdit::Later => self.move_step(self.cursor.index()? + 1)?,
            StepEdit::Delete => self.delete_step()?,
            StepEdit::TakeBack => {
                let scene = Some(self.scene()).filter(|scene| scene.is_played)?;
                self.step_mut()?.play = move_list(scene.moves.split_last()?.1);
            }
            StepEdit::AddVariation => {
                self.add_variation(words.text(&say!("editor-new-variation")), None)?;
                self.aside = say!("editor-variation-added").into();
                self.focus = Some("board".into());
            }
            StepEdit::DeleteVariation => self.delete_variation()?,
        }
        Some(())
    }

    pub(super) fn insert_step(&mut self, place: &Cursor, step: Step) -> Option<()> {
        let at = place.index()?;
        place.line_mut(&mut self.draft.source)?.insert(at, step);
        let renumber = |index| Some(index + usize::from(index >= at));
        self.draft.spares.follow(|owner| owner.among_steps(place, &renumber));
        Some(())
    }

    pub(super) fn add_variation(&mut self, title: String, play: Option<Values>) -> Option<()> {
        let variations = self.step_mut()?.variations.get_or_insert_default();
        let steps = vec![Step { play, ..Step::default() }];
        variations.push(Variation { title: title.into(), steps });
        let last = variations.len() - 1;
        self.go(self.cursor.enter(last));
        Some(())
    }

    fn move_step(&mut self, to: usize) -> Option<()> {
        let from = self.cursor.index()?;
        self.cursor.line_mut(&mut self.draft.source).filter(|line| to < line.len())?.swap(from, to);
        let renumber =
            |index| Some(if [from, to].contains(&index) { from + to - index } else { index });
        self.draft.spares.follow(|owner| owner.among_steps(&self.cursor, &renumber));
        self.cursor = self.cursor.at(to);
        self.notice = Some(say!("editor-step-moved", number = to + 1));
        Some(())
    }

    /// A line never runs out of steps: a variation goes with its last, and the main line gets a
    /// blank one.
    fn delete_step(&mut self) -> Option<()> {
        let (index, line) = (self.cursor.index()?, self.cursor.line_mut(&mut self.draft.source)?);
        match line.len() {
            1 if self.cursor.parent().is_some() => return self.delete_variation(),
            1 => line[0] = Step::default(),
            _ => _ = line.remove(index),
        }
        self.draft.spares.follow(|owner| owner.among_steps(&self.cursor, &without(index)));
        self.go(self.cursor.at(index.saturating_sub(1)));
        self.notice = Some(say!("editor-step-deleted", number = index + 1));
        Some(())
    }

    fn delete_variation(&mut self) -> Option<()> {
        let (parent, index) = self.cursor.parent()?;
        self.draft.spares.follow(|owner| owner.among_variations(&parent, &without(index)));
        self.go(parent);
        let variations = &mut self.step_mut()?.variations;
        variations.as_mut()?.remove(index);
        variations.take_if(|rest| rest.is_empty());
        self.notice = Some(say!("editor-variation-deleted"));
        Some(())
    }
}

fn without(gone: usize) -> impl Fn(usize) -> Option<usize> {
    move |index| (index != gone).then(|| index - usize::from(index > gone))
}
