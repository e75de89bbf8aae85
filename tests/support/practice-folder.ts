import { spawn, type SpawnOptions } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const REPO = path.resolve(__dirname, '..', '..');
export const KATA = path.join(REPO, 'kata.js');

/** Put before a long script, such as the compiler, it saves a fifth of the time. */
export const TUNED_NODE = path.join(REPO, 'tests', 'tuned-node.js');

export interface Ran {
  status: number | null;
  stdout: string;
  stderr: string;
  /** Both streams, in the order of arrival. */
  output: string;
}

export interface RunOptions {
  env?: Record<string, string>;
  stdin?: string | Buffer;
  cwd?: string;
}

/** This process's environment, less what npm and Jest added for the outer run. */
export function cleanEnv(): Record<string, string> {
  const outer = /^(npm_(lifecycle|package|command)|JEST_|INIT_CWD|FORCE_COLOR|KATA_HOME|NODE_ENV)/i;
  const kept = Object.entries(process.env).filter(([name]) => !outer.test(name));
  return Object.fromEntries(kept) as Record<string, string>;
}

/** From `environment.js`. */
declare function runInWarmProcess(
  kataFile: string,
  command: RunOptions & { args: string[] },
): Promise<Ran>;

export function runProcess(
  command: string,
  args: string[],
  { stdin, ...options }: SpawnOptions & Pick<RunOptions, 'stdin'>,
): Promise<Ran> {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, options);
    const ran = { stdout: '', stderr: '', output: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name]!.setEncoding('utf8').on('data', (text) => {
        ran[name] += text;
        ran.output += text;
      });
    }
    child.on('error', reject).on('close', (status) => resolve({ ...ran, status }));
    // A command that refuses its input may exit before it has read all of it.
    child.stdin!.on('error', () => undefined).end(stdin);
  });
}

const created: string[] = [];

afterAll(() => {
  for (const folder of created) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** A learner's folder of its own, so that no test touches the checkout's `solutions/`. */
export class PracticeFolder {
  /** Its name has a space and Chinese in it, as people's do. */
  readonly root = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'kata 练习 ')));
  kataFile: string = KATA;

  constructor(files: Record<string, string | Buffer> = {}) {
    created.push(this.root);
    for (const [name, content] of Object.entries(files)) this.write(name, content);
  }

  get env(): Record<string, string> {
    // Node parses extra certificates as it starts, which can double its start-up time.
    return { ...cleanEnv(), KATA_HOME: this.root, NODE_EXTRA_CA_CERTS: '' };
  }

  path(name: string): string {
    return path.join(this.root, name);
  }

  write(name: string, content: string | Buffer): string {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
    return this.path(name);
  }

  read(name: string): string {
    return fs.readFileSync(this.path(name), 'utf8');
  }

  has(name: string): boolean {
    return fs.existsSync(this.path(name));
  }

  /** Copies a shipped problem in, where it hides the original and may be edited. */
  copyProblem(folderName: string): this {
    const folder = path.join('problems', folderName);
    fs.cpSync(path.join(REPO, folder), this.path(folder), { recursive: true });
    return this;
  }

  /** Copies the tool in, so that a test may change its source or damage its cache. */
  copyTool(): this {
    for (const name of ['src', 'kata.js', 'jest.config.js', 'package.json']) {
      fs.cpSync(path.join(REPO, name), this.path(name), { recursive: true });
    }
    fs.symlinkSync(path.join(REPO, 'node_modules'), this.path('node_modules'), 'junction');
    this.kataFile = this.path('kata.js');
    return this;
  }

  /** Runs a command. It costs a new process only with a copy of the tool, or with NODE_OPTIONS. */
  kata(args: string[], options: RunOptions = {}): Promise<Ran> {
    const { env, stdin, cwd = this.root } = options;
    if (this.kataFile !== KATA || env?.NODE_OPTIONS) return this.kataInNewProcess(args, options);
    return runInWarmProcess(KATA, { args, cwd, stdin, env: { ...this.env, ...env } });
  }

  /** For what only a process shows: how the tool starts, and how it ends. */
  kataInNewProcess(args: string[], { env, stdin, cwd = this.root }: RunOptions = {}): Promise<Ran> {
    return runProcess(process.execPath, [this.kataFile, ...args], {
      cwd,
      stdin,
      env: { ...this.env, ...env },
    });
  }

  /** Runs a command with `--json`, and parses all that it printed. */
  async json(args: string[], options?: RunOptions) {
    return JSON.parse((await this.kata([...args, '--json'], options)).stdout);
  }
}

export function shipped(file: string): string {
  return fs.readFileSync(path.join(REPO, 'problems', file), 'utf8');
}

/** The result of `kata judge --json` for one attempt. `verdictOn` is cheaper: it explains nothing. */
export function judgeSource(problem: number, source: string | Buffer, extension = 'ts') {
  const folder = new PracticeFolder({ [`solutions/${problem}.${extension}`]: source });
  return folder.json(['judge', String(problem)]);
}
