//! Random commands, restarts, clock jumps and failing writes, watched by a witness that goes by
//! what the interface was told. `FLOW_SEEDS` asks for a longer run.

use std::{
    collections::{HashMap, HashSet},
    mem,
    time::Duration,
};

use clearwater_board::{
    Gesture, Layout, Level, SeededRng, Shape, Status, View, below, chance, seeded_rng,
};
use clearwater_play::{Day, GameRequest, Mode, Now, Phase, Play, Variant};
use clearwater_replay::{Format, Outcome};
use serde_json::{Value, json};

use super::player::{Answer, MONDAY, Player, everything};
use crate::{Flow, Host};

const STEPS: usize = 400;
const LEVELS: [&str; 5] = ["8x8/10", "9x9/10", "9x9/14", "9x9/72", "200x200/30000"];

#[derive(Default)]
struct Witness {
    /// Games that had help, or showed a mine, before their end was safe on the disk.
    helped: HashSet<i64>,
    /// Layouts that the player has seen, with the one game that may still count on each.
    seen: Vec<(Layout, Option<i64>)>,
    /// Finished games, and whether each must be on the disk by now.
    finished: HashMap<i64, (Outcome, bool)>,
    /// Help that was asked for, with the game that it was about.
    asked: Vec<(Answer, Option<i64>)>,
    codes: Vec<String>,
    /// The positions that each game under way has had since its last certain save, that one first.
    positions: HashMap<i64, Vec<(View, Layout)>>,
    is_disk_broken: bool,
    counts: HashMap<&'static str, u32>,
}

impl Witness {
    fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    fn ask(&mut self, player: &mut Player, name: &str, args: Value) {
        let play = player.flow.play().filter(|play| play.game().status() == Status::Playing);
        let uid = play.map(|play| play.uid());
        self.asked.push((player.start(name, args), uid));
    }

    fn watch(&mut self, player: &Player) {
        for (answer, uid) in mem::take(&mut self.asked) {
            match answer.try_recv() {
                Ok(Ok(Value::Null) | Err(_)) => self.count("refusals"),
                Ok(Ok(help)) => {
                    self.helped.extend(uid);
                    let code = help.as_str().filter(|text| text.starts_with("CW1"));
                    self.codes.extend(code.map(String::from));
                    let document = code.map(|code| Format::Code.read(code.as_bytes()).unwrap());
                    let board = document.as_ref().and_then(|document| document.board());
                    self.seen.extend(board.map(|(layout, _)| (layout.clone(), None)));
                }
                Err(_) => self.asked.push((answer, uid)),
            }
        }
        let Some(play) = player.flow.play() else { return };
        let (uid, layout) = (play.uid(), play.game().layout());
        let progress = play.progress(player.computer.now());
        if let Some(positions) = self.positions.get_mut(&uid)
            && positions.last().is_some_and(|(view, _)| view != play.game().view())
        {
            positions.push(position_of(play));
        }
        let is_news = !self.finished.contains_key(&uid);
        if play.practice().is_none() && play.phase() != Phase::Ready && is_news {
            assert!(!self.helped.contains(&uid), "a game that had help is ranked");
            assert_eq!(progress.bbbv, None, "a ranked game shows its 3BV");
            // 9x9/72 has only one layout with an opening at its centre.
            let was_seen = |(seen, by): &(Layout, _)| seen == layout && *by != Some(uid);
            assert!(
                layout.mine_count() == 72 || !self.seen.iter().any(was_seen),
                "a seen board is ranked"
            );
        }
        if play.day().is_some() && play.phase() != Phase::Ready {
            let opened = (layout.clone(), Some(uid));
            if !self.seen.contains(&opened) {
                self.count(if play.practice().is_none() {
                    "ranked dailies"
                } else {
                    "practice dailies"
                });
                self.seen.push(opened);
            }
        }
        let outcome = match play.phase() {
            Phase::Won => Outcome::Won,
            Phase::Lost => Outcome::Lost,
            _ => return assert!(is_news, "a finished game is unfinished again"),
        };
        if is_news {
            self.finished.insert(uid, (outcome, !self.is_disk_broken));
            self.count(if self.is_disk_broken { "unsaved results" } else { "saved results" });
            if outcome == Outcome::Lost {
                self.helped.insert(uid);
            }
        }
    }

    /// A working disk has had its chance to take everything.
    fn expect_saved(&mut self) {
        self.finished.values_mut().for_each(|(_, is_due)| *is_due |= !self.is_disk_broken);
    }

    /// Every beat has been kept for some seconds, so a working disk holds the game as it stands.
    fn expect_position_saved(&mut self, player: &Player) {
        if let Some(play) =
            player.flow.play().filter(|it| it.is_under_way() && !self.is_disk_broken)
        {
            self.positions.insert(play.uid(), vec![position_of(play)]);
        }
    }

    fn check_restored(&mut self, player: &Player) {
        let play = player.flow.play().expect("the app opens on a game");
        if let Some(positions) = self.positions.get_mut(&play.uid()) {
            assert!(positions.contains(&position_of(play)), "a restart lost a saved position");
            *positions = vec![position_of(play)];
            self.count("restored positions");
        }
    }

    fn check_disk(&mut self, player: &Player) {
        let history = player.history.open().unwrap();
        let stored: HashMap<_, _> = (player.entries().iter())
            .map(|entry| (history.load(entry.id).unwrap().uid, entry.figures.outcome))
            .collect();
        // What no disk would take before the process ended is gone, and nothing could help that.
        self.finished.retain(|uid, (_, is_due)| *is_due || stored.contains_key(uid));
        for (uid, (outcome, _)) in &self.finished {
            assert_eq!(stored.get(uid), Some(outcome), "a finished game was lost or changed");
        }
    }
}

fn position_of(play: &Play) -> (View, Layout) {
    (play.game().view().clone(), play.game().layout().clone())
}

fn check_settings(player: &Player) {
    let stored = player.computer.settings.lock().unwrap().clone();
    if let (Some(level), Some(mode)) = (stored.get("board"), stored.get("mode")) {
        let (level, mode) = (level.clone(), mode.clone());
        let variant = Variant::new(from(level), from(mode), None);
        assert!(GameRequest::fresh(variant).check().is_ok(), "{variant:?} is saved");
    }
}

fn from<T: serde::de::DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

fn pick<T: Clone>(rng: &mut SeededRng, items: &[T]) -> Option<T> {
    items.get(below(rng, items.len() as u32) as usize).cloned()
}

/// Opens a few safe cells, or all, or a mine.
fn make_moves(player: &mut Player, witness: &mut Witness, rng: &mut SeededRng) {
    let Some(play) = player.flow.play().filter(|play| play.variant().level.mines() < 100) else {
        return;
    };
    let cells = match (play.game().status(), below(rng, 6)) {
        _ if play.phase() == Phase::Paused => return drop(player.start("toggle_pause", json!({}))),
        (Status::Ready, _) => vec![player.first_cell()],
        (_, 0) => Vec::from_iter(pick(rng, &player.covered(true))),
        (_, 1) => player.covered(false),
        _ => Vec::from_iter(pick(rng, &player.covered(false))),
    };
    for cell in cells {
        player.start("input", Player::input_for(Gesture::OpenKey, cell));
        witness.watch(player);
    }
}

/// Steps back and forth, which a ranked game must ignore.
fn undo_and_redo(player: &mut Player, witness: &mut Witness, rng: &mut SeededRng) {
    for _ in 0..=below(rng, 4) {
        let Some(play) = player.flow.play() else { return };
        let (is_ranked, before) = (play.practice().is_none(), (play.phase(), position_of(play)));
        let (name, control) =
            if chance(rng, 0.6) { ("undo", "canUndo") } else { ("redo", "canRedo") };
        let is_allowed = player.controls()[control] == true;
        // No time passes, so nothing else can change the game.
        player.start(name, json!({}));
        let has_changed = (player.play().phase(), position_of(player.play())) != before;
        assert_eq!(has_changed, is_allowed, "{control} was wrong");
        assert!(!(has_changed && is_ranked), "a ranked game took {name}");
        if has_changed {
            witness.count(name);
        }
        witness.watch(player);
    }
}

fn send_command(player: &mut Player, witness: &mut Witness, rng: &mut SeededRng) {
    let level: Level = pick(rng, &LEVELS).unwrap().parse().unwrap();
    let shapes: Vec<_> = Shape::all_with_wrapped().collect();
    let shaped = Level::presets(pick(rng, &shapes).unwrap())[0];
    let level = if chance(rng, 0.4) { shaped } else { level };
    let (mode, is_so) = (pick(rng, &Mode::ALL), chance(rng, 0.5));
    let entry = pick(rng, &player.entries()).map_or(0, |entry| entry.id);
    let today = player.computer.now().today();
    let settings = json!({ "liveFigures": if chance(rng, 0.2) { "all" } else { "off" }, "grade": is_so.then_some("pairs") });
    let variant = Variant::new(level, mode.unwrap(), None);
    let commands = [
        ("new_game", json!({})),
        ("choose_game", json!({ "variant": variant })),
        ("choose_game", json!({ "variant": variant.limited(is_so.then_some(3)) })),
        ("change_settings", json!({ "changes": settings })),
        ("change_settings", json!({ "changes": { "board": level, "mode": mode } })),
        ("accept", json!({ "offer": below(rng, 2) })),
        ("decline", json!({})),
        ("toggle_pause", json!({})),
        ("set_dialog_open", json!({ "open": is_so })),
        ("retry", json!({})),
        ("take_back", json!({})),
        ("play_from", json!({ "index": below(rng, 4) })),
        ("watch", json!({})),
        ("watch_entry", json!({ "id": entry })),
        ("come_back", json!({})),
        ("come_back", json!({})),
        ("play_daily", json!({ "day": today })),
        ("play_daily", json!({ "day": Day(MONDAY.0 + below(rng, 3)) })),
        ("open_text", json!({ "text": pick(rng, &witness.codes).unwrap_or_default() })),
        ("open_analysis", json!({})),
        ("start_tutorial", json!({})),
        ("start_drills", json!({ "pattern": "single" })),
        ("hint", json!({ "ask": { "explainsFlags": is_so } })),
        ("odds", json!({})),
        ("share", json!({ "format": "code", "position": is_so })),
    ];
    match pick(rng, &commands).unwrap() {
        (name @ ("hint" | "odds" | "share"), args) => witness.ask(player, name, args),
        (name, args) => drop(player.start(name, args)),
    }
}

fn play_at_random(seed: u64) -> Witness {
    let (rng, mut witness) = (&mut seeded_rng(seed), Witness::default());
    let player = &mut Player::with_seed(seed);
    for _ in 0..STEPS {
        player.jump(Duration::from_millis(below(rng, 200).into()));
        match below(rng, 100) {
            0..40 => {
                make_moves(player, &mut witness, rng);
                if chance(rng, 0.3) {
                    player.run(|_| {});
                    witness.watch(player);
                    undo_and_redo(player, &mut witness, rng);
                }
            }
            40..74 => send_command(player, &mut witness, rng),
            74..86 if player.task_count() > 0 => {
                player.finish_task(below(rng, player.task_count() as u32) as usize);
            }
            74..89 => {
                player.finish_tasks();
                player.wait(Duration::from_secs(3));
                witness.expect_saved();
                witness.expect_position_saved(player);
            }
            89..91 => {
                let day = i64::from(MONDAY.0 + below(rng, 3));
                player.set_clock(|now| Now { date_ms: day * 86_400_000 + 999, ..now });
            }
            91 => player.jump(Duration::from_secs(600)),
            92..95 => {
                witness.is_disk_broken = !witness.is_disk_broken && chance(rng, 0.7);
                player.break_disk(witness.is_disk_broken);
            }
            95 if player.send("delete_entries", everything()).is_number() => {
                witness.finished.clear();
                player.press("new_game");
            }
            _ => {
                if chance(rng, 0.5) {
                    player.run(Flow::close);
                    witness.watch(player);
                    witness.expect_saved();
                }
                witness.check_disk(player);
                player.kill_and_restart();
                witness.check_restored(player);
            }
        }
        witness.watch(player);
        check_settings(player);
    }
    witness
}

#[test]
fn no_shown_board_is_ranked_no_finished_game_is_lost_and_every_saved_setting_plays() {
    let seeds = std::env::var("FLOW_SEEDS").map_or(40, |seeds| seeds.parse().unwrap());
    let mut counts = HashMap::new();
    for seed in 0..seeds {
        println!("seed {seed}");
        for (what, count) in play_at_random(seed).counts {
            *counts.entry(what).or_insert(0) += count;
        }
    }
    println!("{counts:?}");
    // Every kind of thing that the invariants speak of has really happened.
    assert!(counts.len() == 8 && counts.values().all(|&count| count > 20), "{counts:?}");
}
