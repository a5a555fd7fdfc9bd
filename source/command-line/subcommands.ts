import {decodeFile, isMbfName} from '../engine/foreign';
import {chooseKind, presetNames} from '../engine/kind';
import {fail, type Result} from '../engine/result';
import {quote} from '../engine/text';
import {displayOf} from '../host/display';
import {openStream, readFile} from '../host/files';
import {freshSeed, realWorld} from '../host/world';
import {statsLines} from '../line/answers';
import {bot, generate} from '../line/batch';
import {solve, solveGame} from '../line/solve';
import {print, standardStreams} from '../line/streams';
import {todayOf} from '../session/session';
import {statsOf} from '../session/stats';
import {nearest} from '../session/wish';
import {flagName, type Options} from './options';
import {play} from './play';

type Subcommand = {
	readonly flags: readonly (keyof Options)[];
	/** The most words that may follow the name. */
	readonly words: number;
	run(options: Options, argument: string): Promise<Result<void>>;
};

const boardFlags = ['preset', 'size', 'mines', 'rules', 'start', 'seed', 'noGuess'] as const;
const screenFlags = ['theme', 'noMouse', 'plain'] as const;
const gameFlags = [...screenFlags, 'timeLimit'] as const;

const game: Subcommand = {
	flags: [...boardFlags, ...gameFlags],
	words: 0,
	run: options => play(options, boardFlags.some(flag => flag in options) ? {type: 'new', wish: options} : undefined),
};

async function runBatch(run: typeof bot, options: Options, count: number): Promise<Result<void>> {
	const kind = chooseKind(options);
	if (!kind.ok) return kind;
	return run({kind: kind.value, seed: options.seed ?? freshSeed(), count, json: options.json}, standardStreams());
}

async function runSolve(options: Options, file: string): Promise<Result<void>> {
	if (!file || file === '-') return solve(options, standardStreams());
	if (isMbfName(file)) {
		const bytes = readFile(file);
		return solveGame(bytes.ok ? decodeFile(bytes.value, file) : bytes, options, standardStreams());
	}
	const input = openStream(file);
	return input.ok ? solve(options, standardStreams(input.value)) : input;
}

function runStats({json}: Options): Promise<Result<void>> {
	const world = realWorld(false);
	const stats = statsOf(world.shelf.history(), todayOf(world));
	const lines = json ? [JSON.stringify(stats)] : statsLines(stats, displayOf(process.env).hasUnicode);
	return print(lines, world.shelf.folder.takeNotices());
}

const subcommands = new Map<string, Subcommand>([
	[
		'load',
		{
			flags: [...gameFlags, 'seed'],
			words: Infinity,
			run: (options, argument) => play(options, {type: 'load', argument}),
		},
	],
	['daily', {flags: gameFlags, words: 0, run: options => play(options, {type: 'daily'})}],
	['resume', {flags: screenFlags, words: 1, run: (options, argument) => play(options, {type: 'resume', argument})}],
	['replay', {flags: screenFlags, words: 1, run: (options, argument) => play(options, {type: 'replay', argument})}],
	['stats', {flags: ['json', 'plain'], words: 0, run: runStats}],
	['solve', {flags: ['mines', 'json'], words: 1, run: runSolve}],
	[
		'generate',
		{flags: [...boardFlags, 'count'], words: 0, run: options => runBatch(generate, options, options.count ?? 1)},
	],
	[
		'bot',
		{flags: [...boardFlags, 'games', 'json'], words: 0, run: options => runBatch(bot, options, options.games ?? 100)},
	],
]);

export async function runSubcommand([name, ...words]: readonly string[], options: Options): Promise<Result<void>> {
	const subcommand = name === undefined ? game : subcommands.get(name.toLowerCase());
	if (!subcommand) {
		const presetFlags = presetNames.map(preset => `--preset ${preset}`);
		const meant =
			presetFlags.find(flag => flag.endsWith(` ${name}`)) ?? nearest(name, [...subcommands.keys(), '--help']);
		return fail('usage', `Unknown command ${quote(name)}. Did you mean ${meant}?`);
	}
	if (words.length > subcommand.words) return fail('usage', `${quote(words[subcommand.words])} is one word too many.`);
	const stray = Object.keys(options).find(flag => !subcommand.flags.includes(flag as keyof Options));
	if (stray) return fail('usage', `${flagName(stray)} does not go with ${name?.toLowerCase() ?? 'a game'}.`);
	return subcommand.run(options, words.join(' '));
}
