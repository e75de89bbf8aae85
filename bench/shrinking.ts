import { smallestFailure } from '../src/engine/feedback/shrink';
import { judge } from '../src/engine/judge/judge';
import { withReference } from '../src/engine/judge/reference';
import { withRunner } from '../src/engine/judge/runner';
import { loadSuite } from '../src/engine/judge/suite';
import { loadMistakes, loadProblem } from '../src/engine/library/load';
import type { Problem } from '../src/engine/library/problem';
import { mapOnAllCores } from '../src/support/pool';
import { median, share } from './support';

const SMALL = 10;

/** The size of the input that the judge reports for each shipped wrong-answer mistake. */
export async function benchShrinking(problems: Problem[]): Promise<void> {
  const sizes = (await mapOnAllCores(problems, reportedSizes)).flat();
  const small = sizes.filter((size) => size <= SMALL).length;
  console.log(
    `\nReported inputs of size ${SMALL} or less: ${share(small, sizes.length)}; target 90%`,
  );
  console.log(`Median size: ${median(sizes)}`);
}

async function reportedSizes(problem: Problem): Promise<number[]> {
  const suite = await loadSuite(await loadProblem(problem));
  const { spec, reference } = suite;
  const { program, mistakes } = await loadMistakes(problem);
  const sizes: number[] = [];
  await withRunner((runner) =>
    withReference(suite, reference!, async (referenceRunner) => {
      for (const [mistake, { verdict, flaw }] of mistakes.entries()) {
        if (verdict !== 'wrong-answer') continue;
        const { failure: first, runs } = await judge(
          suite,
          { file: program.file, mistake },
          { runner },
        );
        const evidence = { suite, reference: reference!, program, runs, runner };
        const failure = (await smallestFailure(evidence, referenceRunner)) ?? first;
        const size = spec.size(failure!.input);
        if (size > SMALL) console.log(`${problem.folderName}: size ${size} for one that ${flaw}`);
        sizes.push(size);
      }
    }),
  );
  return sizes;
}
