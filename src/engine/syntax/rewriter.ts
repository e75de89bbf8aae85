// The instrumenter's pen: it inserts text, and keeps the table of sites.
import type { Node } from '@babel/types';
import {
  type HookName,
  type Hooks,
  HOOKS,
  MAX_VISIBLE,
  type Site,
  type SiteKind,
  type Variable,
} from './hooks';
import { textOf } from './parse';
import { type Binding, visibleAt } from './scopes';

/** What surrounds the node that is being visited. */
export interface Context {
  /** The sites of the enclosing function and loop. */
  owner?: number;
  loop?: number;
  bindings: Binding[];
  /** The enclosing function's temporaries. Parameters and class fields can have none. */
  temporaries?: string[];
  /** Whether the enclosing function calls `enter`. */
  hasFrame?: boolean;
}

interface Details {
  name?: string;
  parts?: Node[];
  /** Where the site's text ends, if that is before the node does. */
  textEnd?: number;
  /** The offset whose variables the site can read. */
  scopeAt?: number;
}

export type Insertion = [offset: number, text: string];

export class Rewriter {
  readonly insertions: Insertion[] = [];
  /** Whether any of the chosen hooks is given a `Scope`. */
  readonly hasScopes: boolean;

  constructor(
    readonly source: string,
    private readonly file: string,
    private readonly hooks: readonly HookName[],
    readonly sites: Site[],
  ) {
    const scoped: HookName[] = ['enter', 'return', 'turn', 'statement', 'done', 'test'];
    this.hasScopes = scoped.some((hook) => this.wants(hook));
  }

  wants(hook: HookName): boolean {
    return this.hooks.includes(hook);
  }

  /** Texts at one offset stay in the order of the calls, so wrappers nest as the visits do. */
  insert(offset: number, text: string): void {
    if (text === '') return;
    this.insertions.push([offset, text]);
  }

  /** The start of a hook's call. The space keeps it apart from a keyword, as in `return(a)[0]`. */
  open(hook: keyof Hooks, first: number | string): string {
    return ` ${HOOKS}.${hook}(${first}`;
  }

  site(kind: SiteKind, node: Node, context: Context, details: Details = {}): number {
    const { name = '', parts = [], textEnd = node.end!, scopeAt } = details;
    const { owner, loop, bindings } = context;
    const { start, end } = node.loc!;
    const hasScope = this.hasScopes && scopeAt !== undefined;
    const site: Site = {
      kind,
      file: this.file,
      line: start.line,
      column: start.column + 1,
      endLine: end.line,
      text: this.source.slice(node.start!, textEnd).trim(),
      name,
      parts: parts.map((part) => textOf(part, this.source)),
      owner,
      loop,
      variables: hasScope ? nearest(visibleAt(bindings, scopeAt, owner)) : [],
    };
    return this.sites.push(site) - 1;
  }

  /** The code of a site's `Scope`. It reads one variable at a time, since any of them may throw. */
  scope(site: number): string {
    const cases = this.sites[site].variables.map(({ name }, at) => `case ${at}:return ${name};`);
    return `(__kataAt)=>{switch(__kataAt){${cases.join('')}}}`;
  }

  /** A variable of the enclosing function, so that recursion cannot overwrite it. */
  temporary({ temporaries }: Context): string {
    const name = `__kata${temporaries!.length}`;
    temporaries!.push(name);
    return name;
  }

  toString(): string {
    let [code, done] = ['', 0];
    for (const [offset, text] of this.insertions.toSorted(([a], [b]) => a - b)) {
      code += this.source.slice(done, offset) + text;
      done = offset;
    }
    return code + this.source.slice(done);
  }
}

/** Where there are too many, functions give way first, and then the outermost variables. */
function nearest(variables: Variable[]): Variable[] {
  if (variables.length <= MAX_VISIBLE) return variables;
  return variables.filter(({ kind }) => kind !== 'function').slice(-MAX_VISIBLE);
}

/** Where a node starts, with the brackets around it. */
export function outerStart(node: Node): number {
  return (node.extra?.parenStart as number | undefined) ?? node.start!;
}
