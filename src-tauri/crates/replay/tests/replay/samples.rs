//! Files to read: the project's own, and real ones from other programs where they are present.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clearwater_replay::{Document, Format, Recording, read_file};

pub fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

pub fn shared(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared").join(name);
    if !folder.exists() {
        // Written past the test harness, which would hide it.
        let _ = writeln!(io::stderr(), "SKIPPED: ../shared/{name} is absent");
    }
    folder.exists().then_some(folder)
}

pub fn files() -> Vec<(PathBuf, Format)> {
    let entries = [fixtures()]
        .into_iter()
        .chain(shared("replays"))
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().filter_map(|path| Some((path.clone(), Format::of_path(&path)?))).collect()
}

pub fn replay(path: &Path) -> Recording {
    match read_file(path) {
        Ok(Document::Replay(recording)) => recording,
        other => panic!("{}: {other:?}", path.display()),
    }
}

pub fn replays() -> impl Iterator<Item = (PathBuf, Format, Recording)> {
    let replays = files().into_iter().filter(|(_, format)| format.holds_replays());
    replays.map(|(path, format)| (path.clone(), format, replay(&path)))
}
