// Sums on colours that are written `#rrggbb`.

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** As one pixel of an `ImageData`. */
export function pixelOf(colour: string): number {
  return new Uint32Array(Uint8Array.of(...channelsOf(colour), 255).buffer)[0] ?? 0;
}

/** `share` of the way from one colour to the other. */
export function mix(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  const mixed = channelsOf(from).map((value, at) => value + ((ends[at] ?? 0) - value) * share);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}
