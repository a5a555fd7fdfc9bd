import {scatter} from '../engine/deal';
import {createGame, type Game, numberAt, safeCount} from '../engine/game';
import {cellCount, cellsWhere, countAround, type Grid, neighboursOf, sizeName} from '../engine/grid';
import type {Kind} from '../engine/kind';
import {uncover} from '../engine/play';
import {type Random, seededRandom} from '../engine/random';
import {fail, ok, type Result} from '../engine/result';
import {plural} from '../engine/text';
import {blankClues, cluesOf, hidden} from './clues';
import {LocalLogic, mine, safe, undecided} from './local-logic';
import {analyseAfterLogic} from './odds/odds';

// Deals boards that logic alone can win. It tries random deals first, and then moves mines where the logic is stuck.
// Seeds and dailies must deal alike in every release, so the levels, limits and each use of `random` must not change.

export const isWonByOneNumber = (game: Game): boolean =>
	new LocalLogic(cluesOf(game), false).openAll(cell => numberAt(game, cell)).isSolved;

/** Counts how often local logic gets stuck and needs the full solver. Returns 0 if the board needs a guess. */
function timesStuck(kind: Kind, mineMask: Uint8Array, logic: LocalLogic): number {
	const clues = {width: kind.width, height: kind.height, mineCount: kind.mines, numbers: logic.numbers};
	let times = 0;
	for (; !logic.openAll(cell => countAround(kind, mineMask, cell)).isSolved; times++) {
		const {provenSafe, provenMines} = analyseAfterLogic(clues, logic);
		if (provenSafe.length === 0) return 0;
		for (const cell of provenMines) logic.decide(cell, mine);
		for (const cell of provenSafe) logic.decide(cell, safe);
	}
	return times;
}

const smallBoard = 256;

export const timesStuckWhenHard = (grid: Grid): number => (cellCount(grid) < smallBoard ? 1 : 2);

const maxFairDeals = 100;
const fairCells = 50_000;
const repairCells = 3_000_000;
const hardCells = {unpromising: 1_000_000, promising: 10_000_000};
const maxRepairPasses = 3000;
const passesForOneDeal = 60;

/** A candidate is a layout being tested. Repairs change its `mineMask` in place. */
type Candidate = {readonly kind: Kind; readonly first: number; readonly mineMask: Uint8Array; readonly random: Random};

function newCandidate(kind: Kind, random: Random): Candidate {
	const cells = cellCount(kind);
	const anywhere = random(cells);
	// A board that is too dense for any other opening starts in a corner, where an opening is smallest.
	const first = neighboursOf(kind)[anywhere].length + 1 < cells - kind.mines ? anywhere : 0;
	return {kind, first, random, mineMask: scatter(kind, kind.mines, [first, ...neighboursOf(kind)[first]], random)};
}

/** Picks a random item that `suits`. Items that are no longer `alive` are removed from the array on the way. */
function draw(items: number[], random: Random, alive: (item: number) => boolean, suits = alive): number | undefined {
	let index = items.length > 0 ? random(items.length) : 0;
	for (let passed = 0; passed < items.length; ) {
		index %= items.length;
		if (!alive(items[index])) {
			items[index] = items[items.length - 1];
			items.pop();
			continue;
		}
		if (suits(items[index])) return items[index];
		index++;
		passed++;
	}
	return undefined;
}

/**
 * Makes the undecided neighbours of one number all safe or all mines, by trading with other undecided cells.
 * Nothing that was deduced so far depended on any of them.
 */
function unstick({kind, mineMask, random}: Candidate, logic: LocalLogic, opened: number[], unknown: number[]): boolean {
	const number = draw(opened, random, cell => logic.undecidedAround[cell] > 0);
	if (number === undefined) return false;
	const around = logic.undecidedNeighbours(number);
	const isUnknown = (cell: number): boolean => logic.verdicts[cell] === undecided;
	// The way that moves fewer mines comes first.
	const fillFirst = logic.need(number) * 2 > around.length;
	return [Number(fillFirst), Number(!fillFirst)].some(wanted =>
		around.every(cell => {
			if (mineMask[cell] === wanted) return true;
			const partner = draw(unknown, random, isUnknown, other => mineMask[other] === wanted && !around.includes(other));
			if (partner === undefined) return false;
			mineMask[cell] = wanted;
			mineMask[partner] = 1 - wanted;
			for (const other of [...neighboursOf(kind)[cell], ...neighboursOf(kind)[partner]]) {
				if (logic.numbers[other] !== hidden) logic.show(other, countAround(kind, mineMask, other));
			}
			return true;
		}),
	);
}

/** Plays by logic as far as it goes. With `repair`, it moves mines where it is stuck. */
function solve(candidate: Candidate, {repair = false} = {}): LocalLogic {
	const {kind, first, mineMask} = candidate;
	const logic = new LocalLogic(blankClues(kind, kind.mines), kind.level !== 'easy');
	const opened: number[] = [];
	const unknown = repair ? [...mineMask.keys()] : [];
	logic.decide(first, safe);
	function look(cell: number): number {
		opened.push(cell);
		return countAround(kind, mineMask, cell);
	}
	logic.openAll(look);
	while (repair && !logic.isSolved && unstick(candidate, logic, opened, unknown)) logic.openAll(look);
	return logic;
}

/** Moves mines from the edge of the undecided area into it, when it is walled in or too small to trade within. */
function breakWall({kind, mineMask, random}: Candidate, {verdicts, undecidedAround}: LocalLogic): void {
	const rim = cellsWhere(kind, cell => verdicts[cell] === mine && undecidedAround[cell] > 0);
	const sources = rim.length > 0 ? rim : cellsWhere(kind, cell => verdicts[cell] === mine);
	const gaps = cellsWhere(kind, cell => verdicts[cell] === undecided && !mineMask[cell]);
	for (let moves = Math.ceil(rim.length / 4) || 1; moves > 0; moves--) {
		const source = draw(sources, random, cell => mineMask[cell] === 1);
		const gap = draw(gaps, random, cell => mineMask[cell] === 0);
		if (source === undefined || gap === undefined) continue;
		mineMask[source] = 0;
		mineMask[gap] = 1;
	}
}

const withOpening = ({kind, mineMask, first}: Candidate): Game =>
	uncover(createGame(kind, kind.rules, mineMask), [first]);

/** Returns the board with its opening revealed, if logic alone wins it and something is left to play. */
function accept(candidate: Candidate): Game | undefined {
	if (!solve(candidate).isSolved) return undefined;
	const game = withOpening(candidate);
	const isTooEasy = candidate.kind.level === 'medium' && isWonByOneNumber(game);
	return game.openCount < safeCount(game) && !isTooEasy ? game : undefined;
}

/** Repairs make a board easier, so a hard one is only ever looked for among unrepaired random deals. */
function searchHard(kind: Kind, random: Random): Game | undefined {
	let mostCells = hardCells.unpromising;
	for (let cells = 0; cells < mostCells; cells += cellCount(kind)) {
		const candidate = newCandidate(kind, random);
		const times = timesStuck(kind, candidate.mineMask, solve(candidate));
		if (times >= timesStuckWhenHard(kind)) return withOpening(candidate);
		// A board that is nearly hard enough shows that a longer search may succeed.
		if (times > 0) mostCells = hardCells.promising;
	}
	return undefined;
}

function search(kind: Kind, random: Random): Game | undefined {
	const cells = cellCount(kind);
	for (let deals = Math.min(maxFairDeals, Math.ceil(fairCells / cells)); deals > 0; deals--) {
		const game = accept(newCandidate(kind, random));
		if (game) return game;
	}
	for (let passes = Math.min(maxRepairPasses, Math.ceil(repairCells / cells)); passes > 0; ) {
		const candidate = newCandidate(kind, random);
		for (let pass = 0; pass < passesForOneDeal && passes > 0; pass++) {
			passes--;
			const logic = solve(candidate, {repair: true});
			if (!logic.isSolved) {
				breakWall(candidate, logic);
				continue;
			}
			const game = accept(candidate);
			if (game) return game;
			break;
		}
	}
	return undefined;
}

export function dealNoGuess(kind: Kind, seed: string): Result<Game> {
	const smallestOpening = 4;
	const find = kind.level === 'hard' ? searchHard : search;
	const game = cellCount(kind) - kind.mines > smallestOpening ? find(kind, seededRandom(seed)) : undefined;
	if (game) return ok(game);
	const advice = kind.mines * 10 < cellCount(kind) ? 'more mines' : 'fewer mines, or a larger board';
	const tries = kind.level ? `another level, ${advice}` : advice;
	const board = `${sizeName(kind)} with ${plural(kind.mines, 'mine')}`;
	return fail('no-board', `No ${kind.level ?? 'no-guess'} board was found for ${board}. Try ${tries}.`);
}
