//! Adds the texts of several interners to another. Most are request ids that occur once, and a hash table of millions
//! is slow. So hashes are counted first, and only texts that may repeat go into the table.

use std::rc::Rc;

use hashbrown::HashTable;
use serde::{Deserialize, Serialize};

use super::{Index, Interner, Symbol, insert, symbol_at};
use crate::model::packed;

/// With this many slots for each hash, about one text in sixteen is wrongly taken for a repeat.
const PLACES_PER_HASH: usize = 16;

/// What a [`Batch`] must know about an interner in advance.
#[derive(Serialize, Deserialize)]
pub struct TextsSummary {
    /// The [hash](Interner::hash) of each text.
    #[serde(with = "packed::plain")]
    pub(super) hashes: Vec<u32>,
    /// The length of all texts.
    pub(super) bytes: usize,
}

pub struct Batch<'a> {
    ours: &'a mut Interner,
    repeats: Repeats,
    /// The added texts that may repeat. The interner's own index catches up when it is next needed.
    added: Index,
}

impl<'a> Batch<'a> {
    /// `to_come` must have the summary of each interner that will be absorbed, unless that is only one. A text that is left
    /// out could get two symbols.
    pub fn new(ours: &'a mut Interner, to_come: Vec<Rc<TextsSummary>>) -> Self {
        let count = to_come.iter().map(|texts| texts.hashes.len()).sum();
        ours.index_all();
        ours.texts.reserve(to_come.iter().map(|texts| texts.bytes).sum());
        ours.entries.reserve(count);
        let mut repeats = Repeats::with_room_for(count);
        to_come.iter().for_each(|texts| repeats.count(&texts.hashes));
        Self { ours, repeats, added: HashTable::new() }
    }

    /// Adds every text of `other`, and returns a function that maps its symbols to ours.
    pub fn absorb(&mut self, other: &Interner) -> impl Fn(Symbol) -> Symbol + use<> {
        let Self { ours, repeats, added } = self;
        // A separate loop lets the processor overlap the cache misses in this large table.
        let may_repeat: Vec<_> = other.entries.iter().map(|&[_, hash]| repeats.may_have(hash)).collect();
        let known = |(index, (&[_, hash], &may_repeat)): (usize, (&[u32; 2], &bool))| {
            let find_in = |table: &Index| ours.find_in(table, hash, || other.text(symbol_at(index)));
            find_in(&ours.index).or_else(|| may_repeat.then(|| find_in(added))?)
        };
        let mut symbols: Vec<_> = other.entries.iter().zip(&may_repeat).enumerate().map(known).collect();
        let (mut entries, mut start) = (other.entries.iter().zip(may_repeat), 0);
        // New texts that lie together are copied together.
        for run in symbols.chunk_by_mut(|one, next| one.is_none() == next.is_none()) {
            let (is_new, shift) = (run.first() == Some(&None), (ours.texts.len() as u32).wrapping_sub(start));
            let from = start as usize;
            for (symbol, (&[end, hash], may_repeat)) in run.iter_mut().zip(&mut entries) {
                start = end;
                if is_new {
                    let name = *symbol.insert(symbol_at(ours.count()));
                    ours.entries.push([end.wrapping_add(shift), hash]);
                    if may_repeat {
                        insert(added, hash, name);
                    }
                }
            }
            ours.texts.push_str(other.texts.get(from..start as usize).filter(|_| is_new).unwrap_or_default());
        }
        move |theirs| symbols.get(theirs.index()).copied().flatten().unwrap_or(theirs)
    }
}

/// Two bits for each hash slot: one is set by the first hash that lands there, and the other by the second.
struct Repeats(Vec<[u32; 2]>);

impl Repeats {
    fn with_room_for(count: usize) -> Self {
        Self(vec![[0; 2]; (count / (u32::BITS as usize / PLACES_PER_HASH)).next_power_of_two()])
    }

    #[inline(never)] // So that V8 can optimise it between interners.
    fn count(&mut self, hashes: &[u32]) {
        for &hash in hashes {
            let (word, bit) = self.place_of(hash);
            if let Some([once, again]) = self.0.get_mut(word) {
                *again |= *once & bit;
                *once |= bit;
            }
        }
    }

    fn may_have(&self, hash: u32) -> bool {
        let (word, bit) = self.place_of(hash);
        self.0.get(word).is_some_and(|[_, again]| again & bit != 0)
    }

    fn place_of(&self, hash: u32) -> (usize, u32) {
        ((hash / u32::BITS) as usize & (self.0.len() - 1), 1 << (hash % u32::BITS))
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::{Batch, Interner};

    fn interner_of(texts: &[String]) -> Interner {
        let mut names = Interner::default();
        texts.iter().for_each(|text| _ = names.add(text));
        names
    }

    proptest! {
        #[test]
        fn it_gives_the_symbols_that_adding_each_text_would(
            before in vec("[a-dé]{0,3}", 0..20),
            batches in vec(vec(vec("[a-dé]{0,3}", 0..40), 0..5), 1..3),
        ) {
            let (mut batched, mut singly) = (interner_of(&before), interner_of(&before));
            for lists in batches {
                let mut others: Vec<_> = lists.iter().map(|texts| interner_of(texts)).collect();
                let to_come = others.iter().map(|other| other.summary().into()).collect();
                let mut batch = Batch::new(&mut batched, to_come);
                for (other, texts) in others.iter_mut().zip(&lists) {
                    let new_symbol = batch.absorb(other);
                    for text in texts {
                        prop_assert_eq!(new_symbol(other.add(text)), singly.add(text));
                    }
                }
            }
            prop_assert_eq!((batched.texts, batched.entries), (singly.texts, singly.entries));
        }
    }
}
