import {kindName} from '../engine/kind';
import {printable} from '../engine/text';
import type {GameResult} from '../session/past/game-query';
import type {FoundGame} from '../session/past/game-search';

// The output of `games --json` and `games --csv`.

/** One row of the output. An unknown value is null. */
export type GameFacts = {
	readonly number: number | null;
	readonly ended: string | null;
	readonly kind: string | null;
	readonly result: GameResult | null;
	readonly milliseconds: number | null;
	readonly threeBV: number | null;
	readonly clicks: number | null;
	readonly aids: readonly string[] | null;
	readonly cleared: number | null;
};

const emptyRow: GameFacts = {
	number: null,
	ended: null,
	kind: null,
	result: null,
	milliseconds: null,
	threeBV: null,
	clicks: null,
	aids: null,
	cleared: null,
};

export function factsOf(game: FoundGame): GameFacts {
	if ('unfinished' in game) {
		// The number stays null, since it is the N of `resume N`, and `review N` would open another game.
		const {date, outline} = game.unfinished;
		const kind = kindName(outline.kind);
		return {...emptyRow, ended: date || null, kind, result: 'unfinished', milliseconds: outline.elapsed};
	}
	const {number, date, result} = game;
	if (!result) return {...emptyRow, number, ended: date || null};
	return {
		number,
		ended: result.ended || null,
		kind: kindName(result),
		result: result.won ? 'won' : 'lost',
		milliseconds: result.milliseconds,
		threeBV: result.threeBV,
		clicks: result.moves + (result.misses ?? 0),
		aids: result.aids,
		cleared: result.cleared,
	};
}

/** Matches where a formula could start. Some spreadsheets split a cell at `;` or `,` even inside quotes. */
const formulaStart = /(^|[;,])(?=[ "]{0,64}[=+\-@]|[ "]{65})/g;

const needsNoEscaping = (text: string): boolean => /^(?:\w[\w :.-]*)?$/.test(text);

function csvCell(value: GameFacts[keyof GameFacts]): string {
	if (value === null || typeof value === 'number') return String(value ?? '');
	const raw = typeof value === 'string' ? value : value.join(' ');
	if (needsNoEscaping(raw)) return raw;
	const text = printable(raw).replace(formulaStart, "$1'");
	return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A script may read the CSV by position, so it keeps its released columns. */
const csvFields = ({cleared: _, ...released}: GameFacts): Omit<GameFacts, 'cleared'> => released;

export function csvOf(games: readonly GameFacts[]): string {
	const rows = games.map(game => Object.values(csvFields(game)).map(csvCell));
	return [Object.keys(csvFields(emptyRow)), ...rows].map(cells => cells.join(',')).join('\n');
}
