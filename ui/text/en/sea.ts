export const sea = {
  sea: {
    sunken: 'never opened, {{clue}}',
    elsewhere: 'Elsewhere: {{percent}}%',
    rulings: 'Figures are Fair’s rulings',
    flagging: 'Flagging',
  },
};
