//! The browser's storage. Where it is blocked, even asking for it throws.

use web_sys::Window;

use crate::app::{Area, Storage, StorageError};

pub struct BrowserStorage(pub Window);

impl BrowserStorage {
    fn area(&self, area: Area) -> Result<web_sys::Storage, StorageError> {
        let storage = match area {
            Area::Shared => self.0.local_storage(),
            Area::Tab => self.0.session_storage(),
        };
        storage.ok().flatten().ok_or(StorageError)
    }
}

impl Storage for BrowserStorage {
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, StorageError> {
        self.area(area)?.get_item(key).map_err(|_| StorageError)
    }

    fn set(&self, area: Area, key: &str, text: &str) -> Result<(), StorageError> {
        self.area(area)?
            .set_item(key, text)
            .map_err(|_| StorageError)
    }
}
