//! A stable sort whose code is compiled once. The standard one adds some 10 KB to the wasm file at each use.

use std::cmp::Ordering;

pub fn sorted_by_key<T, Key: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> Key) -> Vec<T> {
    let (keys, mut items): (Vec<_>, Vec<_>) = items.into_iter().map(|item| (key(&item), Some(item))).unzip();
    let order = positions_in_order(keys.len(), &|one, other| keys.get(one).cmp(&keys.get(other)));
    order.into_iter().filter_map(|position| items.get_mut(position)?.take()).collect()
}

/// In place of a `BTreeSet`, which adds more still.
pub fn sorted_set<T: Ord + Clone>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    sort_by(&mut items, Ord::cmp);
    items.dedup();
    items
}

pub fn sort_by<T: Clone>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.is_sorted_by(|one, next| compare(one, next).is_le()) {
        return;
    }
    let unsorted = items.to_vec();
    let order = positions_in_order(items.len(), &|one, other| {
        unsorted.get(one).zip(unsorted.get(other)).map_or(Ordering::Equal, |(one, other)| compare(one, other))
    });
    let sorted = order.into_iter().filter_map(|position| unsorted.get(position));
    items.iter_mut().zip(sorted).for_each(|(slot, item)| slot.clone_from(item));
}

#[inline(never)]
fn positions_in_order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<_> = (0..count).collect();
    positions.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    positions
}
