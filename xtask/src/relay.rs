//! The address of the MQTT broker that a site is built for.

use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use http::Uri;

#[derive(Clone, Debug)]
pub struct Relay {
    /// The scheme, the host and any port.
    origin: String,
    uri: Uri,
}

impl Relay {
    pub fn address(&self) -> String {
        format!(
            "{}{}",
            self.origin,
            self.uri.path_and_query().map_or("/", |it| it.as_str())
        )
    }

    /// The address for a Content-Security-Policy, which takes no query and splits at `;` or `,`.
    pub fn source(&self) -> String {
        let path = self.uri.path().replace(';', "%3B").replace(',', "%2C");
        format!("{}{path}", self.origin)
    }
}

impl FromStr for Relay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const ADVICE: &str = "write it like wss://example.org/mqtt";
        let uri: Option<Uri> = text.trim().parse().ok();
        let uri = uri.with_context(|| format!("it is not an address: {ADVICE}"))?;
        let scheme = uri.scheme_str().unwrap_or_default().to_ascii_lowercase();
        ensure!(
            scheme == "ws" || scheme == "wss",
            "a browser reaches a broker only by WebSocket: {ADVICE}"
        );
        let host = uri
            .authority()
            .map_or("", |it| it.as_str())
            .to_ascii_lowercase();
        ensure!(
            !host.contains('@'),
            "it may hold no user or password, as every visitor can read it"
        );
        let (name, port) = host.split_once(':').unwrap_or((&host, "0"));
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-.".contains(letter);
        ensure!(
            !name.is_empty() && name.chars().all(is_plain),
            "a Content-Security-Policy cannot name this host: use a plain name or an IPv4 address"
        );
        port.parse::<u16>()
            .with_context(|| format!("{port} is not a port"))?;
        let origin = format!("{scheme}://{host}");
        Ok(Self { origin, uri })
    }
}

#[cfg(test)]
mod tests {
    use super::Relay;

    #[test]
    fn the_policy_names_just_that_address() {
        for (text, source) in [
            (" WSS://Example.org/mqtt ", "wss://example.org/mqtt"),
            ("ws://192.168.1.5:9001", "ws://192.168.1.5:9001/"),
            ("wss://example.org/a;b,c?d=e", "wss://example.org/a%3Bb%2Cc"),
        ] {
            assert_eq!(text.parse::<Relay>().unwrap().source(), source);
        }
    }

    #[test]
    fn a_bad_address_is_refused_with_its_cause() {
        for (text, cause) in [
            ("example.org/mqtt", "not an address"),
            ("wss://example.org:99999", "not a port"),
            ("mqtt://example.org", "only by WebSocket"),
            ("wss://me:secret@example.org", "no user"),
            ("ws://[::1]:9001", "cannot name this host"),
            ("wss://*.example.org", "cannot name this host"),
            ("wss://a;script-src/", "cannot name this host"),
        ] {
            let error = text.parse::<Relay>().unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
