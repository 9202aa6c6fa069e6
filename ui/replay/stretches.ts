import { commands } from '../backend/generated/commands';
import type { GameId, Moment, Span, Stretch } from '../backend/generated/types';

/** Just after the first `count` moments of the stretch with that number. */
export interface Place {
  number: number;
  stretch: Stretch;
  count: number;
}

const isMove = ({ update }: Moment) => update.patch !== null;

export function countAt({ moments }: Stretch, ms: number): number {
  return moments.findLastIndex(({ update }) => update.progress.elapsedMs <= ms) + 1;
}

/**
 * Finds places in a replay. It keeps only the stretch last asked for and its neighbours, and finds
 * nothing once the replay has left the board.
 */
export class Stretches {
  private readonly held = new Map<number, Promise<Stretch | null>>();

  constructor(
    private readonly game: GameId,
    private readonly spans: Span[],
  ) {}

  async startOf(number: number): Promise<Place | undefined> {
    const span = this.spans[number];
    if (!span) return undefined;
    const request = this.held.get(number) ?? commands.stretch(this.game, span.from, span.to);
    this.held.set(number, request);
    for (const other of this.held.keys()) if (Math.abs(other - number) > 1) this.held.delete(other);
    const stretch = await request;
    return stretch ? { number, stretch, count: 0 } : undefined;
  }

  async atTime(ms: number): Promise<Place | undefined> {
    const start = await this.startOf(this.spans.findLastIndex((span) => span.ms <= ms));
    return start && { ...start, count: countAt(start.stretch, ms) };
  }

  async beforeEvent(index: number): Promise<Place | undefined> {
    const start = await this.startOf(this.spans.findLastIndex((span) => span.from <= index));
    if (!start) return undefined;
    return { ...start, count: start.stretch.moments.filter((it) => it.index < index).length };
  }

  async afterNextMove(place: Place): Promise<Place | undefined> {
    const at = place.stretch.moments.findIndex((it, at) => at >= place.count && isMove(it));
    if (at >= 0) return { ...place, count: at + 1 };
    const next = await this.startOf(place.number + 1);
    return next && this.afterNextMove(next);
  }

  /** Just after the move before the last one, or else the very start. */
  async afterEarlierMove(place: Place): Promise<Place | undefined> {
    const last = await this.beforeLastMove(place);
    const earlier = last && (await this.beforeLastMove(last));
    return earlier ? { ...earlier, count: earlier.count + 1 } : this.startOf(0);
  }

  private async beforeLastMove(place: Place): Promise<Place | undefined> {
    const count = place.stretch.moments.findLastIndex((it, at) => at < place.count && isMove(it));
    if (count >= 0) return { ...place, count };
    const previous = await this.startOf(place.number - 1);
    return previous && this.beforeLastMove({ ...previous, count: previous.stretch.moments.length });
  }
}
