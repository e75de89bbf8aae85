// The one instrumenter. It only inserts text, and never a line break, so the copy behaves as the
// source does and has the same line numbers.
import type { Function as FunctionNode, Loop, Node, Program, Statement } from '@babel/types';
import type { HookName, Site } from './hooks';
import { functionNames } from './names';
import { childrenOf, type Language, nameOf, parse } from './parse';
import { type Context, type Insertion, outerStart, Rewriter } from './rewriter';
import {
  type Binding,
  blockBindings,
  catchBindings,
  fitsInBlock,
  functionBindings,
  isFunction,
  privateBindings,
  programBindings,
  varBindings,
} from './scopes';
import { ExpressionWatcher } from './watch-expression';

export interface InstrumentOptions {
  /** Which hooks to insert. See `Hooks`. */
  hooks: readonly HookName[];
  language?: Language;
  /** What the sites give as their file. */
  file?: string;
  /** A table to add to, so that several files can share one set of hooks. */
  sites?: Site[];
}

export interface Instrumented {
  /** In the language of the source. */
  code: string;
  sites: Site[];
  /** What was added to the source to make `code`. */
  insertions: Insertion[];
}

/** Gives `undefined` for code that does not parse. */
export function instrument(source: string, options: InstrumentOptions): Instrumented | undefined {
  const { hooks, language = 'js', file = '', sites = [] } = options;
  const tree = parse(source, language);
  if (!tree) return undefined;
  const out = new Rewriter(source, file, hooks, sites);
  new Instrumenter(out, tree.program).program(tree.program);
  return { code: out.toString(), sites, insertions: out.insertions };
}

const FRAME = '__kataFrame';
const ERROR = '__kataError';
/** Nothing in these runs as the learner's own steps. */
const SKIPPED =
  /^(TS(?!\w+Expression$|TypeAssertion|ParameterProperty|Module|ExportAssignment)|Decorator|ImportDecl)/;
/** These do nothing at the point where they stand. */
const SILENT = /^(TS|Import|Export|Function|Class|Empty|Block)/;
const NEEDS_SEMICOLON = /^(Expression|Return|Throw)Statement$|^Class(Private)?Property$/;

class Instrumenter {
  private readonly expressions: ExpressionWatcher;

  constructor(
    private readonly out: Rewriter,
    root: Program,
  ) {
    this.expressions = new ExpressionWatcher(out, root);
  }

  program(node: Program): void {
    const context = { bindings: this.out.hasScopes ? programBindings(node) : [], temporaries: [] };
    this.block(node.body, context);
    // On a line of its own, since the file may end in a comment.
    if (context.temporaries.length > 0) {
      this.out.insert(this.out.source.length, `\n${declare(context.temporaries)}`);
    }
  }

  /** Returns the context inside the block. */
  private block(statements: Statement[], outer: Context): Context {
    const context = within(outer, blockBindings(statements, outer.owner));
    for (const statement of statements) this.statement(statement, context);
    return context;
  }

  private statement(node: Statement, context: Context): void {
    const { out } = this;
    if (out.wants('statement') && !SILENT.test(node.type)) {
      const details = { scopeAt: node.start!, textEnd: headEnd(node) };
      const site = out.site('statement', node, context, details);
      out.insert(node.start!, `${out.open('statement', site)},${out.scope(site)});`);
    }
    this.visit(node, context);
    if (/^(Variable|ExportNamed|ExportDefault)Declaration$/.test(node.type))
      this.endWithSemicolon(node);
    if (out.wants('done') && /^(ExpressionStatement|VariableDeclaration)$/.test(node.type)) {
      const site = out.site('done', node, context, { scopeAt: node.end! });
      out.insert(node.end!, `${out.open('done', site)},${out.scope(site)});`);
    }
  }

  /** The body of an `if` or a loop gets braces, to make room for more than one statement. */
  private body(node: Statement, context: Context, first = ''): void {
    this.out.insert(node.start!, `{${first}`);
    this.statement(node, context);
    this.out.insert(node.end!, '}');
  }

  private visit(node: Node, context: Context, parent?: Node): void {
    if (SKIPPED.test(node.type) || ('declare' in node && node.declare)) return;
    const [before, after, afterArguments = ''] = this.expressions.wrapperFor(node, context);
    this.out.insert(node.start!, before);
    this.visitInside(node, context, parent);
    this.out.insert(node.end! - 1, afterArguments);
    this.out.insert(node.end!, after);
    if (NEEDS_SEMICOLON.test(node.type)) this.endWithSemicolon(node);
  }

  private visitInside(node: Node, context: Context, parent?: Node): void {
    if (isFunction(node)) return this.function(node, context, parent);
    switch (node.type) {
      case 'BlockStatement':
        return void this.block(node.body, context);
      case 'StaticBlock':
      case 'TSModuleBlock':
        return void this.block(node.body, within(context, varBindings(node.body, context.owner)));
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement':
      case 'WhileStatement':
      case 'DoWhileStatement':
        return this.loop(node, context);
      case 'IfStatement':
        this.test(node.test, 'if', context);
        this.body(node.consequent, context);
        return node.alternate ? this.body(node.alternate, context) : undefined;
      case 'SwitchStatement': {
        this.visit(node.discriminant, context);
        const statements = node.cases.flatMap(({ consequent }) => consequent);
        const inner = within(context, blockBindings(statements, context.owner));
        for (const { test, consequent } of node.cases) {
          if (test) this.visit(test, inner);
          for (const statement of consequent) this.statement(statement, inner);
        }
        return;
      }
      case 'CatchClause':
        return this.catch(node, within(context, catchBindings(node.param, context.owner)));
      case 'ClassBody': {
        // Fields have a `this` of their own, and no function body to declare temporaries in.
        const bindings = context.bindings.filter(({ variable }) => variable.kind !== 'this');
        bindings.push(...privateBindings(node, context.owner));
        return this.children(node, { owner: context.owner, bindings });
      }
      case 'ReturnStatement':
        return this.return(node, context);
      case 'YieldExpression':
      case 'AwaitExpression':
        return context.hasFrame ? this.pause(node, context) : this.children(node, context);
      default:
        return this.children(node, context);
    }
  }

  private children(node: Node, context: Context): void {
    for (const child of childrenOf(node)) this.visit(child, context, node);
  }

  private function(node: FunctionNode, outer: Context, parent?: Node): void {
    const { out } = this;
    const { body } = node;
    if ('key' in node && node.computed) this.visit(node.key, outer);
    const owner = out.sites.length;
    const isArrow = node.type === 'ArrowFunctionExpression';
    const bindings = [
      ...outer.bindings.filter(({ variable }) => isArrow || variable.kind !== 'this'),
      ...(out.hasScopes ? functionBindings(node, owner) : []),
    ];
    const start = outerStart(body);
    const details = {
      name: functionNames(node, parent)[0] ?? '',
      textEnd: start,
      scopeAt: Infinity,
    };
    out.site('function', node, { ...outer, bindings }, details);
    for (const parameter of node.params) this.visit(parameter, { owner, bindings: outer.bindings });

    const isBlock = body.type === 'BlockStatement';
    const hasFrame = out.wants('enter') && (!isBlock || fitsInBlock(body.body));
    const context = { owner, bindings, hasFrame, temporaries: [] };
    const step = out.wants('step') ? `${out.open('step', owner)});` : '';
    const enter = `const ${FRAME}=${out.open('enter', owner)},${out.scope(owner)});try{`;
    const opening = step + (hasFrame ? enter : '');
    const exit = hasFrame ? `}finally{${out.open('exit', owner)},${FRAME})}` : '';
    if (!isBlock) {
      out.insert(start, `{${opening}return`);
      this.returned(body, body, [start, node.end!], context);
      return out.insert(node.end!, `;${exit}${declare(context.temporaries)}}`);
    }
    out.insert(body.directives.at(-1)?.end ?? start + 1, `;${opening}`);
    const end = this.end(body, this.block(body.body, context));
    out.insert(body.end! - 1, `;${end}${exit}${declare(context.temporaries)}`);
  }

  /** The hook for a function that reaches its closing brace. */
  private end(body: Node, context: Context): string {
    const { out } = this;
    if (!out.wants('return')) return '';
    const site = out.site('end', body, context, { scopeAt: body.end! });
    const { line, column } = body.loc!.end;
    Object.assign(out.sites[site], { line, column, text: '}' });
    return `${out.open('return', site)},void 0,${out.scope(site)});`;
  }

  private return(node: Extract<Node, { type: 'ReturnStatement' }>, context: Context): void {
    const end = this.out.source[node.end! - 1] === ';' ? node.end! - 1 : node.end!;
    if (node.argument) {
      return this.returned(node, node.argument, [outerStart(node.argument), end], context);
    }
    const afterKeyword = node.start! + 'return'.length;
    this.returned(node, undefined, [afterKeyword, afterKeyword], context);
  }

  private returned(node: Node, value: Node | undefined, span: number[], context: Context): void {
    const { out } = this;
    const isWanted = out.wants('return');
    const site = isWanted ? out.site('return', node, context, { scopeAt: node.start! }) : -1;
    out.insert(span[0], isWanted ? `${out.open('return', site)},(` : ' ');
    if (value) this.visit(value, context);
    if (isWanted) out.insert(span[1], `${value ? '' : 'void 0'}),${out.scope(site)})`);
  }

  private loop(node: Loop, outer: Context): void {
    const { out } = this;
    const head = 'init' in node ? node.init : 'left' in node ? node.left : undefined;
    const around = within(outer, blockBindings([head], outer.owner));
    const details = { textEnd: headEnd(node), scopeAt: node.body.start! };
    const site = out.site('loop', node, around, details);
    const context = { ...around, loop: site };
    const step = out.wants('step') ? `${out.open('step', site)});` : '';
    const turn = out.wants('turn') ? `${out.open('turn', site)},${out.scope(site)});` : '';
    for (const child of childrenOf(node)) {
      if (child === node.body) this.body(node.body, context, step + turn);
      else if ('test' in node && child === node.test)
        this.test(this.head(child, around), 'loop', context);
      else if ('update' in node && child === node.update)
        this.visit(this.head(child, around), around);
      else this.visit(child, around);
    }
  }

  private head(node: Node, context: Context): Node {
    const { out } = this;
    if (!out.wants('head')) return node;
    const site = out.site('head', node, context, { scopeAt: node.start! });
    out.insert(outerStart(node), `${out.open('head', site)},${out.scope(site)}),`);
    return node;
  }

  private catch(node: Extract<Node, { type: 'CatchClause' }>, context: Context): void {
    const { out } = this;
    const { param, body } = node;
    if (param) this.visit(param, context);
    if (out.wants('catch')) {
      const site = out.site('catch', node, context, { textEnd: body.start!, scopeAt: body.start! });
      const error = param ? (nameOf(param) ?? 'void 0') : ERROR;
      if (!param) out.insert(body.start!, `(${ERROR})`);
      out.insert(body.start! + 1, `${out.open('catch', site)},${error},${out.scope(site)});`);
    }
    this.visit(body, context);
  }

  private test(node: Node, name: 'if' | 'loop', context: Context): void {
    const { out } = this;
    if (!out.wants('test')) return this.visit(node, context);
    const site = out.site('test', node, context, { name, scopeAt: node.start! });
    out.insert(node.start!, `${out.open('test', site)},(`);
    this.visit(node, context);
    out.insert(node.end!, `),${out.scope(site)})`);
  }

  private pause(node: Node & { argument?: Node | null }, context: Context): void {
    const { out } = this;
    const { argument } = node;
    out.insert(node.start!, `${out.open('resume', FRAME)},`);
    out.insert(argument ? outerStart(argument) : node.end!, `${out.open('suspend', FRAME)},`);
    if (argument) this.visit(argument, context);
    out.insert(node.end!, '))');
  }

  /** A line that ended the statement by itself may no longer do so after a hook's bracket. */
  private endWithSemicolon(node: Node): void {
    if (this.out.source[node.end! - 1] !== ';') this.out.insert(node.end!, ';');
  }
}

function within(context: Context, bindings: Binding[]): Context {
  return { ...context, bindings: [...context.bindings, ...bindings] };
}

/** A `var` is hoisted, so it can be declared last, when all the temporaries are known. */
function declare(temporaries: string[]): string {
  return temporaries.length > 0 ? `var ${temporaries.join()};` : '';
}

function headEnd(node: Node): number {
  if (node.type === 'IfStatement') return node.consequent.start!;
  return 'body' in node && !Array.isArray(node.body) ? node.body!.start! : node.end!;
}
