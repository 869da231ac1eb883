//! The shapes of credentials, and how they differ from code that merely handles credentials.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

const MARK: &str = "<secret>redacted</secret>";

/// The last words of a name that holds a credential.
const NAME: &str =
    r"(?i-u:(?:api|access|secret|private)[_-]?key|secret|password|passwd|passphrase|token|authorization)";

static TOKENS: LazyLock<Regex> = LazyLock::new(|| {
    let shapes = [
        r"-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:(?:-{0,4}[^-])*?-{5,}END [A-Z ]*PRIVATE KEY(?: BLOCK)?-----|\r?\n[A-Za-z0-9+/=\r\n]{32,})",
        r"(?P<scheme>(?-u:\b)(?i-u:bearer) +)(?P<bearer>[A-Za-z0-9._~+/-]{8,}=*)",
        r#"(?P<header>(?i-u:authorization["']?[:=] *["']?(?:basic|token) +))[A-Za-z0-9+/_-]{8,}=*"#,
        r"(?P<user>://[A-Za-z0-9._%+-]*:)(?P<password>[!$%&(-.0-9;=A-Z^_a-z{}~]+)@",
        r"(?-u:\b)(?P<key>(?:[spr]k-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-)[A-Za-z0-9_-]{16,})",
        r"(?-u:\b)(?:(?:rob|hf|npm)_[A-Za-z0-9]{16,}|(?:AKIA|ASIA)[A-Z0-9]{16}(?-u:\b)|AIza[A-Za-z0-9_-]{35})",
        r"(?-u:\b)eyJ[A-Za-z0-9_-]{8,}\.eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]{8,}",
    ];
    Regex::new(&shapes.join("|")).expect("a valid pattern")
});

static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| {
    let lead =
        format!(r#"(?P<lead>(?P<name>[A-Za-z0-9_-]*{NAME})\\?["']?(?P<sign>[ \t]*[=:][ \t]*)(?P<quote>\\?["'])?)"#);
    Regex::new(&format!(r#"{lead}(?P<value>[^\s"'\\`,;&]{{6,}})"#)).expect("a valid pattern")
});

/// Where the end of a text starts to look like a credential that is not whole yet.
pub(super) fn begun(text: &str) -> Option<usize> {
    static BEGUN: LazyLock<Regex> = LazyLock::new(|| {
        let key = r"(?:[spr]k-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|(?:rob|hf|npm)_|AKIA|ASIA|AIza|eyJ)";
        let password = r"://[A-Za-z0-9._%+-]*:[^\s/@]+";
        Regex::new(&format!(r"(?:(?-u:\b){key}[A-Za-z0-9_.-]+|{password})$")).expect("a valid pattern")
    });
    BEGUN.find(text).map(|found| found.start())
}

/// Where the end of a text begins that more text could make a credential: its last word, with the name that leads up to it.
pub(super) fn open_from(text: &str) -> usize {
    static OPEN: LazyLock<Regex> = LazyLock::new(|| {
        let scheme = r"(?:(?i-u:basic|token|bearer) +)?";
        let named = format!(r#"[[:graph:]]*(?:(?i-u:bearer)|{NAME})\\?["']?[ \t]*(?:[=:][ \t]*\\?["']?{scheme}\S*)?"#);
        let block = r"-----BEGIN [A-Z ]*(?:PRIVATE KEY(?: BLOCK)?-----(?:-{0,4}[^-])*(?:-+(?:END[A-Z ]*)?)?)?";
        Regex::new(&format!("(?:{named}|{block})?[[:graph:]]*$")).expect("a valid pattern")
    });
    OPEN.find(text).map_or(text.len(), |found| found.start())
}

pub(super) fn redact(text: &str) -> Cow<'_, str> {
    let without_tokens = TOKENS.replace_all(text, |found: &Captures| {
        let group = |name| found.name(name).map(|group| group.as_str());
        let is_words = |text: &str| text.chars().skip(1).all(|c| c.is_ascii_lowercase() || "-._".contains(c));
        // "Bearer authentication" and "sk-learn-style-estimators" are prose.
        let is_prose = group("bearer").or(group("key")).is_some_and(|token| is_words(token) && has_word_lengths(token));
        if is_prose || group("password").is_some_and(is_reference) {
            return found[0].to_owned();
        }
        let kept = group("scheme").or(group("header")).or(group("user")).unwrap_or_default();
        format!("{kept}{MARK}{}", if group("user").is_some() { "@" } else { "" })
    });
    let without_values = ASSIGNMENT.replace_all(&without_tokens, |found: &Captures| {
        let (name, value) = (&found["name"], &found["value"]);
        let is_literal = found.name("quote").is_some() || !is_code(name, &found["sign"], value);
        if is_literal && is_credential(name, value) { format!("{}{MARK}", &found["lead"]) } else { found[0].to_owned() }
    });
    match without_values {
        Cow::Borrowed(_) => without_tokens,
        Cow::Owned(text) => text.into(),
    }
}

fn has_word_lengths(text: &str) -> bool {
    text.split(['-', '.', '_']).all(|word| word.len() < 15)
}

/// Whether a literal value under this name is a credential.
pub(super) fn is_credential(name: &str, value: &str) -> bool {
    static CREDENTIAL: LazyLock<Regex> = LazyLock::new(|| Regex::new(&format!("{NAME}$")).expect("a valid pattern"));
    static HARMLESS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u)(?:page|next|continuation|cancel|cancellation|eos|bos|pad|unk)[_-]?token$")
            .expect("a valid pattern")
    });
    let is_scheme = value.eq_ignore_ascii_case("bearer");
    let is_one_word = !value.contains(char::is_whitespace) || name.to_ascii_lowercase().contains("pass");
    value.len() >= 6
        && is_one_word
        && CREDENTIAL.is_match(name)
        && !(HARMLESS.is_match(name) || is_scheme || is_reference(value))
}

/// Whether a value only stands for one, as a variable, a template or an earlier mark does.
fn is_reference(value: &str) -> bool {
    let is_variable = value
        .strip_prefix('$')
        .is_some_and(|name| name.starts_with(['{', '(']) || name.chars().all(|c| c.is_ascii_alphabetic() || c == '_'));
    is_variable || value.starts_with(['{', '<', '%']) || value.chars().all(|c| c == '*' || c == '.')
}

/// Whether an unquoted value reads as an expression, a variable or a type.
fn is_code(name: &str, sign: &str, value: &str) -> bool {
    let is_name = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    let value = value.trim_end_matches([')', ']', '}', ':', '.', '?', '!']);
    if value.starts_with(['=', ':', '>', '(', '[']) || value.contains(['(', '[', '<']) || value.contains("::") {
        return true;
    }
    let is_plain_word = |word: &str| is_name(word) && word.chars().filter(char::is_ascii_digit).count() < 4;
    if value.contains('.') || value.contains("->") {
        return value.replace("->", ".").replace(['?', '!'], "").split('.').all(is_plain_word);
    }
    if !is_name(value) {
        return false;
    }
    let is_environment = sign == "=" && !name.contains(char::is_lowercase);
    let names_a_credential =
        ["token", "secret", "password", "key"].iter().any(|word| value.to_lowercase().ends_with(word));
    let has_digit = value.contains(|c: char| c.is_ascii_digit());
    match is_environment {
        true => names_a_credential && !value.contains(char::is_lowercase),
        false => {
            names_a_credential || (!has_digit && value.len() < 24) || (value.contains('_') && is_plain_word(value))
        }
    }
}
