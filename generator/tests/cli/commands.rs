//! `init`, `new`, `check` on single files, `schema` and the help.

use serde_json::Value;

use crate::course::{Course, SCENARIO, assert_holds, files_in};

#[test]
fn init_and_new_give_a_course_with_no_problem() {
    let course = Course::with(&[("README.md", "mine")]);
    course.ok(&["init", ".", "--title", "Club: #1"]);
    assert_eq!(course.read("README.md"), "mine");
    assert_holds(&course.read(".github/workflows/pages.yml"), "outflank build");
    assert_eq!(course.read("scenario.schema.json"), course.ok(&["schema"]));
    let schema: serde_json::Value = serde_json::from_str(&course.ok(&["schema"])).unwrap();
    assert_eq!(schema["required"], serde_json::json!(["title", "steps"]));
    for (arguments, path) in [
        (&["lesson", "Edges: 'why' & how"][..], "01-first-steps/03-edges-why-how.md"),
        (&["lesson", "Parity", "--chapter", "End games"], "02-end-games/01-parity.md"),
        (&["lesson", "2026", "--chapter", "first steps"], "01-first-steps/04-2026.md"),
        (&["scenario", "[A] wedge"], "scenarios/a-wedge.yaml"),
    ] {
        let printed = course.ok(&[&["new"], arguments].concat());
        assert_eq!(printed.trim().replace('\\', "/"), format!("content/{path}"));
    }
    course.write(
        "content/site.yaml",
        course.read("content/site.yaml").replace("# strict:", "strict:"),
    );
    course.assert_problems(&[]);
    let page = course.built().page("first-steps/edges-why-how/");
    assert_holds(&page, "<title>Edges: &#x27;why&#x27; &amp; how · Club: #1</title>");
}

#[test]
fn init_and_new_overwrite_nothing() {
    let course =
        Course::with(&[("content/7-Edges.md", "mine"), ("content/scenarios/more/A.yml", SCENARIO)]);
    let before = files_in(&course.path(""));
    assert_holds(&course.refused(&["init", "."]), "already holds a course");
    assert_holds(&course.refused(&["new", "lesson", "edges"]), "7-Edges.md");
    assert_holds(&course.refused(&["new", "scenario", "a"]), "A.yml");
    assert_holds(&course.refused(&["new", "scenario", "../.."]), "a letter or a digit");
    assert!(files_in(&course.path("")) == before);
    assert_holds(&Course::with(&[]).refused(&["new", "lesson", "A"]), "outflank init");
}

#[test]
fn full_width_numbers_and_keys_are_read_in_arguments_and_titles_keep_theirs() {
    let course = Course::with(&[("１.txt", "[Date \"2020\"] 1. f5 d6 *")]);
    assert_holds(&course.ok(&["perft", "３", "－－ｊｓｏｎ"]), "\"nodes\":56");
    let counted = course.ok(&["opening", "--games", "１.txt", "--year=２０１９－２０２０"]);
    assert_holds(&counted, "comes up in 1 game");
    course.ok(&["ｉｎｉｔ", "new", "--title", "第１回"]);
    assert_holds(&course.read("new/content/site.yaml"), "第１回");
    assert_eq!(course.run(&["perft", "ｘ"]).status.code(), Some(2));
}

#[test]
fn an_address_that_the_site_has_taken_is_refused_or_warned_of() {
    let course = Course::with(&[("content/index.md", "")]);
    for chapter in ["Review", "play", "2 Puzzles"] {
        let said = course.refused(&["new", "lesson", "A", "--chapter", chapter]);
        assert_holds(&said, "the site's own pages");
    }
    assert_holds(&course.refused(&["new", "lesson", "Explore"]), "/explore/");
    assert_eq!(files_in(&course.path("")).len(), 1);
    course.write("content/02-review/01-a.md", "Text.");
    course.assert_problems(&[("content/02-review:1:1", "/review/ is the site's own")]);
    course.built();
}

#[test]
fn the_pages_workflow_installs_one_commit_and_keeps_it_whatever_the_course_does() {
    let course = Course::with(&[]);
    course.ok(&["init", "."]);
    let workflow: Value =
        serde_yaml::from_str(&course.read(".github/workflows/pages.yml")).unwrap();
    let steps = workflow["jobs"]["publish"]["steps"].as_array().unwrap();
    let place = |words| steps.iter().position(|step| step.to_string().contains(words)).unwrap();
    assert!(place("--rev") < place("cache/save") && place("cache/save") < place("outflank build"));
    assert_holds(steps[place("cache/restore")]["with"]["key"].as_str().unwrap(), "OUTFLANK_REV");
    let readme = course.read("README.md");
    assert!(readme.find("OUTFLANK_REV").unwrap() < readme.find("Push this folder").unwrap());
}

#[test]
fn check_takes_single_files_and_folders() {
    let course = Course::with(&[
        ("content/good.md", "[x](bad.md)"),
        ("content/bad.md", "[x](gone.md)"),
        ("loose/good.yml", SCENARIO),
        ("loose/bad.yaml", &SCENARIO.replace("f5", "a1")),
        ("empty/notes.txt", ""),
    ]);
    course.ok(&["check", "content/good.md", "loose/good.yml"]);
    assert_holds(&course.refused(&["check", "content/bad.md"]), "content/bad.md:1:5");
    assert_holds(&course.refused(&["check", "loose"]), "bad.yaml:4:11");
    assert_holds(&course.refused(&["check", "empty"]), "no course");
    assert_holds(&course.refused(&["check", "absent.yaml"]), "cannot read absent.yaml");
    assert_holds(&course.refused(&["build", "loose"]), "not a course");
    assert!(!course.path("site").exists());
}

#[test]
fn a_problem_in_json_has_the_promised_fields() {
    let output = Course::lesson("é [x](gone.md)").run(&["check", "--json"]);
    let problem: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&problem["line"], &problem["column"]], [1, 7]);
    let file = format!("content{}a.md", std::path::MAIN_SEPARATOR);
    assert_eq!([&problem["file"], &problem["severity"]], [&file, "error"]);
    assert_holds(problem["message"].as_str().unwrap(), "gone.md");
}

#[test]
fn every_command_has_an_example_a_completion_and_a_place_in_the_manual() {
    let course = Course::with(&[]);
    let (help, completions) = (course.ok(&["--help"]), course.ok(&["completions", "fish"]));
    let listing = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let names = listing.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<_> = names.filter(|name| !matches!(*name, "" | "help")).collect();
    assert!(names.contains(&"build"), "{help}");
    for name in names {
        assert_holds(&course.ok(&[name, "--help"]), "Example");
        assert_holds(&completions, &format!("-a \"{name}\""));
        assert_holds(include_str!("../../../docs/commands.md"), &format!("| `{name}"));
    }
    assert_eq!(course.run(&["build", "--no-such-flag"]).status.code(), Some(2));
}

#[test]
fn a_lesson_is_checked_with_its_scenarios_and_each_problem_is_told_once() {
    let course = Course::with(&[
        ("content/a.md", "```scenario\nmine\n```"),
        ("content/scenarios/mine.yaml", SCENARIO),
        ("content/scenarios/other.yaml", SCENARIO),
    ]);
    let said = course.command(&["check", "content/a.md"]).output().unwrap().stderr;
    assert_holds(&String::from_utf8(said).unwrap(), "1 lesson and 1 scenario");
    course.write("content/scenarios/mine.yaml", SCENARIO.replace("f5", "a1"));
    let whole_path = course.path("content/scenarios/mine.yaml");
    let said = course.refused(&["check", "content/a.md", whole_path.to_str().unwrap()]);
    assert_holds(&said, "Found 1 error.");
}

#[test]
fn a_strict_course_is_strict_wherever_a_scenario_is_checked() {
    let loose = "title: T\nsteps:\n  - say: White can take h8.\n";
    let course = Course::with(&[
        ("content/a.md", &format!("```scenario\n{loose}```")),
        ("content/scenarios/b.yaml", loose),
    ]);
    course.ok(&["check"]);
    course.write("content/site.yaml", "strict: ture");
    assert_holds(&course.ok(&["check", "--json", "content/scenarios/b.yaml"]), "cannot be `ture`");
    course.write("content/site.yaml", "strict: true");
    for (path, place) in [(".", "a.md:4:25"), ("content/scenarios/b.yaml", "b.yaml:3:25")] {
        let said = course.refused(&["check", path]);
        assert_holds(&said, place);
        assert_holds(&said, "no claim backs what is said of h8");
    }
}
