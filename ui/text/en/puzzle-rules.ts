export const puzzleRules = {
  puzzleRules: {
    title: 'Rules',
    onMine: 'A number on a mine counts the cells that light up when you point at it.',
    plain: { name: 'Minesweeper', about: 'A number counts the mines in the cells around it.' },
    hidden: { name: 'Hidden', about: 'A “?” is safe, but tells you nothing.' },
    lines: { name: 'Lines', about: 'A number at the edge counts the mines along its line.' },
    regions: { name: 'Regions', about: 'A region’s number counts the mines inside it.' },
    runs: { name: 'Runs', about: '{3} has its mines together in one run. -3- has them apart.' },
    cross: { name: 'Cross', about: 'A number counts two cells up, down, left and right.' },
    liar: { name: 'Liar', about: 'Every number on a cell is one too high or one too low.' },
    double: { name: 'Double', about: 'A mine on a marked cell counts twice, except in the total.' },
    quad: { name: 'Quad', about: 'Every 2×2 block holds at least one mine.' },
    triplet: { name: 'Triplet', about: 'Three mines are never in a row, even diagonally.' },
  },
} as const;
