import {parseSize} from '../engine/grid';
import {firstMoves, presetNames, ruleNames, type Wish} from '../engine/kind';
import {fail, ok, type Result} from '../engine/result';
import {list, quote, tidy} from '../engine/text';
import {type ThemeName, themeNames} from '../host/display';
import {nearest} from '../session/wish';

type Reader = (text: string) => Result<unknown>;

const oneOf =
	(names: readonly string[]): Reader =>
	text =>
		names.includes(text.toLowerCase()) ? ok(text.toLowerCase()) : fail('value', `takes ${list(names, 'or')}`);

const wholeNumber: Reader = text =>
	/^\d{1,9}$/.test(text) && Number(text) >= 1
		? ok(Number(text))
		: fail('value', 'takes a whole number from 1 to 999999999');

const size: Reader = text => {
	const grid = parseSize(text.replaceAll(' ', ''));
	return grid?.ok ? grid : fail('value', 'takes a size from 2x2 to 255x255');
};

const readers: Record<string, Reader> = {
	preset: oneOf(presetNames),
	size,
	// The board's own range is checked once its size is known.
	mines: text => (/^-?\d+$/.test(text) ? ok(Number(text)) : fail('value', 'takes a whole number')),
	rules: oneOf(ruleNames),
	start: oneOf(firstMoves),
	seed: ok,
	timeLimit: wholeNumber,
	theme: oneOf(themeNames),
	count: wholeNumber,
	games: wholeNumber,
};

const switches = ['plain', 'json', 'help', 'version'];
const negatedSwitches = ['mouse', 'guess'];

export const flagTypes = Object.fromEntries([
	...Object.keys(readers).map(name => [name, {type: 'string'}]),
	...switches.map(name => [name, {type: 'boolean', ...(name === 'help' && {shortFlag: 'h'})}]),
	...negatedSwitches.map(name => [name, {type: 'boolean', default: true}]),
]) as Record<string, {type: 'string' | 'boolean'}>;

export type Options = Wish & {
	seed?: string;
	timeLimit?: number;
	theme?: ThemeName;
	count?: number;
	games?: number;
	json?: boolean;
	plain?: boolean;
	noMouse?: boolean;
	help?: boolean;
	version?: boolean;
};

/** `noMouse` is written `--no-mouse`. */
export const flagName = (option: string): string =>
	`--${option.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)}`;

const negated = (name: string): string => `no${name[0].toUpperCase()}${name.slice(1)}`;

/** Holds only the flags that were given. */
export function readOptions(flags: Record<string, unknown>, argv: readonly string[]): Result<Options> {
	const known = [...Object.keys(readers), ...switches, ...negatedSwitches.map(negated)].map(flagName);
	const given = argv.filter(word => /^-\D/.test(word)).map(word => word.split('=')[0]);
	const unknown = given.find(flag => ![...known, '-h', '--'].includes(flag));
	if (unknown) return fail('flag', `Unknown flag ${quote(unknown)}. Did you mean ${nearest(unknown, known)}?`);

	const options: Record<string, unknown> = {};
	for (const name of switches) if (flags[name]) options[name] = true;
	for (const name of negatedSwitches) if (!flags[name]) options[negated(name)] = true;
	for (const [name, read] of Object.entries(readers)) {
		if (flags[name] === undefined) continue;
		const text = String(flags[name]);
		if (text === '') return fail('flag', `${flagName(name)} needs a value.`);
		const value = read(name === 'seed' ? text : tidy(text));
		if (!value.ok) return fail('flag', `${flagName(name)} ${value.message}, not ${quote(text)}.`);
		options[name] = value.value;
	}
	return ok(options);
}
