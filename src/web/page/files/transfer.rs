//! Contents to and from the device's files.

use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, Url};

use crate::app::ChosenFile;
use crate::store::MAX_BACKUP_BYTES;
use crate::web::page::dom::{Node, document, or_throw};

pub async fn read(file: File) -> ChosenFile {
    let (name, bytes) = (file.name(), file.size() as usize);
    let buffer = match bytes <= MAX_BACKUP_BYTES {
        true => JsFuture::from(file.array_buffer()).await.ok(),
        false => None,
    };
    let contents = buffer.map(|buffer| Uint8Array::new(&buffer).to_vec());
    ChosenFile {
        name,
        bytes,
        contents,
    }
}

/// Saves a text or a blob. Returns the file's name, which has today's date between these.
pub fn download(stem: &str, extension: &str, contents: &JsValue) -> String {
    // Swedish writes a date so that it sorts.
    let today = String::from(Date::new_0().to_locale_date_string("sv", &JsValue::UNDEFINED));
    let name = format!("{stem}-{today}.{extension}");
    // To a file of plain text, phones add `.txt`.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let file = or_throw(Blob::new_with_str_sequence_and_options(
        &Array::of1(contents),
        &options,
    ));
    let link = Node::from(or_throw(document().create_element("a")));
    link.set("href", &or_throw(Url::create_object_url_with_blob(&file)));
    link.set("download", &name);
    link.click();
    name
}
