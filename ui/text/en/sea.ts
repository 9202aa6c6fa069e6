export const sea = {
  sea: {
    sunken: 'never opened, {{clue}}',
    elsewhere: 'Other cells: {{percent}}%',
    rulings: 'Figures are Fair’s rulings',
    minimap: 'Drag to move around the board',
  },
};
