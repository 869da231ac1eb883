//! One connection, which queues statements and sends them as a batch.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use fallible_iterator::FallibleIterator;
use postgres_protocol::Oid;
use postgres_protocol::message::backend::{DataRowBody, Message};
use postgres_protocol::message::frontend;

use super::config::{Config, Host};
use super::failure::{Cause, Failure};
use super::wire::Wire;
use super::{codec, login, sql};
use crate::db::{Row, Value, args};
use crate::{Error, Result};

/// A connection that has met more statements is replaced, which bounds the memory of both sides.
const MAX_STATEMENTS: usize = 1000;
/// A longer queue takes so long to make that the server may take the process for frozen, and end its transaction.
const MAX_QUEUED: usize = 10_000;
const BINARY: Option<i16> = Some(1);

pub(super) struct Connection {
    wire: Wire,
    schema: String,
    /// Behind a pooler: the statement that applies the settings, which every transaction must repeat.
    pooler_settings: Option<Rc<str>>,
    names_statements: bool,
    /// By their shared SQL, with a variant for each set of parameter types.
    statements: HashMap<String, Vec<Rc<Statement>>>,
    statement_count: usize,
    queued: Vec<Step>,
    in_transaction: bool,
    broken: bool,
}

struct Statement {
    /// Empty behind a pooler, where the next transaction may get another server connection.
    name: String,
    text: String,
    parameter_types: Vec<Oid>,
    /// The server has it by its name, or will once the queue is sent.
    prepared: Cell<bool>,
    column_types: RefCell<Vec<Oid>>,
}

struct Step {
    statement: Rc<Statement>,
    prepares: bool,
    keeps_rows: bool,
}

#[derive(Default)]
pub(super) struct Mark {
    steps: usize,
    bytes: usize,
}

impl Connection {
    /// Connects to the first host that will do.
    pub fn open(config: &Config) -> Result<Self, Failure> {
        let mut failures = Vec::new();
        for host in &config.hosts {
            match Self::open_host(config, host).map_err(|failure| failure.at(host)) {
                Err(failure) if failure.cause == Cause::Connection => failures.push(failure.error.to_string()),
                opened => return opened,
            }
        }
        Err(Failure::connection(failures.join("; ")))
    }

    fn open_host(config: &Config, host: &Host) -> Result<Self, Failure> {
        let session = login::log_in(config, host)?;
        let mut connection = Self {
            wire: session.wire,
            schema: String::new(),
            pooler_settings: None,
            names_statements: false,
            statements: HashMap::new(),
            statement_count: 0,
            queued: Vec::new(),
            in_transaction: false,
            broken: false,
        };
        // A pooler may keep its first query waiting for a server connection.
        connection.set_patience(config.timeout);
        let about = "SELECT pg_backend_pid() = ?1, current_setting('transaction_read_only') = 'on', \
                     current_setting('server_encoding')";
        let process_id = i64::from(session.process_id);
        connection.query(about, args![process_id])?;
        connection.execute(&format!("{} WHERE pg_backend_pid() = ?1", settings(config, false)), args![process_id])?;
        config.schema.ask(&mut connection)?;
        let mut rows = connection.send()?.into_iter().flatten();
        let mut about = rows.next().ok_or_else(Failure::unexpected_message)?;
        let (direct, read_only, encoding): (bool, bool, String) = (about.take()?, about.take()?, about.take()?);
        if read_only && config.needs_primary {
            return Err(Failure::connection("the server is read-only"));
        }
        if encoding != "UTF8" && encoding != "SQL_ASCII" {
            return Err(Error::invalid(format!("the database's encoding is {encoding}, and must be UTF8")).into());
        }
        rows.try_for_each(|answer| config.schema.choose(answer))?;
        connection.schema = config.schema.name().into();
        connection.names_statements = direct;
        connection.pooler_settings = (!direct).then(|| settings(config, true).into());
        Ok(connection)
    }

    /// How long the server may be silent: a little longer than its own timeouts, whose errors say more.
    pub fn set_patience(&mut self, timeout: Duration) {
        self.wire.patience = timeout + (timeout / 2).min(Duration::from_secs(2));
    }

    /// Queues the start of a transaction.
    pub fn begin(&mut self, sql: &str) -> Result<()> {
        self.execute(sql, &[])?;
        self.pooler_settings.clone().map_or(Ok(()), |settings| self.execute(&settings, &[]))
    }

    /// Queues a statement whose rows are not wanted.
    pub fn execute(&mut self, sql: &str, args: &[Value<'_>]) -> Result<()> {
        self.enqueue(sql, args, false)
    }

    /// Queues a statement whose rows `send` returns.
    pub fn query(&mut self, sql: &str, args: &[Value<'_>]) -> Result<()> {
        self.enqueue(sql, args, true)
    }

    /// Whether the queue should be sent before it grows any more.
    pub fn is_full(&self) -> bool {
        self.queued.len() >= MAX_QUEUED
    }

    /// Runs the queue in one round trip. The server skips everything after a statement that fails.
    pub fn send(&mut self) -> Result<Vec<Vec<Row>>, Failure> {
        frontend::sync(&mut self.wire.output);
        let mut steps = std::mem::take(&mut self.queued).into_iter();
        let (mut results, mut rows) = (Vec::new(), Vec::new());
        let outcome = self.read_answer(|message| {
            let Some(step) = steps.as_slice().first() else { return Err(Failure::unexpected_message()) };
            match message {
                Message::RowDescription(body) => {
                    step.statement.column_types.replace(body.fields().map(|field| Ok(field.type_oid())).collect()?);
                }
                Message::DataRow(body) if step.keeps_rows => rows.push(step.statement.decode(&body)?),
                Message::CommandComplete(_) | Message::EmptyQueryResponse => {
                    results.extend(step.keeps_rows.then(|| std::mem::take(&mut rows)));
                    steps.next();
                }
                _ => {}
            }
            Ok(())
        });
        steps.for_each(Step::abandon);
        outcome.map(|()| results)
    }

    /// Runs PostgreSQL's own SQL, which may be several statements. The queue must be empty.
    pub fn run_script(&mut self, script: &str) -> Result<(), Failure> {
        frontend::query(script, &mut self.wire.output)?;
        self.read_answer(|_| Ok(()))
    }

    /// The end of the queue, for `rewind`.
    pub fn mark(&self) -> Mark {
        Mark { steps: self.queued.len(), bytes: self.wire.output.len() }
    }

    /// Drops what was queued since a mark.
    pub fn rewind(&mut self, mark: Mark) {
        self.queued.drain(mark.steps..).for_each(Step::abandon);
        self.wire.output.truncate(mark.bytes);
    }

    /// Drops the queue, and ends the transaction if the server has one.
    pub fn roll_back(&mut self) {
        self.rewind(Mark::default());
        if self.in_transaction && !self.broken {
            self.broken = self.run_script("ROLLBACK").is_err();
        }
        self.wire.release_memory();
    }

    /// Whether the server has begun a transaction and not ended it.
    pub fn in_transaction(&self) -> bool {
        self.in_transaction
    }

    /// Notices, without sending anything, that the server has closed an idle connection.
    pub fn check_alive(&mut self) -> Result<(), Failure> {
        self.broken |= self.wire.has_hung_up();
        if self.broken { Err(Failure::connection("the server closed the connection")) } else { Ok(()) }
    }

    pub fn is_reusable(&self) -> bool {
        !self.broken && self.statement_count <= MAX_STATEMENTS
    }

    fn enqueue(&mut self, sql: &str, args: &[Value<'_>], keeps_rows: bool) -> Result<()> {
        let statement = self.statement(sql, args);
        let (name, out) = (statement.name.as_str(), &mut self.wire.output);
        let prepares = if name.is_empty() {
            !self.queued.last().is_some_and(|last| Rc::ptr_eq(&last.statement, &statement))
        } else {
            !statement.prepared.replace(true)
        };
        self.queued.push(Step { statement: statement.clone(), prepares, keeps_rows });

        let too_large = || Error::too_large("a statement is too large for PostgreSQL");
        if prepares {
            if !name.is_empty() {
                // A batch that failed may or may not have prepared it.
                frontend::close(b'S', name, out).map_err(|_| too_large())?;
            }
            let types = statement.parameter_types.iter().copied();
            frontend::parse(name, &statement.text, types, out).map_err(|_| too_large())?;
        }
        frontend::bind("", name, BINARY, args, |value, out| Ok(codec::encode(value, out)), BINARY, out)
            .map_err(|_| too_large())?;
        if prepares {
            frontend::describe(b'P', "", out).map_err(|_| too_large())?;
        }
        frontend::execute("", 0, out).map_err(|_| too_large())
    }

    fn statement(&mut self, sql: &str, args: &[Value<'_>]) -> Rc<Statement> {
        let types = || args.iter().map(codec::type_of);
        let mut variants = self.statements.get(sql).into_iter().flatten();
        if let Some(known) = variants.find(|known| types().eq(known.parameter_types.iter().copied())) {
            return known.clone();
        }
        self.statement_count += 1;
        let statement = Rc::new(Statement {
            name: if self.names_statements { format!("turnstore_{}", self.statement_count) } else { String::new() },
            text: sql::statement(sql, &self.schema, args),
            parameter_types: types().collect(),
            prepared: Cell::new(false),
            column_types: RefCell::default(),
        });
        self.statements.entry(sql.into()).or_default().push(statement.clone());
        statement
    }

    /// Reads until the server is ready again. A connection left halfway through an answer is broken.
    fn read_answer(&mut self, mut read: impl FnMut(Message) -> Result<(), Failure>) -> Result<(), Failure> {
        self.broken = true;
        let mut outcome = Ok(());
        loop {
            match self.wire.receive()? {
                Message::ReadyForQuery(body) => {
                    self.in_transaction = body.status() != b'I';
                    self.broken = false;
                    return outcome;
                }
                Message::ErrorResponse(body) => match Failure::from_server(&body) {
                    failure if failure.cause == Cause::Connection => return Err(failure),
                    failure => outcome = Err(failure),
                },
                message => read(message)?,
            }
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if !self.broken {
            self.wire.terminate();
        }
    }
}

impl Statement {
    fn decode(&self, body: &DataRowBody) -> Result<Row, Failure> {
        let types = self.column_types.borrow();
        let (mut ranges, mut columns) = (body.ranges(), Vec::with_capacity(types.len()));
        for column_type in types.iter() {
            let bytes = ranges.next()?.flatten().and_then(|range| body.buffer().get(range));
            columns.push(bytes.map_or(Ok(Value::Null), |bytes| codec::decode(*column_type, bytes))?);
        }
        Ok(Row::new(columns))
    }
}

impl Step {
    fn abandon(self) {
        if self.prepares {
            self.statement.prepared.set(false);
        }
    }
}

/// A query that applies the store's settings, for the session or for one transaction.
fn settings(config: &Config, for_transaction: bool) -> String {
    let lock_wait = config.timeout.as_millis().to_string();
    // A frozen process loses its locks before those who wait for them give up.
    let longest_pause = (config.timeout / 2).max(Duration::from_secs(1)).as_millis().to_string();
    let settings = [
        ("lock_timeout", lock_wait.as_str()),
        ("idle_in_transaction_session_timeout", &longest_pause),
        // Every statement is written for an index. A plan made while a table was small must still use it later.
        ("plan_cache_mode", "force_generic_plan"),
        ("enable_seqscan", "off"),
        ("random_page_cost", "1"),
        ("jit", "off"),
    ];
    let calls = settings.map(|(name, value)| format!("set_config('{name}', '{value}', {for_transaction})"));
    // Every mode but `off` waits for the disk, and says how much to ask of standbys.
    let mode = "coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on')";
    let sync = config.sync_commits.then(|| format!(", set_config('synchronous_commit', {mode}, {for_transaction})"));
    format!("SELECT {}{}", calls.join(", "), sync.unwrap_or_default())
}
