import type {Exercise} from '../../../session/learning/exercise';
import type {Activity} from '../../../session/session';
import {BoardPage, turningPages} from '../../board/board-page';
import {cellUnder, placeBoard} from '../../board/viewport';
import type {Action} from '../../input/actions';
import type {Pointer} from '../../terminal/input';
import {closing, help, isClick, quit, sending} from '../common-bindings';
import {
	askHint,
	boardKeys,
	ignoring,
	leaps,
	leaving,
	oneCell,
	openPrompt,
	prompting,
	toggleOdds,
} from '../play/bindings';
import {openPlay, playing} from '../play/playing';
import {hasPrompt, type PlayScreen} from '../play/state';
import type {ActivityScreen, Binding, Context, Effect, Mode} from '../screen';
import {nothingTyped} from '../typing';
import {exerciseOf, exerciseView} from './exercise-view';

// The screen of a lesson and of a drill. It is played with the game's own keys and clicks.

// After a right answer the next drill comes by itself, once the player has stopped playing on this one.

type RestingScreen = PlayScreen & {
	/** When the rest ends, and where the cursor was when it began. */
	readonly rest?: {readonly until: number; readonly cursor: number};
	/** The rest has run out, so the next board will come unasked. */
	readonly hasRested?: boolean;
	/** Until then, a move was meant for the board before. */
	readonly readyAt?: number;
};

const restLength = 2000;
/** Longer than it takes to notice a new board, and shorter than it takes to solve one. */
const lateMove = 700;

const resting = (screen: RestingScreen, {now}: Context): RestingScreen => ({
	...screen,
	rest: {until: now + restLength, cursor: screen.viewport.cursor},
});

function endRest(screen: RestingScreen, context: Context): Effect<RestingScreen> {
	const isPressing = Object.values(screen.mouse?.buttons ?? {}).some(Boolean);
	const isTyping = !nothingTyped(screen) || context.run?.text !== undefined;
	const isPlaying = screen.viewport.cursor !== screen.rest?.cursor || isPressing || isTyping;
	if (isPlaying || screen.hint || screen.odds) return {screen: resting(screen, context)};
	return {screen: {...screen, rest: undefined, hasRested: true}, command: {type: 'go-on'}};
}

const readyTimeAfter = (replaced: RestingScreen | undefined, {now}: Context): number | undefined =>
	replaced?.hasRested ? now + lateMove : undefined;

const isTooEarly = ({readyAt = -Infinity}: RestingScreen, {now}: Context): boolean => now < readyAt;

const leave = leaving('leave', {closes: true});
const goOn: Effect<RestingScreen> = {command: {type: 'go-on'}};

const droppingLate = (...actions: Action[]): Binding<RestingScreen> => ({actions, when: isTooEarly, act: () => ({})});

const working: Mode<RestingScreen> = {
	bindings: [
		droppingLate('reveal', 'seal', 'seal-around', 'prompt'),
		turningPages(exerciseView, ['hint'], ({hint, message}) => hint !== undefined && !message),
		turningPages(exerciseView, ['edge-down']),
		...boardKeys,
		askHint,
		openPrompt,
		toggleOdds,
		leave,
		help,
		quit,
	],
};

// Here Enter goes on, whatever else it is bound to. These two stay out of `modes`, where that would be a clash of keys.
const reading: Mode<RestingScreen> = {
	bindings: [
		turningPages(exerciseView, ['accept']),
		{
			actions: ['accept'],
			label: (screen, context) => (exerciseOf(screen, context).hasMore ? 'read on' : undefined),
			act: () => goOn,
		},
		...working.bindings,
	],
};
const playingOn: Mode<RestingScreen> = {
	bindings: [
		sending('accept', 'next', {type: 'go-on'}),
		...boardKeys,
		openPrompt,
		leave,
		help,
		quit,
		ignoring('hint', 'odds'),
	],
};

const over: Mode<RestingScreen> = {
	bindings: [
		droppingLate('accept', 'reveal'),
		turningPages(exerciseView, ['hint', 'edge-down']),
		{actions: ['accept', 'reveal'], label: 'go on', act: () => goOn},
		{...askHint, when: ({hint}) => hint !== undefined},
		closing('leave', 'back'),
		help,
		quit,
	],
};

// Enter may be one of these keys too, so this stays out of `modes` as well.
const overWithIdleKeys: Mode<RestingScreen> = {
	bindings: [
		...over.bindings,
		ignoring('seal', 'seal-around', 'hint', 'odds', ...[oneCell, ...leaps].flatMap(({actions}) => actions)),
	],
};

function modeOf(screen: RestingScreen, context: Context): Mode<RestingScreen> {
	const {isOver, isResting, hasMore} = exerciseOf(screen, context);
	if (hasPrompt(screen)) return prompting;
	if (isResting) return playingOn;
	if (isOver) return overWithIdleKeys;
	// One Enter too many must not put a beginner at the prompt. Someone who reveals with it needs it for that.
	const {accept, reveal} = context.keymap;
	const keepsEnter = !reveal.some(key => accept.includes(key));
	return hasMore || keepsEnter ? reading : working;
}

/** While the board can be played on, a click on it means the same before and after a right answer. */
function phaseOf(screen: RestingScreen, context: Context): 'summary' | 'over' | 'working' {
	const {isOver, isResting, isSummedUp} = exerciseOf(screen, context);
	if (isSummedUp) return 'summary';
	return isOver && !isResting ? 'over' : 'working';
}

function onPointer(screen: RestingScreen, context: Context, pointer: Pointer): Effect<RestingScreen> {
	if (isTooEarly(screen, context)) return {};
	if (phaseOf(screen, context) !== 'working') return isClick(pointer, context) ? goOn : {};
	const {match, isResting, hasMore} = exerciseOf(screen, context);
	const placed = placeBoard(screen.viewport, match.game, context);
	const isBesideBoard = [pointer, context.pressedAt ?? pointer].every(
		point => cellUnder(point, placed, match.game) === undefined,
	);
	const played = playing.onPointer(screen, context, pointer);
	return (isResting || hasMore) && isBesideBoard && isClick(pointer, context) ? {...played, ...goOn} : played;
}

export function exerciseScreen<Type extends Extract<Activity, Exercise>['type']>(
	type: Type,
): ActivityScreen<RestingScreen, Type> {
	return {
		...playing,
		open: (_, context, replaced) => ({
			...openPlay(type, 0, context, replaced),
			readyAt: readyTimeAfter(replaced, context),
		}),
		modes: [working, over, prompting],
		modeOf,
		phaseOf,
		onPointer,
		takesLine: (screen, context) => playing.takesLine(screen, context) && !isTooEarly(screen, context),
		onKey: (screen, context, key) => (isTooEarly(screen, context) ? {} : playing.onKey(screen, context, key)),
		onPaste: (screen, context, text) => (isTooEarly(screen, context) ? {} : playing.onPaste(screen, context, text)),
		onReply(screen, context, reply) {
			const readyAt = readyTimeAfter(screen, context) ?? screen.readyAt;
			const answered = {...playing.onReply(screen, context, reply), rest: undefined, hasRested: false, readyAt};
			const isResting = exerciseOf(screen, context).isResting && reply.type !== 'abandoned';
			return isResting ? resting(answered, context) : answered;
		},
		wakesAt: ({rest}) => rest?.until,
		onWake: endRest,
		Component: ({screen, context}) => <BoardPage view={exerciseView(screen, context)} context={context} />,
	};
}
