import { useLayoutEffect, useState } from 'preact/hooks';
import type { CommandError } from '../backend/generated/types';

interface Answer<Value> {
  value?: Value;
  error?: CommandError;
}

/** Asks again when an input changes. The old answer stays until the new one comes. */
export function useAnswer<Value>(ask: () => Promise<Value>, inputs: unknown[]): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({});
  useLayoutEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setAnswer({ value }),
      (error) => isWanted && setAnswer({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return answer;
}
