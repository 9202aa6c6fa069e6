use clearwater_play::{Play, Practice};

/// Unfinished games that made way for something else, in the order in which they come back.
#[derive(Default)]
pub struct Parked(Vec<Play>);

/// Played on a board that came from an earlier game or from a file, not dealt for the player.
pub fn is_side_game(play: &Play) -> bool {
    use Practice::{Continued, Imported, Retried, Undo};
    play.day().is_none() && matches!(play.practice(), Some(Retried | Imported | Continued | Undo))
}

impl Parked {
    /// The player's own games come back before any side game.
    pub fn add(&mut self, play: Play, is_first_of_its_kind: bool) {
        self.0.insert(if is_first_of_its_kind { 0 } else { self.0.len() }, play);
        self.0.sort_by_key(is_side_game);
    }

    pub fn games(&self) -> &[Play] {
        &self.0
    }

    pub fn games_mut(&mut self) -> &mut [Play] {
        &mut self.0
    }

    /// The first that is wanted.
    pub fn take(&mut self, is_wanted: impl Fn(&Play) -> bool) -> Option<Play> {
        self.0.iter().position(is_wanted).map(|place| self.0.remove(place))
    }
}
