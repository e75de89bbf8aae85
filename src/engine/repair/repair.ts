// From edits that pass the small cases to one that the judge itself accepts.
import type { Judgement } from '../judge/judgement';
import type { Repair } from '../judge/result';
import type { Runner } from '../judge/runner';
import { judgeInFull } from '../second-round/second-round';
import type { Suite } from '../judge/suite';
import { editedSources, type EditRunner } from './edit-runner';
import { type Pointer, pointerFor } from './ranking';
import type { Search } from './search';

export interface Mended {
  file: string;
  line: number;
  repair: Repair;
}

const MAX_JUDGED = 3;

/** Gives `'unclear'` where edits pass on lines that have nothing to do with each other. */
export async function findRepair(
  suite: Suite,
  { files }: EditRunner,
  search: Search,
  runner: Runner,
): Promise<Mended | 'unclear' | undefined> {
  for (let judged = 0; judged < MAX_JUDGED; judged++) {
    const passing = await search.run();
    if (passing.length === 0) return undefined;
    const pointer = pointerFor(passing);
    if (!pointer) return 'unclear';

    const sources = editedSources(files, pointer.candidate.edits);
    const rewrite = (source: string, file: string): string => sources.get(file) ?? source;
    const result = await judgeInFull(
      suite,
      { file: files[0].file, rewrite },
      { runner, stopAtFailure: true },
    );
    const last = result.runs.at(-1)?.testCase;
    const isSlow = result.verdict === 'time-limit';
    if (!result.failure || (isSlow && last?.kind === 'large')) {
      const changed = files.flatMap(({ file, source }) =>
        sources.has(file) ? { file, before: source, after: sources.get(file)! } : [],
      );
      return mended(pointer, changed, result);
    }
    if (isSlow) return undefined;
    await search.refute(pointer.candidate, last);
  }
  return undefined;
}

function mended(
  { candidate, file, line }: Pointer,
  files: Repair['files'],
  result: Judgement,
): Mended {
  const { edits } = candidate;
  const elsewhere = edits.filter((it) => it.file !== file || !it.lines.includes(line));
  const repair: Repair = {
    kind: 'repair',
    changes: edits.length,
    isMissing: edits[0].rule === 'add',
    others: elsewhere.map((it) => ({ file: it.file, line: it.lines[0] })),
    passes: result.failure ? 'small' : 'all',
    files,
  };
  return { file, line, repair };
}
