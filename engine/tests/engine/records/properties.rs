//! What must hold of any game and of any damage.

use outflank_engine::reversi::record::{Names, Notes, Record, read, read_positions, read_text};
use outflank_engine::reversi::{Game, Position, Setup, SquareSet};
use outflank_engine::{ByColor, Color, checkers};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{games, wthor};

fn any_record() -> impl Strategy<Value = Record> {
    let text = r#"([\[\]{}()"\\;=?%é“” \nBW]|\(;GM\[|"\]|f5|11-15){0,8}"#;
    let name = "Black|Result|Date|B|BO|TY|PB|[a-zé ]{1,4}";
    let tags = prop::collection::vec((name, text), 0..4);
    let comments = prop::collection::vec((0..61_usize, text), 0..4);
    (any::<Option<(u64, u64)>>(), any::<u64>(), 0..70, tags, comments).prop_map(
        |(start, seed, length, tags, comments)| {
            let mut game = start.map_or_else(Game::default, |(black, white)| {
                let [black, white] = [black & !white, white & !black].map(SquareSet::from_bits);
                let setup =
                    Setup { discs: ByColor { black, white }, turn: Color::ALL[seed as usize % 2] };
                Game::new(Position::from_setup(setup).unwrap())
            });
            let mut random = fastrand::Rng::with_seed(seed);
            for _ in 0..length {
                let legal: Vec<_> = game.position().legal_moves().iter().collect();
                let Some(square) = random.choice(legal) else { break };
                game.play(square).unwrap();
            }
            let mut notes = Notes::default();
            tags.iter().for_each(|(name, value)| notes.set_tag(name, value));
            comments
                .iter()
                .for_each(|(at, text)| notes.add_comment(at % (game.moves().len() + 1), text));
            Record::new(game, notes)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn export_then_import_changes_nothing(records in prop::collection::vec(any_record(), 1..4)) {
        for (format, write) in [Record::to_transcript, Record::to_pgn, Record::to_ggf].iter().enumerate() {
            let text: String = records.iter().map(write).collect();
            let file = read(text.as_bytes()).unwrap();
            prop_assert_eq!(file.records().len(), records.len(), "{}", text);
            for (before, after) in records.iter().zip(file.records()) {
                prop_assert_eq!((after.game(), after.error()), (before.game(), None), "{}", text);
                prop_assert!(format == 0 || after.notes() == before.notes(), "{}", text);
            }
        }
    }

    #[test]
    fn a_game_among_words_is_read_whole_or_refused_at_its_slip(
        seed: u64,
        length in 10..=60_usize,
        gap in "| |, |-",
        // Without numbers, two moves a line may as well be a list of openings.
        (row, is_numbered) in prop::sample::select(&[(1, false), (1, true), (2, true), (7, false), (60, false)][..]),
        before in "|Moves: |Hi Bo,\n\nhere it is |> |棋譜は|Date: Sun Jun 10 14:33:24 2018\n\n",
        after in "|\\.| - what a game!|\n\nThanks, Ana|です。| 33-31|\nWas g7 the mistake\\?",
        slip in prop::option::of((any::<prop::sample::Index>(), "[a-h][09]|[x-z][1-8]|[a-h]{2}|[a-h][1-8]{2}")),
    ) {
        let (mut game, mut random) = (Game::default(), fastrand::Rng::with_seed(seed));
        while let Some(square) = random.choice(game.position().legal_moves().iter().collect::<Vec<_>>()) {
            game.play(square).unwrap();
        }
        let mut moves: Vec<_> = game.moves().iter().take(length).map(|m| m.square().to_string()).collect();
        let message = |moves: &[String]| {
            let number = |at: usize| if is_numbered { format!("{}. ", at + 1) } else { String::new() };
            let rows: Vec<_> = moves.chunks(row).enumerate().map(|(at, row)| number(at) + &row.join(&gap)).collect();
            let start = if rows.len() > 1 || is_numbered { "\n" } else { "" };
            format!("{before}{start}{}{after}", rows.join("\n"))
        };
        let Some((at, slip)) = slip else {
            let text = message(&moves);
            prop_assert_eq!(games(&text), [moves.concat()], "{}", text);
            return Ok(());
        };
        // Two letters in place of the last move cannot be told from a word.
        let at = at.index(moves.len() - 1);
        moves[at] = slip;
        let text = message(&moves);
        let file = read_text(&text).unwrap();
        let first = &file.records()[0];
        prop_assert!(file.records().iter().any(|record| record.error().is_some()), "{}", text);
        // A line that does not fit the one above may be taken for a bad game of its own.
        if first.error().is_some() || row == 60 {
            prop_assert_eq!(first.game().to_string(), moves[..at].concat(), "{}", text);
        }
    }

    #[test]
    fn damage_never_panics_a_reader(
        record in any_record(),
        edits in prop::collection::vec(any::<(u16, u8, bool)>(), 1..6),
    ) {
        let table = format!("id,moves\n1,\"{}\"\n", record.game());
        let pdn = "[FEN \"W:W26,K1:B22,14.\"]\n1... 26x17x10 {won} (1... 26x10) 0-1".to_owned();
        let sgf = r"(;FF[4]GM[2]AB[ed][de]AW[dd:dd][ee]C[a\]];B[fe](;W[d6];B[])(;W[f6]))".to_owned();
        let json = r#"[{"players":[{"name":"é"}],"position":{"moves":[{"m":"F5"},{"s":"WIN"}]}}]"#.to_owned();
        let mail = format!("Black: é\nLook: {} (33-31) ｆ５。\n+f5-d6: +2\n#moves=f5(d3)", record.game());
        let texts = [record.to_transcript(), record.to_pgn(), record.to_ggf(), table, pdn, sgf, json, mail];
        for mut bytes in texts.map(String::into_bytes).into_iter().chain([wthor(1, 8, &[&[56, 64]])]) {
            for &(at, byte, cuts) in &edits {
                let at = usize::from(at) % bytes.len();
                if cuts && byte < 64 { bytes.truncate(at + 1) } else { bytes[at] = byte }
            }
            assert_readers_cope(&bytes);
        }
    }

    #[test]
    fn noise_never_panics_a_reader(
        bytes in any::<Vec<u8>>(),
        text in r#"([\[\]{}()"\\;,#%é“”× \n\tx.-]|\(;|;\)|B\[|\[A "|f5|d6|11|15|XO-XO-XO-XO-XO-XO-|[+:＃Ｆ５ー甲。 ]|pa|c3-d4|GM\[2\]){0,30}"#,
    ) {
        assert_readers_cope(&bytes);
        assert_readers_cope(text.as_bytes());
    }
}

/// Whatever was read must be a legal game, and whatever was not must be explained.
fn assert_readers_cope(bytes: &[u8]) {
    for record in read(bytes).iter().flat_map(|file| file.records()) {
        assert_eq!(Game::new(record.game().start()).replay(&record.game().to_string()), Ok(()));
        assert!(
            record
                .error()
                .is_none_or(|error| !error.cause().is_empty() && !error.to_string().contains('⟦'))
        );
    }
    assert!(read_positions(bytes).iter().flatten().all(|position| position.line() > 0));
    assert!(!(checkers::record::is_pdn(bytes) && checkers::record::read(bytes).is_empty()));
    assert!(Names::default().add(bytes).is_err() || Names::is_name_file(bytes));
}
