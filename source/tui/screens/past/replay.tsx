import type {ReactNode} from 'react';
import {clicksOf, type TimedClick} from '../../../coach/pace/clicks';
import {type Curve, countWhile, curveOf} from '../../../coach/pace/curve';
import {speedText, wasteNames} from '../../../coach/pace/pace-sentences';
import {clamp, keysOf} from '../../../engine/collections';
import {plural} from '../../../engine/text';
import {matchShown, seek, type Timeline, timelineOf} from '../../../match/timeline';
import {BoardPage} from '../../board/board-page';
import {type Picture, pictureOf} from '../../board/picture';
import {boardName, progressGauge} from '../../board/status-lines';
import {atCorner, scrollByWheel, type Viewport, withCursor} from '../../board/viewport';
import {closing, quit, stepping} from '../common-bindings';
import type {ActivityScreen, Binding, Context, ScreenProps} from '../screen';
import {wasteLooks} from './pace-pictures';

type ReplayScreen = {
	readonly type: 'replay';
	readonly timeline: Timeline;
	readonly viewport: Viewport;
	readonly speed: number;
	readonly curve: Curve;
	readonly wasted: readonly TimedClick[];
	readonly isPlan?: boolean;
	/** This is the host's time when the timeline last moved. It is unset while the replay is paused. */
	readonly playingSince?: number;
};

const minSpeed = 0.25;
const maxSpeed = 32;
/** A wasted click stays on the board for this long, on the game's clock. */
const wastedClickDuration = 1500;

const isAtEnd = ({match, moveCount, elapsed}: Timeline): boolean =>
	moveCount === match.moves.length && elapsed === match.elapsed;

function withTimeline(screen: ReplayScreen, context: Context, timeline: Timeline, {plays = true} = {}): ReplayScreen {
	const cursor = timeline.match.moves[timeline.moveCount - 1]?.cell ?? 0;
	const viewport = withCursor(screen.viewport, cursor, timeline.game, context);
	return {...screen, timeline, viewport, playingSince: plays && !isAtEnd(timeline) ? context.now : undefined};
}

function goToMove(screen: ReplayScreen, context: Context, wanted: number, {plays = false} = {}): ReplayScreen {
	const {moves, elapsed: duration} = screen.timeline.match;
	const moveCount = clamp(wanted, 0, moves.length);
	const elapsed = wanted >= moves.length ? duration : (moves[moveCount - 1]?.at ?? 0);
	return withTimeline(screen, context, seek(screen.timeline, moveCount, elapsed), {plays});
}

/** Returns the game's time of the next visible change: a click, a new second or the end. */
function nextChangeAt({timeline: {match, moveCount, elapsed}, wasted}: ReplayScreen): number {
	const nextWasted = wasted[countWhile(wasted, ({at}) => at <= elapsed)]?.at ?? Infinity;
	const nextSecond = elapsed - (elapsed % 1000) + 1000;
	return Math.min(nextSecond, nextWasted, match.moves[moveCount]?.at ?? match.elapsed);
}

function advance(screen: ReplayScreen, context: Context): ReplayScreen {
	const {timeline, speed, playingSince = context.now} = screen;
	const {moves, elapsed: duration} = timeline.match;
	const time = Math.max(nextChangeAt(screen), timeline.elapsed + (context.now - playingSince) * speed);
	let {moveCount} = timeline;
	while ((moves[moveCount]?.at ?? Infinity) <= time) moveCount++;
	return withTimeline(screen, context, seek(timeline, moveCount, Math.min(time, duration)));
}

function togglePlaying(screen: ReplayScreen, context: Context): ReplayScreen {
	if (isAtEnd(screen.timeline)) return goToMove(screen, context, 0, {plays: true});
	return {...screen, playingSince: screen.playingSince === undefined ? context.now : undefined};
}

const bindings: Binding<ReplayScreen>[] = [
	{
		actions: ['reveal', 'pause'],
		label: ({playingSince}) => (playingSince === undefined ? 'play' : 'pause'),
		act: (screen, context) => ({screen: togglePlaying(screen, context)}),
	},
	stepping((screen, context, by) => goToMove(screen, context, screen.timeline.moveCount + by)),
	{
		actions: ['up', 'faster', 'down', 'slower'],
		label: 'speed',
		labelledKeys: ['down', 'up'],
		act(screen, {now}, action) {
			const factor = action === 'up' || action === 'faster' ? 2 : 0.5;
			const playingSince = screen.playingSince === undefined ? undefined : now;
			return {screen: {...screen, playingSince, speed: clamp(screen.speed * factor, minSpeed, maxSpeed)}};
		},
	},
	{
		actions: ['review'],
		label: 'review',
		when: ({isPlan}) => !isPlan,
		act: screen => ({screen: {...screen, playingSince: undefined}, command: {type: 'review-board'}}),
	},
	closing('close', 'back', 'accept'),
	quit,
];

function stateText({timeline, speed, playingSince}: ReplayScreen): string {
	if (playingSince !== undefined) return `at ${speed}x`;
	return isAtEnd(timeline) ? 'ended' : `paused (${speed}x)`;
}

/** Counts the wasted clicks so far. An unused seal is a move itself, and any other comes just before its `move`. */
function wastedCount({timeline: {moveCount, elapsed}, wasted}: ReplayScreen): number {
	const isMade = ({at, move, waste}: TimedClick): boolean =>
		at <= elapsed && (waste === 'unused seal' ? move < moveCount : move <= moveCount);
	return countWhile(wasted, isMade);
}

/** A wasted click also stays until two more moves are made, so that stepping by moves never skips one. */
function wastedPicture(screen: ReplayScreen): Picture {
	const {timeline, wasted} = screen;
	const hasFaded = ({at, move}: TimedClick): boolean =>
		at < timeline.elapsed - wastedClickDuration && move < timeline.moveCount - 1;
	const latest = wasted.slice(countWhile(wasted, hasFaded), wastedCount(screen));
	const layers = keysOf(wasteLooks).map(cause => ({
		spot: wasteLooks[cause].spot,
		meaning: wasteNames[cause][0],
		cells: latest.filter(({waste}) => waste === cause).map(({cell}) => cell),
	}));
	return pictureOf(layers);
}

function replayText(screen: ReplayScreen): string {
	const {timeline, curve, isPlan} = screen;
	const progress = `${stateText(screen)}: move ${timeline.moveCount} of ${timeline.match.moves.length}.`;
	const cleared = countWhile(curve, ({move}) => move < timeline.moveCount);
	if (isPlan) return `The fewest clicks, ${progress} ${cleared} of ${curve.length} 3BV.`;
	return `Replay ${progress} ${speedText(cleared, timeline.elapsed)} 3BV/s, ${plural(wastedCount(screen), 'wasted click')}.`;
}

function Replay({screen, context}: ScreenProps<ReplayScreen>): ReactNode {
	const {timeline, viewport} = screen;
	const text = replayText(screen);
	const match = matchShown(timeline);
	const view = {match, viewport, name: boardName(match), gauge: progressGauge(match.game), message: {text}};
	return (
		<BoardPage
			view={{...view, picture: wastedPicture(screen), clock: screen.isPlan ? undefined : 'on'}}
			context={context}
		/>
	);
}

export const replay: ActivityScreen<ReplayScreen, 'replay'> = {
	open({match, isPlan}, context) {
		const timeline = timelineOf(match);
		const wasted = clicksOf(match).filter(({waste}) => waste);
		const curve = curveOf(match);
		return withTimeline(
			{type: 'replay', timeline, viewport: atCorner, speed: 1, curve, wasted, isPlan},
			context,
			timeline,
		);
	},
	modes: [{bindings}],
	onPointer: (screen, context, pointer) => ({
		screen: {...screen, viewport: scrollByWheel(screen.viewport, pointer, screen.timeline.game, context)},
	}),
	wakesAt(screen) {
		const {timeline, speed, playingSince} = screen;
		return playingSince === undefined ? undefined : playingSince + (nextChangeAt(screen) - timeline.elapsed) / speed;
	},
	onWake: (screen, context) => ({screen: advance(screen, context)}),
	Component: Replay,
};
