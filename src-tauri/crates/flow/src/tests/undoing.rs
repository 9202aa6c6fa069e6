use std::time::Duration;

use clearwater_board::{Gesture, View};
use clearwater_play::Phase;
use clearwater_replay::Outcome;
use serde_json::json;

use super::player::Player;

fn view(player: &Player) -> View {
    player.play().game().view().clone()
}

/// A game made practice by a hint, and its position after each move.
fn practise() -> (Player, Vec<View>) {
    let mut player = Player::new();
    player.choose("16x16/40");
    player.change("mode", json!("classic"));
    player.begin();
    player.hint();
    let mut views = vec![view(&player)];
    let mine = player.covered(true)[0];
    for gesture in [Gesture::RightDown, Gesture::RightUp] {
        player.send("input", Player::input_for(gesture, mine));
    }
    views.push(view(&player));
    for _ in 0..2 {
        let cell = player.covered(false)[0];
        for gesture in [Gesture::LeftDown, Gesture::LeftUp, Gesture::LeftDown, Gesture::LeftUp] {
            player.send("input", Player::input_for(gesture, cell));
            if views.last() != Some(&view(&player)) {
                views.push(view(&player));
            }
        }
    }
    (player, views)
}

#[test]
fn undo_and_redo_step_by_whole_moves_on_the_same_board() {
    let (mut player, views) = practise();
    let board = player.last("game");
    for expected in views.iter().rev().skip(1) {
        player.press("undo");
        assert_eq!(&view(&player), expected);
    }
    assert_eq!(player.controls()["canUndo"], false);
    for expected in &views[1..] {
        player.press("redo");
        assert_eq!(&view(&player), expected);
    }
    assert_eq!(player.controls()["canRedo"], false);
    assert_eq!((player.last("game"), player.entries().len()), (board, 0));

    player.press("undo");
    player.open(player.covered(false)[9]);
    assert_eq!(player.controls()["canRedo"], false);
}

#[test]
fn a_kill_after_an_undo_and_more_moves_brings_back_the_new_line() {
    let (mut player, _) = practise();
    player.wait(Duration::from_secs(1));
    player.press("undo");
    let before = view(&player);
    player.open(player.covered(false)[9]);
    player.wait(Duration::from_secs(1));
    let after = view(&player);
    player.kill_and_restart();
    assert_eq!((view(&player), &player.controls()["canUndo"]), (after, &json!(false)));
    player.press("toggle_pause");
    player.press("undo");
    assert_eq!(view(&player), before);
}

#[test]
fn undoing_a_loss_leaves_it_stored_and_adds_a_game_only_when_play_goes_on() {
    let (mut player, views) = practise();
    player.lose();
    for name in ["undo", "undo", "redo", "redo"] {
        player.press(name);
    }
    assert_eq!((Some(&view(&player)), player.play().phase()), (views.last(), Phase::Ready));
    assert!(player.history.open().unwrap().unfinished().unwrap().games.is_empty());
    player.win();
    let mut outcomes: Vec<_> = player.entries().iter().map(|it| it.figures.outcome).collect();
    outcomes.sort_by_key(|&outcome| outcome == Outcome::Won);
    assert_eq!(outcomes, [Outcome::Lost, Outcome::Won]);
    assert_eq!(player.controls()["canUndo"], false);
}

#[test]
fn a_record_notes_automatic_flags_even_across_a_restart() {
    let mut player = Player::new();
    player.send("change_settings", json!({ "changes": { "autoFlag": true } }));
    player.choose("16x16/40");
    player.begin();
    let number = loop {
        let view = view(&player);
        match view.size().cells().find(|&cell| !view.forced_flags(cell).is_empty()) {
            Some(number) => break number,
            None => player.open(player.covered(false)[0]),
        }
    };
    player.open(number);
    assert!(player.last("mark").is_object());
    let flagged = view(&player);
    player.restart();
    assert_eq!(view(&player), flagged);
    player.win();
    assert!(player.entries()[0].has_auto_flagged);
}
