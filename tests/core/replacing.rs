//! A ledger whose inputs were replaced and removed answers as a new ledger of what is left does.

use proptest::{collection::vec, option, prelude::*, sample::Index};

use crate::support::{drawn::any_inputs, *};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_came_and_went(pool in any_inputs(), changes in vec((0..3_usize, option::of(any::<Index>())), 1..12)) {
        // Every input of a slot goes by the slot's path.
        let parts_of = |slot: usize, index: Index| {
            let mut parts = index.get(&pool).parsed(slot);
            parts.iter_mut().for_each(|part| part.path = slot.to_string());
            parts
        };
        let (origins, mut slots, mut changed) = ([None, Some("home"), Some("work")], [None; 3], inputs());
        for (slot, new) in changes {
            match new {
                Some(index) => changed.ledger.replace(&slot.to_string(), origins[slot], parts_of(slot, index)),
                None => prop_assert_eq!(changed.ledger.remove(&slot.to_string(), None), slots[slot].is_some()),
            }
            slots[slot] = new;
            let left = (0..3).filter_map(|slot| Some((origins[slot], parts_of(slot, slots[slot]?))));
            let fresh = left.fold(inputs(), |ledger, (origin, parts)| ledger.parsed(origin, parts));
            let answers = |it: &Inputs| (it.report(json!({ "by": "call" })), json!(it.ledger.inspect().unwrap()));
            prop_assert_eq!(answers(&changed), answers(&fresh));
        }
    }
}

#[test]
fn one_path_in_two_origins_is_two_inputs() {
    let of = |number| transcript("a", [call(number).v14()]);
    let mut ledger = inputs().file_of("home", "a.json", of(0)).file_of("work", "a.json", of(1));
    assert!(!ledger.ledger.remove("a.json", Some("elsewhere")));
    assert!(ledger.ledger.remove("a.json", Some("home")));
    assert_has(ledger.only_call(), json!({ "requestId": "request-1", "origin": "work" }));
}
