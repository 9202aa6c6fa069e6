// Puts Rust's errors and notices into words.

import type {
  BoardError,
  CommandError,
  Fault,
  Notice,
  OpenError,
  ReadError,
  SolveError,
} from '../backend/generated/types';
import { t } from '.';
import { describePuzzleFault } from './puzzle-faults';
import { describePlace } from './speech';

const describeSides = ({ width, height }: { width: number; height: number }) =>
  `${width}×${height}`;

function describeBoardError(error: BoardError): string {
  switch (error.kind) {
    case 'width':
    case 'height':
    case 'mines':
      return t(`boardErrors.${error.kind}`, { width: 0, height: 0, mines: 0, ...error.detail });
    case 'singleCell':
      return t('boardErrors.singleCell');
    case 'levelSyntax':
    case 'cellSyntax':
    case 'unknownShape':
    case 'cannotWrap':
      return t(`boardErrors.${error.kind}`, { text: error.detail });
    case 'offBoard':
      return t('boardErrors.offBoard', {
        place: describePlace(error.detail.cell),
        size: describeSides(error.detail.size),
      });
    case 'raggedRow':
      return t('boardErrors.raggedRow', { ...error.detail, row: error.detail.row + 1 });
    case 'symbol':
      return t('boardErrors.symbol', {
        place: describePlace(error.detail.cell),
        symbol: error.detail.symbol,
      });
  }
}

function describeFault(fault: Fault): string {
  switch (fault.kind) {
    case 'board':
      return describeBoardError(fault.detail);
    case 'otherPuzzle':
    case 'firstLine':
    case 'damaged':
      return t(`faults.${fault.kind}`);
    case 'unknownVersion':
      return t('faults.unknownVersion', {
        name: fault.detail.format,
        version: fault.detail.version,
      });
    case 'missingNumber':
      return t('faults.missingNumber', { field: fault.detail.key });
    case 'eventLine':
      return t('faults.eventLine', fault.detail);
    case 'sizeMismatch':
      return t('faults.sizeMismatch', {
        stated: describeSides(fault.detail.stated),
        found: describeSides(fault.detail.found),
      });
    case 'mineCount':
      return t('faults.mineCount', fault.detail);
    case 'startIsMine':
      return t('faults.startIsMine', { place: describePlace(fault.detail) });
  }
}

export function describeReadError(error: ReadError): string {
  if (error.kind === 'unreadable') return t(`fileErrors.${error.detail.kind}`);
  if (error.kind === 'invalid') return describeFault(error.detail);
  return t(`readErrors.${error.kind}`);
}

function describeOpenError(error: OpenError): string {
  return 'fault' in error ? describePuzzleFault(error.fault) : describeReadError(error);
}

function describeSolveError(error: SolveError): string {
  if (error.kind === 'tooComplex') return t('solveErrors.tooComplex');
  const { kind, detail } = error.detail;
  switch (kind) {
    case 'clash':
      return t('solveErrors.clash', { count: detail.length });
    case 'totalTooLow':
      return t('solveErrors.totalTooLow', { count: detail.least, total: detail.total });
    case 'totalTooHigh':
      return t('solveErrors.totalTooHigh', { count: detail.most, total: detail.total });
    case 'totalUnreachable':
      return t('solveErrors.totalUnreachable', { count: detail.total });
    default:
      return t(`solveErrors.${kind}`);
  }
}

/** The solver's errors are sentences. The others are causes, to be put in one. */
export function describeCommandError(error: CommandError): string {
  if (error.kind === 'solve') return describeSolveError(error.cause);
  return error.kind === 'history' ? t(`historyErrors.${error.cause.kind}`) : t('malformed');
}

export function describeNotice(notice: Notice): string {
  switch (notice.kind) {
    case 'historyNotSaved':
    case 'fileFailed':
      return t(`notices.${notice.kind}`, {
        file: notice.file,
        cause: t(`historyErrors.${notice.cause.kind}`),
      });
    case 'notShown':
      return t('notices.notShown', { cause: t(`historyErrors.${notice.cause.kind}`) });
    case 'settingsNotSaved':
      return t('notices.settingsNotSaved', {
        file: notice.file,
        cause: t(`fileErrors.${notice.cause.kind}`),
      });
    case 'notOpened':
      if ('fault' in notice.cause && notice.cause.level !== null) {
        return t('notices.levelNotOpened', {
          file: notice.file ?? t('notices.pastedText'),
          level: notice.cause.level,
          cause: describeOpenError(notice.cause),
        });
      }
      return t('notices.notOpened', {
        file: notice.file ?? t('notices.pastedText'),
        cause: describeOpenError(notice.cause),
      });
    case 'notExported':
      return t(`writeErrors.${notice.cause}`);
    case 'historyRescued':
      return t('notices.historyRescued', {
        keptAs: notice.keptAs,
        games: t('games', { count: notice.games }),
      });
    case 'gamesDamaged':
      return t('notices.gamesDamaged', { count: notice.games });
    case 'gamesUnranked':
      return t('notices.gamesUnranked');
    case 'restored':
      return t('notices.restored', { games: t('games', { count: notice.games }) });
    case 'settingsDamaged':
      return t('notices.settingsDamaged', { keptAs: notice.keptAs });
    case 'saved':
      return t('notices.saved', { file: notice.file });
  }
}
