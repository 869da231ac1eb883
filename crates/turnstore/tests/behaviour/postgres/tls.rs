//! Each `sslmode` against a real server, with certificates that `openssl` makes for the test.

use std::process::Command;

use turnstore::{ErrorCode, Result, Store};

use super::cluster::{Cluster, SHARED, Schema};

const NEW_KEY: &str = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes";

/// A server with TLS, an authority `ca` that it trusts, and an unrelated one, `stranger`.
struct Secure(Cluster);

impl Secure {
    fn start() -> Self {
        let secure = Self(Cluster::start());
        secure.self_sign("ca", "ca");
        secure.self_sign("stranger", "stranger");
        secure.0.session().run(
            "SET password_encryption = 'scram-sha-256'; CREATE ROLE scram LOGIN PASSWORD 'secret' IN ROLE turnstore",
        );
        secure
    }

    /// Runs commands in the server's data folder.
    fn shell(&self, script: &str) {
        let output = Command::new("sh").args(["-ec", script]).current_dir(self.0.folder.join("data")).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    fn self_sign(&self, file: &str, name: &str) {
        self.shell(&format!("openssl req -x509 {NEW_KEY} -subj /CN={name} -keyout {file}.key -out {file}.crt"));
    }

    /// Has `ca` sign a certificate. Without extensions, OpenSSL before 3.2 makes one of version 1.
    fn issue(&self, file: &str, name: &str, extensions: &str, options: &str) {
        let extend = if extensions.is_empty() { "" } else { "-extfile extensions" };
        self.shell(&format!(
            "echo '{extensions}' > extensions
            openssl req {NEW_KEY} -subj /CN={name} -keyout {file}.key |
                openssl x509 -req -CA ca.crt -CAkey ca.key -set_serial 1 {extend} {options} -out {file}.crt"
        ));
    }

    /// Restarts it with `server.crt`, a rule for TCP connections, and more settings.
    fn serve(&self, kind: &str, method: &str, settings: &str) {
        self.0.kill();
        self.shell(&format!(
            "printf 'local all all trust\\n{kind} all all 127.0.0.1/32 {method}\\n' > pg_hba.conf
            printf \"ssl = on\\nssl_ca_file = 'ca.crt'\\n{settings}\\n\" > postgresql.auto.conf
            chown --reference=. server.key"
        ));
        self.0.restart();
    }

    /// Whether the connection is encrypted. `@` in the parameters stands for the folder of the certificates.
    fn connect(&self, host: &str, parameters: &str) -> Result<bool> {
        let parameters = parameters.replace('@', &format!("{}/data/", self.0.folder.display()));
        let name = Schema::new().0;
        let url = format!("postgres://scram:secret@{host}:{}/turnstore?application_name={name}", self.0.port());
        let _store = Store::open(format!("{url}&{parameters}"))?;
        let sql = "SELECT bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name";
        Ok(self.0.session().run(&format!("{sql} = '{name}'")) == "t")
    }

    #[track_caller]
    fn assert_refused(&self, host: &str, parameters: &str, cause: &str) {
        let error = self.connect(host, parameters).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

const VERIFY_FULL: &str = "sslmode=verify-full&sslrootcert=@ca.crt";

#[test]
fn each_mode_means_what_it_does_in_libpq() {
    let server = Secure::start();
    server.issue("server", "127.0.0.1", "subjectAltName=DNS:localhost", "-sha384");
    server.serve("host", "scram-sha-256", "");
    for (parameters, encrypted) in [
        ("", true),
        ("sslmode=disable", false),
        ("sslmode=allow", false),
        ("sslmode=prefer&sslrootcert=@stranger.crt", false),
        ("sslmode=require&channel_binding=require", true),
        ("sslmode=require&channel_binding=disable", true),
        ("sslmode=verify-ca&sslrootcert=@ca.crt", true),
    ] {
        assert_eq!(server.connect("127.0.0.1", parameters), Ok(encrypted), "{parameters}");
    }
    assert_eq!(server.connect("localhost", VERIFY_FULL), Ok(true));
    server.shell(r"{ printf '\357\273\277'; cat ca.crt; echo; cat stranger.crt; } | sed 's/$/\r/' > windows.crt");
    assert_eq!(server.connect("localhost", "sslmode=VERIFY-FULL&sslrootcert=@windows.crt"), Ok(true));
    server.assert_refused("127.0.0.1", VERIFY_FULL, "not valid for name");
    for mode in ["require", "verify-ca", "verify-full"] {
        server.assert_refused("localhost", &format!("sslmode={mode}&sslrootcert=@stranger.crt"), "UnknownIssuer");
    }
    server.assert_refused("localhost", "sslrootcert=system", "UnknownIssuer");
    server.assert_refused("localhost", "sslmode=disable&channel_binding=require", "channel_binding");
    server.assert_refused("localhost", "sslmode=verify-ca&sslrootcert=@ca.key", "no PEM certificate");
    server.assert_refused("localhost", "password=wrong", "password authentication failed");

    assert_eq!(server.connect("db.invalid", "hostaddr=127.0.0.1&sslmode=require&sslsni=0"), Ok(true));
    server.assert_refused("db.invalid", &format!("hostaddr=127.0.0.1&{VERIFY_FULL}"), "not valid for name");
    assert_eq!(server.connect("localhost", "sslaccept=strict&sslcert=@ca.crt"), Ok(true));
    server.assert_refused("localhost", "sslaccept=strict&sslcert=@stranger.crt", "UnknownIssuer");
    assert_eq!(server.connect("localhost", "require_auth=scram-sha-256"), Ok(true));

    server.serve("hostssl", "scram-sha-256", "");
    assert_eq!(server.connect("localhost", "sslmode=allow"), Ok(true));
    assert_eq!(server.connect("localhost", "sslmode=disable").unwrap_err().code(), ErrorCode::Unauthorized);

    server.serve("hostnossl", "password", "");
    assert_eq!(server.connect("localhost", "sslmode=prefer"), Ok(false));
    for methods in ["scram-sha-256,md5", "!password", "none"] {
        server.assert_refused("localhost", &format!("sslmode=disable&require_auth={methods}"), "require_auth");
    }
    assert_eq!(server.connect("localhost", "require_auth=!none,!md5"), Ok(false));

    server.issue("client", "scram", "basicConstraints=CA:FALSE", "");
    server.serve("hostssl", "cert", "");
    assert_eq!(server.connect("localhost", "sslcert=@client.crt&sslkey=@client.key"), Ok(true));
    server.assert_refused("localhost", "sslmode=require", "certificate");
}

#[test]
fn certificates_as_people_make_them() {
    let server = Secure::start();
    server.self_sign("server", "localhost");
    server.serve("hostssl", "scram-sha-256", "");
    assert_eq!(server.connect("localhost", "sslmode=verify-full&sslrootcert=@server.crt"), Ok(true));
    server.assert_refused("127.0.0.1", "sslmode=verify-full&sslrootcert=@server.crt", "not valid for name");
    server.assert_refused("localhost", VERIFY_FULL, "invalid peer certificate");

    server.issue("server", "localhost", "", "");
    for version in ["TLSv1.2", "TLSv1.3"] {
        server.serve("hostssl", "scram-sha-256", &format!("ssl_max_protocol_version = '{version}'"));
        assert_eq!(server.connect("localhost", "sslmode=require&channel_binding=require"), Ok(true));
        let newest = server.connect("localhost", "sslmode=require&ssl_min_protocol_version=TLSv1.3");
        assert_eq!(newest.is_ok(), version == "TLSv1.3");
    }

    for hash in ["sha256", "sha384"] {
        server.shell(&format!(
            "openssl req -x509 -newkey rsa:2048 -nodes -{hash} -sigopt rsa_padding_mode:pss -subj /CN=localhost \
                -keyout server.key -out server.crt"
        ));
        server.serve("hostssl", "scram-sha-256", "");
        assert_eq!(server.connect("localhost", "sslmode=require&channel_binding=require"), Ok(true));
    }
}

#[test]
fn require_refuses_a_server_without_tls() {
    let error = Store::open(format!("{}?sslmode=require", SHARED.url)).unwrap_err();
    assert!(error.message().contains("has no TLS"), "{error}");
}
