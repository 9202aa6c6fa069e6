// Every sentence that a player reads.

import type { Level, Notice } from '../backend/types';
import type { Range } from '../state/levels';

const mines = (value: number) => `${value} ${value === 1 ? 'mine' : 'mines'}`;

export const text = {
  close: 'Close',
  levels: {
    label: 'Level',
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    expert: 'Expert',
    rankedBeginner: '8×8',
    relaxed: '15×15',
    custom: 'Custom',
    describe: (level: Level) => `${level.width}×${level.height}, ${mines(level.mines)}`,
  },
  controls: {
    newGame: 'New game',
    retry: 'Retry this board',
    pause: 'Pause',
    resume: 'Resume',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Show the whole board',
  },
  counters: { timer: 'Time', minesLeft: 'Mines left', unopened: 'Cells unopened' },
  board: {
    label: 'Minefield',
    winner: 'Winner',
    paused: 'Paused',
    howToResume: 'Click or press P to carry on',
  },
  tips: {
    open: ['Click', 'opens a cell'],
    flag: ['Right-click', 'plants a flag'],
    chord: ['Click a number', 'clears around it once its mines are flagged'],
    chordWithBothButtons: ['Both buttons', 'clear around a number once its mines are flagged'],
  },
  result: {
    won: 'All clear!',
    lost: 'Sunk!',
    seconds: (time: string) => `${time} s`,
    playAgain: 'Play again',
  },
  custom: {
    title: 'Custom board',
    width: 'Width',
    height: 'Height',
    mines: 'Mines',
    range: ({ min, max }: Range) => `${min} to ${max}`,
    outOfRange: ({ min, max }: Range) => `Enter a whole number from ${min} to ${max}`,
    density: (percent: number) => `${percent.toFixed(1)}% of cells are mines. Expert has 20.6%.`,
    start: 'Start',
  },
  discard: {
    title: 'Give up this game?',
    body: (time: string) => `You have been playing it for ${time}.`,
    keep: 'Keep playing',
    confirm: 'Give up',
  },
  settings: {
    title: 'Settings',
    lookAndSound: 'Look and sound',
    play: 'Play',
    theme: 'Theme',
    themes: { system: 'System', light: 'Light', dark: 'Dark' },
    volume: 'Volume',
    switches: {
      sound: ['Sound', ''],
      animation: ['Animation', 'Also off while your system asks for reduced motion'],
      questionMarks: ['Question marks', 'A second right-click turns a flag into a question mark'],
      leftClickChord: ['Left-click chord', 'Clicking a fully flagged number opens its neighbours'],
      firstClickOpening: ['First-click opening', 'The first click clears an area, not just a cell'],
    },
  },
  notice(notice: Notice): string {
    switch (notice.kind) {
      case 'settingsDamaged':
        return `The settings file was damaged, so the defaults are in use. It was kept as ${notice.keptAs}`;
      case 'settingsNotSaved':
        return `Settings cannot be saved, and will last only until you close the game. ${notice.cause}`;
      case 'badBoard':
        return `That board cannot be played: ${notice.cause}.`;
    }
  },
} as const;
