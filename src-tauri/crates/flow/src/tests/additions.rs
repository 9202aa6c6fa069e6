//! A game under way is saved a piece at a time.

use std::{fs, time::Duration};

use clearwater_board::{Cell, Gesture};
use clearwater_replay::Playback;
use rusqlite::Connection;
use serde_json::json;

use super::player::Player;

const BEAT: Duration = Duration::from_millis(500);

fn begun() -> Player {
    let mut player = Player::new();
    player.choose("30x16/99");
    player.begin();
    player
}

fn save_gesture(player: &mut Player, gesture: Gesture, cell: Cell) {
    player.send("input", Player::input_for(gesture, cell));
    player.wait(BEAT);
}

fn save_flag(player: &mut Player) {
    save_gesture(player, Gesture::FlagKey, player.covered(true)[0]);
}

fn database(player: &Player) -> Connection {
    Connection::open(player.history.path()).unwrap()
}

fn pieces(player: &Player) -> u32 {
    database(player).query_row("SELECT count(*) FROM pieces", [], |row| row.get(0)).unwrap()
}

fn assert_outlives_a_kill(player: &mut Player) {
    let before = player.play().game().clone();
    player.kill_and_restart();
    let after = player.play().game();
    assert_eq!((after.view(), after.layout()), (before.view(), before.layout()));
}

#[test]
fn moves_and_pauses_leave_the_recording_alone_until_the_game_ends() {
    let mut player = begun();
    let stored = |player: &Player| -> (i64, Vec<u8>) {
        let query = "SELECT id, packed FROM recordings";
        database(player).query_row(query, [], |row| row.try_into()).unwrap()
    };
    let first = stored(&player);
    (0..5).for_each(|_| save_flag(&mut player));
    player.press("toggle_pause");
    assert_eq!((stored(&player), pieces(&player)), (first, 6));
    assert_outlives_a_kill(&mut player);
    player.win();
    assert_eq!((pieces(&player), player.entries()[0].pauses), (0, 1));
}

#[test]
fn mines_that_fair_has_moved_are_saved_with_the_move() {
    let mut moved = 0;
    for seed in 0..10 {
        let mut player = Player::with_seed(seed);
        player.change("mode", json!("fair"));
        player.choose("9x9/60");
        player.begin();
        let layout = player.play().game().layout().clone();
        save_gesture(&mut player, Gesture::OpenKey, layout.mines().next().unwrap());
        if !player.play().is_over() {
            moved += pieces(&player);
            assert_outlives_a_kill(&mut player);
        }
    }
    assert!(moved > 0);
}

#[test]
fn a_file_that_lacks_the_last_save_gets_the_whole_game() {
    let accidents: [fn(&Player, Vec<u8>); 3] = [
        |player, _| fs::remove_file(player.history.path()).unwrap(),
        |player, earlier| fs::write(player.history.path(), earlier).unwrap(),
        |player, _| {
            database(player).execute("DELETE FROM pieces WHERE id = 1", []).unwrap();
            let mut bytes = fs::read(player.history.path()).unwrap();
            bytes[..100].fill(7);
            fs::write(player.history.path(), bytes).unwrap();
        },
    ];
    for accident in accidents {
        let mut player = begun();
        save_flag(&mut player);
        let earlier = fs::read(player.history.path()).unwrap();
        save_flag(&mut player);
        accident(&player, earlier);
        save_flag(&mut player);
        save_flag(&mut player);
        assert_eq!(pieces(&player), 1);
        assert_outlives_a_kill(&mut player);
    }
}

#[test]
fn moves_that_waited_for_the_disk_are_all_saved() {
    let mut player = begun();
    player.break_disk(true);
    (0..9).for_each(|_| save_flag(&mut player));
    player.break_disk(false);
    player.wait(5 * BEAT);
    assert_outlives_a_kill(&mut player);
}

#[test]
fn a_damaged_piece_costs_later_moves_only_if_it_held_a_click() {
    for (damaged, flags) in [(1, 0), (2, 3), (3, 1), (4, 2)] {
        let mut player = begun();
        save_flag(&mut player);
        save_gesture(&mut player, Gesture::Move, Cell::new(1, 1));
        save_flag(&mut player);
        save_flag(&mut player);
        let damage = "UPDATE pieces SET packed = substr(packed, 1, 9) WHERE id = ?";
        database(&player).execute(damage, [damaged]).unwrap();
        player.kill_and_restart();
        assert_eq!(player.play().game().flags(), flags);
    }
}

#[test]
fn a_rescue_keeps_the_pieces_and_a_backup_leaves_them_out() {
    let mut player = begun();
    (0..3).for_each(|_| save_flag(&mut player));
    let backup = player.history.path().with_extension("backup");
    player.history.open().unwrap().back_up(&backup).unwrap();
    assert!(
        !Connection::open(backup)
            .unwrap()
            .prepare("SELECT 1 FROM pieces")
            .unwrap()
            .exists([])
            .unwrap()
    );

    let mut bytes = fs::read(player.history.path()).unwrap();
    bytes[..100].fill(7);
    fs::write(player.history.path(), bytes).unwrap();
    assert_outlives_a_kill(&mut player);
}

#[test]
fn the_game_last_added_to_comes_first() {
    let mut player = begun();
    let uid = player.play().uid();
    player.play_daily();
    player.begin();
    player.press("come_back");
    player.press("toggle_pause");
    (0..2).for_each(|_| save_flag(&mut player));
    let first = player.history.open().unwrap().unfinished().unwrap().games.remove(0);
    assert_eq!((first.uid, Playback::finished(&first.recording).game().flags()), (uid, 2));
}
