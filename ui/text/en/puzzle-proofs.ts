export const puzzleProofs = {
  puzzleProof: {
    nothingCertain: 'No cell is certain from the clues shown, so this puzzle needs a guess here.',
    tooTangled: 'These clues are too tangled to work through. There may still be a certain cell.',
    look: {
      one: 'Look at {{name}}.',
      many: 'Look at these {{number}} clues together.',
      total: 'Look at how many mines are left.',
      totalToo: 'The number of mines left matters too.',
    },
    names: {
      number: 'this {{figure}}',
      mine: 'this mine’s {{figure}}',
      line: 'this line',
      region: 'this region',
      quad: 'this block',
      triplet: 'this row of three',
      total: 'the board',
      it: 'it',
    },
    notes: {
      plus: 'A number counts two cells up, down, left and right.',
      double: '(A mine on a double cell counts as 2.)',
      repeated: '(It counts some cells more than once.)',
      once: '(Here every mine counts once.)',
    },
    either: '{{low}} or {{high}}',
    mines_one: 'one mine',
    mines_other: '{{count}} mines',
    mines_zero: 'no mines',
    need: {
      all: '{{name}} needs {{amount}}.',
      more: '{{name}} has {{amount}} and needs {{more}} more.',
      met: '{{name}} has all its mines.',
      none: '{{name}} takes no mines.',
      atLeast: '{{name}} needs at least {{amount}}.',
      atLeastFound:
        '{{name}} needs at least {{amount}} and has {{found}}, so it needs at least {{more}} more.',
      atMost: '{{name}} can take at most {{amount}}.',
      atMostFound:
        '{{name}} can take at most {{amount}} and has {{found}}, so it can take only {{more}} more.',
      limit: '{{name}} is at its limit of {{found}}.',
      triplet_zero: '{{name}} cannot be all mines, so it holds at most 2.',
      triplet_one: '{{name}} has one mine and cannot be all mines, so it can take only one more.',
      triplet_other: '{{name}} has {{count}} mines and cannot be all mines.',
      total_zero: '{{name}} has no mines left to find.',
      total_one: '{{name}} has one mine left to find.',
      total_other: '{{name}} has {{count}} mines left to find.',
    },
    liar: {
      really: '{{name}} is really {{target}}.',
      needs: 'It has {{found}}, so it needs {{least}} or {{most}} more.',
      pastLow: 'It is already past {{low}}, so it is {{high}}.',
      shortOfHigh: 'It has no room for {{high}}, so it is {{low}}.',
      byGroups: {
        least: 'That takes it past {{low}}, so it is {{high}}.',
        most: 'Even with all its other cells it cannot reach {{high}}, so it is {{low}}.',
      },
    },
    satisfied_one: 'So its last cell is safe.',
    satisfied_other: 'So its {{count}} remaining cells are safe.',
    full_one: 'It has just one cell left, so that cell is a mine.',
    full_other: 'It has just {{count}} cells left, so they are mines.',
    fullWeighted_one: 'That takes a mine in its last cell.',
    fullWeighted_other: 'That takes a mine in each of the {{count}} cells that it has left.',
    weights: {
      worth_one: 'Its last cell is worth {{list}}.',
      worth_other: 'Its {{count}} remaining cells are worth {{list}}.',
      tooMuch_one: 'A mine worth {{weight}} would be too much, so that cell is safe.',
      tooMuch_other:
        'A mine worth {{weight}} would be too much, so those {{count}} cells are safe.',
      spoils_one:
        'With a mine worth {{weight}} the sum cannot come out right, so that cell is safe.',
      spoils_other:
        'With a mine worth {{weight}} the sum cannot come out right, so those {{count}} cells are safe.',
      tooLittle_one: 'Without the cell worth {{weight}} it falls short, so that cell is a mine.',
      tooLittle_other:
        'Without any one cell worth {{weight}} it falls short, so those {{count}} cells are mines.',
      completes_one:
        'Without the cell worth {{weight}} the sum cannot come out right, so that cell is a mine.',
      completes_other:
        'Without any one cell worth {{weight}} the sum cannot come out right, so those {{count}} cells are mines.',
    },
    cells: {
      only: {
        safe_one: 'the ticked cell',
        safe_other: 'the ticked cells',
        mine_one: 'the crossed cell',
        mine_other: 'the crossed cells',
      },
      fresh: {
        safe_one: 'the newly ticked cell',
        safe_other: 'the newly ticked cells',
        mine_one: 'the newly crossed cell',
        mine_other: 'the newly crossed cells',
      },
    },
    together: {
      rule: 'Its mines are together in one run.',
      mine_one: 'Every run of {{length}} that fits covers {{cells}}, so that is a mine.',
      mine_other: 'Every run of {{length}} that fits covers {{cells}}, so those are mines.',
      safe_one: 'No run of {{length}} that fits reaches {{cells}}, so that is safe.',
      safe_other: 'No run of {{length}} that fits reaches {{cells}}, so those are safe.',
    },
    apart: {
      rule: 'Its mines are apart.',
      mine_one: 'If {{cells}} were safe, its mines would make one unbroken run. So that is a mine.',
      mine_other:
        'If any of {{cells}} were safe, its mines would make one unbroken run. So those are mines.',
      safe_one: 'If {{cells}} were a mine, its mines would make one unbroken run. So that is safe.',
      safe_other:
        'If any of {{cells}} were a mine, its mines would make one unbroken run. So those are safe.',
    },
    group: {
      whole: 'Only the dotted cells are left to it, so they hold exactly {{least}}.',
      most: 'So the dotted cells hold at most {{most}}.',
      least:
        'It has room for only {{room}} elsewhere, so the dotted cells hold at least {{least}}.',
      noRoom: 'Only the dotted cells are left to it, so they hold at least {{least}}.',
      sum_one: 'The dotted cells hold {{figure}}.',
      sum_other: 'The dotted groups hold {{figure}}.',
    },
    rest: {
      none_one: 'That leaves none for its other cell, so that is safe.',
      none_other: 'That leaves none for its other {{count}} cells, so they are safe.',
      tooLittle_one: 'That leaves at most {{most}}. The ticked cell is worth more, so it is safe.',
      tooLittle_other:
        'That leaves at most {{most}}. The {{count}} ticked cells are each worth more, so they are safe.',
      all_one: 'So its other cell must be a mine.',
      all_other: 'So its other {{count}} cells must be mines.',
      allWeighted_one: 'That leaves {{least}}, which takes a mine in its other cell.',
      allWeighted_other:
        'That leaves {{least}}, which takes a mine in each of its other {{count}} cells.',
      tooMuch_one:
        'That leaves at least {{least}}, which it cannot make without the crossed cell. So that is a mine.',
      tooMuch_other:
        'That leaves at least {{least}}, which it cannot make without each of the {{count}} crossed cells. So they are mines.',
    },
    suppose: {
      mine: 'Suppose that the crossed cell is a mine.',
      safe: 'Suppose that the ticked cell is safe.',
      next: 'then {{name}}',
    },
    broken: {
      liar: 'But then {{name}} has {{amount}}, and as it lies by one it must have {{target}}.',
      has: 'But then {{name}} has {{amount}}, and it must have {{target}}.',
      room: 'But then {{name}} can reach only {{most}}, and it must have {{target}}.',
      noSum: 'No choice of mines makes up the difference.',
      quad: 'But then {{name}} has no mine, and every block needs one.',
      triplet: 'But then {{name}} is all mines, which is not allowed.',
      together: 'But then {{name}} cannot have its mines together in one run.',
      apart: 'But then {{name}} has all its mines in one run, and they must be apart.',
    },
    refuted: {
      mine: 'So the cell that we began with cannot be a mine: it is safe.',
      safe: 'So the cell that we began with cannot be safe: it is a mine.',
    },
    cases: {
      intro: 'This one has no short reason.',
      safe_one: 'Every way of meeting these clues leaves the ticked cell safe.',
      safe_other: 'Every way of meeting these clues leaves the ticked cells safe.',
      mine_one: 'Every way of meeting these clues puts a mine in the crossed cell.',
      mine_other: 'Every way of meeting these clues puts mines in the crossed cells.',
    },
    spoken: {
      cell: 'cell {{number}}',
      separator: '; ',
      number: 'The {{figure}} is at {{places}}.',
      line: 'The line of {{figure}} runs from {{first}} to {{last}}.',
      region: 'The region of {{figure}} covers {{places}}.',
      quad: 'The block covers {{places}}.',
      triplet: 'The row of three covers {{places}}.',
      total: 'The count of mines left is ringed.',
      marked: '{{name}}: {{places}}.',
      marks: {
        group: 'Dotted group {{number}}',
        safe: 'Ticked as safe',
        mine: 'Crossed as a mine',
        ifSafe: 'Ticked as if safe',
        ifMine: 'Crossed as if a mine',
      },
    },
  },
} as const;
