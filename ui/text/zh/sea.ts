export const sea = {
  sea: {
    sunken: '未翻开，{{clue}}',
    elsewhere: '其余格子：{{percent}}%',
    rulings: '数字是公平模式的裁定',
    minimap: '拖动以查看雷区的其他部分',
  },
};
