//! What a reader sees at one place in a story, as data and then as HTML.

use maud::{Markup, html};
use outflank_games::Table;
use outflank_view::{
    CaptionPart, Control, Frame, Judgement, MoveEntry, MoveList, Narration, Prose, Stage, Status,
    Stepper, beside, controls,
};
use outflank_words::{Catalogue, Message, say};

use crate::route::Kind;
use crate::session::Attempt;
use crate::{Action, Cursor, Session};

#[derive(Debug)]
pub struct Screen {
    pub stage: Stage,
    pub stepper: Stepper<Action>,
    /// A story of one position is simply a board to play on, and has nowhere to step.
    is_sandbox: bool,
    pub status: Status,
    /// The actions on offer besides the stepper's.
    pub choices: Vec<Control<Action>>,
    /// The way on from an exercise that is settled.
    onward: Option<Control<Action>>,
    /// How the exercise stands, for the stylesheet.
    mood: &'static str,
    moves: MoveList<Action>,
    explorer_path: Option<String>,
}

impl Screen {
    /// `root` leads from the page to the site's root.
    pub fn html(&self, root: &str, words: &Catalogue) -> Markup {
        self.around(&self.stage.html(words), root, words)
    }

    /// The build writes this into the page, so that nothing moves when the browser takes over.
    pub(crate) fn dormant_html(mut self, root: &str, words: &Catalogue) -> Markup {
        // Their strip is as high without them.
        self.moves.0.clear();
        self.around(&self.stage.dormant_html(words), root, words)
    }

    /// The words come first, as a question comes before its diagram.
    fn around(&self, stage: &Markup, root: &str, words: &Catalogue) -> Markup {
        let panel = html! {
            @if !self.is_sandbox { (self.stepper.html(words)) }
            .board-foot {
                (self.moves.html(words))
                @if let Some(path) = &self.explorer_path {
                    a href={ (root) (path) } { (words.text(&say!("lesson-explore"))) }
                }
            }
        };
        html! {
            .board-words data-mood=(self.mood) {
                (self.status.html(words))
                .board-actions { (controls(&self.choices, words)) (controls(self.onward.as_slice(), words)) }
            }
            (beside(stage, &panel))
        }
    }
}

impl<T: Table> Session<T> {
    pub fn screen(&self) -> Screen {
        self.screen_of(self.frame())
    }

    pub(crate) fn screen_of(&self, frame: Frame) -> Screen {
        let (table, attempt) = (self.table(), self.attempt());
        let place = say!(
            "lesson-place",
            step = self.at.stop + 1,
            steps = self.stops().len(),
            variation = self.at.line > 0
        );
        let next = (Action::Next, self.has_next() && !self.awaits_answer());
        let mut stepper = Stepper::new((Action::Back, self.has_back()), place, next);
        stepper.next.is_primary = attempt == Attempt::Free && !self.leads_on();
        let (judgement, mood) = match attempt {
            _ if attempt.is_right() => (Some(Judgement::Right), "right"),
            _ if attempt.is_wrong() => (Some(Judgement::Wrong), "wrong"),
            Attempt::Stronger => (Some(Judgement::Unasked), "open"),
            Attempt::Free => (None, "told"),
            _ => (None, "open"),
        };
        let onward = || Control::new(Action::Continue, say!("lesson-continue")).primary(true);
        let (event, is_aside) = (self.event(attempt), self.aside.note.is_some());
        Screen {
            stage: Stage { score: Some(table.score()), frame },
            stepper,
            is_sandbox: self.is_one_position() && self.routes.lines.len() == 1,
            status: Status { judgement, event, is_aside, caption: self.caption(attempt) },
            choices: self.choices(attempt),
            onward: self.leads_on().then(onward),
            mood,
            moves: self.move_list(),
            explorer_path: table.explorer_path(),
        }
    }

    /// Pictures to show, one after another, before the screen's own.
    pub fn reel(&self) -> impl Iterator<Item = Frame> {
        self.reel.iter().map(|table| {
            let mut frame = table.passing_frame(&self.aside.marks);
            frame.rotate(self.rotation);
            frame
        })
    }

    fn is_one_position(&self) -> bool {
        self.routes.lines[0].stops.len() == 1
    }

    /// How many moves came before the last one, or before the line that has just been shown.
    fn since(&self) -> usize {
        self.table().ply().saturating_sub(1 + self.reel.len())
    }

    fn frame(&self) -> Frame {
        let mut frame = if self.visit.detour.is_empty() && self.at.rewound == 0 {
            self.routes.frame(self.stop(), Some(&self.aside.held))
        } else {
            self.table().frame(self.since(), &self.aside.held)
        };
        frame.mark(self.feedback().marks);
        frame.rotate(self.rotation);
        self.aside.mark(&mut frame);
        if self.position_to_defend().is_some() {
            frame.lock();
        }
        frame
    }

    fn event(&self, attempt: Attempt) -> Narration {
        if let Some(note) = self.aside.narration() {
            return note;
        }
        if !self.visit.detour.is_empty() {
            return self.table().narrate(self.since());
        }
        let Narration { mut shown, spoken } =
            self.stop().narrate(self.stop().moves() - self.at.rewound);
        let mut heard = Vec::new();
        if self.at.line > 0 && self.at.stop == 0 {
            heard.push(say!(
                "lesson-variation-spoken",
                title = &self.routes.story.lines[self.at.line].title
            ));
        }
        if let Some(side) = self.table().turn().filter(|_| self.stop().moves() == 0) {
            // The score bar already shows whose turn it is.
            heard.append(&mut shown);
            shown.extend((attempt == Attempt::Open).then(|| say!("lesson-your-move", side)));
        }
        heard.extend(spoken);
        Narration { shown, spoken: heard }
    }

    fn caption(&self, attempt: Attempt) -> Vec<CaptionPart> {
        let (step, visit, answer) = (self.step(), &self.visit, self.answer());
        let mut caption = self.feedback().passages;
        let mut write = |prose: &Prose| caption.push(CaptionPart::Written(prose.clone()));
        let said = match attempt {
            Attempt::Open | Attempt::Wrong | Attempt::Stronger => {
                if let Some(exercise) = step.exercise.as_ref().filter(|_| caption.is_empty()) {
                    let hint = visit.is_hinted.then(|| exercise.hint.clone());
                    caption.push(CaptionPart::Asked(exercise.ask.clone(), hint));
                }
                return caption;
            }
            Attempt::Astray => match self.reasons_shown() {
                Some(reasons) => return reasons,
                None => say!("lesson-after-wrong", answer),
            },
            Attempt::Slipped => return self.slip().into_iter().map(CaptionPart::Said).collect(),
            Attempt::Right => {
                caption.push(match step.play.first() {
                    Some(story) => CaptionPart::Said(say!("lesson-also-right", answer, story)),
                    None => CaptionPart::Written(step.say.clone()),
                });
                let notes = step.exercise.iter().flat_map(|exercise| &exercise.notes);
                for note in notes.filter(|note| note.to == answer) {
                    caption.push(CaptionPart::Written(note.say.clone()));
                }
                return caption;
            }
            Attempt::PlayingOut if visit.detour.len() == 1 => say!("lesson-play-out"),
            Attempt::PlayingOut => say!("lesson-keep-going"),
            Attempt::Undefended => say!("lesson-no-defence"),
            Attempt::Ended { is_held, perfect } => {
                caption.push(CaptionPart::Said(ending(is_held, perfect)));
                caption.extend(self.slip().map(CaptionPart::Said));
                // Practice goes on to another board, so the story's next step would never be seen.
                let is_followed = step.play.first().is_some_and(|story| story == answer);
                if self.is_practice && is_held && is_followed && !step.say.is_empty() {
                    caption.push(CaptionPart::Said(say!("lesson-first-move")));
                    caption.push(CaptionPart::Written(step.say.clone()));
                }
                return caption;
            }
            Attempt::Free if !visit.detour.is_empty() && !self.is_one_position() => {
                say!("lesson-left-story")
            }
            _ if self.at.rewound > 0 => return caption,
            _ if self.stop().kind == Kind::Intro => {
                write(&self.routes.story.intro);
                return caption;
            }
            Attempt::Free | Attempt::Followed => {
                write(&step.say);
                step.notes().for_each(write);
                return caption;
            }
        };
        caption.push(CaptionPart::Said(said));
        caption
    }

    fn choices(&self, attempt: Attempt) -> Vec<Control<Action>> {
        let mut choices = Vec::new();
        let mut offer = |action, label, is_primary| {
            choices.push(Control::new(action, label).primary(is_primary))
        };
        if attempt == Attempt::Open {
            offer(Action::Hint, say!("hint"), false);
            offer(Action::Skip, say!("lesson-skip"), false);
        } else if attempt.is_wrong() || matches!(attempt, Attempt::Stronger | Attempt::Astray) {
            offer(Action::Return, say!("try-again"), true);
            if !self.feedback().line.is_empty() {
                offer(Action::Punish, say!("lesson-show-me"), false);
            } else if !attempt.is_refused() {
                offer(Action::Undo, say!("undo"), false);
            }
        } else if !self.visit.detour.is_empty() {
            let starts_again = self.exercise().is_some() || self.is_one_position();
            offer(Action::Undo, say!("undo"), false);
            offer(
                Action::Return,
                if starts_again { say!("lesson-start-again") } else { say!("lesson-return") },
                false,
            );
        } else {
            let has_branched = self.stop().kind == Kind::Told && self.at.rewound == 0;
            for &line in self.step().variations.iter().filter(|_| has_branched) {
                let title = say!("verbatim", argument = &self.routes.story.lines[line].title);
                offer(Action::Go(Cursor { line, ..Cursor::default() }), title, false);
            }
            if self.at.line > 0 {
                let is_primary = !self.has_next() && !self.leads_on();
                offer(Action::LeaveVariation, say!("lesson-return"), is_primary);
            }
        }
        if let Some((square, question)) = self.aside.question(self.table()) {
            offer(Action::Ask(square), question, false);
        }
        choices
    }

    /// The line's moves, as far as the first exercise whose answer they would give away.
    fn move_list(&self) -> MoveList<Action> {
        let mut entries = Vec::new();
        let mut enter = |at: Cursor, played| {
            let is_current = at == self.at && self.visit.detour.is_empty();
            entries.push(MoveEntry { action: Action::Go(at), played, is_current });
        };
        for (index, stop) in self.stops().iter().enumerate() {
            let at = Cursor { stop: index, rewound: 0, ..self.at };
            if index == 0 && stop.moves() == 0 {
                enter(at, None);
            }
            if matches!(stop.kind, Kind::Question(number) if !self.records[number].is_passed || index == self.at.stop)
            {
                break;
            }
            let moves = self.routes.step(stop).play.iter().zip(&stop.tables).take(stop.moves());
            for (played, (name, before)) in moves.enumerate() {
                let at = Cursor { rewound: stop.moves() - 1 - played, ..at };
                enter(at, before.turn().map(|side| (side, name.clone())));
            }
        }
        MoveList(entries)
    }
}

fn ending(is_held: bool, perfect: i32) -> Message {
    match (is_held, perfect.signum()) {
        (true, 1) => say!("lesson-won"),
        (true, 0) => say!("lesson-drew"),
        (true, _) => say!("lesson-lost-least"),
        (false, 1) => say!("lesson-win-slipped"),
        (false, _) => say!("lesson-better-finish"),
    }
}
