//! SQLite asks for 4 KiB at a time, and each call to the host is costly. This reads ahead, further and
//! further while pages are asked for in order, and hardly at all when they are scattered.

use std::{collections::VecDeque, io, rc::Rc};

use crate::import::ByteSource;

const WINDOWS: usize = 8;
const MAX_WINDOW_BYTES: usize = 256 << 10;
/// A read that starts this soon after a window still counts as in order.
const MAX_GAP_BYTES: u64 = 32 << 10;

#[derive(Default)]
struct Window {
    start: u64,
    length: usize,
    buffer: Vec<u8>,
}

impl Window {
    fn end(&self) -> u64 {
        self.start + self.length as u64
    }

    fn bytes_from(&self, offset: u64) -> Option<&[u8]> {
        let skip = usize::try_from(offset.checked_sub(self.start)?).ok()?;
        self.buffer.get(skip..self.length).filter(|bytes| !bytes.is_empty())
    }
}

pub struct ReadAhead {
    source: Rc<dyn ByteSource>,
    /// Newest first.
    windows: VecDeque<Window>,
}

impl ReadAhead {
    pub fn new(source: Rc<dyn ByteSource>) -> Self {
        Self { source, windows: VecDeque::new() }
    }

    fn load(&mut self, offset: u64, wanted: usize) -> io::Result<()> {
        let before = self.windows.iter().find(|window| (window.end()..=window.end() + MAX_GAP_BYTES).contains(&offset));
        let (start, length) = match before {
            Some(before) => (before.end(), (before.length * 2).min(MAX_WINDOW_BYTES)),
            None => (offset, 0),
        };
        let length = length.max((offset - start) as usize + wanted);
        let oldest = if self.windows.len() < WINDOWS { None } else { self.windows.pop_back() };
        let mut buffer = oldest.unwrap_or_default().buffer;
        buffer.resize(length.max(buffer.len()), 0);
        let length = self.source.fill(buffer.get_mut(..length).unwrap_or_default(), start)?;
        self.windows.push_front(Window { start, length, buffer });
        Ok(())
    }

    fn copy(&self, into: &mut [u8], offset: u64) -> Option<usize> {
        let mut bytes = self.windows.iter().find_map(|window| window.bytes_from(offset))?;
        io::Read::read(&mut bytes, into).ok()
    }

    pub fn size(&self) -> u64 {
        self.source.size()
    }

    /// Fills `into`, and stops short only at the end of the file.
    pub fn read(&mut self, into: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut filled = 0;
        while let Some(rest) = into.get_mut(filled..).filter(|rest| !rest.is_empty()) {
            let offset = offset + filled as u64;
            filled += match self.copy(rest, offset) {
                Some(count) => count,
                None => {
                    self.load(offset, rest.len())?;
                    let Some(count) = self.copy(rest, offset) else { break };
                    count
                }
            };
        }
        Ok(filled)
    }
}
