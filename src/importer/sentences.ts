import { DIGITS, LETTERS, LOWERCASE, PRINTABLE, UPPERCASE } from '../spec/shapes/scalars';
import { type Facts, holdingOf, narrow, parseTerm, type Part } from './facts';
import { isLinked } from './starter';

type Reader = (groups: Record<string, string>, facts: Facts) => boolean;

const NAME = String.raw`[\w$.[\]]+`;
const SUBJECTS = `(?:both )?(?<subjects>${NAME}(?:(?:, (?:and )?| and | ?[和、] ?)${NAME})*)`;
const RANGE = String.raw`\[(?<min>[^,]+),(?<max>[^,]+)\]`;
const NODES = String.raw`the number of (?:the )?nodes (?:in|of) (?:the |each |both )?(?<owner>[\w$]+ )??(?:binary |linked[- ])?(?:list|tree|graph)?s? ?is`;
const NODES_ZH =
  '(?:每个|两个|两棵|给定)?(?:二叉)?(?:树|链表|图)[中上]?的?[节结]点的?(?:数目|数量|总数|个数|数)';
const ITEMS = '(?:values|elements|integers|numbers|strings|words)';

/** Each pattern must match a whole constraint: one more word could change its meaning. */
const SENTENCES: [string, Reader][] = [
  [`${NODES} (?:in )?the range ${RANGE}`, readNodeCount],
  [`${NODES_ZH} ?(?:都?在|的?范围[是在为]?|在范围) ?${RANGE} ?(?:范围)?内?`, readNodeCount],
  [`${NODES} (?<alias>[a-z]\\w*)`, readNodeAlias],
  [`${NODES_ZH}[为是] ?(?<alias>[a-z]\\w*)`, readNodeAlias],
  [
    `at most (?<max>.+?) calls (?:in total )?will be made(?: in total)?(?: to (?<methods>.+))?`,
    readCalls,
  ],
  [`最多调用 ?(?<max>.+?) ?次(?<methods>.*)`, readCalls],
  [`all (?:the )?(?:${ITEMS} (?:of|in) )?${SUBJECTS} are (?:unique|distinct)`, readUnique],
  [`${SUBJECTS} (?:consists? of|contains?) (?:unique|distinct) ${ITEMS}`, readUnique],
  [
    `${SUBJECTS} ?中?的?(?:所有|每个)?(?:整数|元素|值|字符串|数字)? ?都?(?:互不相同|各不相同)`,
    readUnique,
  ],
  [
    `${SUBJECTS} (?:is|are) sorted in (?:an? )?(?<strict>strictly )?(?:ascending|increasing|non-?decreasing) order`,
    readSorted,
  ],
  [`${SUBJECTS} contains (?<strict>distinct) values sorted in ascending order`, readSorted],
  [`${SUBJECTS} is a non-decreasing array`, readSorted],
  [`${SUBJECTS} ?[已均]?按 ?(?<strict>严格)?(?:升序|递增|非递减) ?(?:顺序)?排[列序]`, readSorted],
  [`${SUBJECTS} (?:only )?(?:consists? (?:only )?of|contains?) (?<choices>.+)`, readAlphabet],
  [`${SUBJECTS} ?[仅只都均]?(?:由|包含|含有?)(?<choices>.+?)(?:组成|构成)?`, readAlphabet],
  [`${SUBJECTS}(?: is | are | ?(?:的值)?[为是])(?<choices>.+)`, readChoices],
];
const PATTERNS = SENTENCES.map(([source, read]) => [new RegExp(`^${source}$`, 'i'), read] as const);

/** Reads the constraints that pages put in words. */
export function readSentence(text: string, facts: Facts): boolean {
  return PATTERNS.some(([pattern, read]) => {
    const groups = pattern.exec(text)?.groups;
    return groups !== undefined && read(groups, facts);
  });
}

/** Empty unless every one of them is known. */
function subjectsOf(subjects: string, facts: Facts): Part[] {
  const parts = subjects.split(/, (?:and )?| and | ?[和、] ?/i).map((it) => facts.partsOf(it));
  return parts.every((it) => it.length > 0) ? parts.flat() : [];
}

function applyTo(
  parts: Part[],
  suits: (part: Part) => boolean,
  apply: (part: Part) => void,
): boolean {
  if (parts.length === 0 || !parts.every(suits)) return false;
  parts.forEach(apply);
  return true;
}

function nodeHolders(owner: string | undefined, facts: Facts): Part[] {
  return (owner ? facts.named(owner.trim()) : facts.inputs)
    .filter(({ type }) => isLinked(type.base))
    .map((input) => facts.part(input, input.type.depth));
}

function readNodeCount({ owner, min, max }: Record<string, string>, facts: Facts): boolean {
  const [least, most] = [min, max].map((it) => parseTerm(it, facts)?.constant ?? NaN);
  const isRange = [least, most].every(Number.isInteger) && least <= most;
  return applyTo(
    nodeHolders(owner, facts),
    () => isRange,
    (it) => narrow(it.length, least, most),
  );
}

function readNodeAlias({ owner, alias }: Record<string, string>, facts: Facts): boolean {
  const holders = nodeHolders(owner, facts);
  const isFree = facts.named(alias).length === 0 && !facts.aliases.has(alias.toLowerCase());
  return applyTo(
    holders,
    ({ level }) => isFree && holders.length === 1 && level === 0,
    (part) => facts.aliases.set(alias.toLowerCase(), { part, measure: 'length' }),
  );
}

/** A limit on some of the methods is kept by holding all of them to it. */
function readCalls({ max, methods = '' }: Record<string, string>, facts: Facts): boolean {
  const most = parseTerm(max, facts)?.constant ?? NaN;
  const isListOfNames = /^ ?(?:[\w$]+(?:, (?:and )?| and | ?[和、] ?|$))*$/i.test(methods);
  if (!facts.isClass || !Number.isInteger(most) || most < 1 || !isListOfNames) return false;
  facts.maxCalls = Math.min(facts.maxCalls, most);
  return true;
}

/** Whether its items are numbers or strings, which is what the shapes can sort and tell apart. */
function isFlat(part: Part): boolean {
  const { type } = part.input;
  if (holdingOf(part) === 'nodes') return type.base !== 'node';
  const holdsScalars = ['int', 'string', 'char'].includes(type.base) && !type.nullable;
  return part.level === type.depth - 1 && holdsScalars;
}

function readUnique({ subjects }: Record<string, string>, facts: Facts): boolean {
  // "All nums[i] are unique" is said of the elements, and means the array.
  const holders = subjectsOf(subjects, facts).map((part) =>
    part.level === 1 ? facts.part(part.input, 0) : part,
  );
  return applyTo(
    holders,
    (it) => it.level === 0 && isFlat(it),
    (it) => (it.unique = true),
  );
}

function readSorted({ subjects, strict }: Record<string, string>, facts: Facts): boolean {
  return applyTo(
    subjectsOf(subjects, facts),
    (part) => isFlat(part) && part.input.type.base !== 'tree',
    (part) => Object.assign(part, { sorted: true, unique: part.unique || Boolean(strict) }),
  );
}

function readAlphabet({ subjects, choices }: Record<string, string>, facts: Facts): boolean {
  const alphabet = parseAlphabet(choices);
  const texts = subjectsOf(subjects, facts).map(({ input }) => facts.part(input, input.type.depth));
  return applyTo(
    texts,
    // A second sentence on the same text adds a demand, which one alphabet cannot hold.
    (part) => Boolean(alphabet) && !part.alphabet && ['text', 'letter'].includes(holdingOf(part)),
    (part) => (part.alphabet = alphabet),
  );
}

/** `grid[i][j] is '0' or '1'`, or `nums[i] is 0, 1, or 2`. */
function readChoices(groups: Record<string, string>, facts: Facts): boolean {
  const parts = subjectsOf(groups.subjects, facts);
  if (parts.every((part) => holdingOf(part) === 'letter')) return readAlphabet(groups, facts);
  const values = groups.choices
    .split(/either|or|[ ,、或者]/i)
    .filter(Boolean)
    .map(Number);
  if (parts.every(({ input }) => input.type.base === 'string')) {
    // A grid's cells are typed as strings in TypeScript, but this says that each is one character.
    const isOneLetter = !/letters|characters|digits|['"][^'" ,]{2}/i.test(groups.choices);
    if (!isOneLetter || !readAlphabet(groups, facts)) return false;
    return applyTo(
      parts,
      () => true,
      (part) => narrow(part.length, 1, 1),
    );
  }
  const isRun =
    values.length > 0 && values.every((it, at) => Number.isInteger(it) && it === values[0] + at);
  return applyTo(
    parts,
    (part) => isRun && holdingOf(part) === 'number' && part.input.type.base !== 'float',
    (part) => narrow(part.value, values[0], values.at(-1)!),
  );
}

const CLASSES: [RegExp, string][] = [
  [
    /(?:upper|lower)(?:[- ]?case)? (?:and|or|and\/or) (?:upper|lower)[- ]?case(?: english)? letters?|大小写(?:英文)?字母/gi,
    LETTERS,
  ],
  [
    /(?:english )?lower[- ]?case(?: english)? (?:letters?|characters?)|(?:英文)?小写(?:英文)?字[母符]/gi,
    LOWERCASE,
  ],
  [
    /(?:english )?upper[- ]?case(?: english)? (?:letters?|characters?)|(?:英文)?大写(?:英文)?字[母符]/gi,
    UPPERCASE,
  ],
  [/english letters?|英文字母/gi, LETTERS],
  [/printable ascii characters?|可打印的? ?ascii ?字符/gi, PRINTABLE],
  [/digits?|数字/gi, DIGITS],
  [/spaces?|空格/gi, ' '],
];
const LITERAL = /'([^']+)'|"([^"]+)"/g;
const FILLER = /\b(?:only|and|or|either|an?|the|characters?)\b|[ ,、和或及者与]|字符/gi;
const NAMES_LITERALS = /\b(?:parentheses|(?:square )?brackets)\b|括号/gi;

/** The characters that "lowercase English letters and '.'" allows, if every word is understood. */
function parseAlphabet(text: string): string | undefined {
  let alphabet = '';
  let rest = text.replace(LITERAL, (_, single, double) => {
    alphabet += single ?? double;
    return ' ';
  });
  // Quoted text of several letters is a word that is allowed, not a set of characters.
  if (/['"]\w{2}/.test(text) || /[^ -~]/.test(alphabet)) return undefined;
  if (alphabet) rest = rest.replace(NAMES_LITERALS, '');
  for (const [pattern, letters] of CLASSES) {
    rest = rest.replace(pattern, () => {
      alphabet += letters;
      return ' ';
    });
  }
  const isUnderstood = alphabet !== '' && rest.replace(FILLER, '') === '';
  return isUnderstood ? [...new Set(alphabet)].join('') : undefined;
}
