import type {Game} from '../../engine/game';
import {distance} from '../../engine/grid';
import type {Match} from '../../match/match';
import {timelineOf} from '../../match/timeline';
import type {ReplaySolver} from '../review/replay-solver';
import {countWhile} from './curve';
import {maxExamples, minTripLength, type Pace, type Pause, type Trip} from './pace';
import {savingsOf} from './savings';
import {type Split, type SplitGap, thoughtByMove} from './split';

/** A shorter pause, in milliseconds, would show as 0.0 s. */
const minPauseMs = 50;

/** Follows a review move by move, and notes what the player could see at each long pause and trip. */
export class PaceTracker {
	private readonly thoughts: ReadonlyMap<number, number>;
	private readonly openedAfter: Uint32Array;
	private readonly tripTo: ReadonlyMap<number, SplitGap>;
	private readonly pauses: Pause[];
	private readonly trips: Trip[] = [];
	private readonly leftBehind: number[] = [];
	private readonly foundCounts: number[] = [];

	constructor(
		private readonly match: Match,
		private readonly split: Split,
	) {
		this.thoughts = thoughtByMove(split);
		this.openedAfter = timelineOf(match).openedAfter;
		const trips = split.gaps.filter(({length}) => length >= minTripLength);
		this.tripTo = new Map(trips.map(gap => [gap.click.move, gap]));
		const pauses = match.moves.map(({cell}, move) => ({
			move,
			thought: this.thoughtBefore(move),
			pointer: match.moves[move - 1]?.cell ?? cell,
		}));
		const longestFirst = pauses.filter(({thought}) => thought >= minPauseMs).sort((a, b) => b.thought - a.thought);
		this.pauses = longestFirst.slice(0, maxExamples);
	}

	thoughtBefore(move: number): number {
		return Math.round(this.thoughts.get(move) ?? 0);
	}

	/** Call this before the move is judged, since judging it adds to the mines that the player has found. */
	beforeMove(move: number, game: Game, solver: ReplaySolver): void {
		const index = this.pauses.findIndex(pause => pause.move === move);
		const pause = this.pauses[index];
		if (pause) {
			const proofs = solver.easyProofsNear(pause.pointer);
			this.pauses[index] = {...pause, easiest: proofs.find(({cell}) => !game.seals[cell])};
		}
		const gap = this.tripTo.get(move);
		if (gap) this.noteTrip(gap, solver);
		this.foundCounts.push(solver.found.size);
	}

	/** Call this once `beforeMove` has seen every move. */
	paceOf(cleared: number, {found}: ReplaySolver): Pace {
		const {match, split, pauses, trips, leftBehind, openedAfter, foundCounts} = this;
		// A set keeps the order in which the mines were found.
		const foundFrom = new Map(
			[...found].map((mine, order) => [mine, countWhile(foundCounts, count => count <= order)]),
		);
		const knownFrom = (cell: number): number => foundFrom.get(cell) ?? openedAfter[cell] ?? Infinity;
		return {...split, cleared, pauses, trips, leftBehind, savings: savingsOf(match, knownFrom)};
	}

	private noteTrip(gap: SplitGap, solver: ReplaySolver): void {
		const {match, openedAfter, trips} = this;
		const openingMove = (cell: number): number => (openedAfter[cell] ?? 0) - 1;
		const isLeft = (cell: number): boolean =>
			openingMove(cell) > gap.click.move &&
			distance(match.game, cell, gap.click.cell) > distance(match.game, cell, gap.from);
		const cell = solver.easySafeCellsNear(gap.from).find(isLeft);
		if (cell === undefined) return;
		this.leftBehind.push(cell);
		const index = trips.filter(trip => trip.gap.length >= gap.length).length;
		const left = index < maxExamples && solver.localProofOf(cell);
		if (!left) return;
		trips.splice(index, 0, {gap, left, openedAt: match.moves[openingMove(cell)]?.at});
		trips.splice(maxExamples);
	}
}
