import './styles/index.css';
import { render } from 'preact';
import { connect } from './backend';
import { loadFirstArt } from './board/art';
import { suppressBrowserHabits } from './input/browser-habits';
import { listenToPaste } from './input/paste';
import { App } from './panels/App';
import { startSound } from './sound/cues';
import { game, receiveGame, receiveTick, receiveUpdate } from './state/game';
import { receiveImport } from './state/imports';
import { addNotice } from './state/notices';
import { receiveSettings, theme } from './state/settings';

suppressBrowserHabits();
listenToPaste();
startSound();
theme.subscribe(loadFirstArt);
// Laying out before the fonts arrive would search the system's fonts, and then lay out again.
const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));

connect({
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
});

const stopWaiting = game.subscribe(({ id }) => {
  if (id < 0) return;
  stopWaiting();
  fonts.then(() => render(<App />, document.body));
});
