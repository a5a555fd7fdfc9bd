import {closest, distance} from 'fastest-levenshtein';
import {parseSize} from '../engine/grid';
import {firstMoves, presetNames, ruleNames, type Wish} from '../engine/kind';
import {fail, ok, type Result} from '../engine/result';
import {quote} from '../engine/text';

/** The known word that was most likely meant. */
export function nearest(word: string, known: readonly string[]): string {
	const typed = word.toLowerCase().slice(0, 20);
	const completed = known.find(candidate => candidate.startsWith(typed));
	// Swapped letters cost two edits, and are still the commonest slip.
	const letters = (text: string): string => [...text].sort().join('');
	const swapped = known.find(candidate => letters(candidate) === letters(typed) && distance(candidate, typed) <= 2);
	return completed ?? swapped ?? closest(typed, known);
}

const namedWishes = new Map<string, Wish>([
	...presetNames.map((preset): [string, Wish] => [preset, {preset}]),
	// `classic` and `seal` name rules, which by themselves mean their preset.
	...ruleNames.map((rules): [string, Wish] => [rules, {rules}]),
	...firstMoves.map((start): [string, Wish] => [start, {start}]),
	['no-guess', {noGuess: true}],
	['guess', {noGuess: false}],
]);

export const wishWords = [...namedWishes.keys()];

function parseWord(word: string): Result<Wish> {
	const named = namedWishes.get(word);
	if (named) return ok(named);
	const size = parseSize(word);
	if (size) return size.ok ? ok({size: size.value}) : size;
	if (/^[+-]?\d+$/.test(word)) return ok({mines: Number(word)});
	if (/^[+-]?\d/.test(word))
		return fail('mines', `${quote(word)} is no whole number of mines, and no size like 20x12.`);
	return fail('unknown', `${quote(word)} is no preset, size or number. Did you mean ${nearest(word, wishWords)}?`);
}

/** The words after `new`, in any order. */
export function parseWish(text: string): Result<Wish> {
	const words = text
		.toLowerCase()
		.replace(/(?<=\d) ?[x×] ?(?=\d)/g, 'x')
		.replace(/\bno ?guess\b/g, 'no-guess')
		.split(/[\s,;]+/)
		.map(word => word.replace(/^--/, ''))
		.filter(word => !/^(mines?|rules|start|)$/.test(word));
	const wish: Wish = {};
	for (const word of words) {
		const part = parseWord(word);
		if (!part.ok) return part;
		if (Object.keys(part.value)[0] in wish) return fail('twice', `${quote(word)} clashes with an earlier word.`);
		Object.assign(wish, part.value);
	}
	return ok(wish);
}
