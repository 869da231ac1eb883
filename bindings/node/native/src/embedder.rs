//! A JavaScript function as the store's embedder.

use std::sync::Arc;

use turnstore::{Embedder, Pending};

use crate::summarizer::{Callback, ask};

pub struct JsEmbedder {
    pub callback: Arc<Callback>,
    /// The function's.
    pub name: String,
}

impl Embedder for JsEmbedder {
    fn embed(&self, texts: Vec<String>) -> Pending<Vec<Vec<f32>>> {
        Box::pin(ask(self.callback.clone(), "the embedder", texts))
    }

    fn name(&self) -> String {
        self.name.clone()
    }
}
