use std::time::Instant;

use tokio::{sync::watch, time::sleep_until};

/// A tokio task that rings once at the time last set.
pub struct Timer(watch::Sender<Option<Instant>>);

impl Timer {
    pub fn spawn(ring: impl Fn() + Send + 'static) -> Self {
        let (sender, mut times) = watch::channel(None::<Instant>);
        tauri::async_runtime::spawn(async move {
            let mut due = None;
            loop {
                tokio::select! {
                    changed = times.changed() => match changed {
                        Ok(()) => due = *times.borrow_and_update(),
                        Err(_) => return,
                    },
                    () = sleep_until(due.unwrap_or_else(Instant::now).into()), if due.is_some() => {
                        due = None;
                        ring();
                    }
                }
            }
        });
        Self(sender)
    }

    pub fn set(&self, due: Option<Instant>) {
        self.0.send_if_modified(|set| std::mem::replace(set, due) != due);
    }
}
