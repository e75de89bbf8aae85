// Valid code that esbuild gets wrong is spelt another way for it, on the same lines.
import { findAll, languageOf, parse } from '../syntax/parse';

export function forEsbuild(source: string, file: string): string {
  return continueToNearestLabel(endAfterPostfix(source, file), file);
}

/**
 * After `i++` and a line break, JavaScript starts a new statement at `[`, `(` or a backtick. esbuild
 * joins the two lines instead, which would break right code, so the semicolon is written out for it.
 */
function endAfterPostfix(source: string, file: string): string {
  const joined = /(?:\+\+|--)(?=(?:\s|\/\/[^\n]*\n|\/\*(?:(?!\*\/)[^])*\*\/)*[[(`])/g;
  const tree = source.search(joined) >= 0 && parse(source, languageOf(file));
  if (!tree) return source;
  const updates = findAll(tree.program, 'UpdateExpression').filter(({ prefix }) => !prefix);
  const ends = new Set(updates.map(({ end }) => end));
  return source.replace(joined, (it, at: number) => (ends.has(at + 2) ? `${it};` : it));
}

/** In `a: b: for (…)` both labels name the loop, but esbuild lets `continue` use only `b`. */
function continueToNearestLabel(source: string, file: string): string {
  const tree = /\bcontinue[ \t]*[^\s;}]/.test(source) && parse(source, languageOf(file));
  if (!tree) return source;
  const renamed = findAll(tree.program, 'LabeledStatement').flatMap((outer) => {
    let nearest = outer;
    while (nearest.body.type === 'LabeledStatement') nearest = nearest.body;
    return findAll(outer, 'ContinueStatement').flatMap(({ label }) =>
      label?.name === outer.label.name ? { ...label, name: nearest.label.name } : [],
    );
  });
  return renamed
    .sort((a, b) => b.start! - a.start!)
    .reduce(
      (text, { start, end, name }) => text.slice(0, start!) + name + text.slice(end!),
      source,
    );
}
