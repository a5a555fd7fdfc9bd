import {createGame, type Game, safeCount} from '../engine/game';
import {isSealing, uncover} from '../engine/play';
import {fail, malformed, ok, type Result} from '../engine/result';
import {type Aid, advance, type Match, outcomeOf} from './match';

// A race is a match with a rival. Of the rival's game it holds only how much was open when, and never which cells.

export type Rival = {
	readonly won: boolean;
	/** The rival's game had an aid that makes it easier, such as a hint. */
	readonly hadHelp: boolean;
	readonly milliseconds: number;
	/** This is unset if the board comes with open cells. */
	readonly firstReveal?: number;
	/** These are the counts of open cells that both players start from, and that the rival ended with. */
	readonly openAtStart: number;
	readonly openAtEnd: number;
	/** Splits are the times at which the rival reached evenly spaced counts, from the first of those to the last. */
	readonly splits: readonly number[];
};

/** A challenge is all that a race needs. A no-guess board's clock runs from the moment that it is shown. */
export type Challenge = {readonly initial: Game; readonly isNoGuess: boolean; readonly rival: Rival};

/** A recorded game gives a split for each hundredth of its progress. */
export const maxSplits = 101;

const harmlessAids: readonly Aid[] = ['loaded', 'seeded', 'imported'];

export const hadHelp = ({aids}: Match): boolean => aids.some(aid => !harmlessAids.includes(aid));

export const firstRevealOf = ({moves}: Match): number | undefined => moves.find(({verb}) => !isSealing(verb))?.cell;

export const openAtStartOf = (initial: Game, firstReveal: number | undefined): number =>
	(firstReveal === undefined ? initial : uncover(initial, [firstReveal])).openCount;

/** Lists, for each count of open cells from 0, the time at which the match reached it. */
export function timesByOpenCount({initial, moves}: Match): number[] {
	const times = new Array<number>(initial.openCount + 1).fill(0);
	advance(initial, moves, (opened, index) => {
		for (const cell of opened) if (!initial.mineMask[cell]) times.push(moves[index]?.at ?? 0);
	});
	return times;
}

/** Reads a list at an index that need not be whole. */
function interpolate(values: readonly number[], index: number): number {
	const before = values[Math.floor(index)] ?? 0;
	const after = values[Math.ceil(index)] ?? before;
	return before + (after - before) * (index % 1);
}

const nothingToRace = fail('unplayable', 'That game opened no safe cell, so there is nothing to race.');

export function challengeOf(match: Match): Result<Challenge> {
	const {game, kind, elapsed} = match;
	if (game.openCount === 0) return nothingToRace;
	const comesOpen = match.initial.openCount > 0;
	const initial = comesOpen ? match.initial : createGame(game, game.rules, game.mineMask);
	const firstReveal = comesOpen ? undefined : firstRevealOf(match);
	const openAtEnd = game.openCount;
	// A seal can have held back the rival's first opening.
	const openAtStart = Math.min(openAtEnd, openAtStartOf(initial, firstReveal));
	const times = timesByOpenCount(match);
	const splits = Array.from({length: maxSplits}, (_, index) => {
		const count = openAtStart + ((openAtEnd - openAtStart) * index) / (maxSplits - 1);
		return Math.round(interpolate(times, count));
	});
	const result = {won: outcomeOf(match) === 'won', hadHelp: hadHelp(match), milliseconds: elapsed};
	const rival = {...result, firstReveal, openAtStart, openAtEnd, splits};
	return ok({initial, isNoGuess: comesOpen && kind.noGuess, rival});
}

/** Checks a rival that was read from a code or a file against its board. */
export function checkRival(rival: Rival, initial: Game): Result<Rival> {
	const {won, milliseconds, firstReveal, openAtStart, openAtEnd, splits} = rival;
	const startsSafely = firstReveal === undefined ? initial.openCount > 0 : initial.mineMask[firstReveal] === 0;
	const fewestAtEnd = won ? safeCount(initial) : openAtStart;
	const countsFit = openAtStart <= openAtEnd && fewestAtEnd <= openAtEnd && openAtEnd <= safeCount(initial);
	const timesRise = splits.every((time, index) => time <= (splits[index + 1] ?? milliseconds));
	const isPossible = startsSafely && countsFit && timesRise && splits.length >= 2 && splits.length <= maxSplits;
	return isPossible ? ok(rival) : malformed("The other player's result does not fit the board.");
}

/** Returns the time at which the rival had this many cells open. Between two splits it is an estimate. */
export function timeToOpen({openAtStart, openAtEnd, splits}: Rival, count: number): number {
	const share = count <= openAtStart ? 0 : Math.min(1, (count - openAtStart) / (openAtEnd - openAtStart));
	return interpolate(splits, share * (splits.length - 1));
}

/** Returns how many cells the rival had open at this time. */
export function openAt({openAtStart, openAtEnd, splits}: Rival, time: number): number {
	const last = splits.findLastIndex(split => split <= time);
	const before = splits[last];
	const after = splits[last + 1];
	if (before === undefined) return 0;
	if (after === undefined) return openAtEnd;
	const place = last + (time - before) / (after - before);
	return openAtStart + Math.floor(((openAtEnd - openAtStart) * place) / (splits.length - 1));
}

/** Until a race's first reveal, this is the cell that any reveal opens, so that both players start alike. */
export const startCellOf = ({rival, game}: Match): number | undefined =>
	game.openCount === 0 ? rival?.firstReveal : undefined;

/** Returns the player's lead in milliseconds. There is none before the start, or past the end of the rival's game. */
export function leadOver(rival: Rival, match: Match): number | undefined {
	const {openCount} = match.game;
	if (openCount === 0 || openCount > rival.openAtEnd) return undefined;
	const haveBothWon = rival.won && outcomeOf(match) === 'won';
	return (haveBothWon ? rival.milliseconds : timeToOpen(rival, openCount)) - match.elapsed;
}

/** A win beats a loss. Of two wins the faster is better, and of two losses the one that opened more. */
export function raceWinner(rival: Rival, match: Match): 'player' | 'rival' | 'tie' {
	const won = outcomeOf(match) === 'won';
	const margin =
		Number(won) - Number(rival.won) ||
		(won ? rival.milliseconds - match.elapsed : match.game.openCount - rival.openAtEnd);
	if (margin === 0) return 'tie';
	return margin > 0 ? 'player' : 'rival';
}
