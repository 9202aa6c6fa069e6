export const puzzleRules = {
  puzzleRules: {
    title: '规则',
    onMine: '雷上的数字数的是指向它时亮起的那些格子。',
    plain: { name: '扫雷', about: '数字表示它周围的格子里有几颗雷。' },
    hidden: { name: '隐藏', about: '“?”是安全的，但不提供任何线索。' },
    lines: { name: '直线', about: '边上的数字表示那条线上有几颗雷。' },
    regions: { name: '区域', about: '区域的数字表示区域里有几颗雷。' },
    runs: { name: '连续', about: '{3} 的雷连成一段，-3- 的雷不全相连。' },
    cross: { name: '十字', about: '数字表示上下左右各两格里共有几颗雷。' },
    liar: { name: '说谎', about: '格子上的每个数字都比实际多一或少一。' },
    double: { name: '双倍', about: '带标记的格子里的雷算两颗，总雷数除外。' },
    quad: { name: '四格', about: '每个 2×2 的方块里至少有一颗雷。' },
    triplet: { name: '无三连', about: '横、竖、斜都不会有三颗雷连成一排。' },
  },
};
