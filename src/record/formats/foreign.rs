//! Formats of gomoku programs that are not read, so that a refusal can name them.

use crate::error::{Error, RecordErrorKind};

/// Each one's extension, whose it is, and any text that stands near the start of its files.
const FORMATS: [(&str, &str, Option<&str>); 5] = [
    ("rec", "Gomotur", None),
    ("pos", "Pos", None),
    ("sav", "Yixin-Board", None),
    ("lib", "RenLib", Some("RenLib")),
    ("rif", "RenjuNet", Some("<database")),
];
const SIGNATURE_REACH: usize = 200;

/// The refusal for a file whose name or text tells one of these formats.
pub(super) fn foreign_format(file_name: &str, text: &str) -> Option<Error> {
    let extension = file_name.rsplit_once('.').unwrap_or_default().1;
    let start = String::from_iter(text.chars().take(SIGNATURE_REACH));
    let (extension, program, _) = FORMATS.iter().find(|(own, _, signature)| {
        own.eq_ignore_ascii_case(extension) || signature.is_some_and(|it| start.contains(it))
    })?;
    let name = format!("{program} (.{extension})");
    Some(RecordErrorKind::ForeignFormat { name }.into())
}
