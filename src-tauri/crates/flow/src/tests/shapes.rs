use std::time::Duration;

use clearwater_board::{Cell, Level, Shape};
use clearwater_play::{Mode, Phase};
use clearwater_solver::{Certainty, Solver};
use serde_json::{Value, json};

use super::player::Player;
use crate::Host;

fn shapes() -> impl Iterator<Item = Shape> {
    Shape::all_with_wrapped().filter(|shape| !shape.is_plain())
}

fn playing(level: Level) -> Player {
    let mut player = Player::new();
    player.change("level", json!(level));
    player
}

fn shown(player: &Player) -> Value {
    player.last("game")["data"].clone()
}

/// As Fair demands.
fn win_without_needless_guesses(player: &mut Player) {
    while !player.play().is_over() {
        let known = Solver::default().certainties(player.play().game().view()).unwrap();
        let safe = player.covered(false);
        let certain: Vec<_> = safe.iter().filter(|&&cell| known[cell] == Certainty::Safe).collect();
        let cells = if certain.is_empty() { vec![&safe[0]] } else { certain };
        cells.into_iter().for_each(|&cell| player.open(cell));
    }
    assert_eq!(player.play().phase(), Phase::Won);
}

#[test]
fn every_shape_is_remembered_resumed_won_and_ranked_in_every_mode() {
    for level in shapes().map(|shape| Level::presets(shape)[1]) {
        let mut player = playing(level);
        for mode in Mode::ALL {
            player.change("mode", json!(mode));
            player.restart();
            player.begin();
            player.wait(Duration::from_secs(2));
            let before = player.play().game().view().clone();
            player.kill_and_restart();
            assert_eq!(
                (player.play().variant().level, player.play().game().view()),
                (level, &before)
            );
            player.press("toggle_pause");
            win_without_needless_guesses(&mut player);
            let like = player.controls()["next"].clone();
            let bests = player.send("best_times", json!({ "like": like }));
            assert_eq!(bests, json!([null, player.play().elapsed_ms(player.computer.now()), null]));
        }
    }
}

#[test]
fn a_lost_game_is_judged_taken_back_watched_retried_and_shared_on_every_shape() {
    for level in shapes().map(|shape| Level::presets(shape)[1]) {
        let mut player = playing(level);
        player.begin();
        player.lose();
        let (layout, code) = (player.play().game().layout().clone(), player.share_mines());
        assert!(["verdict", "review", "summary"].iter().all(|it| player.press(it).is_object()));
        assert_eq!(player.controls()["canExport"], false);
        assert_eq!(player.press("home")["past"]["drillsDue"], 0, "drills are on plain squares");

        player.press("take_back");
        player.lose();
        player.press("undo");
        assert_ne!(player.play().phase(), Phase::Lost);
        player.send("watch_entry", json!({ "id": player.entries()[0].id }));
        assert_eq!(shown(&player)["mesh"]["shape"], json!(level.shape()));
        player.press("retry");
        assert_eq!(player.play().game().layout(), &layout);

        let mut friend = Player::new();
        friend.send("open_text", json!({ "text": code }));
        assert_eq!(friend.play().game().layout(), &layout);
    }
}

#[test]
fn the_computer_plays_the_chosen_shape_and_files_are_named_by_it() {
    let mut player = Player::new();
    player.choose("100x100/1500 wrapped hexagons");
    assert!(player.flow.name_of_board().starts_with("100x100-1500-wrapped-hexagons-2027"));
    player.press("demonstrate");
    assert!(player.flow.name_of_board().starts_with("expert-wrapped-hexagons-"));
    player.play_daily();
    assert!(player.play().variant().level.shape().is_plain());
}

#[test]
fn a_typed_level_has_the_limits_and_the_cells_of_its_shape() {
    let mut player = Player::new();
    for shape in shapes() {
        let mut check = |width: &str, height: &str| {
            let typed = json!({ "width": width, "height": height, "mines": "0", "shape": shape });
            player.send("check_level", json!({ "typed": typed }))
        };
        assert_eq!(check("151", "9")["width"], json!({ "value": null, "min": 1, "max": 150 }));
        assert_eq!(check("9", "9")["mines"]["max"], Level::presets(shape)[0].size().area() - 1);
        let least = check("1", "9")["height"]["min"].to_string();
        assert!(check("1", &least)["level"].is_object(), "{shape}");
    }
}

#[test]
fn a_drawing_keeps_its_shape_and_takes_the_numbers_that_it_allows() {
    let mut player = Player::new();
    let reshape = |player: &mut Player, shape: &str| {
        let level = Level::presets(shape.parse().unwrap())[0];
        player.send("resize_position", json!({ "level": level }));
    };
    let reopened = |player: &mut Player| {
        player.restart();
        player.press("open_analysis");
        shown(player)["snapshot"]["patch"]["tiles"].as_str().unwrap().replace('.', "")
    };
    player.press("open_analysis");
    reshape(&mut player, "triangles");
    player.send("draw", json!({ "cell": Cell::new(4, 4), "symbol": "C" }));
    assert_eq!(reopened(&mut player), "C");
    assert_eq!(shown(&player)["role"]["shape"]["name"], "triangles");

    reshape(&mut player, "hexagons");
    player.send("draw", json!({ "cell": Cell::new(4, 4), "symbol": "7" }));
    assert_eq!(reopened(&mut player), "");
    assert_eq!(shown(&player)["role"]["largestNumber"], 6);
}
