// The only module that imports Tauri.

import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type {
  GameId,
  Happening,
  Input,
  Notice,
  OfGame,
  Order,
  Settings,
  Snapshot,
  Update,
} from './types';

type Payloads = Record<Happening, OfGame<Update>> & {
  game: OfGame<Snapshot>;
  tick: OfGame<number>;
  settings: Settings;
  offer: Order;
  notice: Notice;
};

type Handlers = { [Name in keyof Payloads]: (payload: Payloads[Name]) => void };

/** Listens to every event, then asks for the settings and the game. */
export async function connect(handlers: Handlers): Promise<void> {
  const listening = Object.entries(handlers).map(([name, handle]) =>
    listen<never>(name, (event) => handle(event.payload)),
  );
  await Promise.all(listening);
  await invoke('connect');
}

export const commands = {
  input: (game: GameId, input: Input) => invoke('input', { game, input }),
  setPaused: (game: GameId, paused: boolean) => invoke('set_paused', { game, paused }),
  newGame: (order: Order) => invoke('new_game', { order }),
  retry: (game: GameId) => invoke('retry', { game }),
  changeSettings: (changes: Partial<Settings>) => invoke('change_settings', { changes }),
};
