//! The header of `weights.bin`: a tag with the format's version, then a checksum of the body.

use super::{HEADER, KNOTS, patterns};

const FORMAT: &[u8; 8] = b"OFWGHT01";

pub(super) fn header(body: &[u8]) -> Vec<u8> {
    let fnv = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    [*FORMAT, body.iter().fold(0xcbf2_9ce4_8422_2325, fnv).to_le_bytes()].concat()
}

pub(super) fn is_whole(file: &[u8]) -> bool {
    let classes = patterns::classes().last().map_or(0, |&last| last as usize + 1);
    file.len() == HEADER + KNOTS.len() * classes && file.starts_with(&header(&file[HEADER..]))
}
