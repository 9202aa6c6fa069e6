import { signal } from '@preact/signals';
import type { ChannelState } from '../backend/generated/types';
import { sounds } from '../sound/sounds';

export const channel = signal<ChannelState>();

export function receiveChannel(state: ChannelState): void {
  if (state.stage === 'won' && channel.value?.stage === 'playing') sounds.play('applause');
  channel.value = state;
}
