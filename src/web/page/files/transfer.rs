//! Text to and from the device's files.

use js_sys::{Array, Date};
use wasm_bindgen::JsValue;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, Url};

use crate::app::ChosenFile;
use crate::store::MAX_BACKUP_BYTES;
use crate::web::page::dom::{Node, document, or_throw};
use crate::web::page::tab::Page;

/// Unlike `File.text`, a `FileReader` follows a byte-order mark.
pub fn read(file: File, then: impl Fn(ChosenFile) + 'static) {
    let (name, bytes) = (file.name(), file.size() as usize);
    if bytes > MAX_BACKUP_BYTES {
        return then(ChosenFile {
            name,
            bytes,
            text: None,
        });
    }
    let reader = or_throw(FileReader::new());
    or_throw(reader.read_as_text(&file));
    let source = reader.clone();
    reader.set_onloadend(Some(&Page::function(Box::new(move |_| {
        then(ChosenFile {
            name: name.clone(),
            bytes,
            text: source.result().ok().and_then(|text| text.as_string()),
        });
    }))));
}

/// Returns the file's name, which has today's date between these.
pub fn download(stem: &str, extension: &str, text: &str) -> String {
    // Swedish writes a date so that it sorts.
    let today = String::from(Date::new_0().to_locale_date_string("sv", &JsValue::UNDEFINED));
    let name = format!("{stem}-{today}.{extension}");
    // To a file of plain text, phones add `.txt`.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let file = or_throw(Blob::new_with_str_sequence_and_options(
        &Array::of1(&text.into()),
        &options,
    ));
    let link = Node::from(or_throw(document().create_element("a")));
    link.set("href", &or_throw(Url::create_object_url_with_blob(&file)));
    link.set("download", &name);
    link.click();
    name
}
