import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from 'interview-kata/bundle';
import type { Options } from 'prettier';
import type { Difficulty } from '../../library/front-matter';
import { renderStub } from '../../spec/stub';
import { explanation, readme } from './documents';
import type { Draft } from './draft';
import type { Identity } from './identity';

/** Each file's content, by its name. */
export type Files = Record<string, string>;

const SOLUTION_HEADER = `/* eslint @typescript-eslint/no-unused-vars: off -- delete this line once the body is written */

/**
 * Say the idea here, and then its time and space, as the other problems do.
 */`;

const MISTAKES = `import { mistakes } from 'interview-kata/spec';

export default mistakes([]);
`;

export async function filesOf(
  identity: Identity,
  difficulty: Difficulty,
  draft: Draft,
): Promise<Files> {
  const stub = renderStub(draft.signature);
  const exported = stub
    .replace(/^(?:\/\/.*\n)+\n/, '')
    .replace(/^(?=function |class )/gm, 'export ');
  return formatted({
    'README.md': readme(identity, difficulty, draft),
    'spec.ts': draft.specCode,
    'stub.ts': stub,
    'solution1.ts': `${SOLUTION_HEADER}\n${exported}`,
    'mistakes.ts': MISTAKES,
    'explanation.md': explanation(identity, draft),
  });
}

async function formatted(files: Files): Promise<Files> {
  const { format } = await import('prettier');
  const options = JSON.parse(
    readFileSync(path.join(packageRoot, '.prettierrc.json'), 'utf8'),
  ) as Options;
  const result: Files = {};
  for (const [name, text] of Object.entries(files)) {
    // Babel's parser loads several times faster than TypeScript's, and prints the same.
    const parser = name.endsWith('.md') ? 'markdown' : 'babel-ts';
    result[name] = await format(text, { ...options, parser });
  }
  return result;
}

/** The folder appears whole or not at all. */
export function writeFolder(folder: string, files: Files): void {
  const staging = path.join(path.dirname(folder), `.new-${process.pid}`);
  const firstCreated = mkdirSync(staging, { recursive: true });
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(staging, name), text);
    renameSync(staging, folder);
  } catch (error) {
    rmSync(firstCreated ?? staging, { recursive: true, force: true });
    throw error;
  }
}
