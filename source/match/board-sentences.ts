import {groupBy} from '../engine/collections';
import {type Face, faceOf, type Game, minesLeft, safeCount} from '../engine/game';
import {cellName, cellsWhere, columnName, neighboursAt, rowOf} from '../engine/grid';
import {list, percent, plural} from '../engine/text';
import {type Match, outcomeOf} from './match';
import {clockOf} from './sentences';

// Describes the board in words, for a player who cannot see it.

const faceWords: Record<Exclude<Face, number>, readonly [one: string, many: string]> = {
	hidden: ['is hidden', 'are hidden'],
	seal: ['is sealed', 'are sealed'],
	mine: ['is a mine', 'are mines'],
	hit: ['is the mine that went off', 'are mines that went off'],
	sealedMine: ['is a sealed mine', 'are sealed mines'],
	wrongSeal: ['is wrongly sealed', 'are wrongly sealed'],
};

function wordsFor(face: Face): readonly [one: string, many: string] {
	if (typeof face !== 'number') return faceWords[face];
	if (face === 0) return ['is empty', 'are empty'];
	return [`is ${face === 8 ? 'an' : 'a'} ${face}`, `are each ${face}`];
}

const faceIn = (match: Match, cell: number): Face => faceOf(match.game, cell, outcomeOf(match) === 'lost');

const cellClause = (match: Match, cell: number): string =>
	`${cellName(match.game, cell)} ${wordsFor(faceIn(match, cell))[0]}`;

export function lookSentence(match: Match, cell: number): string {
	const around = neighboursAt(match.game, cell).map(neighbour => cellClause(match, neighbour));
	return `${cellClause(match, cell)}. Around it: ${around.join(', ')}.`;
}

/** A shorter run is quicker to hear cell by cell. */
const minRunLength = 3;

/** `row` counts from 0. */
export function rowSentence(match: Match, row: number): string {
	const {game} = match;
	const end = (row + 1) * game.width;
	const clauses: string[] = [];
	for (let first = row * game.width; first < end; first++) {
		const face = faceIn(match, first);
		let last = first;
		while (last + 1 < end && faceIn(match, last + 1) === face) last++;
		if (last - first + 1 < minRunLength) {
			clauses.push(cellClause(match, first));
			continue;
		}
		clauses.push(`${cellName(game, first)} to ${cellName(game, last)} ${wordsFor(face)[1]}`);
		first = last;
	}
	return `Row ${row + 1}: ${clauses.join(', ')}.`;
}

const timeLeft = (match: Match): string => (match.timeLimit === undefined ? '' : `, with ${clockOf(match)} to go`);

function overview(match: Match): string {
	const {game} = match;
	const size = `Columns A to ${columnName(game.width - 1)}, rows 1 to ${game.height}`;
	const open = `${game.openCount} of ${plural(safeCount(game), 'safe cell')} open`;
	return `${size}: ${open}, and ${plural(minesLeft(game), 'mine')} left${timeLeft(match)}.`;
}

/** A chord opens at most this many cells directly. */
const maxCellsNamed = 8;

function openedClause(match: Match, opened: readonly number[]): string {
	if (opened.length <= maxCellsNamed) return list(opened.map(cell => cellClause(match, cell)));
	const [top, bottom] = [opened[0], opened.at(-1)].map((cell = 0) => rowOf(match.game, cell) + 1);
	const rows = top === bottom ? `row ${top}` : `rows ${top} to ${bottom}`;
	return `${opened.length} cells opened in ${rows}`;
}

function sealClause(match: Match, cells: readonly number[]): string {
	const {game} = match;
	const changes = cells.map(cell => `${cellName(game, cell)} is ${game.seals[cell] ? 'sealed' : 'unsealed'}`);
	return `${list(changes)}: ${plural(minesLeft(game), 'mine')} left`;
}

/** The first reveal lays the mines, so a board that waited for it is known by its game's id. */
function continuesFrom(before: Match, match: Match): boolean {
	const hasSameMines = before.game.mineMask === match.game.mineMask;
	const wasDealtSince = before.pendingSeed !== undefined && before.id === match.id;
	return (hasSameMines || wasDealtSince) && before.game.openCount <= match.game.openCount;
}

/** Says in one sentence what has changed since `before`. A new or unchanged board gets an overview instead. */
export function changeSentence(match: Match, before?: Match): string {
	if (!before || !continuesFrom(before, match)) return overview(match);
	const changed = (mask: 'open' | 'seals'): number[] =>
		cellsWhere(match.game, cell => match.game[mask][cell] !== before.game[mask][cell]);
	const opened = changed('open');
	if (opened.length > 0) return `${openedClause(match, opened)}${timeLeft(match)}.`;
	const sealed = changed('seals');
	return sealed.length > 0 ? `${sealClause(match, sealed)}${timeLeft(match)}.` : overview(match);
}

/** Returns a sentence for each chance, the safest first. The largest uncertain group is not named cell by cell. */
export function oddsSentences(game: Game, chances: ArrayLike<number>, isExact: boolean): string[] {
	const chanceOf = (cell = 0): number => chances[cell] ?? 0;
	const hidden = cellsWhere(game, cell => !game.open[cell]);
	const groups = [...groupBy(hidden, cell => percent(chanceOf(cell), isExact)).values()];
	groups.sort(([a], [b]) => chanceOf(a) - chanceOf(b));
	const largeGroups = groups.filter(cells => cells.length > maxCellsNamed && chanceOf(cells[0]) % 1 > 0);
	const [largest] = largeGroups.sort((a, b) => b.length - a.length);
	const sentence = (cells: number[], names: string): string => `${percent(chanceOf(cells[0]), isExact)}: ${names}.`;
	const named = groups
		.filter(cells => cells !== largest)
		.map(cells => sentence(cells, list(cells.map(cell => cellName(game, cell)))));
	return largest
		? [...named, sentence(largest, named.length > 0 ? 'any other hidden cell' : 'any hidden cell')]
		: named;
}
