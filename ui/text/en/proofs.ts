export const proofs = {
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
} as const;
