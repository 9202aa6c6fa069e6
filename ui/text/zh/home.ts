export const home = {
  home: { title: '主页' },
};
