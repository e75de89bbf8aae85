// What a compiled file is, for code that must load without the compiler or the spec vocabulary.
/** The function that a compiled file calls to hand out its top-level values. */
export const EXPOSE = '__kataExpose';

/** Classes that other sites wrap a solution in. */
export const WRAPPER_CLASSES = ['Solution', 'Codec'];

/** The top-level names that the judge may call, and so must be able to reach. */
export function exposedNames(spec: {
  entries: readonly string[];
  definition?: { otherEntries?: string[] };
}): string[] {
  return [...spec.entries, ...(spec.definition?.otherEntries ?? []), ...WRAPPER_CLASSES];
}

/** What LeetCode calls its nodes. A file may declare classes of its own under these names. */
export const NODE_CLASSES = ['ListNode', 'TreeNode', 'Node', '_Node'];

/** What compiled code is called in stack traces. */
export const SCRIPT_NAME = 'kata-program.js';

export interface Script {
  file: string;
  code: string;
}
