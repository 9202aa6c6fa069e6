import { signal } from '@preact/signals';
import type { ChannelState } from '../backend/types';
import { playClip } from '../sound/cues';

export const channel = signal<ChannelState>();

export function receiveChannel(state: ChannelState): void {
  if (state.stage === 'won' && channel.value?.stage === 'playing') playClip('applause');
  channel.value = state;
}
