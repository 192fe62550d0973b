//! What follows from an invitation's secret: the topic, and the key that seals each message.

use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use hkdf::Hkdf;
use sha2::Sha256;

use super::{Random, random_bytes};
use crate::record::{MAX_BYTES, Secret};

const NONCE_BYTES: usize = 24;
const TAG_BYTES: usize = 16;
/// Text is padded to a multiple of this, so that its length gives away no move or name.
const BLOCK_BYTES: usize = 512;
pub const MAX_SEALED_BYTES: usize = NONCE_BYTES + MAX_BYTES + TAG_BYTES;

pub struct Cipher {
    /// Names the game to the broker.
    pub name: String,
    key: XChaCha20Poly1305,
}

impl Cipher {
    pub fn new(secret: Secret) -> Self {
        Self {
            name: Secret(derive(secret, "tictactoe topic")).to_string(),
            key: XChaCha20Poly1305::new(&derive::<32>(secret, "tictactoe key").into()),
        }
    }

    pub fn seal(&self, text: &str, random: Random) -> Vec<u8> {
        let mut padded = text.as_bytes().to_vec();
        padded.resize(text.len().next_multiple_of(BLOCK_BYTES), b' ');
        let nonce = random_bytes::<NONCE_BYTES>(random);
        // It refuses only hundreds of gigabytes.
        let sealed = self.key.encrypt(&nonce.into(), &padded[..]);
        [&nonce[..], &sealed.unwrap_or_default()].concat()
    }

    /// `None` unless it was sealed with this secret, and is unchanged.
    pub fn open(&self, message: &[u8]) -> Option<String> {
        let (nonce, sealed) = message.split_first_chunk::<NONCE_BYTES>()?;
        if message.len() > MAX_SEALED_BYTES {
            return None;
        }
        String::from_utf8(self.key.decrypt(&XNonce::from(*nonce), sealed).ok()?).ok()
    }
}

fn derive<const N: usize>(secret: Secret, purpose: &str) -> [u8; N] {
    let mut bytes = [0; N];
    Hkdf::<Sha256>::new(None, &secret.0)
        .expand(purpose.as_bytes(), &mut bytes)
        .expect("HKDF gives up to 8,160 bytes");
    bytes
}
