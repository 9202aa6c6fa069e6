import { access } from './access';
import { challenges } from './challenges';
import { coach } from './coach';
import { errors } from './errors';
import { files } from './files';
import { game } from './game';
import { history } from './history';
import { lessons } from './lessons';
import { proofs } from './proofs';
import { settings } from './settings';

export const zh = {
  ...game,
  ...settings,
  ...history,
  ...files,
  ...errors,
  ...coach,
  ...proofs,
  ...lessons,
  ...access,
  ...challenges,
};
