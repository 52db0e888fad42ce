//! Three drills that make their own questions, and grow harder as the reader gets them right.

mod games;
mod question;
mod view;

use fastrand::Rng;
use outflank_bridge::{Drawing, Page, actions};
use outflank_engine::reversi::{Square, SquareSet};
use outflank_words::{Catalogue, Message, narrow, say};
use serde::{Deserialize, Serialize};

use self::question::Question;
use crate::clock::Clock;

/// This many right answers in a row lead to the next level.
const RUN_TO_RISE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Drill {
    /// Count an ending. Its level is one less than the number of empty squares.
    Count,
    Picture,
    Square,
}

impl Drill {
    pub(crate) const ALL: [Self; 3] = [Self::Count, Self::Picture, Self::Square];

    pub(crate) fn id(self) -> &'static str {
        ["count", "picture", "square"][self as usize]
    }

    pub(crate) fn levels(self) -> u32 {
        [7, 6, 3][self as usize]
    }

    pub(crate) fn name(self) -> Message {
        match self {
            Self::Count => say!("drill-count"),
            Self::Picture => say!("drill-picture"),
            Self::Square => say!("drill-square"),
        }
    }

    pub(crate) fn skill(self, skills: &[Skill]) -> Skill {
        let fresh = Skill { drill: self.id().into(), level: 1, run: 0, best: 0, at: 0 };
        let skill = skills.iter().find(|skill| skill.drill == self.id()).cloned().unwrap_or(fresh);
        let top = self.levels();
        Skill { level: skill.level.clamp(1, top), best: skill.best.min(top), ..skill }
    }
}

/// A record of the browser's `drills` store.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Skill {
    drill: String,
    level: u32,
    /// Right answers in a row at this level.
    run: u32,
    /// The highest level at which an answer was right.
    pub(crate) best: u32,
    at: u64,
}

actions! {
    pub enum Action {
        Square(String) = "square",
        /// What was typed as the final score.
        Score(String) = "score",
        Name(String) = "name",
        Check = "check",
        Reveal = "reveal",
        Continue = "continue",
        Rotate = "rotate",
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    Clock(Clock),
    Skills(Vec<Skill>),
    /// The fragment of the page's address.
    Address(String),
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Effect {
    Keep {
        skill: Skill,
    },
    /// A new question is up.
    Asked,
}

/// What the reader has answered. Whether it is right is worked out from the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    /// Black's discs at the end.
    Score(u32),
    Squares(SquareSet),
    GivenUp,
}

#[derive(Debug)]
pub struct Drills {
    random: Rng,
    clock: Clock,
    skills: Vec<Skill>,
    drill: Drill,
    /// The level at which the question was made.
    level: u32,
    question: Question,
    /// How many questions there have been, which tells one's answer field from the last one's.
    asked: u32,
    marked: SquareSet,
    answer: Option<Answer>,
    /// Why what was just entered is no answer.
    slip: Option<Message>,
    /// The last event was the answer, so its moves are played out on the board.
    is_fresh: bool,
    rotation: u8,
}

impl Drills {
    pub fn new(seed: u32) -> Self {
        let mut random = Rng::with_seed(seed.into());
        Self {
            question: Question::new(Drill::Count, 1, &mut random),
            random,
            clock: Clock::default(),
            skills: Vec::new(),
            drill: Drill::Count,
            level: 1,
            asked: 0,
            marked: SquareSet::EMPTY,
            answer: None,
            slip: None,
            is_fresh: false,
            rotation: 0,
        }
    }

    fn ask(&mut self, drill: Drill) -> Vec<Effect> {
        (self.drill, self.level) = (drill, drill.skill(&self.skills).level);
        self.question = Question::new(drill, self.level, &mut self.random);
        (self.marked, self.answer, self.asked) = (SquareSet::EMPTY, None, self.asked + 1);
        if drill == Drill::Square {
            self.rotation = 0;
        }
        vec![Effect::Asked]
    }

    fn is_right(&self) -> bool {
        self.answer == Some(self.question.answer())
    }

    fn take(&mut self, answer: Answer) -> Vec<Effect> {
        (self.answer, self.is_fresh) = (Some(answer), true);
        let mut skill = self.drill.skill(&self.skills);
        if self.is_right() {
            (skill.run, skill.best) = (skill.run.saturating_add(1), skill.best.max(self.level));
            if skill.run >= RUN_TO_RISE && skill.level < self.drill.levels() {
                (skill.level, skill.run) = (skill.level + 1, 0);
            }
        } else {
            (skill.level, skill.run) = ((skill.level - 1).max(1), 0);
        }
        skill.at = skill.at.max(self.clock.now());
        self.skills.retain(|other| other.drill != skill.drill);
        self.skills.push(skill.clone());
        vec![Effect::Keep { skill }]
    }
}

/// Black's discs, from their number alone or from both sides' with Black's first.
fn read_score(typed: &str) -> Result<u32, Message> {
    let typed = narrow(typed);
    let words = typed.trim().split([' ', '-', '–', '—', '−', 'ー', ':', ',', '.', '/']);
    let numbers = words.filter(|word| !word.is_empty()).map(str::parse::<u8>);
    match numbers.map(|number| number.map(u32::from)).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[black @ ..=64]) => Ok(black),
        Ok(&[black, white]) if black + white == 64 => Ok(black),
        Ok([_, _]) => Err(say!("drill-score-sum")),
        _ => Err(say!("drill-score-unread")),
    }
}

impl Page for Drills {
    type Action = Action;
    type News = News;
    type Effect = Effect;
    const IS_PLAIN: bool = true;

    fn act(&mut self, action: Action, _: &Catalogue) -> Vec<Effect> {
        (self.slip, self.is_fresh) = (None, false);
        let square = |name: &str| name.parse::<Square>().ok().map(SquareSet::from);
        match (action, self.drill) {
            (Action::Rotate, Drill::Count | Drill::Picture) => {
                self.rotation = (self.rotation + 1) % 4
            }
            (Action::Continue, drill) if self.answer.is_some() => return self.ask(drill),
            _ if self.answer.is_some() => {}
            (Action::Reveal, _) => return self.take(Answer::GivenUp),
            (Action::Score(typed), Drill::Count) => match read_score(&typed) {
                Ok(black) => return self.take(Answer::Score(black)),
                Err(slip) => self.slip = Some(slip),
            },
            (Action::Square(name), Drill::Picture) => {
                let touched = square(&name).unwrap_or(SquareSet::EMPTY);
                self.marked = self.marked ^ (touched - self.question.start.empty_squares());
            }
            (Action::Check, Drill::Picture) if self.marked.is_empty() => {
                self.slip = Some(say!("drill-none-marked"));
            }
            (Action::Check, Drill::Picture) => return self.take(Answer::Squares(self.marked)),
            (Action::Name(name), Drill::Square) => {
                return square(&name)
                    .map(|named| self.take(Answer::Squares(named)))
                    .unwrap_or_default();
            }
            _ => {}
        }
        Vec::new()
    }

    fn hear(&mut self, news: News, _: &Catalogue) -> Vec<Effect> {
        match news {
            News::Clock(clock) => self.clock = clock,
            News::Skills(skills) => self.skills = skills,
            News::Address(fragment) => {
                let id = fragment.strip_prefix("drill=");
                let named = Drill::ALL.into_iter().find(|drill| Some(drill.id()) == id);
                if named.is_some() || fragment.is_empty() || self.asked == 0 {
                    (self.slip, self.is_fresh) = (None, false);
                    return self.ask(named.unwrap_or(Drill::Count));
                }
            }
        }
        Vec::new()
    }

    fn draw(&self, words: &Catalogue) -> Drawing {
        self.drawing(words)
    }
}
