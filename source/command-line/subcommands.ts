import {fail, type Result} from '../engine/result';
import {quote} from '../engine/text';
import {nearest} from '../session/wish';
import {flagName, type Options} from './options';
import {play} from './play';

type Subcommand = {
	readonly flags: readonly (keyof Options)[];
	/** The most words that may follow the name. */
	readonly words: number;
	run(options: Options, argument: string): Promise<Result<void>>;
};

const boardFlags = ['preset', 'size', 'mines', 'rules', 'start', 'seed'] as const;
const screenFlags = ['theme', 'noMouse', 'plain'] as const;
const gameFlags = [...screenFlags, 'timeLimit'] as const;

const game: Subcommand = {
	flags: [...boardFlags, ...gameFlags],
	words: 0,
	run: options => play(options, boardFlags.some(flag => flag in options) ? {type: 'new', wish: options} : undefined),
};

const subcommands = new Map<string, Subcommand>([
	[
		'load',
		{
			flags: [...gameFlags, 'seed'],
			words: Infinity,
			run: (options, argument) => play(options, {type: 'load', argument}),
		},
	],
]);

export async function runSubcommand([name, ...words]: readonly string[], options: Options): Promise<Result<void>> {
	const subcommand = name === undefined ? game : subcommands.get(name.toLowerCase());
	if (!subcommand) {
		const meant = nearest(name, [...subcommands.keys()]);
		return fail('usage', `Unknown command ${quote(name)}. Did you mean ${meant}? See --help.`);
	}
	if (words.length > subcommand.words) return fail('usage', `${quote(words[subcommand.words])} is one word too many.`);
	const stray = Object.keys(options).find(flag => !subcommand.flags.includes(flag as keyof Options));
	if (stray) return fail('usage', `${flagName(stray)} does not go with ${name?.toLowerCase() ?? 'a game'}.`);
	return subcommand.run(options, words.join(' '));
}
