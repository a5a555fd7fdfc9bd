import * as v from 'valibot';
import {keysOf} from '../engine/collections';
import {parseSize} from '../engine/grid';
import {firstMoves, levels, presetNames, ruleNames} from '../engine/kind';
import {fail, ok, type Result} from '../engine/result';
import {list, normaliseText, quote} from '../engine/text';
import {themeNames} from '../formats/settings';
import {suggestion} from '../session/lines/typos';
import {unknownCount} from '../solver/clues';

// The command-line flags: their types for meow, and the validation of their values.

const text = v.pipe(v.string(), v.transform(normaliseText));

const oneOf = <Name extends string>(names: readonly Name[]): v.GenericSchema<string, Name> =>
	v.pipe(text, v.toLowerCase(), v.picklist(names, `takes ${list(names, 'or')}`));

const positive = v.pipe(
	text,
	v.regex(/^(?!0+$)\d{1,9}$/, 'takes a whole number from 1 to 999999999'),
	v.transform(Number),
);

const size = v.pipe(
	text,
	v.rawTransform(({dataset, addIssue, NEVER}) => {
		const grid = parseSize(dataset.value.replaceAll(' ', ''));
		if (grid?.ok) return grid.value;
		addIssue({message: 'takes a size from 2x2 to 255x255'});
		return NEVER;
	}),
);

const valueFlags = {
	preset: oneOf(presetNames),
	size,
	// The board's own range is checked once its size is known.
	mines: v.pipe(
		text,
		v.regex(/^(-?\d{1,15}|unknown)$/i, 'takes a whole number'),
		v.transform(count => (/\d/.test(count) ? Number(count) : unknownCount)),
	),
	rules: oneOf(ruleNames),
	start: oneOf(firstMoves),
	level: oneOf(levels),
	seed: v.string(),
	timeLimit: positive,
	theme: oneOf(themeNames),
	count: positive,
	games: positive,
};

const on = v.boolean();
const switches = {guided: on, plain: on, brief: on, json: on, csv: on, hint: on, help: on, version: on};
/** meow reads `--no-mouse` as `mouse: false`. */
const negations = {noMouse: 'mouse', noGuess: 'guess'} as const;

const optionsSchema = v.partial(v.object({...valueFlags, ...switches, noMouse: on, noGuess: on}));

/** The options hold only the flags that were given. */
export type Options = v.InferOutput<typeof optionsSchema>;

type FlagType = {type: 'string'} | {type: 'boolean'; default?: boolean; shortFlag?: string};

const allAs = (names: readonly string[], type: FlagType): Record<string, FlagType> =>
	Object.fromEntries(names.map(name => [name, type]));

export const flagTypes: Record<string, FlagType> = {
	...allAs(keysOf(valueFlags), {type: 'string'}),
	...allAs(keysOf(switches), {type: 'boolean'}),
	...allAs(Object.values(negations), {type: 'boolean', default: true}),
	help: {type: 'boolean', shortFlag: 'h'},
};

/** `noMouse` is written `--no-mouse`. */
export const flagName = (option: string): string =>
	`--${option.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)}`;

function givenFlags(flags: Record<string, unknown>): Record<string, unknown> {
	const given: Record<string, unknown> = {};
	for (const name of keysOf(switches)) if (flags[name]) given[name] = true;
	for (const name of keysOf(negations)) if (!flags[negations[name]]) given[name] = true;
	for (const name of keysOf(valueFlags)) if (flags[name] !== undefined) given[name] = String(flags[name]);
	return given;
}

export function readOptions(flags: Record<string, unknown>, argv: readonly string[]): Result<Options> {
	const known = keysOf(optionsSchema.entries).map(flagName);
	const typed = argv.filter(word => /^-\D/.test(word)).map(word => word.replace(/=.*/s, ''));
	const unknown = typed.find(flag => ![...known, '-h', '--'].includes(flag));
	if (unknown) return fail('usage', `Unknown flag ${quote(unknown)}. ${suggestion(unknown, known, 'See --help.')}`);

	const given = givenFlags(flags);
	const empty = Object.keys(given).find(name => given[name] === '');
	if (empty) return fail('usage', `${flagName(empty)} needs a value.`);
	const options = v.safeParse(optionsSchema, given);
	if (options.success) return ok(options.output);
	const [issue] = options.issues;
	const name = v.getDotPath(issue) ?? '';
	return fail('usage', `${flagName(name)} ${issue.message}, not ${quote(String(given[name]))}.`);
}
