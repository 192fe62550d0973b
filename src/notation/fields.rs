use std::fmt::{self, Display};
use std::str::FromStr;

use super::reading::{is_blank, read_number};
use crate::error::{Error, ErrorKind};

/// Named values, `key=value&key=value`: what links, saves and the terminal's flags are made of.
/// A reader takes the ones that it knows, and [`Fields::finish`] refuses the rest.
#[derive(Debug, Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// Adds a value.
    pub fn put(&mut self, key: &str, value: &dyn Display) {
        self.0.push((key.to_ascii_lowercase(), value.to_string()));
    }

    pub(crate) fn put_some(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.put(key, &value);
        }
    }

    pub(crate) fn take(&mut self, key: &str) -> Option<String> {
        let mut keys = self.0.iter().map(|(key, _)| key);
        let found = keys.position(|other| other.eq_ignore_ascii_case(key))?;
        Some(self.0.remove(found).1)
    }

    pub(crate) fn parsed<T: FromStr<Err = Error>>(
        &mut self,
        key: &str,
    ) -> Result<Option<T>, Error> {
        self.take(key).map(|value| value.parse()).transpose()
    }

    pub(crate) fn number(&mut self, key: &str) -> Result<Option<usize>, Error> {
        Ok(self.small_number(key)?.map(|number| number as usize))
    }

    pub(crate) fn small_number(&mut self, key: &str) -> Result<Option<u32>, Error> {
        self.take(key)
            .map(|value| {
                let number = read_number(value.trim_matches(is_blank));
                let (text, key) = (value.as_str().into(), key.into());
                let fitted = number.and_then(|number| number.try_into().ok());
                fitted.ok_or(ErrorKind::NotANumber { text, key }.into())
            })
            .transpose()
    }

    pub(crate) fn switch(&mut self, key: &str) -> Result<Option<bool>, Error> {
        let Some(value) = self.take(key) else {
            return Ok(None);
        };
        let word = value.trim_matches(is_blank);
        match word.to_ascii_lowercase().as_str() {
            "on" => Ok(Some(true)),
            "off" => Ok(Some(false)),
            _ => Err(Error::from(ErrorKind::NotASwitch {
                text: word.into(),
                key: key.into(),
            })),
        }
    }

    pub(crate) fn finish(self) -> Result<(), Error> {
        match self.0.first() {
            Some((key, _)) => Err(ErrorKind::UnknownKey {
                text: key.as_str().into(),
            }
            .into()),
            None => Ok(()),
        }
    }
}

impl FromStr for Fields {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut fields = Self::default();
        let parts = text.split('&').map(|part| part.trim_matches(is_blank));
        for part in parts.filter(|part| !part.is_empty()) {
            let (key, value) = part
                .split_once('=')
                .ok_or_else(|| ErrorKind::NotAField { text: part.into() })?;
            let key = key.trim_matches(is_blank);
            if fields.take(key).is_some() {
                return Err(ErrorKind::RepeatedKey { text: key.into() }.into());
            }
            fields.put(key, &value);
        }
        Ok(fields)
    }
}

impl Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (key, value) in &self.0 {
            write!(f, "{separator}{key}={value}")?;
            separator = "&";
        }
        Ok(())
    }
}
