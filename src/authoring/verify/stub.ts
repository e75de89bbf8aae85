import { judge } from '../../judge/judge';
import { withRunner } from '../../judge/runner';
import type { Suite } from '../../judge/suite';
import { isUntouchedStub } from '../../library/untouched';
import { renderStub } from '../../spec/stub';
import { readText } from '../../support/decode';
import { isFile } from '../../support/files';
import { type Finding, findingsIn } from './finding';
import { describeFailure } from './references';

export async function checkStub(suite: Suite): Promise<Finding[]> {
  return findingsIn('stub.ts', [await faultOf(suite)]);
}

async function faultOf(suite: Suite): Promise<string | undefined> {
  const { problem, spec, cases } = suite;
  const file = problem.file('stub.ts');
  const wanted = renderStub(spec.signature);
  const source = isFile(file) ? readText(file) : '';
  if (!isUntouchedStub(source)) {
    return `It holds more than a stub. Move the code to solutions/: npm start ${problem.number}`;
  }
  if (essenceOf(source) !== essenceOf(wanted)) {
    return `It must be the spec's signature. Make it:\n${wanted.trimEnd()}`;
  }
  const { result } = await withRunner((runner) =>
    judge({ ...suite, cases: cases.slice(0, 1) }, { file }, { runner, root: problem.folder }),
  );
  if (result.verdict === 'not-started') return undefined;
  return `It must get not-started, but gets ${describeFailure(result)} Check the names in spec.ts.`;
}

function essenceOf(source: string): string {
  return source.replace(/\/\*[^]*?\*\/|\/\/.*|\bexport\b|[\s,;'"]/g, '');
}
