export const proofs = {
  proof: {
    mines_one: 'one mine',
    mines_other: '{{count}} mines',
    moreMines_one: 'one more mine',
    moreMines_other: '{{count}} more mines',
    atMost: 'at most {{figure}}',
    atLeast: 'at least {{figure}}',
    exactly: 'exactly {{figure}}',
    full_one: 'This {{clue}} needs {{need}} and has just one cell left, so that cell is a mine.',
    full_other:
      'This {{clue}} needs {{need}} and has just {{count}} cells left, so they are all mines.',
    fullMany: 'Each ringed number has just enough cells left for its mines, so these are mines.',
    satisfied_one: 'This {{clue}} has all its mines, so its other cell is safe.',
    satisfied_other: 'This {{clue}} has all its mines, so its other cells are safe.',
    source: {
      exactly: 'The framed {{clue}} needs {{need}}, which must be in the dotted cells.',
      atMost: 'The framed {{clue}} needs {{need}}, so the dotted cells hold at most {{count}}.',
      atLeast:
        'The framed {{clue}} needs {{need}} and has room for only {{room}} elsewhere, so the dotted cells hold at least {{count}}.',
    },
    sources: 'Each framed number gives its own group’s figure.',
    group: 'The dotted cells hold {{figure}}.',
    groups: 'The separate dotted groups hold {{figure}}.',
    groupNames: { region: 'Dotted, {{figure}}', found: 'Boxed, {{figure}}' },
    oneNeeds: 'The ringed {{clue}} needs {{need}}.',
    twoNeed: 'The ringed {{clue}} and {{other}} need {{need}} between them.',
    left_zero: 'The board has no mines.',
    left_one: 'The whole board has one mine.',
    left_other: 'The whole board has {{count}} mines.',
    leftOver_zero: 'Every mine is found.',
    leftOver_one: 'Take off the known mines, and one is left to find.',
    leftOver_other: 'Take off the known mines, and {{count}} are left to find.',
    restSafe: {
      one_one: 'So its other cell is safe.',
      one_other: 'So its other cells are safe.',
      two_one: 'So their other cell is safe.',
      two_other: 'So their other cells are safe.',
      total_one: 'So the one other cell is safe.',
      total_other: 'So every other cell is safe.',
    },
    restMines: {
      one_one: 'So its other cell is a mine.',
      one_other: 'So its other {{count}} cells are mines.',
      two_one: 'So their other cell is a mine.',
      two_other: 'So their other {{count}} cells are mines.',
      total_one: 'So the one other cell is a mine.',
      total_other: 'So the {{count}} other cells are all mines.',
    },
    doubled_one:
      'That leaves one at most, and a mine that they share would count twice. So that cell is safe.',
    doubled_other:
      'That leaves one at most, and a mine that they share would count twice. So those cells are safe.',
    found: 'So the boxed cells hold {{figure}}.',
    foundWithRoom: 'There is room for only {{room}} elsewhere, so the boxed cells hold {{figure}}.',
    room_one: 'The broken cross shows that room.',
    room_other: 'The broken crosses show that room.',
    cases: 'This one has no short reason: every way of meeting the ringed numbers agrees on it.',
    casesWithTotal:
      'This one has no short reason: every way of meeting the ringed numbers with that many mines agrees on it.',
    supposeMine: 'Suppose that this cell were a mine.',
    supposeSafe: 'Suppose that this cell were safe.',
    tryMine: 'Now there are two cases. First, say that this one is a mine.',
    otherwiseSafe: 'That leaves the other case: this one is safe.',
    forcesMines: 'Then this {{clue}} would need a mine in every cell that it has left.',
    forcesSafe_one:
      'Then this {{clue}} would have all its mines, and its other cell would be safe.',
    forcesSafe_other:
      'Then this {{clue}} would have all its mines, and its other cells would be safe.',
    tooMany: 'But then this {{clue}} has too many mines.',
    tooFew: 'But then this {{clue}} has no room for its mines.',
    totalTooMany: 'But that takes more mines than are left.',
    totalTooFew: 'But that leaves no room for the mines that are left.',
    soSafe: 'That cannot be, so this cell is safe.',
    soMine: 'That cannot be, so this cell is a mine.',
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
    oneThreeOneCorner: {
      name: '1-3-1 corner',
      about:
        'Each 1 lets the 3 have one mine at most, so the 3 needs one from each side and one in the corner. The 1s’ other cells are safe.',
    },
    oneTwoOneCorner: {
      name: '1-2-1 corner',
      about:
        'A 2 on a corner has one cell of its own, so its other mine lies beside one of the 1s. Follow “at least” and “at most” round the corner.',
    },
    oneTwoTwoCorner: {
      name: '1-2-2 corner',
      about:
        'When the outer 2 must put a mine beside the corner 2, the corner 2 has few left for the 1’s side. Follow that round the corner.',
    },
    twoTwoTwoCorner: {
      name: '2-2-2 corner',
      about:
        'Each outer 2 has room for only one mine away from the middle 2, so each gives it one. The corner cell is safe.',
    },
    split: {
      name: 'Split',
      about:
        'A number’s cells are shared out between two others, which together need just as many mines. Both are used up, so their other cells are safe.',
    },
    chain: {
      name: 'Chain',
      about:
        'When no two numbers are enough, carry “at most” or “at least” from number to number: what one group of cells must hold limits the next.',
    },
    counting: {
      name: 'Mine counting',
      about:
        'Near the end, the counter is a clue too. If the numbers need every mine that is left, all other cells are safe.',
    },
  },
} as const;
