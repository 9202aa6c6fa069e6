export const guide = {
  about: { title: '关于 Clearwater', privacy: 'Clearwater 从不联网，你的对局只保存在这台电脑上。' },
};
