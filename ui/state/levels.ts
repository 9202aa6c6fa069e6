import type { Level } from '../backend/types';

export const PRESETS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
  evil: { width: 30, height: 20, mines: 130 },
  rankedBeginner: { width: 8, height: 8, mines: 10 },
  relaxed: { width: 15, height: 15, mines: 30 },
} satisfies Record<string, Level>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

export function presetOf({ width, height, mines }: Level): PresetName | undefined {
  return PRESET_NAMES.find((name) => {
    const preset = PRESETS[name];
    return preset.width === width && preset.height === height && preset.mines === mines;
  });
}

export type LevelField = keyof Level;
export interface Range {
  min: number;
  max: number;
}

const MAX_SIDE = 1000;
export const FAIR_MOST_CELLS = 10_000;

export function fitsFair({ width, height }: Level): boolean {
  return width * height <= FAIR_MOST_CELLS;
}

/** Each field's allowed range, given the others, and which fields are outside theirs. */
export function checkLevel(typed: Record<LevelField, string>) {
  const level = {
    width: wholeNumber(typed.width),
    height: wholeNumber(typed.height),
    mines: wholeNumber(typed.mines),
  };
  const fits = (field: LevelField, { min, max }: Range) =>
    level[field] >= min && level[field] <= max;
  const width = { min: 1, max: MAX_SIDE };
  const height = { min: level.width === 1 ? 2 : 1, max: MAX_SIDE };
  const hasSize = fits('width', width) && fits('height', height);
  const mines = { min: 0, max: (hasSize ? level.width * level.height : MAX_SIDE ** 2) - 1 };
  const ranges = { width, height, mines };
  const wrong = (['width', 'height', 'mines'] as const).filter(
    (field) => !fits(field, ranges[field]),
  );
  return { level, ranges, wrong };
}

export function wholeNumber(text: string): number {
  // Input methods for Chinese and Japanese type full-width digits.
  const digits = text.normalize('NFKC').trim();
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}
