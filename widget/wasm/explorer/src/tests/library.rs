use std::path::{Path, PathBuf};

use super::open;
use crate::Library;

fn library(files: &[(&str, &[u8])]) -> Library {
    let mut library = Library::new();
    files.iter().for_each(|(name, bytes)| library.add(name, Some(bytes.to_vec())));
    library.read();
    library
}

const PGN: &str = r#"[Black "René <b>Lévy</b>"]
[White "Bo"]

1. f5 {<i>usual</i>} d6 *

[Black "Cy"]
[White "Di"]

1. f5 f6 2. a1 *

[Black "Ed"]

1. d3 *
"#;

#[test]
fn a_list_is_searched_and_a_bad_game_keeps_its_good_moves() {
    let library = library(&[("club.txt", PGN.as_bytes())]);
    assert!(library.report().contains("club.txt: 3 games (PGN)."));
    for (query, tally) in [
        ("", "3 games."),
        ("levy RENE", "1 of 3 games."),
        ("f5 f6", "1 of 3 games."),
        ("fault", "1 of 3 games."),
        ("zed", "No game matches."),
    ] {
        assert_eq!(library.tally(query), tally, "{query}");
    }
    assert!(library.list("", 1).contains("René &lt;b&gt;Lévy"));
    open("explore", &library.link(0).unwrap()).acts("back").shows("&lt;i&gt;usual");
    assert_eq!(library.link(1).unwrap(), "moves=f5f6&black=Cy&white=Di");
    assert!(library.problem(1).contains("line 9, move 3: a1 touches no disc"));
}

#[test]
fn a_file_that_cannot_be_used_says_why_and_leaves_the_list() {
    let mut library = library(&[("club.pgn", PGN.as_bytes())]);
    for (bytes, cause) in [
        (Some(b"(;GM[Othello]TY[10]BO[10 ]B[e4];)".to_vec()), "10"),
        (Some(b"[Event \"x\"]\n1. 11-15 23-19 *".to_vec()), "Checkers"),
        (Some(vec![b' '; Library::most_bytes()]), "larger than 10 MB"),
        (Some(Vec::new()), "no games"),
        (None, "could not be read"),
    ] {
        library.add("other", bytes);
        assert_eq!(library.read(), 0, "{cause}");
        assert!(library.report().contains(cause), "{}", library.report());
        assert_eq!(library.tally(""), "3 games.");
    }
}

#[test]
fn every_real_game_opens_from_its_link() {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/real-files");
    let folder = std::env::var_os("OUTFLANK_REAL_FILES").map_or(beside, PathBuf::from);
    if !folder.is_dir() {
        return eprintln!("skipped: there is no {}", folder.display());
    }
    let bytes = |name: &str| std::fs::read(folder.join(name)).unwrap();
    for name in [
        "wthor/WTH_1985.wtb",
        "pgn/WTH_1977.pgn",
        "pgn/playok_normal.pgn",
        "ggf/ntest-TestGames.ggf",
        "ggf/nboard-test.ggf",
        "positions/fforum-1-19.obf",
        "transcripts/eothello-first-300.csv",
    ] {
        let library = library(&[(name, &bytes(name))]);
        let links: Vec<_> = (0..).map_while(|number| library.link(number)).collect();
        assert!(library.tally("").starts_with(&format!("{} game", links.len())), "{name}");
        for link in links {
            assert_eq!(open("review", &link).problems(), "", "{link}");
        }
    }
    // Names may come after the games.
    let mut library = library(&[("games", &bytes("wthor/WTH_1977.wtb"))]);
    assert_eq!(library.tally("inoue"), "No game matches.");
    library.add("names", Some(bytes("wthor/WTHOR.JOU")));
    library.read();
    assert!(library.tally("inoue").ends_with("of 12 games."));
}
