//! Objects and lists that accept any JSON value in their place, and remember that it was the wrong kind.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{self, IgnoredAny, MapAccess, SeqAccess, value::MapAccessDeserializer},
};

/// The limit on a transcript's steps, and on any other list that is kept. Even `{}` takes much memory as an item.
pub const MAX_LIST_ITEMS: u64 = 1_000_000;

/// An object that may be missing, `null` or something else altogether.
#[derive(Debug, Default)]
pub struct Object<T> {
    /// The default, unless an object was there.
    pub inner: T,
    pub present: bool,
    pub wrong_kind: bool,
}

impl<T> Object<T> {
    /// Whether anything but `null` was there.
    pub fn is_there(&self) -> bool {
        self.present || self.wrong_kind
    }
}

impl<T> std::ops::Deref for Object<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.inner
    }
}

/// A list of objects, which is `None` if anything else was there.
#[derive(Debug, Default)]
pub struct List<T>(pub Option<Vec<Object<T>>>);

impl<T> List<T> {
    pub fn iter(&self) -> impl Iterator<Item = &Object<T>> {
        self.0.iter().flatten()
    }
}

enum Shape<T> {
    Object(T),
    List(Vec<Object<T>>),
    Null,
    Other,
}

struct ShapeVisitor<T> {
    wants_list: bool,
    item: PhantomData<T>,
}

impl<'de, T: Deserialize<'de> + Default> de::Visitor<'de> for ShapeVisitor<T> {
    type Value = Shape<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Shape<T>, A::Error> {
        if self.wants_list {
            return IgnoredAny.visit_map(map).map(|_| Shape::Other);
        }
        T::deserialize(MapAccessDeserializer::new(map)).map(Shape::Object)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Shape<T>, A::Error> {
        if !self.wants_list {
            return IgnoredAny.visit_seq(list).map(|_| Shape::Other);
        }
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() as u64 == MAX_LIST_ITEMS {
                return Err(de::Error::custom("a list is over the limit of a million items"));
            }
            items.push(item);
        }
        Ok(Shape::List(items))
    }

    fn visit_unit<E>(self) -> Result<Shape<T>, E> {
        Ok(Shape::Null)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Shape<T>, E> {
        Ok(Shape::Other)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Shape<T>, E> {
        Ok(Shape::Other)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Shape<T>, E> {
        Ok(Shape::Other)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Shape<T>, E> {
        Ok(Shape::Other)
    }

    fn visit_str<E>(self, _: &str) -> Result<Shape<T>, E> {
        Ok(Shape::Other)
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match deserializer.deserialize_any(ShapeVisitor { wants_list: false, item: PhantomData })? {
            Shape::Object(inner) => Self { inner, present: true, wrong_kind: false },
            Shape::Null => Self::default(),
            Shape::List(_) | Shape::Other => Self { wrong_kind: true, ..Self::default() },
        })
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match deserializer.deserialize_any(ShapeVisitor { wants_list: true, item: PhantomData })? {
            Shape::List(items) => Self(Some(items)),
            _ => Self(None),
        })
    }
}
