use std::{env, fs, path::Path, process::Command, thread};

use clearwater_history::{Change, HistoryError, HistoryFile};

use crate::support::*;

fn games_in(file: &HistoryFile) -> u32 {
    count(&file.open().unwrap(), beginner())
}

#[test]
fn at_rest_the_one_file_is_the_whole_history() {
    let (folder, file) = new_file();
    assert!(!file.has_failed_write() && names_in(&folder).is_empty());
    let _kept_open = file.open().unwrap();
    save(&file, [win(1, 900)]);
    assert_eq!(names_in(&folder), ["history.db", "history.reserve"]);
    assert_eq!(games_in(&file_from(file.path()).1), 1);
}

#[test]
fn the_file_may_be_replaced_or_deleted_between_writes() {
    let ((folder, file), (_other_folder, other)) = (file_of([win(1, 900)]), file_of(many(30)));
    fs::copy(other.path(), file.path()).unwrap();
    save(&file, [win(2, 900)]);
    assert_eq!(games_in(&file), 31);
    fs::remove_dir_all(folder.path()).unwrap();
    save(&file, [win(3, 900)]);
    assert_eq!(games_in(&file), 1);
}

#[test]
fn two_windows_can_write_at_once() {
    let (_folder, file) = new_file();
    thread::scope(|scope| {
        for first in [0, 10] {
            let own = HistoryFile::new(file.path().into());
            scope.spawn(move || (first..first + 10).for_each(|n| save(&own, [win(n, 900)])));
        }
    });
    assert_eq!(games_in(&file), 20);
}

#[test]
fn a_failed_write_stores_nothing_and_is_remembered_until_one_succeeds() {
    let (_folder, file) = file_of([]);
    let refuse = "CREATE TRIGGER refuse BEFORE INSERT ON channel_times
        BEGIN SELECT raise(FAIL, 'refused'); END";
    sql(file.path(), refuse);
    let changes =
        [Change::Game(win(1, 900).into()), Change::ChannelTime { side: 5, time_ms: 70, at: 1 }];
    assert!(file.write(&changes).is_err());

    let restarted = HistoryFile::new(file.path().into());
    assert_eq!((games_in(&restarted), restarted.has_failed_write()), (0, true));
    sql(file.path(), "DROP TRIGGER refuse");
    restarted.write(&changes).unwrap();
    assert_eq!((games_in(&restarted), restarted.has_failed_write()), (1, false));
}

#[test]
fn a_folder_in_the_files_place_is_named_as_the_cause() {
    let (_folder, file) = new_file();
    fs::create_dir(file.path()).unwrap();
    assert_eq!((file.write(&[]), file.has_failed_write()), (Err(HistoryError::IsFolder), true));
    assert_eq!(file.rescue(), Err(HistoryError::IsFolder));
}

/// Runs itself again on a small disk of its own, where the system allows one.
#[test]
fn a_full_disk_takes_games_until_the_reserve_is_spent() {
    if let Some(disk) = env::var_os("TEST_SMALL_DISK") {
        return fill(Path::new(&disk));
    }
    let folder = tempfile::tempdir().unwrap();
    let on_small_disk = |program: &Path, arguments: &[&str]| {
        let script = r#"mount -t tmpfs -o size=1m none "$TEST_SMALL_DISK" && exec "$0" "$@""#;
        let mut command = Command::new("unshare");
        command.args(["-rm", "sh", "-c", script]).arg(program).args(arguments);
        command.env("TEST_SMALL_DISK", folder.path()).output()
    };
    if !on_small_disk(Path::new("true"), &[]).is_ok_and(|it| it.status.success()) {
        return skip("no small disk can be mounted");
    }
    let run = on_small_disk(&env::current_exe().unwrap(), &["files::a_full_disk"]).unwrap();
    let report = String::from_utf8_lossy(&run.stdout);
    assert!(report.contains("ok. 1 passed"), "{report}");
}

fn fill(disk: &Path) {
    let (file, filler) = (HistoryFile::new(disk.join("history.db")), disk.join("filler"));
    save(&file, []);
    assert!(fs::write(&filler, vec![1; 1 << 20]).is_err());
    let mut stored = 0;
    let games: Vec<_> = many(10_000).map(|game| Change::Game(game.into())).collect();
    let refused = games.chunks(20).find(|batch| {
        let result = file.write(batch);
        assert!(matches!(result, Ok(_) | Err(HistoryError::Full)), "{result:?}");
        assert_eq!(file.has_failed_write(), result.is_err());
        stored += 20 * u32::from(result.is_ok());
        result.is_err()
    });
    assert!(stored > 1000 && games_in(&file) == stored, "{stored}");

    fs::remove_file(filler).unwrap();
    assert!(file.has_failed_write());
    file.write(refused.unwrap()).unwrap();
    assert_eq!((games_in(&file), file.has_failed_write()), (stored + 20, false));
}
