import { readdirSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import { readText } from '../../support/decode';
import { splitFrontMatter } from './problem';

/** A page of `patterns/`. */
export interface Lesson {
  name: string;
  title: string;
  summary: string;
  /** False for a page that no problem names, such as the traps of JavaScript. */
  isPattern: boolean;
  text: string;
}

/** In the order of teaching: each leans only on those before it. */
export function readLessons(): Lesson[] {
  const folder = path.join(packageRoot, 'patterns');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.md') && name !== 'README.md')
    .map((file) => {
      const [fields, text] = splitFrontMatter(readText(path.join(folder, file)));
      const name = path.basename(file, '.md');
      const { title = name, summary = '', order = Infinity, pattern } = fields;
      return {
        name,
        title: String(title),
        summary: String(summary),
        order: Number(order),
        isPattern: pattern !== false,
        text,
      };
    })
    .sort((a, b) => a.order - b.order);
}
