use clearwater_play::{Day, GameRequest, Phase, Practice};
use clearwater_replay::{Document, Format, Outcome};
use serde_json::{Value, json};

use super::player::{DAY, MONDAY, Player, everything};

fn streak_after_winning_the_daily(player: &mut Player) -> Value {
    player.restart();
    player.play_daily();
    player.win();
    player.press("calendar")["streak"].clone()
}

#[test]
fn an_unseen_daily_counts_even_after_a_look_at_its_covered_board() {
    let mut player = Player::new();
    player.play_daily();
    assert_eq!(player.hint()["kind"], "anchor");
    assert!(player.press("odds").is_string());
    assert_eq!(player.controls()["canRetry"], false);
    player.press("retry");
    assert_eq!(player.play().day(), Some(MONDAY));
    assert_eq!(streak_after_winning_the_daily(&mut player), 1);
}

#[test]
fn a_daily_that_was_seen_in_any_way_does_not_count() {
    let ways: [fn(&mut Player); 5] = [
        |player| {
            player.play_daily();
            player.begin();
            player.lose();
            std::fs::remove_file(player.history.path()).unwrap();
        },
        |player| {
            player.play_daily();
            player.press("odds");
            assert!(player.share_mines().is_string());
        },
        |player| {
            player.play_daily();
            player.begin();
            player.lose();
            assert_eq!(player.send("delete_entries", everything()), 1);
        },
        |player| {
            let code =
                Format::Code.write(&Document::Board { layout: MONDAY.layout(), start: None });
            player.send("open_text", json!({ "text": String::from_utf8(code.unwrap()).unwrap() }));
        },
        |player| {
            player.play_daily();
            let (variant, start) = (player.play().variant().limited(None), player.play().start());
            player.run(|flow| {
                flow.deal_requested(GameRequest { variant, seed: Some(MONDAY.seed()), start })
            });
            assert_eq!(player.play().game().layout(), &MONDAY.layout());
        },
    ];
    for (way, see) in ways.into_iter().enumerate() {
        let mut player = Player::new();
        see(&mut player);
        assert_eq!(streak_after_winning_the_daily(&mut player), 0, "way {way}");
        assert!(player.play().practice().is_some(), "way {way}");
    }
}

#[test]
fn a_daily_counts_only_if_it_is_begun_on_its_day() {
    let mut player = Player::new();
    player.send("play_daily", json!({ "day": Day(MONDAY.0 + 1) }));
    assert_eq!(player.play().day(), None);
    player.play_daily();
    player.wait(DAY);
    player.begin();
    assert_eq!(player.play().practice(), Some(Practice::Seeded));
}

#[test]
fn deleting_every_game_leaves_the_streak() {
    let mut player = Player::new();
    assert_eq!(streak_after_winning_the_daily(&mut player), 1);
    player.send("delete_entries", everything());
    assert_eq!((player.entries().len(), &player.press("calendar")["streak"]), (0, &json!(1)));
}

#[test]
fn the_daily_keeps_its_attempt_if_beginning_it_cannot_be_saved() {
    let mut player = Player::new();
    player.play_daily();
    player.break_disk(true);
    player.begin();
    assert_eq!((player.last("reveal"), player.play().phase()), (Value::Null, Phase::Ready));
    assert_eq!(player.share_mines(), Value::Null);
    assert_eq!(player.last("notice")["kind"], "notShown");
    player.break_disk(false);
    assert_eq!(streak_after_winning_the_daily(&mut player), 1);
}

#[test]
fn help_waits_for_the_disk_only_if_the_game_is_on_it() {
    let mut player = Player::new();
    player.begin();
    player.break_disk(true);
    assert_eq!((player.hint(), player.play().practice()), (Value::Null, None));
    player.press("new_game");
    player.begin();
    assert_eq!(player.hint()["kind"], "hint");
    assert_eq!(player.play().practice(), Some(Practice::Hint));
}

#[test]
fn live_3bv_makes_a_game_practice_before_it_is_shown() {
    let mut player = Player::new();
    player.send("change_settings", json!({ "changes": { "liveFigures": "all" } }));
    player.begin();
    let progress = &player.last("reveal")["data"]["progress"];
    assert!(progress["bbbv"].is_array() && progress["practice"] == "liveFigures");
}

#[test]
fn retrying_a_game_under_way_ends_the_streak() {
    let mut player = Player::new();
    player.win();
    player.press("new_game");
    player.begin();
    player.press("retry");
    let last = player.entries().pop().unwrap();
    assert_eq!((last.figures.outcome, last.practice), (Outcome::Abandoned, None));
    assert_eq!(player.send("statistics", everything())["streak"], 0);
}

#[test]
fn the_streak_follows_the_order_of_finishing() {
    let mut player = Player::new();
    player.begin();
    player.play_daily();
    player.begin();
    player.lose();
    player.press("come_back");
    player.win();
    assert_eq!(player.send("statistics", everything())["streak"], 1);
}

#[test]
fn channel_hides_its_tiles_unless_its_clock_runs_and_keeps_a_round_of_the_chosen_size() {
    let mut player = Player::new();
    player.press("open_channel");
    assert_eq!(player.last("channel")["tiles"], json!([]));
    player.press("advance_channel");
    let tiles = player.last("channel")["tiles"].clone();
    assert_eq!(tiles.as_array().unwrap().len(), 25);
    player.send("choose_channel_size", json!({ "extent": "small" }));
    assert_eq!(player.last("channel")["tiles"], tiles);
    player.press("pause_channel");
    assert_eq!(player.last("channel")["tiles"], json!([]));
}

#[test]
fn a_daily_that_could_not_be_read_at_launch_is_taken_up_rather_than_dealt_again() {
    let mut player = Player::new();
    player.play_daily();
    player.begin();
    let (first, path) = (player.play().uid(), player.history.path().to_owned());
    let aside = path.with_extension("aside");
    std::fs::rename(&path, &aside).and_then(|()| std::fs::create_dir(&path)).unwrap();
    player.kill_and_restart();
    player.play_daily();
    std::fs::remove_dir(&path).and_then(|()| std::fs::rename(&aside, &path)).unwrap();
    player.begin();
    assert_eq!((player.play().uid(), player.play().phase()), (first, Phase::Paused));
}
