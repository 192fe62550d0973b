//! A browser's storage and database in memory, with the ways in which they fail.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::future::poll_fn;
use std::mem;
use std::ops::Range;
use std::rc::Rc;
use std::task::Poll;

use tictactoe::internal::{Area, Database, Merge, Pending, Row, Storage, Store, StoreError};

pub type Items = Rc<RefCell<BTreeMap<String, String>>>;
type Rows = BTreeMap<String, Row>;

/// Its clones share their contents.
#[derive(Clone, Default)]
pub struct Memory {
    pub shared: Items,
    pub own: Items,
    pub rows: Rc<RefCell<Rows>>,
    pub faults: Rc<Faults>,
}

#[derive(Default)]
pub struct Faults {
    /// How many bytes the shared area holds.
    pub storage_quota: Cell<Option<usize>>,
    /// How many bytes the database holds.
    pub database_quota: Cell<Option<usize>>,
    /// Whether the browser lets the site store nothing at all.
    pub is_blocked: Cell<bool>,
    /// Whether the database alone is out of reach.
    pub is_disconnected: Cell<bool>,
}

impl Memory {
    pub fn store(&self) -> Store {
        Store::new(Box::new(self.clone()), Box::new(self.clone()))
    }

    pub fn storage_bytes(&self) -> usize {
        let items = self.shared.borrow();
        items.iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    pub fn database_bytes(&self) -> usize {
        self.rows.borrow().values().map(|row| row.text.len()).sum()
    }

    fn items(&self, area: Area) -> Option<&Items> {
        match area {
            _ if self.faults.is_blocked.get() => None,
            Area::Shared => Some(&self.shared),
            Area::Tab => Some(&self.own),
        }
    }

    /// No answer comes at once, so that tasks overtake each other as they do in a browser.
    fn transaction<'a, T>(
        &'a self,
        work: impl FnOnce() -> Result<T, StoreError> + 'a,
    ) -> Pending<'a, T> {
        let mut has_waited = false;
        let pause = poll_fn(move |_| match mem::replace(&mut has_waited, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        });
        Box::pin(async {
            pause.await;
            match self.faults.is_blocked.get() || self.faults.is_disconnected.get() {
                true => Err(StoreError::Unavailable),
                false => work(),
            }
        })
    }

    fn rows_under(&self, keys: &[String]) -> Vec<Option<Row>> {
        Vec::from_iter(keys.iter().map(|key| self.rows.borrow().get(key).cloned()))
    }
}

/// Each index entry in the range, with its row.
fn entries<'a>(
    rows: &'a Rows,
    range: &'a Range<String>,
) -> impl Iterator<Item = (&'a String, &'a Row)> {
    let all = rows
        .values()
        .flat_map(|row| row.index.iter().map(move |entry| (entry, row)));
    all.filter(|(entry, _)| range.contains(*entry))
}

/// A write that frees room always fits.
fn check_room(
    quota: Option<usize>,
    used: impl Fn() -> usize,
    old: usize,
    new: usize,
) -> Result<(), StoreError> {
    match new > old && quota.is_some_and(|quota| used() - old + new > quota) {
        true => Err(StoreError::Full),
        false => Ok(()),
    }
}

impl Storage for Memory {
    fn get(&self, area: Area, key: &str) -> Option<String> {
        self.items(area)?.borrow().get(key).cloned()
    }

    fn set(&self, area: Area, key: &str, text: &str) -> Result<(), StoreError> {
        let items = self.items(area).ok_or(StoreError::Unavailable)?;
        let old = items
            .borrow()
            .get(key)
            .map_or(0, |old| key.len() + old.len());
        let quota = self
            .faults
            .storage_quota
            .get()
            .filter(|_| area == Area::Shared);
        check_room(quota, || self.storage_bytes(), old, key.len() + text.len())?;
        items.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, area: Area, key: &str) {
        self.items(area).map(|items| items.borrow_mut().remove(key));
    }

    fn keys(&self) -> Vec<String> {
        let items = self.items(Area::Shared);
        items.map_or(Vec::new(), |it| it.borrow().keys().cloned().collect())
    }
}

impl Database for Memory {
    fn get(&self, keys: Vec<String>) -> Pending<'_, Vec<Option<Row>>> {
        self.transaction(move || Ok(self.rows_under(&keys)))
    }

    fn all(&self) -> Pending<'_, Vec<Row>> {
        self.transaction(|| Ok(self.rows.borrow().values().cloned().collect()))
    }

    fn scan(&self, range: Range<String>, limit: u32) -> Pending<'_, Vec<Row>> {
        self.transaction(move || {
            let rows = self.rows.borrow();
            let mut found = Vec::from_iter(entries(&rows, &range));
            found.sort_by_key(|&(entry, _)| entry);
            let first = found.into_iter().take(limit as usize);
            Ok(first.map(|(_, row)| row.clone()).collect())
        })
    }

    fn count(&self, ranges: Vec<Range<String>>) -> Pending<'_, Vec<u32>> {
        let count = |range: &Range<String>| entries(&self.rows.borrow(), range).count() as u32;
        self.transaction(move || Ok(ranges.iter().map(count).collect()))
    }

    fn write<'a>(&'a self, merge: &'a mut Merge) -> Pending<'a, ()> {
        self.transaction(|| {
            while let Some(keys) = merge.wanted() {
                merge.take(self.rows_under(&keys));
            }
            let stored = |row: &Row| Some(self.rows.borrow().get(&row.key)?.text.len());
            let old = merge.changed().filter_map(stored).sum();
            let new = merge.changed().map(|row| row.text.len()).sum();
            check_room(
                self.faults.database_quota.get(),
                || self.database_bytes(),
                old,
                new,
            )?;
            let changed = merge.changed().map(|row| (row.key.clone(), row.clone()));
            self.rows.borrow_mut().extend(changed);
            Ok(())
        })
    }
}
