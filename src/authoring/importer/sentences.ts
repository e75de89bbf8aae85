// Reads the constraints that pages put in words. Every word must be accounted for, since a single
// one, such as "not" or "rotated", can change the meaning.
import { characters, DIGITS, LETTERS, LOWERCASE, PRINTABLE, UPPERCASE } from '../../engine/spec';
import { type Facts, holdingOf, narrow, offsetOf, parseTerms, type Part } from './facts';
import { isLinked, leavesOf } from './starter';

const NAME = String.raw`[\w$.[\]]+`;
const IN_RANGE =
  '(?: (?:is|are)(?: an integer)? (?:in )?(?:the range|between)(?: of)? |(?: ?的)? ?(?:取值)?(?:都?在|范围[是在为]?|在范围) ?)';

/** In order: spellings, words that add nothing, and then phrases that have a notation. */
const REWRITES: [RegExp | string, string][] = [
  [/[≤⩽≦]/g, '<='],
  [/[≥⩾≧]/g, '>='],
  [/≠/g, '!='],
  [/[−–]/g, '-'],
  [/[×·]|(?<=\d ?)x(?= ?10)/g, '*'],
  [/(?<=\d) ?\*\* ?(?=-?\d)/g, '^'],
  [/(?<![\w.'"])(\d+)([mnk])\b/g, '$1 * $2'],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  // 10,000 is a number, but [1,100] is a range.
  [/(?<=\d),(?=\d{3}\b(?![^[]*\]))/g, ''],
  [/ +/g, ' '],
  [String.raw` ?\((?:i\.e\.|即)[^()]*\)|,? \(?inclusive\)?`, ''],
  [/ ?[.。;]$/, ''],
  [
    "^(?:it(?: is|'s) guaranteed|you (?:may|can) assume)(?: that)? |^(?:题目)?(?:数据|输入)?保证[:,]? ?|^你可以假设 ?| if it is non-empty$",
    '',
  ],
  [' guaranteed to be ', ' '],
  ['非严格递增', '非递减'],
  ['不是(.+)就是', '是$1或'],
  [String.raw`\blen\((${NAME})\)|(?:the )?length of (${NAME})|(${NAME}) ?的长度`, '$1$2$3.length'],
  [
    'the total number of nodes(?: in the (?:n-ary )?tree)?|^(?:树中?的?)?[节结]点总数',
    'sum(Node.length)',
  ],
  [
    String.raw`(?:the )?number of (?:the )?nodes (?:in|of) (?:the |each |both )?(?:given )?(?:binary |linked[- ]|n-ary )?(?:list|tree|graph)s?\b|^(?:每个|两个|两棵|给定)?(?:二叉)?(?:树|链表|图)[中上]?的?[节结]点的?(?:数目|数量|总数|个数|数)`,
    'Node.length',
  ],
  [
    String.raw`(?:the )?number of nodes (?:in|of) (?:the )?(\w+)(?: tree| list)?|^(\w+) ?(?:树|链表)?[中上]的?[节结]点的?(?:数目|数量|总数|个数|数)`,
    '$1$2.length',
  ],
  [
    "(?:each |the )?(?:node's value|value of each node|node values?)|(?:每个)?[节结]点的?值",
    'Node.val',
  ],
  [String.raw`(?:the )?sum of (?:all )?(${NAME})|(${NAME}) ?的?(?:总和|之和)`, 'sum($1$2)'],
  [String.raw`^(.+?)${IN_RANGE}\[([^,]+), ?([^,]+)\] ?(?:范围|区间)?之?[内间]?$`, '$2 <= $1 <= $3'],
  [String.raw`^(.+?)${IN_RANGE}(-?\d[^a-z]*) and (.+)$`, '$2 <= $1 <= $3'],
  [
    String.raw`(?<=[\w\])])(?: (?:will|does|do) not exceed | (?:is|are) (?:at most|less than or equal to) | ?不会?超过 ?)`,
    ' <= ',
  ],
  [String.raw`(?<=\.length)(?: is (?:in the )?| ?[为是] ?)(?=(?:\d+|[a-z]\w?)$)`, ' == '],
];

const VERB =
  / (?=(?:only |both )?(?:is|are|consists?|contains?|has|have|may|can|could)\b)|(?=[由仅只都均为是按已含无没]|包含|可能|要么|互不|各不|严格|不[包含存])/i;
const SUBJECT_FILLER =
  /\b(?:all|the|each|every|both|and|given|input|values?|elements?|integers?|numbers?|strings?|words?|pairs?|nodes?|array|(?:linked[- ])?list|tree)\b|所有|每一?个|给定|整数|元素|字符串|数字|单词|数组|链表|[节结]点|[中的值对树和与、,() ]|(?<!\w)\[|(?<!\[\w)\]/gi;
const FILLER =
  /\b(?:is|are|consists?|contains?|has|have|of|only|both|either|and|or|an?|the|in|all|any|possible|valid|out)\b|包含|组成|构成|要么|或者|字符(?!串)|已经|[由仅只都均为是按已含有的和或及与一个、,:()[\]/ ]/gi;
const ITEMS =
  /\b(?:values|elements|integers|numbers|strings|words|array|order|for each node)\b|整数|元素|数组|顺序|排列|值/gi;

/** What a sentence can say of a whole collection. */
const PROPERTIES = {
  search: /binary search tree|\bBST\b|棵?二叉搜索树/gi,
  unique:
    /unique|distinct|strictly|no duplicates?|[互各]不相同|唯一|独一无二|严格|(?:无|没有|不含|不包含|不存在)重复/gi,
  sorted: /sorted|ascending|increasing|non-?decreasing|升序|递增|非递减|非降序|有序|排序/gi,
};
const PERMISSION = /^(?:may|can|could) (?:contain|have|be empty|be negative)|^可能/i;
const LIMITING = /\b(?:only|not?|most|least|but|up to)\b|[只仅不最至但\d]/i;

const CALLS = /\bcalls?\b|\bcalled\b|调用/i;
const AT_MOST = /at most|<=|[最至]多|不会?超过/i;
const CALL_COUNT = /(?<![\w$])\d[\d^*+ ]*/;
const CALL_FILLER =
  /\b(?:calls?|called|times|will|be|made|to|in|total|number|there|functions?|methods?|each)\b|调用|总共|总计|[总次数会被将对]|函数|方法|操作|进行|执行/gi;

const PERMUTATION =
  /^(?:is|是)(?:[a-z ]|\p{Script=Han})*?\[?([01]) ?(?:,|to|到|\.{2,3}) ?([\w.]+(?: ?- ?1)?)\]?[\p{Script=Han} ]*$/iu;
const DEPTH =
  /^(?:the (?:height|depth) of the n-ary tree|(?:n ?叉)?树的[高深]度) ?(?:<=|小于或等于) ?(.+)/i;

const NO_EDGES =
  /^(?:there (?:are|is|will be) no|there will not be any|(?:the )?(?:given )?graph (?:has|contains) no|(?:图中)?(?:不存在|没有|不含|无))(.*)/i;
const LOOPS = /self[- ]?(?:loops?|edges?)|自环/gi;
const REPEATS =
  /(?:repeated|duplicate|multiple|parallel) (?:edges?|connections?|roads?|flights?)|重复?的?边/gi;

const CLASSES: [RegExp, string][] = [
  [/256 (?:valid )?ascii/gi, characters(0, 255)],
  [/printable ascii|可打印的? ?ascii/gi, PRINTABLE],
  [/ascii/gi, characters(0, 127)],
  [/大小写(?:英文)?字母/g, LETTERS],
  [/lower[- ]?case|小写/gi, LOWERCASE],
  [/upper[- ]?case|大写/gi, UPPERCASE],
  [/digits?|数字/gi, DIGITS],
  [/binary string|二进制字符串/gi, '01'],
  [/symbols|符号/gi, PRINTABLE.replace(/[\w ]/g, '') + '_'],
  [/spaces?|空格/gi, ' '],
];
const LETTER = /(?:english )?letters?|english(?= char)|(?:英文)?字母|英文/gi;
const LITERAL = /'([^']+)'|"([^"]+)"/g;
const CHARACTER_RANGE =
  /(?:in the range|范围) ?\['(\w)', ?'(\w)'\]|(?:from )?(?<![\w'])'?(\w)'? ?(?:-|to|到) ?'?(\w)'?(?![\w'])/gi;
const NAMES_LITERALS =
  /\b(?:parenthes[ie]s|(?:square )?brackets|period|dots?|slash|underscores?|commas?|hyphens?)\b|方?括号/gi;

/** The constraint in the spelling that the readers know. */
export function inNotation(written: string): string {
  return REWRITES.reduce(
    (text, [from, to]) =>
      text.replace(typeof from === 'string' ? new RegExp(from, 'gi') : from, to),
    written.normalize('NFKC').trim(),
  );
}

export function readSentence(text: string, facts: Facts): boolean {
  if (CALLS.test(text)) return readCallLimit(text, facts);
  if (NO_EDGES.test(text)) return readEdges(NO_EDGES.exec(text)![1], facts);
  if (DEPTH.test(text)) return readDepth(DEPTH.exec(text)![1], facts);
  const verb = text.search(VERB);
  if (verb <= 0) return false;
  const subject = text.slice(0, verb);
  const parts = subjectsOf(subject, facts);
  // What is allowed limits nothing, so it needs no reading.
  const claims = text
    .slice(verb)
    .trim()
    .split(/ and (?=may )|,? ?并?且?(?=可能)/i)
    .filter((claim) => !PERMISSION.test(claim) || LIMITING.test(claim));
  return (
    parts.length > 0 &&
    claims.every(
      (it) =>
        readPermutation(it, parts, facts) ||
        readProperties(it, subject, parts, facts) ||
        readChoices(it, parts, facts),
    )
  );
}

function isOnly(text: string, ...patterns: RegExp[]): boolean {
  return patterns.reduce((rest, pattern) => rest.replace(pattern, ' '), text).trim() === '';
}

/** Empty unless every word is understood. "The list" means the only collection among the inputs. */
function subjectsOf(subject: string, facts: Facts): Part[] {
  // In "all the words of words", only the second is a name.
  const start = subject.search(/(?<= (?:of|in) )(?!.* (?:of|in) )/);
  const [noun, names] = [subject.slice(0, Math.max(0, start)), subject.slice(Math.max(0, start))];
  const parts: Part[] = [];
  const rest = names.replace(/[\w$]+(?:\[\w\])*(?:\.val)?/g, (word) => {
    const named = facts.partsOf(word);
    parts.push(...named);
    return named.length > 0 ? '' : word;
  });
  if (!isOnly(`${noun} ${rest}`, SUBJECT_FILLER, /\b(?:of|in)\b/g)) return [];
  if (parts.length > 0) return parts;
  const collections = facts.inputs.filter(({ type }) => type.depth > 0 || isLinked(type.base));
  const isAlone = facts.inputs.every(
    (it) => it === collections[0] || /int|float/.test(it.type.base),
  );
  return collections.length === 1 && isAlone ? [facts.part(collections[0], 0)] : [];
}

/** A limit on some of the methods is kept by holding all of them to it. */
function readCallLimit(text: string, facts: Facts): boolean {
  const [most] = parseTerms((AT_MOST.test(text) && CALL_COUNT.exec(text)?.[0]) || '', facts);
  const rest = text
    .replace(AT_MOST, ' ')
    .replace(CALL_COUNT, ' ')
    .replace(/[\w$]+/g, (word) => (facts.methods.includes(word) ? '' : word));
  const isLimit = typeof most === 'number' && Number.isInteger(most) && most > 0;
  if (!isLimit || facts.methods.length === 0 || !isOnly(rest, CALL_FILLER, FILLER)) return false;
  facts.maxCalls = Math.min(facts.maxCalls, most);
  return true;
}

function readDepth(bound: string, facts: Facts): boolean {
  const [most] = parseTerms(bound, facts);
  const trees = facts.inputs.filter(({ type }) => type.node === 'naryTree');
  if (typeof most !== 'number' || !Number.isInteger(most) || most < 1) return false;
  for (const tree of trees) facts.part(tree, 0).maxDepth = most;
  return trees.length > 0;
}

/** "nums is a permutation of the integers from 1 to n", where n is its length. */
function readPermutation(claim: string, parts: Part[], facts: Facts): boolean {
  const [, first, last = ''] = PERMUTATION.exec(claim) ?? [];
  const [high] = parseTerms(last, facts);
  const [count, offset] = (high !== undefined && offsetOf(high)) || [];
  const [list, other] = parts;
  const isPlain =
    /permutation of|排列$/i.test(claim) && !/\b(?:not|except|odd|even)\b|[不奇偶除]/i.test(claim);
  if (!isPlain || other || count?.part !== list || offset !== Number(first) - 1) return false;
  if (list.input.type.depth !== 1 || list.input.type.base !== 'int') return false;
  const part = facts.part(list.input, 1);
  list.unique = true;
  facts.comparisons.push({ low: { part, measure: 'value' }, sign: '<=', high, wording: claim });
  return narrow(part.value, Number(first), Infinity);
}

/** "There are no self-loops or repeated edges", where one input is a list of tuples. */
function readEdges(what: string, facts: Facts): boolean {
  if (
    !isOnly(what, LOOPS, REPEATS, /\bno\b|in the graph|between (?:any )?two \w+|也?没有/gi, FILLER)
  )
    return false;
  const [edge, other] = facts
    .allParts()
    .filter((it) => it.level === 1 && it.length[0] > 1 && it.length[0] === it.length[1]);
  if (!edge || other || facts.methods.length > 0 || edge.input.type.base !== 'int') return false;
  const fields = facts.fieldsOf(edge, edge.length[0]);
  const [low, high] = fields.map((part) => ({ part, measure: 'value' as const }));
  if (!high) return false;
  if (what.match(LOOPS))
    facts.comparisons.push({ low, sign: '!==', high, wording: 'no self-loops' });
  if (what.match(REPEATS)) makeEndsUnique(facts.part(edge.input, 0));
  return Boolean(what.match(LOOPS) ?? what.match(REPEATS));
}

/** Whether `[1,0]` repeats `[0,1]` is seldom said, so it does unless an example holds both. */
function makeEndsUnique(list: Part): void {
  const hasBoth = (list.input.samples as unknown[][][]).some((edges) => {
    const keys = new Set(edges.map(([from, to]) => `${from} ${to}`));
    return edges.some(([from, to]) => from !== to && keys.has(`${to} ${from}`));
  });
  list.uniqueEnds = hasBoth ? 'ordered' : 'unordered';
}

/** "nums contains distinct values sorted in ascending order", and the like. */
function readProperties(claim: string, subject: string, parts: Part[], facts: Facts): boolean {
  if (/^(?:is|are) (?:an )?integers?$|^[都均]?[是为](?:一个)?整数$/i.test(claim)) {
    return parts.every((part) => holdingOf(part) === 'number' && part.input.type.base === 'int');
  }
  const [by = '', key] = / by (\w+)|根据 ?(\w+)/.exec(claim)?.filter(Boolean) ?? [];
  const names = Object.keys(PROPERTIES) as (keyof typeof PROPERTIES)[];
  const said = names.filter((name) => claim.match(PROPERTIES[name]));
  const isUnderstood = isOnly(claim.replace(by, ''), ...Object.values(PROPERTIES), ITEMS, FILLER);
  if (said.length === 0 || !isUnderstood || /\bor\b|或/.test(claim)) return false;

  // "All the pairs (u, v) are unique" is said of the list of tuples.
  const places = parts.map(({ place }) => place).join();
  if (/\d/.test(places)) {
    const list = facts.part(parts[0].input, 0);
    const isPair =
      places === '0,1' && parts.every((it) => it.input === list.input && it.level === 2);
    if (!isPair || said.join() !== 'unique') return false;
    list.uniqueEnds ??= 'ordered';
    return facts.methods.length === 0;
  }
  const holders = parts.map((part) => {
    const isElement = said.includes('unique') || holdingOf(part) === 'number';
    return isElement && part.level === 1 ? facts.part(part.input, 0) : part;
  });
  const suits = (part: Part): boolean => {
    const { base, depth, nullable } = part.input.type;
    if (holdingOf(part) === 'nodes') {
      const barred = base === 'list' ? 'search' : 'sorted';
      const { node } = part.input.type;
      if (node && (node !== 'naryTree' || said.includes('search'))) return false;
      return !said.includes(barred) && !key && (part.level === 0 || !said.includes('unique'));
    }
    if (said.includes('search') || nullable || !/int|string|char/.test(base)) return false;
    if (part.level === depth - 1) return !key && (part.level === 0 || !said.includes('unique'));
    // Of a list of tuples, "the values" may mean the tuples or the numbers in them.
    if (part.level !== 0 || depth !== 2 || said.length > 1) return false;
    if (said[0] === 'unique') return !`${subject} ${claim}`.match(ITEMS);
    const [field] = facts.partsOf(key ?? '');
    return field?.place === 0 && field.input === part.input;
  };
  if (!holders.every(suits)) return false;
  for (const part of holders) for (const name of said) part[name] = true;
  return true;
}

/** `s consists of digits and '.'`, `grid[i][j] is '0' or '1'`, or `nums[i] is 0, 1, or 2`. */
function readChoices(claim: string, parts: Part[], facts: Facts): boolean {
  if (parts.every(({ input }) => /string|char/.test(input.type.base))) {
    const isEach =
      /^(?:is|are)\b(?!.* string)|^[都均只]?(?:[是为]|要么)(?!.*(?:字符串|组成))/i.test(claim);
    return readText(claim, isEach, parts, facts);
  }
  // "nums contains only 0 and 1" is said of its elements. Without "only" it would promise a 0 and a 1.
  if (/\bonly\b|[仅只]/i.test(claim) && parts.every((part) => holdingOf(part) === 'array')) {
    const elements = parts.map(({ input }) => facts.part(input, input.type.depth));
    return readChoices(
      claim.replace(/\b(?:contains?|consists?|of|and)\b|包含|含有?|由|组成|和/gi, ','),
      elements,
      facts,
    );
  }
  const terms = claim
    .split(/\b(?:is|are|either|or|only)\b|要么|或者|[,、或是为都均只仅]/i)
    .filter((it) => it.trim());
  const values = terms.map((it) => parseTerms(it, facts)[0]).sort((a, b) => Number(a) - Number(b));
  const suits = (part: Part): boolean =>
    holdingOf(part) === 'number' && part.input.type.base === 'int';
  if (values.length === 0 || !values.every(Number.isInteger) || !parts.every(suits)) return false;
  const choices = [...new Set(values as number[])];
  const [min, max] = [choices[0], choices.at(-1)!];
  return parts.every((part) => {
    if (choices.length <= max - min) part.choices = choices;
    return narrow(part.value, min, max);
  });
}

function readText(claim: string, isEach: boolean, parts: Part[], facts: Facts): boolean {
  const texts = parts.map((it) =>
    it.place === undefined ? facts.part(it.input, it.input.type.depth) : it,
  );
  // A second sentence on the same text adds a demand, which one alphabet cannot hold.
  if (texts.some(({ alphabet, choices }) => alphabet ?? choices)) return false;
  const areWhole = isEach && parts.every((part) => holdingOf(part) === 'text');
  const words = [...claim.matchAll(LITERAL)].map(([, single, double]) => single ?? double);
  if (areWhole && words.some((word) => word.length > 1)) {
    if (!isOnly(claim, LITERAL, /one of/gi, FILLER)) return false;
    for (const text of texts) text.choices = words;
    return true;
  }
  const alphabet = parseAlphabet(claim);
  // TypeScript has no type for one character, but "tasks[i] is a letter" says that each is one.
  const hasLonger = texts.some(({ input }) =>
    leavesOf(input.samples).some((it) => String(it).length > 1),
  );
  if (!alphabet || (areWhole && (hasLonger || /letters|characters|digits/i.test(claim))))
    return false;
  for (const text of texts) text.alphabet = alphabet;
  return !areWhole || texts.every(({ length }) => narrow(length, 1, 1));
}

/** The characters that "lowercase English letters and '.'" allows, if every word is understood. */
function parseAlphabet(text: string): string | undefined {
  let listed = '';
  let rest = text
    .replace(CHARACTER_RANGE, (...groups: string[]) => {
      const [first, last] = groups.slice(1, 5).filter(Boolean);
      listed += characters(first.charCodeAt(0), last.charCodeAt(0));
      return ' ';
    })
    .replace(LITERAL, (match, single, double) => {
      // Quoted text of several letters is a word that is allowed, not a set of characters.
      if (/\w{2}/.test(match)) return match;
      listed += single ?? double;
      return ' ';
    });
  if (listed) rest = rest.replace(NAMES_LITERALS, '');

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
