export const proofs = {
  proof: {
    mines_other: '{{count}} 颗雷',
    moreMines_other: '另外 {{count}} 颗雷',
    atMost: '最多 {{figure}}',
    atLeast: '至少 {{figure}}',
    exactly: '恰好 {{figure}}',
    full_other: '这个 {{clue}} 需要 {{need}}，又只剩 {{count}} 格，所以都是雷。',
    fullMany: '每个圈出的数字，剩下的格子都恰好够放它的雷，所以这些全是雷。',
    satisfied_other: '这个 {{clue}} 的雷已经找齐，所以其余的格子安全。',
    source: {
      exactly: '黄框里的 {{clue}} 需要 {{need}}，只能在虚线格里。',
      atMost: '黄框里的 {{clue}} 需要 {{need}}，所以虚线格里最多有 {{count}} 颗。',
      atLeast:
        '黄框里的 {{clue}} 需要 {{need}}，别处只放得下 {{room}} 颗，所以虚线格里至少有 {{count}} 颗。',
    },
    sources: '每个黄框里的数字决定它那一组的雷数。',
    group: '虚线格里{{figure}}。',
    groups: '互不重叠的各组虚线格里，雷数{{figure}}。',
    groupNames: { region: '虚线格，雷数{{figure}}', found: '方框格，雷数{{figure}}' },
    oneNeeds: '圈出的 {{clue}} 需要 {{need}}。',
    twoNeed: '圈出的 {{clue}} 和 {{other}} 一共需要 {{need}}。',
    left_zero: '棋盘上没有雷。',
    left_other: '整个棋盘有 {{count}} 颗雷。',
    leftOver_zero: '所有的雷都找到了。',
    leftOver_other: '减去已知的雷，还剩 {{count}} 颗。',
    restSafe: {
      one_other: '所以它其余的格子安全。',
      two_other: '所以它们其余的格子安全。',
      total_other: '所以其余的格子都安全。',
    },
    restMines: {
      one_other: '所以它其余的 {{count}} 格是雷。',
      two_other: '所以它们其余的 {{count}} 格是雷。',
      total_other: '所以其余的 {{count}} 格都是雷。',
    },
    doubled_other: '这样最多还剩一颗，而两者共用的雷要算两次，所以那里安全。',
    found: '所以方框格里{{figure}} 颗。',
    foundWithRoom: '别处只放得下 {{room}} 颗，所以方框格里{{figure}} 颗。',
    room_other: '虚边的叉标出了“别处”。',
    cases: '这一步没有简短的理由：满足圈出数字的每一种摆法，结论都是如此。',
    casesWithTotal: '这一步没有简短的理由：用这么多雷满足圈出数字的每一种摆法，结论都是如此。',
    supposeMine: '假设这一格是雷。',
    supposeSafe: '假设这一格安全。',
    tryMine: '现在分两种情况。先假设这一格是雷。',
    otherwiseSafe: '只剩另一种情况：这一格安全。',
    forcesMines: '那么这个 {{clue}} 剩下的格子必须全是雷。',
    forcesSafe_other: '那么这个 {{clue}} 的雷就齐了，其余的格子安全。',
    tooMany: '可这样一来，这个 {{clue}} 的雷就太多了。',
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
    oneThreeOneCorner: {
      name: '1-3-1 转角',
      about: '两个 1 各自最多给 3 一颗雷，所以 3 两侧各一颗，角上还有一颗。两个 1 其余的格子安全。',
    },
    oneTwoOneCorner: {
      name: '1-2-1 转角',
      about: '转角上的 2 只有一格是自己独有的，另一颗雷必在某个 1 旁边。顺着转角推“至少”和“最多”。',
    },
    oneTwoTwoCorner: {
      name: '1-2-2 转角',
      about:
        '外侧的 2 必须在转角的 2 旁边放一颗雷时，转角的 2 留给 1 那一侧的就不多了。顺着转角推下去。',
    },
    twoTwoTwoCorner: {
      name: '2-2-2 转角',
      about: '外侧的两个 2 在别处都只放得下一颗雷，所以各给中间的 2 一颗。角上的格子安全。',
    },
    split: {
      name: '分摊',
      about:
        '一个数字的格子全被另外两个数字分掉，而两者需要的雷加起来与它相同。两者的雷都被用完，其余的格子安全。',
    },
    chain: {
      name: '连锁',
      about: '两个数字不够用时，把“最多”或“至少”从一个数字传到下一个：一组格子的雷数会限制下一组。',
    },
    counting: {
      name: '数雷',
      about: '快结束时，剩余雷数也是线索。如果数字已经用掉剩下的全部雷，其他格子就都安全。',
    },
  },
};
