export const sea = {
  sea: {
    sunken: '未翻开，{{clue}}',
    elsewhere: '其余格子：{{percent}}%',
    rulings: '数字是公平模式的裁定',
    minimap: '拖动以查看雷区的其他部分',
    wraps: '边上两道刻度之间是一整片雷区',
    howToPan: {
      mouse: '滚动滚轮或拖动小地图来移动视野',
      touch: '拖动雷区来移动视野',
      keys: '按住上档键加方向键来移动视野',
    },
  },
};
