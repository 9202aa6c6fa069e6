use std::time::Duration;

use clearwater_play::Practice;
use serde_json::json;

use super::player::Player;
use crate::Flow;

#[test]
fn home_has_the_game_in_hand_and_then_its_best_time() {
    let mut player = Player::new();
    assert!(player.press("home")["inHand"].is_null());
    player.begin();
    assert_eq!(player.press("home")["inHand"]["isParked"], false);
    player.press("open_analysis");
    assert_eq!(player.press("home")["inHand"]["isParked"], true);
    player.press("come_back");
    player.win();
    let home = player.press("home");
    assert!(home["inHand"].is_null());
    assert_eq!(home["past"]["bests"][0]["timeMs"], player.entries()[0].figures.time_ms);
}

#[test]
fn home_shows_a_daily_for_a_week() {
    let mut player = Player::new();
    player.play_daily();
    player.win();
    assert_eq!(player.press("home")["past"]["streak"], 1);
    for (days, attempts) in [(6, 1), (1, 0)] {
        player.jump(Duration::from_secs(days * 86_400));
        assert_eq!(player.press("home")["past"]["week"].as_array().unwrap().len(), attempts);
    }
}

#[test]
fn a_win_ends_the_offer_of_the_tutorial_even_if_it_was_in_an_earlier_release() {
    let mut player = Player::new();
    assert_eq!(player.press("home")["offersTutorial"], true);
    player.win();
    assert_eq!(player.press("home")["offersTutorial"], false);
    player.send("change_settings", json!({ "changes": { "offersTutorial": true } }));
    player.restart();
    assert_eq!(player.controls()["offersTutorial"], false);
}

#[test]
fn a_picture_of_an_unfinished_game_makes_it_practice() {
    let mut player = Player::new();
    player.begin();
    assert_eq!(player.press("allow_picture"), true);
    assert_eq!(player.play().practice(), Some(Practice::Shared));
}

#[test]
fn a_file_is_named_by_level_time_and_date() {
    let mut player = Player::new();
    player.win();
    let ms = player.entries()[0].figures.time_ms;
    player.run(|flow: &mut Flow| {
        let name = flow.name_of_board();
        assert!(
            name.starts_with(&format!("beginner-{}.{:03}s-20", ms / 1000, ms % 1000)),
            "{name}"
        );
    });
}
