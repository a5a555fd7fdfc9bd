import {deal} from '../engine/deal';
import {createGame, type Game, type Status, statusOf} from '../engine/game';
import type {Kind} from '../engine/kind';
import {mutableCopyOf, play, playInPlace, type Verb} from '../engine/play';
import {fail, ok, type Result} from '../engine/result';
import type {Rival} from './rival';

/** `at` is the game's clock, in milliseconds. */
export type Move = {readonly at: number; readonly verb: Verb; readonly cell: number};

/** A miss is a click or key that changed nothing. `after` is the number of moves before it. */
export type Miss = Move & {readonly after: number};

/** An aid is a reason why a game sets no record. counts.ts says what the game still counts towards. */
export const aidNames = [
	'saved',
	'loaded',
	'retried',
	'seeded',
	'coached',
	'paused',
	'undone',
	'practice',
	'imported',
	'guided',
] as const;
export type Aid = (typeof aidNames)[number];

/** A match is a first position and its timed moves. It serves as the autosave, the replay and the review's input. */
export type Match = {
	/** The id is the same in every file and window. A retry gets a new one. */
	readonly id: string;
	readonly kind: Kind;
	readonly initial: Game;
	readonly moves: readonly Move[];
	readonly misses: readonly Miss[];
	readonly game: Game;
	readonly aids: readonly Aid[];
	/** `hints` counts the positions with a hint. `hintedAfter` is the move count at the latest, and is not stored. */
	readonly hints?: number;
	readonly hintedAfter?: number;
	/** A guided game counts the unproven moves that it has stopped. */
	readonly stops?: number;
	/** While this is set, the first reveal deals the mines again around itself. */
	readonly pendingSeed?: string;
	/** The first reveal could not have been a mine. */
	readonly safeFirst?: boolean;
	/** A daily board has its UTC date here. */
	readonly daily?: string;
	readonly timeLimit?: number;
	/** A race has the game to beat here. */
	readonly rival?: Rival;
	/** An imported replay says when it was played. */
	readonly playedAt?: string;
	/** The match was last played in line mode, where the board stays on the screen whatever comes next. */
	readonly staysInView?: boolean;
	readonly elapsed: number;
	/** This is the host's time when `elapsed` was last updated. It is unset while the game's clock is stopped. */
	readonly runningSince?: number;
};

/** An outline is what a list of games shows. `layout` is the mines in hex. Files of version 1 give no `openCount`. */
export type Outline = Pick<Match, 'kind' | 'elapsed' | 'timeLimit' | 'daily'> & {
	readonly layout: string;
	readonly isGuided: boolean;
	readonly openCount?: number;
};

/** An imported game's id starts with this, and goes on with a hash of the game. */
export const importPrefix = 'import-';
export const isImportId = (id: string): boolean => id.startsWith(importPrefix);

/** Makes up a kind for a board that was loaded and not dealt. */
export function kindOfGame({width, height, mineCount, rules}: Game): Kind {
	return {width, height, mines: mineCount, rules, start: 'opening', noGuess: false};
}

export function createMatch(id: string, kind: Kind, initial: Game, details: Partial<Match> = {}): Match {
	return {id, kind, initial, game: initial, moves: [], misses: [], aids: [], elapsed: 0, ...details};
}

export const isOutOfTime = ({game, elapsed, timeLimit = Infinity}: Match): boolean =>
	statusOf(game) === 'playing' && elapsed >= timeLimit;

export const outcomeOf = (match: Match): Status => (isOutOfTime(match) ? 'lost' : statusOf(match.game));
export const isOver = (match: Match): boolean => outcomeOf(match) !== 'playing';

/** A match is in progress if leaving it would throw something away. */
export const isInProgress = (match: Match): boolean =>
	!isOver(match) && (match.moves.length > 0 || match.initial.openCount > 0 || match.aids.includes('loaded'));

export const hasBegun = ({moves, kind}: Match): boolean => moves.length > 0 || kind.noGuess;

/** Brings the clock up to date. It keeps running only with `mayRun`, and while the match is under way. */
export function tick(match: Match, now: number, mayRun: boolean): Match {
	const sinceLast = now - (match.runningSince ?? now);
	const elapsed = Math.min(match.timeLimit ?? Infinity, match.elapsed + sinceLast);
	const stopped = {...match, elapsed, runningSince: undefined};

	return mayRun && hasBegun(match) && !isOver(stopped) ? {...stopped, runningSince: now} : stopped;
}

export const withAid = (match: Match, aid: Aid): Match =>
	match.aids.includes(aid) ? match : {...match, aids: [...match.aids, aid]};

/** A hint, its steps and the odds of one position count as one. */
export function withHint(match: Match): Match {
	const {hints = 0, hintedAfter, moves} = match;
	if (hintedAfter === moves.length) return match;
	return withAid({...match, hints: hints + 1, hintedAfter: moves.length}, 'coached');
}

export const isGuided = ({aids}: Pick<Match, 'aids'>): boolean => aids.includes('guided');

export const withStop = (match: Match): Match => ({...match, stops: (match.stops ?? 0) + 1});

/** Once the player has seen where the mines are, none may move. */
export const markSaved = (match: Match): Match => withAid({...match, pendingSeed: undefined}, 'saved');

function dealAround(match: Match, seed: string, first: number): Match {
	const initial = deal(match.kind, seed, first);
	const game = createGame(initial, initial.rules, initial.mineMask, initial.open, match.game.seals);
	return {...match, initial, game, pendingSeed: undefined, safeFirst: true};
}

export function makeMove(before: Match, verb: Verb, cell: number): Result<Match> {
	if (isOver(before)) return fail('over', 'The game is over: try new, retry or review.');
	const seed = verb === 'reveal' ? before.pendingSeed : undefined;
	const match = seed === undefined ? before : dealAround(before, seed, cell);
	const game = play(match.game, verb, cell);
	if (!game.ok) return game;
	return ok({...match, game: game.value, moves: [...match.moves, {at: match.elapsed, verb, cell}]});
}

export function withMiss(match: Match, verb: Verb, cell: number): Match {
	if (!hasBegun(match) || isOver(match)) return match;
	return {...match, misses: [...match.misses, {at: match.elapsed, verb, cell, after: match.moves.length}]};
}

/** Plays moves that are known to be legal. `watch` sees the cells that each one opens. */
export function advance(game: Game, moves: readonly Move[], watch?: (opened: number[], index: number) => void): Game {
	const draft = mutableCopyOf(game);
	for (const [index, {verb, cell}] of moves.entries()) {
		const opened = playInPlace(draft, verb, cell);
		if (!opened.ok) throw new Error(opened.message);
		watch?.(opened.value, index);
	}
	return draft;
}
