//! Getting in: passwords, rights, and processes that start together.

use std::sync::Barrier;
use std::thread;

use turnstore::{Durability, ErrorCode, Options, Store};

use super::cluster::{Cluster, SHARED, Schema};
use crate::support::*;

fn url_as(login: &str, server: &str) -> String {
    format!("postgres://{login}@{}", server.split_once('@').unwrap().1)
}

/// Makes a role that may only log in, and gives its URL. Its name is the schema's.
fn role(schema: &Schema, attributes: &str) -> String {
    let create = format!("CREATE ROLE {} LOGIN PASSWORD 'p@ss/wörd' {attributes}", schema.0);
    SHARED.session().run(&format!("SET password_encryption = 'scram-sha-256'; {create}"));
    url_as(&format!("{}:p%40ss%2Fw%C3%B6rd", schema.0), &SHARED.url)
}

#[test]
fn a_wrong_password_is_unauthorized_and_never_shown() {
    for server in SHARED.urls() {
        for login in ["turnstore:hunter2", "nobody:hunter2"] {
            let error = Store::open(url_as(login, server)).unwrap_err();
            assert_eq!(error.code(), ErrorCode::Unauthorized, "{error}");
            assert!(!format!("{error:?}").contains("hunter2"));
        }
    }
}

#[test]
fn a_missing_database_is_named() {
    let error = Store::open(format!("{}_absent", SHARED.url)).unwrap_err();
    assert_eq!(error.code(), ErrorCode::Invalid);
    assert!(error.message().contains("\"turnstore_absent\" does not exist"), "{error}");
}

#[test]
fn a_read_only_server_is_read_unless_a_primary_is_asked_for() {
    let schema = Schema::new();
    schema.open(&SHARED.url).conversation("c").append(user("hello")).run().unwrap();
    let read_only = schema.url(&SHARED.url) + "&options=-c%20default_transaction_read_only%3Don";
    let chat = Store::open(&read_only).unwrap().conversation("c");
    assert_eq!(texts(&chat), ["hello"]);
    let primary = Store::open(read_only + "&target_session_attrs=read-write");
    for error in [primary.unwrap_err(), chat.append(user("refused")).run().unwrap_err()] {
        assert_eq!(error.code(), ErrorCode::Unavailable);
        assert!(error.message().contains("read-only"), "{error}");
    }
}

#[test]
fn a_unix_socket_is_a_host() {
    let url = format!("postgres://turnstore@/turnstore?host={}&port={}", SHARED.folder.display(), SHARED.port());
    Schema::new().open(&url).conversation("c").append(user("hello")).run().unwrap();
}

#[test]
fn a_role_needs_only_a_schema_of_its_own() {
    let schema = Schema::new();
    let url = role(&schema, "");
    assert_eq!(code(Store::open(schema.url(&url))), ErrorCode::Unauthorized);

    let mut admin = SHARED.session();
    admin.run(&format!("CREATE SCHEMA {0} AUTHORIZATION {0}", schema.0));
    schema.open(&url).conversation("c").append(user("hello")).run().unwrap();
    let schemas = admin.run(&format!("SELECT DISTINCT schemaname FROM pg_tables WHERE tableowner = '{}'", schema.0));
    assert_eq!(schemas, schema.0);
}

#[test]
fn a_pool_makes_do_with_the_connections_that_the_server_allows() {
    let schema = Schema::new();
    let url = role(&schema, "CONNECTION LIMIT 2");
    SHARED.session().run(&format!("CREATE SCHEMA {0} AUTHORIZATION {0}", schema.0));
    let chat = schema.open(&url).conversation("c");
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| (0..10).for_each(|_| drop(chat.append(user("hello")).run().unwrap())));
        }
    });
    assert_eq!(texts(&chat).len(), 80);
}

#[test]
fn any_name_will_do_for_a_schema() {
    let names = ["Chats", "chats", "a\"; DROP TABLE b; --", "main.?1 $1 é"];
    let stores = names.map(|name| Store::open_with(&SHARED.url, Options::default().schema(name)).unwrap());
    for (store, name) in stores.iter().zip(names) {
        store.conversation("c").append(user(name)).run().unwrap();
        assert_eq!(texts(&store.conversation("c")), [name]);
    }
}

#[test]
fn stores_that_open_together_migrate_once() {
    let (schema, start) = (&Schema::new(), &Barrier::new(8));
    thread::scope(|scope| {
        for url in SHARED.urls().repeat(4) {
            scope.spawn(move || {
                start.wait();
                schema.open(url).conversation("c").append(user("hello")).run().unwrap();
            });
        }
    });
    assert_eq!(texts(&schema.open(&SHARED.url).conversation("c")).len(), 8);
    assert_eq!(SHARED.session().run(&format!("SELECT count(*) FROM {}.turnstore_format", schema.0)), "1");
}

#[test]
fn space_around_a_url_is_no_part_of_it() {
    let db = Db::server("TURNSTORE_TEST_POSTGRES");
    db.open().set_state("here", serde_json::json!(1)).run().unwrap();
    let store = turnstore::Store::open(format!(" {}\r\n", db.location)).unwrap();
    assert!(store.get_state("here").run().unwrap().is_some());
}

#[test]
fn a_store_keeps_out_of_the_schema_of_a_prisma_application() {
    let (name, mut admin) = (Schema::new().0, SHARED.session());
    admin.run(&format!("CREATE DATABASE {name} OWNER turnstore"));
    admin.run(&format!("\\connect {name}\nCREATE SCHEMA shop; CREATE TABLE shop.messages (id int)"));
    let url = format!("{}/{name}", SHARED.url.rsplit_once('/').unwrap().0).replace("postgres:", "postgresql+asyncpg:");
    let append = |schema: &str| {
        let chat = Store::open(format!("{url}?schema={schema}&connection_limit=5")).unwrap().conversation("c");
        chat.append(user("hello")).run().unwrap().seqs
    };
    assert_eq!((append("public"), append("shop")), (vec![1], vec![1]));
    admin.run("DROP TABLE shop.messages");
    assert_eq!((append("public"), append("shop")), (vec![2], vec![2]));
    let stores =
        "SELECT string_agg(schemaname, ' ' ORDER BY schemaname) FROM pg_tables WHERE tablename = 'turnstore_format'";
    assert_eq!(admin.run(stores), "shop_turnstore turnstore");

    // A store that is in `public` already is found there.
    admin.run("GRANT CREATE ON SCHEMA public TO turnstore");
    Store::open_with(&url, Options::default().schema("public")).unwrap();
    assert_eq!(append("public"), [1]);
}

#[test]
fn a_commit_is_synchronous_whatever_the_default() {
    let (name, mut admin) = (Schema::new(), SHARED.session());
    let mut mode_in_a_write = |url: &str, schema: &Schema, options: Options| {
        let chat = schema.open_with(url, options).conversation("c");
        admin.run(&format!(
            "ALTER TABLE {}.messages ADD mode text DEFAULT current_setting('synchronous_commit')",
            schema.0
        ));
        chat.append(user("hello")).run().unwrap();
        admin.run(&format!("SELECT mode FROM {}.messages", schema.0))
    };
    let with_default = |mode: &str| format!("{}?options=-c%20synchronous_commit%3D{mode}", SHARED.url);
    assert_eq!(mode_in_a_write(&with_default("off"), &name, Options::default()), "on");
    assert_eq!(mode_in_a_write(&with_default("remote_apply"), &Schema::new(), Options::default()), "remote_apply");
    let normal = Options::default().durability(Durability::Normal);
    assert_eq!(mode_in_a_write(&with_default("off"), &Schema::new(), normal), "off");
}

#[test]
fn a_commit_through_a_pooler_is_synchronous_too() {
    let (cluster, schema) = (Cluster::start(), Schema::new());
    let mut admin = cluster.session();
    admin.run("ALTER DATABASE turnstore SET synchronous_commit = off");
    let chat = schema.open(&cluster.pooler_url).conversation("c");
    admin
        .run(&format!("ALTER TABLE {}.messages ADD mode text DEFAULT current_setting('synchronous_commit')", schema.0));
    chat.append(user("hello")).run().unwrap();
    assert_eq!(admin.run(&format!("SELECT mode FROM {}.messages", schema.0)), "on");
}
