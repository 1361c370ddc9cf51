//! The second half of the short cut: fills the importers' structs from plain, valid JSON in a third of the time
//! that serde_json takes in wasm. At anything else it gives up, and serde_json decides.

use serde::Deserialize;

use super::{List, MAX_LIST_ITEMS, Object, Scalar};

const MAX_DEPTH: u32 = 64;

/// Can be filled from the next value. `None` means that the reader gives up.
pub trait Quick<'a> {
    fn fill(&mut self, json: &mut Cursor<'a>) -> Option<()>;
}

/// Makes a struct [`Quick`]. Its fields, which must all be listed, are named as the keys are.
macro_rules! quick_object {
    ($name:ident { $($field:ident),* $(,)? }) => {
        impl<'a> $crate::import::json::Quick<'a> for $name<'a> {
            fn fill(&mut self, json: &mut $crate::import::json::Cursor<'a>) -> Option<()> {
                let Self { $($field),* } = self;
                $(let mut $field = Some($field);)*
                // Taking the field gives up on a key that comes twice.
                json.members(&mut |json, key| {
                    $(if memchr::arch::all::is_equal(key.as_bytes(), stringify!($field).as_bytes()) {
                        return $field.take()?.fill(json);
                    })*
                    json.skip()
                })
            }
        }
    };
}
pub(crate) use quick_object;

/// The same as `serde_json::from_str`.
pub fn parse<'a, T: Quick<'a> + Deserialize<'a> + Default>(text: &'a str) -> serde_json::Result<T> {
    let mut value = T::default();
    if Cursor::whole(text, |json| value.fill(json)).is_some() { Ok(value) } else { serde_json::from_str(text) }
}

pub struct Cursor<'a> {
    text: &'a str,
    at: usize,
    depth: u32,
}

impl<'a> Cursor<'a> {
    /// Has `read` take the one value that `text` must be.
    pub fn whole(text: &'a str, read: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let mut json = Self { text, at: 0, depth: 0 };
        read(&mut json)?;
        (json.peek() == 0 && json.at == text.len()).then_some(())
    }

    /// Has `read` take the value of each member of an object.
    pub fn members(&mut self, read: &mut dyn FnMut(&mut Self, &'a str) -> Option<()>) -> Option<()> {
        self.parts(b'{', b'}', &mut |json| {
            (json.peek() == b'"').then_some(())?;
            let start = json.at + 1;
            let is_plain = json.skip_string()?;
            let key = json.text.get(start..json.at - 1)?;
            (is_plain && json.takes(b':')).then(|| read(json, key))?
        })
    }

    /// Has `read` take each item of a list.
    pub fn items(&mut self, read: &mut dyn FnMut(&mut Self) -> Option<()>) -> Option<()> {
        self.parts(b'[', b']', read)
    }

    pub fn skip(&mut self) -> Option<()> {
        match self.peek() {
            b'"' => self.skip_string().map(drop),
            b'{' => self.members(&mut |json, _| json.skip()),
            b'[' => self.items(&mut Self::skip),
            _ => {
                self.at += match self.text.as_bytes().get(self.at..)? {
                    [b'n', b'u', b'l', b'l', ..] | [b't', b'r', b'u', b'e', ..] => 4,
                    [b'f', b'a', b'l', b's', b'e', ..] => 5,
                    _ => return self.skip_number(),
                };
                Some(())
            }
        }
    }

    fn parts(&mut self, opening: u8, closing: u8, read: &mut dyn FnMut(&mut Self) -> Option<()>) -> Option<()> {
        (self.takes(opening) && self.depth < MAX_DEPTH).then_some(())?;
        self.depth += 1;
        let mut has_more = self.peek() != closing;
        while has_more {
            read(self)?;
            has_more = self.takes(b',');
        }
        self.depth -= 1;
        self.takes(closing).then_some(())
    }

    /// Says whether the string has no escape.
    #[inline(always)]
    fn skip_string(&mut self) -> Option<bool> {
        let (bytes, mut at, mut is_plain) = (self.text.as_bytes(), self.at + 1, true);
        loop {
            at += super::skim::plain_length(bytes.get(at..)?);
            at += match bytes.get(at..)? {
                [b'"', ..] => break,
                [b'\\', b'u', a, b, c, d, ..] if [a, b, c, d].into_iter().all(u8::is_ascii_hexdigit) => 6,
                [b'\\', b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't', ..] => 2,
                _ => return None,
            };
            is_plain = false;
        }
        self.at = at + 1;
        Some(is_plain)
    }

    fn skip_number(&mut self) -> Option<()> {
        self.at += usize::from(self.byte() == b'-');
        if self.byte() == b'0' {
            self.at += 1;
        } else {
            self.skip_digits()?;
        }
        if self.byte() == b'.' {
            self.at += 1;
            self.skip_digits()?;
        }
        if matches!(self.byte(), b'e' | b'E') {
            self.at += 1;
            self.at += usize::from(matches!(self.byte(), b'+' | b'-'));
            self.skip_digits()?;
        }
        Some(())
    }

    fn skip_digits(&mut self) -> Option<()> {
        let start = self.at;
        while self.byte().is_ascii_digit() {
            self.at += 1;
        }
        (self.at > start).then_some(())
    }

    #[inline(always)]
    fn takes(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == byte;
        self.at += usize::from(is_next);
        is_next
    }

    /// The next byte that is not white space.
    #[inline(always)]
    fn peek(&mut self) -> u8 {
        while matches!(self.byte(), b' ' | b'\n' | b'\r' | b'\t') {
            self.at += 1;
        }
        self.byte()
    }

    /// 0 at the end.
    #[inline(always)]
    fn byte(&self) -> u8 {
        self.text.as_bytes().get(self.at).map_or(0, |&byte| byte)
    }
}

impl<'a> Quick<'a> for Scalar<'a> {
    fn fill(&mut self, json: &mut Cursor<'a>) -> Option<()> {
        let (is_null, start) = (json.peek() == b'n', json.at);
        json.skip()?;
        *self = Self(if is_null { None } else { json.text.get(start..json.at) });
        Some(())
    }
}

impl<'a, T: Quick<'a>> Quick<'a> for Object<T> {
    fn fill(&mut self, json: &mut Cursor<'a>) -> Option<()> {
        self.present = json.peek() != b'n';
        if self.present { self.inner.fill(json) } else { json.skip() }
    }
}

impl<'a, T: Quick<'a> + Default> Quick<'a> for List<T> {
    fn fill(&mut self, json: &mut Cursor<'a>) -> Option<()> {
        if json.peek() == b'n' {
            return json.skip();
        }
        let items = self.0.insert(Vec::new());
        json.items(&mut |json| {
            ((items.len() as u64) < MAX_LIST_ITEMS).then(|| items.push(Object::default()))?;
            items.last_mut()?.fill(json)
        })
    }
}
