//! Two tabs of one browser, used at random. No puzzle may count twice, and each tab must show the
//! rating that a fresh one would.

use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::json;

use crate::support::{DAY, NOON, cases};
use crate::tab::{Storage, Tab, WITH_PACK};

const ADDRESSES: [&str; 9] = [
    "",
    "daily",
    "theme=wedge",
    "book=club",
    "practise",
    "placement",
    "endgame",
    "puzzle=",
    "x&=&",
];

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn a_puzzle_is_rated_once(steps in prop::collection::vec((0..2_usize, 0..12_u8, 0..9_usize), 40)) {
        let (mut tabs, mut storage) = ([Tab::open(""), Tab::open("")], Storage::default());
        for (which, deed, choice) in steps {
            let (others, own) = (tabs[1 - which].fragment.clone(), tabs[which].fragment.clone());
            let tab = &mut tabs[which];
            tab.storage = storage;
            tab.read_storage();
            match deed {
                0..4 => tab.answer(["solved", "missed", "skipped"][choice % 3]),
                4 => tab.hear(json!({ "pressed": (["hint", "undo", "back", "nonsense"][choice % 4]) })),
                5 | 6 => tab.press(["onward", "onward", "practise", "retry", "next-own"][choice % 5]),
                7 => tab.go(ADDRESSES[choice]),
                8 => tab.go(&others),
                9 => tab.hear(json!({ "clock": [NOON + choice as u64 * DAY / 3, 60] })),
                10 => {
                    tab.is_offline ^= true;
                    &mut *tab
                }
                _ => {
                    *tab = Tab::blank(WITH_PACK, tab.storage.clone(), choice as u32);
                    tab.go(&own)
                }
            };
            storage = tab.storage.clone();
            let ids: HashSet<_> = storage.attempts.iter().map(|attempt| &attempt["id"]).collect();
            prop_assert_eq!(ids.len(), storage.attempts.len());
            prop_assert!(storage.attempts.is_sorted_by_key(|attempt| attempt["at"].as_u64()));
            if tab.page.html.contains("data-rating") {
                prop_assert_eq!(tab.rating(), Tab::blank(WITH_PACK, storage.clone(), 0).rating());
            }
            let has_way_on = ["Try again", "Begin with", "On to the"].iter().any(|way| tab.page.html.contains(way));
            prop_assert!(tab.story.is_some() || has_way_on, "{}", tab.page.html);
        }
    }
}
