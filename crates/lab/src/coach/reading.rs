//! Explanations beside their boards, for somebody to judge.

use outflank_coach::{Loss, Playout, Playouts};
use outflank_engine::reversi::{Game, Position, Square};
use outflank_games::reversi::write_position;
use outflank_words::{Catalogue, english};

const KEY: &str = "\
Each board is the one before the move. X is Black, O is White, and a1 is at the top left.
Skips are left out of the lines. A safe move opens no corner that was shut, and is not the X-square
of an empty corner. A frontier disc touches an empty square, and a region is a group of empty squares
that touch; diagonally counts for both.";

/// Prints `count` of the mistakes that have a reason, as Markdown.
pub(super) fn print(games: &[Game], mistakes: &[Vec<Playouts>], count: usize, seed: u64) {
    let words = Catalogue::from_rows(english!("common" "coach"));
    let each = games.iter().zip(mistakes);
    let mut drawn =
        Vec::from_iter(each.flat_map(|(game, own)| own.iter().map(move |both| (game, both))));
    fastrand::Rng::with_seed(seed).shuffle(&mut drawn);
    let explained = drawn.into_iter().filter_map(|(game, both)| {
        let mistake = both.mistake()?;
        Some((game, both, both.before.turn()?, mistake.idea?, mistake))
    });
    println!("{KEY}");
    for (number, (game, both, side, idea, mistake)) in (1..).zip(explained.take(count)) {
        let Playouts { before, played, better } = both;
        let position = write_position(before);
        println!("\n## {number}. {}\n\n```\n  a b c d e f g h", idea.id());
        for (row, discs) in (1..).zip(position.as_bytes().chunks_exact(8)) {
            let spaced =
                discs.iter().flat_map(|&disc| [' ', if disc == b'-' { '.' } else { disc.into() }]);
            println!("{row}{}", String::from_iter(spaced));
        }
        let loss = Loss { side, played: played.worth, better: better.worth };
        println!("{position}\n```\n");
        println!("Moves so far: {}\n", moves_until(game, before));
        let (wrong, right) = (loss.played.square, loss.better.square);
        println!("{side} is to move. {side} played {wrong}, and {right} was better.");
        println!("{}\n", words.text(&loss.message()));
        println!("> {}\n", words.text(&mistake.message()));
        println!("- Marked: {}", mistake.marks);
        println!("- The line played out: {}\n- The better line: {}", line(played), line(better));
    }
}

fn moves_until(game: &Game, position: &Position) -> String {
    let count = game.start().empty_squares().len() - position.empty_squares().len();
    game.moves().iter().take(count as usize).map(|played| played.square().name()).collect()
}

fn line(playout: &Playout) -> String {
    let squares = [playout.worth.square].into_iter().chain(playout.line.iter().copied());
    Vec::from_iter(squares.map(Square::name)).join(" ")
}
