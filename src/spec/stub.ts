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
};

/** The starting code in LeetCode's form, laid out as Prettier would. */
export function renderStub({ className, declarations, nodeKinds }: Signature): string {
  const notes = nodeKinds.map((kind) => `// Predefined: ${NODE_NOTES[kind]}\n`).join('');
  const code = className
    ? `class ${className} {\n${declarations.map((it) => render(it, '  ', '')).join('\n')}}\n`
    : declarations.map((it) => render(it, '', 'function ')).join('\n');
  return notes ? `${notes}\n${code}` : code;
}

function render({ name, params, returns }: Declaration, indent: string, keyword: string): string {
  const typed = params.map((param) => `${param.name}: ${param.type}`);
  const open = `${indent}${keyword}${name}(`;
  const close = `)${returns ? `: ${returns}` : ''} {`;
  let head = open + typed.join(', ') + close;
  if (head.length > LINE_WIDTH) {
    head = [open, ...typed.map((param) => `${indent}  ${param},`), indent + close].join('\n');
  }
  return `${head}\n${indent}  ${BODY}\n${indent}}\n`;
}
