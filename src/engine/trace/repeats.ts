// The calls of a recursion that only do again what an earlier call has done.
import { isRef, type LiveValue } from '../live/model';
import type { CallInfo, Replay } from './replay';

const ROOM = 2000;

/**
 * A repeat has the arguments, the path through the code and the result of an earlier call. It makes
 * calls of its own, which a memo would have saved. It changes no object that was there before it, so
 * a step of backtracking is none.
 */
export function repeatedCalls(replay: Replay): Set<CallInfo> {
  const { calls, steps, history, linkage, recursive } = replay;
  const recursing = calls.filter(({ site }) => recursive.has(site));
  const callers = new Set(recursing.map(({ parent }) => parent));
  const isOlder = (id: number, { first }: CallInfo): boolean => !!replay.itemAt(id, first - 1);
  /** A node, or a collection that is filled in as a memo is, goes by its identity. */
  const keyOf = (value: LiveValue, call: CallInfo): LiveValue => {
    const isShared = isRef(value) && isOlder(value.id, call) && history.hasChanged(value.id);
    return isShared || linkage.familyOf(value) ? value : replay.briefText(value, call.first, ROOM);
  };

  const seen = new Set<string>();
  const isRepeat = (call: CallInfo): boolean => {
    const { id, name, first, last, result } = call;
    if (name === '' || !callers.has(id) || result === undefined) return false;
    const key = JSON.stringify([
      // The variables around it, such as an index that all calls share, count as arguments.
      replay.bindingsAt(first).map(({ value }) => keyOf(value, call)),
      call.steps.map((it) => steps[it].site),
      replay.briefText(result, last, ROOM),
    ]);
    const isNew = seen.size < seen.add(key).size;
    const changes = isNew ? [] : steps.slice(first + 1, last + 1).flatMap((it) => it.changes ?? []);
    return !isNew && !changes.some(([object]) => isOlder(object, call));
  };
  return new Set(recursing.filter(isRepeat));
}
