// Proves that a run never ends, without waiting for it.
import type { MeteredCopy } from '../../engine/cost/metered';
import type { Host } from '../../engine/judge/child/host';
import { installHooks, valuesIn } from '../../engine/syntax/hooks';

declare module '../../engine/judge/protocol' {
  interface Jobs {
    endless: typeof endless;
  }
}

/** Each step counts as one, and so does each character of a state. */
const MAX_WORK = 200_000;

/**
 * Whether a loop comes back to the very state that it has had. A call or an iterator may hold state
 * that no variable shows, so only turns with neither between them are compared.
 */
export default function endless(
  host: Host,
  { copy: { program, sites, mistake }, input }: { copy: MeteredCopy; input: unknown },
): boolean {
  const states = new Set<string>();
  let [isEndless, room] = [false, MAX_WORK];
  installHooks({
    step(site) {
      if (isEndless || --room < 0) throw new Error('The run has shown enough.');
      if (sites[site].kind === 'function') states.clear();
    },
    call: (_, value) => (states.clear(), value),
    // A loop's site comes right after that of its statement, where it starts afresh.
    statement: (site) => void (sites[site + 1]?.kind === 'loop' && states.clear()),
    turn(site, scope) {
      if (/\b(of|in)\b/.test(sites[site].text)) states.clear();
      const state = `${site} ${stateOf(valuesIn(sites[site], scope), [])}`;
      isEndless ||= states.has(state);
      states.add(state);
      room -= state.length;
    },
  });
  host.attempt(() => {
    host.load({ ...host.loaded!.request, program, mistake });
    host.run(input);
  });
  return isEndless;
}

/** Equal texts mean equal values, linked in the same way. */
function stateOf(value: unknown, seen: unknown[]): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Object(value) !== value) return String(value);
  if (seen.includes(value)) return `#${seen.indexOf(value)}`;
  seen.push(value);
  const fields = Object.entries(value!).map(([key, it]) => `${key}: ${stateOf(it, seen)}`);
  return `{${fields.join()}}`;
}
