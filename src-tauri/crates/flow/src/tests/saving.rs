use std::{fs, path::Path, time::Duration};

use clearwater_play::{Phase, Practice};
use clearwater_replay::Outcome;
use serde_json::{Value, json};

use super::player::Player;

fn outcomes(player: &Player) -> Vec<Outcome> {
    player.entries().iter().map(|entry| entry.figures.outcome).collect()
}

#[test]
fn a_loss_that_cannot_be_saved_shows_its_mines_once_it_is() {
    let mut player = Player::new();
    player.begin();
    player.break_disk(true);
    player.lose();
    let mines_in =
        |update: Value| update["data"]["patch"]["tiles"].as_str().unwrap().matches('*').count();
    assert_eq!(mines_in(player.last("explosion")), 0);
    for command in ["verdict", "review", "timeline", "summary", "watch", "take_back", "retry"] {
        assert_eq!(player.press(command), Value::Null, "{command}");
    }
    assert_eq!(player.send("stretch", json!({ "from": 0, "to": 99 })), Value::Null);
    assert_eq!((player.share_mines(), player.play().phase()), (Value::Null, Phase::Lost));

    player.break_disk(false);
    player.wait(Duration::from_secs(3));
    assert_eq!((mines_in(player.last("progress")), outcomes(&player)), (9, vec![Outcome::Lost]));
    assert_eq!(player.controls()["isLossUnsaved"], false);
}

#[test]
fn a_win_is_saved_on_leaving_if_the_disk_has_room_by_then() {
    let mut player = Player::new();
    player.begin();
    player.break_disk(true);
    player.win();
    assert_eq!(player.last("notice")["kind"], "historyNotSaved");
    player.break_disk(false);
    player.restart();
    assert_eq!((outcomes(&player), player.play().phase()), (vec![Outcome::Won], Phase::Ready));
}

#[test]
fn a_game_whose_loss_was_never_saved_comes_back_as_practice() {
    let mut player = Player::new();
    player.begin();
    player.break_disk(true);
    player.lose();
    player.kill_and_restart();
    player.break_disk(false);
    for _ in 0..2 {
        player.restart();
        assert_eq!(player.play().practice(), Some(Practice::Unsaved));
    }
}

#[test]
fn a_kill_costs_a_game_neither_its_moves_nor_its_rank() {
    let mut player = Player::new();
    player.begin();
    player.open(player.covered(false)[0]);
    player.wait(Duration::from_millis(3200));
    let view = player.play().game().view().clone();
    player.kill_and_restart();
    let play = player.play();
    assert_eq!((play.game().view(), play.phase(), play.practice()), (&view, Phase::Paused, None));
    assert_eq!(play.elapsed_ms(player.computer.now.lock().unwrap().to_owned()), 3000);
}

#[test]
fn games_are_still_kept_after_the_file_is_deleted_or_ruined() {
    let accidents: [fn(&Path); 2] =
        [|path| fs::remove_file(path).unwrap(), |path| fs::write(path, [7; 9000]).unwrap()];
    for accident in accidents {
        let mut player = Player::new();
        player.begin();
        let parked = player.play().uid();
        player.play_daily();
        accident(player.history.path());
        player.win();
        player.restart();
        assert_eq!((outcomes(&player), player.play().uid()), (vec![Outcome::Won], parked));
    }
}

#[test]
fn a_damaged_game_costs_only_itself_and_says_so() {
    let mut player = Player::new();
    player.win();
    player.press("new_game");
    player.begin();
    let connection = rusqlite::Connection::open(player.history.path()).unwrap();
    connection.execute("UPDATE recordings SET packed = substr(packed, 1, 9)", []).unwrap();
    player.kill_and_restart();
    assert_eq!(player.last("notice"), json!({ "kind": "gamesDamaged", "games": 1 }));
    let failure = player.send("watch_entry", json!({ "id": player.entries()[0].id }));
    assert_eq!(failure["cause"]["kind"], "damagedGame");
    player.win();
    assert_eq!(outcomes(&player), [Outcome::Won; 2]);
}

#[test]
fn only_the_name_on_a_fresh_record_is_the_players() {
    let mut player = Player::new();
    player.win();
    let id = player.entries()[0].id;
    player.send("name_record", json!({ "id": id, "name": " Ada " }));
    player.send("rename_entry", json!({ "id": id, "name": "Bo" }));
    assert_eq!(
        (&player.last("settings")["name"], &*player.entries()[0].name),
        (&json!("Ada"), "Bo")
    );
}

#[test]
fn a_drawing_outlasts_leaving_other_positions_and_a_restart() {
    let mut player = Player::new();
    let tiles = |player: &Player| player.last("game")["data"]["snapshot"]["patch"]["tiles"].clone();
    player.press("open_analysis");
    player.send("resize_position", json!({ "level": { "width": 3, "height": 1, "mines": 1 } }));
    player.send("draw", json!({ "cell": { "x": 1, "y": 0 }, "symbol": "1" }));
    player.send("open_text", json!({ "text": format!("30x1x2\n1{}", "H".repeat(29)) }));
    player.press("open_analysis");
    assert_eq!(tiles(&player).as_str().unwrap().len(), 30);
    player.restart();
    player.press("open_analysis");
    assert_eq!(tiles(&player), ".1.");
}
