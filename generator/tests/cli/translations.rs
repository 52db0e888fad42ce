//! One course in several languages: `outflank translate`, the proof of a translation, and its site.

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::LazyLock;

use crate::course::{Course, assert_holds, files_in};

const LESSON: &str = "\
---
title: First move
summary: One disc turns.
---

Read [the rules](02-rules.md#who-starts) first,
and look at ![a dot](dot.svg).[^note]

[^note]: A wall is another matter.

## On the board

Black has {{ phrase.mobility.black }}.

```scenario
first
```

```diagram
title: The centre
steps: [{say: There are four discs.}]
```

| Square | Name |
| --- | --- |
| a1 | Corner |
";

const BOARD: &str = "\
title: Opening
tags: [rules, easy]
steps:
  - play: f5
    say: Black plays f5 and flips e5.
    expect: {flips: [e5]}
  - ask: Answer for White.
    drill: true
    accept: {flips: [e5]}
    hint: White has {{ mobility.white }} moves.
    replies: {d6: That flips d5.}
    play: f6
    variations: [{title: Another way, steps: [{play: d6}]}]
";

const JAPANESE: [(&str, &str); 27] = [
    ("Club", "クラブ"),
    ("translation-notice", "これは試訳です。"),
    ("rules", "基本"),
    ("Basics", "入門"),
    ("First move", "最初の手"),
    ("One disc turns.", "石が返ります。"),
    (
        "Read [the rules](02-rules.md#who-starts) first, and look at ![a dot](dot.svg).[^note]",
        "![点](dot.svg)を見る前に、[ルール](02-rules.md#who-starts)を読みます。[^note]",
    ),
    ("A wall is another matter.", "壁は別の話です。"),
    ("On the board", "盤の上で"),
    ("Black has {{ phrase.mobility.black }}.", "黒が打てる場所は{{ mobility.black }}か所です。"),
    ("Opening", "序盤"),
    ("Black plays f5 and flips e5.", "黒はf5に打ちます。e5を返します。"),
    ("Answer for White.", "白の手を選んでください。"),
    ("White has {{ mobility.white }} moves.", "白が打てる場所は{{ mobility.white }}か所です。"),
    ("That flips d5.", "それはd5を返す手です。"),
    ("Another way", "別の手"),
    ("The centre", "中央"),
    ("There are four discs.", "石は四個あります。"),
    ("Square", "マス"),
    ("Name", "名前"),
    ("Corner", "隅"),
    ("Rules", "ルール"),
    ("Who starts", "先手"),
    (
        "Take **turns**, <span class=\\\"x\\\">always</span>.",
        "<span class=\\\"x\\\">必ず</span>**「交互」**に打ちます。",
    ),
    ("Glossary", "用語集"),
    ("Wall", "壁"),
    ("A row of discs.", "石の並びです。"),
];

const PO: &str = "translations/ja/01-basics/01-first.po";

fn course() -> Course {
    Course::with(&[
        (
            "content/site.yaml",
            "title: Club\nstrict: words\ntranslations: [ja]\nbase_url: https://example.org/club/",
        ),
        ("content/01-basics/01-first.md", LESSON),
        (
            "content/01-basics/02-rules.md",
            "# Rules\n\n## Who starts\n\n> Take **turns**,\n> <span class=\"x\">always</span>.",
        ),
        ("content/01-basics/dot.svg", "<svg/>"),
        ("content/glossary.md", "---\nlesson: false\n---\n## Wall\n\nA row of discs."),
        ("content/scenarios/first.yaml", BOARD),
    ])
}

fn translated() -> Course {
    static FILES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
        let course = course();
        course.ok(&["translate", "ja"]);
        let fill = |text: String, (source, words): (&str, &str)| {
            let entry = |words| format!("msgid \"{source}\"\nmsgstr \"{words}\"\n");
            text.replace(&entry(""), &entry(words))
        };
        let files = files_in(&course.path("translations")).into_iter().map(|(name, bytes)| {
            let text = JAPANESE.into_iter().fold(String::from_utf8(bytes).unwrap(), fill);
            (format!("translations/{}", name.display()), text)
        });
        files.collect()
    });
    let course = course();
    FILES.iter().for_each(|(name, text)| course.write(name, text));
    course
}

#[test]
fn an_alphabetical_glossary_is_sorted_again_and_any_other_keeps_its_order() {
    let entry =
        |term, words| format!("msgctxt \"/glossary/\"\nmsgid \"{term}\"\nmsgstr \"{words}\"\n\n");
    let po =
        [entry("Edge", "辺（へん）"), entry("Skip", "パス"), entry("Wall", "壁（かべ）")].concat();
    for (terms, order) in [
        (["Edge", "Skip", "Wall"], ["wall", "skip", "edge"]),
        (["Skip", "Edge", "Wall"], ["skip", "edge", "wall"]),
    ] {
        let entries = terms.map(|term| format!("## {term}\n\nAbout {term}.\n\n")).concat();
        let course = Course::with(&[
            ("content/site.yaml", "translations: [ja]"),
            ("content/glossary.md", &format!("---\nlesson: false\n---\nFirst.\n\n{entries}")),
            ("translations/ja/glossary.po", &po),
        ]);
        let page = course.built().page("ja/glossary/").to_lowercase();
        let parts = order.iter().flat_map(|id| [format!("id=\"{id}\""), format!("about {id}.")]);
        let parts = ["first.".to_owned()].into_iter().chain(parts);
        assert!(parts.map(|part| page.rfind(&part).unwrap()).is_sorted(), "{page}");
    }
}

/// Of the translation, and not of the built-in words, which have their own test.
fn warnings(course: &Course) -> String {
    course.problems().into_iter().filter(|told| !told.starts_with("locales/")).collect()
}

#[track_caller]
fn edit(course: &Course, file: &str, old: &str, new: &str) {
    let text = course.read(file);
    assert_holds(&text, old);
    course.write(file, text.replacen(old, new, 1));
}

#[test]
fn a_translation_is_the_whole_site_again_with_the_same_routes_anchors_and_ids() {
    let course = translated();
    assert_eq!(warnings(&course), "");
    let course = course.built();
    let (page, rules) = (course.page("ja/basics/first/"), course.page("ja/basics/rules/"));
    for part in [
        "<html lang=\"ja\"",
        "<h1>最初の手</h1>",
        "<h2 id=\"on-the-board\">盤の上で",
        "黒が打てる場所は4か所です。",
        "id=\"board-first\"",
        "data-story=\"first\"",
        "data-lesson=\"basics&#x2f;first&#x2f;\"",
        "href=\"../../basics/rules/#who-starts\">ルール</a>",
        "src=\"../../../basics/dot.svg\" alt=\"点\"",
        "href=\"../../glossary/#wall\">壁</a>",
        "href=\"../../../basics/first/\" hreflang=\"en\"",
        "hreflang=\"ja\" href=\"https://example.org/club/ja/basics/first/\"",
        "hreflang=\"x-default\" href=\"https://example.org/club/basics/first/\"",
        "content=\"https://example.org/club/assets/images/card.",
        "これは試訳です。",
    ] {
        assert_holds(&page, part);
    }
    assert_holds(&rules, "<strong>「交互」</strong>に");
    assert_holds(&course.page("basics/first/"), "href=\"../../ja/basics/first/\" hreflang=\"ja\"");
    assert_holds(&course.page("ja/scenarios/"), "<option value=\"rules\">基本</option>");
    assert_holds(&course.read("site/ja/search.json"), "e5を返します");
    assert!(!course.read("site/search.json").contains("返します"));
    assert_holds(
        &course.read("site/sitemap.xml"),
        "<loc>https://example.org/club/ja/basics/</loc><xhtml:link rel=\"alternate\" \
         hreflang=\"en\" href=\"https://example.org/club/basics/\">",
    );
    let site = course.site();
    let in_japanese =
        site.iter().filter_map(|(name, bytes)| Some((name.strip_prefix("ja").ok()?, bytes)));
    for (name, bytes) in in_japanese {
        let text = String::from_utf8_lossy(bytes);
        assert!(site.contains_key(name), "{name:?} is only in Japanese");
        assert!(!name.starts_with("assets") && !name.ends_with("dot.svg"), "{name:?} is a copy");
        assert!(!text.contains("data-untranslated "), "{name:?}");
        let words = JAPANESE.iter().map(|(source, _)| source).filter(|source| source.contains(' '));
        assert_eq!(words.into_iter().find(|source| text.contains(**source)), None, "{name:?}");
    }
    let pages = site.keys().filter(|name| name.ends_with("index.html"));
    assert_eq!(pages.clone().filter(|name| name.starts_with("ja")).count() * 2, pages.count());
}

#[test]
fn a_mistranslation_of_each_kind_fails_at_its_line() {
    let course = translated();
    let clean = course.read(PO);
    let mut slips = vec![
        ("黒はf5に", "黒はf6に", "f6"),
        ("黒はf5に", "黒はｆ６に", "f6"),
        ("ます。e5を返します。", "ます。", "e5"),
        ("黒はf5に打ちます。e5を", "黒はe5に打ちます。f5を", "e5"),
        ("四個", "5個", "5"),
        ("四個", "５個", "5"),
        ("四個", "五個", "5"),
        ("黒はf5に", "白はf5に", "White"),
        ("所は{{ mobility.white }}", "所は{{ mobility.black }}", "`{{ mobility.black }}` where"),
        ("所は{{ mobility.white }}か所です", "所があります", "leaves out the fact"),
        ("所は{{ mobility.black }}", "所は{{ step 1: mobility.black }}", "step 1"),
        (
            "[ルール](02-rules.md#who-starts)",
            "[ルール](02-rules.md)",
            "link to `02-rules.md` where",
        ),
        ("[ルール](02-rules.md#who-starts)", "ルール", "leaves out the link"),
        ("ます。[^note]", "ます。", "footnote"),
        ("壁は別", "壁<script></script>は別", "<script>"),
        ("壁は別", "**壁 **は別", "`**`"),
        ("壁は別", "- 壁は別", "one paragraph"),
        ("\"名前", "\"名|前", "cell"),
        ("\"盤の上で", "\"盤の\\n上で", "one line"),
    ];
    // Each run has one slip on as many lines as it can.
    while !slips.is_empty() {
        let (mut text, mut planted) = (clean.clone(), BTreeMap::new());
        slips.retain(|&(right, wrong, complaint)| {
            let line = clean[..clean.find(right).unwrap()].matches('\n').count() + 1;
            let Entry::Vacant(free) = planted.entry(line) else { return true };
            free.insert((wrong, complaint));
            text = text.replacen(right, wrong, 1);
            false
        });
        course.write(PO, text);
        let found = course.problems();
        for (line, (wrong, complaint)) in planted {
            let is_told = |told: &String| {
                told.starts_with(&format!("{PO}:{line}:"))
                    && told.split(" [").next().unwrap().contains(complaint)
            };
            assert!(found.iter().any(is_told), "{wrong}: {found:#?}");
        }
    }
    course.write(PO, clean.replace("黒はf5に", "黒はf6に"));
    course.refused(&["build"]);
    course.refused(&["check", PO]);
    assert!(!course.path("site").exists());
    course.ok(&["check", "translations/ja/glossary.po"]);
}

#[test]
fn a_passage_that_has_changed_falls_back_and_is_marked_and_reported() {
    let course = translated();
    edit(&course, "content/01-basics/01-first.md", "title: First move", "title: The first move");
    edit(&course, "content/01-basics/01-first.md", "Black has {{", "Now Black has {{");
    edit(&course, "content/01-basics/01-first.md", "first,\nand look", "first, and\nlook");
    edit(&course, "content/scenarios/first.yaml", "flips e5.", "flips {{ phrase.flips }}.");
    edit(&course, PO, "msgstr \"中央\"", "msgstr \"\"");
    assert_holds(&warnings(&course), "1 not translated, 3 changed");
    let course = course.built();
    let page = course.page("ja/basics/first/").replace(" dir=\"auto\" data-untranslated", "");
    for part in [
        "<title>The first move",
        "<h1><span lang=\"en\">The first move</span></h1>",
        "<p><span lang=\"en\">Now Black has 4 moves.</span></p>",
        "<p lang=\"en\">Black plays ",
        "flips 1 disc.",
        "untranslated-notice",
        "を見る前に",
    ] {
        assert_holds(&page, part);
    }
    assert!(!course.page("ja/basics/rules/").contains("untranslated-notice"));
}

#[test]
fn a_title_with_no_translation_names_its_language_wherever_it_is_text() {
    let course = translated();
    edit(&course, "content/scenarios/first.yaml", "title: Opening", "title: Cut & thrust");
    edit(&course, "content/01-basics/01-first.md", "title: First move", "title: A start");
    let course = course.built();
    let page = |route| course.page(route).replace(" dir=\"auto\" data-untranslated", "");
    let board = "<span lang=\"en\">Cut &amp; thrust</span>";
    assert_holds(&page("ja/basics/first/"), &format!("<p class=\"board-title\">{board}"));
    assert_holds(&page("ja/scenarios/first/"), &format!("<h1>{board}"));
    assert_holds(&page("ja/scenarios/first/"), "aria-label=\"Cut &amp; thrust\"");
    assert_holds(&page("ja/scenarios/"), board);
    for route in ["ja/", "ja/lessons/", "ja/basics/", "ja/basics/rules/", "ja/scenarios/first/"] {
        assert_holds(&page(route), "<span lang=\"en\">A start</span>");
    }
    assert!(!page("basics/first/").contains("<span lang"));
}

#[test]
fn bringing_the_files_up_to_date_loses_nothing() {
    let course = translated();
    edit(&course, PO, "#. A heading.", "# Too stiff?\n#. A heading.");
    let (lesson, before) =
        ("content/01-basics/01-first.md", files_in(&course.path("translations")));
    course.ok(&["translate", "ja"]);
    assert_eq!(files_in(&course.path("translations")), before);

    edit(&course, lesson, "## On the board", "## On the boards");
    edit(&course, lesson, "| a1 | Corner |\n", "");
    std::fs::rename(course.path(lesson), course.path("content/01-basics/01-start.md")).unwrap();
    course.ok(&["translate", "ja"]);
    let moved = course.read("translations/ja/01-basics/01-start.po");
    assert_holds(&moved, "# Too stiff?\n#. A heading.");
    assert_holds(
        &moved,
        "#, fuzzy\n#| msgid \"On the board\"\nmsgctxt \"/basics/start/\"\n\
         msgid \"On the boards\"\nmsgstr \"盤の上で\"",
    );
    assert_holds(&course.read(PO), "#~ msgid \"Corner\"\n#~ msgstr \"隅\"");
    assert_holds(&warnings(&course), "0 not translated, 1 changed");

    std::fs::remove_file(course.path("content/01-basics/01-start.md")).unwrap();
    course.write(lesson, LESSON);
    course.ok(&["translate", "ja"]);
    edit(&course, PO, "#, fuzzy\n#| msgid \"On the board\"\n", "");
    assert!(files_in(&course.path("translations")) == before, "{}", course.read(PO));

    course.write("content/scenarios/first.yaml", "title: [");
    assert_holds(&course.refused(&["translate", "ja"]), "first.yaml");
    assert_eq!(files_in(&course.path("translations")), before);
}

#[test]
fn a_remark_on_a_whole_file_is_kept_even_if_nothing_else_is_in_it() {
    let course = Course::with(&[("content/a.md", "Some words.")]);
    let header = "msgid \"\"\nmsgstr \"Language: fr\\n\"\n";
    let files = [
        ("translations/fr/a.po", "# À faire.\n".to_owned()),
        ("translations/fr/notes.po", format!("# À faire.\n{header}")),
        ("translations/fr/joined.po", format!("{header}\n# À faire.\n{header}")),
    ];
    files.iter().for_each(|(name, text)| course.write(name, text));
    for _ in 0..2 {
        course.ok(&["translate", "fr"]);
        for (name, _) in &files {
            assert_eq!(course.read(name).matches("# À faire.").count(), 1, "{name}");
        }
    }
    assert_holds(&course.read("translations/fr/a.po"), "charset=UTF-8");
}

/// On Windows and macOS, the old name and the new are one file.
#[test]
fn a_translation_follows_a_file_whose_name_changes_only_in_case() {
    let course = Course::with(&[("content/Corners.md", "Some words.")]);
    course.ok(&["translate", "fr"]);
    edit(
        &course,
        "translations/fr/Corners.po",
        "words.\"\nmsgstr \"",
        "words.\"\nmsgstr \"Des mots.",
    );
    std::fs::rename(course.path("content/Corners.md"), course.path("content/corners.md")).unwrap();
    course.ok(&["translate", "fr"]);
    assert_holds(&course.read("translations/fr/corners.po"), "\nmsgstr \"Des mots.\"");
}

#[test]
fn a_file_is_read_as_poedit_and_windows_save_it() {
    let course = Course::with(&[
        ("content/site.yaml", "title: Club\ntranslations: fr"),
        (
            "content/a.md",
            "# Corners\n\nA disc on a1 is \"safe\", and it stays so until the game is over.",
        ),
    ]);
    let saved =
        include_str!("../../../tests/samples/translations/format-1.po").replace('\n', "\r\n");
    course.write("translations/fr/a.po", format!("\u{feff}{saved}"));
    course.write("translations/fr/a.mo", [0xde, 0x12, 0x04, 0x95]);
    let course = course.built();
    assert_holds(
        &course.page("fr/a/"),
        "Un pion en a1 est « définitif » jusqu’à la fin de la partie.",
    );
    course.ok(&["translate", "fr"]);
    for kept in ["X-Generator: Poedit", "# À revoir.", "#~ msgstr \"Bords\""] {
        assert_holds(&course.read("translations/fr/a.po"), kept);
    }
    course.write("translations/fr/a.po", saved.replace("Format: 1", "Format: 2"));
    assert_holds(&course.refused(&["translate", "fr"]), "upgrade outflank");
    course.write("translations/fr/a.po", &saved);
    course.write("translations/fr/a copy.po", saved.replace("Les coins", "Coins"));
    assert_holds(&course.refused(&["check"]), "another translation");
}

#[test]
fn a_language_that_cannot_be_built_is_refused_in_the_settings() {
    Course::with(&[
        ("content/site.yaml", "translations:\n- en\n- japanese\n- de\n- fr\n- FR"),
        ("content/de.md", "Text."),
    ])
    .assert_problems(&[
        ("content/site.yaml:2:3", "own `language`"),
        ("content/site.yaml:3:3", "not a language code"),
        ("content/site.yaml:4:3", "de.md is in the way"),
        ("content/site.yaml:6:3", "twice"),
    ]);
}

#[test]
fn every_word_of_any_markdown_is_offered_and_goes_back_in_its_place() {
    let lesson = "\
lorem title
===

\\*lorem* [lorem][key] [key] <https://example.org> `lorem` lorem\\
lorem\x20\x20
lorem

1. lorem
   lorem
   - **lorem** lorem

     lorem
   > lorem
   lorem

lorem term
: lorem

| lorem \\| lorem | `lorem` |
| --- | ---: |
| | 3 |

### lorem {#own}

<details><summary title=\"lorem\">lorem</summary>

lorem <kbd>lorem</kbd>

</details>

- lorem list
  ```diagram
  title: lorem
  summary: lorem, lorem
  steps:
  - say: |
      lorem

      - lorem
  ```

[key]: https://example.org/a
";
    let course = Course::with(&[
        ("content/site.yaml", "translations: [en-GB]"),
        ("content/a.md", lesson),
        ("templates/lesson.html", "{{ page.title }}{{ content }}"),
    ]);
    course.ok(&["translate", "en-GB"]);
    let entry = |entry: &str| match entry.split_once("\nmsgid ") {
        Some((_, rest)) => {
            let source = rest.split("\nmsgstr").next().unwrap().replace("lorem", "ipsum");
            entry.replace("msgstr \"\"", &format!("msgstr {source}"))
        }
        None => entry.into(),
    };
    let file = "translations/en-GB/a.po";
    course.write(file, Vec::from_iter(course.read(file).split("\n\n").map(entry)).join("\n\n"));
    let course = course.built();
    let [source, translated] = ["a/", "en-GB/a/"]
        .map(|route| Vec::from_iter(course.page(route).split_whitespace()).join(" "));
    assert_eq!(translated, source.replace("lorem", "ipsum"));
}
