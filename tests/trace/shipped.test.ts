import path from 'node:path';
import { buildSync } from 'esbuild';
import { sumBy } from 'lodash';
import { cleanEnv, REPO, runProcess, TUNED_NODE } from '../support/practice-folder';
import type { Comparison } from './compare-shipped';

test('every reference and mistake answers its examples alike, traced or not, and is drawn truly', async () => {
  const outfile = path.join(REPO, '.cache', 'compare-shipped.js');
  const entryPoints = [path.join(__dirname, 'compare-shipped.ts')];
  buildSync({
    entryPoints,
    outfile,
    bundle: true,
    packages: 'external',
    external: ['#bootstrap/*'],
    platform: 'node',
  });

  const env = cleanEnv();
  const { stdout, stderr } = await runProcess(process.execPath, [TUNED_NODE, outfile], { env });
  expect(stderr).toBe('');
  const found = JSON.parse(stdout.split('\n').at(-1)!) as Comparison[];
  expect(found.flatMap(({ differences }) => differences)).toEqual([]);
  expect(found.flatMap(({ falsehoods }) => falsehoods)).toEqual([]);
  expect(sumBy(found, 'compared')).toBeGreaterThan(1000);
  expect(sumBy(found, 'endless')).toBeLessThan(sumBy(found, 'compared') / 50);
}, 600_000);
