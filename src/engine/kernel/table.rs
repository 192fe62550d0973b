//! The transposition table, which keeps one word for each position's hash.

use std::cell::Cell;
use std::mem;

const FIRST_SLOTS: usize = 256;

thread_local! {
    /// The last table is kept if it has a subject, and always in WebAssembly. There memory never
    /// shrinks, and a freed table's place is soon split, so the next table would make it grow.
    static LAST: Cell<Option<Contents>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    findings: u64,
}

#[derive(Default)]
struct Contents {
    slots: Vec<Slot>,
    max_slots: usize,
    stored: usize,
    subject: Option<u64>,
}

/// A table reserves all its memory at once but puts it to use by doubling, so a short search clears
/// little.
pub struct TranspositionTable(Contents);

impl TranspositionTable {
    /// Carries on from the last table if that had the same `subject`: a number that is equal only
    /// for searches whose keys and entries mean the same. With no subject, the table starts empty.
    pub fn new(bytes: usize, subject: Option<u64>) -> Self {
        let max_slots = 1 << (bytes / size_of::<Slot>()).max(FIRST_SLOTS).ilog2();
        let last = LAST.take().unwrap_or_default();
        if subject.is_some() && (last.subject, last.max_slots) == (subject, max_slots) {
            // Without this, the table would grow so large that doubling it could make a short
            // search late.
            let stored = last.stored / 2;
            return Self(Contents { stored, ..last });
        }
        let mut slots = last.slots;
        slots.clear();
        slots.reserve_exact(max_slots);
        slots.resize(FIRST_SLOTS, Slot::default());
        Self(Contents {
            slots,
            max_slots,
            stored: 0,
            subject,
        })
    }

    /// Frees the last table, so that the next starts empty.
    pub fn forget() {
        LAST.take();
    }

    pub fn get(&self, key: u64) -> Option<u64> {
        let slot = self.0.slots[self.place(key)];
        (slot.key == key).then_some(slot.findings)
    }

    /// Replaces whatever shares the key's slot. Keys that differ only in their low half share one.
    pub fn put(&mut self, key: u64, findings: u64) {
        self.put_words(key, [key, findings]);
    }

    /// Both words of a hash's slot, for a search that fits a position and its result in one word.
    pub fn words(&self, hash: u64) -> [u64; 2] {
        let slot = self.0.slots[self.place(hash)];
        [slot.key, slot.findings]
    }

    /// Writes both words of a slot. Callers must always change the first word: a key left from
    /// [`Self::put`] would lead to a wrong second word.
    #[inline]
    pub fn put_words(&mut self, hash: u64, [key, findings]: [u64; 2]) {
        self.0.stored = self.0.stored.saturating_add(1);
        if self.0.stored > self.0.slots.len() / 2 && self.0.slots.len() < self.0.max_slots {
            self.double();
        }
        let place = self.place(hash);
        self.0.slots[place] = Slot { key, findings };
    }

    /// A slot's second copy is under the wrong index, where it is never read and soon replaced.
    #[cold]
    fn double(&mut self) {
        self.0.slots.extend_from_within(..);
    }

    fn place(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.0.slots.len() - 1)
    }
}

impl Drop for TranspositionTable {
    fn drop(&mut self) {
        if self.0.subject.is_some() || cfg!(target_arch = "wasm32") {
            LAST.set(Some(mem::take(&mut self.0)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn findings_outlast_doubling_and_the_table_stays_within_its_bytes() {
        let mut table = TranspositionTable::new(100_000, None);
        let key = |number: u64| number << 32 | 7;
        table.put(key(4_000), 42);
        (1..100)
            .cycle()
            .take(50_000)
            .for_each(|number| table.put(key(number), number));
        assert_eq!(table.get(key(4_000)), Some(42));
        assert_eq!(table.get(key(4_000) + 1), None);
        assert_eq!(table.0.slots.len(), 4_096);
        assert_eq!(table.0.slots.capacity(), 4_096);
    }

    #[test]
    fn findings_pass_only_to_the_next_table_of_the_same_subject_and_size() {
        for (first, next, bytes, found) in [
            (Some(1), Some(1), 8_192, Some(42)),
            (Some(1), Some(2), 8_192, None),
            (Some(1), Some(1), 4_096, None),
            (Some(1), None, 8_192, None),
            (None, None, 8_192, None),
        ] {
            TranspositionTable::new(8_192, first).put(7, 42);
            assert_eq!(
                TranspositionTable::new(bytes, next).get(7),
                found,
                "{first:?} {next:?}"
            );
        }
        TranspositionTable::new(8_192, Some(1)).put(7, 42);
        TranspositionTable::forget();
        assert_eq!(TranspositionTable::new(8_192, Some(1)).get(7), None);
    }
}
