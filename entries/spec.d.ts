// Generated from src/engine/spec by `npm run entries`. Do not edit.
/** The least and the greatest value allowed, both included. */
export type Bounds = readonly [
	min: number,
	max: number
];
/** The extreme values that the audited inputs gave one bounded quantity. */
export interface Extent {
	bounds: Bounds;
	least: number;
	greatest: number;
}
/** Checks inputs against the constraints, and remembers how near each bound they came. */
export declare class Audit {
	readonly extents: Map<string, Extent>;
	/** Gives the bounds to hold a quantity to, where they are not the spec's own. */
	private readonly adjusted;
	/** The first constraint broken. An input of the wrong type throws instead: it cannot be run. */
	broken: string | undefined;
	/** The named inputs of the case, for a shape whose bounds depend on another input. */
	input: Record<string, unknown>;
	constructor(extents?: Map<string, Extent>, 
	/** Gives the bounds to hold a quantity to, where they are not the spec's own. */
	adjusted?: (bounds: Bounds, _label: string) => Bounds);
	expectType(holds: boolean, label: string, type: string, value: unknown): void;
	require(holds: boolean, constraint: string): void;
	within(label: string, value: number, bounds: Bounds): void;
	/** Rules may assume that every shape holds, so they are skipped once anything is broken. */
	rules<Input>(rules: Record<string, (input: Input) => boolean>, input: Input): void;
}
/** Says what is wrong with an answer, or returns `undefined` when it is right. */
export type Checker<Output = unknown, Input = unknown> = (actual: Output, expected: Output, input: Input) => string | undefined;
export declare function exactly(): Checker;
/** Numbers may be off by `tolerance`, wherever they are in the answer. */
export declare function within(tolerance: number): Checker;
/**
 * The order is free among the answer's items (`outer`), inside each item (`inner`), or `both`.
 * Repeats count: an item that is expected once may appear only once.
 */
export declare function anyOrder(level?: "outer" | "inner" | "both"): Checker<unknown[]>;
/** What one call works on: its input, the live arguments built from it, and their nodes. */
export declare class Scene {
	readonly input: Record<string, unknown>;
	/** The attempt is written as on NeetCode, in a class such as `Solution`. */
	readonly isWrapped: boolean;
	/** The live argument for each parameter built so far. */
	readonly args: Record<string, unknown>;
	/** Each parameter's nodes, in the order of its notation. */
	readonly nodes: Record<string, {
		val: unknown;
	}[]>;
	/** The nodes met while reading the answer. */
	readonly answerNodes: Set<object>;
	constructor(input: Record<string, unknown>, 
	/** The attempt is written as on NeetCode, in a class such as `Solution`. */
	isWrapped?: boolean);
	/** Records nodes that were built for a parameter, and returns the first: the head or the root. */
	addNodes<Node extends {
		val: unknown;
	}>(name: string, built: Node[]): Node | null;
}
export interface Drawable {
	value: unknown;
	/** For a list: the index that its tail points back to. */
	cycleAt?: number;
}
/** The attempt's answer is wrong whatever was expected: of the wrong type, or against a rule. */
export declare class BadAnswer extends Error {
	/** What came back, ready to print. */
	shown?: string | undefined;
	/** The same in the notation, where it has the answer's type and so can be drawn. */
	readonly drawable?: Drawable | undefined;
	/** Set where the answer, or a part of it, is one of these. */
	nonValue?: "NaN" | "undefined";
	/** Set where the answer, or a part of it, is a value of another type than the one `wanted`. */
	misfit?: {
		value: unknown;
		wanted: string;
		returned: string;
	};
	constructor(message: string, 
	/** What came back, ready to print. */
	shown?: string | undefined, 
	/** The same in the notation, where it has the answer's type and so can be drawn. */
	drawable?: Drawable | undefined);
}
export declare function wrongType(wanted: string, value: unknown): BadAnswer;
/**
 * A rule about how the answer is reached. It looks at the scene before the call, and returns the
 * check to make afterwards, which says what is wrong.
 */
export type Demand = ((scene: Scene) => () => string | undefined) & {
	/** The parameters that it is about, where it names any. */
	params?: string[];
};
/** These inputs are as they were when the function returns. It may change and restore them. */
export declare function unchanged(...params: string[]): Demand;
/** The answer is made of the input's own nodes, each with the value that it came with. */
export declare function nodesMoved(): Demand;
/** The answer shares no node with the input. */
export declare function deepCopy(): Demand;
/** The seeded source of every generated input. */
export declare class Random {
	/** How long this case's collections should be. `Infinity` asks for the largest allowed. */
	size: number;
	/** The named inputs drawn so far, for a shape whose bounds depend on another input. */
	input: Record<string, unknown>;
	private readonly generator;
	private mood;
	private elementsLeft;
	private cap;
	private readonly alphabets;
	constructor(seed: number);
	/** Starts a case: picks the values and letters that it will favour. `cap` limits every length. */
	begin(size: number, cap?: number): this;
	/** Uniform, both ends included. */
	int(min: number, max: number): number;
	/** An integer of the kind that finds bugs: near zero, tied with others, or at a bound. */
	value(min: number, max: number): number;
	/** A length that suits this case's size. */
	length(min: number, bound: number): number;
	/** Uniform from 0 up to 1, as `Math.random` is. */
	fraction(): number;
	chance(probability: number): boolean;
	pick<T>(choices: ArrayLike<T>): T;
	array<T>(length: number, make: (index: number) => T): T[];
	/** A shuffled copy. */
	shuffle<T>(items: readonly T[]): T[];
	/** `count` different integers in random order, favouring what `value` favours. */
	distinct(count: number, min: number, max: number): number[];
	/** Uniform over the whole alphabet. */
	string(length: number, alphabet: string): string;
	/** Over a few letters, the same few for the whole case, so that repeats are common. */
	word(length: number, alphabet: string): string;
}
/** `count` numbers from `first` on, `step` apart. */
export declare function range(count: number, first?: number, step?: number): number[];
export declare function repeated<T>(count: number, value: T): T[];
/** Uniform integers, for large cases. */
export declare function ints(count: number, min: number, max: number, random: Random): number[];
/** A copy in ascending numeric order. */
export declare function sorted(values: readonly number[]): number[];
/** A copy with the first `count` items moved to the end. */
export declare function rotated<T>(items: readonly T[], count: number): T[];
/** A value to search for: often one of `values`, often one that misses by one, else any. */
export declare function targetFor(values: readonly number[], min: number, max: number, random: Random): number;
/** Whether some rotation of the values, perhaps by nothing, is strictly increasing. */
export declare function isRotatedAscending(values: readonly number[]): boolean;
/** A list's values, and the index that its tail points back to, or -1. */
export interface CyclicList {
	head: number[];
	pos: number;
}
/** Leaves the list open, or closes it at its head, at its tail or anywhere. */
export declare function withCycle(head: number[], random: Random): CyclicList;
/** For `shrink`: drops one node before the cycle, which moves `pos` too. */
export declare function withShorterLeadIn({ head, pos }: CyclicList): Iterable<CyclicList>;
/**
 * For `shrink`, where values are bounded by the length, as links between indices are: drops one
 * value and lowers the greater ones to close the gap.
 */
export declare function withoutOneRank(values: readonly number[]): Iterable<number[]>;
/** `count` intervals of one length, whose starts are `step` apart from `first` on. */
export declare function evenIntervals(count: number, length: number, step: number, first?: number): number[][];
/** `count` intervals around one point, outermost first. The outermost starts at `first`. */
export declare function nestedIntervals(count: number, first?: number): number[][];
/**
 * Unsorted intervals, crowded enough that ties, touches and nesting are common and sparse enough
 * that gaps are too. They stay near zero, or near one end of `[min, max]`.
 */
export declare function crowdedIntervals(count: number, [min, max]: readonly [
	number,
	number
], shortest: number, random: Random): number[][];
/** Short intervals in ascending order from near zero, at least `leastGap` apart. */
export declare function separateIntervals(count: number, shortest: number, leastGap: number, random: Random): number[][];
export declare function gridOf<T>(rows: number, columns: number, cell: (row: number, column: number) => T): T[][];
/** The side of the square grid that has about `cells` cells. */
export declare function sideOf(cells: number): number;
/** A grid of characters, written as one string for each row. */
export declare function charGrid(...rows: string[]): string[][];
/** A grid of one-digit numbers, written as one string for each row. */
export declare function digitGrid(...rows: string[]): number[][];
/** Rows and columns that suit the case's size. Most grids are big enough to have an inside. */
export declare function gridSize(longestSide: number, random: Random): [
	rows: number,
	columns: number
];
/** Whether a cell is on a corridor, one cell wide, that winds from the top row to the bottom. */
export declare function isOnWindingPath(row: number, column: number, columns: number): boolean;
/**
 * A square maze that starts in the top left cell. Its long corridors turn often, and in all four
 * directions, so a few sweeps over the grid cannot follow them.
 */
export declare function mazeOf<T>(side: number, wall: T, corridor: T, random: Random): T[][];
/** The edges of a random tree on the vertices `0` to `count - 1`, in random order. */
export declare function treeEdges(count: number, random: Random): number[][];
/**
 * `edges` and more, up to `total` or until the graph is complete. No edge is a loop, and no two
 * join the same vertices.
 */
export declare function withMoreEdges(edges: readonly number[][], vertices: number, total: number, random: Random): number[][];
/** Directed edges with no cycle, up to `total`. */
export declare function acyclicEdges(vertices: number, total: number, random: Random): number[][];
/** The adjacency list that `graph()` is written in, where vertex 0 is node 1. */
export declare function adjacencyOf(vertices: number, edges: readonly number[][]): number[][];
/** The edges `[0, 1]`, `[1, 2]` and so on that join `count` vertices in a line. */
export declare function pathEdges(count: number): number[][];
/** A path with a shortcut past each vertex, so that the routes multiply like Fibonacci numbers. */
export declare function braidEdges(count: number): number[][];
/**
 * Edges from vertex 0 to each of the other `count - 1`. Half are written each way round, which
 * makes a chain of a union-find that does not balance, whichever root it keeps.
 */
export declare function starEdges(count: number): number[][];
/** The same graph with its vertices renumbered and its edges reordered. Directions are kept. */
export declare function relabelled(edges: readonly number[][], vertices: number, random: Random): number[][];
/** No edge is a loop, and no two join the same vertices, in either direction. */
export declare function isSimpleGraph(edges: readonly number[][]): boolean;
/** For `shrink`: the edges left by removing each vertex in turn and renumbering those above it. */
export declare function withoutVertex(edges: readonly number[][], vertices: number): Iterable<number[][]>;
/** A ready-made `shrink` for a problem whose parameters are `n` and `edges`. */
export declare function smallerGraphs(graph: {
	n: number;
	edges: number[][];
}): Iterable<typeof graph>;
/** The same characters in random order. */
export declare function anagramOf(text: string, random: Random): string;
export declare function reversedText(text: string): string;
export declare function isPalindrome(text: string): boolean;
/** The word at `index`, from 0, among all the words of that length in the alphabet's order. */
export declare function nthWord(index: number, length: number, alphabet?: string): string;
/** A palindrome of that length, over the case's few letters. */
export declare function palindromeOf(length: number, alphabet: string, random: Random): string;
/** A copy after `count` random edits, each of which inserts, deletes or replaces one character. */
export declare function withEdits(text: string, count: number, alphabet: string, random: Random): string;
/** A few palindromes in a row, some spoilt by one edit, so that ties and near misses are common. */
export declare function nearPalindromes(alphabet: string, random: Random): string;
/**
 * A lowercase string that is easily confused with `word`, which must not be empty: the word itself,
 * its beginning, its end, or the word with one letter added or changed.
 */
export declare function relativeOf(word: string, maxLength: number, random: Random): string;
/** A well-nested string of `count` pairs, each of them one of `kinds`, such as `'()'`. */
export declare function nestedBrackets(count: number, kinds: readonly string[], random: Random): string;
/** The node classes that LeetCode predefines. It calls all but the first two `_Node`. */
export type NodeKind = "list" | "tree" | "graph" | "random-list" | "next-tree" | "n-ary-tree" | "quad-tree";
declare class ListNode {
	val: number;
	next: ListNode | null;
	constructor(val?: number, next?: ListNode | null);
}
declare class TreeNode {
	val: number;
	left: TreeNode | null;
	right: TreeNode | null;
	constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
}
/** The list with these values, for a learner's own tests. */
export declare function toList(values: readonly number[]): ListNode | null;
/** The reverse of `toList`. */
export declare function listValues(head: ListNode | null): number[];
/** A binary tree as LeetCode writes it: level by level, with `null` for a missing child. */
export type LevelOrder = (number | null)[];
/** The tree's nodes in level order, linked; the root is the first. */
export declare function treeNodes(levels: LevelOrder): TreeNode[];
export declare function toTree(levels: LevelOrder): TreeNode | null;
export declare function toLevelOrder(root: TreeNode | null): LevelOrder;
export declare function valuesOf(levels: LevelOrder): number[];
export declare function inorderOf(levels: LevelOrder): number[];
export declare function preorderOf(levels: LevelOrder): number[];
/** `left`, `right` and `zigzag` are single paths, as deep as the tree is large. */
export type TreeForm = "random" | "balanced" | "left" | "right" | "zigzag";
/** A tree whose in-order traversal is `values`, so sorted values make a search tree. */
export declare function treeOf(values: readonly number[], random: Random, form?: TreeForm): LevelOrder;
/** A root with these two subtrees. */
export declare function joinedTree(value: number, left: LevelOrder, right: LevelOrder): LevelOrder;
/** The root's left and right subtrees. */
export declare function subtreesOf(levels: LevelOrder): [
	left: LevelOrder,
	right: LevelOrder
];
/** The tree with left and right exchanged at every node. */
export declare function mirroredTree(levels: LevelOrder): LevelOrder;
/**
 * The tree after one small edit to a value or to its shape; now and then the edit changes nothing.
 * Some edits keep a traversal as it was, to fool code that compares traversals.
 */
export declare function editedTree(levels: LevelOrder, random: Random): LevelOrder;
/** The tree and two of its values, which must be unique. They favour a subtree below the root. */
export declare function withTwoNodes(root: LevelOrder, random: Random): {
	root: LevelOrder;
	p: number;
	q: number;
};
/** The rules of a problem that is given a tree and two of its nodes. */
export declare function twoNodeRules(): Record<string, (input: {
	root: LevelOrder;
	p: number;
	q: number;
}) => boolean>;
declare class UserError extends Error {
}
/** Anything that LeetCode's notation can write. Lists, trees and graphs are arrays in it. */
export type Value = null | boolean | number | string | readonly Value[];
/** How to write and read a value whose text is not JSON, such as `2, nums = [1,2,_]`. */
export interface Notation<T = unknown> {
	/** `input` holds the case's named inputs. */
	format(value: T, input: Record<string, unknown>): string;
	/** Throws `NotationError`. */
	parse(text: string): T;
}
export declare class NotationError extends UserError {
}
/** The text of each item of an array. */
export declare function splitArray(text: string): string[];
export declare function parseValue(text: string): Value;
/**
 * A type with its constraints. `T` is the value as LeetCode's notation writes it, so a tree is its
 * level-order array; `build` and `read` turn that into live nodes and back.
 */
export interface Shape<T = unknown> {
	/** The TypeScript type in the stub. */
	readonly type: string;
	/** The name in the signature where it differs from the input's; `false` if it is not passed. */
	readonly argument?: string | false;
	readonly nodeKind?: NodeKind;
	/** What it is drawn as. One `interval` is not drawn, but an array of them is. */
	readonly picture?: "list" | "tree" | "grid" | "n-ary-tree" | "quad-tree" | "next-levels" | "edges" | "directed-edges" | "neighbors" | "interval" | "intervals";
	/** For edges: the input that counts the vertices, and the number of the first one. */
	readonly vertices?: {
		count: string;
		first?: number;
	};
	/** For a list: the input that says where its tail points back to. */
	readonly cycleAt?: string;
	/** For a number: the range that it may take. */
	readonly bounds?: readonly [
		number,
		number
	];
	/** Every allowed value, where there are few. */
	readonly domain?: readonly T[];
	/** Its numbers are floating point, so an answer past 2^53 is no fault. */
	readonly approximate?: boolean;
	/** Present where the value is not written as JSON. */
	readonly notation?: Notation<T>;
	/** Present where the value names vertices, or other things that an input counts. */
	readonly numbering?: Numbering<T>;
	audit(value: unknown, label: string, audit: Audit): void;
	random(random: Random): T;
	/** Simpler values, boldest first. They need not be valid: the caller audits them. */
	shrink(value: T): Iterable<T>;
	build(value: T, scene: Scene, name: string): unknown;
	/** Throws `BadAnswer` where the live value is not of this shape. */
	read(returned: unknown, scene: Scene): T;
	/** The order of a `sorted` array, where `<` on the written values would be wrong. */
	compare?(a: T, b: T): number;
	/** Compares answers where the spec has no `check`. Exact equality unless given. */
	check?(...args: Parameters<Checker<T>>): string | undefined;
}
/** Ties a value to the input that counts the things it names, so that the two shrink together. */
export interface Numbering<T> {
	/** The name of that input, such as `n`. */
	count: string;
	/** `kept` maps old positions to new ones, from 0. Gives `undefined` if the value needs another. */
	renumber(value: T, kept: ReadonlyMap<number, number>): T | undefined;
}
export type Shapes = Record<string, Shape>;
/** The input of a function, keyed by its parameters' names. */
export type NamedInput = Record<string, unknown>;
export type ValueOf<S> = S extends Shape<infer T> ? T : never;
export type InputOf<Params extends Shapes> = {
	[Name in keyof Params]: ValueOf<Params[Name]>;
};
/** Copies with a run of items left out: long runs first, then single items. */
export declare function withoutRuns<T>(items: readonly T[]): Iterable<T[]>;
/** Copies with one item made simpler. */
export declare function withSimplerItem<T>(items: readonly T[], shrink: (item: T, index: number) => Iterable<T>): Iterable<T[]>;
export declare function shrinkItems<T>(items: readonly T[], shrink: (item: T) => Iterable<T>): Iterable<T[]>;
/** Integers between `goal` and `value`, nearest to the goal first. */
export declare function towards(goal: number, value: number): Iterable<number>;
/** For anything that comes in a sequence: elements, characters, or the arguments of calls. */
export type Arrangement = (items: unknown[]) => unknown[];
declare const ARRANGEMENTS: {
	mirrored: Arrangement;
	"mirrored and negated": Arrangement;
	negated: Arrangement;
	reversed: (items: unknown[]) => unknown[];
	ascending: Arrangement;
	descending: Arrangement;
	"as a valley": (items: unknown[]) => unknown[];
	"as a peak": (items: unknown[]) => unknown[];
	"alternating low and high": (items: unknown[]) => unknown[];
	"in rising plateaus": (items: unknown[]) => unknown[];
	"in falling plateaus": (items: unknown[]) => unknown[];
	"rising to a repeated maximum": (items: unknown[]) => unknown[];
	"falling to a repeated minimum": (items: unknown[]) => unknown[];
};
/** A way to rearrange an input. Each name completes "the same input, …". */
export type Form = keyof typeof ARRANGEMENTS;
export interface TracedCall {
	/** Empty for a callback. */
	name: string;
	parent?: TracedCall;
	parameters: string[];
}
/** One step of the run. */
export interface Moment {
	call: TracedCall;
	/** Copies of the variables that the code can see. */
	readonly variables: Record<string, unknown>;
}
/** A grid with one character for each square. The legend says what the characters mean. */
export interface Drawing {
	rows: string[];
	caption: string;
}
export interface LegendEntry {
	/** What the square shows. */
	text: string;
	tone: "plain" | "active" | "bad" | "faded" | "shaded";
	meaning: string;
}
export interface Picture<Input = unknown> {
	title: string;
	/** A character that is not here is an empty square. */
	legend: Record<string, LegendEntry>;
	/**
	 * One drawing for each moment. It sees the whole run, of any code at all, and gives nothing
	 * where it cannot be sure what that code is doing.
	 */
	draw(moments: Moment[], input: Input): Drawing[] | undefined;
}
/** Stands for the picture of a shipped problem, by that problem's folder. */
export interface BorrowedPicture {
	sameAs: string;
}
export declare const queensBoard: BorrowedPicture;
/** A case with its answer written out. */
export interface WrittenCase<Input = unknown, Output = unknown> {
	input: Input;
	output: Output;
}
export type GrowthClass = "1" | "log n" | "sqrt n" | "n" | "n log n" | "n sqrt n" | "n^2" | "n^3" | "exponential";
export interface Growth<Input = unknown> {
	/** What `n` counts, such as `nums.length`. */
	n: string;
	/** The best reference's time on these inputs. */
	target: GrowthClass;
	/** What an interview expects, where that is slower than `target`. */
	expected?: GrowthClass;
	/** A worst case of size `n`. It may pass the bounds, but keeps every other promise. */
	input(n: number, random: Random): Input;
	/** The least and the greatest `n` that `input` supports. */
	sizes?: readonly [
		number,
		number
	];
	/** For a class whose methods must each take O(1) time: on `average`, or even at `worst`. */
	perCall?: "average" | "worst";
}
/** What the statement demands of the code itself. Breaking one earns a note, not a verdict. */
export interface Restrictions {
	/**
	 * Keyed by the rule's wording, such as `no division`. Each item is an operator (`/`), a global or
	 * its member (`Set`, `Math.sqrt`), a built-in method (`.sort`), `Number(input)` or `[0]`.
	 */
	forbids?: Record<string, string[]>;
	/** The most extra space that the statement allows, on the inputs of `growth`. */
	space?: GrowthClass;
	/** The same, where only a follow-up asks for it. */
	followUpSpace?: GrowthClass;
}
/** What every kind of spec is written with. */
export interface Definition<Input, Output> {
	/** What other sites call the entry, such as NeetCode's `hasDuplicate`. */
	otherEntries?: string[];
	/** Constraints that no single shape can hold, keyed by their wording. */
	rules?: Record<string, (input: Input) => boolean>;
	/** Where they are left out, they are read from the statement in `README.md`. */
	examples?: WrittenCase<Input, Output>[];
	/** Keyed by what each one catches. Write `'nums = [1,2] => 3'`, or give values that are computed. */
	edges?: Record<string, string | WrittenCase<Input, Output>>;
	/** One small input. `draw` makes one from the shapes alone. Invalid inputs are dropped. */
	random?(random: Random, draw: () => Input): Input;
	/** Worst cases, keyed by what each one strains. */
	large?: Record<string, (random: Random) => Input>;
	growth?: Growth<Input>;
	/** Forms of the worst case that are too slow for code which an interviewer accepts, and why. */
	unfairForms?: Partial<Record<Form, string>>;
	restrictions?: Restrictions;
	/** The problem's own picture of a run, for the page of `kata trace`. */
	picture?: Picture<Input> | BorrowedPicture;
	/** Smaller inputs to try first, for parameters that are valid only when they shrink together. */
	shrink?(input: Input): Iterable<Input>;
	/** References that are excused from the large cases, such as `solution1`. */
	slowReferences?: string[];
	/** Bounds that no valid or fair input reaches, such as `nums[i] = 0`, each with the reason. */
	unreachable?: Record<string, string>;
	/** Constraints not yet written as shapes or rules. While any remain, generated inputs decide no verdict. */
	unread?: string[];
	/** What a draft's author still has to decide. */
	todo?: string[];
}
export interface Declaration {
	name: string;
	params: {
		name: string;
		type: string;
	}[];
	/** Absent for a constructor. */
	returns?: string;
}
export interface Signature {
	/** Present when the declarations are this class's members. */
	className?: string;
	declarations: Declaration[];
	nodeKinds: NodeKind[];
	/** Present when the entry takes a given API, and returns the declared function. */
	wrapper?: Declaration;
	/** A given API that is a global function. */
	predefined?: Declaration;
}
/** An argument in a list of calls. Its type depends on the method, which a rule knows best. */
export type Argument = any;
/** A method's name and its arguments. The first call of an input names the class. */
export type Call = [
	name: string,
	...args: Argument[]
];
export type Callable = (...args: unknown[]) => unknown;
/** The loaded attempt, as a spec sees it. */
export interface Subject {
	/** Each `copy` is a separate evaluation of the file, with its own state. */
	entry(name: string, copy?: number): Callable;
	/** The entry is a method of a class such as `Solution`, as on NeetCode. */
	readonly isWrapped?: boolean;
	/** Runs the attempt's own code, which is all that counts against the time limit. */
	timed<T>(call: () => T): T;
	/** Says how far the case has come. Read only if it fails. */
	progress?: () => string;
}
/** A problem's tests. The judge knows problems through this alone, whatever their kind. */
export interface Spec<Input = unknown, Output = unknown> {
	readonly definition: Omit<Definition<Input, Output>, "edges"> & {
		examples: WrittenCase<Input, Output>[];
		edges: Record<string, WrittenCase<Input, Output>>;
	};
	/** As the author wrote them. They are in `definition` only after `withStatedEdges`. */
	readonly statedEdges?: Definition<Input, Output>["edges"];
	/** The author left `examples` out. They are empty until `withStatedExamples` fills them in. */
	readonly usesStatedExamples?: boolean;
	readonly signature: Signature;
	/** The names that an attempt must define. */
	readonly entries: string[];
	/** What the problem predefines for the attempt, such as a given API. */
	readonly globals?: Record<string, unknown>;
	/** The named inputs and the answer's shape. A class, driven by calls, has neither. */
	readonly params?: Shapes;
	readonly returns?: Shape;
	/** Every input that the shapes allow, where there are few. */
	domain(): Input[] | undefined;
	audit(input: Input, audit: Audit): void;
	draw(random: Random): Input;
	shrink(input: Input): Iterable<Input>;
	/** How many elements, nodes or calls the input's largest part has. */
	size(input: Input): number;
	format(input: Input): string;
	parse(text: string): Input;
	/** The answer's notation, which is JSON unless given. Call the functions of these names below. */
	formatAnswer?(answer: Output, input: Input): string;
	parseAnswer?(text: string, input: Input): Output;
	/** Why an expected answer cannot be judged against. That is the problem's fault. */
	faultInExpected?(expected: Output, input: Input): string | undefined;
	/** Throws `BadAnswer`, or whatever the attempt throws. */
	run(subject: Subject, input: Input): Output;
	check(...args: Parameters<Checker<Output, Input>>): string | undefined;
}
/** A wrong solution that people really write. */
export interface Mistake {
	/** Completes "Your answers match a solution that …", with no full stop. */
	flaw: string;
	verdict: "wrong-answer" | "runtime-error" | "time-limit" | "memory-limit";
	/** The function or class; for a round trip, an object that holds both functions by name. */
	solution: object;
}
export declare function mistakes(list: Mistake[]): Mistake[];
/** A function that the problem gives to the attempt, such as `isBadVersion`. */
export interface Api<Input = Record<string, unknown>> {
	name: string;
	/** With `wrapper`, the entry takes the API and returns the function that solves the problem. */
	given: "wrapper" | "global";
	/** They give the API its type in the stub. */
	params: Shapes;
	returns: Shape;
	/** What a call returns. It is given the case's input, and then the call's arguments. */
	answer(input: Input, ...args: Argument[]): unknown;
	/** The most calls for one case. One more is a wrong answer. */
	maxCalls?: number;
}
/** The answers that a call may give, and how likely each must be. */
export interface Odds {
	allows(answer: unknown): boolean;
	/** The ways to count this many answers. One with more outcomes than answers is not worth it. */
	views(sample: number): View[];
}
/** One way to count answers, such as by their first element. Outcomes are written as text. */
export interface View {
	chances: Map<string, number>;
	outcomeOf(answer: unknown): string;
	/** What is counted, such as `the answer`. */
	subject: string;
}
/** Each item is equally likely. Pass a `Set` where it changes often, since that is not copied. */
export declare function oneOf(items: ReadonlySet<unknown> | readonly unknown[]): Odds;
/** An index of `weights`, with a chance in proportion to its weight. */
export declare function weighted(weights: readonly number[]): Odds;
/** The items in any order, each order equally likely. */
export declare function shuffleOf(items: readonly unknown[]): Odds;
/** A model of a class that answers at random. Both parts are keyed by the method's name. */
export interface Randomised {
	/** What each random method may answer now. */
	odds: Record<string, (...args: Argument[]) => Odds>;
	/** Keeps the model up to date, for each method that changes the odds. */
	updates?: Record<string, (...args: Argument[]) => unknown>;
}
/** Says what is wrong with the answer of `calls[index]`. It is asked only if the two differ. */
export type CallChecker = (actual: unknown, expected: unknown, calls: Call[], index: number) => string | undefined;
export interface Method {
	params?: Shapes;
	/** Absent for `void`, whose answer is written `null`. */
	returns?: Shape;
	/** Replaces the class's `check` for this method. */
	check?: CallChecker;
}
export interface ClassDefinition extends Definition<Call[], Value[]> {
	entry: string;
	/** The constructor's parameters. */
	params?: Shapes;
	methods: Record<string, Method>;
	/** The most method calls that one input may make. */
	maxCalls?: number;
	/** Applied to each call's answer. Exact equality unless given. */
	check?: CallChecker;
	/** For methods that answer at random. It is given the constructor's arguments. */
	randomised?(...args: Argument[]): Randomised;
}
/** A problem that is solved by a class, driven by a list of calls. */
export declare function classSpec(definition: ClassDefinition): Spec<Call[], Value[]>;
export interface FunctionDefinition<Params extends Shapes, Output> extends Definition<NoInfer<InputOf<Params>>, NoInfer<Output>> {
	entry: string;
	params: Params;
	returns: Shape<Output>;
	/** Exact equality unless given. */
	check?: Checker<NoInfer<Output>, NoInfer<InputOf<Params>>>;
	demands?: Demand[];
	api?: Api<NoInfer<InputOf<Params>>>;
}
/** A problem that is solved by one function. */
export declare function spec<Params extends Shapes, Output>(typed: FunctionDefinition<Params, Output>): Spec<NamedInput>;
export interface RoundTripDefinition<Params extends Shapes> extends Definition<NoInfer<InputOf<Params>>, NoInfer<InputOf<Params>[keyof Params]>> {
	/** The function that turns the value into a string. */
	encode: string;
	/** The function that turns the string back, and the name of its parameter. */
	decode: {
		entry: string;
		param: string;
	};
	/** Exactly one. */
	params: Params;
	/** The two functions may share state, as those of a URL shortener must. */
	sharedState?: boolean;
}
/** A problem of two functions, where the second must undo the first. */
export declare function roundTripSpec<Params extends Shapes>(typed: RoundTripDefinition<Params>): Spec<NamedInput>;
export interface ArrayOptions extends Pick<Shape, "picture" | "vertices"> {
	length?: Bounds;
	/** In non-decreasing order; with `unique`, strictly increasing. Arrays sort by first item. */
	sorted?: boolean;
	unique?: boolean;
}
export declare function array<T>(element: Shape<T>, options?: ArrayOptions): Shape<T[]>;
export interface GridOptions {
	rows?: Bounds;
	columns?: Bounds;
	/** As many columns as rows. */
	square?: boolean;
}
/** Rows of equal length. */
export declare function grid<T>(cell: Shape<T>, options?: GridOptions): Shape<T[][]>;
/** Each of the integers from `first` on exactly once, in any order. */
export declare function permutation({ length, first, }?: {
	length?: Bounds;
	first?: number;
}): Shape<number[]>;
export declare function isSorted<T>(items: readonly T[]): boolean;
export declare function isUnique<T>(items: readonly T[]): boolean;
/** A comparator for numbers, strings, and arrays of them by their first item. */
export declare function ascending<T>(a: T, b: T): number;
/** One of the things that the input `count` counts, which are numbered from `first`. */
export declare function vertex(count: string, { first }?: {
	first?: number | undefined;
}): Shape<number>;
export interface EdgeListOptions {
	/** How many edges there are. */
	length?: Bounds;
	/** The number of the first vertex: 0 unless given. */
	first?: number;
	/** A third field of each edge. */
	weight?: Shape<number>;
	/** `[a, b]` and `[b, a]` are different edges. */
	directed?: boolean;
	/** An edge may join a vertex to itself. */
	loops?: boolean;
	/** An edge may be listed more than once. */
	repeats?: boolean;
	/** Every vertex can be reached from every other, if directions are ignored. */
	connected?: boolean;
	/** There is no cycle. Undirected and `connected` too, the graph is a tree. */
	acyclic?: boolean;
}
/** The edges `[from, to]` or `[from, to, weight]` of a graph whose vertices the input `count` counts. */
export declare function edgeList(count: string, options?: EdgeListOptions): Shape<number[][]>;
/**
 * A connected undirected graph of `_Node`, written as an adjacency list. Node values count from 1,
 * and the function is handed node 1.
 */
export declare function graph({ nodes }?: {
	nodes?: Bounds;
}): Shape<number[][]>;
export interface ListOptions extends ArrayOptions {
	/** Names the input that holds the index which the tail points back to, or -1. */
	cycleAt?: string;
	/**
	 * Names inputs: after `after` nodes of its own, this list goes on in the earlier list `list`, at
	 * index `at`.
	 */
	joins?: {
		list: string;
		at: string;
		after: string;
	};
}
/** A singly linked list of `ListNode`, written as its values. */
export declare function list(element: Shape<number>, options?: ListOptions): Shape<number[]>;
/** A node's value, and the index that its `random` points to. */
export type RandomEntry = [
	value: number,
	random: number | null
];
/** A list whose nodes also point to any node, written as `[value, index or null]` pairs. */
export declare function randomList(element: Shape<number>, { length }?: {
	length?: Bounds;
}): Shape<RandomEntry[]>;
export interface NaryTreeOptions {
	nodes?: Bounds;
	/** The most nodes on a path from the root down. */
	maxDepth?: number;
	unique?: boolean;
}
/** A tree of `_Node` with `children`. It is written in level order, with `null` before each node's. */
export declare function naryTree(element: Shape<number>, options?: NaryTreeOptions): Shape<LevelOrder>;
export interface NextTreeOptions {
	nodes?: Bounds;
	/** Every level is full. */
	perfect?: boolean;
}
/** A binary tree of `_Node`, written in level order. Each node's `next` starts as `null`. */
export declare function nextTree(element: Shape<number>, options?: NextTreeOptions): Shape<LevelOrder>;
/** The values met along `next` from the first node of each level, with `'#'` where a level ends. */
export type NextLevels = (number | "#")[];
/** For `returns`: the tree `param` with its `next` pointers set, shown as `[1,#,2,3,#]`. */
export declare function nextPointersOf(param: string): Shape<NextLevels>;
/** Level order, with `[isLeaf, val]` as 0s and 1s for a node, and `null` for a leaf's four children. */
export type QuadLevels = (number[] | null)[];
/**
 * A quad tree of `_Node`, in which no four sibling leaves are equal. `depth` counts the splits, so
 * the tree describes a grid of side 2^depth. In an answer, the `val` of an inner node is free.
 */
export declare function quadTree({ depth }?: {
	depth?: Bounds;
}): Shape<QuadLevels>;
/** An input that only builds the structure. The function never sees it. */
export declare function setup<T>(shape: Shape<T>): Shape<T>;
/** An input that the signature knows by another name. */
export declare function passedAs<T>(argument: string, shape: Shape<T>): Shape<T>;
/** For `returns`: the function returns nothing, and the answer is what it left in `param`. */
export declare function inPlace<T>(param: string, shape: Shape<T>): Shape<T>;
/**
 * For `returns`: the function returns a count k, and the answer is the first k elements that it left
 * in `param`. A spec holds just those elements, and shows them as `2, nums = [1,2,_]`.
 */
export declare function prefixOf<T>(param: string, element: Shape<T>): Shape<T[]>;
export declare function nullable<T>(shape: Shape<T>): Shape<T | null>;
/** A node of the earlier tree `param`, written as its value. */
export declare function treeNodeOf(param: string): Shape<number>;
/** For `returns`: a node of the list `param`, written as its index, or `null`. */
export declare function listNodeOf(param: string): Shape<number | null>;
export declare const INT32_MIN: number;
export declare const INT32_MAX: number;
export declare const LOWERCASE = "abcdefghijklmnopqrstuvwxyz";
export declare const UPPERCASE: string;
export declare const LETTERS: string;
export declare const DIGITS = "0123456789";
export declare const PRINTABLE: string;
/** The alphabet of every character code from `first` to `last`. */
export declare function characters(first: number, last: number): string;
export declare function int(min?: number, max?: number): Shape<number>;
export declare function float(min?: number, max?: number): Shape<number>;
/** A `bigint`. A spec holds it as a string of digits, since JSON cannot, and shows it bare. */
export declare function bigint(min?: bigint, max?: bigint): Shape<string>;
export declare function boolean(): Shape<boolean>;
export interface StringOptions {
	length?: Bounds;
	/** The characters allowed. Without it any are, and generated strings are lowercase. */
	alphabet?: string;
}
export declare function string({ length, alphabet }?: StringOptions): Shape<string>;
/** One of a few integers or of a few strings, such as -1 or 1. */
export declare function choice(...values: number[]): Shape<number>;
export declare function choice(...values: string[]): Shape<string>;
/** A string of one character, as in a grid's cells. */
export declare function char(alphabet?: string): Shape<string>;
export interface TreeOptions {
	nodes?: Bounds;
	unique?: boolean;
	/** A binary search tree, which makes its values unique too. */
	search?: boolean;
	/** For `returns`: two links may lead to one subtree, which then counts at both places. */
	shared?: boolean;
}
/** A binary tree of `TreeNode`, written in level order. */
export declare function tree(element: Shape<number>, options?: TreeOptions): Shape<LevelOrder>;
/** Two integers, such as an edge's ends. */
export declare function pair(min?: number, max?: number): Shape<number[]>;
/** `[start, end]` with `start <= end`, or `start < end` when strict. */
export declare function interval(min: number, max: number, { strict }?: {
	strict?: boolean | undefined;
}): Shape<number[]>;
/** A strict interval that can also be read as NeetCode's `{ start, end }`. */
export declare function meeting(min: number, max: number): Shape<number[]>;
/** A fixed number of fields, each with its own shape, such as `[start, end, profit]`. */
export declare function tuple(...fields: Shape<number>[]): Shape<number[]>;
export declare function tuple<Fields extends Shape[]>(...fields: Fields): Shape<{
	[Index in keyof Fields]: ValueOf<Fields[Index]>;
}>;

export {};
