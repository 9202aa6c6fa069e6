import { invoke } from '@tauri-apps/api/core';
import { expect, test, vi } from 'vitest';
import { commands } from '../../ui/backend/generated/commands';

vi.mock('@tauri-apps/api/core', () => ({ invoke: vi.fn(async (name) => name) }));
vi.mock('@tauri-apps/api/event', () => ({ listen: vi.fn() }));

test('calls are numbered from connect, and wait until it is answered', async () => {
  const early = commands.logError('early');
  expect(invoke).not.toHaveBeenCalled();
  commands.connect();
  const later = commands.newGame();
  expect(invoke).toHaveBeenCalledTimes(1);
  await later;
  expect(invoke.mock.calls).toEqual([
    ['connect', { number: 0 }],
    ['log_error', { message: 'early', number: 1 }],
    ['new_game', { number: 2 }],
  ]);
  expect(await early).toBe('log_error');
});
