import { useState } from 'preact/hooks';
import { catalogue, levelsOf, presetOf } from '../backend/catalogue';
import { commands } from '../backend/generated/commands';
import type { Controls, Level, Shape, Variant } from '../backend/generated/types';
import { closeDialog } from '../shared/dialog';
import { settings } from '../shared/settings';
import { t } from '../text';
import { describeSeconds, describeSize } from '../text/describe';
import { Glyph } from '../widgets/Button';
import { Choice } from '../widgets/Choice';
import { Dialog } from '../widgets/Dialog';
import { NumberField } from '../widgets/NumberField';
import { Option } from '../widgets/Option';
import { Tabs } from '../widgets/Tabs';
import { useAnswer } from '../widgets/use-answer';
import { CustomFields } from './CustomFields';
import { ShapeChoices } from './ShapeChoices';
import { LEVEL_FIELDS, typedLevel } from './typed-level';

const MODES = ['noGuess', 'classic', 'fair'] as const;
const GRADES = [null, 'basic', 'pairs', 'chains', 'counting', 'deep'] as const;

const countdown = (seconds: number | null | undefined): Variant['challenge'] =>
  seconds ? { kind: 'countdown', seconds } : null;

/** A level that is named by its size does not repeat it. */
const describeBeyondName = (name: string, level: Level) =>
  describeSize(level).startsWith(name) ? t('mines', { count: level.mines }) : describeSize(level);

/** Every choice for the next game. Nothing changes until Start, so the game in hand is safe. */
export function Picker({ next, suggestedLimit, wantsLimit }: Controls & { wantsLimit: boolean }) {
  const [preset, setPreset] = useState(presetOf(next.level));
  const [typed, setTyped] = useState(typedLevel(next.level));
  const [mode, setMode] = useState(next.mode);
  const [grade, setGrade] = useState(settings.peek()?.grade ?? null);
  const [hasLimit, setHasLimit] = useState(wantsLimit || next.challenge !== null);
  const [limit, setLimit] = useState(String(suggestedLimit));

  const levelCheck = useAnswer(() => commands.checkLevel(typed, mode), [typed, mode]).value;
  const limitCheck = useAnswer(() => commands.checkLimit(limit), [limit]).value;
  const seconds = hasLimit ? limitCheck?.value : null;
  const levels = levelsOf(typed.shape);
  const level = levels?.presets[0]?.level ?? next.level;
  const bests = useAnswer(
    () => commands.bestTimes({ level, mode, grade, challenge: countdown(seconds) }),
    [level, mode, grade, seconds],
  ).value;

  /** Typed figures stay. A preset becomes the shape's own of that name, or else its first. */
  function chooseShape(shape: Shape): void {
    const presets = preset && levelsOf(shape)?.presets;
    const own = presets?.find(({ name }) => name === preset) ?? presets?.[0];
    setPreset(own?.name);
    setTyped(own ? typedLevel(own.level) : { ...typed, shape });
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // The checks on show may be a keystroke behind.
    const [board, time] = await Promise.all([
      commands.checkLevel(typed, mode),
      commands.checkLimit(limit),
    ]);
    const wrong = LEVEL_FIELDS.find((field) => board[field].value === null);
    if (!board.level) document.getElementById(`custom-${wrong ?? 'width'}`)?.focus();
    else if (hasLimit && time.value === null) document.getElementById('limit')?.focus();
    else {
      commands.chooseGame({
        level: board.level,
        mode,
        grade,
        challenge: countdown(hasLimit ? time.value : null),
      });
      closeDialog();
    }
  }

  return (
    <Dialog id="picker" title={t('picker.title')} closesOutside>
      <form onSubmit={start}>
        <ShapeChoices chosen={typed.shape} onChoose={chooseShape} />
        <div class="picker-columns">
          <div role="radiogroup" aria-label={t('levels.label')}>
            <h3>{t('levels.label')}</h3>
            {levels?.presets.map(({ name, level }, place) => (
              <Option
                key={name}
                name="level"
                value={name}
                title={t(`levels.${name}`)}
                about={describeBeyondName(t(`levels.${name}`), level)}
                isChosen={name === preset}
                onChoose={() => {
                  setPreset(name);
                  setTyped(typedLevel(level));
                }}
              >
                {bests && <Best ms={bests[place] ?? null} limit={seconds} />}
              </Option>
            ))}
            <Option
              name="level"
              value="custom"
              title={t('levels.custom')}
              about={t('custom.about', { side: levels?.longestSide ?? 0 })}
              isChosen={!preset}
              onChoose={() => setPreset(undefined)}
            />
            {!preset && (
              <CustomFields
                typed={typed}
                check={levelCheck}
                onType={(change) => setTyped((others) => ({ ...others, ...change }))}
              />
            )}
          </div>
          <div>
            <div role="radiogroup" aria-label={t('modes.label')}>
              <h3>{t('modes.label')}</h3>
              {MODES.map((name) => (
                <Option
                  key={name}
                  name="mode"
                  value={name}
                  title={t(`modes.${name}.name`)}
                  about={t(`modes.${name}.about`)}
                  isChosen={name === mode}
                  onChoose={() => setMode(name)}
                />
              ))}
            </div>
            {mode === 'noGuess' && (
              <Choice
                name="grade"
                label={t('picker.grade')}
                explanation={t(`grades.${grade ?? 'any'}.about`)}
                options={GRADES.map((name) => [name, t(`grades.${name ?? 'any'}.name`)] as const)}
                chosen={grade}
                onChoose={setGrade}
              />
            )}
            <label class="setting">
              <span>
                {t('countdown.title')}
                <small>{t('picker.countdown')}</small>
              </span>
              <input
                type="checkbox"
                name="countdown"
                checked={hasLimit}
                onChange={() => setHasLimit(!hasLimit)}
              />
            </label>
            {hasLimit && (
              <>
                <Tabs
                  label={t('countdown.seconds')}
                  names={catalogue.value.usualLimits}
                  current={limitCheck?.value}
                  labelOf={String}
                  onChoose={(usual) => setLimit(String(usual))}
                />
                <NumberField
                  id="limit"
                  name="seconds"
                  label={t('countdown.seconds')}
                  typed={limit}
                  check={limitCheck}
                  onType={setLimit}
                />
              </>
            )}
          </div>
        </div>
        <div class="answers">
          <button type="submit" class="button primary">
            {t('picker.start')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function Best({ ms, limit }: { ms: number | null; limit: number | null | undefined }) {
  if (ms === null)
    return <small>{limit ? t('picker.noBestWithin', { limit }) : t('picker.noBest')}</small>;
  return (
    <span class="best-time" title={t('picker.best')}>
      <Glyph name="trophy" />
      <span class="unseen">{t('picker.best')}</span>
      {describeSeconds(ms)}
    </span>
  );
}
