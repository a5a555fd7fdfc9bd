import {parseSize} from '../../engine/grid';
import {firstMoves, levels, presetNames, ruleNames} from '../../engine/kind';
import {failQuoting, mapResult, ok, type Result} from '../../engine/result';
import type {GameRequest} from '../commands';
import {suggestion} from './typos';

// Parses the words that describe a board, such as `expert no-guess` or `20x12 40`.

type Named = [word: string, GameRequest];

const namedRequests = new Map<string, GameRequest>([
	...presetNames.map((preset): Named => [preset, {preset}]),
	// `classic` and `seal` name rules, which by themselves mean their preset.
	...ruleNames.map((rules): Named => [rules, {rules}]),
	...firstMoves.map((start): Named => [start, {start}]),
	...levels.map((level): Named => [level, {level}]),
	['no-guess', {noGuess: true}],
	['guess', {noGuess: false}],
	['guided', {guided: true}],
]);

export const kindWords = [...namedRequests.keys()];

function parseWord(word: string): Result<GameRequest> {
	const named = namedRequests.get(word);
	if (named) return ok(named);
	const size = parseSize(word);
	if (size) return mapResult(size, grid => ({size: grid}));
	if (/^[+-]?\d+$/.test(word)) return ok({mines: Number(word)});
	if (/^[+-]?\d/.test(word)) {
		return failQuoting('mine-count', word, 'is no whole number of mines, and no size like 20x12.');
	}
	const advice = suggestion(word, kindWords, 'Try new expert, or new 20x12 40.');
	return failQuoting('unknown', word, `is no preset, size or number. ${advice}`);
}

/** Parses the words after `new`, which may come in any order. */
export function parseKindWords(text: string): Result<GameRequest> {
	const words = text
		.toLowerCase()
		.replace(/(?<=\d) ?[x×] ?(?=\d)/g, 'x')
		.replace(/\bno ?guess\b/g, 'no-guess')
		.split(/[\s,;]+/)
		.map(word => word.replace(/^--/, ''))
		.filter(word => !/^(mines?|bombs?|rules|start|level|)$/.test(word));
	const request: GameRequest = {};
	for (const word of words) {
		const part = parseWord(word);
		if (!part.ok) return part;
		const isRepeated = Object.keys(part.value).some(field => field in request);
		if (isRepeated) return failQuoting('usage', word, 'clashes with an earlier word.');
		Object.assign(request, part.value);
	}
	return ok(request);
}
