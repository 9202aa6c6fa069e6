import { useLayoutEffect, useState } from 'preact/hooks';

interface Answer<Value, Failure> {
  value?: Value;
  error?: Failure;
}

/** Asks again when an input changes. The old answer stays until the new one comes. */
export function useAnswer<Value, Failure = never>(
  ask: () => Promise<Value>,
  inputs: unknown[],
): Answer<Value, Failure> {
  const [answer, setAnswer] = useState<Answer<Value, Failure>>({});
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
