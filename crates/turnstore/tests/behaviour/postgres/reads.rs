//! What a request reads on the server, by the server's own statistics.

use super::cluster::{SHARED, Schema, eventually};
use crate::long_logs::{KINDS, ask_twice, write};

#[test]
fn a_request_reads_no_more_rows_or_pages_of_a_long_log_than_of_a_short_one() {
    let mut session = SHARED.session();
    // A connection reports its statistics when it ends.
    let mut read_so_far = |Schema(name): &Schema| -> Vec<u64> {
        let connections = format!("SELECT count(*) FROM pg_stat_activity WHERE application_name = '{name}'");
        eventually(|| session.run(&connections) == "0");
        let read = session.run(&format!(
            "SELECT seq_tup_read + idx_tup_fetch, heap_blks_read + heap_blks_hit
            FROM pg_stat_user_tables JOIN pg_statio_user_tables USING (relid) WHERE relid = '{name}.messages'::regclass"
        ));
        read.split('|').map(|number| number.parse().unwrap()).collect()
    };
    for kind in KINDS {
        let [short, long] = [400, 4_000].map(|length| {
            let schema = Schema::new();
            write(&schema.open(&SHARED.url).conversation("c"), kind, length);
            let before = read_so_far(&schema);
            ask_twice(&schema.open(&SHARED.url).conversation("c"));
            let after = read_so_far(&schema);
            [after[0] - before[0], after[1] - before[1]]
        });
        assert!(short[0] > 0 && long[0] < 2 * short[0] && long[1] < 2 * short[1], "{kind}: {short:?} and {long:?}");
    }
}

#[test]
fn the_last_entries_of_a_path_with_many_ranges_read_few_rows() {
    let (mut session, schema) = (SHARED.session(), Schema::new());
    let mut rows_so_far = |Schema(name): &Schema| -> u64 {
        let connections = format!("SELECT count(*) FROM pg_stat_activity WHERE application_name = '{name}'");
        eventually(|| session.run(&connections) == "0");
        let sql = format!("SELECT idx_tup_fetch FROM pg_stat_user_tables WHERE relid = '{name}.messages'::regclass");
        session.run(&sql).parse().unwrap()
    };
    let said = serde_json::json!({"role": "user", "content": "Hi"});
    let chat = schema.open(&SHARED.url).conversation("c");
    for _ in 0..40 {
        let added = chat.append(vec![said.clone(), said.clone()]).run().unwrap();
        chat.edit(&added.ids[1], said.clone()).run().unwrap();
    }
    drop(chat);
    let before = rows_so_far(&schema);
    assert_eq!(schema.open(&SHARED.url).conversation("c").entries().last(4).run().unwrap().len(), 4);
    let read = rows_so_far(&schema) - before;
    assert!((4..30).contains(&read), "{read} rows");
}
