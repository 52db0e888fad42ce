//! What a build does to the disk.

use std::fs;

use crate::course::{Course, SCENARIO, assert_holds, files_in};

#[test]
fn the_same_course_gives_the_same_bytes() {
    let (one, other) = (Course::with(&[]), Course::with(&[]));
    one.ok(&["init", "."]);
    for (name, bytes) in files_in(&one.path("")).into_iter().rev() {
        other.write(name.to_str().unwrap(), bytes);
    }
    for (course, threads) in [(&one, "1"), (&other, "4")] {
        let mut build = course.command(&["build", "--base-url", "https://example.org"]);
        assert!(build.env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
    }
    assert!(one.site() == other.site());
}

#[test]
fn a_failed_build_leaves_the_site_whole() {
    let course = Course::lesson("Text.").built();
    let before = course.site();
    course.write("content/a.md", "Changed.");
    course.write("content/scenarios/one-disc.yaml", SCENARIO.replace("f5", "a1"));
    assert_holds(&course.refused(&["build"]), "Nothing was written");
    assert!(course.site() == before);
}

#[test]
fn a_build_that_fails_after_its_first_pages_leaves_no_trace() {
    let course = Course::with(&[("content/a.md", "Text."), ("content/b.md", "More.")]).built();
    course.write("content/b.md", "[Gone](a.md#gone)");
    let before = files_in(&course.path(""));
    for out in ["site", "fresh/and/deep"] {
        assert_holds(&course.refused(&["build", "--out", out]), "has no `#gone`");
        assert!(files_in(&course.path("")) == before, "{out}");
    }
    assert!(!course.path("fresh").exists());
}

#[test]
fn of_two_templates_for_one_page_the_same_always_wins() {
    let course =
        Course::with(&[("content/a.md", "A"), ("templates/pages/lessons/index.html", "mine")]);
    for lessons in 0..12 {
        course.write(&format!("content/{lessons}x.md"), "More.");
        course.ok(&["build"]);
        assert_eq!(course.page("lessons/"), "mine");
    }
}

#[test]
fn an_authors_file_takes_the_place_of_a_made_one() {
    let settings = ("content/site.yaml", "base_url: https://example.org/");
    let course = Course::with(&[settings, ("content/robots.txt", "mine")]).built();
    assert_eq!(course.read("site/robots.txt"), "mine");
}

#[test]
fn a_build_killed_while_it_writes_leaves_a_whole_site() {
    let course = Course::lesson("Text.").built();
    let old = course.site();
    (0..300).for_each(|n| course.write(&format!("content/x{n}.md"), "More."));
    let mut build = course.command(&["build"]).spawn().unwrap();
    while !course.path(".site.outflank-new").exists() && build.try_wait().unwrap().is_none() {}
    build.kill().unwrap();
    build.wait().unwrap();
    let left = course.site();
    let course = course.built();
    assert!(left == old || left == course.site());
    assert!(!course.path(".site.outflank-new").exists());
}

#[test]
fn a_removed_lesson_goes_but_files_of_others_stay() {
    let course =
        Course::with(&[("content/a.md", "A"), ("content/b.md", "B"), ("site/.gitignore", "*")])
            .built();
    course.write("site/CNAME", "example.org");
    course.write("site/.git/HEAD", "mine");
    fs::remove_file(course.path("content/b.md")).unwrap();
    let course = course.built();
    assert!(!course.path("site/b").exists());
    for (name, text) in [(".gitignore", "*"), ("CNAME", "example.org"), (".git/HEAD", "mine")] {
        assert_eq!(course.read(&format!("site/{name}")), text);
    }
}

#[test]
fn nothing_that_a_build_did_not_make_is_overwritten() {
    let course = Course::lesson("Text.");
    course.write("photos/index.html", "mine");
    let before = files_in(&course.path(""));
    for out in ["photos", ".", "content", "content/site", "photos/index.html"] {
        course.refused(&["build", "--out", out]);
        assert!(files_in(&course.path("")) == before, "{out}");
    }
    let course = course.built();
    course.write("site/b/index.html", "mine");
    course.write("content/b.md", "Text.");
    assert_holds(&course.refused(&["build"]), "in the way");
    assert_eq!(course.page("b/"), "mine");
}

#[test]
fn a_site_with_a_list_of_format_1_is_replaced() {
    let course = Course::lesson("Text.");
    course.write("site/old/index.html", "stale");
    course.write("site/.outflank-site", r#"{"format":2,"files":["old/index.html"]}"#);
    assert_holds(&course.refused(&["build"]), "newer");
    course.write("site/.outflank-site", r#"{"format":1,"files":["old/index.html"]}"#);
    assert!(!course.built().path("site/old").exists());
}

#[test]
fn a_damaged_cache_of_proofs_is_made_again() {
    let wipe_out = "title: A\nfrom: d3 c3 b3 d2 e1 d6 d7 e3\nsteps:\n  - expect: {unstable: [e3]}";
    let course = Course::with(&[("content/scenarios/a.yaml", wipe_out)]).built();
    let (proofs, site) = (course.read(".outflank/proofs"), course.site());
    course.write(".outflank/proofs", &proofs[..proofs.len() - 3]);
    let course = course.built();
    assert_eq!(course.read(".outflank/proofs"), proofs);
    assert!(course.site() == site);
}

#[test]
fn the_library_checks_and_builds() {
    let course = Course::lesson("\n[x](gone.md)");
    let report = outflank::check(course.path(""));
    let [problem] = report.problems() else { panic!("{report:?}") };
    assert_eq!((problem.file(), problem.line()), (course.path("content/a.md").as_path(), 2));
    assert_holds(&problem.to_string(), "2 | [x](gone.md)");
    course.write("content/gone.md", "Here.");
    assert!(outflank::build(course.path(""), course.path("public")).is_ok());
    assert_holds(&course.read("public/gone/index.html"), "Here.");
}
