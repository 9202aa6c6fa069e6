import { ChannelPage } from '../challenges/ChannelPage';
import { CountdownDialog } from '../challenges/CountdownDialog';
import { DailyDialog } from '../challenges/DailyDialog';
import { ReviewDialog } from '../coach/ReviewDialog';
import { ImportDialog } from '../files/ImportDialog';
import { OpenDialog } from '../files/OpenDialog';
import { ShareDialog } from '../files/ShareDialog';
import { CustomDialog } from '../game/CustomDialog';
import { QuestionDialog } from '../game/QuestionDialog';
import { StatisticsPage } from '../history/StatisticsPage';
import { HomePage } from '../home/HomePage';
import { LearnDialog } from '../learn/LearnDialog';
import { AboutDialog } from '../settings/AboutDialog';
import { HelpDialog } from '../settings/HelpDialog';
import { SettingsDialog } from '../settings/SettingsDialog';
import { dialog } from '../shared/dialog';
import type { BoardStore } from '../store/board-store';
import { MoreDialog } from './MoreDialog';

export function Dialogs({ store }: { store: BoardStore }) {
  return (
    <>
      <PageDialog store={store} />
      <QuestionDialog {...store.game.controls.value} />
    </>
  );
}

function PageDialog({ store: { game, replay, coach } }: { store: BoardStore }) {
  const [open, controls] = [dialog.value, game.controls.value];
  switch (open?.kind) {
    case undefined:
      return null;
    case 'settings':
      return <SettingsDialog />;
    case 'custom':
      return <CustomDialog level={controls.next.level} />;
    case 'more':
      return <MoreDialog />;
    case 'learn':
      return <LearnDialog />;
    case 'review':
      return <ReviewDialog replay={replay} coach={coach} />;
    case 'daily':
      return <DailyDialog />;
    case 'countdown':
      return <CountdownDialog {...controls} />;
    case 'channel':
      return <ChannelPage />;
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
