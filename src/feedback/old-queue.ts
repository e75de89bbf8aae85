import type { Program } from '../compile/compile';
import type { Note } from '../judge/result';

const QUEUE_CLASS = /\b(?:Min|Max)?PriorityQueue\b/;
const OLD_OPTIONS = /PriorityQueue(?:<[^(]*>)?\(\s*\{\s*priority\b|new PriorityQueue\(\s*\{/;
const OLD_WRAPPER = /\.(?:element|priority)\b|\{[^{}]*\b(?:element|priority)\b[^{}]*\}\s*=[^=>]/;
const OWN_WRAPPER = /\.(?:enqueue|push)\(\s*\{[^}]*\b(?:element|priority)\b/;

/** For a failing attempt: many published solutions were written for version 5 of the queue. */
export function oldQueueNote({ source, declared }: Program): Note | undefined {
  const usesOurs = QUEUE_CLASS.test(source) && !declared.some((name) => QUEUE_CLASS.test(name));
  const unwraps = OLD_WRAPPER.test(source) && !OWN_WRAPPER.test(source);
  if (!usesOurs || !(unwraps || OLD_OPTIONS.test(source))) return undefined;
  return {
    kind: 'old-api',
    text:
      'This looks written for the old priority-queue API. In version 6, as on LeetCode, dequeue() ' +
      'and front() return the item itself (drop .element), and the constructor takes a function: ' +
      'new MinPriorityQueue((item) => item.cost), not { priority: … }.',
  };
}
