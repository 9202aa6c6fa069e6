import { shapeOf } from '../backend/catalogue';
import type { Level, TypedLevel } from '../backend/generated/types';

export const LEVEL_FIELDS = ['width', 'height', 'mines'] as const;

export function typedLevel(level: Level): TypedLevel {
  const { width, height, mines } = level;
  return {
    width: String(width),
    height: String(height),
    mines: String(mines),
    shape: shapeOf(level),
  };
}
