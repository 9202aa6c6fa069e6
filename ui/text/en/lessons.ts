export const lessons = {
  learn: {
    title: 'Learn',
    tabs: { lessons: 'Lessons', drills: 'Drills' },
    done: 'Done',
    lesson: 'Lesson: {{pattern}}',
    drill: 'Drill',
    ownDrill: 'Drill from one of your games',
    task: {
      openSafe: 'Open a cell that is certainly safe.',
      flagMine: 'Flag a cell that is certainly a mine.',
    },
    solved: 'Right!',
    thatWas: 'That was: {{pattern}}.',
    finished: 'Done, with some help.',
    patternWas: 'The pattern was: {{pattern}}.',
    otherPattern: 'Your move used {{used}}. The position was set for {{set}}.',
    comesBack: 'This drill will come back soon.',
    mineExists: 'There is a mine that you can prove.',
    noneLeft: 'No other cell here is certainly safe, so this position is finished.',
    refused: {
      openedMine: 'Not that one: the numbers prove that it is a mine.',
      openedUncertain: 'Not that one: it may be safe, but it could be a mine.',
      chordedMine: 'That chord would open a mine, so a flag beside its number is wrong.',
      chordedUncertain: 'That chord would open a cell that could be a mine.',
      flaggedSafe: 'Not that one: the numbers prove that it is safe.',
      flaggedUncertain: 'Not that one: it may be a mine, but it could be safe.',
    },
    next: 'Next position',
    nextLesson: 'Next lesson',
    leave: 'Back to the game',
    mixed: 'Start mixed drills',
    aboutDrills:
      'Drills come from your own mistakes and hesitations, and from the patterns that you miss. Missed ones come back sooner.',
    practise: 'Practise {{pattern}}',
    score: '{{solved}} of {{tries}}',
    due: '{{count}} due',
    everyPattern: 'Every pattern',
    chart: 'Right first time, in percent',
    day: 'Day',
    right: 'Right',
  },
  tutorial: {
    title: 'Tutorial',
    about: 'The rules, in about a minute.',
    offer: 'New to Minesweeper?',
    start: 'Take the one-minute tutorial',
    skip: 'Skip',
    begin:
      'Mines hide under some tiles. You win by opening every tile that has none. Click the ticked one to begin.',
    flag: 'A number counts the mines among its eight neighbours. The ringed 1 touches just one covered tile, so that tile is a mine. {{flagIt}} to plant a flag.',
    open: 'The ringed 1 touches your flag, so it has its mine, and the ticked tile is safe. Click it.',
    chord:
      'The ringed 1 has its mine flagged. Click the number itself to open all its other neighbours at once. That is called a chord.',
    alone:
      'Now clear the rest by yourself. If you are stuck, the Hint button tells you why a tile is safe.',
    unflag:
      'Nothing proves a mine under the flag in the dotted square, and a flagged tile cannot be opened. {{flagIt}} to take the flag off.',
    spread:
      'The ringed tile is blank, so no mine touches it, and the ticked tile is safe. Click it.',
    won: 'All clear! In No-guess, every board can be solved like this. The lessons teach the harder patterns.',
    play: 'Play a game',
  },
} as const;
