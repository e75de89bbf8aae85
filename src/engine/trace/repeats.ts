// The calls of a recursion that only do again what an earlier call has done.
import { isRef, isSame, UNDEFINED } from '../live/model';
import type { Binding, CallInfo, Replay } from './replay';

/**
 * A repeat has the arguments, the path through the code and the result of an earlier call, and makes
 * calls of its own, which a memo would have saved. In backtracking the shared state differs, so
 * whatever the run changes and changes back must be the same too.
 */
export function repeatedCalls(replay: Replay): Set<CallInfo> {
  const { calls, steps, history, recursive } = replay;
  const callers = new Set(
    calls.filter(({ site }) => recursive.has(site)).map(({ parent }) => parent),
  );
  if (callers.size === 0) return new Set();
  const undone = [...history.versions]
    .filter(
      ([, { items }]) =>
        items.length > 2 && new Set(items.map((it) => JSON.stringify(it))).size < items.length,
    )
    .map(([id]) => id);
  const seen = new Set<string>();
  const repeats = calls.filter((call) => {
    const result = steps[call.returned ?? -1]?.result;
    if (
      !callers.has(call.id) ||
      !recursive.has(call.site) ||
      result === undefined ||
      isSame(result, UNDEFINED)
    )
      return false;
    const isRelinked = ({ value }: Binding): boolean =>
      isRef(value) && !!replay.linkage.familyOf(value) && history.contentsOf(value.id).length > 1;
    if (replay.argumentsOf(call).some(isRelinked)) return false;
    const heap = replay.heapAt(call.first);
    // A collection that changes, such as a memo, goes by its identity, and any other by its content.
    const args = replay.argumentsOf(call).map(({ value }) => {
      const isFixed =
        isRef(value) &&
        !replay.linkage.familyOf(value) &&
        history.contentsOf(value.id).length === 1;
      return isFixed ? replay.briefText(value, heap, 2000) : value;
    });
    const state = undone.map((id) => replay.itemAt(id, call.first)?.values);
    const path = call.steps.map((index) => steps[index].site);
    const outcome = replay.linkage.familyOf(result)
      ? result
      : replay.briefText(result, replay.heapAt(call.returned!));
    const key = JSON.stringify([call.site, args, state, path, outcome]);
    return seen.has(key) || !seen.add(key);
  });
  return new Set(repeats.filter(({ name }) => name !== ''));
}
