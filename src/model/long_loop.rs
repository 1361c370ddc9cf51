//! Runs long loops in batches, since V8 switches to a wasm function's optimised code only on its next call.

const BATCH_ITEMS: usize = 1024;

/// The same as [`Iterator::for_each`], with a call for each batch.
pub fn for_each_of_many<T>(mut items: impl Iterator<Item = T>, mut each: impl FnMut(T)) {
    while run_batch(&mut items, &mut each).is_some() {}
}

#[inline(never)]
fn run_batch<T>(items: &mut impl Iterator<Item = T>, each: &mut impl FnMut(T)) -> Option<()> {
    (0..BATCH_ITEMS).try_for_each(|_| items.next().map(&mut *each))
}
