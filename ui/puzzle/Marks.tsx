import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Slip } from '../backend/generated/types';
import type { Spot } from '../board/geometry';
import { BADGES, RING } from '../board/overlay';
import { Label, Picture } from './Contents';
import { cellsOf, clueAt, letterOf } from './clues';
import type { Desk } from './desk';
import type { PuzzlePage } from './explain';
import { borderOf, onto, outlineOf, outlinesOf } from './paths';

/** A bright line edged with navy, so that it shows on sand and on water. */
function Edged({ look, d, transform }: { look: string; d: string; transform?: string }) {
  return (
    <g class={`edged ${look}`} transform={transform}>
      <path class="edge" d={d} />
      <path d={d} />
    </g>
  );
}

function Badge({ spot, kind }: { spot: Spot; kind: keyof typeof BADGES }) {
  const { plate, sign, fill, ink } = BADGES[kind];
  const dashes = kind === 'ifSafe' || kind === 'ifMine' ? '.08 .12' : undefined;
  return (
    <g data-mark={kind} data-cell={spot.index} transform={onto(spot, 0.82)} stroke={ink}>
      <path d={plate} fill={fill} stroke-width={0.05} stroke-dasharray={dashes} />
      <path d={sign} fill="none" stroke-width={0.1} />
    </g>
  );
}

/** The cell under the pointer or with the focus, and all that its clue counts. */
export function Pointed({ desk }: { desk: Desk }) {
  const [{ layout }, target, view] = [desk, desk.pointed.value, desk.view.value];
  if (!target) return null;
  const isQuiet = view.isSolved || (desk.hintPage.value && target.cell !== undefined);
  const shown = isQuiet ? undefined : clueAt(view, target);
  const cells = shown && shown.kind !== 'total' ? cellsOf(shown) : [];
  const spot = layout.spots[target.cell ?? -1];
  const post = layout.posts.find(({ clue }) => clue === target.clue);
  const counted = (isWet: boolean) =>
    outlinesOf(
      layout,
      cells.filter((cell) => (view.cells[cell] !== false) === isWet),
      0.08,
    );
  return (
    <g>
      <path class="counted wet" d={counted(true)} />
      <path class="counted dry" d={counted(false)} />
      {spot && <path class="hovered" d={outlineOf(spot)} />}
      {spot && <Edged look="cursor" d={outlineOf(spot, 0.08)} />}
      {post && <Edged look="cursor" d={RING} transform={around(post)} />}
    </g>
  );
}

const around = ({ x, y }: { x: number; y: number }) =>
  `translate(${x - 0.36} ${y - 0.36}) scale(.72)`;

/** What the message under the board speaks of. */
export function Marks({ desk }: { desk: Desk }) {
  const [message, page] = [desk.message.value, desk.hintPage.value];
  const element = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const marks = element.current;
    if (page && marks?.getBBox().width)
      marks.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [page]);
  return (
    <g class="marks" ref={element}>
      {page && <HintMarks desk={desk} page={page} />}
      {message?.kind === 'slip' && <SlipMarks desk={desk} {...message} />}
    </g>
  );
}

function HintMarks({ desk: { layout, view }, page }: { desk: Desk; page: PuzzlePage }) {
  const groups = [...new Set(page.cells.flatMap(({ group }) => group ?? []))];
  return (
    <g>
      {page.clues.map(({ id, role }) => {
        const shown = clueAt(view.value, { clue: id });
        if (!shown || shown.kind === 'total') return null;
        const spot = layout.spots[shown.clue.on ?? -1];
        const post = layout.posts.find(({ clue }) => clue === id);
        const sign = role === 'main' ? RING : 'M.1 .1h.8v.8H.1z';
        return (
          <g key={`${id} ${role}`}>
            {!spot && <Edged look={role} d={borderOf(layout, cellsOf(shown))} />}
            {post && <Edged look={role} d={sign} transform={around(post)} />}
            {spot && role === 'main' && <Edged look={role} d={RING} transform={onto(spot, 0.96)} />}
            {spot && role === 'source' && <Edged look={role} d={outlineOf(spot, 0.1)} />}
          </g>
        );
      })}
      {page.cells.map(({ id, mark, group }) => {
        const [spot, key] = [layout.spot(id), `${id} ${mark} ${group}`];
        if (view.value.cells[id] !== null) return null;
        if (mark !== 'group') return <Badge key={key} spot={spot} kind={mark} />;
        const letter = group === undefined ? '' : letterOf(groups.indexOf(group)).toLowerCase();
        return (
          <g key={key}>
            <Edged look="dotted" d={outlineOf(spot, 0.16)} />
            {groups.length > 1 && (
              <Label
                x={spot.x}
                y={spot.y - 0.03}
                size={0.42 * spot.form.span}
                text={letter}
                look="afloat"
              />
            )}
          </g>
        );
      })}
    </g>
  );
}

function SlipMarks(props: { desk: Desk; slip: Slip; showsLayout: boolean }) {
  const { desk, slip, showsLayout } = props;
  const spot = desk.layout.spot(slip.cell);
  return (
    <g>
      {showsLayout &&
        slip.layout.map((cell) => (
          <g key={cell} class="ghost" transform={onto(desk.layout.spot(cell), 0.9)}>
            <Picture name="mine" />
          </g>
        ))}
      {showsLayout && slip.isMine && <Badge spot={spot} kind="ifSafe" />}
      <g key={desk.view.value.slips} class="slipped">
        <Edged look="fault" d={RING} transform={onto(spot, 0.96)} />
      </g>
    </g>
  );
}
