export const coach = {
  hint: {
    label: 'Hint',
    odds: 'Show the odds',
    next: 'Next',
    previous: 'Previous',
    progress: '{{page}} of {{pages}}',
    explainFlags: 'Explain the flags too',
    firstClick: 'The first click is always safe. Begin anywhere.',
    anchor: 'Begin at the anchor, which is safe.',
    exists: 'There is a safe move. You do not have to guess.',
    none: 'No cell is certainly safe. You have to guess.',
    finished: 'Every covered cell is a mine.',
    look_one: 'Look at the ringed number.',
    look_other: 'Look at the {{count}} ringed numbers.',
    lookAtTotal: 'Look at how many mines are left.',
    wrongFlags_one: 'This flag is wrong: its cell is certainly safe.',
    wrongFlags_other: 'These {{count}} flags are wrong: their cells are certainly safe.',
    guess:
      'This is the best guess, with a {{risk}} chance of a mine. It weighs the risk against what the cell would tell you.',
    fairGuess: 'In Fair, a guess that you are forced into is safe.',
    unknown: 'This cell cannot be worked out. It has a {{risk}} chance of a mine.',
    reduced: '{{pattern}}, reduced',
  },
  proof: {
    known_one: 'One mine here is already known.',
    known_other: '{{count}} mines here are already known.',
    full_one: 'This {{clue}} has just one cell left for its last mine, so that cell is a mine.',
    full_other:
      'This {{clue}} has just {{count}} cells left for the mines that it needs, so they are all mines.',
    fullMany:
      'Each ringed number has only as many covered cells as it needs mines, so all of these are mines.',
    satisfied_one: 'This {{clue}} has all its mines, so its other cell is safe.',
    satisfied_other: 'This {{clue}} has all its mines, so its other cells are safe.',
    holds_one: 'This {{clue}} has its one remaining mine in the dotted cells.',
    holds_other: 'This {{clue}} has its {{count}} remaining mines in the dotted cells.',
    atMost_one: 'This {{clue}} needs one more mine, so the dotted cells hold one at most.',
    atMost_other:
      'This {{clue}} needs {{count}} more mines, so the dotted cells hold {{count}} at most.',
    needsMore_one: 'So this {{clue}} needs one more besides, which can only be here.',
    needsMore_other: 'So this {{clue}} needs {{count}} more besides, which can only be here.',
    rest_one:
      'The dotted cells then give this {{clue}} all that it needs, so its other cell is safe.',
    rest_other:
      'The dotted cells then give this {{clue}} all that it needs, so its other cells are safe.',
    left_zero: 'Every mine is found.',
    left_one: 'Only one mine is left to find.',
    left_other: 'There are {{count}} mines left to find.',
    noneLeft: 'So every other cell is safe.',
    usedUp:
      'The ringed numbers need all of them in the dotted cells, so every cell outside is safe.',
    filledUp: 'The dotted cells cannot take enough of them, unless every cell outside is a mine.',
    cases: 'Try every way of meeting the ringed numbers: they all agree on this.',
    supposeMine: 'Suppose that this cell were a mine.',
    supposeSafe: 'Suppose that this cell were safe.',
    tryMine: 'Now there are two cases. First, say that this one is a mine.',
    otherwiseSafe: 'That leaves the other case: this one is safe.',
    forcesMines: 'Then this {{clue}} would need a mine in every cell that it has left.',
    forcesSafe: 'Then this {{clue}} would have all its mines, and its other cells would be safe.',
    tooMany: 'But then this {{clue}} has too many mines.',
    tooFew: 'But then this {{clue}} has no room for its mines.',
    totalTooMany: 'But that takes more mines than are left.',
    totalTooFew: 'But that leaves no room for the mines that are left.',
    soSafe: 'That cannot be, so this cell is safe.',
    soMine: 'That cannot be, so this cell is a mine.',
  },
  verdict: {
    provableMine: 'That cell could be proved to be a mine.',
    wrongFlag: 'You chorded on a wrong flag.',
    needlessGuess: 'A needless guess, at {{risk}} risk: there was a safe cell.',
    forcedGuess: 'A forced guess, at {{risk}} risk. The best on offer had {{best}}.',
    bestGuess: 'Bad luck: you had to guess, and took the best cell, at {{risk}} risk.',
    coinFlip: 'Bad luck: a 50/50 that nothing could ever resolve.',
    unknown: 'The position was too tangled to judge.',
    why: 'Show why',
    takeBack: 'Take the move back',
  },
  review: {
    title: 'Review',
    waiting: 'Going through the game…',
    survival: 'Chance to survive',
    wasted: 'Wasted clicks',
    classes: {
      deduced: 'Deduced',
      forcedGuess: 'Forced guess',
      needlessGuess: 'Needless guess',
      blunder: 'Blunder',
      unknown: 'Too tangled',
    },
    verdict: 'Verdict',
    risks: 'Risks taken',
    hesitations: 'Longest hesitations',
    move: '{{class}} at {{time}}, {{risk}} risk',
    wait: 'You waited {{length}}, until {{time}}. The move: {{move}}',
    noMove: 'a guess',
    show: 'Show',
  },
  patterns: {
    corner: {
      name: 'Corner',
      about:
        'A 1 that touches a single covered cell has its mine there. That mine may be all that the next number needs.',
    },
    single: {
      name: 'One number',
      about:
        'A number with just enough covered cells has a mine in each. A number whose mines are all found is safe all around.',
    },
    oneOne: {
      name: '1-1',
      about:
        'When one 1 has all its cells inside another 1’s, they share their mine, and the second 1’s other cell is safe. Flags beside a number count down from it.',
    },
    oneTwo: {
      name: '1-2',
      about:
        'Along a wall, the cells that a 2 shares with a 1 hold one mine at most. The cell beyond the 2 is a mine, and the cell beyond the 1 is safe.',
    },
    oneTwoOne: {
      name: '1-2-1',
      about:
        'This is 1-2 from both ends: the mines face the 1s, and the cell that faces the 2 is safe.',
    },
    oneTwoTwoOne: {
      name: '1-2-2-1',
      about:
        'This is 1-2 from both ends: the mines face the 2s, and the cells that face the 1s are safe.',
    },
    hole: {
      name: 'Hole',
      about:
        'A number inside a wall shares its two side cells with the number in front. If their mine is all that it needs, every cell behind is safe.',
    },
    oneOneCorner: {
      name: '1-1 corner',
      about:
        'The 1-1 rule works round a corner too, and clears more: every cell that only the second 1 touches is safe.',
    },
    oneTwoCorner: {
      name: '1-2 corner',
      about:
        'If a 2 has only one cell that the 1 beside it does not touch, that cell is a mine, and all the 1’s own cells are safe.',
    },
    overlap: {
      name: 'Overlap',
      about:
        'Compare any two numbers that share cells. If the larger needs a mine in every cell of its own, the smaller one’s own cells are safe.',
    },
    chain: {
      name: 'Chain',
      about:
        'When no two numbers are enough, suppose that a cell is a mine and follow it from number to number. If one breaks, the cell is safe.',
    },
    counting: {
      name: 'Mine counting',
      about:
        'Near the end, the counter is a clue too. If the numbers need every mine that is left, all other cells are safe.',
    },
  },
  learn: {
    title: 'Learn',
    tabs: { lessons: 'Lessons', drills: 'Drills' },
    done: 'Done',
    lesson: 'Lesson: {{pattern}}',
    drill: 'Drill',
    ownDrill: 'Drill from one of your games',
    task: 'Open a cell that is certainly safe.',
    solved: 'Right! That was: {{pattern}}.',
    finished: 'That cell is safe. The pattern was: {{pattern}}.',
    missed: 'That cell is not certainly safe.',
    next: 'Next position',
    nextLesson: 'Next lesson',
    finish: 'Finish',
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
      'Mines hide under some tiles. You win by opening every tile that has none. Click the marked one to begin.',
    flag: 'A number counts the mines among its eight neighbours. The ringed 1 touches just one covered tile, so that tile is a mine. Right-click it to plant a flag.',
    open: 'The ringed 1 touches your flag, so it has its mine, and its other neighbour is safe. Click it.',
    chord:
      'This 1 has its mine too. Click the number itself to open all its other neighbours at once. That is called a chord.',
    alone:
      'Now clear the rest by yourself. If you are stuck, the Hint button tells you why a tile is safe.',
    refused: 'Not that one: it could be a mine.',
    won: 'All clear! In No-guess, every board can be solved like this. The lessons teach the harder patterns.',
    play: 'Play a game',
  },
} as const;
