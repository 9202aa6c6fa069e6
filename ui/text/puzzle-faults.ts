// Why a puzzle cannot be opened or dealt, as causes to be put in a sentence.

import type { FormError, PuzzleFault, RecipeError } from '../backend/generated/types';
import { t } from '.';
import { describeShape } from './describe';

function describeFormError({ kind, detail }: FormError): string {
  switch (kind) {
    // Too many of either are refused before the form is checked.
    case 'cellCount':
      return t('puzzleFaults.noCells');
    case 'clueCount':
      return t('puzzleFaults.tooManyClues');
    case 'outline':
      return t('puzzleFaults.outline', { cell: detail });
    case 'noSuchCell':
      return t('puzzleFaults.noSuchCell', detail);
    case 'repeated':
      return t('puzzleFaults.repeated', detail);
    case 'falseClue':
      return t('puzzleFaults.falseClue', { clue: detail });
  }
}

export function describeRecipeError(error: RecipeError): string {
  if (error.kind === 'tooLarge') return t('puzzleFaults.tooLarge', { cells: error.detail });
  if (error.kind !== 'wrongShape') return t(`puzzleFaults.${error.kind}`);
  return t('puzzleFaults.wrongShape', {
    rule: t(`puzzleRules.${error.detail.rule}.name`),
    shape: describeShape(error.detail.shape),
  });
}

export function describePuzzleFault(fault: PuzzleFault): string {
  switch (fault.kind) {
    case 'hexcells': {
      const { kind, detail } = fault.detail;
      if (kind === 'form') return describeFormError(detail);
      if (kind === 'pair') return t('puzzleFaults.pair', detail);
      return t('puzzleFaults.rows', { rows: detail });
    }
    case 'form':
      return describeFormError(fault.detail);
    case 'recipe':
      return describeRecipeError(fault.detail);
    case 'json':
      return t('puzzleFaults.json', fault.detail);
    case 'tooManyCells':
      return t('puzzleFaults.tooManyCells', fault.detail);
    default:
      return t(`puzzleFaults.${fault.kind}`);
  }
}
