// ts-jest, for a learner's own tests and the files that they import.
import { TsJestTransformer, type TsJestTransformOptions } from 'ts-jest';
import { kindOf } from '../../app/naming';
import { readText } from '../../support/decode';
import { declaredNames, languageOf, parse } from '../../engine/syntax/parse';

class ExportingTransformer extends TsJestTransformer {
  /** Code in LeetCode's form exports nothing, so a test could not import it. */
  override process(
    _source: string,
    file: string,
    options: TsJestTransformOptions,
  ): { code: string } {
    const text = readText(file);
    const tree = kindOf(file) === 'code' ? parse(text, languageOf(file)) : undefined;
    const exported = (tree ? declaredNames(tree) : []).map(
      (name) => `if (typeof ${name} !== 'undefined') module.exports.${name} ??= ${name};`,
    );
    // TypeScript would keep the imports of an .mjs or .mts file, which Jest cannot run.
    const asScript = file.replace(/\.m([jt]s)$/i, '.$1');
    return super.process([text, ';', ...exported].join('\n'), asScript, options);
  }
}

export default {
  createTransformer: (options: ConstructorParameters<typeof TsJestTransformer>[0]) =>
    new ExportingTransformer(options),
};
