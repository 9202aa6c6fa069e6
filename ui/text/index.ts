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
    evil: 'Evil',
    rankedBeginner: '8×8',
    relaxed: '15×15',
    custom: 'Custom',
    describe: (level: Level) => `${level.width}×${level.height}, ${mines(level.mines)}`,
  },
  modes: {
    label: 'Mode',
    noGuess: ['No-guess', 'Every board can be cleared by logic alone'],
    classic: ['Classic', 'Mines at random: you may have to guess'],
    fair: ['Fair', 'A guess is safe when you had no choice, and a mine when you had'],
    tooLargeForFair: (cells: number) => `A Fair board has at most ${cells} cells`,
  },
  grades: {
    any: ['Any', 'Whatever the deal brings'],
    basic: ['Basic', 'One clue at a time'],
    pairs: ['Pairs', 'Needs two clues together'],
    chains: ['Chains', 'Needs three clues or more'],
    counting: ['Counting', 'Needs the mine total'],
  },
  refusal: {
    title: 'No board without guessing',
    body: (level: string, grade: string | null) =>
      `No layout of ${level}${grade ? ` and grade ${grade}` : ''} was found that logic alone can clear from that cell.`,
    anyGrade: 'Any grade',
    fewerMines: (fewer: number) => `Try ${mines(fewer)}`,
    classic: 'Play it as Classic',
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
    grade: 'Grade',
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
    grade: 'No-guess grade',
    switches: {
      sound: ['Sound', ''],
      animation: ['Animation', 'Also off while your system asks for reduced motion'],
      questionMarks: ['Question marks', 'A second right-click turns a flag into a question mark'],
      leftClickChord: ['Left-click chord', 'Clicking a fully flagged number opens its neighbours'],
      firstClickOpening: [
        'First-click opening',
        'In Classic and Fair too, the first click clears an area',
      ],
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
