export const settings = {
  settings: {
    title: 'Settings',
    tabs: { general: 'General', controls: 'Controls', assists: 'Assists', speed: 'Speed play' },
    theme: 'Theme',
    themes: {
      system: 'System',
      light: 'Light',
      dark: 'Dark',
      contrast: 'High contrast',
      flat: 'Flat',
    },
    cellSize: 'Cell size',
    textSize: 'Text size',
    language: 'Language',
    keys: 'Keys',
    changeKeys: 'See and change',
    volume: 'Volume',
    longPress: {
      name: 'Length of a long press',
      about: '{{length}}, for touch and the mouse',
      length: '{{ms}} ms',
    },
    liveFigures: {
      name: 'Live figures',
      about: 'Showing 3BV makes every game practice',
      off: 'Off',
      clicks: 'Clicks',
      all: 'Clicks and 3BV',
    },
    name: 'Your name',
    switches: {
      sound: { name: 'Sound', about: 'Opening, flagging, explosions and applause' },
      animation: { name: 'Animation', about: 'Also off while your system asks for reduced motion' },
      questionMarks: {
        name: 'Question marks',
        about: 'A second right-click turns a flag into a question mark',
      },
      leftClickChord: {
        name: 'Left-click chord',
        about: 'Clicking a fully flagged number opens its neighbours',
      },
      firstClickOpening: {
        name: 'First-click opening',
        about: 'In Classic and Fair too, the first click clears an area',
      },
      hideTimer: { name: 'Hide the timer', about: 'The time shows when the game ends' },
      longPressFlags: {
        name: 'Long press flags',
        about: 'Hold the mouse button or the trackpad on a cell to flag it',
      },
      autoFlag: {
        name: 'Numbers place flags',
        about: 'Clicking a number flags its neighbours when all must be mines. Records note it',
      },
      dimFinished: {
        name: 'Dim finished numbers',
        about: 'A number fades once its neighbours are all done',
      },
      warnTooManyFlags: {
        name: 'Warn of too many flags',
        about: 'Marks a number that counts more flags than it says',
      },
      instantRestart: { name: 'New game after a loss', about: 'Deals again at once' },
    },
  },
} as const;
