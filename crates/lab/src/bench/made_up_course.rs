//! A seeded course of any size: lessons of 600 words, each with a scenario of its own.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;
use outflank_engine::reversi::{Game, Position, Square};

const LESSONS_A_CHAPTER: usize = 20;
const WORDS: &str = "the a of and to in is that disc corner edge move line black white square turn \
                     trap quiet wall frontier parity opens leaves takes before after because few";

const HUGO_SETTINGS: &str = "baseURL = 'https://example.org/'\ntitle = 'Course'\n";
/// Spares Hugo the feeds and tag pages that it makes by default.
pub(super) const HUGO_TRIMMED: &str = "disableKinds = ['taxonomy', 'term', 'rss']\n";
const HUGO_LESSON: &str = "<!doctype html><title>{{ .Title }}</title><h1>{{ .Title }}</h1>\
    {{ .Content }}{{ with .PrevInSection }}<a href=\"{{ .RelPermalink }}\">{{ .Title }}</a>{{ end }}\
    {{ with .NextInSection }}<a href=\"{{ .RelPermalink }}\">{{ .Title }}</a>{{ end }}";
const HUGO_LIST: &str = "<!doctype html><title>{{ .Title }}</title>\
    {{ range .Pages }}<a href=\"{{ .RelPermalink }}\">{{ .Title }}</a>{{ end }}";

pub(super) fn write_for_outflank(course: &Path, lessons: usize) -> Result<()> {
    write(course, "content/site.yaml", "title: Course\nbase_url: https://example.org/\n")?;
    for number in 0..lessons {
        let chapter = number / LESSONS_A_CHAPTER;
        let text = format!("{}```scenario\nboard-{number}\n```\n", prose(number));
        write(
            course,
            &format!("content/{chapter}-chapter-{chapter}/{number}-lesson-{number}.md"),
            &text,
        )?;
        write(course, &format!("content/scenarios/board-{number}.yaml"), &scenario(number)?)?;
    }
    Ok(())
}

/// The same prose with no boards, and the least that Hugo needs to show it.
pub(super) fn write_for_hugo(site: &Path, lessons: usize, more_settings: &str) -> Result<()> {
    write(site, "hugo.toml", &[HUGO_SETTINGS, more_settings].concat())?;
    write(site, "layouts/_default/single.html", HUGO_LESSON)?;
    write(site, "layouts/_default/list.html", HUGO_LIST)?;
    for number in 0..lessons {
        let chapter = number / LESSONS_A_CHAPTER;
        write(site, &format!("content/chapter-{chapter}/lesson-{number}.md"), &prose(number))?;
    }
    Ok(())
}

fn write(folder: &Path, name: &str, text: &str) -> Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    Ok(fs::write(path, text)?)
}

fn words(count: usize, random: &mut Rng) -> String {
    let known: Vec<_> = WORDS.split_whitespace().collect();
    (0..count).map(|_| known[random.usize(..known.len())]).collect::<Vec<_>>().join(" ")
}

/// Three sections of 200 words.
fn prose(number: usize) -> String {
    let mut random = Rng::with_seed(number as u64);
    let mut text =
        format!("---\ntitle: Lesson {number}\nsummary: {}\n---\n\n", words(8, &mut random));
    for _ in 0..3 {
        let [heading, start, bold, end, second] = [4, 48, 2, 48, 98].map(|n| words(n, &mut random));
        text += &format!("## {heading}\n\n{start} **{bold}** {end}.\n\n{second}.\n\n");
    }
    text
}

/// A random position after 20 moves, then two moves with claims and an exercise.
fn scenario(number: usize) -> Result<String> {
    let mut random = Rng::with_seed(number as u64);
    let moves =
        (0..10).find_map(|_| random_moves(23, &mut random)).context("every game ended early")?;
    let from: Vec<_> = moves[..20].iter().map(|(square, _)| square.to_string()).collect();
    let mut text = format!("title: Board {number}\nfrom: {}\nsteps:\n", from.join(" "));
    text += &format!("  - say: {}.\n", words(15, &mut random));
    for (square, flips) in &moves[20..22] {
        let say = words(15, &mut random);
        text += &format!("  - play: {square}\n    say: It turns {{{{ flips }}}}, {say}.\n");
        text += &format!("    expect: {{flips: {flips}}}\n");
    }
    let ((square, flips), [ask, hint]) = (moves[22], [10, 10].map(|n| words(n, &mut random)));
    Ok(text
        + &format!(
            "  - ask: {ask}.\n    accept: {{flips: {flips}}}\n    hint: {hint}.\n    play: {square}\n"
        ))
}

/// Each move with the number of discs that it turns.
fn random_moves(count: usize, random: &mut Rng) -> Option<Vec<(Square, usize)>> {
    let mut game = Game::new(Position::opening());
    let mut play = |_| {
        let square =
            random.choice(game.position().legal_moves().into_iter().collect::<Vec<_>>())?;
        Some((square, game.play(square).ok()?.flips().into_iter().count()))
    };
    (0..count).map(&mut play).collect()
}
