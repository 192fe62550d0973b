//! Keeps a fact in its own order inside a sentence that runs the other way.
//!
//! Fluent's own isolation also wraps lists and sentences. One that holds nothing but isolated facts
//! would then run from left to right in Arabic.

/// Unicode's first-strong isolate, and its end.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Isolates a fact. A list or a sentence has isolated its own facts, and runs with the text.
pub fn isolate_fact(fact: &str) -> String {
    match fact.contains(ISOLATES) {
        true => fact.into(),
        false => format!("{}{fact}{}", ISOLATES[0], ISOLATES[1]),
    }
}

/// Isolates typed text that mixes directions. Plain Arabic or Hebrew keeps its order by itself.
pub fn isolate_if_mixed(text: &str) -> String {
    let is_rtl = |it| matches!(it, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    match text.contains(is_rtl) && text.contains(|it| it != ' ' && !is_rtl(it)) {
        true => isolate_fact(text),
        false => text.into(),
    }
}
