//! Courses and templates that were written for the release.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::{Offer, assert_kept, released};
use crate::course::{Course, assert_holds, files_in};

// The templates that the manual names, other than those of `pages/`, whose names are their routes.
const FRAME: &[&str] =
    &["base.html", "partials/footer.html", "partials/header.html", "partials/meta.html"];
const CONTENT: &[&str] = &[
    "chapter.html",
    "lesson.html",
    "page.html",
    "scenario.html",
    "worksheet.html",
    "widgets/queue.html",
    "widgets/recursion.html",
];

/// The release's own files, by their paths in the repository.
fn archive() -> Course {
    let folder = Course::with(&[]);
    let mut tar = Command::new("tar");
    tar.arg("-xzf").arg(released("sources.tar.gz")).current_dir(folder.path(""));
    assert!(tar.status().unwrap().success());
    folder
}

fn copy(from: &Path, course: &Course, to: &str) {
    for (name, bytes) in files_in(from) {
        course.write(&format!("{to}/{}", name.display()), bytes);
    }
}

fn course_of(content: &Path) -> Course {
    let course = Course::with(&[]);
    copy(content, &course, "content");
    course
}

#[test]
fn the_released_course_and_starter_build_and_keep_their_routes() {
    let (archive, mut offer) = (archive(), Offer::new());
    for (name, content) in [("course", "content"), ("starter", "starter/content")] {
        let site = course_of(&archive.path(content)).built().site();
        // An asset's name changes with its content.
        let routes = site.keys().filter(|file| !file.starts_with("assets"));
        offer.extend(routes.map(|file| format!("{name} {}", file.display()).replace('\\', "/")));
    }
    assert_kept("routes.txt", &offer);
}

#[test]
fn template_values_are_kept() {
    let course = course_of(&released("probe/content"));
    copy(&released("probe/templates"), &course, "templates");
    let mut offer = Offer::new();
    for page in course.built().site().into_values().flat_map(String::from_utf8) {
        offer.extend(page.lines().filter_map(|line| Some(line.strip_prefix("value ")?.into())));
    }
    assert_kept("template-values.txt", &offer);
}

#[test]
fn a_template_of_a_released_name_is_still_used() {
    for name in [FRAME, CONTENT].concat() {
        let course = probe_with_built_in_look();
        course.write(&format!("templates/{name}"), "{{ no_such_value }}");
        assert_holds(&course.refused(&["check"]).replace('\\', "/"), &format!("templates/{name}"));
    }
}

#[test]
fn copies_of_the_released_templates_still_build() {
    let archive = archive();
    // The released frame around today's pages, and the released pages in today's frame.
    for names in [FRAME, CONTENT] {
        let course = probe_with_built_in_look();
        for name in names {
            let name = format!("templates/{name}");
            course.write(&name, fs::read(archive.path(&name)).unwrap());
        }
        course.built();
    }
    let course = probe_with_built_in_look();
    copy(&archive.path("templates"), &course, "templates");
    course.built();
}

fn probe_with_built_in_look() -> Course {
    let course = course_of(&released("probe/content"));
    course.write("templates/widgets/probe.html", "");
    course
}
