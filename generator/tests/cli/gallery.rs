//! The gallery of a large course.

use crate::course::{Course, SCENARIO, assert_holds};

fn course_of(scenarios: usize) -> Course {
    let course = Course::with(&[]);
    (0..scenarios).for_each(|n| course.write(&format!("content/scenarios/s{n}.yaml"), SCENARIO));
    course
}

#[test]
fn a_large_gallery_comes_in_pages_that_hold_each_scenario_once() {
    let course = course_of(500).built();
    let pages = ["index", "page-2", "page-3"]
        .map(|name| course.read(&format!("site/scenarios/{name}.html")));
    assert_eq!(pages.each_ref().map(|page| page.matches("<li ").count()), [240, 240, 20]);
    let all = pages.concat();
    assert!((0..500).all(|n| all.contains(&format!(r#"href="../scenarios/s{n}/""#))));
    assert_holds(&pages[1], r#"rel="prev" href="../scenarios/""#);
    assert_holds(&pages[1], r#"rel="next" href="../scenarios/page-3.html""#);
    assert!(!pages[2].contains(r#"rel="next""#));
    assert_holds(&course.read("site/offline.json"), "scenarios/cards.json");
}

#[test]
fn a_courses_own_gallery_still_gets_every_scenario_on_one_page() {
    let course = course_of(241);
    course.write("templates/pages/scenarios.html", "{{ scenarios | length }}");
    let course = course.built();
    assert_eq!(course.page("scenarios/"), "241");
    assert!(!course.path("site/scenarios/page-2.html").exists());
}
