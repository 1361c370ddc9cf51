//! The calls of the books. Most are just like one of their copies, which is shared with its input to save memory.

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
    /// With the call's own count of duplicates.
    Shared(Spot, u32),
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

    /// Adds a call, which takes no memory of its own if it is like the copy at `spot`.
    pub fn push(&mut self, call: Sighting, spot: Spot) {
        self.slots.push(self.slot_for(call, Some(spot)));
    }

    pub fn push_copy(&mut self, copy: &Sighting, spot: Spot) {
        self.slots.push(Slot::Shared(spot, copy.duplicates));
    }

    pub fn push_all(&mut self, calls: Rc<Vec<Sighting>>) {
        let part = self.parts.len() as u32;
        calls.iter().zip(0..).for_each(|(call, position)| self.push_copy(call, Spot { part, position }));
        self.parts.push(calls);
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// All of a call but its [duplicates](Self::duplicates).
    pub fn get(&self, index: usize) -> Option<&Sighting> {
        match self.slots.get(index)? {
            Slot::Shared(spot, _) => copy_at(&self.parts, *spot),
            Slot::Own(call) => Some(call),
        }
    }

    pub fn duplicates(&self, index: usize) -> u32 {
        self.slots.get(index).map_or(0, |slot| match slot {
            Slot::Shared(_, duplicates) => *duplicates,
            Slot::Own(call) => call.duplicates,
        })
    }

    pub fn whole(&self, index: usize) -> Option<Sighting> {
        Some(Sighting { duplicates: self.duplicates(index), ..*self.get(index)? })
    }

    pub fn change(&mut self, index: usize, change: impl FnOnce(&mut Sighting)) -> Option<()> {
        let mut call = self.whole(index)?;
        change(&mut call);
        let spot = if let Slot::Shared(spot, _) = self.slots.get(index)? { Some(*spot) } else { None };
        *self.slots.get_mut(index)? = self.slot_for(call, spot);
        Some(())
    }

    fn slot_for(&self, call: Sighting, spot: Option<Spot>) -> Slot {
        let is_like = |copy: &Sighting| *copy == Sighting { duplicates: copy.duplicates, ..call };
        let shared = spot.filter(|&spot| copy_at(&self.parts, spot).is_some_and(is_like));
        shared.map_or_else(|| Slot::Own(Box::new(call)), |spot| Slot::Shared(spot, call.duplicates))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Sighting> {
        (0..self.len()).filter_map(|index| self.get(index))
    }
}

fn copy_at(parts: &[Rc<Vec<Sighting>>], spot: Spot) -> Option<&Sighting> {
    parts.get(spot.part as usize)?.get(spot.position as usize)
}
