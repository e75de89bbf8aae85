import type { NodeKind } from './nodes';
import type { Declaration, Signature } from './spec';

export const NOT_IMPLEMENTED = 'Not implemented';

const BODY = `throw new Error('${NOT_IMPLEMENTED}');`;
const LINE_WIDTH = 100;

const NODE_NOTES: Record<NodeKind, string> = {
  list: 'new ListNode(val?: number, next?: ListNode | null)',
  tree: 'new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)',
  graph: 'new _Node(val?: number, neighbors?: _Node[])',
  'random-list': 'new _Node(val?: number, next?: _Node | null, random?: _Node | null)',
  'next-tree':
    'new _Node(val?: number, left?: _Node | null, right?: _Node | null, next?: _Node | null)',
  'n-ary-tree': 'new _Node(val?: number, children?: _Node[])',
  'quad-tree':
    'new _Node(val?: boolean, isLeaf?: boolean, topLeft?: _Node | null,\n' +
    '//   topRight?: _Node | null, bottomLeft?: _Node | null, bottomRight?: _Node | null)',
};

/** The starting code in LeetCode's form, laid out as Prettier would. */
export function renderStub(signature: Signature): string {
  const { nodeKinds, predefined } = signature;
  const notes = nodeKinds.map((kind) => `// Predefined: ${NODE_NOTES[kind]}\n`);
  if (predefined) notes.push(`${head(predefined, '', 'declare function ', ';')}\n`);
  return [notes.join(''), renderCode(signature)].filter(Boolean).join('\n');
}

function renderCode({ className, wrapper, declarations }: Signature): string {
  if (className) {
    return `class ${className} {\n${declarations.map((it) => render(it, '  ', '')).join('\n')}}\n`;
  }
  if (!wrapper) return declarations.map((it) => render(it, '', 'function ')).join('\n');
  const inner = render({ ...declarations[0], name: '' }, '  ', 'return function ');
  return `${head(wrapper, '', 'function ', ' {')}\n${inner.trimEnd()};\n}\n`;
}

function render(declaration: Declaration, indent: string, keyword: string): string {
  return `${head(declaration, indent, keyword, ' {')}\n${indent}  ${BODY}\n${indent}}\n`;
}

function head(declaration: Declaration, indent: string, keyword: string, end: string): string {
  const { name, params, returns } = declaration;
  const typed = params.map((param) => `${param.name}: ${param.type}`);
  const open = `${indent}${keyword}${name}(`;
  const close = `)${returns ? `: ${returns}` : ''}${end}`;
  const line = open + typed.join(', ') + close;
  if (line.length <= LINE_WIDTH) return line;
  return [open, ...typed.map((param) => `${indent}  ${param},`), indent + close].join('\n');
}
