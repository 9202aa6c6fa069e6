//! Builds the interface before it is embedded, so that `cargo install` needs no other step.

use std::{path::Path, process::Command};

const INTERFACE_SOURCES: [&str; 5] =
    ["ui", "images", "audio", "vite.config.ts", "package-lock.json"];

fn main() {
    if !tauri_build::is_dev() {
        build_interface();
    }
    tauri_build::build();
}

fn build_interface() {
    for source in INTERFACE_SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    if !Path::new("node_modules/vite").exists() {
        npm(&["ci", "--include=dev"]);
    }
    npm(&["run", "build:ui"]);
}

fn npm(args: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(args).status().unwrap_or_else(|error| {
        panic!("building the interface needs Node.js 20.19 or later with npm: {error}")
    });
    assert!(status.success(), "`npm {}` failed", args.join(" "));
}
