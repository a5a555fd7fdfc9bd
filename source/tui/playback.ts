import {advance, type Match} from '../session/match';
import {findingSentence, type Review} from '../session/review';
import {clamp} from './layout';
import type {View} from './state';

/** A match that is looked at, not played. `shown` is the match as far as the screen has it. */
export type Playback = {readonly match: Match; readonly shown: Match} & (
	| {readonly type: 'replay'; readonly speed: number; readonly playing: boolean}
	// The step past the last finding is the verdict. Esc goes back to the replay that it was opened `from`.
	| {readonly type: 'review'; readonly review: Review; readonly step: number; readonly from?: Playback}
);

export type Replay = Extract<Playback, {type: 'replay'}>;
export type Reviewing = Extract<Playback, {type: 'review'}>;

/** The match after `count` moves. Going on from `shown` spares playing them all again. */
function upTo(match: Match, count: number, elapsed: number, shown?: Match): Match {
	const from = shown && shown.moves.length <= count ? shown : {game: match.start, moves: []};
	const game = advance(from.game, match.moves.slice(from.moves.length, count));
	return {...match, game, elapsed, moves: match.moves.slice(0, count)};
}

export const isAtEnd = ({match, shown}: Replay): boolean =>
	shown.moves.length === match.moves.length && shown.elapsed === match.elapsed;

function showReplay(replay: Replay, shown: Match): Partial<View> {
	const playback = {...replay, shown};
	return {
		playback: {...playback, playing: replay.playing && !isAtEnd(playback)},
		cursor: shown.moves.at(-1)?.cell ?? 0,
	};
}

export function startReplay(match: Match): Partial<View> {
	const shown = upTo(match, 0, 0);
	return showReplay({type: 'replay', match, shown, speed: 1, playing: true}, shown);
}

export function seekMove(replay: Replay, wanted: number, playing = false): Partial<View> {
	const {match, shown} = replay;
	const count = clamp(wanted, 0, match.moves.length);
	const elapsed = wanted >= match.moves.length ? match.elapsed : (match.moves[count - 1]?.at ?? 0);
	return showReplay({...replay, playing}, upTo(match, count, elapsed, shown));
}

/** The game's time at which the screen next changes: by a move, by its clock or by its end. */
export function nextChange({match, shown}: Replay): number {
	const nextSecond = shown.elapsed - (shown.elapsed % 1000) + 1000;
	return Math.min(nextSecond, match.moves[shown.moves.length]?.at ?? match.elapsed);
}

export function playUntil(replay: Replay, time: number): Partial<View> {
	const {match, shown} = replay;
	let count = shown.moves.length;
	while (match.moves[count]?.at <= time) count++;
	return showReplay(replay, upTo(match, count, Math.min(time, match.elapsed), shown));
}

/** Each step shows the board as it was when the reveal was chosen. */
export function seekFinding(reviewing: Reviewing, wanted: number): Partial<View> {
	const {match, review, shown} = reviewing;
	const step = clamp(wanted, 0, review.findings.length);
	const finding = review.findings[step] ?? (match.game.hit === undefined ? undefined : review.findings.at(-1));
	const position = finding ? upTo(match, finding.move, match.moves[finding.move].at, shown) : match;
	return {
		playback: {...reviewing, step, shown: position},
		...(finding && {cursor: finding.cell}),
		marks: finding?.marks,
	};
}

export function nextGuess({review: {findings}, step}: Reviewing, way: number): number {
	let next = step + way;
	while (findings[next]?.label === 'certain') next += way;
	return next < 0 ? step : next;
}

export function playbackText(playback: Playback): string {
	const {match, shown} = playback;
	if (playback.type === 'replay') {
		const state = playback.playing
			? `at ${playback.speed}x`
			: isAtEnd(playback)
				? 'ended'
				: `paused (${playback.speed}x)`;
		return `Replay ${state}: move ${shown.moves.length} of ${match.moves.length}.`;
	}
	const {verdict, tally, findings} = playback.review;
	const finding = findings[playback.step];
	return finding
		? `Reveal ${playback.step + 1} of ${findings.length}, ${findingSentence(match, finding)}`
		: `${verdict}\n${tally}`;
}
