export const sea = {
  sea: {
    sunken: 'never opened, {{clue}}',
    elsewhere: 'Other cells: {{percent}}%',
    rulings: 'Figures are Fair’s rulings',
    minimap: 'Drag to move around the board',
    wraps: 'The board repeats from tick to tick',
    howToPan: {
      mouse: 'Scroll or drag this map to move around',
      touch: 'Drag the board to move around',
      keys: 'Shift and an arrow move around',
    },
  },
};
