//! Seeded jumbles of markup: whatever a lesson holds, it gets a page or a problem, never a panic.

use xxhash_rust::xxh3::xxh3_64;

use crate::course::Course;

const PIECES: &str = "\n¦\n¦\n\n¦ ¦    ¦\t¦\u{a0}¦é¦●¦a¦# ¦## ¦> ¦- ¦1. ¦: ¦---\n¦===\n¦```¦```scenario\n¦\
    ```widget\n¦```rust\n¦title: ¦steps:\n¦- play: f5\n¦[¦]¦(¦)¦![¦[^a]¦[^a]: ¦[^¦[a]: ¦{#a}¦#a¦{{¦}}¦\
    {{ site.title }}¦\\¦*¦`¦|¦|-|\n¦<a href=\"¦\"¦'¦<¦>¦&amp;¦&#0;¦%00¦../";

fn jumble(seed: usize) -> String {
    let pieces: Vec<_> = PIECES.split('¦').collect();
    let pick = |step| pieces[xxh3_64(format!("{seed} {step}").as_bytes()) as usize % pieces.len()];
    (0..seed % 60).map(pick).collect()
}

#[test]
fn every_jumble_gets_a_page_or_a_problem_inside_its_text() {
    let course = Course::with(&[]);
    (0..1000).for_each(|seed| course.write(&format!("content/j{seed}.md"), jumble(seed)));
    // Shown for a person too, since drawing a source line is where offsets go wrong.
    course.refused(&["check"]);
    for problem in course.problems() {
        let place: Vec<_> = problem.splitn(4, ':').collect();
        let seed = place[0].trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap();
        let [line, column] = [place[1], place[2]].map(|number| number.parse::<usize>().unwrap());
        let text = jumble(seed);
        let length = text.split('\n').nth(line - 1).unwrap().chars().count();
        assert!(column <= length + 1, "{problem}");
        let _ = std::fs::remove_file(course.path(place[0]));
    }
    let pages = course.built().site().into_iter().filter(|(name, _)| name.ends_with("index.html"));
    let pages: Vec<_> = pages.collect();
    assert!(pages.len() > 300, "only {} pages", pages.len());
    assert!(pages.iter().all(|(_, html)| !html.contains(&0)));
}
