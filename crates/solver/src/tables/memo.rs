//! Values that are worked out once for each process.

use std::sync::{Arc, Mutex, PoisonError};

/// A few values, each of which depends on its key alone.
pub(crate) struct Memo<K, V>(Mutex<Vec<(K, Arc<V>)>>);

impl<K: PartialEq, V> Memo<K, V> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub(crate) fn get(&self, key: K, work_out: impl FnOnce() -> V) -> Arc<V> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let index = known.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
            known.push((key, Arc::new(work_out())));
            known.len() - 1
        });
        Arc::clone(&known[index].1)
    }
}
