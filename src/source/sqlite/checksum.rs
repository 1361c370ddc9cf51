//! The checksum of a set of pages.
//!
//! Each block is first reduced by NH, the universal hash of UMAC (RFC 4418), and only the result goes to XXH3. With
//! XXH3 alone, the benchmark's run after a checkpoint takes over a tenth longer.

use std::sync::LazyLock;

use wide::{u32x4, u64x4};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Every page size is a multiple of this.
const BLOCK_BYTES: usize = 512;
const BLOCKS_PER_KEY: usize = 8;

type Block = [[u32x4; 2]; BLOCK_BYTES / 32];

static KEY: LazyLock<[Block; BLOCKS_PER_KEY]> = LazyLock::new(|| {
    bytemuck::cast(std::array::from_fn::<_, { BLOCKS_PER_KEY * BLOCK_BYTES / 8 }, _>(|at| {
        xxh3_64_with_seed(&[], at as u64)
    }))
});

/// Adds a page to a checksum that does not depend on the order of pages.
pub fn with_page(checksum: u64, number: u32, page: &[u8]) -> u64 {
    let chain = |seed, part| xxh3_64_with_seed(bytemuck::bytes_of(&nh(part, &*KEY)), seed);
    checksum.wrapping_add(page.chunks(BLOCKS_PER_KEY * BLOCK_BYTES).fold(number.into(), chain))
}

fn nh(bytes: &[u8], key: &[Block]) -> u64x4 {
    let mut sum = u64x4::default();
    for (block, key) in bytes.as_chunks::<BLOCK_BYTES>().0.iter().zip(key) {
        // Unrolled by four, since in V8's baseline compiler the loop overhead costs more than a step.
        for ([a, b, c, d], keys) in block.as_chunks::<32>().0.as_chunks().0.iter().zip(key.as_chunks::<4>().0) {
            sum += step(a, &keys[0]) + step(b, &keys[1]) + step(c, &keys[2]) + step(d, &keys[3]);
        }
    }
    sum
}

#[inline(always)]
fn step(words: &[u8; 32], &[left_key, right_key]: &[u32x4; 2]) -> u64x4 {
    let [left, right]: [u32x4; 2] = bytemuck::cast(*words);
    (left + left_key).widening_mul(right + right_key)
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::Index};
    use xxhash_rust::xxh3::xxh3_64;

    use super::with_page;

    proptest! {
        /// Pages are mostly text and zeroes, and edits mostly change a digit by a little.
        #[test]
        fn it_tells_pages_apart_whenever_xxh3_does(
            size in prop::sample::select(vec![512, 4096, 65_536]),
            fill in prop::sample::select(vec![0, b'1', 0xff]),
            edits in vec((any::<Index>(), -2..=2_i8), 0..5),
            swapped in prop::option::of((any::<Index>(), any::<Index>())),
        ) {
            let mut page = vec![fill; size];
            edits.iter().for_each(|(at, change)| *at.get_mut(&mut page) = fill.wrapping_add_signed(*change));
            let mut other = vec![fill; size];
            if let Some((one, two)) = swapped {
                other.clone_from(&page);
                let (one, two) = (one.index(size / 32) * 32, two.index(size / 32) * 32);
                (0..32).for_each(|at| other.swap(one + at, two + at));
            }
            prop_assert_eq!(with_page(0, 1, &page) == with_page(0, 1, &other), xxh3_64(&page) == xxh3_64(&other));
            prop_assert_ne!(with_page(0, 1, &page), with_page(0, 2, &page));
        }
    }
}
