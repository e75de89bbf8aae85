// Reads the few constraints that pages put in set phrases. Every word must be accounted for, since a
// single one, such as "not" or "rotated", can change the meaning.
import { characters, DIGITS, LETTERS, LOWERCASE, PRINTABLE, UPPERCASE } from '../../engine/spec';
import { type Facts, narrow, type Part } from './facts';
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
const PROPERTIES = {
  search: /binary search tree|\bBST\b|棵?二叉搜索树/gi,
  unique:
    /unique|distinct|strictly|no duplicates?|[互各]不相同|唯一|独一无二|严格|(?:无|没有|不含)重复/gi,
  sorted: /sorted|ascending|increasing|non-?decreasing|升序|递增|非递减|非降序|有序|排序/gi,
};

const CALL_LIMIT =
  /(?:at most|not exceed|[最至]多|不会?超过)\D*?(?<![\w$])(?:(\d) ?\* ?)?(\d+)(?:\^(\d))?/i;
const CALL_FILLER =
  /\b(?:at most|not exceed|calls?|will|be|made|to|total|number|functions?)\b|[最至]多|不会?超过|调用|总共|总计|函数|方法|操作|进行|[总次数会被将对]/gi;

const TREE =
  /^(?:represents?|forms?|is) a (?:valid )?tree$|^(?:表示|是)一[棵个](?:有效|合法)?的?树$/i;
const NO_EDGES =
  /^there (?:are|is) no|^the graph (?:has|contains) no|^(?:图中)?(?:不存在|没有|不含)/i;
const LOOPS = /self[- ]?(?:loops?|edges?)|自环/gi;
const REPEATS = /(?:repeated|duplicate|multiple|parallel) (?:edges|roads)|重复?的?边/gi;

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

/** Whether all of the sentence was understood. */
export function readSentence(text: string, facts: Facts): boolean {
  if (/\bcalls?\b|调用/i.test(text)) return readCallLimit(text, facts);
  if (NO_EDGES.test(text)) return readEdges(text.replace(NO_EDGES, ''), facts);
  const verb = text.search(VERB);
  const parts = verb > 0 ? subjectsOf(text.slice(0, verb), facts) : [];
  const claim = text.slice(verb).trim();
  if (parts.length === 0) return false;
  if (TREE.test(claim)) return parts.every((part) => isEdgeList(part) && (part.tree = true));
  if (readProperties(text, claim, parts, facts)) return true;
  const isText = parts.every(({ input }) => /string|char/.test(input.type.base));
  return isText ? readText(claim, parts, facts) : readChoices(claim, parts);
}

function isOnly(text: string, ...patterns: RegExp[]): boolean {
  return patterns.reduce((rest, pattern) => rest.replace(pattern, ' '), text).trim() === '';
}

/** Empty unless every word is understood. "The tree" means the only collection among the inputs. */
function subjectsOf(subject: string, facts: Facts): Part[] {
  const parts: Part[] = [];
  // In "all the words of words", only the second is a name.
  const rest = subject.replace(/[\w$]+(?:\[\w\])*(?:\.val)?(?![\w$]| (?:of|in) )/g, (word) => {
    const named = facts.partsOf(word);
    parts.push(...named);
    return named.length > 0 ? '' : word;
  });
  if (!isOnly(rest, SUBJECT_FILLER)) return [];
  const collections = facts.roots.filter(({ item }) => item);
  return parts.length === 0 && collections.length === 1 ? collections : parts;
}

/** A limit on some of the methods is kept by holding all of them to it. */
function readCallLimit(text: string, facts: Facts): boolean {
  const [, factor = 1, base = 0, exponent = 1] = CALL_LIMIT.exec(text) ?? [];
  const most = Number(factor) * Number(base) ** Number(exponent);
  const rest = text
    .replace(/[\w$]+/g, (word) => (facts.methods.includes(word) ? '' : word))
    .replace(/(?:\d ?\* ?)?\d+(?:\^\d)?/, '');
  if (most === 0 || facts.methods.length === 0 || !isOnly(rest, CALL_FILLER, FILLER)) return false;
  facts.maxCalls = Math.min(facts.maxCalls, most);
  return true;
}

/** Whether it is a list of `[from, to]` or `[from, to, weight]`, whose ends are vertices. */
export function isEdgeList({ level, item }: Part): boolean {
  const [from, to, , fourth] = (level === 0 && item?.fields) || [];
  return from?.vertexOf !== undefined && from.vertexOf === to?.vertexOf && !fourth;
}

/** "There are no self-loops or repeated edges", where one input is a list of edges. */
function readEdges(what: string, facts: Facts): boolean {
  const [edges, other] = facts.roots.filter(isEdgeList);
  const [noLoops, noRepeats] = [LOOPS, REPEATS].map((it) => what.search(it) >= 0);
  if (!edges || other || !isOnly(what, LOOPS, REPEATS, /in the graph/g, FILLER)) return false;
  edges.noLoops ||= noLoops;
  edges.noRepeats ||= noRepeats;
  return noLoops || noRepeats;
}

/** "nums contains distinct values sorted in ascending order", and the like. */
function readProperties(text: string, claim: string, parts: Part[], facts: Facts): boolean {
  const names = Object.keys(PROPERTIES) as (keyof typeof PROPERTIES)[];
  const said = names.filter((name) => claim.match(PROPERTIES[name]));
  const isUnderstood = isOnly(claim, ...Object.values(PROPERTIES), ITEMS, FILLER);
  if (said.length === 0 || !isUnderstood || /\bor\b|或/.test(claim)) return false;

  // "nums[i] is unique" is said of the whole, but "rows[i] is sorted" is said of each row.
  const holders = parts.map((part) => {
    const isElement = said.includes('unique') || part.holds === 'number';
    return (isElement && facts.roots.find(({ item }) => item === part)) || part;
  });
  const suits = ({ holds, item, level, input: { type } }: Part): boolean => {
    if (parts.some(({ place }) => place !== undefined)) return false;
    if (type.node || type.nullable || type.base === 'float') return false;
    if (level > 0 && said.includes('unique')) return false;
    if (holds === 'nodes') return !said.includes(type.base === 'list' ? 'search' : 'sorted');
    // Of a list of pairs, "the values" may mean the pairs or the numbers in them.
    const isPlain = item?.holds !== 'array' || (said.join() === 'unique' && !text.match(ITEMS));
    return holds === 'array' && !said.includes('search') && isPlain;
  };
  if (!holders.every(suits)) return false;
  for (const part of holders) for (const name of said) part[name] = true;
  return true;
}

/** `nums[i] is 0, 1, or 2`. */
function readChoices(claim: string, parts: Part[]): boolean {
  const words = claim.split(/\b(?:is|are|either|or)\b|要么|或者|[,、或是为 ]/i).filter(Boolean);
  const suits = ({ holds, input }: Part): boolean =>
    holds === 'number' && input.type.base === 'int';
  if (!words[0] || !words.every((it) => /^-?\d{1,9}$/.test(it)) || !parts.every(suits))
    return false;
  const choices = [...new Set(words.map(Number))].sort((a, b) => a - b);
  const [min, max] = [choices[0], choices.at(-1)!];
  return parts.every((part) => {
    if (choices.length <= max - min) part.choices = choices;
    return narrow(part.value, min, max);
  });
}

/** `s consists of digits and '.'`, or `grid[i][j] is '0' or '1'`. */
function readText(claim: string, parts: Part[], facts: Facts): boolean {
  const texts = parts.map((part) => {
    const root = facts.roots.find(({ input }) => input === part.input)!;
    if (part.place !== undefined) return part;
    let text = root;
    while (text.holds === 'array') text = text.item!;
    return text;
  });
  // A second sentence on the same text adds a demand, which one alphabet cannot hold.
  if (texts.some(({ alphabet, choices }) => alphabet ?? choices)) return false;
  const isEach = /^(?:is|are)\b(?!.* string)|^[都均只]?(?:[是为]|要么)(?!.*(?:字符串|组成))/i;
  const areWhole = isEach.test(claim) && parts.every(({ holds }) => holds === 'text');
  const words = [...claim.matchAll(LITERAL)].map(([, single, double]) => single ?? double);
  if (areWhole && words.some((it) => it.length > 1) && isOnly(claim, LITERAL, /one of/gi, FILLER)) {
    for (const text of texts) text.choices = words;
    return true;
  }
  const alphabet = parseAlphabet(claim);
  // TypeScript has no type for one character, but "tasks[i] is a letter" says that each is one.
  const hasLonger = texts.some(({ input }) =>
    leavesOf(input.samples).some((it) => String(it).length > 1),
  );
  if (!alphabet || (areWhole && (hasLonger || /letters|characters|digits/i.test(claim)))) {
    return false;
  }
  for (const text of texts) text.alphabet = alphabet;
  return !areWhole || texts.every(({ length }) => narrow(length, 1, 1));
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
