import fs from 'node:fs';
import path from 'node:path';
import { draftOf, Remarks } from '../../src/importer/draft';
import { readPage } from '../../src/importer/page';
import { evaluateSpec } from '../../src/importer/spec-code';
import { findStarter } from '../../src/importer/starter';

export const FIXTURES = ['browser.txt', 'chinese.txt', 'class.html', 'article.md'];

export function fixture(name: string): string {
  return fs.readFileSync(path.join(__dirname, '..', 'fixtures', 'pages', name), 'utf8');
}

/** Reads a page as `kata new` does, but writes nothing. */
export function imported(text: string) {
  const remarks = new Remarks();
  const page = readPage(text);
  const starter = findStarter(page.code, page.examples[0]?.input.join(' ') ?? '', remarks.warn);
  const draft = draftOf(page, starter!, remarks);
  const spec = evaluateSpec(draft.specCode);
  const { examples, unread = [], todo = [] } = spec.definition;
  return { ...draft, spec, examples, unread, todo, warnings: [...remarks.warnings] };
}

/** A page with only the parts that a test is about. */
export function pageOf(
  signature: string,
  { statement = 'Solve it.', examples = [] as string[], constraints = [] as string[] } = {},
): string {
  return ['9100. A Title', statement, ...examples, 'Constraints:', ...constraints, signature].join(
    '\n',
  );
}
