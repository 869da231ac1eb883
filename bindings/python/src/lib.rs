//! `turnstore._native`: handles that call the store's operations by name, with JSON. The typed API is in Python.

mod catalog;
mod handle;
mod import;
mod plain;
mod question;
mod task;
mod text;
mod wakeups;

use pyo3::prelude::*;
use turnstore::{Error, Json};

#[pymodule(name = "_native")]
mod native {
    use std::cell::Cell;
    use std::ffi::OsString;
    use std::path::PathBuf;
    use std::sync::{PoisonError, RwLockWriteGuard};

    use pyo3::prelude::*;
    use turnstore::dynamic::{self, ForkGuard};
    use turnstore::{Options, Store};

    #[pymodule_export]
    use crate::handle::Handle;
    #[pymodule_export]
    use crate::question::Question;
    use crate::question::{PythonEmbedder, PythonSummarizer};
    use crate::task::Reply;
    #[pymodule_export]
    use crate::task::Task;
    #[pymodule_export]
    use crate::text::Text;
    #[pymodule_export]
    use crate::wakeups::Wakeups;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    thread_local!(static FORKING: Cell<Option<(RwLockWriteGuard<'static, ()>, ForkGuard)>> = const { Cell::new(None) });

    #[pyfunction]
    fn open(location: PathBuf, options: Vec<u8>, asks_for_summaries: bool, embedder: Option<String>) -> Task {
        Task::new(async move {
            let options: Options = crate::parse(&options)?.decode()?;
            let options = if asks_for_summaries { options.summarizer(PythonSummarizer) } else { options };
            let options = embedder.map(PythonEmbedder).into_iter().fold(options, Options::embedder);
            Ok(Reply::Handle(Store::open_async(location, options).await?.into()))
        })
    }

    #[pyfunction]
    fn convert_messages(py: Python<'_>, arguments: &[u8]) -> PyResult<String> {
        let convert = || crate::import::convert(&crate::parse(arguments)?);
        py.detach(convert).map(|entries| entries.to_string()).map_err(crate::raise)
    }

    #[pyfunction]
    fn encode_plain(value: &Bound<'_, PyAny>) -> Option<Vec<u8>> {
        crate::plain::encode(value)
    }

    #[pyfunction]
    fn describe() -> String {
        crate::catalog::describe().to_string()
    }

    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| turnstore_cli::run(arguments))
    }

    #[pyfunction]
    fn before_fork(py: Python<'_>) {
        py.detach(|| {
            let polls = crate::task::POLLING.write().unwrap_or_else(PoisonError::into_inner);
            FORKING.set(Some((polls, dynamic::prepare_fork())));
        });
    }

    #[pyfunction]
    fn after_fork() {
        FORKING.set(None);
    }
}

fn parse(json: &[u8]) -> turnstore::Result<Json> {
    str::from_utf8(json).map_err(|error| Error::invalid(error.to_string()))?.parse()
}

/// Makes a `turnstore.Error`.
fn raise(error: Error) -> PyErr {
    mod python {
        pyo3::import_exception!(turnstore, Error);
    }
    python::Error::new_err((error.code().as_str(), error.message().to_owned()))
}
