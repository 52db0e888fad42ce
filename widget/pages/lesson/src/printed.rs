//! A verified story as the build writes it: the board before it wakes, and diagrams for print and
//! for browsers without scripts. Each function takes the game at the story's start.

use maud::{Markup, PreEscaped, Render, html};
use outflank_games::{AnyTable, Table, either};
use outflank_story::Story;
use outflank_view::{Cell, Frame, Prose, Reserve, still};
use outflank_words::{Catalogue, Message, all, say, sentences};

use crate::Session;
use crate::route::{Kind, Routes, Stop};

/// About what a figure takes, with its words and its share of the story.
const FIGURE_BYTES: usize = 3 << 10;

/// An `<outflank-board>` but for its name, so that two pages can share it.
#[derive(Debug)]
pub struct DormantBoard {
    title: String,
    heading: Markup,
    game: &'static str,
    root: String,
    inside: Markup,
}

impl DormantBoard {
    /// `root` leads from the page to the site's root.
    pub fn new(start: &AnyTable, story: Story, root: &str, words: &Catalogue) -> Self {
        either!(start, start => Self::of(replay(start, story), root, words))
    }

    fn of<T: Table>(routes: Routes<T>, root: &str, words: &Catalogue) -> Self {
        let session = Session::along(routes);
        let Routes { story, .. } = &session.routes;
        let screen = session.screen_of(session.routes.frame(session.stop(), None));
        let stops: usize = session.routes.lines.iter().map(|route| route.stops.len()).sum();
        let inside = html! {
            (Reserve((stops + 2) * FIGURE_BYTES))
            .board-live inert style={ "--longest:" (longest_caption(story)) } { (screen.dormant_html(root, words)) }
            .board-diagrams { (session.routes.diagrams(&session.routes.lines[0].stops, words)) }
            (script(story))
        };
        let heading = story.title.render();
        Self { title: story.title.clone(), heading, game: T::KEY, root: root.into(), inside }
    }

    /// With its title shown like this, if not as it is.
    #[must_use]
    pub fn headed(self, heading: Option<Markup>) -> Self {
        Self { heading: heading.unwrap_or(self.heading), ..self }
    }

    /// With more at its foot, which stays as it is when the board wakes.
    #[must_use]
    pub fn above(mut self, foot: &Markup) -> Self {
        foot.render_to(&mut self.inside.0);
        self
    }

    pub fn root(&self) -> &str {
        &self.root
    }

    /// Saved progress knows the board by `id`, and links by `anchor`.
    pub fn html(&self, id: &str, anchor: Option<&str>) -> Markup {
        element(id, anchor, self.game, &self.root, (&self.title, &self.heading), &self.inside)
    }
}

pub(crate) fn element(
    id: &str,
    anchor: Option<&str>,
    game: &str,
    root: &str,
    (title, heading): (&str, &Markup),
    inside: &Markup,
) -> Markup {
    html! {
        (Reserve(inside.0.len() + 512))
        outflank-board id=[anchor] data-story=(id) data-game=(game) data-root=(root)
            role="group" aria-label=(title) { p.board-title { (heading) } (inside) }
    }
}

pub(crate) fn script(story: &Story) -> Markup {
    // With no `<` left in it, no text can end the script element early.
    let json = serde_json::to_string(story).unwrap_or_default().replace('<', "\\u003c");
    html! { script type="application/json" { (PreEscaped(json)) } }
}

/// The main line's steps as small pictures, with their captions alone. The id of each is `anchor`,
/// a dot and its step's number.
pub fn stills(start: &AnyTable, story: Story, anchor: &str, words: &Catalogue) -> Markup {
    either!(start, start => replay(start, story).stills(anchor, words))
}

/// The first position, as a decoration for a list of scenarios.
pub fn thumbnail(start: &AnyTable, story: Story) -> Markup {
    let mut frame = either!(start, start => {
        let routes = replay(start, story);
        routes.frame(&routes.lines[0].stops[0], None)
    });
    frame.lock();
    still(&frame, None)
}

/// One exercise, for paper.
#[derive(Debug)]
pub struct PaperExercise {
    pub diagram: Markup,
    pub standing: Message,
    pub ask: Prose,
    pub answers: Vec<String>,
    /// The moves that `explanation` follows.
    pub played: Vec<String>,
    pub explanation: Prose,
    /// How many moves into its game it is asked.
    pub ply: usize,
    /// One bit for each square: those with a piece, and those that an answer touches.
    occupied: u64,
    answered: u64,
}

impl PaperExercise {
    /// Whether this diagram looks like the other's, a few moves after its answer.
    pub fn goes_on_from(&self, other: &Self) -> bool {
        const MOST_CHANGES: u32 = 6;
        let (filled, left) = (self.occupied & !other.occupied, other.occupied & !self.occupied);
        filled & other.answered != 0
            && (left == 0 || left & other.answered != 0)
            && (filled | left).count_ones() <= MOST_CHANGES
    }
}

pub fn exercises(start: &AnyTable, story: Story, words: &Catalogue) -> Vec<PaperExercise> {
    either!(start, start => replay(start, story).paper_exercises(words))
}

fn replay<T: Table>(start: &T, story: Story) -> Routes<T> {
    Routes::replay(story, start.clone()).expect("the verifier has replayed this story")
}

fn described(frame: &Frame, words: &Catalogue) -> Markup {
    still(frame, Some(&words.text(&frame.describe())))
}

/// The most that the card must hold, in narrow characters, so that it has its height from the start.
fn longest_caption(story: &Story) -> usize {
    const EVENT: usize = 50;
    const VERDICT: usize = 40;
    /// "Right!" is in large type, and pushes the move beside it on to a second line.
    const PRAISE: usize = 80;
    const PER_PARAGRAPH: usize = 25;
    const PER_BUTTON_ROW: usize = 100;
    let length = |prose: &Prose| -> usize {
        let width = |letter| if letter < '\u{2e80}' { 1 } else { 2 };
        let lines = prose.text().lines();
        let width =
            |line: &str| if line.is_ascii() { line.len() } else { line.chars().map(width).sum() };
        lines.map(|line| PER_PARAGRAPH + width(line)).sum()
    };
    let questions = story.exercises().flat_map(|exercise| {
        let remarks = || exercise.notes.iter().chain(&exercise.faults).chain(&exercise.replies);
        let answers = remarks().map(move |one| {
            let together = remarks().filter(|other| other.to == one.to);
            VERDICT + together.map(|other| length(&other.say)).sum::<usize>()
        });
        answers.chain([length(&exercise.ask) + length(&exercise.hint)])
    });
    let steps = story.lines.iter().enumerate().flat_map(|(number, line)| {
        line.steps.iter().map(move |step| {
            let rows = step.variations.len() + usize::from(step.exercise.is_some() || number > 0);
            let answered = step.exercise.as_ref().map_or(0, |_| PRAISE);
            let words = length(&step.say) + step.notes().map(length).sum::<usize>();
            words + answered + PER_BUTTON_ROW * rows
        })
    });
    let questions = questions.map(|words| words + PER_BUTTON_ROW);
    EVENT + steps.chain(questions).fold(length(&story.intro), usize::max)
}

impl<T: Table> Routes<T> {
    fn stills(&self, anchor: &str, words: &Catalogue) -> Markup {
        html! {
            @for stop in self.lines[0].stops.iter().filter(|stop| stop.kind == Kind::Told) {
                @let step = self.step(stop);
                @let frame = Frame { shows_legal: step.speaks_of_legal_moves(), ..self.frame(stop, None) };
                figure.still id={ (anchor) "." (stop.step + 1) } data-squares=(frame.layout()) {
                    (described(&frame, words))
                    figcaption { (step.say) @for note in step.notes() { (note) } }
                }
            }
        }
    }

    fn paper_exercises(&self, words: &Catalogue) -> Vec<PaperExercise> {
        let on_paper = |stop: &Stop<T>| {
            let ((_, exercise), step) = (self.exercise(stop)?, self.step(stop));
            let frame = self.frame(stop, None);
            let touched = Vec::from_iter(exercise.accept.iter().flat_map(|name| T::touches(name)));
            let squares = |is_wanted: &dyn Fn(&Cell) -> bool| {
                let cells = frame.cells.iter().filter(|cell| is_wanted(cell));
                cells.map(|cell| 1 << (cell.row * 8 + cell.column)).sum()
            };
            Some(PaperExercise {
                ply: stop.table().ply(),
                occupied: squares(&|cell| cell.piece.is_some()),
                answered: squares(&|cell| touched.iter().any(|name| name == cell.name)),
                diagram: described(&frame, words),
                standing: stop.table().standing(),
                ask: exercise.ask.clone(),
                answers: exercise.accept.clone(),
                played: step.play.clone(),
                explanation: Prose::new(
                    html! { (step.say) @for note in step.notes() { (note) } },
                    step.say.text().into(),
                ),
            })
        };
        self.lines.iter().flat_map(|route| &route.stops).filter_map(on_paper).collect()
    }

    /// These stops, with each variation under the step that offers it. All that follows an
    /// exercise would give it away, so it is folded in with the answer.
    fn diagrams(&self, stops: &[Stop<T>], words: &Catalogue) -> Markup {
        let question = stops.iter().position(|stop| self.exercise(stop).is_some());
        let (open, folded) = stops.split_at(question.map_or(stops.len(), |index| index + 1));
        html! {
            (Reserve(stops.len() * FIGURE_BYTES))
            @for stop in open {
                (self.figure(stop, words))
                @for &line in self.step(stop).variations.iter().filter(|_| stop.kind == Kind::Told) {
                    .board-variation {
                        p { (words.text(&say!("printed-variation", title = &self.story.lines[line].title))) }
                        (self.diagrams(&self.lines[line].stops, words))
                    }
                }
            }
            @if !folded.is_empty() {
                details.board-answer {
                    summary { (words.text(&say!("printed-answer"))) }
                    (self.diagrams(folded, words))
                }
            }
        }
    }

    fn figure(&self, stop: &Stop<T>, words: &Catalogue) -> Markup {
        let (step, counts) = (self.step(stop), stop.table().counts());
        let mut event = stop.narrate(stop.moves());
        event.shown.push(say!("told-counts", black = counts.black, white = counts.white));
        html! {
            (Reserve(FIGURE_BYTES))
            figure {
                (described(&self.frame(stop, None), words))
                figcaption {
                    p.board-event { (words.text(&sentences(event.shown))) }
                    @match (stop.kind, &step.exercise) {
                        (Kind::Question(_), Some(exercise)) => {
                            .board-ask { (exercise.ask) }
                            @if !exercise.hint.is_empty() {
                                details { summary { (words.text(&say!("hint"))) } (exercise.hint) }
                            }
                        }
                        (Kind::Told, Some(exercise)) => {
                            p { (words.text(&say!("printed-right-moves", moves = all(&exercise.accept)))) }
                            (step.say)
                            @for note in step.notes() { (note) }
                        }
                        (Kind::Told, None) => { (step.say) }
                        _ => { (self.story.intro) }
                    }
                }
            }
        }
    }
}
