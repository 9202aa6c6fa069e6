//! Each of the flow's commands is a Tauri command of the same name.

use clearwater_flow::Call;
use serde_json::Value;
use tauri::ipc::{Invoke, InvokeBody, InvokeError, InvokeResponseBody};

use crate::worker::Worker;

pub fn handler(worker: Worker) -> impl Fn(Invoke) -> bool + Send + Sync + 'static {
    move |Invoke { message, resolver, .. }| {
        let InvokeBody::Json(args) = message.payload() else { return false };
        let respond = |answer: Result<String, Value>| {
            resolver.respond(answer.map(InvokeResponseBody::Json).map_err(InvokeError));
        };
        let (name, args) = (message.command().into(), args.clone());
        let call = Call { name, args, responder: Box::new(respond) };
        worker.send(|flow| call.deliver(flow));
        true
    }
}
