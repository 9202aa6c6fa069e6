/// A window's column and row.
pub(crate) type WindowId = (usize, usize);

/// Windows waiting for something, each listed once.
#[derive(Default)]
pub(crate) struct WindowList {
    pub ids: Vec<WindowId>,
    is_listed: Vec<bool>,
    across: usize,
}

impl WindowList {
    pub fn reset(&mut self, across: usize, down: usize) {
        self.across = across;
        self.ids.clear();
        self.is_listed.clear();
        self.is_listed.resize(across * down, false);
    }

    pub fn add(&mut self, id: WindowId) {
        if !std::mem::replace(&mut self.is_listed[id.1 * self.across + id.0], true) {
            self.ids.push(id);
        }
    }

    pub fn remove(&mut self, at: usize) -> WindowId {
        let id = self.ids.swap_remove(at);
        self.is_listed[id.1 * self.across + id.0] = false;
        id
    }
}
