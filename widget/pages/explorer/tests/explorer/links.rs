use fastrand::Rng;

use crate::visit::open;

const SAMPLES: &str = include_str!("../../../../../tests/samples/links/version-1.txt");

fn samples() -> impl Iterator<Item = [&'static str; 3]> {
    SAMPLES.lines().skip(1).map(|line| line.split(" | ").collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn links_of_version_1_open_and_are_written_the_same() {
    for [kind, fragment, words] in samples() {
        for written in [fragment.to_owned(), format!("#v=1&{fragment}")] {
            let mut page = open(kind, &written);
            assert_eq!(
                (page.problems().as_str(), page.shows(words).link().as_str()),
                ("", fragment)
            );
        }
    }
}

#[test]
fn moves_may_be_written_as_people_and_mail_programs_write_them() {
    for moves in ["F5D6(F6)C3", "f5+d6+(f6)+c3", "f5%20d6%28f6%29c3", "1.f5,d6(f6)2.c3"] {
        assert_eq!(open("explore", &format!("moves={moves}")).link(), "moves=f5d6(f6)c3");
    }
}

#[test]
fn a_bad_link_says_what_is_wrong_and_keeps_what_is_good() {
    for (fragment, problem, kept) in [
        ("moves=f5d6a1c3", "Move 3 cannot be played: a1 touches no disc", "moves=f5d6"),
        ("moves=f5d6(f6a1e6)c3&at=1", "Move 3 of a variation cannot", "moves=f5d6(f6)c3"),
        ("moves=f5d6(f6e", "`e` is not a move", "moves=f5d6(f6)"),
        ("moves=f5d6(f6", "may be cut off", "moves=f5d6(f6)"),
        ("moves=f5)d6", "closes no variation", "moves=f5"),
        ("moves=(d3)f5", "before any move", "moves=f5"),
        ("moves=f5&at=9", "names move 9 of 1", "moves=f5"),
        ("moves=f5&rotate=45", "should be 0, 90, 180 or 270, not `45`", "moves=f5"),
        ("moves=f5&show=stable,luck", "no overlay `luck`", "moves=f5&show=stable"),
        ("moves=f5&moves=d3", "`moves` is unknown here, or repeated", "moves=f5"),
        ("board=XO-X&moves=f5", "Its 4 characters", "moves="),
        ("v=2&moves=f5", "format 2, and this site reads only format 1", "moves="),
    ] {
        let mut page = open("explore", fragment);
        assert!(page.problems().contains(problem), "{fragment}: {}", page.problems());
        assert_eq!(page.link(), kept);
    }
    assert!(open("review", "moves=f5&side=green").problems().contains("black or white"));
}

#[test]
fn no_damage_to_a_link_panics_or_lets_markup_in() {
    let mut rng = Rng::with_seed(3);
    let pieces =
        ["(", ")", "&", "=", "%", "%ff", "é", "<img>", "`", "f5", "pass", "9", "&at=", "&note2="];
    for [kind, fragment, _] in samples() {
        for _ in 0..100 {
            let mut damaged: Vec<_> = fragment.split_inclusive(|_| true).collect();
            for _ in 0..rng.u8(1..4) {
                let at = rng.usize(..damaged.len());
                damaged.splice(at..at + rng.usize(..2), rng.choice(pieces));
            }
            let mut page = open(kind, &damaged.concat());
            assert!(!page.html.contains("<img"));
            assert_eq!(open(kind, &page.link()).problems(), "");
        }
    }
    assert!(open("explore", &format!("moves=f5{}", "(".repeat(100_000))).problems().len() < 1000);
}

#[test]
fn a_link_is_told_from_other_pasted_text() {
    let address = " https://example.org/explore/#show=xc&moves=f5\n";
    assert_eq!(outflank_explorer::link_in(address), Some("show=xc&moves=f5"));
    for text in [
        "Look at https://example.org/explore/#moves=f5d6(f6).",
        "My game (https://example.org/explore/#moves=f5d6(f6))\nAna",
        "<https://example.org/explore/#moves=f5d6(f6)>",
    ] {
        assert_eq!(outflank_explorer::link_in(text), Some("moves=f5d6(f6)"), "{text}");
    }
    for text in [
        "f5d6",
        "https://example.org/#top",
        "explore/#moves=f5\nexplore/#moves=d3",
        "[Site \"explore/#moves=f5\"]\n1. d3 c3 *",
    ] {
        assert_eq!(outflank_explorer::link_in(text), None, "{text}");
    }
}
