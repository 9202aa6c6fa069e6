const SEED = Number(process.env.SEED ?? 1);

let state = SEED;

/** A whole number below `bound`, from a seeded Lehmer generator. */
export function below(bound) {
  state = (state * 48271) % 2147483647;
  return Math.floor((state / 2147483647) * bound);
}

export function pick(items) {
  return items[below(items.length)];
}
