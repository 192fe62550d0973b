//! The browser's storage. Where it is blocked, even asking for it throws.

use super::dom::window;
use crate::app::{Area, Storage, StorageError};

pub struct BrowserStorage;

fn open(area: Area) -> Result<web_sys::Storage, StorageError> {
    let storage = match area {
        Area::Shared => window().local_storage(),
        Area::Tab => window().session_storage(),
    };
    storage.ok().flatten().ok_or(StorageError)
}

impl Storage for BrowserStorage {
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, StorageError> {
        open(area)?.get_item(key).map_err(|_| StorageError)
    }

    fn set(&self, area: Area, key: &str, text: &str) -> Result<(), StorageError> {
        open(area)?.set_item(key, text).map_err(|_| StorageError)
    }

    fn remove(&self, key: &str) {
        let _ = open(Area::Shared).map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = open(Area::Shared) else {
            return Vec::new();
        };
        (0..).map_while(|index| storage.key(index).ok()?).collect()
    }
}
