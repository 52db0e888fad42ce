//! A puzzle as a reader gets it.

use outflank_puzzles::{Credit, Puzzle, Theme};
use outflank_words::{Catalogue, english};

use crate::{SAMPLE, bundled, puzzles_in};

fn words() -> Catalogue {
    Catalogue::from_rows(english!("common" "packs" "themes"))
}

#[test]
fn nothing_shown_before_the_answer_gives_it_or_its_theme_away() {
    let words = words();
    for puzzle in bundled().iter().step_by(10) {
        let story = puzzle.story(&|_| None, &words);
        let (exercise, answer) = (story.exercises().next().unwrap(), puzzle.answer().name());
        let side = puzzle.mover();
        let question = match (puzzle.is_proved(), puzzle.lead()) {
            (true, 0) => "to play and draw. Play it out against perfect defence.",
            (true, _) => "to play and win. Play it out against perfect defence.",
            _ => "to play. Find the best move. The answer is the computer's estimate.",
        };
        assert_eq!(exercise.ask.text(), format!("{side} {question}"));
        assert_eq!(exercise.accept, [answer]);
        assert_eq!(exercise.margin, puzzle.is_proved().then(|| puzzle.lead()));
        assert_eq!(exercise.notes.len() as u32, puzzle.position.legal_moves().len() - 1);
        for note in &exercise.notes {
            let cost = puzzle.lead() - puzzle.value(note.to.parse().unwrap()).unwrap();
            let text = note.say.text();
            assert!(text.contains(&format!(" {cost} disc")) && !text.contains(answer), "{text}");
            assert_eq!(text.contains("estimate"), !puzzle.is_proved(), "{text}");
        }
        let explanation = story.steps().next().unwrap().say.text();
        assert_eq!(explanation.contains("estimate"), !puzzle.is_proved(), "{explanation}");
    }
}

#[test]
fn a_theme_links_to_its_lesson_if_there_is_one_and_names_stay_text() {
    let mut puzzle: Puzzle = puzzles_in(SAMPLE).remove(0);
    puzzle.themes = vec![Theme::Counting, Theme::Parity];
    let (black, date) = ("<b>Ana</b>".into(), "2026".into());
    puzzle.credit = Some(Credit { played: Some(puzzle.trap), black, date, ..Credit::default() });
    let lesson = |theme: Theme| (theme == Theme::Parity).then(|| format!("../{}", theme.lesson()));
    let html = maud::html! { (puzzle.explanation(&lesson, &words())) }.0;
    assert!(html.contains(r#"Counting · <a href="../endgame/parity/">Parity</a>"#), "{html}");
    assert!(
        html.contains("From &lt;b&gt;Ana&lt;/b&gt; against an unnamed player, 2026."),
        "{html}"
    );
    assert!(html.contains(&format!("In the game, {} played {}.", puzzle.mover(), puzzle.trap)));

    puzzle.credit.as_mut().unwrap().event = "Open 2026".into();
    assert!(words().text(&puzzle.source().unwrap()).ends_with("player, Open 2026."));
}
