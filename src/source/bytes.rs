use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The largest file that is read whole. Databases and `log.jsonl` are read in pieces, at any size.
pub const MAX_DOCUMENT_BYTES: u64 = 1 << 30;

/// A file that the host lets the core read in pieces.
pub trait ByteSource {
    /// The file's length in bytes.
    fn size(&self) -> u64;

    /// Reads from `offset`, and says how many bytes it read. Zero means the end of the file.
    fn read_at(&self, into: &mut [u8], offset: u64) -> io::Result<usize>;

    /// Like `read_at`, but stops short only at the end of the file.
    fn fill(&self, into: &mut [u8], offset: u64) -> io::Result<usize> {
        let available = usize::try_from(self.size().saturating_sub(offset)).unwrap_or(usize::MAX).min(into.len());
        let mut filled = 0;
        while let Some(rest) = into.get_mut(filled..available).filter(|rest| !rest.is_empty()) {
            match self.read_at(rest, offset + filled as u64)? {
                0 => break,
                count => filled += count.min(rest.len()),
            }
        }
        Ok(filled)
    }
}

impl ByteSource for Vec<u8> {
    fn size(&self) -> u64 {
        self.len() as u64
    }

    fn read_at(&self, into: &mut [u8], offset: u64) -> io::Result<usize> {
        usize::try_from(offset).ok().and_then(|start| self.get(start..)).unwrap_or_default().read(into)
    }
}

struct Cursor<'a> {
    source: &'a dyn ByteSource,
    offset: u64,
}

impl Read for Cursor<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.source.fill(into, self.offset)?;
        self.offset += count as u64;
        Ok(count)
    }
}

/// The file as UTF-8, whichever Unicode encoding its byte-order mark names.
pub fn text_reader(source: &dyn ByteSource) -> impl Read {
    DecodeReaderBytesBuilder::new().build(Cursor { source, offset: 0 })
}

/// The whole file as UTF-8, which may be invalid. It fails above [`MAX_DOCUMENT_BYTES`].
pub fn read_text(source: &dyn ByteSource) -> io::Result<Vec<u8>> {
    if source.size() > MAX_DOCUMENT_BYTES {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, "it is over the limit of 1 GiB"));
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(source.size() as usize)?;
    text_reader(source).read_to_end(&mut bytes)?;
    Ok(bytes)
}
