//! The short cut of every importer. Nearly all of Devin's bytes are message text, which no report needs,
//! and stepping over it 64 bytes at a time is several times faster than parsing it.

use wide::u8x16;

/// Strings longer than this are left out. Ids, times and names are far shorter.
const LONG: usize = 160;
const BLOCK: usize = 64;

/// Stands where a string was left out. An importer that needs such a field reports a bad value,
/// and whatever gives a warning is read again in full.
pub(super) const LEFT_OUT: &str = r#""\u0000""#;

/// The same JSON, with each long string replaced by a mark.
pub fn skim(json: &[u8]) -> Vec<u8> {
    let mut skimmed = Vec::new();
    skim_into(json, &mut skimmed);
    skimmed
}

pub(super) fn skim_into(json: &[u8], skimmed: &mut Vec<u8>) {
    skimmed.clear();
    let (blocks, tail) = json.as_chunks::<BLOCK>();
    let mut last_block = [0; BLOCK];
    last_block.iter_mut().zip(tail).for_each(|(slot, byte)| *slot = *byte);

    let (mut copied, mut opened, mut escape_carry) = (0, None, 0);
    for (index, block) in blocks.iter().chain([&last_block]).enumerate() {
        let (quotes, backslashes) = find_quotes_and_backslashes(block);
        let mut quotes = quotes & !escaped(backslashes, &mut escape_carry);
        while quotes != 0 {
            let at = index * BLOCK + quotes.trailing_zeros() as usize;
            quotes &= quotes - 1;
            match opened.take() {
                None => opened = Some(at),
                Some(start) if at - start > LONG => {
                    skimmed.extend_from_slice(json.get(copied..start).unwrap_or_default());
                    skimmed.extend_from_slice(LEFT_OUT.as_bytes());
                    copied = at + 1;
                }
                Some(_) => {}
            }
        }
    }
    skimmed.extend_from_slice(json.get(copied..).unwrap_or_default());
}

/// One bit for each byte of the block.
#[inline(always)]
fn find_quotes_and_backslashes(block: &[u8; BLOCK]) -> (u64, u64) {
    let (mut quotes, mut backslashes) = (0, 0);
    for (index, lane) in block.as_chunks::<16>().0.iter().enumerate() {
        let lane = u8x16::new(*lane);
        quotes |= u64::from(lane.simd_eq(u8x16::splat(b'"')).to_bitmask()) << (16 * index);
        backslashes |= u64::from(lane.simd_eq(u8x16::splat(b'\\')).to_bitmask()) << (16 * index);
    }
    (quotes, backslashes)
}

/// The bytes that follow an odd run of backslashes. `carry` is 1 when the block's first byte does.
#[inline(always)]
fn escaped(backslashes: u64, carry: &mut u64) -> u64 {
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
