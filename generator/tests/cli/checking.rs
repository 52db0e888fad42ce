//! The verdict of `check` and `build`: its exit code, the values that it reads, and long proofs.

use std::io::{self, BufRead, BufReader};
use std::process::Stdio;
use std::{fs, thread};

use crate::course::{Course, SCENARIO, assert_holds};

const GAME: &str = "c4 c5 e6 e3 d3 f5 b6 f3 f6 a7 g3 d2 g5 g7 e7 g2 c6 e8 c3 e2 e1 b5 a5 d6 d8 f4 b7 \
                    b2 h8 h6 d7 f7";

/// A pipe that nobody reads any more, as after `| head`.
fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let course = Course::lesson("Text.");
    let warned_of = SCENARIO.replace("flips: [e5]", "exposed: []");
    for (scenario, code) in [(warned_of, 0), (SCENARIO.replace("f5", "a1"), 1)] {
        course.write("content/scenarios/one-disc.yaml", scenario);
        for arguments in [
            &["check"][..],
            &["check", "--json"],
            &["build"],
            &["build", "--json"],
            &["show", "one-disc", "--all"],
        ] {
            let mut command = course.command(arguments);
            let status = command.stdout(closed_pipe()).stderr(closed_pipe()).status().unwrap();
            assert_eq!(status.code(), Some(code), "{arguments:?}");
        }
    }
    let mut command = course.command(&["check", "--no-such-flag"]);
    assert_eq!(command.stderr(closed_pipe()).status().unwrap().code(), Some(2));
}

#[test]
fn a_decimal_changes_no_other_value() {
    let course = Course::with(&[
        ("content/site.yaml", "strict: true\nwait_seconds: 7\nextra: {version: 1.2}"),
        ("content/scenarios/a.yaml", "title: T\nsteps: [say: Take h8.]"),
    ]);
    course.assert_problems(&[("content/scenarios/a.yaml:2:19", "no claim backs")]);
}

/// What a template makes of `extra`, which it knows as `x`.
fn shown(extra: &str, template: &str) -> String {
    let page = format!("{{% set x = site.extra %}}{template}");
    let settings = format!("extra:{extra}");
    Course::with(&[("content/site.yaml", &settings), ("templates/pages/x/index.html", &page)])
        .built()
        .page("x/")
}

#[test]
fn values_reach_a_template_as_they_are_meant() {
    let extra = " {price: 1.50, seats: 8, below: -2, code: 007, quoted: '5', word: 'false'}";
    let template = "{{ x.price }} {{ x.seats + x.below }} {{ x.code }} {{ x.quoted is string }} \
                    {{ x.word is string }}";
    assert_eq!(shown(extra, template).to_lowercase(), "1.50 6 007 true true");
    let template = "{% for flag in x.all %}{{ 'y' if flag else 'n' }}{% endfor %}";
    assert_eq!(shown(" {all: [false, False, FALSE, True, ~]}", template), "nnnyn");
    assert_eq!(
        shown("\n\u{3000}seats：8\n\u{3000}club：囲碁：部", "{{ x.seats + 1 }} {{ x.club }}"),
        "9 囲碁：部"
    );
}

#[test]
fn a_value_that_a_template_would_misread_is_warned_of() {
    let settings = "extra:\n  draft: no\n  land: 'no'\n  room: {seats：8}";
    Course::with(&[("content/site.yaml", settings)]).built().assert_problems(&[
        ("content/site.yaml:2:10", "write `false`"),
        ("content/site.yaml:4:17", "full-width colon"),
    ]);
}

fn unstable(square: &str) -> String {
    format!("title: T\nsteps:\n  - expect: {{unstable: {square}}}\n")
}

#[test]
fn one_file_is_checked_and_shown_with_its_course_s_proofs() {
    let course = Course::with(&[("content/scenarios/a.yaml", &unstable("d4"))]).built();
    course.write("content/scenarios/b.yaml", unstable("e4"));
    course.write("content/scenarios/c.yaml", unstable("d5"));
    course.ok(&["check", "content/scenarios/b.yaml"]);
    course.ok(&["show", "c", "--all"]);
    for square in ["d4", "e4", "d5"] {
        assert_holds(&course.read(".outflank/proofs"), &format!("fate {square}"));
    }
}

#[test]
fn a_file_outside_any_course_leaves_nothing_behind() {
    let folder = Course::with(&[("a.yaml", &unstable("d4"))]);
    folder.ok(&["check", "a.yaml"]);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_long_proof_names_its_file_and_an_interruption_keeps_those_before_it() {
    let slow = format!("{}  - play: {GAME}\n    expect: {{winning: a1, best: a1}}", unstable("d4"));
    let course = Course::with(&[("content/scenarios/slow.yaml", &slow)]);
    let mut check = course.command(&["check"]).stderr(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(check.stderr.take().unwrap()).lines().next();
    while !course.path(".outflank/proofs").exists() && check.try_wait().unwrap().is_none() {
        thread::yield_now();
    }
    check.kill().unwrap();
    check.wait().unwrap();
    let first_line = first_line.unwrap().unwrap().replace('\\', "/");
    assert_holds(&first_line, "Proving content/scenarios/slow.yaml");
    let kept = course.read(".outflank/proofs");
    assert!(kept.contains("fate d4") && !kept.contains("winning"), "{kept}");
}
