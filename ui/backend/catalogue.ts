import { signal } from '@preact/signals';
import type { Catalogue, Level, PresetName } from './generated/types';

/** What there is to choose from. Rust sends it once, before the first board. */
export const catalogue = signal<Catalogue>({
  presets: [],
  usualLimits: [],
  fairMostCells: 0,
  patterns: [],
  channelSides: [],
  longestName: 0,
});

export function presetOf({ width, height, mines }: Level): PresetName | undefined {
  return catalogue.value.presets.find(
    ({ level }) => level.width === width && level.height === height && level.mines === mines,
  )?.name;
}
