//! Links, anchors and ids, and sources that compete for one address.

use crate::course::{Course, SCENARIO, assert_holds};

#[test]
fn links_to_files_and_to_addresses_become_relative() {
    let links = "[a](2-b.md#deep) [b](../b/) [c](/scenarios/) [d](../scenarios/x.yaml) \
                 ![e](<my board.png>) <img alt=\"\" src=\"my%20board.png\"> [f](/search/#q=edge) \
                 [g](https://example.org/a.md) <me@example.org>";
    let course = Course::with(&[
        ("content/1-c/1-a.md", links),
        ("content/1-c/2-b.md", "## Deep\n\n```scenario\nx\n```"),
        ("content/1-c/my board.png", ""),
        ("content/scenarios/x.yaml", &SCENARIO.replace("turns.", "[turns](../1-c/1-a.md).")),
    ])
    .built();
    let page = course.page("c/a/");
    for href in ["c/b/#deep", "c/b/", "scenarios/", "scenarios/x/", "search/#q=edge"] {
        assert_holds(&page, &format!(r#"<a href="../../{href}">"#));
    }
    assert_eq!(page.matches(r#"src="../../c/my%20board.png""#).count(), 2);
    assert_holds(&page, r#"href="https://example.org/a.md""#);
    assert_holds(&page, r#"href="mailto:me@example.org""#);
    assert_holds(&course.page("c/b/"), r#"<a href="../../c/a/">turns</a>"#);
}

#[test]
fn every_kind_of_broken_link_fails_with_its_place() {
    let course = Course::lesson(
        "## Parity\n[x](/corner.md)\n[x](#partiy)\n![x](gone.png)\n[x][nowhere]\nNote[^gone].\n\
         <a href=\"gone/\">x</a>\n[x](../../../etc)\n\n```scenario\none-dics\n```",
    );
    course.write("content/corners.md", "Text.");
    course.write("content/scenarios/b.yaml", SCENARIO.replace("turns.", "[turns](/a/#no)."));
    course.assert_problems(&[
        ("content/a.md:2:5", "`/corners.md`"),
        ("content/a.md:3:5", "`parity`"),
        ("content/a.md:4:6", "gone.png"),
        ("content/a.md:5:1", "[nowhere]"),
        ("content/a.md:6:5", "[^gone]"),
        ("content/a.md:7:10", "gone/"),
        ("content/a.md:8:5", "etc"),
        ("content/a.md:11:1", "`one-disc`"),
        ("content/scenarios/b.yaml:5:33", "#no"),
    ]);
}

#[test]
fn two_sources_cannot_make_one_page() {
    for (first, second) in [
        ("1-a.md", "2-a.md"),
        ("a/index.md", "a.md"),
        ("a/index.html", "a.md"),
        ("1-a/x.png", "2-a/X.png"),
        ("scenarios/a.yaml", "scenarios/a.yml"),
        ("scenarios/a.yaml", "scenarios/more/a.yaml"),
        ("scenarios/a.md", "scenarios/a.yaml"),
        ("a.md", "a"),
    ] {
        let [first, second] = [first, second].map(|name| format!("content/{name}"));
        let text = |name: &str| if name.ends_with(".md") { "Words." } else { SCENARIO };
        let problems = Course::with(&[(&first, text(&first)), (&second, text(&second))]).problems();
        assert_eq!(problems.len(), 1, "{problems:?}");
        assert_holds(&problems[0], &first);
        assert_holds(&problems[0], &second);
    }
}

#[test]
fn a_lesson_does_not_take_a_built_in_address_in_silence() {
    Course::with(&[("content/03-search.md", "Text."), ("content/lessons.md", "Meant.")])
        .assert_problems(&[("content/03-search.md:1:1", "/search/")]);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_cannot_publish_a_file_from_outside_the_course() {
    use std::os::unix::fs::symlink;

    let (course, elsewhere) = (Course::lesson("Text."), Course::with(&[("private.txt", "mine")]));
    symlink("a.md", course.path("content/b.md")).unwrap();
    symlink("gone", course.path("content/.#a.md")).unwrap();
    course.assert_problems(&[]);
    symlink(elsewhere.path("private.txt"), course.path("content/file.txt")).unwrap();
    symlink(elsewhere.path(""), course.path("content/folder")).unwrap();
    symlink(".", course.path("content/loop")).unwrap();
    course.assert_problems(&[
        ("content/file.txt:1:1", "out of the course"),
        ("content/folder:1:1", "out of the course"),
        ("content/loop:1:1", "loop"),
    ]);
}
