import { ChannelPage } from '../challenges/ChannelPage';
import { DailyDialog } from '../challenges/DailyDialog';
import { DailyHelpDialog } from '../coach/DailyHelpDialog';
import { ImportDialog } from '../files/ImportDialog';
import { OpenDialog } from '../files/OpenDialog';
import { ShareDialog } from '../files/ShareDialog';
import { Picker } from '../game/Picker';
import { QuestionDialog } from '../game/QuestionDialog';
import { StatisticsPage } from '../history/StatisticsPage';
import { HomePage } from '../home/HomePage';
import { LearnDialog } from '../learn/LearnDialog';
import { PuzzlePage } from '../puzzle/PuzzlePage';
import { puzzle } from '../puzzle/puzzle';
import { FiguresDialog } from '../result/Details';
import { AboutDialog } from '../settings/AboutDialog';
import { HelpDialog } from '../settings/HelpDialog';
import { SettingsDialog } from '../settings/SettingsDialog';
import { dialog } from '../shared/dialog';
import type { BoardStore } from '../store/board-store';
import { EndlessPage } from '../voyage/EndlessPage';
import { PuzzleExits } from '../voyage/PuzzleExits';
import { PuzzleHeading } from '../voyage/PuzzleHeading';
import { VoyagePage } from '../voyage/VoyagePage';
import { MenuDialog } from './MenuDialog';

export function Dialogs({ store }: { store: BoardStore }) {
  const controls = store.game.controls.value;
  return (
    <>
      <PageDialog store={store} />
      <QuestionDialog {...controls} />
      {controls.question?.kind === 'dailyHelp' && <DailyHelpDialog {...store} />}
    </>
  );
}

function Puzzle() {
  const state = puzzle.value;
  if (!state) return null;
  return (
    <PuzzlePage
      heading={<PuzzleHeading source={state.source} />}
      exits={<PuzzleExits state={state} />}
    />
  );
}

function PageDialog({ store: { game, replay, result } }: { store: BoardStore }) {
  const [open, controls] = [dialog.value, game.controls.value];
  switch (open?.kind) {
    case undefined:
      return null;
    case 'settings':
      return <SettingsDialog />;
    case 'picker':
    case 'countdown':
      return <Picker key={open.kind} {...controls} wantsLimit={open.kind === 'countdown'} />;
    case 'menu':
      return <MenuDialog {...controls} />;
    case 'learn':
      return <LearnDialog />;
    case 'figures':
      return <FiguresDialog result={result} />;
    case 'daily':
      return <DailyDialog />;
    case 'channel':
      return <ChannelPage />;
    case 'puzzle':
      return <Puzzle />;
    case 'voyage':
      return <VoyagePage />;
    case 'endless':
      return <EndlessPage />;
    case 'help':
      return <HelpDialog />;
    case 'home':
      return <HomePage />;
    case 'about':
      return <AboutDialog />;
    case 'open':
      return <OpenDialog />;
    case 'share':
      return <ShareDialog game={game} index={replay?.index ?? null} />;
    case 'import':
      return <ImportDialog />;
    case 'statistics':
      return (
        <StatisticsPage
          ownKind={{ variant: game.variant ?? controls.next }}
          imported={open.imported ?? false}
        />
      );
  }
}
