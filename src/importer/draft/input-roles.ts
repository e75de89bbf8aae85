import type { Value } from '../../spec/notation';
import { fits, type Type } from '../signature/types';
import type { Binding } from './binding';
import type { Input } from './model';
import type { Notes } from './notes';

export const INTEGER: Type = { base: 'int', depth: 0, nullable: false };

const PLAIN_TYPES = [0, 1, 2].flatMap((depth) =>
  (['int', 'float', 'string', 'boolean'] as const).map((base) => ({ ...INTEGER, base, depth })),
);

export function isOne(base: Type['base']): (input: Input) => boolean {
  return ({ type }) => type.base === base && type.depth === 0;
}

/** A `TreeNode` that the examples write as a number is a node of the tree before it. */
export function markTreeNodes(inputs: Input[], notes: Notes): void {
  const [tree, ...others] = inputs.filter(isOne('tree'));
  for (const input of others) {
    if (input.samples.length === 0 || !input.samples.every(Number.isInteger)) continue;
    Object.assign(input, { nodeOf: tree.name, type: INTEGER });
    notes.leaveUnread(`${input.name} is a node of ${tree.name}`);
  }
}

/** The inputs that every example names, but that the signature does not take. */
export function setupInputs(bindings: Binding[], passed: Input[], notes: Notes): Input[] {
  const setups = [...(bindings[0]?.extras.keys() ?? [])].flatMap((name): Input[] => {
    if (!bindings.every(({ extras }) => extras.has(name))) return [];
    const samples = bindings.map(({ extras }) => extras.get(name) as Value);
    const type = PLAIN_TYPES.find((it) => samples.every((sample) => fits(sample, it)));
    return type ? [{ name, type, samples, isSetup: true }] : [];
  });
  const uses = linkLists(passed.filter(isOne('list')), setups.filter(isOne('int')));
  for (const { name } of setups) {
    const use = uses.get(name) ?? 'has no effect';
    notes.ask(`The input ${name} has no parameter. It is kept as setup(), and ${use}. Check that.`);
    notes.leaveUnread(`how ${name} relates to the other inputs`);
  }
  return setups;
}

/** LeetCode's two ways of describing lists that an array cannot. Gives what each input does. */
function linkLists([first, second]: Input[], setups: Input[]): Map<string, string> {
  const has = (name: string): boolean => setups.some((setup) => setup.name === name);
  if (first && !second && has('pos')) {
    first.links = "cycleAt: 'pos'";
    return new Map([['pos', `says where the tail of ${first.name} points back to`]]);
  }
  if (second && has('skipA') && has('skipB')) {
    second.links = `joins: { list: '${first.name}', at: 'skipA', after: 'skipB' }`;
    const use = `says where ${second.name} joins ${first.name}`;
    return new Map(['skipA', 'skipB'].map((name) => [name, use]));
  }
  return new Map();
}
