//! The merged record of each call. Most equal one of their copies, and just point at it to save memory.

use std::rc::Rc;

use super::Inputs;
use crate::model::CallRecord;

/// Where a copy lies among the ledger's parts.
#[derive(Clone, Copy)]
pub struct RecordIndex {
    pub part: u32,
    pub position: u32,
}

enum Slot {
    /// Points at an input's copy, with the call's own count of duplicates.
    Shared(RecordIndex, u32),
    Own(Box<CallRecord>),
}

pub struct MergedRecords {
    parts: Vec<Rc<Vec<CallRecord>>>,
    slots: Vec<Slot>,
}

impl MergedRecords {
    pub fn with_capacity(inputs: &Inputs, count: usize) -> Self {
        Self { parts: inputs.parts.iter().map(|part| part.records.clone()).collect(), slots: Vec::with_capacity(count) }
    }

    /// Adds a call that is just like the copy at `at`.
    #[inline(always)]
    pub fn push(&mut self, copy: &CallRecord, at: RecordIndex) {
        self.slots.push(Slot::Shared(at, copy.duplicates));
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// A call's record. Its `duplicates` may be wrong: use [`duplicates`](Self::duplicates).
    #[inline]
    pub fn get(&self, index: usize) -> Option<&CallRecord> {
        match self.slots.get(index)? {
            Slot::Shared(at, _) => copy_at(&self.parts, *at),
            Slot::Own(call) => Some(call),
        }
    }

    pub fn duplicates(&self, index: usize) -> u32 {
        self.slots.get(index).map_or(0, |slot| match slot {
            Slot::Shared(_, duplicates) => *duplicates,
            Slot::Own(call) => call.duplicates,
        })
    }

    pub fn whole(&self, index: usize) -> Option<CallRecord> {
        Some(CallRecord { duplicates: self.duplicates(index), ..*self.get(index)? })
    }

    pub fn change(&mut self, index: usize, change: impl FnOnce(&mut CallRecord)) -> Option<()> {
        let mut call = self.whole(index)?;
        change(&mut call);
        self.set(index, call, self.shared_copy(index))
    }

    /// Replaces a call. If it equals the copy at `at`, it points there and takes no memory of its own.
    pub fn set(&mut self, index: usize, call: CallRecord, at: Option<RecordIndex>) -> Option<()> {
        let is_like = |copy: &CallRecord| *copy == CallRecord { duplicates: copy.duplicates, ..call };
        let shared = at.filter(|&at| copy_at(&self.parts, at).is_some_and(is_like));
        *self.slots.get_mut(index)? =
            shared.map_or_else(|| Slot::Own(Box::new(call)), |at| Slot::Shared(at, call.duplicates));
        Some(())
    }

    /// The input's copy that a call points at, if any.
    pub fn shared_copy(&self, index: usize) -> Option<RecordIndex> {
        if let Slot::Shared(at, _) = self.slots.get(index)? { Some(*at) } else { None }
    }

    pub fn iter(&self) -> impl Iterator<Item = &CallRecord> {
        (0..self.len()).filter_map(|index| self.get(index))
    }
}

fn copy_at(parts: &[Rc<Vec<CallRecord>>], at: RecordIndex) -> Option<&CallRecord> {
    parts.get(at.part as usize)?.get(at.position as usize)
}
