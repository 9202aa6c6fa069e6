import { signal } from '@preact/signals';
import { commands } from '../backend/generated/commands';
import type { ChannelState } from '../backend/generated/types';
import { sounds } from '../sound/sounds';

export const channel = signal<ChannelState>();

export function toggleChannelPause(): void {
  const stage = channel.value?.stage;
  if (stage === 'playing' || stage === 'paused') commands.advanceChannel();
}

export function receiveChannel(state: ChannelState): void {
  if (state.stage === 'won' && channel.value?.stage === 'playing') sounds.play('applause');
  channel.value = state;
}
