export const guide = {
  about: {
    title: 'About Clearwater',
    version: 'Version {{version}}',
    privacy:
      'Clearwater never uses the network. It has no account and no tracking, and your games stay on this computer.',
    licences: 'Licences',
    own: 'Clearwater is free software under the {{licence}} licence. Its fonts ({{fonts}}) are under the {{fontLicence}}.',
    others:
      'It is built with {{libraries}} and other libraries, whose licences are installed with it in {{file}}.',
    readLicence: 'Read the {{licence}} licence',
  },
  guide: {
    tabs: { rules: 'Rules', controls: 'Controls', keys: 'Keys', log: 'Log' },
    rules: {
      open: {
        name: 'Clear the sea',
        about:
          'Mines lie under the water. Open every cell that has none, and you win. Open a mine, and you are sunk.',
      },
      count: {
        name: 'Read the numbers',
        about:
          'A number counts the mines in its neighbours: here, the eight cells around it. A blank has none, and opens them all.',
      },
      flag: {
        name: 'Flag the mines',
        about:
          'The ringed 1 touches one covered cell, so that is a mine. Flags are reminders: you can win without them.',
      },
      chord: {
        name: 'Chord for speed',
        about:
          'Once a number has all its flags, click it to open its other neighbours. A wrong flag makes that fatal.',
      },
    },
    modes: {
      name: 'Do I ever have to guess?',
      about:
        'Never in No-guess, where logic clears every board. In Fair, a guess that you are forced to make is safe. Classic leaves it to luck.',
    },
    records: {
      name: 'What counts as a record?',
      about:
        'A fresh board, won without help. A hint, the odds, taking a move back or a second try makes the game practice, which sets no record.',
    },
    shapes: {
      name: 'What about other shapes?',
      about:
        'A cell’s neighbours are all that touch it, even at a corner. On a knight’s board they are a knight’s move away instead, and on a wrapped board opposite edges meet.',
    },
    devices: { mouse: 'Mouse and trackpad', touch: 'Touch', keyboard: 'Shortcuts' },
    controls: {
      open: { name: 'Click', about: 'Opens a cell' },
      flag: { name: 'Right-click or Ctrl-click', about: 'Plants a flag, or takes it off' },
      chord: {
        name: 'Click a number',
        about: 'Chords. So do the middle button and both buttons together',
      },
      hold: { name: 'Long press', about: 'Flags, if you turn that on in Settings' },
      swap: { name: 'Flag mode, or {{swap}}', about: 'Makes a plain click or tap flag' },
      zoom: { name: 'Ctrl and wheel, or pinch', about: 'Zooms' },
      pan: { name: 'Wheel or two fingers', about: 'Moves over a large board' },
      minimap: { name: 'Drag the minimap', about: 'Goes to any part of a large board' },
      tap: { name: 'Tap', about: 'Opens a cell' },
      press: { name: 'Long press', about: 'Flags. Settings has its length' },
      tapNumber: { name: 'Tap a number', about: 'Chords' },
      pinch: { name: 'Pinch', about: 'Zooms' },
      drag: { name: 'Drag', about: 'Moves over a large board' },
    },
    underPointer:
      '{{flag}} flags and {{open}} opens the cell under the pointer, if you moved that last, and otherwise the one at the keyboard’s cursor. The Keys tab lists the rest.',
    shortcuts: {
      newGame: 'New game',
      open: 'Open a file',
      paste: 'Open a copied code',
      undo: 'Undo, in a practice game',
      redo: 'Redo, in a practice game',
      settings: 'Settings',
      fullScreen: 'Full screen',
      quit: 'Quit',
    },
    legend:
      'In each picture the ringed numbers prove the flags, and the ticks are safe. Choose one to try it.',
    minesLeft: 'Mines left: {{mines}}',
    noDrills: 'Try a few drills, and a chart of your progress shows here.',
  },
} as const;
