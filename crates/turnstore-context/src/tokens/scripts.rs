//! What each writing system costs the tokenizers that turnstore does not carry.
//!
//! They differ little on Latin letters, and up to eightfold on the rest. `bench/token_error.py` measures them.

/// Tokens for each hundred of o200k's, for Tekken, Llama 3, Llama 4, Qwen, DeepSeek, Gemma and the dearest of all that
/// were measured. Each is 15% above the script's dearest sample, among translations of legal text and of software.
pub(super) type Rates = [u16; 7];
pub(super) const DEAREST: usize = 6;

/// No tokenizer needs more than a token for each byte, and a count is capped there.
const BY_THE_BYTE: Rates = [1_200; 7];
/// For the languages that add letters to the script, such as Kazakh, Persian and Urdu. Vocabularies know them less well.
const EXTENDED_CYRILLIC: Rates = [220, 250, 210, 250, 220, 200, 320];
const EXTENDED_ARABIC: Rates = [220, 240, 150, 250, 190, 140, 440];

/// The rates of a character's script, or none for Latin letters, digits and common punctuation.
fn rates_of(character: char) -> Option<Rates> {
    Some(match character as u32 {
        ..0x370 | 0x1E00..0x1F00 | 0x2000..0x2070 => return None,
        0x370..0x400 | 0x1F00..0x2000 => [130, 130, 120, 300, 160, 120, 390], // Greek
        0x400..0x530 => [160, 190, 140, 200, 180, 150, 240],                  // Cyrillic
        0x530..0x590 => [150, 700, 390, 430, 240, 220, 800],                  // Armenian
        0x590..0x600 => [210, 350, 170, 210, 220, 170, 350],                  // Hebrew
        0x600..0x700 => [110, 150, 140, 150, 140, 130, 350],                  // Arabic
        0x900..0x980 => [160, 210, 140, 370, 230, 110, 440],                  // Devanagari
        0x980..0xA00 => [200, 460, 200, 390, 160, 120, 630],                  // Bengali
        0xA00..0xA80 => [140, 380, 150, 360, 210, 130, 610],                  // Gurmukhi
        0xA80..0xB00 => [190, 550, 180, 490, 260, 130, 880],                  // Gujarati
        0xB80..0xC00 => [180, 520, 230, 420, 210, 110, 750],                  // Tamil
        0xC00..0xC80 => [140, 450, 160, 390, 200, 110, 540],                  // Telugu
        0xC80..0xD00 => [140, 550, 150, 430, 220, 120, 640],                  // Kannada
        0xD00..0xD80 => [180, 570, 190, 470, 270, 110, 770],                  // Malayalam
        0xD80..0xE00 => [580, 400, 120, 320, 210, 110, 580],                  // Sinhala
        0xE00..0xE80 => [170, 140, 110, 160, 120, 110, 490],                  // Thai
        0xE80..0x1000 => [190, 170, 110, 110, 120, 110, 240],                 // Lao and Tibetan
        0x1000..0x10A0 => [150, 450, 140, 340, 210, 110, 450],                // Myanmar
        0x10A0..0x1100 => [190, 760, 160, 410, 300, 160, 760],                // Georgian
        0x1200..0x1380 => [180, 180, 110, 110, 140, 110, 180],                // Ethiopic
        0x1780..0x1800 => [600, 350, 140, 250, 270, 110, 600],                // Khmer
        0x2500..0x2580 => [130, 130, 130, 130, 130, 130, 200],                // Box drawing
        0x3000..0x3100 | 0x4E00..0xA000 | 0xFF00..0xFF60 => [150, 120, 110, 120, 110, 110, 180], // Chinese and Japanese
        0xAC00..0xD7B0 => [120, 130, 110, 140, 140, 110, 220],                // Hangul
        0x2070..0x2C00 | 0xFE0F | 0x1F000..0x1FB00 => [400, 300, 220, 160, 200, 160, 400], // Symbols and emoji
        _ => BY_THE_BYTE,
    })
}

fn extended_rates_of(character: char) -> Option<Rates> {
    match character as u32 {
        0x460..0x490 | 0x492..0x530 => Some(EXTENDED_CYRILLIC),
        0x671..0x700 => Some(EXTENDED_ARABIC),
        _ => None,
    }
}

/// Splits text into runs of one script, each with its rates. Spaces and punctuation join the run that they stand in.
pub(super) fn runs(mut text: &str) -> impl Iterator<Item = (&str, Option<Rates>)> {
    std::iter::from_fn(move || {
        let rates = rates_of(text.strip_prefix(' ').unwrap_or(text).chars().next().or(text.chars().next())?);
        let ends_run = |character: char| match rates_of(character) {
            None => rates.is_some() && (character.is_ascii_alphanumeric() || character.is_control()),
            other => other != rates,
        };
        let mut end = text.find(ends_run).unwrap_or(text.len());
        // A space belongs to the word after it.
        end -= usize::from(end > 1 && end < text.len() && text[..end].ends_with(' '));
        let run;
        (run, text) = text.split_at(end);
        Some((run, rates.map(|rates| run.chars().find_map(extended_rates_of).unwrap_or(rates))))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_hold_all_the_text_and_split_no_word_from_its_space() {
        let split = |text| runs(text).map(|(run, _)| run).collect::<Vec<_>>();
        assert_eq!(split("Say привет, мир! 😀 ok\n包裹 "), ["Say", " привет, мир!", " 😀", " ok\n", "包裹 "]);
        assert_eq!([split(""), split(" "), split("  я")], [vec![], vec![" "], vec![" ", " я"]]);
    }
}
