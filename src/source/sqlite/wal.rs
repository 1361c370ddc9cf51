//! Detects a damaged WAL. SQLite silently treats the first invalid frame as the end, even if commits follow it.

use std::{io, rc::Rc};

use super::{number_at, read_ahead::ReadAhead};
use crate::source::ByteSource;

pub const WAL_HEADER_BYTES: usize = 32;
pub const FRAME_HEADER_BYTES: usize = 24;
/// Its last bit says whether checksums read big-endian words.
const MAGIC: u32 = 0x377f_0682;
/// The first salt rises by one each time that the WAL restarts. No real file restarts this many times.
const MAX_RESTARTS: u32 = 1 << 24;

/// Whether the WAL has commits that SQLite did not reach. `read_to` is where SQLite stopped reading it.
pub fn has_lost_commits(wal: &Rc<dyn ByteSource>, read_to: u64) -> io::Result<bool> {
    let mut header = [0; WAL_HEADER_BYTES];
    if wal.size() <= WAL_HEADER_BYTES as u64 || wal.fill(&mut header, 0)? < WAL_HEADER_BYTES {
        return Ok(false);
    }
    let (magic, page_size) = (number_at(&header, 0), number_at(&header, 8));
    let checksum = |start, bytes: &[u8]| checksum(start, bytes, magic & 1 == 1);
    let is_valid = magic & !1 == MAGIC && (512..=65_536).contains(&page_size);
    if !is_valid || checksum([0, 0], &header[..24]) != pair_at(&header, 24) {
        return Ok(true);
    }
    let (salt, frame_bytes) = (pair_at(&header, 16), FRAME_HEADER_BYTES as u64 + u64::from(page_size));
    let frames_read = read_to.saturating_sub(WAL_HEADER_BYTES as u64) / frame_bytes;
    let last_read = WAL_HEADER_BYTES as u64 + frames_read.saturating_sub(1) * frame_bytes;
    if !has_commit_after(wal, last_read, frame_bytes, salt)? {
        return Ok(false);
    }

    // A writer may have been in the middle of that frame. It has committed since, so the frame is final now.
    let (mut frame, mut before) = (vec![0; frame_bytes as usize], [0; 8]);
    wal.fill(&mut frame, last_read)?;
    wal.fill(&mut before, if frames_read > 1 { last_read - frame_bytes + 16 } else { 24 })?;
    let (start, page) = (frame.get(..8).unwrap_or_default(), frame.get(FRAME_HEADER_BYTES..).unwrap_or_default());
    Ok(pair_at(&frame, 8) != salt || checksum(checksum(pair_at(&before, 0), start), page) != pair_at(&frame, 16))
}

fn has_commit_after(wal: &Rc<dyn ByteSource>, first: u64, frame_bytes: u64, salt: [u32; 2]) -> io::Result<bool> {
    let (mut bytes, mut frame, mut at) = (ReadAhead::new(wal.clone()), [0; FRAME_HEADER_BYTES], first);
    while at + frame_bytes <= wal.size() && bytes.read(&mut frame, at)? == FRAME_HEADER_BYTES {
        let ([count, random], is_commit) = (pair_at(&frame, 8), number_at(&frame, 4) != 0);
        if [count, random] == salt && is_commit && at > first {
            return Ok(true);
        }
        // From here on, the frames are left from before the WAL last started over.
        if random != salt[1] && random != 0 && (1..MAX_RESTARTS).contains(&salt[0].wrapping_sub(count)) {
            break;
        }
        at += frame_bytes;
    }
    Ok(false)
}

fn checksum(start: [u32; 2], bytes: &[u8], is_big_endian: bool) -> [u32; 2] {
    bytes.chunks_exact(8).fold(start, |[one, other], words| {
        let [first, second] = pair_at(words, 0).map(|word| if is_big_endian { word } else { word.swap_bytes() });
        let one = one.wrapping_add(first).wrapping_add(other);
        [one, other.wrapping_add(second).wrapping_add(one)]
    })
}

fn pair_at(bytes: &[u8], at: usize) -> [u32; 2] {
    [number_at(bytes, at), number_at(bytes, at + 4)]
}
