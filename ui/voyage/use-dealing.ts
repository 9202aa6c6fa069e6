import { useState } from 'preact/hooks';
import type { RecipeError } from '../backend/generated/types';
import { t } from '../text';
import { describeRecipeError } from '../text/puzzle-faults';

/** Asks for one puzzle at a time, and words why there was none. */
export function useDealing() {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<RecipeError | null>(null);
  async function deal(ask: () => Promise<RecipeError | null>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setError(null);
    setError(await ask().finally(() => setBusy(false)));
  }
  return {
    deal,
    isBusy,
    failure: error && t('endless.failed', { cause: describeRecipeError(error) }),
  };
}
