//! The driver's side of the seam, on a real server, directly and through PgBouncer.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Barrier, mpsc};
use std::time::Duration;

use super::{PostgresOptions, open};
use crate::db::{Access, Database, Job, Tx, Value, args};
use crate::{Error, ErrorCode, Result};

struct Closure<F>(F, mpsc::Sender<Result<()>>);

impl<F: FnMut(&mut dyn Tx) -> Result<()> + Send> Job for Closure<F> {
    fn run(&mut self, tx: &mut dyn Tx) -> Result<()> {
        (self.0)(tx)
    }

    fn finish(self: Box<Self>, outcome: Result<()>) {
        self.1.send(outcome).unwrap();
    }
}

/// A schema of its own, with the table `t` and its rows 1 and 2.
struct Scratch(Box<dyn Database>, String);

impl Scratch {
    fn on_each(pool_size: usize, test: impl Fn(&Self)) {
        for variable in ["TURNSTORE_TEST_POSTGRES", "TURNSTORE_TEST_PGBOUNCER"] {
            let url = std::env::var(variable).expect("run the tests under scripts/with-postgres");
            let schema = format!("Driver \"{}", fastrand::u64(..));
            let options = PostgresOptions {
                schema: Some(schema.clone()),
                sync_commits: true,
                pool_size,
                timeout: Duration::from_secs(30),
                clock: None,
            };
            let scratch = Self(open(&url, options).unwrap(), schema);
            let created = scratch.run(Access::Write, |tx| {
                assert!(tx.lock_schema()?.is_empty());
                tx.define("CREATE TABLE t (id INTEGER PRIMARY KEY, name TEXT, data BLOB) WITHOUT ROWID;")?;
                assert_eq!(tx.tables()?, ["t"]);
                tx.execute("INSERT INTO main.t (id) VALUES (1), (2)", &[])
            });
            created.unwrap();
            test(&scratch);
        }
    }

    fn start(
        &self,
        access: Access,
        work: impl FnMut(&mut dyn Tx) -> Result<()> + Send + 'static,
    ) -> mpsc::Receiver<Result<()>> {
        let (sender, receiver) = mpsc::channel();
        self.0.submit(access, Box::new(Closure(work, sender)));
        receiver
    }

    fn run(&self, access: Access, work: impl FnMut(&mut dyn Tx) -> Result<()> + Send + 'static) -> Result<()> {
        self.start(access, work).recv().unwrap()
    }

    fn assert_rows(&self, expected: i64) {
        let counted = self.run(Access::Read, move |tx| {
            assert_eq!(tx.value("SELECT count(*) FROM main.t", &[])?, Some(expected));
            Ok(())
        });
        counted.unwrap();
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let sql = format!("DROP SCHEMA {} CASCADE", super::sql::quote(&self.1));
        let _ = self.run(Access::Bare, move |tx| tx.execute(&sql, &[]));
    }
}

const INSERT: &str = "INSERT INTO main.t VALUES (?1, ?2, ?3)";

#[test]
fn values_come_back_as_they_went_in() {
    Scratch::on_each(1, |db| {
        let checked = db.run(Access::Write, |tx| {
            tx.execute(INSERT, args![-50_000_002i64, "a\0\u{1}é", [0u8, 255]])?;
            tx.execute(INSERT, args![4i64, None::<i64>, None::<i64>])?;
            let find = "SELECT name, data, id < ?3 + 1 FROM main.t WHERE (?2 IS NULL OR name = ?2) ORDER BY id";
            for name in [None, Some("a\0\u{1}é")] {
                let mut row = tx.row(find, args![None::<i64>, name, 0i64, "unused"])?.unwrap();
                assert_eq!((row.take()?, row.take()?, row.take()?), ("a\0\u{1}é".to_owned(), [0u8, 255], true));
            }
            for (sql, sum) in [("id < 0", -50_000_002i64), ("id > 0", 7), ("id < 3 AND id <> 1", -50_000_000)] {
                assert_eq!(tx.value(&format!("SELECT sum(id) FROM main.t WHERE {sql}"), &[])?, Some(sum));
            }
            assert_eq!(tx.value("SELECT ?1 / 2", &[Value::Real(1.0)])?, Some(Value::Real(0.5)));
            assert!((tx.now()? - jiff::Timestamp::now().as_millisecond()).abs() < 600_000);
            Ok(())
        });
        checked.unwrap();
    });
}

#[test]
fn a_batch_larger_than_the_socket_buffers_flows_both_ways() {
    Scratch::on_each(1, |db| {
        let echoed = db.run(Access::Read, |tx| {
            let big = vec![7u8; 4 << 20];
            for mut rows in tx.query_many(&[("SELECT ?1", args![big]); 8])? {
                assert!(rows[0].take::<Vec<u8>>()? == big);
            }
            Ok(())
        });
        echoed.unwrap();
    });
}

#[test]
fn a_failed_job_leaves_nothing_and_its_statements_still_work() {
    Scratch::on_each(1, |db| {
        let insert = |tx: &mut dyn Tx| tx.execute(INSERT, args![3i64, "a", [1u8]]);
        let refused = db.run(Access::Write, move |tx| insert(tx).and(Err(Error::busy("refused"))));
        assert_eq!(refused.unwrap_err().code(), ErrorCode::Busy);
        let swallowed = db.run(Access::Write, move |tx| {
            tx.execute("SELECT 1 / 0", &[])?;
            insert(tx)?;
            tx.rows("SELECT 1", &[]).unwrap_err();
            Ok(())
        });
        assert!(swallowed.unwrap_err().message().contains("22012"));
        db.run(Access::Write, move |tx| insert(tx).and(tx.now()).map(|_| panic!("on purpose"))).unwrap_err();
        db.assert_rows(2);
        db.run(Access::Write, insert).unwrap();
        db.run(Access::Bare, |tx| tx.execute("VACUUM main.t", &[])).unwrap();
        db.assert_rows(3);
    });
}

#[test]
fn the_loser_of_a_deadlock_runs_again() {
    Scratch::on_each(2, |db| {
        let (both_hold_one, runs) = (Arc::new(Barrier::new(2)), Arc::new(AtomicU32::new(0)));
        let jobs = [(1i64, 2i64), (2, 1)].map(|(first, second)| {
            let (both_hold_one, runs) = (both_hold_one.clone(), runs.clone());
            db.start(Access::Write, move |tx| {
                let lock = "SELECT id FROM main.t WHERE id = ?1 /*pg FOR UPDATE */";
                tx.rows(lock, args![first])?;
                if runs.fetch_add(1, Ordering::SeqCst) < 2 {
                    both_hold_one.wait();
                }
                tx.rows(lock, args![second])?;
                tx.execute("INSERT INTO main.t (id) VALUES (?1 + 10)", args![first])
            })
        });
        jobs.iter().for_each(|job| job.recv().unwrap().unwrap());
        assert!(runs.load(Ordering::SeqCst) > 2);
        db.assert_rows(4);
    });
}

#[test]
fn a_job_that_always_collides_gives_up() {
    Scratch::on_each(1, |db| {
        let error = db.run(Access::Write, |tx| tx.execute(INSERT, args![1i64, "private", [1u8]])).unwrap_err();
        assert!(error.message().contains("23505"), "{error}");
        db.assert_rows(2);
    });
}

#[test]
fn a_read_sees_one_snapshot() {
    Scratch::on_each(2, |db| {
        let turn = Arc::new(Barrier::new(2));
        let reader_turn = turn.clone();
        let read = db.start(Access::Read, move |tx| {
            let before: Option<i64> = tx.value("SELECT count(*) FROM main.t", &[])?;
            reader_turn.wait();
            reader_turn.wait();
            assert_eq!(tx.value("SELECT count(*) FROM main.t", &[])?, before);
            Ok(())
        });
        turn.wait();
        db.run(Access::Write, |tx| tx.execute("DELETE FROM main.t", &[])).unwrap();
        turn.wait();
        read.recv().unwrap().unwrap();
        db.assert_rows(0);
    });
}
