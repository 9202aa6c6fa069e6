// The only module that imports Tauri.

import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type { Event } from './generated/types';

export type Handlers = { [Each in Event as Each['name']]: (payload: Each['payload']) => void };

/** Each command is a request of its own and may overtake another, so Rust goes by these numbers. */
const sent = { count: 0 };
const connection = { open: () => {} };
const connected = new Promise<void>((resolve) => {
  connection.open = resolve;
});

/** `connect` begins the series, so nothing may overtake it. */
export function call<T>(name: string, args: object): Promise<T> {
  if (name === 'connect') return invoke<T>(name, { number: 0 }).finally(connection.open);
  const number = ++sent.count;
  return connected.then(() => invoke<T>(name, { ...args, number }));
}

/** Settles once no event can be missed. */
export async function listenToEvents(handlers: Handlers): Promise<void> {
  await Promise.all(
    Object.entries(handlers).map(([name, handle]) =>
      listen<never>(name, (event) => handle(event.payload)),
    ),
  );
}
