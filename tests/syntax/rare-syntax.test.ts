import { Kata } from '../../src/app/kata';
import { workspaceAt } from '../../src/engine/library/workspace';
import { PracticeFolder } from '../support/practice-folder';
import { verdictOn } from '../support/verdict';

const kata = new Kata(workspaceAt(new PracticeFolder().root));
const problem = kata.problem('217');

const RIGHT = 'new Set(nums).size < nums.length';
const WRONG = 'new Set(nums).size <= nums.length';

/** Each has its one real statement on line 2. */
describe.each([
  [
    'two labels on a loop',
    `function containsDuplicate(nums) { a: b: for (const turn of [0, 1]) { if (!turn) continue a;
      return ${RIGHT};
    } }`,
  ],
  [
    'a namespace',
    `namespace Sets { export let calls = 0; export function repeats(nums: number[]) { calls++;
      return ${RIGHT};
    } }
    const containsDuplicate = (nums: number[]) => Sets.repeats(nums) && Sets.calls > 0;`,
  ],
  [
    'nested namespaces beside a class and types',
    `class A {} namespace A.B { export namespace C { export const repeats = (nums: number[]) => {
      return ${RIGHT};
    }; export interface I {} } }
    declare namespace D { const x: number; function f(): void; }
    namespace T { export type N = number; }
    import repeats = A.B.C.repeats;
    export const containsDuplicate = repeats;`,
  ],
  [
    'export =',
    `export = function (nums: number[]) {
      return ${RIGHT};
    };`,
  ],
  [
    'a static block',
    `class Solution { static containsDuplicate; static { this.containsDuplicate = (nums) => {
      return ${RIGHT};
    }; } }`,
  ],
])('%s', (_, text) => {
  const source = { text, language: 'ts' } as const;

  test('is accepted and traced', async () => {
    expect((await verdictOn(217, text)).verdict).toBe('accepted');
    const request = { problem, source, input: 'nums = [1,1]' };
    const { recording } = (await kata.trace(request)).trace;
    expect(recording.steps.map(({ site }) => recording.sites[site].line)).toContain(2);
  });

  test('is searched', async () => {
    const wrong = { ...source, text: text.replace(RIGHT, WRONG) };
    const { notes } = await kata.judge({ problem, source: wrong });
    expect(notes).toContainEqual(expect.objectContaining({ kind: 'suspect', line: 2 }));
  });
});
