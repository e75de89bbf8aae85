// Reads the few constraints that pages put in set phrases. Every word must be accounted for, since a
// single one, such as "not" or "rotated", can change the meaning.
import { characters, DIGITS, LETTERS, LOWERCASE, PRINTABLE, UPPERCASE } from '../../engine/spec';
import type { Facts, Part } from './facts';
import { leavesOf } from './starter';

const IN_RANGE =
  '(?: (?:is|are|will be) (?:in )?(?:the range|between)(?: of)? |(?: ?的)? ?(?:取值)?(?:都?在|范围[是在为]?|在范围) ?)';

/** In order: spellings, words that add nothing, and then phrases that have a notation. */
const REWRITES: [RegExp | string, string][] = [
  ['[≤⩽≦]', '<='],
  ['[≥⩾≧]', '>='],
  ['≠', '!='],
  ['[−–]', '-'],
  [/[×·]|(?<=\d ?)x(?= ?10)/g, '*'],
  [/(?<=\d) ?\*\* ?(?=-?\d)/g, '^'],
  [/(?<![\w.'"])(\d+)([mn])\b/g, '$1 * $2'],
  ['[‘’]', "'"],
  ['[“”]', '"'],
  // 10,000 is a number, but [1,100] is a range.
  [/(?<=\d),(?=\d{3}\b(?![^[]*\]))/g, ''],
  [' +', ' '],
  [',? \\(?inclusive\\)?', ''],
  [' ?[.。;]$', ''],
  [
    '^(?:it is guaranteed|you (?:may|can) assume|the input is generated such)(?: that)? |^(?:题目)?(?:数据|输入)?保证[:,]? ?| if it is non-empty$',
    '',
  ],
  [' guaranteed to be ', ' '],
  ['非严格递增', '非递减'],
  ['不是(.+)就是', '是$1或'],
  [String.raw`(?:the )?length of ([\w[\]]+)|([\w[\]]+) ?的长度`, '$1$2.length'],
  [
    String.raw`the (?:total )?number of (?:the )?nodes(?: (?:in|of) (?:the |each |both )?(?:given )?(?:binary |linked[- ])?(?:list|tree)s?\b)?|^(?:每个|两个|给定)?(?:二叉)?(?:树|链表)?[中上]?的?[节结]点的?(?:数目|数量|总数|个数|数)`,
    'Node.length',
  ],
  ['(?:每个)?[节结]点的?值', 'Node.val'],
  [String.raw`^(.+?)${IN_RANGE}\[([^,]+), ?([^,]+)\] ?(?:范围|区间)?之?[内间]?$`, '$2 <= $1 <= $3'],
  [String.raw`^(.+?)${IN_RANGE}(-?\d[^a-z]*) and (.+)$`, '$2 <= $1 <= $3'],
  [String.raw`(?<=\.length)(?: is | ?[为是] ?)(?=(?:\d+|[a-z]\w?)$)`, ' == '],
];

const VERB =
  / (?=(?:only |both )?(?:is|are|consists?|contains?|has|have|represents?|forms?)\b)|(?=[由仅只都均为是按已含无没]|包含|要么|互不|各不|严格|表示|不[包含存])/i;
const SUBJECT_FILLER =
  /\b(?:all|the|each|every|both|and|of|in|given|values?|elements?|integers?|numbers?|strings?|words?|pairs|array|list|tree)\b|所有|每一?个|给定|整数|元素|字符串|数字|单词|数组|[节结]点|[中的值树和与、, ]/gi;
const FILLER =
  /\b(?:is|are|consists?|contains?|has|have|of|only|both|either|and|or|an?|the|in|all|any|valid)\b|包含|组成|构成|要么|或者|字符(?!串)|已经|[由仅只都均为是按已含有的和或及与一个、,:()[\]/ ]/gi;
const ITEMS =
  /\b(?:values|elements|integers|numbers|strings|array|order)\b|整数|元素|数组|顺序|排列|值/gi;

/** What a sentence can say of a whole collection. */
export const PROPERTIES = {
  search: /binary search tree|\bBST\b|棵?二叉搜索树/gi,
  unique:
    /unique|distinct|strictly|no duplicates?|[互各]不相同|唯一|独一无二|严格|(?:无|没有|不含)重复/gi,
  sorted: /sorted|ascending|increasing|non-?decreasing|升序|递增|非递减|非降序|有序|排序/gi,
};

const TREE =
  /^(?:represents?|forms?|is) a (?:valid )?tree$|^(?:表示|是)一[棵个](?:有效|合法)?的?树$/i;
const CALL_LIMIT =
  /(?:at most|not exceed|[最至]多|不会?超过)(\D*?)(?:(\d) ?\* ?)?\b(\d+)(?:\^(\d))?/i;
const CALL_FILLER =
  /\b(?:calls?|will|be|made|to|total|number|functions?)\b|调用|总共|总计|函数|方法|操作|进行|[总次数会被将对]/gi;

const CLASSES: [RegExp, string][] = [
  [/printable ascii|可打印的? ?ascii/gi, PRINTABLE],
  [/大小写/g, LETTERS],
  [/lower[- ]?case|小写/gi, LOWERCASE],
  [/upper[- ]?case|大写/gi, UPPERCASE],
  [/digits?|数字/gi, DIGITS],
  [/binary string|二进制字符串/gi, '01'],
  [/spaces?|空格/gi, ' '],
];
const LETTER = /(?:english )?letters?|english|(?:英文)?字母|英文/gi;
const LITERAL = /'([^']+)'|"([^"]+)"/g;
const CHARACTER_RANGE = /(?:from )?(?<![\w'])'?(\w)'? ?(?:-|to|到) ?'?(\w)'?(?![\w'])/gi;

/** The constraint in the spelling that the readers know. */
export function inNotation(written: string): string {
  return REWRITES.reduce(
    (text, [from, to]) => text.replace(new RegExp(from, 'gi'), to),
    written.normalize('NFKC').trim(),
  );
}

/** Reads a claim about the parts, if it is of the reader's kind and every word is understood. */
type Reader = (claim: string, parts: Part[], facts: Facts, sentence: string) => boolean;

const READERS: Reader[] = [readTree, readProperties, readChoices, readAlphabet];

/** Whether all of the sentence was understood. */
export function readSentence(text: string, facts: Facts): boolean {
  if (/\bcalls?\b|调用/i.test(text)) return readCallLimit(text, facts);
  const verb = text.search(VERB);
  const parts = verb > 0 ? subjectsOf(text.slice(0, verb), facts) : [];
  const claim = text.slice(verb).trim();
  return parts.length > 0 && READERS.some((read) => read(claim, parts, facts, text));
}

function isOnly(text: string, ...patterns: RegExp[]): boolean {
  return patterns.reduce((rest, pattern) => rest.replace(pattern, ' '), text).trim() === '';
}

/** Empty unless every word is understood. "The tree" means the only collection among the inputs. */
function subjectsOf(subject: string, facts: Facts): Part[] {
  const parts: Part[] = [];
  // In "all the words of words", only the second is a name.
  const rest = subject.replace(/[\w$]+(?:\[\w\])*(?:\.val)?(?![\w$]| (?:of|in) )/g, (word) => {
    const named = facts.resolve(word).filter(({ isLength }) => !isLength);
    parts.push(...named);
    return named.length > 0 ? '' : word;
  });
  if (!isOnly(rest, SUBJECT_FILLER)) return [];
  const collections = facts.roots.filter(({ item }) => item);
  return parts.length === 0 && collections.length === 1 ? collections : parts;
}

/** A limit on some of the methods is kept by holding all of them to it. */
function readCallLimit(text: string, facts: Facts): boolean {
  const methods = facts.starter.methods.map(({ name }) => name);
  const unnamed = text.replace(/[\w$]+/g, (word) => (methods.includes(word) ? '' : word));
  const [, , factor = 1, base = 0, exponent = 1] = CALL_LIMIT.exec(unnamed) ?? [];
  const most = Number(factor) * Number(base) ** Number(exponent);
  const isUnderstood = isOnly(unnamed.replace(CALL_LIMIT, ' $1 '), CALL_FILLER, FILLER);
  if (most === 0 || methods.length === 0 || !isUnderstood) return false;
  facts.maxCalls = Math.min(facts.maxCalls, most);
  return true;
}

/** "edges represents a valid tree". */
function readTree(claim: string, parts: Part[]): boolean {
  if (!TREE.test(claim) || !parts.every(({ item }) => item?.fields[1]?.vertexOf)) return false;
  for (const part of parts) part.tree = true;
  return true;
}

/** "nums contains distinct values sorted in ascending order", and the like. */
function readProperties(claim: string, parts: Part[], facts: Facts, sentence: string): boolean {
  const names = Object.keys(PROPERTIES) as (keyof typeof PROPERTIES)[];
  const said = names.filter((name) => claim.match(PROPERTIES[name]));
  const isUnderstood = isOnly(claim, ...Object.values(PROPERTIES), ITEMS, FILLER);
  if (said.length === 0 || !isUnderstood || /\bor\b|或/.test(claim)) return false;

  // "nums[i] is unique" is said of the whole, but "rows[i] is sorted" is said of each row.
  const holders = parts.map((part) => {
    const isElement = said.includes('unique') || part.holds === 'number';
    return (isElement && facts.roots.find(({ item }) => item === part)) || part;
  });
  const suits = ({ holds, level, slot, item, fields }: Part): boolean => {
    if (slot.node || slot.nullable || slot.base === 'float' || fields[0]) return false;
    if (level > 0 && said.includes('unique')) return false;
    if (holds === 'nodes') return !said.includes(slot.base === 'list' ? 'search' : 'sorted');
    // Of a list of pairs, "the values" may mean the pairs or the numbers in them.
    const isOnPairs = said.join() === 'unique' && !sentence.match(ITEMS);
    const isPlain = item?.holds !== 'array' || isOnPairs;
    return holds === 'array' && !said.includes('search') && isPlain;
  };
  if (!holders.every(suits)) return false;
  for (const part of holders) for (const name of said) part[name] = true;
  return true;
}

/** `nums[i] is 0, 1, or 2`. */
function readChoices(claim: string, parts: Part[]): boolean {
  const words = claim.split(/\b(?:is|are|either|or)\b|要么|或者|[,、或是为 ]/i).filter(Boolean);
  const areIntegers = parts.every(({ holds, slot }) => holds === 'number' && slot.base === 'int');
  if (!areIntegers || !words[0] || !words.every((it) => /^-?\d{1,9}$/.test(it))) return false;
  const choices = [...new Set(words.map(Number))].sort((a, b) => a - b);
  const [min, max] = [choices[0], choices.at(-1)!];
  if (choices.length <= max - min) for (const part of parts) part.choices = choices;
  return parts.every((part) => part.narrow(min, max));
}

/** `s consists of digits and '.'`, or `grid[i][j] is '0' or '1'`. */
function readAlphabet(claim: string, parts: Part[], facts: Facts): boolean {
  const alphabet = parseAlphabet(claim);
  if (!alphabet || !parts.every(({ slot }) => /string|char/.test(slot.base))) return false;
  const isText = ({ slot, level, isLength }: Part): boolean => level === slot.depth && !isLength;
  const texts = parts.flatMap((part) => {
    const whole = facts.all().find(({ holds, item }) => holds === 'text' && item === part) ?? part;
    return whole.all().filter(isText);
  });
  // A second sentence on the same text adds a demand, which one alphabet cannot hold.
  if (texts.length < parts.length || texts.some((text) => text.alphabet)) return false;

  // TypeScript has no type for one character, but "tasks[i] is a letter" says that each is one.
  const isEach = /^(?:is|are)\b(?!.* string)|^[都均只]?(?:[是为]|要么)(?!.*(?:字符串|组成))/i;
  const areLetters = isEach.test(claim) && parts.every(({ holds }) => holds === 'text');
  const samples = leavesOf(texts.map(({ slot }) => slot.samples));
  const hasLonger = samples.some((it) => String(it).length > 1);
  if (areLetters && (hasLonger || /letters|characters|digits/i.test(claim))) return false;
  for (const text of texts) text.alphabet = alphabet;
  return !areLetters || texts.every((text) => text.length!.narrow(1, 1));
}

/** The characters that "lowercase English letters and '.'" allows, if every word is understood. */
function parseAlphabet(text: string): string | undefined {
  let listed = '';
  let rest = text
    .replace(CHARACTER_RANGE, (_, first: string, last: string) => {
      listed += characters(first.charCodeAt(0), last.charCodeAt(0));
      return ' ';
    })
    .replace(LITERAL, (match, single, double) => {
      // Quoted text of several letters is a word that is allowed, not a set of characters.
      if (/\w{2}/.test(match)) return match;
      listed += single ?? double;
      return ' ';
    });

  const classes: string[] = [];
  for (const [pattern, letters] of CLASSES) {
    if (rest.match(pattern)) classes.push(letters);
    rest = rest.replace(pattern, ' ');
  }
  if (rest.match(LETTER) && !/[a-z]/i.test(classes.join(''))) classes.push(LETTERS);
  if (!isOnly(rest, LETTER, /\bcharacters?\b/gi, FILLER) || /[^ -~]/.test(listed)) return undefined;
  // In "the letters 'a' and 'b'", the class only names what is listed.
  const whole = classes.filter((letters) => ![...listed].some((it) => letters.includes(it)));
  return [...new Set(listed + whole.join(''))].join('') || undefined;
}
