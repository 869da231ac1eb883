//! Room for what features keep in memory, so that the kernel need not know them.

use std::any::Any;
use std::sync::Arc;

use parking_lot::Mutex;

/// At most one value of each type.
#[derive(Default)]
pub(crate) struct Slots(Mutex<Vec<Arc<dyn Any + Send + Sync>>>);

impl Slots {
    /// The value of a type, which is made on first use.
    pub fn get<T: Any + Default + Send + Sync>(&self) -> Arc<T> {
        let mut values = self.0.lock();
        find(&values).unwrap_or_else(|| {
            let value = Arc::<T>::default();
            values.push(value.clone());
            value
        })
    }

    /// The value of a type, if there is one.
    pub fn find<T: Any + Send + Sync>(&self) -> Option<Arc<T>> {
        find(&self.0.lock())
    }

    /// Puts in the value of a type, in place of any other.
    pub fn set<T: Any + Send + Sync>(&self, value: T) {
        let mut values = self.0.lock();
        values.retain(|other| !other.is::<T>());
        values.push(Arc::new(value));
    }
}

fn find<T: Any + Send + Sync>(values: &[Arc<dyn Any + Send + Sync>]) -> Option<Arc<T>> {
    values.iter().find(|value| value.is::<T>())?.clone().downcast().ok()
}
