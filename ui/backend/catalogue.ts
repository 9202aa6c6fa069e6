import { signal } from '@preact/signals';
import type { Catalogue, Level, PresetName, Shape, ShapeLevels } from './generated/types';

/** What there is to choose from. Rust sends it once, before the first board. */
export const catalogue = signal<Catalogue>({
  shapes: [],
  usualLimits: [],
  fairMostCells: 0,
  patterns: [],
  channelSides: [],
  longestName: 0,
});

const SQUARES: Shape = { name: 'squares', wraps: false };

/** Rust leaves plain squares out of a level. */
export const shapeOf = (level: Level) => level.shape ?? SQUARES;

export function levelsOf({ name, wraps }: Shape): ShapeLevels | undefined {
  const choice = catalogue.value.shapes.find((each) => each.name === name);
  return (wraps ? choice?.wrapped : choice?.flat) ?? undefined;
}

export function presetOf(level: Level): PresetName | undefined {
  const isSame = ({ width, height, mines }: Level) =>
    level.width === width && level.height === height && level.mines === mines;
  return levelsOf(shapeOf(level))?.presets.find((preset) => isSame(preset.level))?.name;
}
