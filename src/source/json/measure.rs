//! Skims JSON like [`skim`](super::skim), but leaves the length of each long string in its place.

use wide::u8x16;

use super::skim::{BLOCK, copy_short, escaped, positions_of};

/// Marks both ends of a length. It is a noncharacter, which Unicode sets aside for such use.
const MARK: char = '\u{ffff}';

/// `keeps` is shown the JSON before each long string and the string's content, and may keep it.
pub fn measure_into<'a>(json: &[u8], skimmed: &'a mut Vec<u8>, keeps: impl Fn(&[u8], &[u8]) -> bool) -> &'a [u8] {
    copy_short(json, skimmed, keeps, |content, skimmed| {
        skimmed.extend_from_slice(format!("\"{MARK}{}{MARK}\"", characters_in(content)).as_bytes());
    })
}

/// Whether a string stands for one that was measured and left out.
#[inline]
pub fn is_measured(text: &str) -> bool {
    matches!(text.as_bytes(), [0xef, 0xbf, 0xbf, ..])
}

/// The characters in a text, counting each string that was left out at its original length.
pub fn measured_length(text: &str) -> u64 {
    let length = |(piece, is_marked): (&str, bool)| {
        let stated = is_marked.then(|| piece.parse::<u32>().ok()).flatten();
        stated.map_or_else(|| piece.chars().count() as u64, u64::from)
    };
    text.split(MARK).zip([false, true].into_iter().cycle()).map(length).sum()
}

/// How many characters the content of a JSON string has once it is unescaped.
fn characters_in(content: &[u8]) -> usize {
    let (blocks, tail) = content.as_chunks::<BLOCK>();
    let mut last_block = [b' '; BLOCK];
    last_block.iter_mut().zip(tail).for_each(|(slot, byte)| *slot = *byte);
    let (mut surplus, mut in_pairs, mut carry, high_bits) = (0, 0, 0, u8x16::splat(0xc0));
    for index in 0..=blocks.len() {
        let [a, b, c, d]: [u8x16; 4] = bytemuck::cast(*blocks.get(index).unwrap_or(&last_block));
        let continuations = positions_of(0x80, a & high_bits, b & high_bits, c & high_bits, d & high_bits);
        let backslashes = positions_of(b'\\', a, b, c, d);
        let escapes = escaped(backslashes, &mut carry);
        surplus += continuations.count_ones() as usize;
        // Each escape starts with two bytes: a backslash, and another or the byte after an odd run of them.
        in_pairs += (backslashes | escapes).count_ones() as usize;
        let mut numbered = if escapes == 0 { 0 } else { escapes & positions_of(b'u', a, b, c, d) };
        while numbered != 0 {
            let digits = content.get(index * BLOCK + numbered.trailing_zeros() as usize + 1..);
            // The second half of a surrogate pair is no character of its own.
            surplus += 4 + usize::from(matches!(digits, Some([b'd' | b'D', b'c'..=b'f' | b'C'..=b'F', ..])));
            numbered &= numbered - 1;
        }
    }
    content.len().saturating_sub(surplus + in_pairs / 2)
}
