import {deal} from '../engine/deal';
import {createGame, type Game, type Status, statusOf} from '../engine/game';
import type {Kind} from '../engine/kind';
import {type Action, play} from '../engine/play';
import {fail, ok, type Result} from '../engine/result';

/** `at` is the game's clock, in milliseconds. */
export type Move = {readonly at: number; readonly action: Action; readonly cell: number};

/** The reasons why a game sets no record. */
export const aidNames = ['saved', 'loaded', 'retried', 'seeded', 'coached'] as const;
export type Aid = (typeof aidNames)[number];

/** A start position and its timed moves: the autosave, the replay, the input of the review and the record. */
export type Match = {
	readonly kind: Kind;
	readonly start: Game;
	readonly moves: readonly Move[];
	/** The position after the moves. */
	readonly game: Game;
	readonly aids: readonly Aid[];
	/** While this is set, the first reveal deals the mines again around itself. */
	readonly pendingSeed?: string;
	/** The first reveal could not have been a mine. */
	readonly safeFirst?: boolean;
	/** The UTC date of a daily board. */
	readonly daily?: string;
	readonly timeLimit?: number;
	readonly elapsed: number;
	/** When `elapsed` was read off the world's clock. Unset while the game's clock stands still. */
	readonly runningSince?: number;
	readonly paused?: boolean;
};

/** For a board that was not dealt here. */
export function kindOfGame({width, height, mineCount, rules}: Game): Kind {
	return {width, height, mines: mineCount, rules, start: 'opening', noGuess: false};
}

export function createMatch(kind: Kind, start: Game, details: Partial<Match> = {}): Match {
	return {kind, start, game: start, moves: [], aids: [], elapsed: 0, ...details};
}

export const isOutOfTime = ({game, elapsed, timeLimit = Infinity}: Match): boolean =>
	statusOf(game) === 'playing' && elapsed >= timeLimit;

export const outcomeOf = (match: Match): Status => (isOutOfTime(match) ? 'lost' : statusOf(match.game));
export const isOver = (match: Match): boolean => outcomeOf(match) !== 'playing';

/** Whether leaving the match would throw something away. */
export const isInProgress = (match: Match): boolean =>
	!isOver(match) && (match.moves.length > 0 || match.start.openCount > 0 || match.aids.includes('loaded'));

/** Brings the clock up to date, and starts or stops it as the match now demands. */
export function tick(match: Match, now: number): Match {
	const elapsed = Math.min(match.timeLimit ?? Infinity, match.elapsed + now - (match.runningSince ?? now));
	const stopped = {...match, elapsed, runningSince: undefined};
	const begun = match.moves.length > 0 || match.kind.noGuess;
	return begun && !match.paused && !isOver(stopped) ? {...stopped, runningSince: now} : stopped;
}

export const withAid = (match: Match, aid: Aid): Match =>
	match.aids.includes(aid) ? match : {...match, aids: [...match.aids, aid]};

/** Once the player has seen where the mines are, none may move. */
export const markSaved = (match: Match): Match => withAid({...match, pendingSeed: undefined}, 'saved');

function dealAround(match: Match, seed: string, first: number): Match {
	const start = deal(match.kind, seed, first);
	const game = createGame(start, start.rules, start.mines, start.open, match.game.seals);
	return {...match, start, game, pendingSeed: undefined, safeFirst: true};
}

export function makeMove(before: Match, action: Action, cell: number): Result<Match> {
	if (isOver(before)) return fail('over', 'The game is over: try new, retry or review.');
	const seed = action === 'reveal' ? before.pendingSeed : undefined;
	const match = seed === undefined ? before : dealAround(before, seed, cell);
	const game = play(match.game, action, cell);
	if (!game.ok) return game;
	return ok({...match, game: game.value, moves: [...match.moves, {at: match.elapsed, action, cell}]});
}

/** Plays moves that are known to be legal. */
export function advance(game: Game, moves: readonly Move[]): Game {
	return moves.reduce((position, {action, cell}) => {
		const next = play(position, action, cell);
		if (!next.ok) throw new Error(next.message);
		return next.value;
	}, game);
}

/** For a seal that turns out to have been the first letter of "save". */
export function takeBackSeal(match: Match): Match {
	const last = match.moves.at(-1);
	if (last?.action !== 'seal' || isOver(match)) return match;
	const moves = match.moves.slice(0, -1);
	const elapsed = moves.length > 0 || match.kind.noGuess ? match.elapsed : 0;
	return {...match, moves, elapsed, game: advance(match.game, [last])};
}
