//! Cutting text into words, without their case and accents. The index stores the outcome, so a change here needs a
//! migration that empties the index.

use std::ops::{Range, RangeInclusive};

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::term::{Spelling, Term, mix, scatter};

#[derive(Clone)]
pub(crate) struct Word {
    /// A hash of its folded spelling.
    pub id: u64,
    spelling: Spelling,
    /// Its bytes in the text.
    pub place: Range<usize>,
    /// It is one character of a script that does not set its words apart.
    pub unspaced: bool,
}

impl Word {
    pub fn term(&self) -> Term {
        self.spelling.term()
    }

    /// The terms of all the words that begin with this one.
    pub fn completions(&self) -> RangeInclusive<Term> {
        self.spelling.completions()
    }

    /// The term of this character and the next together, which is far rarer than either.
    pub fn pair_term(&self, next: &Self) -> Option<Term> {
        (self.unspaced && next.unspaced && self.place.end == next.place.start)
            .then(|| scatter(mix(self.id.rotate_left(23), next.id)))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Letter,
    /// A word by itself.
    Unspaced,
    /// It belongs to the character before it.
    Mark,
    Separator,
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = Word> {
    let mut characters = text.char_indices().map(|(at, character)| (at, character, class_of(character))).peekable();
    std::iter::from_fn(move || {
        let (start, first, class) = characters.find(|(.., class)| matches!(class, Class::Letter | Class::Unspaced))?;
        let unspaced = class == Class::Unspaced;
        let (mut spelling, mut end) = (Spelling::default(), start + first.len_utf8());
        fold(first, &mut |letter| spelling.push(letter));
        let goes_on = |class| class == Class::Mark || (class == Class::Letter && !unspaced);
        while let Some((at, character, _)) = characters.next_if(|(.., class)| goes_on(*class)) {
            fold(character, &mut |letter| spelling.push(letter));
            end = at + character.len_utf8();
        }
        Some(Word { id: spelling.id(), spelling, place: start..end, unspaced })
    })
}

/// A word without its case and accents.
pub(crate) fn folded(word: &str) -> String {
    let mut plain = String::with_capacity(word.len());
    word.chars().for_each(|character| fold(character, &mut |letter| plain.push(letter)));
    plain
}

fn class_of(character: char) -> Class {
    match character {
        'a'..='z' | 'A'..='Z' | '0'..='9' => Class::Letter,
        '\0'..='\x7f' => Class::Separator,
        // Hangul vowels and finals, and the half-width voicing marks.
        '\u{1160}'..='\u{11ff}' | '\u{ff9e}'..='\u{ff9f}' => Class::Mark,
        _ if is_ignored(character) || is_combining_mark(character) => Class::Mark,
        // Emoji.
        '\u{2600}'..='\u{27bf}' | '\u{1f300}'..='\u{1faff}' => Class::Unspaced,
        // A letter to Unicode, and an apostrophe to whoever types it.
        '\u{2bc}' => Class::Separator,
        _ if !character.is_alphanumeric() => Class::Separator,
        // Thai, Lao, Myanmar and Khmer.
        '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' => Class::Unspaced,
        // Korean, whose particles join their words.
        '\u{1100}'..='\u{115f}' | '\u{ac00}'..='\u{d7af}' => Class::Unspaced,
        // Chinese and Japanese.
        '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff66}'..='\u{ff9d}' => Class::Unspaced,
        '\u{20000}'..='\u{3ffff}' => Class::Unspaced,
        _ => Class::Letter,
    }
}

/// Accents, and what does not show. The marks that make another word of a Japanese or an Indic one are not among them.
fn is_ignored(character: char) -> bool {
    matches!(character,
        '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}' | '\u{20d0}'..='\u{20ff}'
        // Hebrew and Arabic vowel points, and the Arabic stretch.
        | '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}'..='\u{5c2}' | '\u{5c7}'
        | '\u{640}' | '\u{64b}'..='\u{65f}' | '\u{670}'
        // The soft hyphen, joiners, variation selectors and skin tones.
        | '\u{ad}' | '\u{200c}'..='\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}'
        | '\u{1f3fb}'..='\u{1f3ff}')
}

/// Gives the plain, lower-case letters of a character.
fn fold(character: char, take: &mut impl FnMut(char)) {
    if character.is_ascii() {
        return take(character.to_ascii_lowercase());
    }
    decompose_compatible(character, |part| {
        for letter in part.to_lowercase().filter(|letter| !is_ignored(*letter)) {
            match plain_spelling(letter) {
                Some(spelling) => spelling.chars().for_each(&mut *take),
                None => take(letter),
            }
        }
    });
}

/// The letters that Unicode does not take apart.
fn plain_spelling(letter: char) -> Option<&'static str> {
    Some(match letter {
        'ß' => "ss",
        'æ' => "ae",
        'œ' => "oe",
        'ø' => "o",
        'ł' => "l",
        'đ' | 'ð' => "d",
        'ħ' => "h",
        'ı' => "i",
        'ς' => "σ",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn ids(text: &str) -> Vec<u64> {
        words(text).map(|word| word.id).collect()
    }

    #[test]
    fn cuts_at_whatever_is_no_letter() {
        let text = "get_user(id=42), l’été\0ok™ iPhone手机。がぎ 👍🏽";
        let found: Vec<_> = words(text).map(|word| &text[word.place]).collect();
        assert_eq!(found, ["get", "user", "id", "42", "l", "été", "ok", "iPhone", "手", "机", "が", "ぎ", "👍🏽"]);
    }

    #[test]
    fn folds_case_accents_and_widths() {
        let alike = [
            ("Crème BRÛLÉE", "creme bru\u{302}lee"),
            ("STRAẞE Łódź İstanbul ﬁn", "strasse lodz istanbul fin"),
            ("ΟΔΌΣ Ёлка", "οδος елка"),
            ("ＡＢＣ１ ﾊﾟﾝ", "abc1 パン"),
            ("한글", "\u{1112}\u{1161}\u{11ab}\u{1100}\u{1173}\u{11af}"),
            ("مُحَمَّد", "محمد"),
        ];
        for (one, other) in alike {
            assert_eq!(ids(one), ids(other), "{one}");
        }
        for (one, other) in [("パン", "バン"), ("パン", "ハン"), ("काम", "कम")] {
            assert_ne!(ids(one), ids(other), "{one}");
        }
    }

    #[test]
    fn a_word_is_among_the_completions_of_its_beginnings() {
        let word = |text: &str| words(text).next().unwrap();
        for beginning in ["b", "BL", "blén", "blende", "blenders"] {
            assert!(word(beginning).completions().contains(&word("blenders").term()), "{beginning}");
        }
        assert!(!word("blend").completions().contains(&word("blanket").term()));
    }

    #[test]
    fn like_words_seldom_share_a_term() {
        let text: String = (0..100_000).map(|number| format!("{number} ")).collect();
        assert!(words(&text).map(|word| word.term()).collect::<HashSet<_>>().len() > 99_990);
    }
}
