import { useMemo } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import type { Role } from '../backend/generated/types';
import { DetailsButton } from '../game/DetailsButton';
import { LiveFigures } from '../game/Figures';
import { settings } from '../shared/settings';
import { t } from '../text';
import { describeDate, describeSeconds } from '../text/describe';
import { Button } from '../widgets/Button';
import { type Replay, SPEEDS, showsPath, showsReview, speed } from './replay';

type ReplayProps = Extract<Role, { kind: 'replay' }> & { replay: Replay };

export function ReplayControls({ replay, player, program, startedAt }: ReplayProps) {
  const isRunning = replay.isRunning.value;
  const credit = [player, describeDate(startedAt), program].filter(Boolean).join(' · ');
  return (
    <section id="replay" class="panel" aria-label={t('replay.label')}>
      <div class="row">
        <Button
          look="icon"
          glyph="step-back"
          label={t('replay.stepBack')}
          action="stepBack"
          onClick={() => replay.stepBack()}
        />
        <Button
          look="icon"
          glyph={isRunning ? 'pause' : 'play'}
          label={t(isRunning ? 'replay.pause' : 'replay.play')}
          onClick={() => replay.toggle()}
        />
        <Button
          look="icon"
          glyph="step-forward"
          label={t('replay.stepForward')}
          action="stepForward"
          onClick={() => replay.stepForward()}
        />
        <Timeline replay={replay} />
        <select
          name="speed"
          aria-label={t('replay.speed')}
          value={speed.value}
          onChange={({ currentTarget }) => {
            speed.value = Number(currentTarget.value);
          }}
        >
          {SPEEDS.map((factor) => (
            <option key={factor} value={factor}>
              {factor}×
            </option>
          ))}
        </select>
        <Button
          look="icon"
          glyph="path"
          label={t('replay.path')}
          pressed={showsPath.value}
          onClick={() => {
            showsPath.value = !showsPath.value;
          }}
        />
        <Button
          label={t('replay.playFromHere')}
          onClick={() => commands.playFrom(replay.game.id, replay.index)}
        />
      </div>
      <div class="row">
        <small class="credit" title={credit}>
          {credit}
        </small>
        <LastMove replay={replay} />
        {settings.value?.showsDetails && <LiveFigures game={replay.game} />}
        <DetailsButton />
        <Button
          glyph="lens"
          label={t('review.title')}
          pressed={showsReview.value}
          onClick={() => {
            showsReview.value = !showsReview.value;
          }}
        />
      </div>
    </section>
  );
}

function LastMove({ replay }: { replay: Replay }) {
  const { index } = replay;
  const move = replay.review.value?.moves.findLast((move) => move.index < index);
  return move ? <span class="chip">{t(`review.classes.${move.class}`)}</span> : null;
}

/** Past this many moves, the deduced ones would only paint a solid line. */
const MOST_MOVES_MARKED = 600;

/** Each class has a shape of its own. */
function Judgements({ replay }: { replay: Replay }) {
  const moves = replay.review.value?.moves ?? [];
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
}

function Timeline({ replay }: { replay: Replay }) {
  // Kept, so that it is not drawn again on every frame.
  const judgements = useMemo(() => <Judgements replay={replay} />, [replay]);
  const time = describeSeconds(replay.game.elapsedMs.value);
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
          value={replay.game.elapsedMs.value}
          onInput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <span class="clock">{time}</span>
    </>
  );
}
