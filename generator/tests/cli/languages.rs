//! `say` in templates, and a course's own wording of the catalogue.

use crate::course::{Course, assert_holds};

fn saying(template: &str, words: &str) -> Course {
    Course::with(&[
        ("content/a.md", "Text."),
        ("templates/pages/x.html", template),
        ("locales/en/own.ftl", words),
    ])
}

fn module(course: &Course, name: &str) -> String {
    let mut files = course.site().into_iter();
    let start = format!("{name}.ftl.");
    let found =
        files.find(|(path, _)| path.file_name().unwrap().to_string_lossy().starts_with(&start));
    String::from_utf8(found.unwrap().1).unwrap()
}

#[test]
fn a_sentence_is_filled_in_and_what_fills_it_stays_text() {
    let words = "plain = A & { $name }\nmarked = <See> [*the* { $name }]({ $to }), `a` **b** [c] 2 * 3\n\
                 discs = { $n ->\n [one] one disc: { $n }\n *[other] discs: { $n }\n }";
    for (call, said) in [
        ("'plain', name='<*b*>'", "A &amp; &lt;*b*&gt;"),
        ("'plain', name='<b>' | safe", "A &amp; <b>"),
        (
            "'marked', name='<i>](`x`)', to=url('a.md')",
            "&lt;See&gt; <a href=\"../a/\"><em>the</em> &lt;i&gt;](`x`)</a>, <code>a</code> \
             <strong>b</strong> [c] 2 * 3",
        ),
        ("'discs', n=1", "one disc: 1"),
        ("'discs', n=['a1', 'b1', '<']", "discs: a1, b1 and &lt;"),
        ("'discs', n=['a1', 'b1'] | any", "discs: a1 or b1"),
        ("'discs', n=['a1', 'b1'] | commas", "discs: a1, b1"),
    ] {
        assert_eq!(saying(&format!("{{{{ say({call}) }}}}"), words).built().page("x/"), said);
    }
}

#[test]
fn an_unknown_message_or_a_missing_argument_is_an_error_at_its_place() {
    saying("\n{{ say('greting') }}", "greeting = Hello, { $name }")
        .assert_problems(&[("templates/pages/x.html:2:4", "`greeting`")]);
    saying("{{ say('greeting', nam=1) }}", "greeting = Hello, { $name }")
        .assert_problems(&[("templates/pages/x.html:1:4", "needs `name")]);
}

#[test]
fn a_translation_replaces_english_message_by_message_in_pages_and_scripts() {
    let course = saying("{{ say('black') }} {{ say('white') }} {{ say('none') }}", "");
    course.write("content/site.yaml", "language: pt-BR");
    let untranslated = course.built();
    untranslated.assert_problems(&[]);
    assert_eq!(untranslated.page("x/"), "Black White none");

    let course = untranslated;
    course.write("locales/pt/common.ftl", "black = Negras\r\nwhite = Brancas\r\n");
    course.write("locales/pt_BR/everything.ftl", "\u{feff}black = Pretas");
    course.write("locales/fr/common.ftl", "none = aucun");
    course.assert_problems(&[("locales/pt_BR:1:1", "English stands in")]);
    let course = course.built();
    assert_eq!(course.page("x/"), "Pretas Brancas none");
    for word in ["\"Pretas\"", "\"Brancas\"", "\"none\"]"] {
        assert_holds(&module(&course, "common"), word);
    }
}

#[test]
fn a_fault_in_a_translation_is_told_at_its_line() {
    Course::with(&[
        ("content/site.yaml", "language: fr"),
        ("locales/fr/a.ftl", "black = Noir\n\nwhite Blanc"),
        ("locales/fr/b.ftl", "none = aucun"),
        ("locales/fr/common.ftl", "blak = Noir\nnone = rien\nsentence = { $phrase }."),
        ("locales/fr/play.ftl.txt", ""),
    ])
    .assert_problems(&[
        ("locales/fr/a.ftl:3:7", "Expected"),
        ("locales/fr/common.ftl:1:1", "`black`"),
        ("locales/fr/common.ftl:2:1", "b.ftl too"),
        ("locales/fr/common.ftl:3:14", "$clause"),
        ("locales/fr/play.ftl.txt:1:1", "not read"),
    ]);
}
