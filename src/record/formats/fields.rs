use std::fmt::{self, Display};
use std::str::FromStr;

use crate::error::{Error, ErrorKind};
use crate::record::text::is_blank;
use crate::rules::{Player, Settings};

/// JavaScript counts exactly below this.
const MAX_NUMBER: u64 = 1 << 53;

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

    pub(crate) fn put_unless<T: Display + PartialEq>(&mut self, key: &str, value: T, default: T) {
        self.put_some(key, Some(value).filter(|value| *value != default));
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(other, _)| other == key)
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

    pub(crate) fn number<T: TryFrom<u64>>(&mut self, key: &str) -> Result<Option<T>, Error> {
        let read = |value: String| {
            let digits = Some(value.trim_matches(is_blank)).filter(|it| !it.starts_with('+'));
            let number = digits.and_then(|it| it.parse::<u64>().ok().filter(|&it| it < MAX_NUMBER));
            let (text, key) = (value.as_str().into(), key.into());
            let fitted = number.and_then(|number| number.try_into().ok());
            fitted.ok_or(ErrorKind::NotANumber { text, key }.into())
        };
        self.take(key).map(read).transpose()
    }

    /// Refuses a player who is not in the game.
    pub(crate) fn player(
        &mut self,
        key: &str,
        settings: Settings,
    ) -> Result<Option<Player>, Error> {
        let player = self.parsed(key)?;
        player.map(|it| settings.check_seated(it)).transpose()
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
