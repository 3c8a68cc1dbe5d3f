use std::process::Command;

#[test]
fn the_schema_that_the_server_hands_out_is_up_to_date() {
    let output = Command::new(env!("CARGO_BIN_EXE_garnet-schema")).output().unwrap();
    assert!(output.status.success());
    let stored = include_bytes!("../../server/schema.json");
    assert!(output.stdout == stored, "crates/server/schema.json is out of date. Run `cargo xtask generate`.");
}
