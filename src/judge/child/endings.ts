import { isNativeError } from 'node:util/types';
import { SCRIPT_NAME } from '../../compile/evaluate';
import type { Position } from '../../compile/locate';
import { BadAnswer, show } from '../../spec/scene';
import { clip } from '../../support/words';
import type { Ending } from '../protocol';
import { MissingEntry } from './entries';

const OUT_OF_MEMORY = /allocation failed|Invalid string length|maximum size exceeded/;
const FRAME = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`, 'g');

/** Turns anything thrown into plain data. `progress` says how far the case had come. */
export function endingOf(thrown: unknown, progress?: string): Ending {
  const placed = (message: string): string => (progress ? `${message} (${progress})` : message);
  if (thrown instanceof MissingEntry) return { kind: 'no-entry', name: thrown.message };
  if (thrown instanceof BadAnswer) {
    return { kind: 'bad-answer', message: placed(thrown.message), shown: thrown.shown };
  }
  if (!isNativeError(thrown)) {
    return { kind: 'threw', message: placed(`It threw ${show(thrown)}`), stack: [] };
  }
  const [firstPart] = String(thrown.message).split('\nRequire stack:');
  const message = placed(clip(`${thrown.name}: ${firstPart}`, 500));
  if (thrown.name === 'RangeError' && OUT_OF_MEMORY.test(message)) {
    return { kind: 'memory-limit', message };
  }
  return { kind: 'threw', message, stack: positionsIn(String(thrown.stack)) };
}

function positionsIn(stack: string): Position[] {
  return [...stack.matchAll(FRAME)].map(([, line, column]) => ({ line: +line, column: +column }));
}
