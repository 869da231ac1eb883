//! Opening a store: choosing the database from the location, and bringing its schema up to date.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::admin::rules::change_rules;
use crate::api::migrations;
use crate::db::postgres::{self, PostgresOptions};
use crate::db::sqlite::{self, SqliteOptions};
use crate::db::{Database, Dialect};
use crate::kernel::engine::{Engine, KnownRules, Settings, on_a_thread};
use crate::kernel::ids::Place;
use crate::kernel::operation::Scope;
use crate::{Durability, Error, Options, Pending, Result, Store, Time};

impl Store {
    /// Opens a SQLite file, `:memory:` or a `postgres://` URL, and makes the store if there is none.
    pub fn open(location: impl AsRef<Path>) -> Result<Self> {
        Self::open_with(location, Options::default())
    }

    /// Opens a store with other settings.
    pub fn open_with(location: impl AsRef<Path>, options: Options) -> Result<Self> {
        let place = Place::new(options.namespace.clone(), None);
        place.check()?;
        Ok(Self { scope: Scope::new(open_engine(location.as_ref(), &options)?, place, None) })
    }

    /// Opens a store without blocking.
    pub fn open_async(location: impl Into<PathBuf>, options: Options) -> Pending<Self> {
        let location = location.into();
        Box::pin(on_a_thread(move || Self::open_with(location, options)))
    }
}

/// Blocks until the store is ready.
fn open_engine(location: &Path, options: &Options) -> Result<Arc<Engine>> {
    if location.as_os_str().is_empty() {
        return Err(Error::invalid("the store's location is empty: give a path, :memory: or a postgres:// URL"));
    }
    if is_libpq_keywords(&location.to_string_lossy()) {
        return Err(Error::invalid("the store's location looks like libpq's keywords: give a postgres:// URL"));
    }
    if is_mangled_url(&location.to_string_lossy()) {
        return Err(Error::invalid("the store's location is like a URL, but does not begin with postgres://"));
    }
    crate::admin::export::refuse_tilde(location)?;
    if options.pool_size == 0 || options.event_retention == Some(0) {
        return Err(Error::invalid("pool_size and event_retention must be at least 1"));
    }
    let settings = settings_of(options)?;
    // A URL may hold a password, so only a path is named in errors.
    let url = location.to_str().map(str::trim).and_then(|text| Some((text, text.split_once("://")?.0)));
    let (name, dialect, database) = match url {
        None => (location.display().to_string(), Dialect::Sqlite, open_file(location, options)),
        Some((url, scheme)) => ("the store".to_owned(), Dialect::Postgres, open_url(url, scheme, options)),
    };
    database
        .and_then(|database| migrated(Engine::new(database, dialect, settings), options.create))
        .and_then(|engine| store_rules(&engine, options).map(|()| engine))
        .map_err(|error| error.at(format_args!("cannot open {name}")))
}

fn settings_of(options: &Options) -> Result<Settings> {
    let settings = Settings::new(KnownRules::new(options.secrets.clone())?);
    super::features::install(&settings, options);
    Ok(settings)
}

fn migrated(engine: Engine, create: bool) -> Result<Arc<Engine>> {
    pollster::block_on(async {
        if engine.read(|tx| migrations::is_current(&mut **tx)).await? {
            return Ok(());
        }
        if !create && engine.read(|tx| tx.tables()).await?.is_empty() {
            return Err(no_store());
        }
        engine.write(|tx| migrations::migrate(&mut **tx)).await
    })?;
    Ok(Arc::new(engine))
}

/// Adds the options to the stored rules, which they never weaken.
fn store_rules(engine: &Engine, options: &Options) -> Result<()> {
    let (redact, event_retention) = (options.redact, options.event_retention);
    let names: Vec<_> = options.secrets.keys().cloned().collect();
    let change = change_rules(engine, move |rules| {
        rules.secrets.extend(names.iter().cloned());
        rules.redact |= redact || !names.is_empty();
        rules.event_retention = event_retention.unwrap_or(rules.event_retention);
        Ok(())
    });
    pollster::block_on(change).map(drop)
}

/// Taken for a path, such a text would put its password in a file's name.
fn is_libpq_keywords(location: &str) -> bool {
    let is_setting =
        |word: &str| ["host=", "hostaddr=", "dbname=", "password="].iter().any(|key| word.starts_with(key));
    location.split_whitespace().any(is_setting)
}

fn no_store() -> Error {
    Error::not_found("there is no store there")
}

/// A function for paths, or a slip, can take a slash out of a URL.
fn is_mangled_url(location: &str) -> bool {
    let is_scheme = |name: &str| name.split_once(':').is_some_and(|(scheme, _)| is_postgres(scheme));
    !location.contains("://") && location.trim().split(['/', '\\']).any(is_scheme)
}

/// SQLAlchemy adds its driver's name, as in `postgresql+asyncpg`.
fn is_postgres(scheme: &str) -> bool {
    let database = scheme.split('+').next().unwrap_or_default();
    ["postgres", "postgresql"].iter().any(|name| name.eq_ignore_ascii_case(database))
}

fn open_file(path: &Path, options: &Options) -> Result<Box<dyn Database>> {
    if !options.create && !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Err(no_store());
    }
    let options = SqliteOptions {
        sync_commits: options.durability != Some(Durability::Normal),
        readers: options.pool_size,
        timeout: options.timeout.into(),
        clock: options.clock.clone().unwrap_or_else(|| Arc::new(|| Time::now().millis())),
    };
    sqlite::open(path, options, sqlite::Schema { is_current: migrations::is_current, migrate: migrate_copy })
}

fn open_url(url: &str, scheme: &str, options: &Options) -> Result<Box<dyn Database>> {
    if !is_postgres(scheme) {
        return Err(Error::invalid(
            "its location is a URL of another kind: give a path, :memory: or a postgres:// URL",
        ));
    }
    let options = PostgresOptions {
        schema: options.schema.clone(),
        sync_commits: options.durability != Some(Durability::Normal),
        pool_size: options.pool_size,
        timeout: options.timeout.into(),
        clock: options.clock.clone(),
    };
    postgres::open(url, options)
}

/// Nothing can write to the copy of a read-only store later, so it also does what a migration leaves for later.
fn migrate_copy(tx: &mut dyn crate::db::Tx) -> Result<()> {
    migrations::migrate(tx).and_then(|()| crate::reading::usage::catch_up_at_once(tx))
}
