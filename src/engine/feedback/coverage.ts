import { locate, type Location, type Program } from '../compile/compile';
import type { Judgement } from '../judge/judgement';
import type { Note } from '../judge/result';
import type { Runner } from '../judge/runner';
import { parse, walk } from '../syntax/parse';

/** Runs the cases again with V8 counting, and finds the statements that none of them reaches. */
export async function coverageNote(
  { runs }: Judgement,
  program: Program,
  runner: Runner,
): Promise<Note | undefined> {
  const ended = runs.filter(
    ({ verdict }) => verdict !== 'time-limit' && verdict !== 'memory-limit',
  );
  if (ended.length === 0) return undefined;
  await runner.reload(true);
  // Counting slows the code down, and a new process would have lost the counts so far.
  const inputs = ended.map(({ testCase }) => testCase.input);
  for await (const { isFatal } of runner.runAll(inputs, runner.limits.runMs))
    if (isFatal) return undefined;
  const { answer: blocks } = await runner.ask('blocks', undefined);
  const tree = parse(program.code, 'js');
  if (!blocks || !tree) return undefined;

  const innermostFirst = blocks.sort(
    (a, b) => a.endOffset - a.startOffset - (b.endOffset - b.startOffset),
  );
  const unreached = new Map<string, Location>();
  walk(tree.program, (node) => {
    const isStep = node.type === 'VariableDeclaration' || node.type.endsWith('Statement');
    if (!isStep || node.type === 'BlockStatement' || node.type === 'EmptyStatement') return;
    const block = innermostFirst.find(
      (it) => it.startOffset <= node.start! && node.start! < it.endOffset,
    );
    const { line, column } = node.loc!.start;
    const location = block?.count === 0 && locate(program, { line, column: column + 1 });
    if (location) unreached.set(`${location.file}:${location.line}`, location);
  });
  return { kind: 'coverage', unreached: [...unreached.values()] };
}
