use std::time::Duration;

use clearwater_board::{Cell, Level, Shape, Tile, View};
use clearwater_play::{GameRequest, Mode, Phase, Practice, Variant};
use clearwater_solver::{Certainty, Solver};
use serde_json::{Value, json};

use super::player::Player;

const PASTED_BOARD: &str =
    "Width: 4\nHeight: 1\nMines: 1\nBoard:\n0*00\nEvents:\n0 lc (1 1)\n0 lr (1 1)";

#[test]
fn playing_on_from_elsewhere_changes_no_choice() {
    let detours: [fn(&mut Player); 3] = [
        |player| {
            player.send("open_text", json!({ "text": PASTED_BOARD }));
            player.send("play_from", json!({ "index": 2 }));
        },
        |player| {
            player.begin();
            player.lose();
            player.press("take_back");
        },
        Player::play_daily,
    ];
    for detour in detours {
        let mut player = Player::new();
        player.choose("16x16/40");
        player.limit(99);
        let (chosen, stored) = (player.play().variant(), player.last("settings"));
        detour(&mut player);
        assert_ne!(player.play().variant(), chosen);
        player.press("new_game");
        assert_eq!((player.play().variant(), player.last("settings")), (chosen, stored));
    }
}

#[test]
fn choosing_what_is_already_chosen_keeps_the_game() {
    let mut player = Player::new();
    player.begin();
    let uid = player.play().uid();
    player.change("mode", json!("noGuess"));
    player.choose("9x9/10");
    assert_eq!(player.play().uid(), uid);
    player.lose();
    player.choose("9x9/10");
    assert_eq!(player.play().phase(), Phase::Ready);
}

#[test]
fn a_board_too_large_for_the_chosen_mode_is_refused_wherever_the_player_is() {
    let mut player = Player::new();
    player.change("mode", json!("fair"));
    player.press("start_tutorial");
    let typed = json!({ "width": "200", "height": "200", "mines": "9", "shape": Shape::SQUARES });
    let check = player.send("check_level", json!({ "typed": typed, "mode": "fair" }));
    assert_eq!((&check["isTooLargeForFair"], &check["level"]), (&json!(true), &Value::Null));
    player.choose("200x200/9");
    assert_eq!(player.last("settings")["board"]["width"], 9);
}

#[test]
fn giving_up_a_long_game_asks_first_and_stops_the_clock_meanwhile() {
    let mut player = Player::new();
    player.begin();
    player.wait(Duration::from_secs(120));
    player.choose("30x16/99");
    assert_eq!(
        player.controls()["question"],
        json!({ "kind": "discard", "elapsedMs": 120_000, "isDaily": false })
    );
    assert_eq!(player.play().phase(), Phase::Paused);
    player.press("decline");
    assert_eq!(player.play().phase(), Phase::Playing);
    assert_eq!(player.controls()["next"]["level"]["width"], 9);
    player.choose("30x16/99");
    player.send("accept", json!({ "offer": 0 }));
    assert_eq!(player.play().variant().level.mines(), 99);
}

#[test]
fn a_board_that_cannot_be_made_offers_others_and_keeps_the_limit() {
    let mut player = Player::new();
    player.choose("9x2/1");
    player.limit(30);
    player.begin();
    assert_eq!(player.controls()["question"]["offers"][1]["kind"], "classic");
    player.send("accept", json!({ "offer": 1 }));
    let play = player.play();
    assert!(play.game().unopened() < 18 && play.variant().limit_seconds() == Some(30));
}

#[test]
fn back_to_your_game_passes_over_practice_branches() {
    let mut player = Player::new();
    player.begin();
    let own = player.play().uid();
    player.send("open_text", json!({ "text": PASTED_BOARD }));
    player.send("play_from", json!({ "index": 2 }));
    player.open(Cell::new(2, 0));
    assert_eq!(
        (player.play().practice(), player.play().phase()),
        (Some(Practice::Continued), Phase::Playing)
    );
    player.press("start_tutorial");
    assert_eq!(player.controls()["parked"], "game");
    player.press("come_back");
    assert_eq!((player.play().uid(), &player.controls()["parked"]), (own, &Value::Null));
}

#[test]
fn instant_restart_deals_again_after_the_loss_is_shown() {
    let mut player = Player::new();
    player.send("change_settings", json!({ "changes": { "instantRestart": true } }));
    player.begin();
    player.lose();
    assert_eq!((player.play().phase(), player.entries().len()), (Phase::Ready, 1));
}

#[test]
fn a_lesson_is_done_after_three_positions_and_leads_to_the_next() {
    let mut player = Player::new();
    player.send("start_lesson", json!({ "pattern": "corner" }));
    for next in ["position", "position", "lesson"] {
        assert_eq!(player.last("settings")["lessonsDone"], json!([]));
        assert_eq!(player.controls()["lesson"]["next"], Value::Null);
        let snapshot = &player.last("game")["data"]["snapshot"];
        let tiles = snapshot["patch"]["tiles"].as_str().unwrap().as_bytes();
        let width = snapshot["patch"]["area"]["right"].as_u64().unwrap() as usize;
        let rows: Vec<_> = tiles.chunks(width).map(String::from_utf8_lossy).collect();
        let view = View::from_rows(&rows, snapshot["mines"].as_u64().unwrap() as u32).unwrap();
        let known = Solver::default().certainties(&view).unwrap();
        let is_safe =
            |&cell: &Cell| view.tile(cell) == Tile::Covered && known[cell] == Certainty::Safe;
        player.open(view.size().cells().find(is_safe).unwrap());
        assert_eq!(player.controls()["lesson"]["next"], next);
        player.press("next_exercise");
    }
    assert_eq!(player.last("settings")["lessonsDone"], json!(["corner"]));
    assert_eq!(player.controls()["lesson"]["topic"]["pattern"], "single");
}

#[test]
fn a_take_back_of_a_long_game_is_kept_from_a_stray_click_but_not_parked_for_ever() {
    let mut player = Player::new();
    player.begin();
    player.wait(Duration::from_secs(150));
    player.lose();
    player.press("take_back");
    player.choose("9x9/10");
    assert_eq!(player.play().practice(), Some(Practice::Undo));
    player.open(player.covered(false)[0]);
    player.press("start_tutorial");
    assert_eq!(player.controls()["parked"], "practice");
    player.press("new_game");
    assert_eq!(player.controls()["parked"], Value::Null);
}

#[test]
fn a_mode_from_the_command_line_is_not_saved_with_a_chosen_level() {
    let mut player = Player::new();
    let variant = Variant::new(Level::BEGINNER, Mode::Classic, None);
    player.run(|flow| flow.deal_requested(GameRequest::fresh(variant)));
    player.choose("30x16/99");
    assert_eq!(player.play().variant().mode, Mode::Classic);
    player.restart();
    assert_eq!(player.play().variant(), Variant::new(Level::EXPERT, Mode::NoGuess, None));
}

#[test]
fn giving_up_the_days_one_attempt_always_asks() {
    let mut player = Player::new();
    player.play_daily();
    player.begin();
    player.press("new_game");
    assert_eq!(player.controls()["question"]["isDaily"], true);
}

#[test]
fn help_with_the_days_one_attempt_asks_first() {
    let mut player = Player::new();
    player.change("liveFigures", json!("all"));
    player.play_daily();
    player.begin();
    assert!(player.press("odds").is_null());
    player.press("decline");
    assert!(player.hint().is_null());
    assert_eq!(player.controls()["question"]["kind"], "dailyHelp");
    assert_eq!(player.play().practice(), None);
    player.send("accept", json!({ "offer": 0 }));
    assert_eq!(player.hint()["kind"], "hint");
    assert!(player.play().practice().is_some());
}

#[test]
fn coming_back_to_a_game_changes_no_choice_but_a_restart_keeps_a_countdowns_limit() {
    let mut player = Player::new();
    player.begin();
    player.press("start_tutorial");
    player.choose("30x16/99");
    player.limit(99);
    let chosen = player.controls()["next"].clone();
    player.begin();
    for _ in 0..2 {
        player.press("come_back");
        assert_eq!(player.controls()["next"], chosen);
    }
    player.restart();
    assert_eq!(player.controls()["next"], chosen);
}

#[test]
fn starting_the_usual_game_from_another_kind_deals_it() {
    let mut player = Player::new();
    player.send("play_daily", json!({ "day": 20_000 }));
    player.begin();
    player.choose("9x9/10");
    assert_eq!((player.play().day(), player.play().phase()), (None, Phase::Ready));
}
