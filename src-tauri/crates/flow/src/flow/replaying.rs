//! What a replay needs to be watched.

use clearwater_play::Timeline;

use super::Flow;
use crate::{events::GameId, reply::Reply};

impl Flow {
    pub(crate) fn timeline(&mut self, game: GameId, reply: Reply<Option<Timeline>>) {
        self.study(game, reply, |saved| Some(Timeline::of(&saved.recording)));
    }
}
