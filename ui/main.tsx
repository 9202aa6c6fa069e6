import './styles/index.css';
import { render } from 'preact';
import { App } from './app/App';
import { receiveMenu } from './app/menu';
import { listenToShortcuts } from './app/shortcuts';
import { catalogue } from './backend/catalogue';
import { commands } from './backend/generated/commands';
import type { OfGame, Update } from './backend/generated/types';
import { listenToEvents } from './backend/transport';
import { loadFirstArt } from './board/art';
import { receiveChannel } from './challenges/channel';
import { receiveImport } from './files/imports';
import { suppressBrowserHabits } from './input/browser-habits';
import { receivePinch } from './input/wheel';
import { receivePuzzle } from './puzzle/puzzle';
import { addNotice, endNotice } from './shared/notices';
import { receiveSettings, theme } from './shared/settings';
import { sounds } from './sound/sounds';
import { current, receiveBoard, storeOf } from './store/current';
import { language, setLanguage } from './text';

/** A failure to log must not be logged in its turn. */
const log = (message: string) => commands.logError(message).catch(console.error);

addEventListener('error', ({ message, filename, lineno }) =>
  log(`${message} (${filename}:${lineno})`),
);
addEventListener('unhandledrejection', ({ reason }) =>
  log(reason instanceof Error ? `${reason} ${reason.stack}` : JSON.stringify(reason)),
);
suppressBrowserHabits();
listenToShortcuts();
sounds.start();
theme.subscribe(loadFirstArt);

// Laying out before the fonts arrive would search the system's fonts, and then lay out again.
const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
const stopWaiting = language.subscribe((code) => {
  if (!code) return;
  stopWaiting();
  fonts.then(() => render(<App />, document.body));
});

const receiveUpdate = ({ game, data }: OfGame<Update>) => storeOf(game)?.show(data);

listenToEvents({
  catalogue: (received) => {
    catalogue.value = received;
  },
  language: setLanguage,
  settings: receiveSettings,
  game: receiveBoard,
  reveal: receiveUpdate,
  mark: receiveUpdate,
  explosion: receiveUpdate,
  won: receiveUpdate,
  refused: receiveUpdate,
  progress: receiveUpdate,
  tick: ({ game, data }) => storeOf(game)?.game.tick(data),
  controls: (controls) => {
    if (current.value) current.value.game.controls.value = controls;
  },
  channel: receiveChannel,
  puzzle: receivePuzzle,
  notice: addNotice,
  noticeEnded: endNotice,
  import: receiveImport,
  menu: receiveMenu,
  pinch: receivePinch,
}).then(commands.connect);
