import {parseSize} from '../../engine/grid';
import {presetNames, presets} from '../../engine/kind';
import {andThen, fail, mapResult, ok, type Result} from '../../engine/result';
import {normaliseText, quote} from '../../engine/text';
import type {BoardFilter} from '../../match/stats/boards';
import {suggestion} from '../lines/typos';

// Parses the arguments of `games` and `stats`.

export const resultNames = ['won', 'lost', 'unfinished'] as const;
export type GameResult = (typeof resultNames)[number];

export const filterWords = [...resultNames, 'daily', 'imported', 'best'] as const;
export type FilterWord = (typeof filterWords)[number];

export type NamedBoard = BoardFilter & {readonly word: string};

/** Pages count from 1. */
export type GameQuery = {
	readonly board?: NamedBoard;
	readonly filters: readonly FilterWord[];
	readonly page?: number | 'last';
};

const lastPage = 'last';

const otherSpellings = new Map<string, FilterWord>([
	['wins', 'won'],
	['losses', 'lost'],
	['dailies', 'daily'],
	['imports', 'imported'],
]);

const wordsIn = (text: string): string[] =>
	normaliseText(text)
		.toLowerCase()
		.replace(/(?<=\d) ?[x×] ?(?=\d)/g, 'x')
		.split(/[\s,;]+/)
		.filter(Boolean);

function parseBoard(word: string): Result<NamedBoard> | undefined {
	const preset = presetNames.find(name => name === word);
	if (preset) return ok({...presets[preset], word});
	const size = parseSize(word);
	return size && mapResult(size, grid => ({...grid, word}));
}

const clash = (word: string, what: string): Result<never> =>
	fail('usage', `${quote(word)} clashes with an earlier word: name one ${what}.`);

function withWord(query: GameQuery, word: string): Result<GameQuery> {
	const filter = otherSpellings.get(word) ?? filterWords.find(name => name === word);
	if (filter) return ok(query.filters.includes(filter) ? query : {...query, filters: [...query.filters, filter]});
	if (word === lastPage || /^[1-9]\d{0,8}$/.test(word)) {
		return query.page ? clash(word, 'page') : ok({...query, page: word === lastPage ? word : Number(word)});
	}
	const board = parseBoard(word);
	if (board) return query.board ? clash(word, 'board') : mapResult(board, named => ({...query, board: named}));
	const advice = suggestion(word, [...filterWords, ...presetNames], '');
	const takes = `a preset, a size, ${filterWords.join(', ')} or the number of a page`;
	return fail('usage', `games takes ${takes}, not ${quote(word)}. ${advice}`.trim());
}

export function parseGameQuery(text: string): Result<GameQuery> {
	const start: Result<GameQuery> = ok({filters: []});
	return wordsIn(text).reduce<Result<GameQuery>>(
		(query, word) => andThen(query, parsed => withWord(parsed, word)),
		start,
	);
}

/** The inverse of `parseGameQuery`. */
export const queryWords = ({board, filters, page}: GameQuery): string =>
	[board?.word, ...filters, page].filter(Boolean).join(' ');

export function parseStatsBoard(text: string): Result<NamedBoard | undefined> {
	const [word, extra] = wordsIn(text);
	if (word === undefined) return ok(undefined);
	const board = parseBoard(word);
	if (board) return extra === undefined ? board : fail('usage', `${quote(extra)} is one word too many.`);
	const advice = suggestion(word, presetNames, 'Try stats expert, or stats 20x12.');
	return fail('usage', `stats takes a preset or a size, not ${quote(word)}. ${advice}`);
}
