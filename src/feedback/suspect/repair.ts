// From edits that pass a few cases to one that the judge itself accepts.
import { judge } from '../../judge/judge';
import type { Repair, Result } from '../../judge/result';
import type { Runner } from '../../judge/runner';
import { secondRound } from '../../judge/second-round';
import type { Suite } from '../../judge/suite';
import { placeOf, type Pointer, pointerFor } from './ranking';
import type { Sample } from './sample';
import { type Candidate, Search } from './search';
import type { Test } from './suspect.probe';
import { editedSources, type Tryout } from './tryout';

export interface Mended {
  file: string;
  line: number;
  repair: Repair;
}

const MAX_ROUNDS = 6;
const MAX_JUDGED = 3;
const MAX_RIVALS = 4;
const ANY_SMALL_CASE = 300_000;

/** Gives `'unclear'` where edits pass on lines that have nothing to do with each other. */
export async function findRepair(
  suite: Suite,
  tryout: Tryout,
  sample: Sample,
  runner: Runner,
): Promise<Mended | 'unclear' | undefined> {
  const search = await Search.start(tryout, sample);
  const small = suite.cases.filter(({ kind }) => kind !== 'large').map(asTest);
  const vetted = new Set<Candidate>();
  let passing: Candidate[] = [];
  let hasPaired = false;

  const refute = async (loser: Candidate, test: Test): Promise<void> => {
    passing = passing.filter((it) => it !== loser);
    if (test.input.length > 20_000) return;
    search.learn(test);
    const marks = await tryout.run(
      passing.map(({ edits }) => edits),
      [test],
    );
    passing = passing.filter((_, index) => marks[index].failed.length === 0);
  };
  /** A rival that passed the sample by luck must not silence the note. Says whether all held. */
  const vetRivals = async (): Promise<boolean> => {
    const sorted = passing.toSorted((a, b) => a.cost - b.cost);
    const leaders = sorted.filter(
      (it, index) => sorted.findIndex((other) => placeOf(other) === placeOf(it)) === index,
    );
    for (const rival of leaders.slice(0, MAX_RIVALS).filter((it) => !vetted.has(it))) {
      const [{ failed }] = await tryout.run([rival.edits], small);
      vetted.add(rival);
      if (failed.length > 0) return refute(rival, small[failed[0]]).then(() => false);
    }
    return true;
  };

  for (let round = 0, judged = 0; round < MAX_ROUNDS && judged < MAX_JUDGED; round++) {
    passing.push(...(await search.next(passing)));
    if (passing.length === 0 && !hasPaired) [passing, hasPaired] = [await search.pairs(), true];
    if (passing.length === 0) return undefined;
    const pointer = pointerFor(passing);
    if (!pointer) {
      if (await vetRivals()) return 'unclear';
      continue;
    }
    const sources = editedSources(tryout.files, pointer.candidate.edits);
    const target = {
      file: tryout.files[0].file,
      rewrite: (source: string, file: string) => sources.get(file) ?? source,
    };
    const result = await secondRound(
      await judge(suite, target, { runner, stopAtFailure: true }),
      runner,
    );
    judged++;
    const last = result.runs.at(-1)?.testCase;
    const isOnlySlow = result.verdict === 'time-limit' && last?.kind === 'large';
    if (!result.failure || isOnlySlow) return mended(pointer, tryout, sources, result);
    if (result.verdict === 'time-limit') return undefined;
    if (last) await refute(pointer.candidate, asTest(last));
    else passing = passing.filter((it) => it !== pointer.candidate);
  }
  return undefined;
}

function asTest({ input, expected }: Omit<Test, 'limit'>): Test {
  return { input, expected, limit: ANY_SMALL_CASE };
}

function mended(
  { candidate, file, line }: Pointer,
  tryout: Tryout,
  sources: Map<string, string>,
  { failure }: Result,
): Mended {
  const { edits } = candidate;
  const elsewhere = edits.filter((it) => it.file !== file || !it.lines.includes(line));
  const repair: Repair = {
    kind: 'repair',
    changes: edits.length,
    isMissing: edits[0].rule === 'add',
    others: elsewhere.map((it) => ({ file: it.file, line: it.lines[0] })),
    passes: failure ? 'small' : 'all',
    files: tryout.files.flatMap(({ file, source }) =>
      sources.has(file) ? { file, before: source, after: sources.get(file)! } : [],
    ),
  };
  return { file, line, repair };
}
