import type { ComponentChild } from 'preact';
import { commands } from '../backend/generated/commands';
import type { Column, Entry, Sort } from '../backend/generated/types';
import { t } from '../text';
import { describeDate, describeKind, describePercent, describeRatio } from '../text/describe';
import { exactSeconds } from '../text/time';
import { Button } from '../widgets/Button';
import { NameField } from '../widgets/NameField';

const CELLS: Record<Column, (entry: Entry) => ComponentChild> = {
  date: ({ startedAt }) => describeDate(startedAt),
  board: ({ kind }) => describeKind(kind),
  outcome: ({ figures }) => t(`statistics.outcomes.${figures.outcome}`),
  time: ({ figures }) => exactSeconds(figures.timeMs),
  bbbv: ({ figures }) => figures.bbbv,
  speed: ({ rates }) => describeRatio(rates.bbbvPerSecond),
  efficiency: ({ rates }) => describePercent(rates.efficiency),
  name: ({ name }) => name,
};

interface GameTableProps {
  entries: Entry[];
  columns: Column[];
  /** A table of records is numbered, and its names can be edited. */
  isRanked?: boolean;
  sort?: Sort;
  onSort?: (sort: Sort) => void;
  onWatch: (id: number) => void;
  onDelete?: (id: number) => void;
}

export function GameTable({
  entries,
  columns,
  isRanked,
  sort,
  onSort,
  onWatch,
  onDelete,
}: GameTableProps) {
  const heading = (column: Column) => {
    const order =
      sort?.column === column ? (sort.descending ? 'descending' : 'ascending') : undefined;
    const label = t(`statistics.columns.${column}`);
    return (
      <th key={column} class={column} aria-sort={order}>
        {onSort ? (
          <button
            type="button"
            onClick={() => onSort({ column, descending: order === 'ascending' })}
          >
            {label}
          </button>
        ) : (
          label
        )}
      </th>
    );
  };
  return (
    <table class="games">
      <thead>
        <tr>
          {isRanked && <th>{t('statistics.columns.place')}</th>}
          {columns.map(heading)}
          <th>{t('statistics.columns.notes')}</th>
          <th>
            <span class="unseen">{t('statistics.columns.actions')}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, place) => (
          <tr key={entry.id}>
            {isRanked && <td>{place + 1}</td>}
            {columns.map((column) => (
              <td key={column} class={column}>
                {isRanked && column === 'name' ? (
                  <NameField
                    name={entry.name}
                    onName={(name) => commands.renameEntry(entry.id, name)}
                  />
                ) : (
                  CELLS[column](entry)
                )}
              </td>
            ))}
            <Notes {...entry} />
            <td class="actions">
              <Button
                look="icon"
                glyph="film"
                label={t('result.watch')}
                onClick={() => onWatch(entry.id)}
              />
              {onDelete && (
                <Button
                  look="icon"
                  glyph="bin"
                  label={t('statistics.delete')}
                  onClick={() => onDelete(entry.id)}
                />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Notes({ figures, pauses, hasLeftChorded, hasAutoFlagged, practice }: Entry) {
  const holds = {
    noFlags: figures.noFlags,
    paused: pauses > 0,
    leftChord: hasLeftChorded,
    autoFlag: hasAutoFlagged,
  };
  const notes = (['noFlags', 'paused', 'leftChord', 'autoFlag'] as const).filter(
    (note) => holds[note],
  );
  return (
    <td class="notes">
      {practice && (
        <span class="chip" title={t(`practice.${practice}`)}>
          {t('practice.label')}
        </span>
      )}
      {notes.map((note) => (
        <span key={note} class="chip" title={t(`statistics.notes.${note}.about`)}>
          {t(`statistics.notes.${note}.name`)}
        </span>
      ))}
    </td>
  );
}
