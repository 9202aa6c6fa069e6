import { useState } from 'preact/hooks';
import { catalogue } from '../backend/catalogue';
import { commands } from '../backend/generated/commands';
import type { DrillDay, Mastery } from '../backend/generated/types';
import { settings } from '../shared/settings';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { CardButton } from '../widgets/CardButton';
import { Chart } from '../widgets/Chart';
import { Dialog } from '../widgets/Dialog';
import { Tabs } from '../widgets/Tabs';
import { Unavailable } from '../widgets/Unavailable';
import { useAnswer } from '../widgets/use-answer';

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
    <div class="cards lessons">
      <CardButton
        glyph="play"
        name={t('tutorial.title')}
        about={t('tutorial.about')}
        onClick={commands.startTutorial}
      />
      {catalogue.value.patterns.map((pattern) => {
        const isDone = settings.value?.lessonsDone.includes(pattern);
        const name = t(`patterns.${pattern}.name`);
        return (
          <CardButton
            key={pattern}
            glyph={isDone ? 'tick' : 'book'}
            name={isDone ? `${name} · ${t('learn.done')}` : name}
            about={t(`patterns.${pattern}.about`)}
            onClick={() => commands.startLesson(pattern)}
          />
        );
      })}
    </div>
  );
}

const sum = (days: DrillDay[], key: 'tries' | 'solved') =>
  days.reduce((all, day) => all + day[key], 0);

function Drills() {
  const { value = [], error } = useAnswer(commands.mastery, []);
  return (
    <>
      <div class="setting">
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
              <div key={pattern} class="mastery" data-pattern={pattern}>
                <strong>{name}</strong>
                <progress aria-label={name} max={tries || 1} value={solved} />
                <small>{t('learn.score', { solved, tries })}</small>
                <small>{due > 0 && t('learn.due', { count: due })}</small>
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
  if (tried.length === 0) return null;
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
        times={{ label: t('learn.day'), values: dates }}
        lines={[{ label: t('learn.right'), values: dates.map(share) }]}
      />
    </div>
  );
}
