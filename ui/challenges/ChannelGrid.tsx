import { useState } from 'preact/hooks';
import type { ChannelState, ChannelTile, Pipe } from '../backend/generated/types';
import { clamp } from '../board/rect';
import { type Action, actionOf } from '../shared/keymap';
import { keymap } from '../shared/settings';
import { t } from '../text';

/** Each shape unturned, open to the north. */
const PATHS: Record<Pipe, string> = {
  start: 'M32 0v32',
  end: 'M32 0v32',
  straight: 'M32 0v64',
  bend: 'M32 0v8a24 24 0 0 0 24 24h8',
};
const STEPS: Partial<Record<Action, [number, number]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

export function ChannelGrid({
  side,
  tiles,
  wet,
  stage,
  onTurn,
}: ChannelState & { onTurn: (place: number) => void }) {
  const [focused, setFocused] = useState<number>();
  const current = focused ?? wet[0] ?? 0;
  function steer(event: KeyboardEvent): void {
    const action = actionOf(keymap.value, event);
    if (action === 'open') {
      event.preventDefault();
      if (!event.repeat) onTurn(current);
    }
    const step = action && STEPS[action];
    if (!step) return;
    event.preventDefault();
    const [x, y] = [
      clamp((current % side) + step[0], 0, side - 1),
      clamp(Math.floor(current / side) + step[1], 0, side - 1),
    ];
    document.querySelectorAll<HTMLElement>('.waterways button')[y * side + x]?.focus();
  }
  const lines = Array.from({ length: side }, (_, line) => line);
  // Rust withholds the tiles while the clock is stopped. The buttons stay, to hold the focus.
  const blank = t(stage === 'paused' ? 'channel.paused' : 'channel.prompt');
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is how ARIA makes a grid
    <table class="waterways" role="grid" aria-label={t('channel.title')} onKeyDown={steer}>
      <tbody>
        {lines.map((y) => (
          <tr key={y}>
            {lines.map((x) => {
              const place = y * side + x;
              const tile = tiles[place];
              const isWet = wet.includes(place);
              return (
                <td key={place}>
                  <button
                    type="button"
                    tabIndex={place === current ? 0 : -1}
                    data-shape={tile?.shape}
                    data-wet={isWet}
                    aria-label={tile ? describe(tile, isWet) : blank}
                    onFocus={() => setFocused(place)}
                    onClick={() => onTurn(place)}
                  >
                    {tile && <Picture {...tile} />}
                  </button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function describe({ shape, openings }: ChannelTile, isWet: boolean): string {
  const sides = openings.map((side) => t(`channel.sides.${side}`)).join(' ');
  return t('channel.tile', {
    shape: t(`channel.shapes.${shape}`),
    sides,
    state: t(isWet ? 'channel.wet' : 'channel.dry'),
  });
}

function Picture({ shape, turns }: ChannelTile) {
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true" style={{ rotate: `${turns * 90}deg` }}>
      {['shallows', 'bank', 'water'].map((layer) => (
        <g key={layer} class={layer}>
          <path d={PATHS[shape]} />
          {(shape === 'start' || shape === 'end') && <circle cx="32" cy="32" r="10" />}
        </g>
      ))}
      <path class="ripple" d={PATHS[shape]} />
      {shape === 'start' && (
        <path class="sign" d="M32 21a11 11 0 1 0 .01 0zm0 8a3 3 0 1 0 .01 0z" />
      )}
      {shape === 'end' && (
        <path class="sign" d="M32 32a3 3 0 0 1 5 2 7 7 0 0 1-13-1 10 10 0 0 1 20-3" />
      )}
    </svg>
  );
}
