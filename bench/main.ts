import { cpus } from 'node:os';
import { packageRoot } from '#bootstrap/sources';
import { findProblem } from '../src/engine/library/lookup';
import { listProblems, type Problem } from '../src/engine/library/problem';
import { workspaceAt } from '../src/engine/library/workspace';
import { benchCompare, benchFigures } from './figures';
import { benchGrowth } from './growth';
import { benchMutation } from './mutation';
import { benchReal } from './real';
import { benchSecondRound } from './second-round';
import { benchShrinking } from './shrinking';
import { benchSpace } from './space';
import { benchSpeed } from './speed';
import { benchRepair, benchRepairSize } from './repair';
import { benchTrace } from './trace';
import { benchWeb } from './web';
import { benchTwoWeeks } from './two-weeks';
import { benchUsual } from './usual';

const SECTIONS: Record<string, (problems: Problem[]) => Promise<void>> = {
  speed: benchSpeed,
  shrinking: benchShrinking,
  repair: benchRepair,
  'repair-size': benchRepairSize,
  growth: benchGrowth,
  space: benchSpace,
  trace: benchTrace,
  usual: benchUsual,
  web: benchWeb,
  mutation: benchMutation,
  'second-round': benchSecondRound,
  'two-weeks': benchTwoWeeks,
};

/** These take a folder of submissions, where the others take problems. */
const FOLDER_SECTIONS: Record<string, (problems: Problem[], args: string[]) => Promise<void>> = {
  real: benchReal,
  figures: benchFigures,
  compare: benchCompare,
};

/** Mutation takes far longer than the rest, so it runs only when it is named. */
const DEFAULT_SECTIONS = ['speed', 'shrinking', 'repair', 'growth', 'space', 'trace'];

async function main([section, ...queries]: string[]): Promise<void> {
  const all = listProblems(workspaceAt(packageRoot)).filter(({ details }) => !details.draft);
  if (Object.hasOwn(FOLDER_SECTIONS, section)) return FOLDER_SECTIONS[section](all, queries);
  if (section && !Object.hasOwn(SECTIONS, section)) {
    throw new Error(
      `There is no section "${section}". Choose from: ${Object.keys({ ...SECTIONS, ...FOLDER_SECTIONS }).join(', ')}`,
    );
  }
  const problems = queries.length > 0 ? queries.map((query) => findProblem(all, query)) : all;
  console.log(
    `Node ${process.versions.node}, ${process.platform}, ${cpus().length} × ${cpus()[0].model}`,
  );
  for (const name of section ? [section] : DEFAULT_SECTIONS) {
    console.log(`\n## ${name}\n`);
    await SECTIONS[name](problems);
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
