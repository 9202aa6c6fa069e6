import './styles/index.css';
import { render } from 'preact';
import { connect } from './backend';
import { suppressBrowserHabits } from './input/browser-habits';
import { App } from './panels/App';
import { startSound } from './sound/cues';
import { startGame } from './state/actions';
import { receiveGame, receiveTick, receiveUpdate } from './state/game';
import { addNotice } from './state/notices';
import { receiveSettings } from './state/settings';

suppressBrowserHabits();
startSound();

let isShown = false;

connect({
  settings: receiveSettings,
  game(event) {
    receiveGame(event);
    if (!isShown) render(<App />, document.body);
    isShown = true;
  },
  reveal: receiveUpdate,
  mark: receiveUpdate,
  explosion: receiveUpdate,
  won: receiveUpdate,
  progress: receiveUpdate,
  tick: receiveTick,
  offer: startGame,
  notice: addNotice,
});
