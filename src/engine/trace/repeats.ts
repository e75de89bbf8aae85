// The calls of a recursion that only do again what an earlier call has done.
import { isRef, type LiveValue } from '../live/model';
import type { CallInfo, Replay } from './replay';

/**
 * A repeat has the arguments, the path through the code and the result of an earlier call, and makes
 * calls of its own, which a memo would have saved. A call that relinks nodes is none. Nor is a step of
 * backtracking, which works on shared state that the run changes and changes back.
 */
export function repeatedCalls(replay: Replay): Set<CallInfo> {
  const { calls, steps, history, linkage, recursive } = replay;
  const recursing = calls.filter(({ site, name }) => recursive.has(site) && name !== '');
  if (recursing.length === 0) return new Set();
  const callers = new Set(calls.filter(({ site }) => recursive.has(site)).map((it) => it.parent));
  const undone = [...history.versions]
    .filter(([, { items }]) => new Set(items.map((it) => JSON.stringify(it))).size < items.length)
    .map(([id, { from }]) => ({ id, from }));
  const changes = (value: LiveValue): boolean =>
    isRef(value) && history.contentsOf(value.id).length > 1;
  /** A node, or a collection that changes as a memo does, goes by its identity. */
  const keyOf = (value: LiveValue, index: number): LiveValue =>
    linkage.familyOf(value) || changes(value) ? value : replay.briefText(value, index, 2000);

  const seen = new Set<string>();
  const isRepeat = (call: CallInfo): boolean => {
    const { id, site, first, last, returned, result } = call;
    if (!callers.has(id) || result === undefined) return false;
    const args = call.args.map(({ value }) => value);
    const shared = undone.filter(({ from }) => from[0] <= first);
    const backtracks = shared.some(({ from }) => from.some((it) => it > first && it <= last));
    if (backtracks || args.some((it) => linkage.familyOf(it) && changes(it))) return false;
    const key = JSON.stringify([
      site,
      args.map((it) => keyOf(it, first)),
      shared.map((it) => replay.itemAt(it.id, first)),
      call.steps.map((it) => steps[it].site),
      replay.briefText(result, returned!),
    ]);
    return seen.has(key) || !seen.add(key);
  };
  return new Set(recursing.filter(isRepeat));
}
