//! A server's folder: what a stop leaves in it, restoring it, and what `serve` says of it and of its address.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::hosting::post;
use crate::rig::Server;

const FILE: &str = "garnet.sqlite";

/// Runs `backup` or `restore`, and gives what it printed as the result or as the error.
fn garnet(command: &str, backup: &Path, data: &Path) -> Result<String, String> {
    let mut garnet = Command::new(env!("CARGO_BIN_EXE_garnet"));
    let output = garnet.arg(command).arg(backup).arg("--data").arg(data).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(said) } else { Err(said) }
}

fn files(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let file =
        |entry: fs::DirEntry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap());
    let mut files = Vec::from_iter(fs::read_dir(folder).unwrap().map(Result::unwrap).map(file));
    files.sort();
    files
}

fn lobby(server: &Server) -> String {
    server.api("/rooms", Some(json!({ "game": "dog", "name": "Ann" })))["code"].as_str().unwrap().to_owned()
}

fn has_room(server: &Server, code: &str) -> bool {
    server.http(&format!("/api/v1/rooms/{code}"), &[], None).status() == 200
}

impl Server {
    pub(crate) fn stop(&mut self, signal: Signal) {
        self.signal(signal);
        let status = self.process.take().unwrap().wait().unwrap();
        assert_eq!(status.success(), signal == Signal::TERM);
    }
}

#[test]
fn after_a_clean_stop_the_one_file_holds_everything() {
    let mut server = Server::start();
    let (code, mut clients) = server.room("prime-9001", &["Ann", "Bo"], json!({}));
    clients[0].play("opening", "add 7");
    server.stop(Signal::TERM);
    let names = Vec::from_iter(files(server.data.path()).into_iter().map(|(name, _)| name));
    assert_eq!(names, [FILE, "log", "server.lock"]);

    let elsewhere = tempfile::tempdir().unwrap();
    fs::copy(server.data.path().join(FILE), elsewhere.path().join(FILE)).unwrap();
    assert_eq!(Server::on(elsewhere, &[]).connect(&code, &clients[0].token).view()["amounts"], json!([7]));
}

#[test]
fn a_deleted_rooms_text_is_in_no_file() {
    let mut server = Server::start();
    let rooms = ["Swordfish", "Marlin"].map(|name| {
        let host = server.api("/rooms", Some(json!({ "game": "election", "name": "Kim", "hosting": true })));
        let code = host["code"].as_str().unwrap().to_owned();
        let seat = server.api(&format!("/rooms/{code}/join"), Some(json!({ "name": name })));
        (name, code, host["token"].clone(), seat["token"].clone())
    });
    // The two rooms' lines share pages, and some are packed into a block.
    for visit in 0..12 {
        let mut clients =
            rooms.each_ref().map(|(name, code, _, seat)| (name, server.connect_from(code, seat, visit)));
        for line in 0..30 {
            for (name, client) in &mut clients {
                let say = json!({ "type": "say", "channel": "Hall", "text": name.repeat(1 + line * 7 % 50) });
                client.act(&format!("{visit} {line}"), say).unwrap();
            }
        }
    }
    let is_stored = |server: &Server, name: &str| {
        files(server.data.path()).iter().any(|(_, bytes)| String::from_utf8_lossy(bytes).contains(name))
    };
    let (name, code, host, _) = &rooms[0];
    assert!(is_stored(&server, name));
    assert_eq!(post(&server, &format!("/rooms/{code}/delete"), host, ""), 200);
    assert!(!is_stored(&server, name));
    server.stop(Signal::TERM);
    assert!(!is_stored(&server, name) && is_stored(&server, "Marlin"));
}

#[test]
fn a_restore_is_not_undone_by_a_stale_log_and_can_itself_be_undone() {
    let mut server = Server::start();
    let data = server.data.path().to_owned();
    let backup = tempfile::tempdir().unwrap();
    let earlier = lobby(&server);
    garnet("backup", backup.path(), &data).unwrap();
    let later = lobby(&server);
    assert!(garnet("restore", backup.path(), &data).unwrap_err().contains("another server is using it"));

    server.stop(Signal::KILL);
    assert!(fs::metadata(data.join("garnet.sqlite-wal")).unwrap().len() > 0);
    let said = garnet("restore", &backup.path().join(FILE), &data).unwrap();
    let kept = said.split_once("kept in ").unwrap().1.trim();
    server.crash(Duration::ZERO);
    assert_eq!([&earlier, &later].map(|code| has_room(&server, code)), [true, false]);

    server.stop(Signal::KILL);
    assert!(garnet("restore", Path::new(kept), &data).unwrap().contains("replaced-2"));
    server.crash(Duration::ZERO);
    assert_eq!([&earlier, &later].map(|code| has_room(&server, code)), [true, true]);
}

#[test]
fn a_bad_backup_is_refused_before_anything_is_touched() {
    let mut server = Server::start();
    let data = server.data.path().to_owned();
    let backup = tempfile::tempdir().unwrap();
    let file = backup.path().join(FILE);
    lobby(&server);
    assert!(garnet("restore", backup.path(), &data).unwrap_err().contains("there is no file"));
    garnet("backup", backup.path(), &data).unwrap();
    server.stop(Signal::KILL);
    let before = files(&data);

    let whole = fs::read(&file).unwrap();
    let patched = |at: usize, bytes: &[u8]| [&whole[..at], bytes, &whole[at + bytes.len()..]].concat();
    // A database's header has its `user_version` at byte 60.
    for (bytes, cause) in [
        (vec![], "not a Garnet database"),
        (b"Ann, Bo".repeat(99), "not a Garnet database"),
        (patched(60, &[0, 0, 0, 99]), "from a newer Garnet"),
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (patched(2 * 4096, &[0; 4096]), "damaged"),
    ] {
        fs::write(&file, bytes).unwrap();
        let refusal = garnet("restore", backup.path(), &data).unwrap_err();
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
    assert!(garnet("restore", &data, &data).unwrap_err().contains("own database"));
    assert!(files(&data) == before);
}

#[test]
fn a_server_gives_the_full_path_of_its_data_and_says_when_that_is_new() {
    let folder = tempfile::tempdir().unwrap();
    let start = || {
        let mut serve = Command::new(env!("CARGO_BIN_EXE_garnet"));
        serve.args(["serve", "--listen", "127.0.0.1:0"]).current_dir(folder.path());
        let mut process = serve.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let notes = BufReader::new(process.stderr.take().unwrap()).lines().map(Result::unwrap);
        let notes = Vec::from_iter(notes.take_while(|line| !line.starts_with("Only this machine")));
        process.kill().unwrap();
        let printed = String::from_utf8(process.wait_with_output().unwrap().stdout).unwrap();
        let port = printed.trim_end().strip_prefix("Garnet is at http://127.0.0.1:");
        assert!(port.is_some_and(|port| port.parse::<u16>().is_ok()), "{printed}");
        notes
    };
    let path = format!("Its data is in {}/garnet-data", folder.path().canonicalize().unwrap().display());
    let first = start();
    assert!(first[0] == path && first[1].contains("is new"), "{first:?}");
    assert_eq!(start(), [path]);
}

#[test]
fn the_address_for_other_devices_is_the_origin_or_else_null_on_loopback() {
    assert_eq!(Server::start().api("/address", None), "http://garnet.test");
    assert_eq!(
        Server::within(garnet_match::Catalogue::of(garnet_games::all())).api("/address", None),
        Value::Null
    );
}
