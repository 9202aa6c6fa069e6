import { openAnalysis } from '../analysis/brush';
import { commands } from '../backend/generated/commands';
import type { GameInHand, Home, Kind, SeaChart } from '../backend/generated/types';
import { Bests } from '../history/Bests';
import { firstView, viewToOpen } from '../history/view';
import { closeDialog, openDialog } from '../shared/dialog';
import { t } from '../text';
import { describeKind, describePercent } from '../text/describe';
import { clockTime } from '../text/time';
import { Dialog } from '../widgets/Dialog';
import { Unavailable } from '../widgets/Unavailable';
import { useAnswer } from '../widgets/use-answer';
import { PuzzleWays } from './PuzzleWays';
import { Today } from './Today';
import { Way } from './Way';

export function HomePage() {
  const answer = useAnswer(() => Promise.all([commands.home(), commands.seaChart()]), []);
  const [home, chart] = answer.value ?? [];
  return (
    <Dialog title={t('home.title')} isPage>
      {home && chart && (
        <div id="home" class="page-body">
          <Today {...home} />
          {home.failure && <Unavailable error={{ kind: 'history', cause: home.failure }} />}
          <Ways {...home} chart={chart} />
          <section>
            <h3>{t('home.bests')}</h3>
            {home.past.bests.length > 0 ? (
              <Bests bests={home.past.bests} onChoose={showStatistics} />
            ) : (
              <p class="lead">{t('statistics.noWins')}</p>
            )}
          </section>
        </div>
      )}
    </Dialog>
  );
}

function showStatistics(kind: Kind): void {
  viewToOpen.value = firstView(false, kind);
  openDialog({ kind: 'statistics' });
}

function Ways({
  inHand,
  offersTutorial,
  nextLesson,
  past: { drillsDue },
  chart,
}: Home & { chart: SeaChart }) {
  return (
    <div class="ways">
      {inHand ? (
        <InHand {...inHand} />
      ) : (
        <Way
          glyph="new"
          name={t('controls.newGame')}
          about={t('home.newGame')}
          onClick={() => closeDialog().then(commands.newGame)}
        />
      )}
      <PuzzleWays chart={chart} />
      {offersTutorial ? (
        <Way
          glyph="bulb"
          name={t('tutorial.title')}
          about={t('tutorial.about')}
          isWaiting
          onClick={commands.startTutorial}
        />
      ) : (
        <Way
          glyph="bulb"
          name={t('learn.tabs.drills')}
          about={drillsDue > 0 ? t('home.drillsDue', { count: drillsDue }) : t('home.drills')}
          isWaiting={drillsDue > 0}
          onClick={() => commands.startDrills(null)}
        />
      )}
      <Way
        glyph="book"
        name={t('learn.tabs.lessons')}
        about={
          nextLesson
            ? t('home.nextLesson', { pattern: t(`patterns.${nextLesson}.name`) })
            : t('home.lessonsDone')
        }
        onClick={() => openDialog({ kind: 'learn' })}
      />
      <Way
        glyph="channel"
        name={t('channel.title')}
        about={t('home.channel')}
        onClick={() => openDialog({ kind: 'channel' })}
      />
      <Way
        glyph="lens"
        name={t('position.title')}
        about={t('home.analysis')}
        onClick={openAnalysis}
      />
      <Way
        glyph="chart"
        name={t('statistics.title')}
        about={t('home.statistics')}
        onClick={() => openDialog({ kind: 'statistics' })}
      />
    </div>
  );
}

function InHand({ variant, elapsedMs, cleared, isParked }: GameInHand) {
  const facts = [
    describeKind({ variant }),
    t('home.cleared', { share: describePercent(cleared) }),
    elapsedMs !== null && clockTime(elapsedMs),
  ];
  return (
    <Way
      glyph="play"
      name={t('home.inHand')}
      about={facts.filter(Boolean).join(' · ')}
      isWaiting
      onClick={isParked ? commands.comeBack : closeDialog}
    >
      <span class="gauge" style={{ '--share': describePercent(cleared) }} />
    </Way>
  );
}
