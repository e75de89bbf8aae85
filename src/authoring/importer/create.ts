// `kata new`: settles the problem's number, title and slug, and writes its folder.
import path from 'node:path';
import type { Problem } from '../../engine/library/problem';
import type { Workspace } from '../../engine/library/workspace';
import { UserError } from '../../support/errors';
import { clip } from '../../support/words';
import { draftOf } from './draft';
import { writeDraft } from './files';
import { readPage } from './page';
import { Remarks } from './remarks';
import { findStarter, SAMPLE_SIGNATURE, type Starter } from './starter';
import { refuseDeepBrackets, visible } from './text';

/** Puts a question until `accept` takes the answer. An empty answer means `suggestion`. */
export type Ask = <T>(
  question: string,
  accept: (answer: string) => T,
  suggestion?: string,
) => Promise<T>;

/** What the author gave. The rest overrides the page. */
export interface NewProblem {
  page?: string;
  number?: string;
  slug?: string;
  title?: string;
  signature?: string;
}

export interface Created {
  folder: string;
  number: number;
  /** How many examples became tests. */
  examples: number;
  warnings: string[];
}

/** Writes a draft problem's folder. Without `ask`, whatever is missing is an error. */
export async function createProblem(
  request: NewProblem,
  { workspace, problems }: { workspace: Workspace; problems: Problem[] },
  ask?: Ask,
): Promise<Created> {
  const remarks = new Remarks();
  const page = readPage(request.page ?? '');
  const hasPage = request.page !== undefined;
  const need = <T>(
    what: string,
    fix: string,
    accept: (answer: string) => T,
    suggestion?: string,
  ): Promise<T> => {
    if (ask) return ask(what, accept, suggestion);
    const cause = hasPage
      ? `The page has no ${what} that can be read.`
      : `With no page, a ${what} is needed.`;
    throw new UserError(`${cause} Give ${fix}`);
  };

  const firstInput = page.examples[0]?.input.join(' ') ?? '';
  const starterIn = (code: string[]): Starter | undefined => findStarter(code, firstInput, remarks);
  const givenStarter = (code: string): Starter => {
    refuseDeepBrackets(code);
    const starter = starterIn([visible(code)]);
    if (starter) return starter;
    throw new UserError(
      `That signature declares no function or class. Write it as: ${SAMPLE_SIGNATURE}`,
    );
  };
  const starter =
    request.signature !== undefined
      ? givenStarter(request.signature)
      : (starterIn(page.code) ??
        (await need(
          'signature',
          `one in TypeScript, JSDoc or Java: --signature "${SAMPLE_SIGNATURE}"`,
          givenStarter,
        )));

  const statedTitle = request.title ?? page.title;
  const title =
    statedTitle === undefined
      ? await need('title', 'one with --title.', checkedTitle)
      : checkedTitle(statedTitle);

  const free = String(freeNumber(problems));
  const acceptNumber = (text: string): number => checkedNumber(text, problems);
  const statedNumber =
    request.number ?? page.number?.toString() ?? (hasPage || ask ? undefined : free);
  const number =
    statedNumber === undefined
      ? await need('number', `a free one: --number ${free}`, acceptNumber, free)
      : acceptNumber(statedNumber);
  const slug = checkedSlug(
    request.slug ?? freeSlug(slugOf(title, starter), number, problems, remarks),
    problems,
  );

  if (!page.difficulty)
    remarks.warn('No difficulty was given, so README.md says medium. Correct it there.');
  // A signature may bring the definition of its _Node with it.
  const code = [visible(request.signature ?? ''), ...page.code];
  const draft = draftOf({ ...page, code }, starter, remarks);
  const folder = path.join(
    workspace.root,
    'problems',
    `${String(number).padStart(4, '0')}-${slug}`,
  );
  await writeDraft(folder, { number, title }, draft);
  return {
    folder,
    number,
    examples: draft.examples.filter(({ test }) => test).length,
    warnings: [...remarks.warnings],
  };
}

/** Above LeetCode's own numbers. */
const FIRST_OWN_NUMBER = 9001;
const MAX_SLUG = 80;
const MAX_TITLE = 200;
const SLUG = /^[a-z\d]+(?:-[a-z\d]+)*$/;

export function freeNumber(problems: Problem[]): number {
  const taken = new Set(problems.map(({ number }) => number));
  let number = FIRST_OWN_NUMBER;
  while (taken.has(number)) number++;
  return number;
}

function checkedNumber(text: string, problems: Problem[]): number {
  const number = Number(text);
  const free = freeNumber(problems);
  if (!/^\d{1,6}$/.test(text) || number === 0) {
    throw new UserError(
      `A number is from 1 to 999999, not "${clip(text, 40)}". Try --number ${free}`,
    );
  }
  const holder = problems.find((problem) => problem.number === number);
  if (!holder) return number;
  throw new UserError(
    `The number ${number} already belongs to ${holder.folderName}. Give a free one: --number ${free}`,
  );
}

function checkedSlug(slug: string, problems: Problem[]): string {
  if (!SLUG.test(slug) || slug.length > MAX_SLUG) {
    throw new UserError(
      `A slug is up to ${MAX_SLUG} lowercase letters, digits and single hyphens, not ` +
        `"${clip(slug, 40)}". Give one such as --slug two-sum`,
    );
  }
  const holder = holderOf(slug, problems);
  if (!holder) return slug;
  throw new UserError(
    `The slug ${slug} already belongs to ${holder.folderName}. Give another with --slug.`,
  );
}

/** Look-ups ignore hyphens, and could not tell `3-sum` from `3sum`. */
function holderOf(slug: string, problems: Problem[]): Problem | undefined {
  const keyOf = (text: string): string => text.replaceAll('-', '').toLowerCase();
  return problems.find((problem) => keyOf(problem.slug) === keyOf(slug));
}

/** The author did not choose this slug, so a clash is no reason to stop. */
function freeSlug(slug: string, number: number, problems: Problem[], remarks: Remarks): string {
  if (slug === '') return `problem-${number}`;
  const holder = holderOf(slug, problems);
  if (!holder) return slug;
  const numbered = `${slug.slice(0, MAX_SLUG - 7).replace(/-$/, '')}-${number}`;
  remarks.warn(`The slug ${slug} belongs to ${holder.folderName}, so this one is ${numbered}.`);
  return numbered;
}

function checkedTitle(text: string): string {
  const title = visible(text).replace(/\s+/g, ' ').trim();
  if (title !== '' && title.length <= MAX_TITLE) return title;
  throw new UserError(`A title is 1 to ${MAX_TITLE} characters long. Give one with --title.`);
}

/** From the title where it is in Latin letters, and otherwise from the function's name. */
function slugOf(title: string, starter: Starter): string {
  // LeetCode calls many classes Solution, and then only a method says what the problem is.
  const names = [starter.entry, ...starter.methods.toReversed()];
  const entry = names.find(({ name }) => !/^solution$/i.test(name))?.name ?? '';
  const plain = title.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  const isLatin = /[a-z]/i.test(plain) && !/[^\P{L}a-zA-Z]/u.test(plain);
  const name = isLatin
    ? plain
    : entry.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '-');
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return words.join('-').slice(0, MAX_SLUG).replace(/-$/, '');
}
