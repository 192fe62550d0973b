//! Serves one folder.

use std::fs;
use std::io::{ErrorKind, Write};
use std::net::{IpAddr, TcpListener};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::thread;

use anyhow::{Context, Result, anyhow, bail};
use flate2::Compression;
use flate2::write::GzEncoder;
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Method, Request, Response, Server};

const USUAL_PORTS: std::ops::RangeInclusive<u16> = 8080..=8179;

/// Takes the port asked for, or else the first usual one that is free.
pub fn bind(host: IpAddr, port: Option<u16>) -> Result<TcpListener> {
    for tried in port.map_or(USUAL_PORTS, |port| port..=port) {
        match TcpListener::bind((host, tried)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {}
            Err(error) if error.kind() == ErrorKind::AddrNotAvailable => {
                bail!("{host} is not an address of this computer: try --host 0.0.0.0")
            }
            opened => return opened.with_context(|| format!("could not listen on port {tried}")),
        }
    }
    match port {
        Some(port) => {
            bail!("port {port} is busy: choose another, or leave out --port to get a free one")
        }
        None => bail!("the usual ports are all busy: choose another with --port"),
    }
}

pub struct Site(Arc<Server>);

impl Site {
    pub fn new(listener: TcpListener) -> Result<Self> {
        let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
        Ok(Self(server.into()))
    }

    /// What makes [`Self::serve`] return.
    pub fn stopper(&self) -> impl Fn() + use<> {
        let server = self.0.clone();
        move || server.unblock()
    }

    /// A class loads the page all at once, and one slow phone must not hold up the rest.
    pub fn serve(&self, folder: &Path) {
        for request in self.0.incoming_requests() {
            let folder = folder.to_owned();
            thread::spawn(move || {
                if let Err(error) = respond(request, &folder) {
                    eprintln!("could not answer a request: {error:#}");
                }
            });
        }
    }
}

fn respond(request: Request, folder: &Path) -> Result<()> {
    let file = locate(folder, request.url());
    let found = file.and_then(|file| Some((content_type(&file), fs::read(file).ok()?)));
    let (status, kind, body) = match (request.method(), found) {
        (Method::Get | Method::Head, Some((kind, body))) => (200, kind, body),
        (Method::Get | Method::Head, None) => (404, "text/plain", "Not found\n".into()),
        _ => (405, "text/plain", "Method not allowed\n".into()),
    };
    let mut headers = vec![("Content-Type", kind), ("Cache-Control", "no-cache")];
    // As static hosts do, so that load times here are like theirs.
    let body = if accepts_gzip(&request) {
        headers.push(("Content-Encoding", "gzip"));
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&body)?;
        encoder.finish()?
    } else {
        body
    };
    let mut response = Response::from_data(body).with_status_code(status);
    for (name, value) in headers {
        response.add_header(Header::from_bytes(name, value).map_err(|()| anyhow!("bad header"))?);
    }
    Ok(request.respond(response)?)
}

fn accepts_gzip(request: &Request) -> bool {
    let mut headers = request.headers().iter();
    headers.any(|h| h.field.equiv("Accept-Encoding") && h.value.as_str().contains("gzip"))
}

/// The file that an address names, if it really lies inside `folder`, links followed.
fn locate(folder: &Path, address: &str) -> Option<PathBuf> {
    let path = address.split('?').next()?.strip_prefix('/')?;
    let path = PathBuf::from(&*percent_decode_str(path).decode_utf8().ok()?);
    if !path
        .components()
        .all(|part| matches!(part, Component::Normal(_)))
    {
        return None;
    }
    let folder = folder.canonicalize().ok()?;
    let mut file = folder.join(path);
    if file.is_dir() {
        file.push("index.html");
    }
    file.canonicalize()
        .ok()
        .filter(|file| file.starts_with(folder))
}

fn content_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests;
