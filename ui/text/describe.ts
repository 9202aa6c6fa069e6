// Puts data from Rust into words.

import { presetOf } from '../backend/catalogue';
import type { Kind, Level, Shape } from '../backend/generated/types';
import { t } from '.';
import type { game } from './en/game';
import { exactSeconds } from './time';

export function describeSize({ width, height, mines }: Level): string {
  return t('levels.size', { width, height, mines: t('mines', { count: mines }) });
}

export function describeShape({ name, wraps }: Shape): string {
  const shape = t(`shapes.names.${name as keyof typeof game.shapes.names}`);
  return wraps ? t('shapes.wrapped', { shape }) : shape;
}

export function describeLevel(level: Level): string {
  const preset = presetOf(level);
  const name = preset ? t(`levels.${preset}`) : describeSize(level);
  return level.shape ? `${name} · ${describeShape(level.shape)}` : name;
}

export function describeKind({ variant: { level, mode, grade, challenge } }: Kind): string {
  if (challenge?.kind === 'daily') return `${t('daily.title')} · ${describeLevel(level)}`;
  const parts = [describeLevel(level), t(`modes.${mode}.name`), grade && t(`grades.${grade}.name`)];
  if (challenge) parts.push(t('countdown.kind', { seconds: challenge.seconds }));
  return parts.filter(Boolean).join(' · ');
}

export function describeSeconds(ms: number): string {
  return t('seconds', { time: exactSeconds(Math.round(ms)) });
}

export function describeDate(ms: number | null): string {
  if (ms === null) return '';
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return new Date(ms).toLocaleString(document.documentElement.lang, style);
}

/** A ratio over zero has no value. */
export function describeRatio(value: number | null, digits = 2): string {
  return value === null || !Number.isFinite(value) ? '–' : value.toFixed(digits);
}

export function describePercent(share: number | null, digits = 0): string {
  return share === null || !Number.isFinite(share) ? '–' : `${(share * 100).toFixed(digits)}%`;
}

/** Rounding never makes a chance look certain. */
export function describeRisk(share: number): string {
  if (share > 0 && share < 0.001) return '<0.1%';
  if (share < 1 && share > 0.999) return '>99.9%';
  return describePercent(share, 1).replace('.0%', '%');
}
