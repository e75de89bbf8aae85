import path from 'node:path';
import type { Problem } from '../library/problem';
import type { Workspace } from '../library/workspace';
import { UserError } from '../support/errors';
import { draftOf } from './draft/draft';
import { filesOf, writeFolder } from './draft/files';
import {
  checkedNumber,
  checkedSlug,
  checkedTitle,
  folderNameOf,
  freeNumber,
  slugOf,
} from './draft/identity';
import { Notes } from './draft/notes';
import { refuseDeepBrackets } from './page/limits';
import { visible } from './page/line';
import { readPage } from './page/page';
import { findStarter, SAMPLE_SIGNATURE, type Starter } from './signature/starter';

/** Puts a question until `accept` takes the answer. An empty answer means `suggestion`. */
export type Ask = <T>(
  question: string,
  accept: (answer: string) => T,
  suggestion?: string,
) => Promise<T>;

/** What the author gave. The rest overrides the page. */
export interface Request {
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
  /** Whether an unread constraint keeps generated cases off. */
  hasUnread: boolean;
  warnings: string[];
}

/** Writes a draft problem's folder. Without `ask`, whatever is missing is an error. */
export async function createProblem(
  request: Request,
  { workspace, problems }: { workspace: Workspace; problems: Problem[] },
  ask?: Ask,
): Promise<Created> {
  const notes = new Notes();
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
  const starterIn = (code: string): Starter | undefined =>
    findStarter(code, firstInput, notes.warn);
  const givenStarter = (code: string): Starter => {
    refuseDeepBrackets(code);
    const starter = starterIn(visible(code));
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
  const slug = checkedSlug(request.slug ?? slugOf(title, starter.entry.name), problems);

  if (!page.difficulty)
    notes.ask('No difficulty was given, so README.md says medium. Correct it there.');
  const identity = { number, slug, title };
  const draft = draftOf(page, starter, notes);
  const folder = path.join(workspace.root, 'problems', folderNameOf(identity));
  writeFolder(folder, await filesOf(identity, page.difficulty ?? 'medium', draft));
  return {
    folder,
    number,
    examples: draft.examples.filter(({ test }) => test).length,
    hasUnread: notes.unread.size > 0,
    warnings: [...notes.warnings],
  };
}
