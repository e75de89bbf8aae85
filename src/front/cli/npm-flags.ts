// npm keeps any flag that comes before `--`, and the run would not be the one asked for.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { readText } from '../../support/decode';
import { UserError } from '../../support/errors';

/** Flags that people try on `npm test`, but that only `kata judge` has. */
export const JUDGE_FLAGS = ['--reveal', '--growth', '--types'];

/** The flags that people type after each script. */
const SCRIPT_FLAGS = {
  start: ['--no-watch'],
  test: [
    ...['-t <name>', '--testNamePattern <name>', '--seed <n>', '--references', '--watch'],
    ...['--watchAll', '--json', '--bail', '--coverage', '--onlyChanged', ...JUDGE_FLAGS],
  ],
};

export function refuseSwallowedFlags(script: keyof typeof SCRIPT_FLAGS): void {
  if (process.env.npm_lifecycle_script !== `node kata ${script}`) return;
  const set = new Set(Object.keys(process.env).map((name) => name.toLowerCase()));
  const variableOf = (flag: string): string =>
    `npm_config_${flag.replace(/^-+(?:no-)?| .*/g, '').toLowerCase()}`;
  const flag = SCRIPT_FLAGS[script].find((it) => set.has(variableOf(it)));
  if (!flag) return;
  const fix = JUDGE_FLAGS.includes(flag)
    ? `It belongs to judge: node kata judge 52 ${flag}`
    : `Call the command directly: node kata ${script} 52 ${flag}`;
  throw new UserError(`npm kept ${flag.split(' ')[0]} for itself. ${fix}`);
}

/**
 * `--no-cache` is not valid for npm, so it leaves no variable. Only the log of the running npm
 * shows it. If that is taken for another npm's, the cost is that more is judged.
 */
export function npmKeptNoCache(env = process.env): boolean {
  const { npm_lifecycle_script: script, npm_config_cache: cache = '', npm_config_logs_dir } = env;
  const folder = npm_config_logs_dir ?? path.join(cache, '_logs');
  if (script !== 'node kata test' || !existsSync(folder)) return false;
  return readdirSync(folder).some((name) => {
    try {
      const log = readText(path.join(folder, name));
      return / verbose argv .*"--no-cache"/.test(log) && !/ verbose exit /.test(log);
    } catch {
      // Another npm has just cleared it away.
      return false;
    }
  });
}
