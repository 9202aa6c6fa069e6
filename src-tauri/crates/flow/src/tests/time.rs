use std::time::Duration;

use clearwater_board::Gesture;
use clearwater_play::{Now, Phase};
use serde_json::json;

use super::player::Player;
use crate::Host;

const HOUR: Duration = Duration::from_secs(3600);

#[test]
fn a_long_gap_by_either_clock_is_a_counted_pause_and_loses_no_countdown() {
    let sleeps: [fn(Now) -> Now; 2] =
        [|now| now.after(HOUR), |now| Now { instant: now.instant, ..now.after(HOUR) }];
    for sleep in sleeps {
        let mut player = Player::new();
        player.limit(60);
        player.begin();
        player.wait(Duration::from_secs(5));
        player.set_clock(sleep);
        player.open(player.covered(true)[0]);
        assert_eq!(player.play().phase(), Phase::Paused);
        assert!((5000..=5500).contains(&player.play().elapsed_ms(player.computer.now())));
        player.win();
        assert_eq!(player.entries()[0].pauses, 1);
    }
}

#[test]
fn setting_the_date_back_changes_nothing() {
    let mut player = Player::new();
    player.begin();
    player.set_clock(|now| Now { date_ms: now.date_ms - 3_600_000, ..now });
    player.wait(Duration::from_secs(7));
    assert_eq!(
        (player.play().phase(), &player.last("tick")["data"]),
        (Phase::Playing, &json!(7000))
    );
}

#[test]
fn a_countdown_ends_at_zero_by_itself() {
    let mut player = Player::new();
    player.limit(2);
    player.begin();
    player.wait(Duration::from_secs(2));
    let progress = &player.last("explosion")["data"]["progress"];
    assert_eq!((&progress["isOutOfTime"], &progress["elapsedMs"]), (&json!(true), &json!(2000)));
    assert_eq!(player.flow.next_beat(), None);
}

#[test]
fn a_game_waits_for_a_dialog_and_goes_on_only_if_it_was_running() {
    let mut player = Player::new();
    player.begin();
    for phase in [Phase::Playing, Phase::Paused] {
        player.send("set_dialog_open", json!({ "open": true }));
        assert_eq!(player.play().phase(), Phase::Paused);
        player.send("set_dialog_open", json!({ "open": false }));
        assert_eq!(player.play().phase(), phase);
        player.press("toggle_pause");
    }
}

#[test]
fn numbered_calls_are_carried_out_in_order_even_if_one_is_lost() {
    let mut player = Player::new();
    player.send("connect", json!({ "number": 0 }));
    let cell = player.first_cell();
    let send = |player: &mut Player, number: u32, gesture| {
        let mut args = Player::input_for(gesture, cell);
        args["number"] = number.into();
        player.start("input", args);
    };
    send(&mut player, 3, Gesture::LeftUp);
    send(&mut player, 2, Gesture::LeftDown);
    assert_eq!(player.play().phase(), Phase::Ready);
    send(&mut player, 1, Gesture::Move);
    assert_eq!(player.play().phase(), Phase::Playing);

    player.start("toggle_pause", json!({ "number": 5 }));
    assert_eq!(player.play().phase(), Phase::Playing);
    player.wait(Duration::from_secs(2));
    assert_eq!(player.play().phase(), Phase::Paused);
}

#[test]
fn a_slow_request_for_the_board_gives_way_to_a_later_one() {
    let mut player = Player::new();
    player.start("start_lesson", json!({ "pattern": "oneOne" }));
    player.press("open_analysis");
    assert_eq!(player.role(), "position");
}

#[test]
fn a_round_of_channel_in_which_the_process_stood_still_is_no_record() {
    let mut player = Player::new();
    player.press("advance_channel");
    player.wait(Duration::from_secs(9));
    assert_eq!(player.last("channel")["wasStopped"], false);
    player.jump(HOUR);
    player.run(|_| {});
    let state = player.last("channel");
    assert_eq!((&state["stage"], &state["wasStopped"]), (&json!("paused"), &json!(true)));
}
