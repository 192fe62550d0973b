//! The browser's small storages, and whether it will keep what is stored. Where storage is
//! blocked, even asking for it throws.

use js_sys::{Object, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::dom::window;
use crate::store::{Area, Storage, StoreError};

#[wasm_bindgen]
extern "C" {
    // It throws where there is no such manager, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    fn ask_to_persist() -> Result<Promise, JsValue>;
}

/// Asks the browser never to delete this site's data by itself, and returns whether it agreed.
pub async fn persist() -> bool {
    let answer = async { JsFuture::from(ask_to_persist()?).await };
    answer.await.is_ok_and(|it| it.is_truthy())
}

pub struct BrowserStorage;

fn open(area: Area) -> Option<web_sys::Storage> {
    let storage = match area {
        Area::Shared => window().local_storage(),
        Area::Tab => window().session_storage(),
    };
    storage.ok()?
}

impl Storage for BrowserStorage {
    fn get(&self, area: Area, key: &str) -> Option<String> {
        open(area)?.get_item(key).ok()?
    }

    fn set(&self, area: Area, key: &str, text: &str) -> Result<(), StoreError> {
        let storage = open(area).ok_or(StoreError::Unavailable)?;
        storage.set_item(key, text).map_err(|_| StoreError::Full)
    }

    fn remove(&self, area: Area, key: &str) {
        let _ = open(area).map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let keys = open(Area::Shared).map(|it| Object::keys(it.unchecked_ref::<Object>()));
        Vec::from_iter(
            keys.unwrap_or_default()
                .iter()
                .filter_map(|key| key.as_string()),
        )
    }
}
