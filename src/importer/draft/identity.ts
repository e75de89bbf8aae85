import type { Problem } from '../../library/problem';
import { UserError } from '../../support/errors';
import { clip } from '../../support/words';
import { visible } from '../page/line';

export interface Identity {
  number: number;
  slug: string;
  title: string;
}

/** Above LeetCode's own numbers. */
const FIRST_OWN_NUMBER = 9001;
const MAX_SLUG = 80;
const MAX_TITLE = 200;
const SLUG = /^[a-z\d]+(?:-[a-z\d]+)*$/;

export function folderNameOf({ number, slug }: Identity): string {
  return `${String(number).padStart(4, '0')}-${slug}`;
}

export function freeNumber(problems: Problem[]): number {
  const taken = new Set(problems.map(({ number }) => number));
  let number = FIRST_OWN_NUMBER;
  while (taken.has(number)) number++;
  return number;
}

export function checkedNumber(text: string, problems: Problem[]): number {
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

export function checkedSlug(slug: string, problems: Problem[]): string {
  if (!SLUG.test(slug) || slug.length > MAX_SLUG) {
    throw new UserError(
      `A slug is up to ${MAX_SLUG} lowercase letters, digits and single hyphens, not ` +
        `"${clip(slug, 40)}". Give one such as --slug two-sum`,
    );
  }
  // Look-ups ignore hyphens, and could not tell `3-sum` from `3sum`.
  const keyOf = (text: string): string => text.replaceAll('-', '').toLowerCase();
  const holder = problems.find((problem) => keyOf(problem.slug) === keyOf(slug));
  if (!holder) return slug;
  throw new UserError(
    `The slug ${slug} already belongs to ${holder.folderName}. Give another with --slug.`,
  );
}

export function checkedTitle(text: string): string {
  const title = visible(text).replace(/\s+/g, ' ').trim();
  if (title !== '' && title.length <= MAX_TITLE) return title;
  throw new UserError(`A title is 1 to ${MAX_TITLE} characters long. Give one with --title.`);
}

/** From the title where it is in Latin letters, and otherwise from the function's name. */
export function slugOf(title: string, entry: string): string {
  const plain = title.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  const isLatin = /[a-z]/i.test(plain) && !/[^\P{L}a-zA-Z]/u.test(plain);
  const name = isLatin
    ? plain
    : entry.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '-');
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return words.join('-').slice(0, MAX_SLUG).replace(/-$/, '');
}
