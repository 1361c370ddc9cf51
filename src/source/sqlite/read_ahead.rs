//! A page is 4 KiB, and each call to the host is costly. This reads ahead, further and further while pages are
//! asked for in order, and hardly at all when they are scattered.

use std::{io, rc::Rc};

use crate::source::ByteSource;

/// The number of read-ahead windows. Together they fit the processor's cache.
const WINDOWS: usize = 4;
const MAX_WINDOW_BYTES: usize = 128 << 10;
/// A read that starts this soon after a window still counts as in order.
const MAX_GAP_BYTES: u64 = 32 << 10;

#[derive(Default)]
struct Window {
    start: u64,
    end: u64,
    buffer: Vec<u8>,
}

pub struct ReadAhead {
    source: Rc<dyn ByteSource>,
    /// Newest first.
    windows: [Window; WINDOWS],
}

impl ReadAhead {
    pub fn new(source: Rc<dyn ByteSource>) -> Self {
        Self { source, windows: Default::default() }
    }

    pub fn size(&self) -> u64 {
        self.source.size()
    }

    /// Fills `into`, and stops short only at the end of the file.
    pub fn read(&mut self, into: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut filled = self.copy(into, offset);
        while let Some(rest) = into.get_mut(filled..).filter(|rest| !rest.is_empty()) {
            let offset = offset + filled as u64;
            let mut count = self.copy(rest, offset);
            if count == 0 {
                self.load(offset, rest.len())?;
                count = self.copy(rest, offset);
            }
            if count == 0 {
                break;
            }
            filled += count;
        }
        Ok(filled)
    }

    /// Borrows the bytes, if one window has all of them.
    pub fn buffered(&self, offset: u64, length: usize) -> Option<&[u8]> {
        self.rest_of_window(offset).get(..length)
    }

    fn copy(&self, into: &mut [u8], offset: u64) -> usize {
        io::Read::read(&mut self.rest_of_window(offset), into).unwrap_or(0)
    }

    fn rest_of_window(&self, offset: u64) -> &[u8] {
        for Window { start, end, buffer } in &self.windows {
            if *start <= offset && offset < *end {
                return buffer.get((offset - start) as usize..(end - start) as usize).unwrap_or_default();
            }
        }
        &[]
    }

    fn load(&mut self, offset: u64, wanted: usize) -> io::Result<()> {
        let is_just_before =
            |window: &&Window| window.end > 0 && (window.end..=window.end + MAX_GAP_BYTES).contains(&offset);
        let (start, length) = match self.windows.iter().find(is_just_before) {
            Some(before) => (before.end, ((before.end - before.start) as usize * 2).min(MAX_WINDOW_BYTES)),
            None => (offset, 0),
        };
        let length = length.max((offset - start) as usize + wanted);
        self.windows.rotate_right(1);
        let [window, ..] = &mut self.windows;
        if window.buffer.len() < length {
            window.buffer = vec![0; length];
        }
        (window.start, window.end) = (start, start);
        window.end += self.source.fill(window.buffer.get_mut(..length).unwrap_or_default(), start)? as u64;
        Ok(())
    }
}
