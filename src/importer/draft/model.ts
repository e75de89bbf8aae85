import type { Value } from '../../spec/notation';
import type { PageExample } from '../page/page';
import type { Param, Routine } from '../signature/starter';
import type { Type } from '../signature/types';

/** One of the page's examples. It has a `test` if it could be read. */
export interface Example {
  written: PageExample;
  explanation: string[];
  test?: { input: Record<string, Value> | Value[][]; output: Value };
}

/** A parameter, with what the examples show about it. */
export interface Input extends Param {
  samples: Value[];
  /** It only builds another input, and is not passed. */
  isSetup?: boolean;
  /** The tree that this is a node of. */
  nodeOf?: string;
  /** For a list: options that tie it to other inputs, as code. */
  links?: string;
}

/** What a function or a method gives back. */
export interface Answer {
  type: Type;
  /** The shape that ties it to an input, and that input. */
  role?: { shape: 'inPlace' | 'treeNodeOf' | 'listNodeOf'; of: string };
}

export interface Member {
  name: string;
  inputs: Input[];
  answer: Answer;
}

/** The signature and the examples, fitted to each other. */
export interface Model {
  kind: 'function' | 'round-trip' | 'class';
  /** The function, or the constructor. */
  entry: Member;
  methods: Member[];
  decode?: Routine;
  examples: Example[];
  /** From the page's name for an input to the signature's. */
  renamed: Map<string, string>;
}
