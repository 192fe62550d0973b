use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};

use tempfile::TempDir;

use super::*;

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// Serves `dist/` from a scratch folder that also holds a file to keep private.
fn start() -> (TempDir, SocketAddr) {
    let scratch = TempDir::new().unwrap();
    let dist = scratch.path().join("dist");
    fs::create_dir_all(dist.join("pkg")).unwrap();
    fs::write(dist.join("index.html"), "the page").unwrap();
    fs::write(dist.join("pkg/game.wasm"), "the module").unwrap();
    fs::write(scratch.path().join("private.txt"), "private").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("../private.txt", dist.join("link.txt")).unwrap();

    let listener = bind(LOOPBACK, Some(0)).unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || Site::new(listener).unwrap().serve(&dist));
    (scratch, address)
}

fn ask(address: SocketAddr, method: &str, path: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "{method} {path} HTTP/1.0\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn serves_the_page_and_the_module_on_loopback() {
    let (_scratch, address) = start();
    assert!(address.ip().is_loopback());
    for path in ["/", "/?from=a-link", "/index.html", "/%69ndex.html"] {
        assert!(ask(address, "GET", path).ends_with("the page"), "{path}");
    }
    let module = ask(address, "GET", "/pkg/game.wasm");
    assert!(module.contains("Content-Type: application/wasm") && module.ends_with("the module"));
}

#[test]
fn gives_out_nothing_beyond_its_folder() {
    let (scratch, address) = start();
    let absolute = format!("/{}", scratch.path().join("private.txt").display());
    for path in [
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/..%2fprivate.txt",
        "/..%5cprivate.txt",
        "/pkg/../../private.txt",
        "/link.txt",
        "/pkg/",
        "/%00",
        "/%ff",
        &absolute,
    ] {
        assert!(
            ask(address, "GET", path).starts_with("HTTP/1.0 404"),
            "{path}"
        );
    }
    assert!(ask(address, "PUT", "/").starts_with("HTTP/1.0 405"));
}

#[test]
fn a_busy_port_is_named_if_chosen_and_skipped_if_not() {
    let first = bind(LOOPBACK, None).unwrap();
    let port = first.local_addr().unwrap().port();
    let message = bind(LOOPBACK, Some(port)).unwrap_err().to_string();
    assert!(
        message.starts_with(&format!("port {port} is busy")),
        "{message}"
    );
    assert_ne!(
        bind(LOOPBACK, None).unwrap().local_addr().unwrap().port(),
        port
    );
}
