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

    /// A fact as it stands in a sentence of this direction.
    pub fn of_fact(self, fact: String) -> String {
        // A list or a sentence has isolated its own facts, and runs with the text.
        match self == Self::RightToLeft && !fact.contains(ISOLATES) {
            true => isolated(&fact),
            false => fact,
        }
    }

    /// The same for what someone has typed. Plain Arabic or Hebrew words keep their order by themselves.
    pub fn of_free_text(self, text: &str) -> String {
        let is_mixed = text.contains(is_right_to_left)
            && text.contains(|it| it != ' ' && !is_right_to_left(it));
        match self == Self::LeftToRight && is_mixed {
            true => isolated(text),
            false => text.into(),
        }
    }
}

fn isolated(text: &str) -> String {
    format!("{}{text}{}", ISOLATES[0], ISOLATES[1])
}

/// Whether it is of Hebrew, Arabic or a script near them in Unicode.
fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
