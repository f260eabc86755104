//! The game's words, in English and in Spanish.

/// How one word of the game is written. To be matched, the Spanish must be in lower case.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spelling<'a> {
    pub(super) english: &'a str,
    pub(super) spanish: &'a str,
}

impl<'a> Spelling<'a> {
    pub(super) fn new(english: &'a str, spanish: &'a str) -> Self {
        Self { english, spanish }
    }

    /// Whether the text is this word in either language, however it is padded or capitalised.
    ///
    /// The game's only accents are é and ó. They may be composed, decomposed or absent.
    pub(super) fn matches(self, text: &str) -> bool {
        let text = text.trim().to_lowercase();
        let text = text.replace("e\u{301}", "é").replace("o\u{301}", "ó");
        text.eq_ignore_ascii_case(self.english)
            || text == self.spanish
            || text == self.spanish.replace('é', "e").replace('ó', "o")
    }

    /// Lists words for an error message: `Blue (azul), Yellow (amarillo)`.
    pub(super) fn list(words: impl IntoIterator<Item = Self>) -> String {
        let in_both = |word: Self| format!("{} ({})", word.english, word.spanish);
        let words: Vec<String> = words.into_iter().map(in_both).collect();
        words.join(", ")
    }
}
