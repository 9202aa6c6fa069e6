import './styles/index.css';
import { render } from 'preact';
import { commands, connect } from './backend';
import { loadFirstArt } from './board/art';
import { suppressBrowserHabits } from './input/browser-habits';
import { listenToPaste } from './input/paste';
import { receivePinch } from './input/wheel';
import { App } from './panels/App';
import { startSound } from './sound/cues';
import { receiveChannel } from './state/channel';
import { game, receiveGame, receiveTick, receiveUpdate } from './state/game';
import { receiveImport } from './state/imports';
import { addNotice } from './state/notices';
import { receiveMenu } from './state/places';
import { receiveSettings, theme } from './state/settings';
import { speak } from './text';

addEventListener('error', ({ message, filename, lineno }) =>
  commands.logError(`${message} (${filename}:${lineno})`),
);
addEventListener('unhandledrejection', ({ reason }) =>
  commands.logError(reason instanceof Error ? `${reason} ${reason.stack}` : JSON.stringify(reason)),
);
suppressBrowserHabits();
listenToPaste();
startSound();
theme.subscribe(loadFirstArt);
// Laying out before the fonts arrive would search the system's fonts, and then lay out again.
const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));

let words: Promise<void> | undefined;

connect({
  language: (code) => {
    words = speak(code);
  },
  settings: receiveSettings,
  game: receiveGame,
  reveal: receiveUpdate,
  mark: receiveUpdate,
  explosion: receiveUpdate,
  won: receiveUpdate,
  refused: receiveUpdate,
  progress: receiveUpdate,
  tick: receiveTick,
  import: receiveImport,
  notice: addNotice,
  channel: receiveChannel,
  menu: receiveMenu,
  pinch: receivePinch,
});

const stopWaiting = game.subscribe(({ id }) => {
  if (id < 0) return;
  stopWaiting();
  Promise.all([fonts, words]).then(() => render(<App />, document.body));
});
