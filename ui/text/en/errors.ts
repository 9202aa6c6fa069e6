// A message that begins in lower case is a cause, which a notice puts in a sentence.

export const errors = {
  notices: {
    settingsDamaged:
      'The settings file was damaged, so the defaults are in use. It was kept as {{keptAs}}',
    settingsNotSaved:
      'Settings cannot be saved in {{file}}, because {{cause}}. Changes last until you close the game.',
    historyNotSaved:
      'Games cannot be saved in {{file}}, because {{cause}}. You can still play, and saving is being retried. If you close Clearwater before it succeeds, the unsaved results are lost.',
    historyRescued:
      'The history was damaged, so a new one was begun, with {{games}} rescued. The old file was kept as {{keptAs}}',
    gamesDamaged_one:
      'An unfinished game is damaged and cannot be resumed. The rest of your history is safe.',
    gamesDamaged_other:
      '{{count}} unfinished games are damaged and cannot be resumed. The rest of your history is safe.',
    gamesUnranked:
      'Clearwater could not save the last time it ran, so the games left unfinished are now practice and set no record.',
    notShown: 'That cannot be shown until the history can note that you saw it: {{cause}}.',
    notOpened: '{{file}} cannot be opened: {{cause}}.',
    more: '{{number}} more',
    pastedText: 'The pasted text',
    fileFailed: '{{file}}: {{cause}}.',
    saved: 'Saved {{file}}',
    restored: 'The backup added {{games}}.',
  },
  malformed: 'the request was not understood, which is a fault in Clearwater',
  historyErrors: {
    damaged: 'the file is damaged, or is not Clearwater’s',
    newer: 'the file is from a newer version of Clearwater',
    notDamaged: 'the file is sound, so there is nothing to rescue',
    damagedGame: 'its recording is damaged',
    noSuchGame: 'the game is no longer in the history',
    full: 'the disk is full',
    readOnly: 'the file or its folder cannot be written',
    notFound: 'the file or its folder does not exist',
    isFolder: 'that is a folder, not a file',
    busy: 'another program is using the file',
    inUse: 'that file is the history itself',
    io: 'the disk failed to read or write the file',
    other: 'the database failed unexpectedly',
  },
  fileErrors: {
    notFound: 'the file or its folder does not exist',
    noPermission: 'you do not have permission to use the file',
    isFolder: 'that is a folder, not a file',
    diskFull: 'the disk is full',
    readOnly: 'the disk is read-only',
    other: 'the system failed to read or write the file',
  },
  readErrors: {
    empty: 'it is empty',
    tooLarge: 'it is larger than the limit of 32 MiB',
    unknownType: 'it is not a replay, a board or a position in a known format',
    truncated: 'it is cut short',
    noSafeCell: 'every cell of its board is a mine',
    noLayout: 'this game ID holds no layout; copy the ID, not the seed, after the first click',
    noMoves: 'it holds a board or a position, not a replay',
    otherRules: 'it was played under other rules',
  },
  faults: {
    unknownVersion: 'it is version {{version}} of {{name}}, which Clearwater does not know',
    otherPuzzle: 'it is a saved game of another of Tatham’s puzzles',
    firstLine: 'its first line does not give the width, the height and the mines',
    missingNumber: 'it gives no number for “{{field}}”',
    eventLine: 'the line “{{line}}” is not a move',
    sizeMismatch: 'it says that the board is {{stated}}, but holds one of {{found}}',
    mineCount: 'it gives the number of mines as {{stated}}, but its board has {{found}}',
    startIsMine: 'its starting cell, at {{place}}, is a mine',
    damaged: 'it is damaged or of another type',
  },
  boardErrors: {
    width: 'its width is {{width}}, and must be from 1 to {{max}}',
    height: 'its height is {{height}}, and must be from 1 to {{max}}',
    singleCell: 'a board needs at least two cells',
    mines: 'its number of mines is {{mines}}, and the board has room for {{max}}',
    levelSyntax: '“{{text}}” is not a size and a number of mines, such as 30x16/99',
    unknownShape: '“{{text}}” is not a shape that this version knows',
    cannotWrap: 'a board of {{text}} cannot wrap',
    cellSyntax: '“{{text}}” is not a column and a row, such as 3,4',
    offBoard: '{{place}} is outside its {{size}} board',
    raggedRow: 'row {{row}} has a length of {{length}}, but the board’s width is {{width}}',
    symbol: '“{{symbol}}”, at {{place}}, does not stand for a cell',
  },
} as const;
