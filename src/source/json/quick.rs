//! A fast parser that fills the readers' structs from plain, valid JSON. On anything else, serde_json takes over.
//! Without it, the transcript benchmark takes a quarter longer. tests/core/short_cut.rs compares the two.

use memchr::arch::all::is_equal;
use serde::Deserialize;

use super::{
    List, MAX_LIST_ITEMS, Object, Scalar,
    skim::{plain_length, space_length},
};

const MAX_DEPTH: u32 = 64;

/// Can be filled from the next value. `None` means that the reader gives up.
pub trait Quick<'a> {
    fn fill(&mut self, json: &mut Cursor<'a>) -> Option<()>;
}

/// Makes a struct [`Quick`]. Its fields, which must all be listed, are named as the keys are.
macro_rules! quick_object {
    ($name:ident { $($field:ident),* $(,)? }) => {
        impl<'a> $crate::source::json::Quick<'a> for $name<'a> {
            fn fill(&mut self, json: &mut $crate::source::json::Cursor<'a>) -> Option<()> {
                let Self { $($field),* } = self;
                let (mut opening, mut seen) = (b'{', 0_u32);
                while json.has_member(std::mem::replace(&mut opening, b','))? {
                    let mut bit = 1;
                    $(bit <<= 1;
                    if json.key_is(stringify!($field)) {
                        // serde_json refuses a key that comes twice.
                        (seen & bit == 0).then(|| $field.fill(json))??;
                        seen |= bit;
                        continue;
                    })*
                    json.skip()?;
                }
                Some(())
            }
        }
    };
}
pub(crate) use quick_object;

/// The same as `serde_json::from_str`.
pub fn parse<'a, T: Quick<'a> + Deserialize<'a> + Default>(text: &'a str, value: &mut T) -> serde_json::Result<()> {
    if Cursor::whole(text, |json| value.fill(json)).is_none() {
        *value = serde_json::from_str(text)?;
    }
    Ok(())
}

/// A position in JSON text. To read a value, it must be on that value's first byte.
pub struct Cursor<'a> {
    text: &'a str,
    at: usize,
    depth: u32,
    key: &'a [u8],
}

impl<'a> Cursor<'a> {
    /// Calls `read` on `text`, which must be exactly one value.
    pub fn whole(text: &'a str, read: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let mut json = Self { text, at: past_space(text.as_bytes(), 0), depth: 0, key: &[] };
        read(&mut json)?;
        (past_space(text.as_bytes(), json.at) == text.len()).then_some(())
    }

    /// Goes to the value of an object's next member, or past the object's end. `opening` is `{` for the first, else `,`.
    pub fn has_member(&mut self, opening: u8) -> Option<bool> {
        let bytes = self.text.as_bytes();
        let start = match *bytes.get(self.at..)? {
            [first, b'"', ..] if first == opening => self.at + 2,
            _ => {
                let has_more;
                (has_more, self.at) = next_part(bytes, self.at, opening, b'}')?;
                if !has_more {
                    return Some(false);
                }
                (self.byte() == b'"').then_some(self.at + 1)?
            }
        };
        let end = start + plain_length(bytes.get(start..)?);
        self.key = bytes.get(start..end)?;
        self.at = match bytes.get(end..)? {
            [b'"', b':', b'!'..=u8::MAX, ..] => end + 2,
            [b'"', b':', b' ', b'!'..=u8::MAX, ..] => end + 3,
            [b'"', ..] => past_colon(bytes, end + 1)?,
            _ => return None,
        };
        Some(true)
    }

    pub fn key(&self) -> &'a [u8] {
        self.key
    }

    #[inline(always)]
    pub fn key_is(&self, name: &str) -> bool {
        is_equal(self.key, name.as_bytes())
    }

    /// Calls `read` on each item of a list.
    pub fn items(&mut self, read: &mut dyn FnMut(&mut Self) -> Option<()>) -> Option<()> {
        let mut opening = b'[';
        loop {
            let has_more;
            (has_more, self.at) = next_part(self.text.as_bytes(), self.at, opening, b']')?;
            if !has_more {
                return Some(());
            }
            read(self)?;
            opening = b',';
        }
    }

    /// Skips a value, and returns whether it was a string with no escapes.
    pub fn skip(&mut self) -> Option<bool> {
        let rest = self.text.as_bytes().get(self.at..)?;
        let (length, is_plain) = match rest {
            [b'"', content @ ..] => {
                let length = plain_length(content);
                if byte_at(content, length) == b'"' { (length + 2, true) } else { (string_length(rest)?, false) }
            }
            [b'n', b'u', b'l', b'l', ..] | [b't', b'r', b'u', b'e', ..] => (4, false),
            [b'f', b'a', b'l', b's', b'e', ..] => (5, false),
            [b'{' | b'[', ..] => return self.skip_parts().map(|()| false),
            _ => (number_length(rest)?, false),
        };
        self.at += length;
        Some(is_plain)
    }

    #[inline(never)]
    fn skip_parts(&mut self) -> Option<()> {
        (self.depth < MAX_DEPTH).then_some(())?;
        self.depth += 1;
        if self.byte() == b'[' {
            self.items(&mut |json| json.skip().map(drop))?;
        } else {
            let mut opening = b'{';
            while self.has_member(std::mem::replace(&mut opening, b','))? {
                self.skip()?;
            }
        }
        self.depth -= 1;
        Some(())
    }

    #[inline(always)]
    fn byte(&self) -> u8 {
        byte_at(self.text.as_bytes(), self.at)
    }
}

/// Whether an object or a list has another part, and where that starts or the whole ends.
#[inline(always)]
fn next_part(bytes: &[u8], at: usize, opening: u8, closing: u8) -> Option<(bool, usize)> {
    let at = past_space(bytes, at);
    if byte_at(bytes, at) != opening {
        return (opening == b',' && byte_at(bytes, at) == closing).then_some((false, at + 1));
    }
    let at = past_space(bytes, at + 1);
    Some(if opening != b',' && byte_at(bytes, at) == closing { (false, at + 1) } else { (true, at) })
}

#[cold]
fn past_colon(bytes: &[u8], at: usize) -> Option<usize> {
    let colon = past_space(bytes, at);
    (byte_at(bytes, colon) == b':').then(|| past_space(bytes, colon + 1))
}

#[inline(never)]
fn string_length(string: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        at += plain_length(string.get(at..)?);
        at += match string.get(at..)? {
            [b'"', ..] => return Some(at + 1),
            [b'\\', b'u', a, b, c, d, ..] if [a, b, c, d].into_iter().all(u8::is_ascii_hexdigit) => 6,
            [b'\\', b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't', ..] => 2,
            _ => return None,
        };
    }
}

#[inline(always)]
fn number_length(number: &[u8]) -> Option<usize> {
    let mut at = usize::from(byte_at(number, 0) == b'-');
    at = if byte_at(number, at) == b'0' { at + 1 } else { past_digits(number, at)? };
    if byte_at(number, at) == b'.' {
        at = past_digits(number, at + 1)?;
    }
    if matches!(byte_at(number, at), b'e' | b'E') {
        at = past_digits(number, at + 1 + usize::from(matches!(byte_at(number, at + 1), b'+' | b'-')))?;
    }
    Some(at)
}

/// The position after a run of digits, or `None` if there is no digit.
#[inline(always)]
fn past_digits(bytes: &[u8], start: usize) -> Option<usize> {
    let mut at = start;
    while byte_at(bytes, at).is_ascii_digit() {
        at += 1;
    }
    (at > start).then_some(at)
}

#[inline(always)]
fn past_space(bytes: &[u8], at: usize) -> usize {
    if byte_at(bytes, at) > b' ' { at } else { at + space_length(bytes.get(at..).unwrap_or_default()) }
}

/// The byte at a position, or 0 past the end.
#[inline(always)]
fn byte_at(bytes: &[u8], at: usize) -> u8 {
    bytes.get(at).map_or(0, |&byte| byte)
}

impl<'a> Quick<'a> for Scalar<'a> {
    fn fill(&mut self, json: &mut Cursor<'a>) -> Option<()> {
        let (is_null, start) = (json.byte() == b'n', json.at);
        let is_plain = json.skip()?;
        *self = match (is_null, is_plain) {
            (true, _) => Self::Missing,
            (_, true) => Self::Text(json.text.get(start + 1..json.at - 1)?),
            _ => Self::Json(json.text.get(start..json.at)?),
        };
        Some(())
    }
}

impl<'a, T: Quick<'a>> Quick<'a> for Object<T> {
    fn fill(&mut self, json: &mut Cursor<'a>) -> Option<()> {
        self.present = json.byte() != b'n';
        if self.present { self.inner.fill(json) } else { json.skip().map(drop) }
    }
}

impl<'a, T: Quick<'a> + Default> Quick<'a> for List<T> {
    fn fill(&mut self, json: &mut Cursor<'a>) -> Option<()> {
        if json.byte() == b'n' {
            return json.skip().map(drop);
        }
        let items = self.0.insert(Vec::new());
        json.items(&mut |json| {
            ((items.len() as u64) < MAX_LIST_ITEMS).then(|| items.push(Object::default()))?;
            items.last_mut()?.fill(json)
        })
    }
}
