//! `outflank puzzles`, and what a build makes of a pack.

use serde_json::Value;

use crate::course::{Course, assert_holds};

const SAMPLE: &str = include_str!("../../../tests/samples/packs/version-1.puzzles");
const PACK: &str = "content/puzzles/club.puzzles";

fn with_pack(text: &str) -> Course {
    Course::with(&[(PACK, text), ("content/endgame/counting.md", "# Counting\n")])
}

fn puzzle_lines(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.contains(';')).collect()
}

fn json(text: &str) -> Value {
    text.parse().unwrap()
}

#[test]
fn self_play_gives_one_pack_on_any_number_of_threads_and_never_overwrites_one_unasked() {
    let course = Course::with(&[("content/index.md", "# Club\n")]);
    let mine = ["puzzles", "--count", "4", "--title", "Club"];
    let path = course.ok(&[&mine[..], &["--threads", "1"]].concat());
    assert_eq!(path.trim().replace('\\', "/"), PACK);
    let first = course.read(PACK);
    assert_eq!(puzzle_lines(&first).len(), 4);
    assert_holds(&course.refused(&mine), "add --replace");
    course.write(PACK, "damaged");
    course.ok(&[&mine[..], &["--threads", "3", "--replace"]].concat());
    assert_eq!(course.read(PACK), first);

    course.ok(&["puzzles", "--count", "2"]);
    let second = course.read("content/puzzles/book.puzzles");
    assert!(puzzle_lines(&second).iter().all(|line| !first.contains(&line[..8])));
    assert_eq!(json(&course.built().read("site/puzzles/index.json"))["count"], 6);
}

#[test]
fn a_clubs_file_becomes_a_book_that_credits_its_games() {
    let games = include_str!("../../../tests/samples/packs/club.pgn");
    let course = Course::with(&[("content/index.md", "# Club\n"), ("Spring Cup.pgn", games)]);
    let output = course.run(&["puzzles", "--games", "Spring Cup.pgn"]);
    assert_holds(&String::from_utf8_lossy(&output.stderr), "you asked for 50, but these games");
    let page = course.built().page("puzzles/spring-cup/");
    let (questions, answers) = page.split_once("book-answers").unwrap();
    assert_holds(questions, "<h1>Spring cup</h1>");
    assert_holds(questions, "From Ana; 100% against &lt;i&gt;Bo, Spring Cup, 2026.");
    assert!(!questions.contains("In the game") && !questions.contains("only move"));
    assert_holds(answers, "In the game");
}

#[test]
fn what_cannot_be_mined_is_refused_and_writes_nothing() {
    let course = Course::with(&[
        ("content/index.md", "# Club\n"),
        ("short.txt", "f5d6c3"),
        ("draughts.pdn", "[GameType \"21\"]\n1. 11-15 23-19 *\n"),
    ]);
    assert_holds(&course.refused(&["puzzles", "--games", "short.txt"]), "no new puzzle in 1 game");
    assert_holds(&course.refused(&["puzzles", "--games", "draughts.pdn"]), "Checkers");
    assert_holds(&course.refused(&["puzzles", "--games", "absent.pgn"]), "absent.pgn");
    assert_holds(&course.refused(&["puzzles", "content"]), "not a course");
    for wrong in [["--count", "0"], ["--count", "5001"], ["--name", "../"], ["--threads", "0"]] {
        assert_eq!(course.run(&["puzzles", wrong[0], wrong[1]]).status.code(), Some(2));
    }
    assert!(!course.path("content/puzzles").exists());
}

#[test]
fn the_site_has_an_index_parts_and_a_book_but_no_page_for_each_puzzle() {
    let course = with_pack(SAMPLE).built();
    let (index, lines) = (json(&course.read("site/puzzles/index.json")), puzzle_lines(SAMPLE));
    let route = index["parts"][0]["route"].as_str().unwrap();
    let part = json(&course.read(&format!("site/{route}")));
    let rows = part["puzzles"].as_array().unwrap();
    let mut sorted = lines.clone();
    sorted.sort();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row["line"].as_str().unwrap())), sorted);
    assert_eq!(index["parts"][0]["from"], rows[0]["id"]);
    for theme in index["themes"].as_array().unwrap() {
        let lesson = (theme["id"] == "counting").then_some("endgame/counting/");
        assert_eq!(theme["lesson"].as_str(), lesson);
    }
    for list in ["site/offline.json", "site/sw.js"] {
        assert_holds(&course.read(list), route);
        assert_holds(&course.read(list), "puzzles/index.json");
    }
    assert_eq!(course.site().keys().filter(|file| file.starts_with("puzzles")).count(), 4);

    let book = course.page("puzzles/club/");
    let link = |line: &&str| book.rfind(&format!("puzzles/#book=club&amp;puzzle={}", &line[..8]));
    assert!(lines.iter().map(|line| link(line).unwrap()).is_sorted());
    assert_holds(&book, r#"endgame/counting/">Counting</a>"#);
}

#[test]
fn a_false_damaged_or_newer_pack_fails_at_its_place_even_with_a_warm_cache() {
    let course = with_pack(SAMPLE).built();
    let line = puzzle_lines(SAMPLE)[0];
    let (at, _) = line.match_indices("; ").nth(1).unwrap();
    let (answer, rest) = line[at + 2..].split_once(' ').unwrap();
    let boastful = format!("{}; {}+64 {rest}", &line[..at], &answer[..2]);
    let last = SAMPLE.lines().count() - 1;
    for (text, place, words) in [
        (SAMPLE.replace(line, &boastful), format!("4:{}", at + 3), "not +64"),
        (SAMPLE.replace(line, &line.replacen('O', "X", 1)), "4:1".into(), "has been changed"),
        (SAMPLE.replace("puzzles 1", "puzzles 2"), "1:1".into(), "upgrade"),
        (SAMPLE.replace("\nend\n", "\n"), format!("{last}:1"), "cut short"),
    ] {
        course.write(PACK, text);
        course.assert_problems(&[(&format!("{PACK}:{place}"), words)]);
        assert_holds(&course.refused(&["check", PACK]), words);
    }
    course.write(PACK, format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")));
    course.assert_problems(&[]);
}

#[test]
fn a_false_estimate_builds_and_the_audit_warns_of_it() {
    let is_middle_game = |line: &&str| line[..73].matches('-').count() > 20;
    let line = puzzle_lines(SAMPLE).into_iter().find(is_middle_game).unwrap();
    let fields = Vec::from_iter(line.split("; "));
    let (answer, trap) = (&fields[2][..2], fields[3]);
    let swapped = fields[2].replace(answer, "?").replace(trap, answer).replace('?', trap);
    let false_line = format!("{}; 1500; {swapped}; {answer};", fields[0]);

    let course = with_pack(SAMPLE);
    let listed = course.ok(&["audit", "--json", "--deny-warnings"]);
    assert_eq!(listed.lines().count(), puzzle_lines(SAMPLE).len());
    let entry = listed.lines().map(json).find(|entry| entry["id"] == line[..8]).unwrap();
    assert_eq!(entry["position"], fields[0][9..]);
    assert_eq!(entry["rating"].to_string(), fields[1]);
    assert_eq!((&entry["accept"][0], &entry["exact"]), (&answer.into(), &false.into()));

    course.write(PACK, SAMPLE.replace(line, &false_line));
    course.assert_problems(&[]);
    assert_holds(&course.refused(&["audit", "--deny-warnings"]), &format!("answer {trap} loses"));
}

#[test]
fn a_pack_in_the_wrong_place_gets_a_warning() {
    let course = Course::with(&[("content/club.puzzles", SAMPLE)]);
    course.assert_problems(&[("content/club.puzzles:1:1", "move it into content/puzzles")]);
}
