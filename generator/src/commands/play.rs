use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use anyhow::{Context, anyhow};
use outflank_engine::{Color, checkers, reversi};
use outflank_play::{Opponent, Playable, Sitting};
use outflank_scenario::checkers::Checkers;
use outflank_scenario::reversi::Reversi;

use crate::terminal::{Terminal, refusal};

const EXAMPLES: &str = "\
Examples:
  outflank play
  outflank play --level 5 --side white
  outflank play --two-players --from f5d6c3
  outflank play --game checkers";

/// Play a game on a terminal board, against the computer or a second person
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[arg(long, value_enum, default_value = "reversi")]
    game: Game,
    /// Play both sides at this terminal
    #[arg(long, conflicts_with_all = ["side", "level", "seed"])]
    two_players: bool,
    /// Your colour against the computer
    #[arg(long, value_enum, default_value = "black", aliases = ["color", "colour"])]
    side: Side,
    /// The computer's level: 1 to 8 in Reversi (default 2), 1 to 3 in Checkers (default 1)
    #[arg(long, value_name = "N")]
    level: Option<u8>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Start after these moves
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    from: String,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Game {
    Reversi,
    Checkers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Side {
    Black,
    White,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        const BAD_START: &str = "--from cannot be played";
        match self.game {
            Game::Reversi => {
                let game: reversi::Game = self.from.parse().context(BAD_START)?;
                self.play::<Reversi>(
                    game.moves().iter().map(|it| it.square().to_string()).collect(),
                )
            }
            Game::Checkers => {
                let game: checkers::Game = self.from.parse().context(BAD_START)?;
                self.play::<Checkers>(game.moves().iter().map(ToString::to_string).collect())
            }
        }
    }

    fn play<T: Playable>(&self, moves: Vec<String>) -> anyhow::Result<ExitCode> {
        let level = self.level.unwrap_or(T::DEFAULT_LEVEL);
        if T::level(level).is_none() {
            eprintln!("error: there is no level {level}; they run from 1 to {}", T::levels().len());
            return Ok(ExitCode::from(2));
        }
        let side = if self.side == Side::Black { Color::Black } else { Color::White };
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
        let opponent = if self.two_players {
            Opponent::Beside {}
        } else {
            Opponent::computer(side, level, seed)
        };
        let mut sitting = Sitting::<T>::replay(opponent, &moves).map_err(|cause| anyhow!(cause))?;

        let terminal = Terminal::new();
        let hint = if self.two_players { "" } else { "hint, " };
        let help = format!("Type a move, or {hint}undo or quit.");
        terminal.say(&format!("{}. {help}", sitting.matchup()))?;
        advance(&terminal, &mut sitting)?;
        'game: while !sitting.is_over()
            && let Some(line) = terminal.ask()?
        {
            for word in line.split_whitespace() {
                let outcome = match word {
                    "quit" | "q" | "exit" => break 'game,
                    "help" | "?" => Err(help.clone()),
                    _ => obey(&mut sitting, word),
                };
                match outcome {
                    Ok(()) => advance(&terminal, &mut sitting)?,
                    // The rest of the line was meant for a position that has not come about.
                    Err(why) => {
                        terminal.say(&why)?;
                        break;
                    }
                }
            }
        }
        if !sitting.moves().is_empty() {
            terminal.say(&format!("Moves: {}", sitting.moves().join(" ")))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn obey<T: Playable>(sitting: &mut Sitting<T>, word: &str) -> Result<(), String> {
    match word {
        "undo" | "u" if sitting.can_undo() => sitting.undo(),
        "undo" | "u" => return Err("There is no move to take back.".into()),
        "hint" if sitting.can_hint() => sitting.ask_for_hint(),
        "hint" => return Err("Hints are for your turn in a game against the computer.".into()),
        "pass" => return Err("There is no passing: a side with no move is skipped.".into()),
        name => sitting.play(name).map_err(refusal)?,
    }
    Ok(())
}

/// Lets the computer answer all that is asked of it, and draws the result.
fn advance<T: Playable>(terminal: &Terminal, sitting: &mut Sitting<T>) -> anyhow::Result<()> {
    while let Some(question) = sitting.question() {
        if !question.hint && !sitting.moves().is_empty() {
            terminal.say(&sitting.table().narrate(sitting.moves().len() - 1).shown)?;
        }
        let name = sitting.table().think(question.level, question.seed);
        anyhow::ensure!(name.is_some_and(|name| sitting.answer(&name)), "the computer has no move");
    }
    terminal.draw(&sitting.frame().into(), sitting.table().score(), &sitting.standing())?;
    terminal.say(&sitting.message().shown)?;
    if sitting.may_move() {
        terminal.say(&format!("Legal moves: {}", sitting.table().legal_moves().join(" ")))?;
    }
    Ok(())
}
