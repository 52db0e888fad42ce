//! Explanations beside their boards, for somebody to judge.

use outflank_coach::{Loss, Playout, Playouts};
use outflank_engine::reversi::Square;
use outflank_games::reversi::write_position;
use outflank_words::{Catalogue, english};

/// Prints `count` of the mistakes that have a reason, as Markdown.
pub(super) fn print(mistakes: &[Playouts], count: usize, seed: u64) {
    let words = Catalogue::from_rows(english!("common" "coach"));
    let mut drawn = Vec::from_iter(mistakes);
    fastrand::Rng::with_seed(seed).shuffle(&mut drawn);
    let explained = drawn.into_iter().filter_map(|both| {
        let mistake = both.mistake()?;
        Some((both, both.before.turn()?, mistake.idea?, mistake))
    });
    println!(
        "Each board is the one before the move. X is Black, O is White, and a1 is at the top left."
    );
    for (number, (both, side, idea, mistake)) in (1..).zip(explained.take(count)) {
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
        println!("{side} played {}, and {} was better.", loss.played.square, loss.better.square);
        println!("{}\n", words.text(&loss.message()));
        println!("> {}\n", words.text(&mistake.message()));
        println!("Marked: {}. Lines: {}; {}.", mistake.marks, line(played), line(better));
    }
}

fn line(playout: &Playout) -> String {
    let squares = [playout.worth.square].into_iter().chain(playout.line.iter().copied());
    Vec::from_iter(squares.map(Square::name)).join(" ")
}
