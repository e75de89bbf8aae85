// Explanations edit and instrument the code, which costs far more than to judge it.
import { readText } from '../../support/decode';
import { grouped } from '../../support/words';
import { type Program, SOURCE_FILE } from './compile';

/** For a file and its local imports together. Learners' files seldom pass 120 lines. */
const SIZE_LIMIT = { lines: 600, characters: 30_000 };

/** Such as "1,204 lines, and the limit is 600". It is `undefined` for code within the limit. */
export function excessSize({ source, imports }: Program): string | undefined {
  const texts = [source, ...imports.filter((it) => SOURCE_FILE.test(it)).map(readText)];
  const size = {
    lines: texts.reduce((sum, text) => sum + text.trimEnd().split('\n').length, 0),
    characters: texts.reduce((sum, text) => sum + text.length, 0),
  };
  const unit = (['lines', 'characters'] as const).find((it) => size[it] > SIZE_LIMIT[it]);
  return unit && `${grouped(size[unit])} ${unit}, and the limit is ${grouped(SIZE_LIMIT[unit])}`;
}
