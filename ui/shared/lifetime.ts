import { effect } from '@preact/signals';
import { afterPaint } from './after-paint';

/** Ties work to one board, so that none of it runs once that board has gone. */
export class Lifetime {
  private readonly controller = new AbortController();
  /** For event listeners. */
  readonly signal = this.controller.signal;

  get hasEnded(): boolean {
    return this.signal.aborted;
  }

  onEnd(cleanUp: () => void): void {
    this.signal.addEventListener('abort', cleanUp);
  }

  effect(work: () => void): void {
    this.onEnd(effect(work));
  }

  afterPaint(work: () => void): void {
    afterPaint(() => this.hasEnded || work());
  }

  end(): void {
    this.controller.abort();
  }
}
