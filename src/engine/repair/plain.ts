// Blanks out types, imports and exports. What is left is a plain script in which every character is
// where the learner wrote it, so one edit fits both texts.
import type { Node, TSEnumDeclaration, TSModuleDeclaration } from '@babel/types';
import { type Language, nameOf, parse, textOf, walk } from '../syntax/parse';
import type { Insertion } from '../syntax/rewriter';
import { blockBindings, isFunction, targetsOf } from '../syntax/scopes';

export interface Plain {
  /** As long as the source. */
  text: string;
  /** The CommonJS code that does the work of what was blanked out. */
  additions: Insertion[];
}

/** With `=`, it is exactly as long as `export default`. */
const DEFAULT = '__kataDefault';
const NAMESPACE = '__kataNamespace';
const ONLY_TYPES = /^TS(Type(Annotation|Parameter|Alias)|Interface|Declare|IndexSignature)/;
const MODIFIERS = /\b(public|private|protected|readonly|override|abstract)\s/g;

/** Gives `undefined` for code that does not parse. */
export function plainScript(source: string, language: Language): Plain | undefined {
  const tree = parse(source, language);
  if (!tree) return undefined;
  const eraser = new Eraser(source);
  walk(tree.program, (node, ancestors) => eraser.visit(node, ancestors));
  return eraser.finish();
}

class Eraser {
  private readonly characters: string[];
  private readonly additions: Insertion[] = [];
  private readonly statementEnds: number[] = [];

  constructor(private readonly source: string) {
    this.characters = source.split('');
    if (source.startsWith('#!')) this.blank(0, source.search(/$/m));
  }

  finish(): Plain {
    const { characters, source } = this;
    // A statement that ended in a type, as `a.pop()!` does, must still end there.
    for (const end of this.statementEnds) {
      if (characters[end - 1] !== source[end - 1]) characters[end - 1] = ';';
    }
    return { text: characters.join(''), additions: this.additions };
  }

  /** Returns whether there is more to do inside the node. */
  visit(node: Node, ancestors: readonly Node[]): boolean {
    const isType = ONLY_TYPES.test(node.type) || isOnlyDeclared(node);
    if (isType) return this.blank(node.start!, node.end!);
    if (/^(Import|Export)\w+Declaration$|^ImportDeclaration$/.test(node.type)) {
      return this.moduleSyntax(node, ancestors.at(-1)!);
    }
    if (/^(VariableDeclaration|(Expression|Return)Statement|ClassProperty)$/.test(node.type)) {
      if (!/^\s*(;|of\b|in\b)/.test(this.source.slice(node.end!)))
        this.statementEnds.push(node.end!);
    }
    if (isFunction(node)) this.parameters(node);
    if ('key' in node && node.type.startsWith('Class')) {
      this.blankMatches(node.start!, node.key.start!, MODIFIERS);
      if (/[?!]/.test(this.source[node.key.end!])) this.blank(node.key.end!, node.key.end! + 1);
    }
    switch (node.type) {
      case 'TSEnumDeclaration':
        return this.replace(node, this.enumCode(node));
      case 'TSModuleDeclaration':
        this.namespace(node, ancestors);
        break;
      case 'TSImportEqualsDeclaration':
        return this.replace(
          node,
          `var ${node.id.name}=${textOf(node.moduleReference, this.source)};`,
        );
      case 'TSExportAssignment':
        this.blankMatches(node.start!, node.expression.start!, /^export\s*=/g);
        this.characters.splice(node.start!, 'export='.length, ...'__kata=');
        this.atEnd('var __kata;module.exports=__kata;');
        break;
      case 'TSNonNullExpression':
        this.blank(node.end! - 1, node.end!);
        break;
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
        this.blankMatches(node.expression.end!, node.end!, /\b(as|satisfies)\b.*/gs);
        break;
      case 'TSTypeAssertion':
        this.blank(node.start!, this.source.indexOf('>', node.typeAnnotation.end!) + 1);
        break;
      case 'TSParameterProperty':
        this.blank(node.start!, node.parameter.start!);
        break;
      case 'Identifier':
        this.blankMatches(node.start!, node.end!, /[?!]/g);
        break;
      case 'ClassDeclaration':
      case 'ClassExpression':
        this.blankMatches(node.start!, node.body.start!, /^abstract\b|\bimplements\b.*/gs);
    }
    return true;
  }

  private parameters(node: Extract<Node, { params: unknown; body: unknown }>): void {
    const [first, second] = node.params;
    if (nameOf(first) === 'this') this.blank(first.start!, second?.start ?? first.end!);
    if (node.type !== 'ClassMethod') return;
    const fields = node.params.filter((it) => it.type === 'TSParameterProperty').flatMap(targetsOf);
    const superCall = node.body.body.find((it) => textOf(it, this.source).startsWith('super('));
    for (const name of fields.map(nameOf)) {
      this.additions.push([superCall?.end ?? node.body.start! + 1, `;this.${name}=${name};`]);
    }
  }

  /** Its block becomes a function that fills an object. `namespace a.b {}` has one block for both. */
  private namespace(node: TSModuleDeclaration, ancestors: readonly Node[]): void {
    const name = nameOf(node.id)!;
    const isDotted = ancestors.at(-1)!.type === 'TSModuleDeclaration';
    const siblings = ancestors.findLast(
      (it) => it.type === 'Program' || it.type === 'TSModuleBlock',
    );
    const addsToClass = blockBindings(siblings!.body).some(
      ({ variable }) => variable.name === name,
    );
    const object = isDotted ? `${name}=${NAMESPACE}.${name}??={}` : `${name}||(${name}={})`;
    const declaration = addsToClass && !isDotted ? '' : `var ${name};`;
    this.blank(node.start!, node.body!.start!);
    this.additions.push([
      node.start!,
      `;${declaration}((it,fill)=>fill(it))(${object},(${NAMESPACE})=>{`,
    ]);
    this.additions.push([node.end!, '});']);
  }

  private enumCode({ id, members }: TSEnumDeclaration): string {
    const steps = members.map(({ id: key, initializer }) => {
      const value = initializer ? textOf(initializer, this.source) : 'last+1';
      return `it[it[${JSON.stringify(nameOf(key))}]=last=${value}]=${JSON.stringify(nameOf(key))};`;
    });
    return `var ${id.name}=((it,last)=>{${steps.join('')}return it})({},-1);`;
  }

  private moduleSyntax(node: Node, parent: Node): boolean {
    const from =
      'source' in node && node.source && `require(${JSON.stringify(nameOf(node.source))})`;
    if (node.type === 'ExportAllDeclaration') {
      return this.replace(node, `Object.assign(exports,${from});`);
    }
    if (node.type === 'ImportDeclaration') {
      const bindings = node.specifiers.map((it) => {
        const whole = it.type === 'ImportDefaultSpecifier' ? `${from}.default??${from}` : from;
        const value = 'imported' in it ? `${from}.${nameOf(it.imported)}` : whole;
        return `var ${it.local.name}=${value};`;
      });
      return this.replace(node, bindings.join('') || `${from};`);
    }
    if (node.type === 'ExportDefaultDeclaration') {
      const name = 'id' in node.declaration ? nameOf(node.declaration.id) : undefined;
      this.blankMatches(node.start!, node.declaration.start!, /^export\s+default/g);
      if (!name) this.characters.splice(node.start!, DEFAULT.length + 1, ...`${DEFAULT}=`);
      this.atEnd(`var ${DEFAULT};exports.default=${name ?? DEFAULT};`);
      return true;
    }
    if (node.type !== 'ExportNamedDeclaration') return true;
    for (const it of node.specifiers) {
      const local = 'local' in it ? it.local.name : '';
      const own = `typeof ${local}==='undefined'?void 0:${local}`;
      this.atEnd(`exports.${nameOf(it.exported)}=${from ? from + (local && `.${local}`) : own};`);
    }
    for (const name of node.declaration ? valuesDeclaredBy(node.declaration) : []) {
      if (parent.type !== 'TSModuleBlock') this.atEnd(`exports.${name}=${name};`);
      else this.additions.push([parent.end! - 1, `;${sharedWithNamespace(name)};`]);
    }
    this.blank(node.start!, node.declaration?.start ?? node.end!);
    return Boolean(node.declaration);
  }

  private atEnd(code: string): void {
    this.additions.push([this.source.length, `\n;${code}`]);
  }

  private replace(node: Node, code: string): false {
    this.additions.push([node.start!, `;${code}`]);
    return this.blank(node.start!, node.end!);
  }

  private blankMatches(start: number, end: number, pattern: RegExp): void {
    for (const match of this.source.slice(start, end).matchAll(pattern)) {
      this.blank(start + match.index, start + match.index + match[0].length);
    }
  }

  private blank(start: number, end: number): false {
    for (let at = start; at < end; at++)
      if (this.characters[at] !== '\n') this.characters[at] = ' ';
    return false;
  }
}

function valuesDeclaredBy(node: Node): string[] {
  if (isOnlyDeclared(node) || ONLY_TYPES.test(node.type)) return [];
  const ids = node.type === 'VariableDeclaration' ? node.declarations : [node as { id: Node }];
  return ids.flatMap(({ id }) => targetsOf(id)).flatMap((it) => nameOf(it) ?? []);
}

/** An exported variable is one with the namespace's property, whichever of them is assigned. */
function sharedWithNamespace(name: string): string {
  const access = `get:()=>${name},set(__kataValue){${name}=__kataValue}`;
  return `Object.defineProperty(${NAMESPACE},'${name}',{${access},enumerable:true,configurable:true})`;
}

function isOnlyDeclared(node: Node): boolean {
  const { declare, importKind, exportKind, abstract } = node as unknown as Record<string, unknown>;
  const isAbstractMember = abstract === true && node.type !== 'ClassDeclaration';
  return declare === true || importKind === 'type' || exportKind === 'type' || isAbstractMember;
}
