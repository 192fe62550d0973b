//! The default clocks and seed.

pub(crate) use host::{fresh_seed, now_ms, unix_ms};

use crate::record::GameId;

/// It has enough bits that no two of a lifetime's games share one.
pub(crate) fn fresh_id() -> GameId {
    (GameId::from(fresh_seed()) << 20) ^ GameId::from(fresh_seed())
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    use std::sync::LazyLock;
    use std::time::{Instant, UNIX_EPOCH};

    pub fn now_ms() -> f64 {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().as_secs_f64() * 1000.0
    }

    pub fn unix_ms() -> u64 {
        UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
    }

    pub fn fresh_seed() -> u32 {
        fastrand::u32(..)
    }
}

// In WebAssembly `Instant` panics and fastrand's own seed is constant.
#[cfg(target_arch = "wasm32")]
mod host {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        // This is the global `performance`, not `window`'s, so that it also works in a worker and
        // in Node.
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        pub fn now_ms() -> f64;
    }

    pub fn unix_ms() -> u64 {
        js_sys::Date::now() as u64
    }

    pub fn fresh_seed() -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }
}
