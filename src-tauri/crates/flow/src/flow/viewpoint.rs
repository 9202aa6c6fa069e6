//! Where the player was looking on a large board. It is kept among the settings.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;

use super::Flow;
use crate::reply::Reply;

const KEY: &str = "viewpoint";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Viewpoint {
    /// The size of the board that it belongs to.
    columns: u32,
    rows: u32,
    /// The point in the middle of the view, in cells.
    x: f32,
    y: f32,
    /// The size of a cell in CSS pixels, if the player chose one.
    zoom: Option<f32>,
}

pub fn stored_viewpoint(stored: &Map<String, Value>) -> Option<Viewpoint> {
    Viewpoint::deserialize(stored.get(KEY)?).ok()
}

impl Flow {
    pub(crate) fn keep_viewpoint(&mut self, viewpoint: Option<Viewpoint>) {
        if viewpoint != self.viewpoint {
            self.viewpoint = viewpoint;
            self.host.save_settings(Map::from_iter([(KEY.into(), json!(viewpoint))]));
        }
    }

    pub(crate) fn viewpoint(&mut self, reply: Reply<Option<Viewpoint>>) {
        reply.answer(self.viewpoint);
    }
}
