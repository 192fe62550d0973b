//! The transposition table: one word of findings for each position's hash.

use std::cell::RefCell;
use std::mem;

const FIRST_SLOTS: usize = 256;

thread_local! {
    /// The memory of the largest table so far. WebAssembly's memory never shrinks, and a freed
    /// table's place is soon split, so that the next one would make it grow.
    static SPARE: RefCell<Vec<Slot>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    findings: u64,
}

/// All its memory is reserved at once, but put to use by doubling, so a short search clears little.
pub struct Table {
    slots: Vec<Slot>,
    most_slots: usize,
    stored: usize,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let most_slots = 1 << (bytes / size_of::<Slot>()).max(FIRST_SLOTS).ilog2();
        let mut slots = SPARE.take();
        slots.clear();
        slots.reserve_exact(most_slots);
        slots.resize(FIRST_SLOTS, Slot::default());
        Self {
            slots,
            most_slots,
            stored: 0,
        }
    }

    pub fn get(&self, key: u64) -> Option<u64> {
        let slot = self.slots[self.place(key)];
        (slot.key == key).then_some(slot.findings)
    }

    /// Replaces whatever shares the key's slot. Keys that differ only in their low half share one.
    pub fn put(&mut self, key: u64, findings: u64) {
        self.put_words(key, [key, findings]);
    }

    /// Both words of a hash's slot, for a search that fits a position and its findings in one.
    pub fn words(&self, hash: u64) -> [u64; 2] {
        let slot = self.slots[self.place(hash)];
        [slot.key, slot.findings]
    }

    /// Always change the first word. If it is a key from [`Self::put`], it would lead to a wrong second.
    pub fn put_words(&mut self, hash: u64, [key, findings]: [u64; 2]) {
        self.stored = self.stored.saturating_add(1);
        if self.stored > self.slots.len() / 2 && self.slots.len() < self.most_slots {
            self.double();
        }
        let place = self.place(hash);
        self.slots[place] = Slot { key, findings };
    }

    /// A slot's second copy is under the wrong index, where it is never read and soon replaced.
    #[cold]
    fn double(&mut self) {
        self.slots.extend_from_within(..);
    }

    fn place(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.slots.len() - 1)
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        if cfg!(target_arch = "wasm32") {
            SPARE.set(mem::take(&mut self.slots));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn findings_outlast_doubling_and_the_table_stays_within_its_bytes() {
        let mut table = Table::new(100_000);
        let key = |number: u64| number << 32 | 7;
        table.put(key(4_000), 42);
        (1..100)
            .cycle()
            .take(50_000)
            .for_each(|number| table.put(key(number), number));
        assert_eq!(table.get(key(4_000)), Some(42));
        assert_eq!(table.get(key(4_000) + 1), None);
        assert_eq!(table.slots.len(), 4_096);
        assert_eq!(table.slots.capacity(), 4_096);
    }
}
