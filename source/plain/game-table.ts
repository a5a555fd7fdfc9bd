import {kindName} from '../engine/kind';
import {printable} from '../engine/text';
import type {GameResult} from '../session/past/game-query';
import type {Found} from '../session/past/game-search';

// The list of games, for programs and spreadsheets.

/** What is not known is null. */
export type GameFacts = {
	readonly number: number | null;
	readonly ended: string | null;
	readonly kind: string | null;
	readonly result: GameResult | null;
	readonly milliseconds: number | null;
	readonly threeBV: number | null;
	readonly clicks: number | null;
	readonly aids: readonly string[] | null;
};

const unknown: GameFacts = {
	number: null,
	ended: null,
	kind: null,
	result: null,
	milliseconds: null,
	threeBV: null,
	clicks: null,
	aids: null,
};

export function factsOf(game: Found): GameFacts {
	if ('unfinished' in game) {
		// Its own number is that of `resume`, and would give `review` another game.
		const {date, outline} = game.unfinished;
		const kind = kindName(outline.kind);
		return {...unknown, ended: date || null, kind, result: 'unfinished', milliseconds: outline.elapsed};
	}
	const {number, date, result} = game;
	if (!result) return {...unknown, number, ended: date || null};
	return {
		number,
		ended: result.ended || null,
		kind: kindName(result),
		result: result.won ? 'won' : 'lost',
		milliseconds: result.milliseconds,
		threeBV: result.threeBV,
		clicks: result.moves + (result.misses ?? 0),
		aids: result.aids,
	};
}

/** Some spreadsheets split at a semicolon, and some at a comma, whatever the quotes say. */
const formulaStart = /(^|[;,])(?=[ "]{0,64}[=+\-@]|[ "]{65})/g;

const isHarmless = (text: string): boolean => /^(?:\w[\w :.-]*)?$/.test(text);

function csvCell(value: GameFacts[keyof GameFacts]): string {
	if (value === null || typeof value === 'number') return String(value ?? '');
	const raw = typeof value === 'string' ? value : value.join(' ');
	if (isHarmless(raw)) return raw;
	const text = printable(raw).replace(formulaStart, "$1'");
	return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvOf(games: readonly GameFacts[]): string {
	const rows = games.map(game => Object.values(game).map(csvCell));
	return [Object.keys(unknown), ...rows].map(cells => cells.join(',')).join('\n');
}
