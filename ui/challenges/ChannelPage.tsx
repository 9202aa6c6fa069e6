import { useLayoutEffect, useState } from 'preact/hooks';
import { catalogue } from '../backend/catalogue';
import { commands } from '../backend/generated/commands';
import type { ChannelState } from '../backend/generated/types';
import { actionOf } from '../shared/keymap';
import { keymap } from '../shared/settings';
import { sounds } from '../sound/sounds';
import { t } from '../text';
import { describeSeconds } from '../text/describe';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { Tabs } from '../widgets/Tabs';
import { ChannelGrid } from './ChannelGrid';
import { channel, toggleChannelPause } from './channel';

export function ChannelPage() {
  useLayoutEffect(() => {
    commands.openChannel();
    addEventListener('keydown', pauseByKey);
    return () => {
      removeEventListener('keydown', pauseByKey);
      commands.pauseChannel();
    };
  }, []);
  return (
    <Dialog title={t('channel.title')} isWide>
      {channel.value && <Round {...channel.value} />}
    </Dialog>
  );
}

function pauseByKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (actionOf(keymap.value, event) !== 'pause') return;
  event.preventDefault();
  if (!event.repeat) toggleChannelPause();
}

function Round(state: ChannelState) {
  const { extent, stage, elapsedMs, leftMs, bestMs, wet, wasStopped } = state;
  const sides = new Map(catalogue.value.channelSides);
  const [prompted, setPrompted] = useState<ChannelState>();
  useLayoutEffect(
    () => document.querySelector<HTMLElement>('.channel-side > .button')?.focus(),
    [],
  );
  // Not before, since the spring's place comes with the tiles.
  useLayoutEffect(() => {
    if (stage === 'playing')
      document.querySelector<HTMLElement>('.waterways [tabindex="0"]')?.focus();
  }, [stage]);
  function turn(place: number): void {
    if (stage === 'waiting') setPrompted(channel.value);
    if (stage !== 'playing') return;
    commands.turnTile(place);
    sounds.play('flag');
  }
  const next = {
    waiting: 'channel.begin',
    playing: 'controls.pause',
    paused: 'controls.resume',
    won: 'channel.replay',
    outOfTime: 'channel.replay',
  } as const;
  return (
    <div class="channel" data-stage={stage}>
      <ChannelGrid key={extent} {...state} onTurn={turn} />
      <div class="channel-side">
        <Tabs
          label={t('channel.size')}
          names={[...sides.keys()]}
          current={extent}
          labelOf={(name) => `${sides.get(name)}×${sides.get(name)}`}
          onChoose={commands.chooseChannelSize}
        />
        <div class="channel-clock on-sea" role="timer" aria-label={t('counters.timer')}>
          {Math.ceil(leftMs / 1000)}
        </div>
        <p id="channel-news" role="status">
          {prompted === channel.value
            ? t('channel.prompt')
            : t(`channel.${stage}`, { time: describeSeconds(elapsedMs) })}
          {wasStopped && ` ${t('channel.stopped')}`}
        </p>
        <p class="unseen" role="status">
          {stage === 'playing' && t('channel.reach', { count: wet.length })}
        </p>
        <Button
          look={stage === 'playing' ? 'plain' : 'primary'}
          label={t(next[stage])}
          action={stage === 'playing' || stage === 'paused' ? 'pause' : undefined}
          onClick={commands.advanceChannel}
        />
        <h3>{t('channel.best')}</h3>
        {bestMs.length === 0 ? (
          <small>{t('channel.noBest')}</small>
        ) : (
          <ol>
            {bestMs.map((ms, place) => (
              <li key={place}>{describeSeconds(ms)}</li>
            ))}
          </ol>
        )}
      </div>
    </div>
  );
}
