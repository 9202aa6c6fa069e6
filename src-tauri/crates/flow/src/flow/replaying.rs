//! What a replay needs to be watched. The page holds only the stretch that it shows.

use clearwater_play::{Stretch, Timeline};

use super::Flow;
use crate::{events::GameId, reply::Reply};

impl Flow {
    pub(crate) fn timeline(&mut self, game: GameId, reply: Reply<Option<Timeline>>) {
        self.study(game, reply, |saved| Some(Timeline::of(&saved.recording)));
    }

    pub(crate) fn stretch(
        &mut self,
        game: GameId,
        from: usize,
        to: usize,
        reply: Reply<Option<Stretch>>,
    ) {
        self.study(game, reply, move |saved| Some(Stretch::of(&saved.recording, from..to)));
    }
}
