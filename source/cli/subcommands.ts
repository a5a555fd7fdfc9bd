import {keysOf} from '../engine/collections';
import {type Failure, fail, ok, type Result} from '../engine/result';
import {normaliseText, quote} from '../engine/text';
import type {ExitResult} from '../plain/streams';
import {kindWords, parseKindWords} from '../session/lines/kind-words';
import {shareAdvice} from '../session/lines/parse-line';
import {suggestion} from '../session/lines/typos';
import {unknownCount} from '../solver/clues';
import {flagName, type Options} from './options';
import {play} from './play';

// The table of subcommands, with the flags and the number of words that each accepts.

/** `argument` is `words` joined by spaces. */
type SubcommandHandler = (options: Options, argument: string, words: readonly string[]) => ExitResult;

type Subcommand = {
	readonly flags: readonly (keyof Options)[];
	readonly mostWords: number;
	readonly run: SubcommandHandler;
};

const boardFlags = ['preset', 'size', 'mines', 'rules', 'start', 'seed', 'noGuess', 'level'] as const;
const screenFlags = ['theme', 'noMouse', 'plain', 'brief'] as const;
const gameFlags = [...screenFlags, 'timeLimit'] as const;

const cannotBeLost = fail('usage', '--time-limit does not go with --guided: a guided game cannot be lost.');

const game: Subcommand = {
	flags: [...boardFlags, ...gameFlags, 'guided'],
	mostWords: 0,
	run(options) {
		if (options.guided && options.timeLimit) return Promise.resolve(cannotBeLost);
		const choosesBoard = options.guided || boardFlags.some(flag => flag in options);
		return play(options, choosesBoard ? {type: 'new', request: options} : undefined);
	},
};

/** Makes a subcommand that starts a front end with this command. */
const interactive =
	(
		type:
			| 'load'
			| 'race'
			| 'daily'
			| 'resume'
			| 'replay'
			| 'review'
			| 'settings'
			| 'learn'
			| 'course'
			| 'drill'
			| 'patterns'
			| 'games',
	): SubcommandHandler =>
	(options, argument) =>
		play(options, {type, argument});

/** Makes a subcommand that runs a function of `batch.ts`, which is loaded on demand. */
const batch =
	(name: keyof typeof import('./batch')): SubcommandHandler =>
	async (...input) => {
		const run: SubcommandHandler = (await import('./batch'))[name];
		return run(...input);
	};

const review: SubcommandHandler = (options, ...words) =>
	(options.json ? batch('runReview') : interactive('review'))(options, ...words);

const games: SubcommandHandler = (options, ...words) =>
	(options.json || options.csv ? batch('runGames') : interactive('games'))(options, ...words);

const analyse: Subcommand = {
	flags: [...screenFlags, 'mines'],
	mostWords: Infinity,
	run(options, argument, words) {
		const readsInput = argument === '-' || (!argument && !process.stdin.isTTY);
		if (readsInput) return batch('runAnalyse')(options, argument, words);
		return play(options, {type: 'analyse', argument, mineCount: options.mines});
	},
};

const learn: Subcommand = {flags: screenFlags, mostWords: 1, run: interactive('learn')};

const subcommands = new Map<string, Subcommand>([
	['load', {flags: [...gameFlags, 'seed'], mostWords: Infinity, run: interactive('load')}],
	['race', {flags: gameFlags, mostWords: Infinity, run: interactive('race')}],
	['challenge', {flags: ['plain', 'brief'], mostWords: 1, run: batch('runChallenge')}],
	['export', {flags: ['plain', 'brief'], mostWords: 2, run: batch('runExport')}],
	['daily', {flags: gameFlags, mostWords: 0, run: interactive('daily')}],
	['resume', {flags: screenFlags, mostWords: 1, run: interactive('resume')}],
	['replay', {flags: screenFlags, mostWords: 1, run: interactive('replay')}],
	['review', {flags: [...screenFlags, 'json'], mostWords: 1, run: review}],
	['analyse', analyse],
	['analyze', analyse],
	['learn', learn],
	['tutorial', learn],
	['course', {flags: screenFlags, mostWords: 1, run: interactive('course')}],
	['drill', {flags: [...screenFlags, 'seed'], mostWords: 2, run: interactive('drill')}],
	['patterns', {flags: screenFlags, mostWords: 0, run: interactive('patterns')}],
	['games', {flags: [...screenFlags, 'json', 'csv'], mostWords: Infinity, run: games}],
	['settings', {flags: screenFlags, mostWords: 0, run: interactive('settings')}],
	['import', {flags: [], mostWords: Infinity, run: batch('runImport')}],
	['stats', {flags: ['json', 'plain', 'brief'], mostWords: Infinity, run: batch('runStats')}],
	['forget', {flags: ['plain', 'brief'], mostWords: 1, run: batch('runForget')}],
	['solve', {flags: ['mines', 'json', 'hint'], mostWords: Infinity, run: batch('runSolve')}],
	['generate', {flags: [...boardFlags, 'count'], mostWords: 0, run: batch('runGenerate')}],
	['bot', {flags: [...boardFlags, 'games', 'json'], mostWords: 0, run: batch('runBot')}],
]);

const adviceByWord = new Map([
	['help', 'Did you mean --help?'],
	['share', shareAdvice],
]);

function unknownSubcommand(name: string): Failure {
	const advice = adviceByWord.get(name.toLowerCase()) ?? suggestion(name, [...subcommands.keys()], 'See --help.');
	return fail('usage', `Unknown command ${quote(name)}. ${advice}`);
}

/** As on the menu, a board can be given in words: `10`, `expert`, or `20x12 40 no-guess`. */
function withBoardWords(words: readonly string[], options: Options): Result<Options> {
	const request = parseKindWords(normaliseText(words.join(' ')));
	if (!request.ok) return request;
	const twice = keysOf(request.value).find(name => name in options);
	return twice
		? fail('usage', `${flagName(twice)} is given twice: as a flag and as a word.`)
		: ok({...options, ...request.value});
}

export async function runSubcommand([name, ...words]: readonly string[], options: Options): ExitResult {
	const subcommand = name === undefined ? game : subcommands.get(name.toLowerCase());
	if (name !== undefined && !subcommand && (/^\d/.test(name) || kindWords.includes(name.toLowerCase()))) {
		const withBoard = withBoardWords([name, ...words], options);
		return withBoard.ok ? runSubcommand([], withBoard.value) : withBoard;
	}
	if (!subcommand) return unknownSubcommand(name ?? '');
	const spare = words[subcommand.mostWords];
	if (spare !== undefined) return fail('usage', `${quote(spare)} is one word too many.`);
	const stray = keysOf(options).find(flag => !subcommand.flags.includes(flag));
	if (stray) return fail('usage', `${flagName(stray)} does not go with ${name?.toLowerCase() ?? 'a game'}.`);
	const dealsBoards = subcommand.flags.includes('preset');
	if (dealsBoards && options.mines === unknownCount) return fail('usage', '--mines unknown is for solve and analyse.');
	return subcommand.run(options, words.join(' '), words);
}
