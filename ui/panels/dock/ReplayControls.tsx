import { computed } from '@preact/signals';
import { commands } from '../../backend';
import type { Role } from '../../backend/types';
import { openDialog } from '../../state/dialogs';
import * as replay from '../../state/replay';
import { lastJudged, review } from '../../state/review';
import { t } from '../../text';
import { describeDate, describeSeconds } from '../../text/describe';
import { Button } from '../Button';
import { LiveFigures } from './Figures';

export function ReplayControls({ player, program, startedAt }: Extract<Role, { kind: 'replay' }>) {
  const isRunning = replay.isRunning.value;
  const credit = [player, describeDate(startedAt), program].filter(Boolean).join(' · ');
  return (
    <section id="replay" class="card panel" aria-label={t('replay.label')}>
      <div class="row">
        <Button
          look="icon"
          glyph="step-back"
          label={t('replay.stepBack')}
          onClick={replay.stepBack}
        />
        <Button
          look="icon"
          glyph={isRunning ? 'pause' : 'play'}
          label={t(isRunning ? 'replay.pause' : 'replay.play')}
          onClick={replay.toggleReplay}
        />
        <Button
          look="icon"
          glyph="step-forward"
          label={t('replay.stepForward')}
          onClick={replay.stepForward}
        />
        <Timeline />
        <select
          name="speed"
          aria-label={t('replay.speed')}
          value={replay.speed.value}
          onChange={({ currentTarget }) => {
            replay.speed.value = Number(currentTarget.value);
          }}
        >
          {replay.SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
        <Button
          look="icon"
          glyph="path"
          label={t('replay.path')}
          pressed={replay.showsPath.value}
          onClick={() => {
            replay.showsPath.value = !replay.showsPath.value;
          }}
        />
        <Button
          label={t('replay.playFromHere')}
          onClick={() => commands.branch(replay.here.value)}
        />
      </div>
      <div class="row">
        <small class="story credit" title={credit}>
          {credit}
        </small>
        {lastJudged.value && (
          <span class="chip">{t(`review.classes.${lastJudged.value.class}`)}</span>
        )}
        <LiveFigures />
        <Button
          glyph="lens"
          label={t('review.title')}
          onClick={() => openDialog({ kind: 'review' })}
        />
      </div>
    </section>
  );
}

/** Past this many moves, the deduced ones would only paint a solid line. */
const MOST_MOVES_MARKED = 600;

/** Each class has a shape of its own. As a signal, it is not drawn again on every frame. */
const judgements = computed(() => {
  const moves = review.value?.moves ?? [];
  const marked = moves.filter(
    (move) => moves.length <= MOST_MOVES_MARKED || move.class !== 'deduced',
  );
  const duration = replay.timeline.value?.durationMs || 1;
  return (
    <div class="judgements">
      {marked.map((move) => (
        <span
          key={move.index}
          class={move.class}
          title={t(`review.classes.${move.class}`)}
          style={{ left: `${(100 * move.ms) / duration}%` }}
        />
      ))}
    </div>
  );
});

function Timeline() {
  const time = describeSeconds(replay.clockMs.value);
  return (
    <>
      <div class="timeline">
        {judgements}
        <input
          type="range"
          name="timeline"
          aria-label={t('replay.timeline')}
          aria-valuetext={time}
          max={replay.timeline.value?.durationMs ?? 0}
          value={replay.clockMs.value}
          onInput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <span class="clock">{time}</span>
    </>
  );
}
