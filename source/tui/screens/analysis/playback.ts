import {clicksOf, type TimedClick} from '../../../coach/pace/clicks';
import {type Curve, countWhile, curveOf} from '../../../coach/pace/curve';
import {wasteNames} from '../../../coach/pace/pace-sentences';
import {clamp, keysOf} from '../../../engine/collections';
import type {Match} from '../../../match/match';
import {seek, type Timeline, timelineOf} from '../../../match/timeline';
import {type Layer, type Picture, pictureOf} from '../../board/picture';
import {wasteLooks} from './pace-pictures';

/** A playback is a moment of a recorded game, which may be moving on with the host's clock. */
export type Playback = {
	readonly timeline: Timeline;
	readonly speed: number;
	/** This is the host's time when the timeline last moved. It is unset while the playback is paused. */
	readonly playingSince?: number;
	readonly curve: Curve;
	readonly wasted: readonly TimedClick[];
};

const minSpeed = 0.25;
const maxSpeed = 32;
/** A wasted click stays on the board for this long, on the game's clock. */
const wastedClickDuration = 1500;
/** These are the tiles of the latest moves, from the newest back. */
const trailTiles = ['trail0', 'trail1', 'trail2'] as const;

export function playbackOf(match: Match): Playback {
	const wasted = clicksOf(match).filter(({waste}) => waste);
	return {timeline: timelineOf(match), speed: 1, curve: curveOf(match), wasted};
}

export const isPlaying = ({playingSince}: Playback): boolean => playingSince !== undefined;

const isAtEnd = ({match, moveCount, elapsed}: Timeline): boolean =>
	moveCount === match.moves.length && elapsed === match.elapsed;

/** Pauses just before the move with this index, or at the end. */
export function pausedBefore(playback: Playback, move: number): Playback {
	const {moves, elapsed} = playback.timeline.match;
	const moveCount = clamp(move, 0, moves.length);
	const timeline = seek(playback.timeline, moveCount, moves[moveCount]?.at ?? elapsed);
	return {...playback, timeline, playingSince: undefined};
}

/** Pauses, or plays on. At the end it plays from the start. */
export function togglePlaying(playback: Playback, now: number): Playback {
	if (isPlaying(playback)) return {...playback, playingSince: undefined};
	const {timeline} = playback;
	return {...playback, timeline: isAtEnd(timeline) ? seek(timeline, 0) : timeline, playingSince: now};
}

export function withSpeedTimes(playback: Playback, factor: number, now: number): Playback {
	const speed = clamp(playback.speed * factor, minSpeed, maxSpeed);
	return {...playback, speed, playingSince: isPlaying(playback) ? now : undefined};
}

/** Returns the game's time of the next visible change: a click, a new second or the end. */
function nextChangeAt({timeline: {match, moveCount, elapsed}, wasted}: Playback): number {
	const nextWasted = wasted[countWhile(wasted, ({at}) => at <= elapsed)]?.at ?? Infinity;
	const nextSecond = elapsed - (elapsed % 1000) + 1000;
	return Math.min(nextSecond, nextWasted, match.moves[moveCount]?.at ?? match.elapsed);
}

/** Returns the host's time of the next visible change, or undefined while paused. */
export function nextWakeOf(playback: Playback): number | undefined {
	const {timeline, speed, playingSince} = playback;
	return playingSince === undefined ? undefined : playingSince + (nextChangeAt(playback) - timeline.elapsed) / speed;
}

export function playUntil(playback: Playback, now: number): Playback {
	const {timeline: before, speed, playingSince = now} = playback;
	const {moves, elapsed: duration} = before.match;
	const time = Math.max(nextChangeAt(playback), before.elapsed + (now - playingSince) * speed);
	const moveCount = countWhile(moves, ({at}) => at <= time);
	const timeline = seek(before, moveCount, Math.min(time, duration));
	return {...playback, timeline, playingSince: isAtEnd(timeline) ? undefined : now};
}

export const clearedCount = ({curve, timeline}: Playback): number =>
	countWhile(curve, ({move}) => move < timeline.moveCount);

/** Counts the wasted clicks so far. An unused seal is a move itself, and any other comes just before its `move`. */
export function wastedCount({timeline: {moveCount, elapsed}, wasted}: Playback): number {
	const isMade = ({at, move, waste}: TimedClick): boolean =>
		at <= elapsed && (waste === 'unused seal' ? move < moveCount : move <= moveCount);
	return countWhile(wasted, isMade);
}

/** Shows the latest clicks. A wasted one stays until two more moves are made, so that stepping never skips it. */
export function trailPicture(playback: Playback): Picture {
	const {timeline, wasted} = playback;
	const {match, moveCount, elapsed} = timeline;
	const hasFaded = ({at, move}: TimedClick): boolean => at < elapsed - wastedClickDuration && move < moveCount - 1;
	const latest = wasted.slice(countWhile(wasted, hasFaded), wastedCount(playback));
	const wastes = keysOf(wasteLooks).map(cause => ({
		spot: wasteLooks[cause].spot,
		meaning: wasteNames[cause][0],
		cells: latest.filter(({waste}) => waste === cause).map(({cell}) => cell),
	}));
	const trail = trailTiles.flatMap((tile, age): Layer[] => {
		const cell = match.moves[moveCount - 1 - age]?.cell;
		return cell === undefined || cell === match.game.hit ? [] : [{spot: {tile}, cells: [cell]}];
	});
	return pictureOf([...wastes, ...trail]);
}
