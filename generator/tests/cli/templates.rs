//! A course's own templates, pages, widgets and colours.

use crate::course::{Course, assert_holds};

#[test]
fn one_replaced_template_leaves_the_rest() {
    let course = Course::lesson("Text.");
    course.write("templates/partials/footer.html", "<footer>{{ site.extra.club }}</footer>");
    course.write("content/site.yaml", "extra: {club: Q & A}\ncolours: {board: navy}");
    let page = course.built().page("a/");
    assert_holds(&page, "<footer>Q &amp; A</footer>");
    assert_holds(&page, "site-header");
    assert_holds(&page, "--board:#000080;");
}

#[test]
fn the_shared_frame_still_fits_each_page() {
    let course = Course::lesson("Text.");
    course.write("content/01-part/01-b.md", "More.");
    let course = course.built();
    for (route, root) in [("a/", "../"), ("part/b/", "../../"), ("play/", "../"), ("", "./")] {
        let page = course.page(route);
        assert_holds(&page, &format!("<a href=\"{root}lessons/\">"));
        assert_holds(&page, &format!("<a href=\"{root}privacy/\">"));
        assert_eq!(page.contains("play/\" aria-current"), route == "play/", "{route}");
    }
    let own = "<footer>{{ route | safe }}</footer>";
    course.write("templates/partials/footer.html", own);
    let course = course.built();
    for route in ["a/", "play/"] {
        assert_holds(&course.page(route), &format!("<footer>{route}</footer>"));
    }
}

#[test]
fn a_template_under_pages_is_a_page_until_the_course_writes_its_own() {
    let course = Course::lesson("[x](/club/rota/)");
    course.write("templates/js/rota.js", "import './part.js';");
    course.write("templates/js/part.js", "");
    course.write("templates/pages/count.txt", "{{ lessons | length }}");
    course.write(
        "templates/pages/club/rota.html",
        "{% extends 'base.html' %}{% block main %}{{ load('js/rota.js') }}{{ url('a.md') }}{% endblock %}",
    );
    let course = course.built();
    let page = course.page("club/rota/");
    assert_holds(&page, "\n../../a/\n");
    assert_holds(&page, r#"<link rel="modulepreload" href="../../assets/js/part."#);
    course.write("content/club/rota.md", "In my own words.");
    let course = course.built();
    assert_holds(&course.page("club/rota/"), "In my own words.");
    assert_eq!(course.read("site/count.txt"), "1");
}

#[test]
fn the_boards_stylesheet_is_one_file_that_is_replaced_in_part_or_whole() {
    for (name, keeps_the_rest) in [("board/2-score.css", true), ("board.css", false)] {
        let course = Course::lesson("Words.");
        course.write(&format!("templates/styles/{name}"), ".mine { top: 0 }");
        let copy = include_str!("../../../templates/styles/board/4-words.css");
        if keeps_the_rest {
            course.write("templates/styles/board/4-words.css", copy);
        }
        let site = course.built().site();
        let sheets = site.iter().filter(|(name, _)| name.starts_with("assets/styles"));
        let sheets = sheets.filter(|(name, _)| name.to_string_lossy().contains("board"));
        let [(_, sheet)] = Vec::from_iter(sheets)[..] else { panic!("not one stylesheet") };
        let sheet = String::from_utf8_lossy(sheet);
        assert!(sheet.contains(".mine { top: 0 }") && !sheet.contains(".board-tool::before"));
        assert_eq!(sheet.contains(".board-stepper{"), keeps_the_rest);
    }
}

#[test]
fn a_widget_gets_its_arguments_as_text() {
    let course = Course::lesson("```widget\nnote\nwords: <b>\ntimes: 2\n```");
    course.write("templates/styles/note.css", "@font-face { src: url(face.woff2) }");
    course.write("templates/styles/face.woff2", b"\xff\0");
    course.write(
        "templates/widgets/Note.html",
        "{{ load('styles/note.css') }}<aside>{{ args.words }} {{ args.times + 1 }}</aside>",
    );
    let page = course.built().page("a/");
    let (head, body) = page.split_once("</head>").unwrap();
    assert_holds(head, "assets/styles/note.");
    assert_holds(body, "<aside>&lt;b&gt; 3</aside>");
}

#[test]
fn mistakes_in_templates_are_reported_once_at_their_place() {
    let course = Course::lesson("```widget\nnotte\n```\n```widget\nnote\na: [\n```");
    course.write("content/b.md", "---\ntemplate: leson.html\n---");
    course.write("templates/widgets/note.html", "");
    course.write("templates/js/a.js", "\nimport './gone.js';");
    course.write("templates/pages/x.html", "{{ load('js/a.js') }}");
    course.write("templates/partials/footer.html", "\n{{ url('lesons/') }}");
    course.assert_problems(&[
        ("content/a.md:2:1", "`note`"),
        ("content/a.md:6:4", ""),
        ("content/b.md:2:11", "`lesson.html`"),
        ("templates/js/a.js:2:9", "gone.js"),
        ("templates/partials/footer.html:2:4", "`/lessons/`"),
    ]);
}
