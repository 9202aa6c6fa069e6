export const guide = {
  about: {
    title: '关于 Clearwater',
    version: '版本 {{version}}',
    privacy: 'Clearwater 从不联网，没有账号，也不做任何跟踪。你的对局只保存在这台电脑上。',
    licences: '许可证',
    own: 'Clearwater 是采用 {{licence}} 许可证的自由软件。所用字体（{{fonts}}）采用 {{fontLicence}}。',
    others: '它使用了 {{libraries}} 等程序库，它们的许可证见随程序安装的 {{file}}。',
    readLicence: '阅读 {{licence}} 许可证',
  },
  guide: {
    tabs: { rules: '规则', controls: '操作', keys: '按键', log: '日志' },
    rules: {
      open: { name: '扫清海面', about: '水下藏着雷。翻开所有没有雷的格子就获胜，翻到雷就沉没。' },
      count: {
        name: '读懂数字',
        about: '数字表示邻格中的雷数，图中即周围八格。空白格的邻格没有雷，会自动翻开。',
      },
      flag: {
        name: '给雷插旗',
        about: '圈出的 1 只挨着一个未翻开的格子，那里就是雷。旗只是记号，不插也能获胜。',
      },
      chord: {
        name: '双击提速',
        about: '数字周围的旗插够后，点击它即可翻开其余邻格。旗插错了就会触雷。',
      },
    },
    modes: {
      name: '需要猜吗？',
      about:
        '无猜模式从不需要，每个盘面都能靠推理扫完。公平模式中，不得不猜时一定安全。经典模式则要看运气。',
    },
    records: {
      name: '怎样才算纪录？',
      about: '不借助帮助赢下一个新盘面。使用提示、概率、悔棋或重试后，本局算作练习，不计入纪录。',
    },
    shapes: {
      name: '其他形状怎么玩？',
      about:
        '与一格相接的格子都是它的邻格，只有角相接也算。马步盘面的邻格则是马走一步能到的格子；环绕盘面的对边彼此相连。',
    },
    devices: { mouse: '鼠标和触控板', touch: '触屏', keyboard: '快捷键' },
    controls: {
      open: { name: '单击', about: '翻开格子' },
      flag: { name: '右键或 Ctrl 加单击', about: '插旗或拔旗' },
      chord: { name: '点击数字', about: '翻开其余邻格。中键或左右键同按也可以' },
      hold: { name: '长按', about: '插旗，需先在设置中开启' },
      swap: { name: '插旗模式，或 {{swap}}', about: '让单击或轻点变为插旗' },
      zoom: { name: 'Ctrl 加滚轮，或捏合', about: '缩放' },
      pan: { name: '滚轮或双指滑动', about: '在大盘面上移动' },
      minimap: { name: '拖动小地图', about: '前往大盘面的任意位置' },
      tap: { name: '轻点', about: '翻开格子' },
      press: { name: '长按', about: '插旗，时长可在设置中调整' },
      tapNumber: { name: '轻点数字', about: '翻开其余邻格' },
      pinch: { name: '捏合', about: '缩放' },
      drag: { name: '拖动', about: '在大盘面上移动' },
    },
    underPointer:
      '{{flag}} 插旗，{{open}} 翻开。如果最后移动的是指针，就作用于指针下的格子，否则作用于键盘光标处。其余按键见“按键”。',
    shortcuts: {
      newGame: '新游戏',
      open: '打开文件',
      paste: '打开已复制的分享码',
      undo: '撤销（练习局）',
      redo: '重做（练习局）',
      settings: '设置',
      fullScreen: '全屏',
      quit: '退出',
    },
    legend: '每幅图中，圈出的数字能证明插旗处是雷、打勾处安全。选一个试试吧。',
    minesLeft: '剩余雷数：{{mines}}',
    noDrills: '做几道练习题，这里就会显示你的进步曲线。',
  },
};
