import { commands } from '../../backend';
import type { Role } from '../../backend/types';
import * as replay from '../../state/replay';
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
        <LiveFigures />
      </div>
    </section>
  );
}

function Timeline() {
  const time = describeSeconds(replay.clockMs.value);
  return (
    <>
      <div class="timeline">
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
