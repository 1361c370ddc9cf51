//! Drops long strings from JSON before it is parsed. Nearly all of Devin's bytes are message text, which no report needs,
//! and stepping over it 64 bytes at a time is several times faster than parsing it.

use wide::u8x16;

/// Strings longer than this are left out. Ids, times and names are far shorter.
const LONG: usize = 160;
pub(super) const BLOCK: usize = 64;

/// Replaces a string that was left out. A reader that needs the field reports a bad value, and any input with a warning
/// is then read again in full.
pub(super) const LEFT_OUT: &str = r#""\u0000""#;

/// The same JSON, with each long string replaced by a mark. Zeroed bytes, as a crash leaves them, could join
/// two strings and hide what lay between, so JSON that has any is left whole.
pub fn skim(json: &[u8]) -> Vec<u8> {
    skim_except(json, |_, _| false)
}

/// Like [`skim`], but `keeps` is shown the JSON before each long string and the string's content, and may keep it.
pub(crate) fn skim_except(json: &[u8], keeps: impl Fn(&[u8], &[u8]) -> bool) -> Vec<u8> {
    let mut skimmed = Vec::new();
    copy_short(json, &mut skimmed, keeps, leave_out);
    skimmed
}

pub(crate) fn skim_into<'a>(json: &[u8], skimmed: &'a mut Vec<u8>) -> &'a [u8] {
    copy_short(json, skimmed, |_, _| false, leave_out)
}

fn leave_out(_: &[u8], skimmed: &mut Vec<u8>) {
    skimmed.extend_from_slice(LEFT_OUT.as_bytes());
}

/// `replace` is given the content of each string that is left out, and writes what stands for it.
pub(super) fn copy_short<'a>(
    json: &[u8],
    skimmed: &'a mut Vec<u8>,
    keeps: impl Fn(&[u8], &[u8]) -> bool,
    replace: impl Fn(&[u8], &mut Vec<u8>),
) -> &'a [u8] {
    let is_kept =
        |start: usize, end| json.get(..start).zip(json.get(start + 1..end)).is_some_and(|it| keeps(it.0, it.1));
    skimmed.clear();
    let (blocks, tail) = json.as_chunks::<BLOCK>();
    let mut last_block = [b' '; BLOCK];
    if let Some(start) = last_block.get_mut(..tail.len()) {
        start.copy_from_slice(tail);
    }

    let (mut copied, mut opened, mut escape_carry, mut lowest) = (0, None, 0, u8x16::splat(u8::MAX));
    let mut index = 0;
    while index <= blocks.len() {
        let [a, b, c, d]: [u8x16; 4] = bytemuck::cast(*blocks.get(index).unwrap_or(&last_block));
        lowest = lowest.min(a.min(b).min(c.min(d)));
        let mut quotes = positions_of(b'"', a, b, c, d) & !escaped(positions_of(b'\\', a, b, c, d), &mut escape_carry);
        if quotes == 0 && opened.is_some() && index < blocks.len() {
            index = end_of_text(json, (index + 1) * BLOCK) / BLOCK;
            let before = json.get(..index * BLOCK).unwrap_or_default();
            escape_carry = before.iter().rev().take_while(|&&byte| byte == b'\\').count() as u64 % 2;
            continue;
        }
        while quotes != 0 {
            let at = index * BLOCK + quotes.trailing_zeros() as usize;
            quotes &= quotes - 1;
            match opened.take() {
                None => opened = Some(at),
                Some(start) if at - start > LONG && !is_kept(start, at) => {
                    skimmed.extend_from_slice(json.get(copied..start).unwrap_or_default());
                    replace(json.get(start + 1..at).unwrap_or_default(), skimmed);
                    copied = at + 1;
                }
                Some(_) => {}
            }
        }
        index += 1;
    }
    if lowest.simd_eq(u8x16::splat(0)).any() {
        skimmed.clear();
        copied = 0;
    }
    skimmed.extend_from_slice(json.get(copied..).unwrap_or_default());
    skimmed
}

/// Skips from `start`, inside a string, to the first block that has a zero byte or may end the string.
#[inline(never)]
fn end_of_text(json: &[u8], start: usize) -> usize {
    let mut rest = json.get(start.saturating_sub(2)..).unwrap_or_default();
    while let Some(window) = rest.first_chunk::<{ BLOCK + 2 }>() {
        let stops = stops::<0>(window).min(stops::<16>(window)).min(stops::<32>(window)).min(stops::<48>(window));
        if stops.simd_eq(u8x16::splat(0)).any() {
            break;
        }
        rest = rest.get(BLOCK..).unwrap_or_default();
    }
    json.len() - rest.len() + 2
}

/// Gives 0 for each zero byte, and each quote not preceded by a single backslash. The window starts two bytes early.
#[inline(always)]
fn stops<const AT: usize>(window: &[u8; BLOCK + 2]) -> u8x16 {
    let (lane, backslash) = (lane_at(window, AT + 2), u8x16::splat(b'\\'));
    let is_escaped = lane_at(window, AT + 1).simd_eq(backslash) & !lane_at(window, AT).simd_eq(backslash);
    lane.min((lane ^ u8x16::splat(b'"')) | is_escaped)
}

#[inline(always)]
fn lane_at(bytes: &[u8], at: usize) -> u8x16 {
    match bytes.get(at..).and_then(<[u8]>::first_chunk) {
        Some(lane) => u8x16::new(*lane),
        None => u8x16::splat(0),
    }
}

/// How many bytes come before the first quote, backslash or control character.
#[inline(always)]
pub(super) fn plain_length(bytes: &[u8]) -> usize {
    let (mut rest, splat) = (bytes, u8x16::splat);
    while let Some((lane, after)) = rest.split_first_chunk() {
        let lane = u8x16::new(*lane);
        let special = lane.simd_eq(splat(b'"')) | lane.simd_eq(splat(b'\\')) | lane.simd_eq(lane.min(splat(0x1f)));
        match special.to_bitmask() {
            0 => rest = after,
            found => return bytes.len() - rest.len() + found.trailing_zeros() as usize,
        }
    }
    while let [0x20 | 0x21 | 0x23..=0x5b | 0x5d.., after @ ..] = rest {
        rest = after;
    }
    bytes.len() - rest.len()
}

/// How many bytes of white space come first.
#[inline(never)]
pub(super) fn space_length(bytes: &[u8]) -> usize {
    let mut rest = bytes;
    while let [b' ' | b'\n' | b'\r' | b'\t', after @ ..] = rest {
        let indent = after.first_chunk().map(|&lane| u8x16::new(lane).simd_eq(u8x16::splat(b' ')).to_bitmask());
        rest = after.get(indent.unwrap_or(0).trailing_ones() as usize..).unwrap_or_default();
    }
    bytes.len() - rest.len()
}

/// A bit mask of where `byte` occurs in a block.
#[inline(always)]
pub(super) fn positions_of(byte: u8, a: u8x16, b: u8x16, c: u8x16, d: u8x16) -> u64 {
    let wanted = u8x16::splat(byte);
    u64::from(a.simd_eq(wanted).to_bitmask())
        | u64::from(b.simd_eq(wanted).to_bitmask()) << 16
        | u64::from(c.simd_eq(wanted).to_bitmask()) << 32
        | u64::from(d.simd_eq(wanted).to_bitmask()) << 48
}

/// The bytes that follow an odd run of backslashes. `carry` is 1 when the block's first byte does.
#[inline(always)]
pub(super) fn escaped(backslashes: u64, carry: &mut u64) -> u64 {
    const EVEN: u64 = 0x5555_5555_5555_5555;
    let backslashes = backslashes & !*carry;
    let starts = backslashes & !(backslashes << 1);
    // Adding a run's first bit to the run moves that bit to the byte after it.
    let after_even_start = backslashes.wrapping_add(starts & EVEN) & !backslashes;
    let (after_odd_start, runs_off_the_end) = backslashes.overflowing_add(starts & !EVEN);
    let escaped = (after_even_start & !EVEN) | (after_odd_start & !backslashes & EVEN) | *carry;
    *carry = runs_off_the_end.into();
    escaped
}
