import { CORE_SCHEMA, load } from 'js-yaml';
import { messageOf, UserError } from '../support/errors';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a problem's `README.md` says. */
export interface Details {
  title: string;
  titleZh?: string;
  difficulty: Difficulty;
  topic: string;
  lists: string[];
  /** Still being written: `kata verify` lists what it lacks, but a full check does not fail. */
  draft: boolean;
  /** The Markdown after the front matter. */
  statement: string;
}

export function parseReadme(text: string): Details {
  const match = /^---\n([^]*?)\n---\n/.exec(text);
  if (!match) throw new UserError('It must start with front matter between two --- lines.');
  const { title, titleZh, difficulty, topic, lists = [], draft = false } = parseYaml(match[1]);

  const expect = (holds: boolean, fix: string): void => {
    if (!holds) throw new UserError(`Its front matter needs ${fix}.`);
  };
  expect(typeof title === 'string' && title !== '', 'a title');
  expect(titleZh === undefined || typeof titleZh === 'string', 'titleZh as text');
  expect(DIFFICULTIES.includes(difficulty as Difficulty), 'a difficulty: easy, medium or hard');
  expect(typeof topic === 'string' && topic !== '', 'a topic');
  expect(Array.isArray(lists), 'lists as an array, such as [hot100]');
  expect(typeof draft === 'boolean', 'draft as true or false');

  const statement = text.slice(match[0].length).trim();
  return { title, titleZh, difficulty, topic, lists, draft, statement } as Details;
}

function parseYaml(text: string): Record<string, unknown> {
  try {
    return (load(text, { schema: CORE_SCHEMA }) ?? {}) as Record<string, unknown>;
  } catch (error) {
    throw new UserError(`Its front matter is not YAML: ${messageOf(error).split('\n')[0]}`);
  }
}
