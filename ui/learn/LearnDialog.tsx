import { useState } from 'preact/hooks';
import { catalogue } from '../backend/catalogue';
import { commands } from '../backend/generated/commands';
import type { DrillDay, Mastery } from '../backend/generated/types';
import { settings } from '../shared/settings';
import { t } from '../text';
import { Button, Glyph } from '../widgets/Button';
import { Chart } from '../widgets/Chart';
import { Dialog } from '../widgets/Dialog';
import { SmallBoard } from '../widgets/SmallBoard';
import { Tabs } from '../widgets/Tabs';
import { Unavailable } from '../widgets/Unavailable';
import { useAnswer } from '../widgets/use-answer';
import boards from './pattern-boards.json';

const FIRST_OPENING = ['011###', '01*#~#', '0112##', '0001#~'];

export function LearnDialog() {
  const [tab, setTab] = useState<'lessons' | 'drills'>('lessons');
  return (
    <Dialog title={t('learn.title')} isPage>
      <div class="toolbar">
        <Tabs
          label={t('learn.title')}
          names={['lessons', 'drills'] as const}
          current={tab}
          labelOf={(name) => t(`learn.tabs.${name}`)}
          onChoose={setTab}
        />
      </div>
      <div class="page-body">{tab === 'lessons' ? <Lessons /> : <Drills />}</div>
    </Dialog>
  );
}

function Lessons() {
  return (
    <>
      <p class="lead">{t('guide.legend')}</p>
      <div class="lesson-cards">
        <Lesson
          rows={FIRST_OPENING}
          name={t('tutorial.title')}
          about={t('tutorial.about')}
          onClick={commands.startTutorial}
        />
        {catalogue.value.patterns.map((pattern) => {
          const board = boards[pattern];
          return (
            <Lesson
              key={pattern}
              rows={board.rows}
              note={'minesLeft' in board ? t('guide.minesLeft', { mines: board.minesLeft }) : ''}
              name={t(`patterns.${pattern}.name`)}
              about={t(`patterns.${pattern}.about`)}
              isDone={settings.value?.lessonsDone.includes(pattern)}
              onClick={() => commands.startLesson(pattern)}
            />
          );
        })}
      </div>
    </>
  );
}

interface LessonProps {
  rows: string[];
  note?: string;
  name: string;
  about: string;
  isDone?: boolean;
  onClick: () => void;
}

function Lesson({ rows, note, name, about, isDone, onClick }: LessonProps) {
  const title = isDone ? `${name} · ${t('learn.done')}` : name;
  return (
    <button type="button" class="tile" data-name={title} onClick={() => onClick()}>
      <SmallBoard rows={rows} />
      <strong>
        {title} {isDone && <Glyph name="tick" />} {note && <span class="chip">{note}</span>}
      </strong>
      <small>{about}</small>
    </button>
  );
}

const sum = (days: DrillDay[], key: 'tries' | 'solved') =>
  days.reduce((all, day) => all + day[key], 0);

function Drills() {
  const { value = [], error } = useAnswer(commands.mastery, []);
  return (
    <>
      <div class="toolbar drills-about">
        <small>{t('learn.aboutDrills')}</small>
        <Button
          look="primary"
          label={t('learn.mixed')}
          onClick={() => commands.startDrills(null)}
        />
      </div>
      <Unavailable error={error} />
      <div class="charts">
        <div>
          {value.map(({ pattern, due, days }) => {
            const [name, tries, solved] = [
              t(`patterns.${pattern}.name`),
              sum(days, 'tries'),
              sum(days, 'solved'),
            ];
            return (
              <div key={pattern} class="drill-row" data-pattern={pattern}>
                <SmallBoard rows={boards[pattern].rows} />
                <strong>{name}</strong>
                <progress aria-label={name} max={tries || 1} value={solved} />
                <small>
                  {t('learn.score', { solved, tries })}
                  {due > 0 && ` · ${t('learn.due', { count: due })}`}
                </small>
                <Button
                  look="icon"
                  glyph="play"
                  label={t('learn.practise', { pattern: name })}
                  onClick={() => commands.startDrills(pattern)}
                />
              </div>
            );
          })}
        </div>
        <Trend mastery={value} />
      </div>
    </>
  );
}

function Trend({ mastery }: { mastery: Mastery[] }) {
  const [chosen, choose] = useState('');
  const days = mastery
    .filter(({ pattern }) => !chosen || pattern === chosen)
    .flatMap(({ days }) => days);
  const dates = [...new Set(days.map((day) => day.beginsAt))].sort((a, b) => a - b);
  const share = (date: number) => {
    const those = days.filter((day) => day.beginsAt === date);
    return (100 * sum(those, 'solved')) / sum(those, 'tries');
  };
  const tried = mastery.filter(({ days }) => days.length > 0);
  if (tried.length === 0) return <p class="empty">{t('guide.noDrills')}</p>;
  return (
    <div class="trend">
      <select
        aria-label={t('learn.chart')}
        value={chosen}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{t('learn.everyPattern')}</option>
        {tried.map(({ pattern }) => (
          <option key={pattern} value={pattern}>
            {t(`patterns.${pattern}.name`)}
          </option>
        ))}
      </select>
      <Chart
        title={t('learn.chart')}
        across={{ label: t('learn.day'), values: dates }}
        lines={[{ label: t('learn.right'), values: dates.map(share) }]}
      />
    </div>
  );
}
