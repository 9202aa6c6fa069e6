export const proofs = {
  proof: {
    known_other: '这里已知 {{count}} 颗雷。',
    full_other: '这个 {{clue}} 还缺的雷只剩 {{count}} 格可放，所以都是雷。',
    fullMany: '每个圈出的数字，未翻开的格子都恰好等于它需要的雷数，所以这些全是雷。',
    satisfied_other: '这个 {{clue}} 的雷已经找齐，所以其余的格子安全。',
    holds_other: '这个 {{clue}} 还缺的 {{count}} 颗雷都在虚线格里。',
    atMost_other: '这个 {{clue}} 还缺 {{count}} 颗雷，所以虚线格里最多有 {{count}} 颗。',
    needsMore_other: '因此这个 {{clue}} 另外还需要 {{count}} 颗，只能在这里。',
    rest_other: '这样虚线格已经满足了这个 {{clue}}，所以它其余的格子安全。',
    left_zero: '所有的雷都找到了。',
    left_other: '还剩 {{count}} 颗雷没找到。',
    noneLeft: '所以其余的格子都安全。',
    usedUp: '圈出的数字需要它们全在虚线格里，所以外面的格子都安全。',
    filledUp: '虚线格放不下这么多，除非外面的格子全是雷。',
    cases: '把满足这些数字的摆法全试一遍，结论都是如此。',
    supposeMine: '假设这一格是雷。',
    supposeSafe: '假设这一格安全。',
    tryMine: '现在分两种情况。先假设这一格是雷。',
    otherwiseSafe: '只剩另一种情况：这一格安全。',
    forcesMines: '那么这个 {{clue}} 剩下的格子必须全是雷。',
    forcesSafe: '那么这个 {{clue}} 的雷就齐了，其余的格子安全。',
    tooMany: '可这样一来，这个 {{clue}} 周围的雷就太多了。',
    tooFew: '可这样一来，这个 {{clue}} 就放不下它的雷了。',
    totalTooMany: '可这需要的雷比剩下的还多。',
    totalTooFew: '可这样剩下的雷就没处放了。',
    soSafe: '这不可能，所以这一格安全。',
    soMine: '这不可能，所以这一格是雷。',
  },
  patterns: {
    corner: {
      name: '角',
      about: '如果一个 1 只挨着一个未翻开的格子，那一格就是雷。这颗雷可能正好满足旁边的数字。',
    },
    single: {
      name: '单个数字',
      about: '未翻开的格子恰好够数，就全是雷；雷已找齐的数字，周围其余格子都安全。',
    },
    oneOne: {
      name: '1-1',
      about:
        '一个 1 的格子全在另一个 1 的范围内时，两者共用一颗雷，后者多出的格子安全。数字旁的旗要先减掉。',
    },
    oneTwo: {
      name: '1-2',
      about: '沿着一条边，2 与 1 共用的格子最多一颗雷。2 外侧的格子是雷，1 外侧的格子安全。',
    },
    oneTwoOne: { name: '1-2-1', about: '从两头各用一次 1-2：雷正对两个 1，正对 2 的格子安全。' },
    oneTwoTwoOne: {
      name: '1-2-2-1',
      about: '从两头各用一次 1-2：雷正对两个 2，正对 1 的格子安全。',
    },
    hole: {
      name: '挖坑',
      about: '嵌在边里的数字与前面的数字共用两侧的格子。如果那颗雷已经够用，它背后的格子都安全。',
    },
    oneOneCorner: {
      name: '1-1 转角',
      about: '1-1 在转角处同样成立，而且能翻开更多：只挨着第二个 1 的格子都安全。',
    },
    oneTwoCorner: {
      name: '1-2 转角',
      about: '如果 2 只有一格不挨着旁边的 1，那一格是雷，而 1 独有的格子都安全。',
    },
    overlap: {
      name: '重叠',
      about:
        '比较任意两个有共用格子的数字。如果大的那个独有的格子必须全是雷，小的那个独有的格子就都安全。',
    },
    chain: {
      name: '连锁',
      about:
        '两个数字不够用时，先假设某一格是雷，再一个数字一个数字地推下去。出现矛盾，那一格就安全。',
    },
    counting: {
      name: '数雷',
      about: '快结束时，剩余雷数也是线索。如果数字已经用掉剩下的全部雷，其他格子就都安全。',
    },
  },
};
