//! Keeps a fact in its own order inside a sentence that runs the other way.

/// Unicode's first-strong isolate, and its end.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    LeftToRight,
    RightToLeft,
}

impl Direction {
    /// As HTML names it.
    pub fn named(name: &str) -> Self {
        match name {
            "rtl" => Self::RightToLeft,
            _ => Self::LeftToRight,
        }
    }

    pub fn append(self, sentence: &mut String, fact: &str) {
        let may_differ = self == Self::RightToLeft || fact.contains(is_right_to_left);
        // A list or a sentence has isolated its own facts, and runs with the text.
        let is_apart = may_differ && !fact.contains(ISOLATES);
        sentence.extend(is_apart.then_some(ISOLATES[0]));
        *sentence += fact;
        sentence.extend(is_apart.then_some(ISOLATES[1]));
    }
}

/// Whether it is of Hebrew, Arabic or a script near them in Unicode.
fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
