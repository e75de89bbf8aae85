import ts from 'typescript';

export interface Mutant {
  source: string;
  line: number;
  change: string;
}

const OPERATOR_SWAPS: Record<string, string[]> = {
  '<': ['<=', '>'],
  '<=': ['<', '>='],
  '>': ['>=', '<'],
  '>=': ['>', '<='],
  '===': ['!=='],
  '!==': ['==='],
  '+': ['-'],
  '-': ['+'],
  '+=': ['='],
  '&&': ['||'],
  '||': ['&&'],
};
const WORD_SWAPS: Record<string, string> = {
  'Math.min': 'Math.max',
  'Math.max': 'Math.min',
  'Math.floor': 'Math.ceil',
  true: 'false',
  false: 'true',
  Infinity: '0',
};

/** Every copy of the source with one flipped operator, one bound off by one, or one statement less. */
export function mutantsOf(source: string): Mutant[] {
  const file = ts.createSourceFile('reference.ts', source, ts.ScriptTarget.Latest, true);
  const mutants: Mutant[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isTypeNode(node)) return;
    for (const [target, text] of changesTo(node)) {
      mutants.push({
        source: source.slice(0, target.getStart()) + text + source.slice(target.getEnd()),
        line: file.getLineAndCharacterOfPosition(target.getStart()).line + 1,
        change: `${target.getText().split('\n')[0]} → ${text}`,
      });
    }
    node.forEachChild(visit);
  };
  visit(file);
  return mutants;
}

function changesTo(node: ts.Node): [target: ts.Node, text: string][] {
  if (ts.isBinaryExpression(node)) {
    const swaps = OPERATOR_SWAPS[node.operatorToken.getText()] ?? [];
    return swaps.map((text) => [node.operatorToken, text]);
  }
  if (ts.isNumericLiteral(node)) return [1, -1].map((step) => [node, `(${+node.text + step})`]);
  const isGuard = ts.isIfStatement(node) && !node.elseStatement;
  if (isGuard || ts.isExpressionStatement(node) || ts.isBreakOrContinueStatement(node)) {
    return [[node, '{}']];
  }
  return Object.hasOwn(WORD_SWAPS, node.getText()) ? [[node, WORD_SWAPS[node.getText()]]] : [];
}
