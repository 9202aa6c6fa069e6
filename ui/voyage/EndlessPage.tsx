import { signal } from '@preact/signals';
import { catalogue } from '../backend/catalogue';
import { commands } from '../backend/generated/commands';
import type { Difficulty, EndlessShape, Twist, UnfinishedPuzzle } from '../backend/generated/types';
import { Picture } from '../game/ShapeChoices';
import { RulePicture } from '../puzzle/RuleReminder';
import { openDialog } from '../shared/dialog';
import { t } from '../text';
import { describeShape } from '../text/describe';
import { Button } from '../widgets/Button';
import { Choice } from '../widgets/Choice';
import { Dialog } from '../widgets/Dialog';
import { useAnswer } from '../widgets/use-answer';
import { describeCode, nameOfPuzzle } from './progress';
import { useDealing } from './use-dealing';

const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

// The choices outlive the page. A rule that the shape does not suit waits for one that it does.
const wanted = signal<Twist[]>([]);
const shapeName = signal('squares');
const difficulty = signal<Difficulty>('easy');

export function EndlessPage() {
  const answer = useAnswer(() => Promise.all([commands.endlessShapes(), commands.seaChart()]), []);
  const [shapes, chart] = answer.value ?? [];
  const chosen = shapes?.find(({ shape }) => shape.name === shapeName.value);
  const { deal, isBusy, failure } = useDealing();
  const rules = wanted.value.filter((rule) => chosen?.rules.includes(rule));
  return (
    <Dialog title={t('endless.title')} isPage>
      {shapes && chosen && (
        <>
          <div id="endless" class="page-body">
            <p class="lead">{t('endless.about')}</p>
            <Shapes shapes={shapes} />
            <Rules all={[...new Set(shapes.flatMap((it) => it.rules))]} suited={chosen.rules} />
            <Choice
              name="difficulty"
              label={t('endless.difficulty')}
              options={DIFFICULTIES.map((it) => [it, t(`endless.difficulties.${it}`)] as const)}
              chosen={difficulty.value}
              onChoose={(value) => {
                difficulty.value = value;
              }}
            />
            {chart && chart.unfinished.length > 0 && <Unfinished puzzles={chart.unfinished} />}
          </div>
          <div class="answers">
            <small class="field-error" role="alert">
              {failure}
            </small>
            <Button
              glyph="folder"
              label={t('endless.open')}
              onClick={() => openDialog({ kind: 'open' })}
            />
            <Button
              id="deal-puzzle"
              look="primary"
              label={t(isBusy ? 'endless.dealing' : 'endless.deal')}
              onClick={() => deal(() => commands.dealPuzzle(rules, chosen.shape, difficulty.value))}
            />
          </div>
        </>
      )}
    </Dialog>
  );
}

function Shapes({ shapes }: { shapes: EndlessShape[] }) {
  return (
    <div class="shapes" role="radiogroup" aria-label={t('shapes.label')}>
      {shapes.map(({ shape }) => {
        const picture = catalogue.value.shapes.find(({ name }) => name === shape.name)?.picture;
        return (
          <label key={shape.name} class="option">
            <input
              type="radio"
              name="shape"
              value={shape.name}
              checked={shape.name === shapeName.value}
              onChange={() => {
                shapeName.value = shape.name;
              }}
            />
            {picture && <Picture {...picture} />}
            {describeShape(shape)}
          </label>
        );
      })}
    </div>
  );
}

function Rules({ all, suited }: { all: Twist[]; suited: Twist[] }) {
  const toggle = (rule: Twist) => {
    const others = wanted.value.filter((other) => other !== rule);
    wanted.value = wanted.value.includes(rule) ? others : [...others, rule];
  };
  return (
    <fieldset class="rule-choices" aria-label={t('puzzleRules.title')}>
      {all.map((rule) => (
        <label key={rule} class="option">
          <input
            type="checkbox"
            name="rule"
            value={rule}
            disabled={!suited.includes(rule)}
            checked={suited.includes(rule) && wanted.value.includes(rule)}
            onChange={() => toggle(rule)}
          />
          <span>
            <strong>{t(`puzzleRules.${rule}.name`)}</strong>{' '}
            <small>
              {t(suited.includes(rule) ? `puzzleRules.${rule}.about` : 'endless.unsuited')}
            </small>
          </span>
          <RulePicture rule={rule} />
        </label>
      ))}
    </fieldset>
  );
}

function Unfinished({ puzzles }: { puzzles: UnfinishedPuzzle[] }) {
  return (
    <section>
      <h3>{t('endless.unfinished')}</h3>
      <div class="buttons">
        {puzzles.map(({ name, source }) => (
          <Button
            key={name}
            glyph="play"
            label={source.kind === 'endless' ? describeCode(source.code) : nameOfPuzzle(source)}
            about={source.kind === 'endless' ? source.code : undefined}
            onClick={() => commands.playPuzzle(name)}
          />
        ))}
      </div>
    </section>
  );
}
