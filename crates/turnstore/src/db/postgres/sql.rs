//! Translates the shared SQL, which is written as SQLite reads it.

use crate::db::Value;

pub(super) fn quote(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// A statement for parameters like these: which of them are null is part of its text, and so of its plan.
pub(super) fn statement(sql: &str, schema: &str, args: &[Value<'_>]) -> String {
    let mut out = String::with_capacity(sql.len() + 32);
    let mut tokens = Tokens { rest: sql, postgres_only: false };
    while let Some(token) = tokens.next() {
        if token == "main" && tokens.rest.starts_with('.') {
            out.push_str(&quote(schema));
        } else if let Some(number) = token.strip_prefix('?').and_then(|digits| digits.parse::<usize>().ok()) {
            if matches!(args.get(number.wrapping_sub(1)), Some(Value::Null)) {
                out.push_str("NULL");
            } else if out.ends_with('(') && tokens.skip(" IS NULL") {
                out.push_str("FALSE");
            } else {
                out.push_str(&format!("${number}"));
            }
        } else {
            out.push_str(token);
        }
    }
    out
}

/// Table definitions, with PostgreSQL's types. Those within `/*pg ... */` are PostgreSQL's already.
pub(super) fn definitions(script: &str, schema: &str) -> String {
    let mut out = String::with_capacity(script.len() * 2);
    let mut tokens = Tokens { rest: script, postgres_only: false };
    while let Some(token) = tokens.next() {
        match token {
            "main" if tokens.rest.starts_with('.') => out.push_str(&quote(schema)),
            _ if tokens.postgres_only => out.push_str(token),
            "INTEGER" => out.push_str("BIGINT"),
            "BLOB" => out.push_str("BYTEA"),
            "TEXT" => out.push_str("TEXT COLLATE \"C\""),
            "WITHOUT" if tokens.skip(" ROWID") => {}
            _ => out.push_str(token),
        }
    }
    out
}

/// Words, parameters, quoted texts and single characters. A comment, or a mark of `/*pg ... */`, is a space.
struct Tokens<'a> {
    rest: &'a str,
    postgres_only: bool,
}

impl<'a> Tokens<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let first = self.rest.chars().next()?;
        if self.skip("/*pg") {
            self.postgres_only = true;
        } else if self.postgres_only && self.skip("*/") {
            self.postgres_only = false;
        } else if self.skip("/*") {
            self.skip_past("*/");
        } else if self.skip("--") {
            self.skip_past("\n");
        } else {
            let (start, in_word) = (self.rest, |c: char| c.is_alphanumeric() || c == '_');
            self.rest = &self.rest[first.len_utf8()..];
            match first {
                '\'' => self.skip_past("'"),
                '"' => self.skip_past("\""),
                _ if first == '?' || in_word(first) => self.rest = self.rest.trim_start_matches(in_word),
                _ => {}
            }
            return Some(&start[..start.len() - self.rest.len()]);
        }
        Some(" ")
    }

    fn skip(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn skip_past(&mut self, end: &str) {
        self.rest = self.rest.split_once(end).map_or("", |(_, rest)| rest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::args;

    fn words(sql: &str) -> String {
        sql.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn translates_a_statement() {
        let sql = "SELECT 'main.?1 --', domain.a FROM main.t -- it's ?1
                   WHERE (?1 IS NULL OR a = ?1) AND (?2 IS NULL OR b = ?2) /* ?2 */ /*pg LIMIT ?1 FOR UPDATE */";
        assert_eq!(
            words(&statement(sql, "a\"?1", args![7i64, None::<i64>])),
            "SELECT 'main.?1 --', domain.a FROM \"a\"\"?1\".t \
             WHERE (FALSE OR a = $1) AND (NULL IS NULL OR b = NULL) LIMIT $1 FOR UPDATE"
        );
    }

    #[test]
    fn translates_definitions() {
        let script = "CREATE TABLE t (a INTEGER, -- the TEXT; it's here
                      text TEXT DEFAULT 'BLOB', c BLOB /*pg , d INTEGER */) WITHOUT ROWID;";
        assert_eq!(
            words(&definitions(script, "s")),
            "CREATE TABLE t (a BIGINT, text TEXT COLLATE \"C\" DEFAULT 'BLOB', c BYTEA , d INTEGER ) ;"
        );
    }
}
