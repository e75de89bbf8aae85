// The values of a collection as boxes, for strips and tables alike.
import memoize from 'lodash/memoize';
import type { Box } from '../live/figure';
import { entriesOf, isRef, isUndefined, type LiveObject, type LiveValue } from '../live/model';
import type { Replay } from './replay';
import type { Role } from './roles';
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

export const steadyLookOf = memoize(({ kind }: Role, id: number, replay: Replay): SteadyLook => {
  const { history } = replay;
  const rows = (kind === 'grid' ? history.membersOf(id) : [id]).map(history.contentsOf);
  const valuesIn = (items: LiveObject[]): LiveValue[] =>
    [...new Set(items.flatMap(({ values }) => values))].filter((it) => !isRef(it));
  const values = valuesIn(rows.flat());
  const isText =
    kind === 'grid' &&
    values.length > 0 &&
    values.every((it) => typeof it === 'string' && it.trim());
  const [texts, first] = [values, valuesIn(rows.map(([item]) => item))].map((all) => [
    ...new Set(all.map((it) => boxText(it, replay, 0, isText))),
  ]);

  // A table that starts full of one value is being filled in. In a map, each value means something.
  const isFilledIn = first.length === 1 && history.versions.get(id)!.from[0] > 0;
  const telling = texts.filter((it) => !isQuiet(it, isText) && !(isFilledIn && it === first[0]));
  const toneOf = (text: string, at: number): number =>
    isFilledIn ? 0 : telling.length <= MAX_TONES ? at : first.includes(text) ? 2 : 1;
  return {
    isText,
    width: Math.min(MAX_STEADY_WIDTH, Math.max(1, ...texts.map((it) => it.length))),
    tones: new Map(telling.sort().map((it, at) => [it, toneOf(it, at)])),
  };
});
steadyLookOf.cache = new WeakMap();

function isQuiet(text: string, isBare: boolean): boolean {
  return QUIET.test(isBare ? `"${text}"` : text);
}

function boxText(value: LiveValue, replay: Replay, index: number, isBare: boolean): string {
  if (isUndefined(value)) return '·';
  return isBare ? String(value) : replay.briefText(value, index, MAX_TEXT);
}

export function boxesOf(object: number, sight: Sight, isBare = false): Box[] {
  const { replay, index } = sight;
  const item = sight.heap(object);
  return entriesOf(item).map(([key, value]) => {
    const text = boxText(value, replay, index, isBare);
    const isAltered = isRef(value) && !replay.linkage.familyOf(value) && sight.before(value.id);
    return {
      text,
      isQuiet: item.kind === 'array' && isQuiet(text, isBare),
      mark: isAltered ? 'written' : sight.markOf(object, key),
      origin: { object, key },
    };
  });
}
