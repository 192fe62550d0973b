//! What the store needs of a browser.

use std::ops::Range;
use std::pin::Pin;

use super::merge::Merge;

/// Why something could not be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// There is no room.
    Full,
    /// Storage is blocked, or its connection is lost.
    Unavailable,
}

/// Where a small text is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Area {
    /// For all tabs, and for good: `localStorage`.
    Shared,
    /// For this tab, through its reloads: `sessionStorage`.
    Tab,
}

/// Small texts, which are read and written at once.
pub trait Storage {
    /// The text under a key, if there is one and it can be read.
    fn get(&self, area: Area, key: &str) -> Option<String>;
    /// Stores text under a key.
    fn set(&self, area: Area, key: &str, text: &str) -> Result<(), StoreError>;
    /// Removes a key.
    fn remove(&self, area: Area, key: &str);
    /// The keys of the shared area, other sites' too.
    fn keys(&self) -> Vec<String>;
}

/// One document, as the database holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Names the document.
    pub key: String,
    /// Its entries in the one index, by which documents are listed and counted unread.
    pub index: Vec<String>,
    /// The document as JSON.
    pub text: String,
}

/// An answer that the database has yet to give.
pub type Pending<'a, T> = Pin<Box<dyn Future<Output = Result<T, StoreError>> + 'a>>;

/// The documents: IndexedDB.
pub trait Database {
    /// The row under each of these keys.
    fn get(&self, keys: Vec<String>) -> Pending<'_, Vec<Option<Row>>>;
    /// Every row.
    fn all(&self) -> Pending<'_, Vec<Row>>;
    /// The first rows with an index entry in this range, in the order of those entries.
    fn scan(&self, range: Range<String>, limit: u32) -> Pending<'_, Vec<Row>>;
    /// How many index entries lie in each of these ranges.
    fn count(&self, ranges: Vec<Range<String>>) -> Pending<'_, Vec<u32>>;
    /// In one transaction, gives a merge the rows that it wants, and writes those that it changes.
    fn write<'a>(&'a self, merge: &'a mut Merge) -> Pending<'a, ()>;
}
