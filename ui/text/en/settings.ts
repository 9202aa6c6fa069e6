export const settings = {
  settings: {
    title: 'Settings',
    tabs: { general: 'General', speed: 'Speed play', access: 'Access and language' },
    lookAndSound: 'Look and sound',
    play: 'Play',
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
    grade: 'No-guess grade',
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
      flagSwitch: {
        name: 'Flag switch',
        about: 'A button that swaps opening and flagging, for trackpads',
      },
      instantRestart: { name: 'New game after a loss', about: 'Deals again at once' },
    },
  },
} as const;
