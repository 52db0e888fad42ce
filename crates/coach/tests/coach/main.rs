//! The coach with the real search. Only `teacher` depends on what an estimate comes to.

mod hints;
mod meanings;
mod merits;
mod plain_board;
mod plain_line;
mod recount;
mod rim;
mod teacher;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use fastrand::Rng;
use outflank_coach::{
    Assessment, Effort, Enquiry, Idea, Loss, Remark, Worth, judge, remark, values,
};
use outflank_engine::Color;
use outflank_engine::reversi::{Budget, Game, Position, Solver, Square, SquareSet};
use outflank_words::{Catalogue, Message, english, sentences};

fn text(message: &Message) -> String {
    static WORDS: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::from_rows(english!("common" "coach" "ideas" "hints")));
    WORDS.text(message)
}

fn game(start: Position, line: impl IntoIterator<Item = Square>) -> Game {
    let mut game = Game::new(start);
    line.into_iter().for_each(|square| _ = game.play(square).unwrap());
    game
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

/// Positions of random games with this many empty squares.
fn endgames(empties: u32, games: u64) -> impl Iterator<Item = Position> {
    (0..games).filter_map(move |seed| {
        let (mut rng, mut position) = (Rng::with_seed(seed), Position::opening());
        while position.empty_squares().len() > empties {
            position = rng.choice(position.moves().collect::<Vec<_>>())?.after();
        }
        position.turn().map(|_| position)
    })
}

#[test]
fn in_an_endgame_exactly_the_worse_moves_are_mistakes_and_their_lines_are_perfect() {
    let (mut explained, mut unexplained) = (0, 0);
    for position in endgames(10, 20) {
        let side = position.turn().unwrap();
        let truth = Solver::new().score_moves(&position, Budget::PROOF).unwrap();
        for scored in &truth {
            let Assessment { values, mistake } = judge(&position, scored.square());
            let loss = Loss::of(side, scored.square(), &values).unwrap();
            assert!(loss.is_exact());
            assert_eq!((loss.played.discs, loss.better.discs), (scored.score(), truth[0].score()));
            assert_eq!(mistake.is_some(), scored.score() < truth[0].score());
            let Some(mistake) = mistake else { continue };
            for (first, line) in
                [(loss.played, &mistake.punishment), (loss.better, &mistake.alternative)]
            {
                let game = game(position, [first.square].into_iter().chain(line.clone()));
                let end = game.position();
                let lead = match (end.tournament_score(), end.turn()) {
                    (Some(score), _) => {
                        score[side].cast_signed() - score[side.opponent()].cast_signed()
                    }
                    (_, turn) => {
                        let score = Solver::new().solve(&end, Budget::PROOF).unwrap().score();
                        if turn == Some(side) { score } else { -score }
                    }
                };
                assert_eq!(lead, first.discs, "{game}");
            }
            if mistake.idea.is_some() {
                explained += 1;
            } else {
                unexplained += 1;
                assert!(
                    text(&mistake.reason).starts_with("No simple idea")
                        && mistake.contrast.is_none()
                );
            }
        }
    }
    assert!(explained > 0 && unexplained > 0, "{explained} and {unexplained}");
}

#[test]
fn an_exercise_never_hears_of_the_right_move_or_of_a_loss_that_is_none() {
    let mut punished = 0;
    for position in endgames(9, 20) {
        let values = values(&position, Effort::Look);
        let (best, worst) = (values[0], values[values.len() - 1]);
        if best.discs == worst.discs {
            continue;
        }
        let Remark { words, line, .. } =
            remark(&position, worst.square, best.square, false).unwrap();
        let words = text(&words);
        assert!(
            words.contains("With perfect play, a ") && !words.contains(&best.square.to_string()),
            "{words}"
        );
        let game = game(position.play(worst.square).unwrap().after(), line);
        let mut own = game.moves().iter().filter(|played| Some(played.side()) == position.turn());
        assert!(own.all(|played| played.square() != best.square), "{game}");
        punished += game.moves().len();
        let costed = remark(&position, worst.square, best.square, true).unwrap();
        assert!(
            words.starts_with(&text(&costed.words)) && !text(&costed.words).contains("becomes")
        );
        assert!(!costed.marks.contains(best.square));

        // An exercise may well want the worse move.
        let Remark { words, line, .. } =
            remark(&position, best.square, worst.square, false).unwrap();
        let words = text(&words);
        assert!(line.is_empty() && !words.contains("perfect"), "{words}");
        let opening = |verb| words.starts_with(&format!("{} {verb} ", best.square));
        assert!(opening("flips") || opening("is not"), "{words}");
    }
    assert!(punished > 20);
}

#[test]
fn a_wipe_out_is_found_in_the_opening() {
    let mistake = judge(&position("e6f4e3f6g5d6e7"), square("f5")).mistake.unwrap();
    assert_eq!((mistake.idea, mistake.punishment), (Some(Idea::WipeOut), vec![square("c5")]));
}

#[test]
fn exact_losses_and_estimates_are_worded_apart() {
    let loss = |exact| {
        let value = |discs| Worth { square: square("a1"), discs, exact };
        text(&Loss { side: Color::White, played: value(-4), better: value(6) }.message())
    };
    assert_eq!(loss(true), "With perfect play, a win by 6 becomes a loss by 4 for White.");
    assert_eq!(loss(false), "By the computer's estimate, White goes from 6 ahead to 4 behind.");
}

#[test]
fn an_answer_that_loses_nothing_hears_only_what_it_did() {
    let Remark { words, line, .. } =
        remark(&Position::opening(), square("d3"), square("f5"), false).unwrap();
    assert_eq!((&*text(&words), line), ("d3 flips 1 disc: d4. It leaves White 3 moves.", vec![]));
    assert_eq!(remark(&Position::opening(), square("a1"), square("f5"), false), None);
}

#[test]
fn an_answer_that_loses_nothing_hears_what_kind_of_square_is_wanted() {
    let said = |moves, wrong, right, is_costed| {
        text(&remark(&position(moves), square(wrong), square(right), is_costed).unwrap().words)
    };
    assert_eq!(
        said("f5", "d6", "f6", false),
        "d6 is not on a long diagonal, and the move you are looking for is."
    );
    // In a puzzle, that would give the answer away.
    assert!(said("f5", "d6", "f6", true).starts_with("d6 flips 1 disc"));
}

#[test]
fn a_wrong_answer_that_gives_a_corner_away_hears_of_it_first() {
    let mut told = 0;
    for position in endgames(9, 40) {
        let values = values(&position, Effort::Look);
        let best = values[0];
        for worse in values.iter().filter(|worth| worth.discs < best.discs) {
            let Remark { words, line, .. } =
                remark(&position, worse.square, best.square, false).unwrap();
            let after = position.play(worse.square).unwrap().after();
            let is_corner = |reply: &Square| SquareSet::CORNERS.contains(*reply);
            if after.turn() != position.turn()
                && line.first().is_some_and(|reply| is_corner(reply) && *reply != best.square)
            {
                assert!(!text(&words).contains("It leaves"), "{}", text(&words));
                told += 1;
            }
        }
    }
    assert!(told > 10, "{told}");
}

#[test]
fn enquiries_and_their_answers_pass_as_json() {
    fn resent<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
    }
    assert!(serde_json::from_str::<Enquiry>(r#"{"values":["XO","Look"]}"#).is_err());
    let values = resent(&resent(&Enquiry::Values(position("f5"), Effort::Glance)).answer()).values;
    assert_eq!(values.iter().filter(|worth| !worth.exact).count(), 3);

    let judged = resent(&Enquiry::Judge(position("e6f4e3f6g5d6e7"), square("f5"))).answer();
    assert!(judged.mistake.is_some());
    assert_eq!(resent(&judged), judged);
}

/// A saved mistake is a message, so each one that a reader may hold must keep its words.
#[test]
fn every_message_that_was_ever_saved_is_still_worded() {
    let saved: Vec<Message> = serde_json::from_str(include_str!("saved-v1.json")).unwrap();
    let later: Vec<Message> = serde_json::from_str(include_str!("saved-v2.json")).unwrap();
    assert_eq!((saved.len(), later.len()), (24, 8));
    assert!(later.iter().all(|message| Idea::of_message(message).is_some()));
    for message in saved.into_iter().chain(later) {
        assert!(!text(&message).contains('⟦'), "{}", text(&message));
    }
}

#[test]
fn a_saved_reason_still_has_its_idea() {
    let saved: Vec<Message> = serde_json::from_str(include_str!("saved-v1.json")).unwrap();
    let among_others = |reason: &Message| sentences([Message::new("coach-draw"), reason.clone()]);
    let ideas =
        Vec::from_iter(saved.iter().filter_map(|saved| Idea::of_message(&among_others(saved))));
    assert_eq!((ideas.len(), ideas[0], ideas[18]), (19, Idea::WipeOut, Idea::Frontier));
}

#[test]
fn each_idea_has_an_id_a_name_advice_and_a_lesson_in_the_bundled_course() {
    let unnumbered =
        |path: &Path| path.file_stem().unwrap().to_str().unwrap().get(3..).map(String::from);
    let listed = |folder: &Path| {
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
    };
    let lessons = listed(Path::new("../../content")).flat_map(|chapter| {
        let route =
            |lesson: PathBuf| Some(format!("{}/{}/", unnumbered(&chapter)?, unnumbered(&lesson)?));
        Vec::from_iter(listed(&chapter).filter_map(route))
    });
    let lessons = Vec::from_iter(lessons);
    for idea in Idea::ALL {
        assert_eq!(Idea::from_id(idea.id()), Some(idea));
        assert_eq!(serde_json::to_value(idea).unwrap(), idea.id());
        assert!(!text(&idea.name()).contains('⟦') && text(&idea.advice()).ends_with('.'));
        assert!(lessons.iter().any(|route| route == idea.lesson()), "{}", idea.lesson());
    }
}
