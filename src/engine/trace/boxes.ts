// The values of a collection as boxes, for strips and tables alike.
import memoize from 'lodash/memoize';
import type { Box } from '../live/figure';
import {
  entriesOf,
  isRef,
  isSame,
  type LiveObject,
  type LiveValue,
  UNDEFINED,
} from '../live/model';
import type { Replay } from './replay';
import { rolesOf } from './roles';
import type { Sight } from './sight';

export const MAX_TEXT = 2000;
const MAX_TONES = 5;
const MAX_STEADY_WIDTH = 12;
const QUIET = /^(·|0|"0"|false|null|"\.?"|-?Infinity)$/;

/** What must not change from step to step. */
interface SteadyLook {
  /** A grid that holds only strings shows them without quotes. */
  isText: boolean;
  width: number;
  tones: Map<string, number>;
}

export const steadyLookOf = memoize((replay: Replay) =>
  memoize((id: number) => lookOf(id, replay)),
);
steadyLookOf.cache = new WeakMap();

function lookOf(id: number, replay: Replay): SteadyLook {
  const { history } = replay;
  const roles = rolesOf(replay);
  const isGrid = roles.of(id).kind === 'grid';
  const rows = (isGrid ? roles.membersOf(id) : [id]).map((it) => history.contentsOf(it));
  const valuesIn = (items: LiveObject[]): LiveValue[] =>
    [...new Set(items.flatMap(({ values }) => values))].filter((it) => !isRef(it));
  const values = valuesIn(rows.flat());
  const isText =
    isGrid && values.length > 0 && values.every((it) => typeof it === 'string' && it.trim() !== '');
  const textsOf = (all: LiveValue[]): string[] => [
    ...new Set(all.map((it) => boxText(it, replay, replay.heapAt(0), isText))),
  ];
  const [texts, first] = [textsOf(values), textsOf(valuesIn(rows.map(([item]) => item)))];

  // A table that starts full of one value is being filled in. In a map, each value means something.
  const isFilledIn = first.length === 1 && history.versions.get(id)!.from[0] > 0;
  const telling = texts
    .filter((it) => !isQuiet(it, isText) && !(isFilledIn && it === first[0]))
    .sort();
  const toneOf = (text: string, at: number): number =>
    isFilledIn ? 0 : telling.length <= MAX_TONES ? at : first.includes(text) ? 2 : 1;
  return {
    isText,
    width: Math.min(MAX_STEADY_WIDTH, Math.max(1, ...texts.map((it) => it.length))),
    tones: new Map(telling.map((it, at) => [it, toneOf(it, at)])),
  };
}

function isQuiet(text: string, isBare: boolean): boolean {
  return QUIET.test(isBare ? `"${text}"` : text);
}

function boxText(
  value: LiveValue,
  replay: Replay,
  heap: (id: number) => LiveObject,
  isBare: boolean,
): string {
  if (isSame(value, UNDEFINED)) return '·';
  return isBare ? String(value) : replay.briefText(value, heap, MAX_TEXT);
}

export function boxesOf(object: number, sight: Sight, isBare = false): Box[] {
  const item = sight.heap(object);
  return entriesOf(item).map(([at, value]) => {
    const key = item.kind === 'set' ? value : at;
    const text = boxText(value, sight.replay, sight.heap, isBare);
    const isAltered =
      isRef(value) && !sight.replay.linkage.familyOf(value) && sight.before(value.id);
    return {
      text,
      isQuiet: item.kind === 'array' && isQuiet(text, isBare),
      mark: isAltered ? 'written' : sight.markOf(object, key),
      origin: { object, key },
    };
  });
}
