//! The HTTP client and the WebSocket client each get as far as checking a certificate, against a server on loopback.
//!
//! rustls picks its cryptography by Cargo's features. If they name none or several, it panics at the first handshake.
#![cfg(unix)]

use std::io;
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::Duration;

use p256::pkcs8::EncodePrivateKey;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{AlertDescription, ServerConfig, ServerConnection};

/// It is for 127.0.0.1 from 2000 to 2200, and is signed by its own key, so no client should trust it.
const CERTIFICATE: &[u8] = include_bytes!("untrusted.pem");
const CERTIFICATE_KEY: [u8; 32] = [5; 32];

fn untrusted_config() -> ServerConfig {
    let key = p256::SecretKey::from_slice(&CERTIFICATE_KEY).unwrap().to_pkcs8_der().unwrap();
    let key = PrivateKeyDer::Pkcs8(key.as_bytes().to_vec().into());
    let chain = vec![CertificateDer::from_pem_slice(CERTIFICATE).unwrap()];
    #[expect(deprecated, reason = "rustls discourages ring, which has no post-quantum key exchange")]
    let provider = rustls::crypto::ring::default_provider();
    ServerConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(chain, key)
        .unwrap()
}

/// Runs `garnet join` against a server with the untrusted certificate. Gives the process, and the error with which
/// the server's first handshake ended.
fn join_untrusted(path: &str) -> (Child, io::Error) {
    let mut connection = ServerConnection::new(Arc::new(untrusted_config())).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("https://{}{path}", listener.local_addr().unwrap());
    let (sender, handshake) = channel();
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        sender.send(connection.complete_io(&mut stream)).unwrap();
    });
    let process = Command::new(env!("CARGO_BIN_EXE_garnet"))
        .args(["join", &link, "--name", "Rob", "--", "cat"])
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let ended = handshake.recv_timeout(Duration::from_secs(60)).expect("no handshake was made");
    (process, ended.expect_err("the certificate was trusted"))
}

/// Alerts and chat models are called with the same library as this request for a seat.
#[test]
fn an_https_request_refuses_an_unknown_issuer() {
    let (process, _) = join_untrusted("/r/BBBBBB");
    let said = String::from_utf8(process.wait_with_output().unwrap().stderr).unwrap();
    assert!(said.contains("invalid peer certificate: UnknownIssuer"), "{said}");
}

/// With a seat in its link, `garnet join` opens its WebSocket first. It then keeps trying for about a minute, so the
/// refusal is read on the server's side.
#[test]
fn a_secure_websocket_refuses_an_unknown_issuer() {
    let (mut process, error) = join_untrusted("/r/BBBBBB#seat=token");
    process.kill().unwrap();
    process.wait().unwrap();
    let error: rustls::Error = error.downcast().unwrap();
    assert_eq!(error, rustls::Error::AlertReceived(AlertDescription::UnknownCA));
}
