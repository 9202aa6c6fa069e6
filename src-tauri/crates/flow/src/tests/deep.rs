use std::time::Duration;

use clearwater_generator::AskedGrade;
use serde_json::json;

use super::player::Player;

#[test]
fn a_deep_countdown_is_remembered_resumed_and_ranked_in_its_own_table() {
    let mut player = Player::new();
    player.change("grade", json!("deep"));
    player.restart();
    player.limit(60);
    player.begin();
    player.wait(Duration::from_secs(2));
    let before = player.play().game().view().clone();

    player.kill_and_restart();

    assert_eq!(player.play().variant().grade, Some(AskedGrade::Deep));
    assert_eq!(player.play().game().view(), &before);
    player.press("toggle_pause");
    player.win();
    let mut like = player.controls()["next"].clone();
    assert_eq!(like["challenge"]["seconds"], 60);
    assert!(player.send("best_times", json!({ "like": like }))[0].is_number());
    like["grade"] = json!("chains");
    assert!(player.send("best_times", json!({ "like": like }))[0].is_null());
}
