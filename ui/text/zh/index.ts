import { access } from './access';
import { challenges } from './challenges';
import { coach } from './coach';
import { errors } from './errors';
import { files } from './files';
import { game } from './game';
import { guide } from './guide';
import { history } from './history';
import { home } from './home';
import { lessons } from './lessons';
import { proofs } from './proofs';
import { puzzle } from './puzzle';
import { puzzleProofs } from './puzzle-proofs';
import { puzzleRules } from './puzzle-rules';
import { sea } from './sea';
import { settings } from './settings';
import { voyage } from './voyage';

export const zh = {
  ...game,
  ...settings,
  ...history,
  ...home,
  ...guide,
  ...files,
  ...errors,
  ...coach,
  ...proofs,
  ...puzzleRules,
  ...puzzleProofs,
  ...sea,
  ...puzzle,
  ...lessons,
  ...access,
  ...challenges,
  ...voyage,
};
