import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { CORE_SCHEMA, load } from 'js-yaml';
import { readText } from '../../support/decode';
import { codeOf, messageOf, UserError } from '../../support/errors';
import { isFile } from '../../support/files';
import { isUntouchedFile } from './untouched';
import type { Workspace } from './workspace';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a problem's `README.md` says. */
export interface Readme {
  title: string;
  titleZh?: string;
  /** NeetCode's slug, where it is not ours. */
  neetcode?: string;
  difficulty: Difficulty;
  topic: string;
  lists: string[];
  /** The names of lessons, the main one first. They give the idea away. */
  patterns: string[];
  /** Still being written: `kata verify` lists what it lacks, but a full check does not fail. */
  draft: boolean;
  /** The Markdown after the front matter. */
  statement: string;
}

/** The fields of a Markdown file's front matter, and the text after it. */
export function splitFrontMatter(text: string): [fields: Record<string, unknown>, body: string] {
  const match = /^---\n([^]*?)\n---\n/.exec(text);
  if (!match) throw new UserError('It must start with front matter between two --- lines.');
  return [parseYaml(match[1]), text.slice(match[0].length).trim()];
}

function parseReadme(text: string): Readme {
  const [fields, statement] = splitFrontMatter(text);
  const { title, titleZh, neetcode, difficulty, topic, lists = [], draft = false } = fields;
  const patterns = [fields.patterns ?? []].flat().map(String);

  const expect = (holds: boolean, fix: string): void => {
    if (!holds) throw new UserError(`Its front matter needs ${fix}.`);
  };
  expect(typeof title === 'string' && title !== '', 'a title');
  expect(titleZh === undefined || typeof titleZh === 'string', 'titleZh as text');
  expect(neetcode === undefined || typeof neetcode === 'string', 'neetcode as a slug');
  expect(DIFFICULTIES.includes(difficulty as Difficulty), 'a difficulty: easy, medium or hard');
  expect(typeof topic === 'string' && topic !== '', 'a topic');
  expect(Array.isArray(lists), 'lists as an array, such as [hot100]');
  expect(typeof draft === 'boolean', 'draft as true or false');

  const names = { title, titleZh, neetcode };
  return { ...names, difficulty, topic, lists, patterns, draft, statement } as Readme;
}

function parseYaml(text: string): Record<string, unknown> {
  try {
    return (load(text, { schema: CORE_SCHEMA }) ?? {}) as Record<string, unknown>;
  } catch (error) {
    throw new UserError(`Its front matter is not YAML: ${messageOf(error).split('\n')[0]}`);
  }
}

const FOLDER_NAME = /^(\d+)-(.+)$/;

/** A problem is its folder, named `0052-n-queens-ii`. Nothing in it is read until it is needed. */
export class Problem {
  readonly folderName: string;
  readonly number: number;
  readonly slug: string;
  /** The folder of a different problem that has the same number, and that this one hides. */
  hides?: string;
  private readme?: Readme & { fault?: string };

  constructor(readonly folder: string) {
    this.folderName = path.basename(folder);
    const [, number, slug] = FOLDER_NAME.exec(this.folderName) ?? [];
    this.number = Number(number);
    this.slug = slug;
  }

  /** A broken README gives stand-ins and a `fault`, so that it cannot break other problems. */
  get details(): Readme & { fault?: string } {
    try {
      this.readme ??= parseReadme(readText(this.file('README.md')));
    } catch (error) {
      const fault = codeOf(error) === 'ENOENT' ? 'It is missing.' : messageOf(error);
      const standIns = { difficulty: 'medium', topic: 'Other', draft: false } as const;
      this.readme = {
        ...standIns,
        title: this.slug,
        lists: [],
        patterns: [],
        statement: '',
        fault,
      };
    }
    return this.readme;
  }

  /** `52. N-Queens II` */
  get heading(): string {
    return `${this.number}. ${this.details.title}`;
  }

  file(name: string): string {
    return path.join(this.folder, name);
  }

  /** Every file in the folder, however deep. */
  files(): string[] {
    const names = readdirSync(this.folder, { recursive: true, encoding: 'utf8' });
    return names
      .sort()
      .map((name) => this.file(name))
      .filter(isFile);
  }

  /** The references that have been written, plainest first. */
  references(): string[] {
    const numberOf = (name: string): number => Number(/^solution(\d+)\.ts$/.exec(name)?.[1]);
    return readdirSync(this.folder)
      .filter((name) => numberOf(name) >= 0)
      .sort((a, b) => numberOf(a) - numberOf(b))
      .map((name) => this.file(name))
      .filter((file) => !isUntouchedFile(file));
  }
}

/** By number. The learner's own problem hides a shipped one of the same number. */
export function listProblems(workspace: Workspace): Problem[] {
  const byNumber = new Map<number, Problem>();
  for (const parent of workspace.problemFolders.filter((folder) => existsSync(folder))) {
    for (const entry of readdirSync(parent, { withFileTypes: true })) {
      if (entry.isFile() || !FOLDER_NAME.test(entry.name)) continue;
      const problem = new Problem(parent + path.sep + entry.name);
      const rival = byNumber.get(problem.number);
      const wins = !rival || (path.dirname(rival.folder) === parent && looksShipped(rival));
      const [winner, loser] = wins ? [problem, rival] : [rival, problem];
      if (loser && (loser.folderName !== winner.folderName || winner.details.draft)) {
        winner.hides = loser.folder;
      }
      byNumber.set(problem.number, winner);
    }
  }
  return [...byNumber.values()].sort((a, b) => a.number - b.number);
}

/** In a checkout both sorts share one folder. Every shipped problem is finished, on a list, and has patterns. */
export function looksShipped({ details }: Problem): boolean {
  return !details.draft && details.lists.length > 0 && details.patterns.length > 0;
}
