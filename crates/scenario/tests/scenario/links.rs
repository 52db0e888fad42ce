//! Where the links of a caption stand in its file.

use crate::support::scenario;

#[test]
fn each_of_thousands_of_links_has_its_own_place() {
    let links: Vec<_> = (0..3000).map(|number| format!("[a](a{})", number % 7)).collect();
    let lines: Vec<_> = links.chunks(9).map(|line| line.join(" ")).collect();
    let say = lines.join("\n      ");
    let yaml = format!("title: T\nsteps:\n  - say: >\n      {{{{ empty }}}} a0 {say}\n");
    let places = yaml.match_indices("](").map(|(at, _)| at + 2..at + 4);
    let expected: Vec<_> = places.map(|place| (yaml[place.clone()].to_owned(), place)).collect();
    assert_eq!(scenario(&yaml).links(), expected);
}

#[test]
fn an_address_that_is_spelt_otherwise_has_the_place_of_its_link() {
    let yaml = "title: T\nsteps:\n  - play: f5\n    say: See [this](x#{{ move }}), [that](a\\_b) and [z](z).\n";
    let scenario = scenario(yaml);
    let found = scenario.links().iter().map(|(address, place)| (&**address, &yaml[place.clone()]));
    let expected = [("x#f5", "x#{{ move }}"), ("a_b", "[that](a\\_b)"), ("z", "z")];
    assert_eq!(Vec::from_iter(found), expected);
}
