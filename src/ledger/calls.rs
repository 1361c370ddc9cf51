//! The calls of the books. Most have a single copy, which is shared with its input: that halves a team's memory.

use std::rc::Rc;

use super::Ledger;
use crate::model::Sighting;

/// Where a copy lies among the ledger's parts.
#[derive(Clone, Copy)]
pub struct Spot {
    pub part: u32,
    pub position: u32,
}

enum Slot {
    Shared(Spot),
    Own(Box<Sighting>),
}

#[derive(Default)]
pub struct Calls {
    parts: Vec<Rc<Vec<Sighting>>>,
    slots: Vec<Slot>,
}

impl Calls {
    pub fn with_capacity(ledger: &Ledger, count: usize) -> Self {
        Self {
            parts: ledger.parts.iter().map(|part| part.sightings.clone()).collect(),
            slots: Vec::with_capacity(count),
        }
    }

    /// Adds a call, which takes no memory of its own if it is just the copy at `spot`.
    pub fn push(&mut self, call: Sighting, spot: Spot) {
        let is_unchanged = copy_at(&self.parts, spot) == Some(&call);
        self.slots.push(if is_unchanged { Slot::Shared(spot) } else { Slot::Own(Box::new(call)) });
    }

    pub fn push_copy(&mut self, spot: Spot) {
        self.slots.push(Slot::Shared(spot));
    }

    pub fn push_all(&mut self, calls: Rc<Vec<Sighting>>) {
        let part = self.parts.len() as u32;
        self.slots.extend((0..calls.len() as u32).map(|position| Slot::Shared(Spot { part, position })));
        self.parts.push(calls);
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn get(&self, index: usize) -> Option<&Sighting> {
        match self.slots.get(index)? {
            Slot::Shared(spot) => copy_at(&self.parts, *spot),
            Slot::Own(call) => Some(call),
        }
    }

    pub fn get_mut(&mut self, index: usize) -> Option<&mut Sighting> {
        let slot = self.slots.get_mut(index)?;
        if let Slot::Shared(spot) = *slot {
            *slot = Slot::Own(Box::new(*copy_at(&self.parts, spot)?));
        }
        if let Slot::Own(call) = slot { Some(call) } else { None }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Sighting> {
        (0..self.len()).filter_map(|index| self.get(index))
    }
}

fn copy_at(parts: &[Rc<Vec<Sighting>>], spot: Spot) -> Option<&Sighting> {
    parts.get(spot.part as usize)?.get(spot.position as usize)
}
