//! Lessons from other editors, and from keyboards that type more than ASCII.

use crate::course::{Course, assert_holds};

/// The page of a lesson that has no problem.
#[track_caller]
fn page_of(text: &str) -> String {
    let course = Course::lesson(text);
    course.assert_problems(&[]);
    course.built().page("a/")
}

#[test]
fn front_matter_in_another_format_is_named_and_never_published() {
    for (text, format) in [
        ("+++\ntitle = \"Corners\"\ndraft = true\n+++\n\ntext\n", "TOML"),
        ("\u{feff}\r\n+++ \r\ntitle = \"Corners\"\r\n+++\r\n", "TOML"),
        ("{\n  \"title\": \"Corners\"\n}\n\ntext\n", "JSON"),
    ] {
        let course = Course::lesson(text);
        assert_holds(
            &course.refused(&["build"]),
            &format!("{format}, but front matter is YAML here"),
        );
        assert!(!course.path("site").exists());
    }
}

#[test]
fn emphasis_may_end_in_punctuation_where_no_space_follows() {
    for (text, html) in [
        (
            "# 隅\n\n**注意：**隅は返りません。これは**確定石**です。\n",
            "<p><strong>注意：</strong>隅は返りません。これは<strong>確定石</strong>です。</p>",
        ),
        ("これは**「隅」**です。", "これは<strong>「隅」</strong>です。"),
        ("这是*“角”*的位置", "这是<em>“角”</em>的位置"),
        ("例：**`f5`**。", "例：<strong><code>f5</code></strong>。"),
        ("`：**隅`", "<code>：**隅</code>"),
    ] {
        assert_holds(&page_of(text), html);
    }
}

#[test]
fn another_editors_markup_gets_a_warning_with_the_markdown_form() {
    let text = "# T\n\n![[my board.png]] and [[No such lesson]]\n\n> [!note] Tip\n> text\n\n%%private remark%%\n";
    Course::lesson(text).assert_problems(&[
        ("content/a.md:3:2", "![what it shows](<my board.png>)"),
        ("content/a.md:3:23", "[No such lesson](<No such lesson.md>)"),
        ("content/a.md:5:3", "> **Note.**"),
        ("content/a.md:8:1", "<!--"),
    ]);
    for (text, advice) in [
        ("See [[Corners#The X-square|this]].", "[this](Corners.md#the-x-square)"),
        ("A ==big== flip.", "**big**"),
        (":::tip\nWait.\n:::", "> **Note.**"),
        ("これは**(隅)**です。", "<strong>(隅)</strong>"),
        ("＊＊隅＊＊", "**隅**"),
        ("＃　隅", "full-width ＃"),
        ("［隅］（ａ．ｍｄ）", "(a.md)"),
        ("｀｀｀ｓｃｅｎａｒｉｏ\none-disc\n｀｀｀", "not proved"),
        ("｛｛ ｆｌｉｐｓ ｝｝", "unknown value `flips`"),
    ] {
        let problems = Course::lesson(text).built().problems();
        assert!(problems.len() == 1 && problems[0].contains(advice), "{text}: {problems:?}");
    }
    page_of(
        "`[[a]]`, \\[[b]], 50%% and a == b == c, a==b or c==d. 図［１］（左）。\n\n```\n[[c]] %% d\n```",
    );
}

#[test]
fn full_width_forms_mean_what_their_twins_do() {
    for (text, html) in [
        ("```ｓｃｅｎａｒｉｏ\nｏｎｅ－ｄｉｓｃ\n```", r#"<outflank-board id="board-one-disc""#),
        (
            "｛｛　ｑｕｅｕｅ．ｗａｉｔ＿ｓｅｃｏｎｄｓ　｝｝秒、{｛site.title}｝",
            "<p>10秒、Outflank</p>",
        ),
        ("---\npublished: ２０２６年３月１４日\n---", r#"datetime="2026-03-14""#),
        ("##　隅\n\n-　辺", "<li>辺</li>"),
        ("##　隅", r#"<h2 id="隅">"#),
        ("　隅です。", "　隅です。"),
    ] {
        assert_holds(&page_of(text), html);
    }
    Course::lesson("[x](ａ．ｍｄ)").assert_problems(&[("content/a.md:1:5", "Write `a.md`")]);
    let course = Course::lesson("Text.");
    course
        .write("content/site.yaml", "language: ｊａ\nbase_url: ｈｔｔｐｓ：／／ａ．ｅｘａｍｐｌｅ");
    let page = course.built().page("a/");
    assert_holds(&page, r#"lang="ja""#);
    assert_holds(&page, r#"href="https://a.example/a/""#);
}

#[test]
fn full_width_numbers_give_the_order() {
    let files =
        ["content/１０-c.md", "content/２－b.md", "content/1-a.md"].map(|name| (name, "Text."));
    let page = Course::with(&files).built().page("b/");
    assert_holds(&page, r#"rel="prev" href="../a/""#);
    assert_holds(&page, r#"rel="next" href="../c/""#);
}

#[test]
fn the_glossary_links_terms_in_any_script() {
    let course = Course::lesson("Un échange. Это угол. これは確定石です。");
    course.write("content/glossary.md", "## Échange\n\n## Угол\n\n## 確定石\n");
    let page = course.built().page("a/");
    for term in ["échange", "угол", "確定石"] {
        assert_holds(&page, &format!(r#"<a class="term" href="../glossary/#{term}">{term}</a>"#));
    }
}
