import {clamp} from '../engine/collections';
import {createGame, type Game} from '../engine/game';
import {isSealing, uncover} from '../engine/play';
import {fail, ok, type Result} from '../engine/result';
import {type Aid, advance, type Match, outcomeOf} from './match';

import {interpolate, maxSplits, type Rival, timeToOpen} from './rival';

// A race is a match with a rival. This file makes a rival of a recorded game, and says who leads and who has won.

/** A challenge is all that a race needs. A no-guess board's clock runs from the moment that it is shown. */
export type Challenge = {readonly initial: Game; readonly isNoGuess: boolean; readonly rival: Rival};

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

/** Until a race's first reveal, this is the cell that any reveal opens, so that both players start alike. */
export const startCellOf = ({rival, game}: Match): number | undefined =>
	game.openCount === 0 ? rival?.firstReveal : undefined;

/** Returns the player's lead in milliseconds. There is none before the start, or past the end of the rival's game. */
export function leadOver(rival: Rival, match: Match): number | undefined {
	const {openCount} = match.game;
	if (openCount === 0 || openCount > rival.openAtEnd) return undefined;
	if (rival.won && outcomeOf(match) === 'won') return rival.milliseconds - match.elapsed;
	// The two are level for as long as the rival stayed at this count.
	const reachedAt = timeToOpen(rival, openCount);
	const endedAt = rival.won ? rival.milliseconds : Infinity;
	const passedAt = openCount < rival.openAtEnd ? timeToOpen(rival, openCount + 1) : endedAt;
	return clamp(match.elapsed, reachedAt, passedAt) - match.elapsed;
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
