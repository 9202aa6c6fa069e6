import type { Level, TypedLevel } from '../backend/generated/types';

export const LEVEL_FIELDS = ['width', 'height', 'mines'] as const;

export function typedLevel({ width, height, mines }: Level): TypedLevel {
  return { width: String(width), height: String(height), mines: String(mines) };
}
