import {createGame, type Game, withSymmetry} from '../../engine/game';
import {cellCount, columnOf, neighboursAt, rowOf} from '../../engine/grid';
import {ruleSets} from '../../engine/kind';
import {type Draft, mutableCopyOf, playInPlace, type Verb} from '../../engine/play';
import {type ThreeBVUnit, type ThreeBVUnits, threeBVUnitsOf} from '../../engine/three-bv';

const noChord = -100;

export const allHidden = (game: Game): Draft => mutableCopyOf(createGame(game, game.rules, game.mineMask));

/** A cell's premium is the 3BV that a chord on it would clear, less the clicks that the chord takes. */
function premiumOf(game: Game, units: ThreeBVUnits, cell: number): number {
	const own = units.at.get(cell);
	if (game.mineMask[cell] || own?.isOpening) return noChord;
	const cleared: ThreeBVUnit[] = [];
	let clicks = game.open[cell] || own ? 1 : 2;
	for (const other of neighboursAt(game, cell)) {
		if (game.open[other] || game.seals[other]) continue;
		const unit = units.at.get(other);
		if (unit && !cleared.includes(unit)) cleared.push(unit);
		clicks += game.mineMask[other] ?? 0;
	}
	return cleared.length - clicks;
}

/** Caches the best premium of each row, so that a click on a large board looks at few cells. */
class Premiums {
	private readonly rows: Int8Array[];
	private readonly bestOfRow: number[];
	private readonly changed = new Set<number>();

	constructor(
		private readonly game: Game,
		private readonly units: ThreeBVUnits,
	) {
		this.rows = Array.from({length: game.height}, () => new Int8Array(game.width));
		this.bestOfRow = this.rows.map(() => noChord);
		for (let cell = 0; cell < cellCount(game); cell++) this.changed.add(cell);
	}

	changeAround(cell: number): void {
		this.changed.add(cell);
		for (const other of neighboursAt(this.game, cell)) this.changed.add(other);
	}

	/** Returns the first cell with the highest premium, or undefined if every chord would cost clicks. */
	best(): number | undefined {
		this.refresh();
		const most = Math.max(...this.bestOfRow);
		const row = this.bestOfRow.indexOf(most);
		return most < 0 ? undefined : row * this.game.width + (this.rows[row]?.indexOf(most) ?? 0);
	}

	private refresh(): void {
		const {game, units, rows, changed} = this;
		const changedRows = new Set<number>();
		for (const cell of changed) {
			const row = rows[rowOf(game, cell)];
			if (row) row[cell % game.width] = premiumOf(game, units, cell);
			changedRows.add(rowOf(game, cell));
		}
		for (const row of changedRows) this.bestOfRow[row] = rows[row]?.reduce((a, b) => Math.max(a, b)) ?? noChord;
		changed.clear();
	}
}

type GreedyPlan = {readonly clicks: number; readonly chords: ReadonlySet<number>};

export function greedyByRows(board: Game): GreedyPlan {
	const units = threeBVUnitsOf(board);
	const game = allHidden(board);
	const chords = new Set<number>();
	let clicks = 0;
	if (ruleSets[game.rules].mustSealMines) {
		game.seals.set(game.mineMask);
		clicks = game.mineCount;
	}
	const premiums = new Premiums(game, units);

	function click(verb: Verb, cell: number): void {
		const opened = playInPlace(game, verb, cell);
		if (!opened.ok) return;
		clicks++;
		for (const changed of [cell, ...opened.value]) premiums.changeAround(changed);
	}

	function chord(cell: number): void {
		if (!game.open[cell]) click('reveal', cell);
		const mines = neighboursAt(game, cell).filter(other => game.mineMask[other] && !game.seals[other]);
		for (const mine of mines) click('seal', mine);
		click('chord', cell);
		chords.add(cell);
	}

	for (const {cells} of units.all) {
		while (!game.open[cells[0]]) {
			const best = premiums.best();
			if (best === undefined) click('reveal', cells[0]);
			else chord(best);
		}
	}
	return {clicks, chords};
}

const transposition = 4;

/**
 * Greedy ZiNi repeats the chord that saves most. If every chord costs clicks, it reveals the next 3BV instead. The
 * original algorithm breaks ties column by column, so the board is turned for it.
 */
export function greedyZini(board: Game): GreedyPlan {
	const turned = withSymmetry(board, transposition);
	const {clicks, chords} = greedyByRows(turned);
	const turnedBack = [...chords].map(cell => columnOf(turned, cell) * board.width + rowOf(turned, cell));
	return {clicks, chords: new Set(turnedBack)};
}
