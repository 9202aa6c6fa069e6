use clearwater_flow::Event;
use serde_json::json;
use tauri::{AppHandle, Emitter};

/// Each of the flow's events, such as `reveal` or `explosion`, is a Tauri event of the same name.
pub fn emit(app: &AppHandle, event: Event) {
    let event = json!(event);
    let name = event["name"].as_str().expect("an event has a name");
    if let Err(error) = app.emit(name, &event["payload"]) {
        log::error!("the `{name}` event was not delivered: {error}");
    }
}
