//! What `./play` does before the game starts.

#![cfg(target_os = "linux")]

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::Desk;

#[test]
fn rust_is_installed_once_and_not_at_every_start() {
    let desk = Desk::new();
    let programs = [
        (
            "cargo",
            r#"[ -e "$CARGO_HOME/$RUSTUP_TOOLCHAIN.installed" ] && echo cargo 1.999 || echo cargo 1.63"#,
        ),
        ("rustup", r#"echo "$*" >> "$CARGO_HOME/log"; touch "$CARGO_HOME/$3.installed""#),
    ];
    for (name, script) in programs {
        let name = format!("bin/{name}");
        desk.write(&name, format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(desk.path(&name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    for _ in 0..3 {
        let mut shell = Command::new("bash");
        shell.args(["-ec", "source tools/packages.sh; need_rust; cargo --version"]);
        shell.current_dir(env!("CARGO_MANIFEST_DIR")).env_remove("RUSTUP_TOOLCHAIN");
        let path = format!("{}:/usr/bin:/bin", desk.path("bin").display());
        let output = shell.env("PATH", path).env("CARGO_HOME", desk.path("")).output().unwrap();
        assert_eq!(output.stdout, b"cargo 1.999\n");
    }
    assert_eq!(desk.read("log").lines().count(), 1);
}
