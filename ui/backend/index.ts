// The only module that imports Tauri.

import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type * as T from './types';

type Payloads = Record<T.Happening, T.OfGame<T.Update>> & {
  game: T.OfGame<T.Sitting>;
  tick: T.OfGame<number>;
  settings: T.Settings;
  notice: T.Notice;
  import: T.ImportNews;
  channel: T.ChannelState;
  menu: string;
  pinch: T.Pinch;
  language: string;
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

/** A moment of the board. In a replay, `index` is the event that comes next. */
export type At = { game: T.GameId; index?: number };

export const commands = {
  input: (game: T.GameId, input: T.Input) => invoke('input', { game, input }),
  setPaused: (game: T.GameId, paused: boolean) => invoke('set_paused', { game, paused }),
  newGame: (order: T.Order) => invoke('new_game', { order }),
  retry: (game: T.GameId) => invoke('retry', { game }),
  comeBack: () => invoke('come_back'),
  changeSettings: (changes: Partial<T.Settings>) => invoke('change_settings', { changes }),
  summary: (game: T.GameId) => invoke<T.Summary | null>('summary', { game }),
  watch: (game: T.GameId) => invoke('watch', { game }),
  timeline: (game: T.GameId) => invoke<T.Timeline | null>('timeline', { game }),
  branch: (at: At) => invoke('branch', at),
  readLog: () => invoke<T.Log>('read_log'),
  logError: (message: string) => invoke('log_error', { message }),
};

const utcOffsetMs = () => -60_000 * new Date().getTimezoneOffset();

/** `hint` and `odds` reject with a `SolveError`. */
export const coach = {
  hint: (at: At, ask: T.Ask) => invoke<T.Hint | null>('hint', { ...at, ask }),
  odds: async (at: At) => new Uint8Array(await invoke<ArrayBuffer>('odds', at)),
  verdict: (game: T.GameId) => invoke<T.Verdict | null>('verdict', { game }),
  review: (game: T.GameId) => invoke<T.Review | null>('review', { game }),
  demonstrate: (level: T.Level) => invoke('demonstrate', { level }),
  analyse: (level: T.Level) => invoke('analyse', { level }),
  draw: (game: T.GameId, cell: T.Cell, symbol: string) => invoke('draw', { game, cell, symbol }),
  startTutorial: () => invoke('start_tutorial'),
  startLesson: (pattern: T.Pattern) => invoke('start_lesson', { pattern }),
  startDrill: (pattern: T.Pattern | null) => invoke('start_drill', { pattern }),
  mastery: () => invoke<T.Mastery[]>('mastery', { utcOffsetMs: utcOffsetMs() }),
};

export const challenges = {
  calendar: () => invoke<T.Calendar>('calendar', { utcOffsetMs: utcOffsetMs() }),
  playDaily: (day: T.Day) => invoke('play_daily', { day, utcOffsetMs: utcOffsetMs() }),
  channel: (action: T.ChannelAction) => invoke('channel', { action }),
};

export const documents = {
  openText: (text: string) => invoke('open_text', { text }),
  chooseFiles: (label: string) => invoke('choose_files', { label }),
  chooseFolder: () => invoke('choose_folder'),
  cancelImport: () => invoke('cancel_import'),
  share: (at: At, format: T.Format, position: boolean) =>
    invoke<string | null>('share', { ...at, format, position }),
  export: (at: At, format: T.Format) => invoke('export', { ...at, format }),
};

/** These reject with a `HistoryError`. */
export const history = {
  kinds: (imported: boolean) => invoke<T.Kind[]>('kinds', { imported }),
  statistics: (filter: T.Filter) =>
    invoke<T.Statistics>('statistics', {
      filter,
      utcOffsetMs: utcOffsetMs(),
    }),
  records: (filter: T.Filter, column: T.Column) => invoke<T.Entry[]>('records', { filter, column }),
  list: (filter: T.Filter, sort: T.Sort, offset: number, limit: number) =>
    invoke<T.Page>('list_games', { filter, sort, offset, limit }),
  watch: (id: number) => invoke('watch_entry', { id }),
  rename: (id: number, name: string) => invoke('rename_entry', { id, name }),
  delete: (id: number) => invoke('delete_entry', { id }),
  deleteAll: (filter: T.Filter) => invoke('delete_entries', { filter }),
  exportCsv: (filter: T.Filter) => invoke('export_csv', { filter }),
  backUp: () => invoke('back_up'),
  restore: () => invoke('restore'),
};
