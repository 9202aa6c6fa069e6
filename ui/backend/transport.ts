// The only module that imports Tauri.

import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type { Event } from './generated/types';

export type Handlers = { [Each in Event as Each['name']]: (payload: Each['payload']) => void };

/** Each command is a request of its own and may overtake another, so Rust goes by these numbers. */
const sent = { count: 0 };
const waitingForConnect: (() => void)[] = [];

function send<T>(name: string, args: object): Promise<T> {
  return invoke<T>(name, { ...args, number: sent.count++ });
}

export function call<T>(name: string, args: object): Promise<T> {
  if (name === 'connect') {
    sent.count = 0;
    const connected = send<T>(name, args);
    for (const proceed of waitingForConnect.splice(0)) proceed();
    return connected;
  }
  if (sent.count > 0) return send(name, args);
  return new Promise((resolve) => waitingForConnect.push(() => resolve(send(name, args))));
}

/** Settles once no event can be missed. */
export async function listenToEvents(handlers: Handlers): Promise<void> {
  await Promise.all(
    Object.entries(handlers).map(([name, handle]) =>
      listen<never>(name, (event) => handle(event.payload)),
    ),
  );
}
