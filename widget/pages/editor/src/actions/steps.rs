//! Adding, moving and deleting steps and variations.

use outflank_scenario::source::{Step, Values, Variation};

use crate::Editor;
use crate::draft::move_list;

impl Editor {
    pub(super) fn change_steps(&mut self, what: &str) -> Option<()> {
        match what {
            "add" => {
                let next = self.cursor.next();
                next.line_mut(&mut self.draft.source)?.insert(next.index()?, Step::default());
                self.go(next);
                self.tell("A step was added. Play a move, or just write a caption.");
            }
            "earlier" => self.move_step(self.cursor.index()?.checked_sub(1)?)?,
            "later" => self.move_step(self.cursor.index()? + 1)?,
            "delete" => self.delete_step()?,
            "take-back" => {
                let moves = self.scene().moves;
                self.step_mut()?.play = move_list(moves.split_last()?.1);
                return Some(());
            }
            "add-variation" => {
                self.add_variation("Another way", None)?;
                self.tell("A variation was added. Play its first move.");
                self.aside.focus = "variation".into();
            }
            "delete-variation" => self.delete_variation()?,
            _ => return None,
        }
        self.forget_problems();
        Some(())
    }

    pub(super) fn add_variation(&mut self, title: &str, play: Option<Values>) -> Option<()> {
        let variations = self.step_mut()?.variations.get_or_insert_default();
        let steps = vec![Step { play, ..Step::default() }];
        variations.push(Variation { title: title.to_owned().into(), steps });
        let last = variations.len() - 1;
        self.go(self.cursor.enter(last));
        Some(())
    }

    fn move_step(&mut self, to: usize) -> Option<()> {
        let line = self.cursor.line_mut(&mut self.draft.source).filter(|line| to < line.len())?;
        line.swap(self.cursor.index()?, to);
        self.cursor = self.cursor.at(to);
        self.tell(format!("This is now step {}.", to + 1));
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
        self.go(self.cursor.at(index.saturating_sub(1)));
        self.tell(format!("Step {} was deleted. Undo brings it back.", index + 1));
        Some(())
    }

    fn delete_variation(&mut self) -> Option<()> {
        let (parent, index) = self.cursor.parent()?;
        self.go(parent);
        let variations = &mut self.step_mut()?.variations;
        variations.as_mut()?.remove(index);
        variations.take_if(|rest| rest.is_empty());
        self.tell("The variation was deleted. Undo brings it back.");
        Some(())
    }
}
