import {missedIdeaIn} from '../../../session/learning/drill';
import type {Exercise} from '../../../session/learning/exercise';
import type {Activity} from '../../../session/session';
import {BoardPage, pageTurnBinding} from '../../board/board-page';
import {cellUnder, placeBoard} from '../../board/viewport';
import type {Action} from '../../input/actions';
import type {Pointer} from '../../terminal/input';
import {closeBinding, commandBinding, help, isClick, quit} from '../common-bindings';
import {
	askHint,
	boardKeys,
	escapeBinding,
	ignoreBinding,
	jumpBindings,
	openPrompt,
	prompting,
	stepBinding,
	toggleOdds,
} from '../play/bindings';
import {openPlay, playing} from '../play/playing';
import {hasPrompt, type PlayScreen} from '../play/state';
import type {ActivityScreen, Binding, Context, Effect, Mode} from '../screen';
import {nothingTyped} from '../typing';
import {exerciseOf, exerciseView} from './exercise-view';
import {withLessonKey} from './lesson-key';

// This screen shows both lessons and drills. They are played with the game's own keys and clicks.

// A right answer starts a rest. When the player has been idle for that long, the next drill opens by itself.

type ExerciseScreen = PlayScreen & {
	/** The rest ends at `until`. `cursor` is where it began, and shows whether the player has moved since. */
	readonly rest?: {readonly until: number; readonly cursor: number};
	/** The rest has ended, so the next board opens without a key from the player. */
	readonly hasRested?: boolean;
	/** A move before this time was meant for the previous board. */
	readonly ignoresMovesUntil?: number;
};

const restDuration = 2000;
/** This is longer than it takes to notice a new board, and shorter than it takes to solve one. */
const lateMoveTime = 700;

const startRest = (screen: ExerciseScreen, {now}: Context): ExerciseScreen => ({
	...screen,
	rest: {until: now + restDuration, cursor: screen.viewport.cursor},
});

function endRest(screen: ExerciseScreen, context: Context): Effect<ExerciseScreen> {
	const isPressing = Object.values(screen.mouse?.buttons ?? {}).some(Boolean);
	const isTyping = !nothingTyped(screen) || context.run?.text !== undefined;
	const isPlaying = screen.viewport.cursor !== screen.rest?.cursor || isPressing || isTyping;
	if (isPlaying || screen.hint || screen.odds) return {screen: startRest(screen, context)};
	return {screen: {...screen, rest: undefined, hasRested: true}, command: {type: 'go-on'}};
}

const lateMoveDeadline = (replaced: ExerciseScreen | undefined, {now}: Context): number | undefined =>
	replaced?.hasRested ? now + lateMoveTime : undefined;

const isLateMove = ({ignoresMovesUntil = -Infinity}: ExerciseScreen, {now}: Context): boolean =>
	now < ignoresMovesUntil;

const leave = escapeBinding('leave', {closes: true});
const goOn: Effect<ExerciseScreen> = {command: {type: 'go-on'}};

const ignoringLateMoves = (...actions: Action[]): Binding<ExerciseScreen> => ({
	actions,
	when: isLateMove,
	act: () => ({}),
});

const working: Mode<ExerciseScreen> = {
	bindings: [
		ignoringLateMoves('reveal', 'seal', 'seal-around', 'prompt'),
		pageTurnBinding(exerciseView, ['hint'], ({hint, message}) => hint !== undefined && !message),
		pageTurnBinding(exerciseView, ['edge-down']),
		...boardKeys,
		askHint,
		openPrompt,
		toggleOdds,
		leave,
		help,
		quit,
	],
};

// In the next two modes Enter goes on, whatever else it is bound to.
// They are not listed in `modes`, because the check of the player's keys would report that as a clash.
const reading: Mode<ExerciseScreen> = {
	bindings: [
		pageTurnBinding(exerciseView, ['accept']),
		{
			actions: ['accept'],
			label: (screen, context) => (exerciseOf(screen, context).hasMore ? 'read on' : undefined),
			act: () => goOn,
		},
		...working.bindings,
	],
};
const playingOn: Mode<ExerciseScreen> = {
	bindings: [
		commandBinding('accept', 'next', {type: 'go-on'}),
		...boardKeys,
		openPrompt,
		leave,
		help,
		quit,
		ignoreBinding('hint', 'odds'),
	],
};

const over: Mode<ExerciseScreen> = {
	bindings: [
		ignoringLateMoves('accept', 'reveal'),
		pageTurnBinding(exerciseView, ['hint', 'edge-down']),
		{actions: ['accept', 'reveal'], label: 'go on', act: () => goOn},
		{...askHint, when: ({hint}) => hint !== undefined},
		closeBinding('leave', 'back'),
		help,
		quit,
	],
};

// The player may have bound Enter to an ignored action, so this mode is not listed in `modes` either.
const overWithIdleKeys: Mode<ExerciseScreen> = {
	bindings: [
		{
			...commandBinding('next-cell', 'skip step', {type: 'skip-step'}),
			when: (screen, context) => exerciseOf(screen, context).isFailed === true,
		},
		...over.bindings,
		ignoreBinding(
			'seal',
			'seal-around',
			'hint',
			'odds',
			...[stepBinding, ...jumpBindings].flatMap(({actions}) => actions),
		),
	],
};

function modeOf(screen: ExerciseScreen, context: Context): Mode<ExerciseScreen> {
	const {isOver, isResting, hasMore} = exerciseOf(screen, context);
	if (hasPrompt(screen)) return prompting;
	if (isResting) return playingOn;
	if (isOver) return overWithIdleKeys;
	// An extra Enter must not open the prompt on a beginner. A player who reveals with Enter keeps it for that.
	const {accept, reveal} = context.keymap;
	const keepsEnter = !reveal.some(key => accept.includes(key));
	return hasMore || keepsEnter ? reading : working;
}

/** A click on the board means the same before and after a right answer. A double click must not use up a second try. */
function phaseOf(screen: ExerciseScreen, context: Context): 'summary' | 'over' | 'second try' | 'working' {
	const {isOver, isResting, isSummedUp, isSecondTry} = exerciseOf(screen, context);
	if (isSummedUp) return 'summary';
	if (isOver && !isResting) return 'over';
	return isSecondTry ? 'second try' : 'working';
}

function onPointer(screen: ExerciseScreen, context: Context, pointer: Pointer): Effect<ExerciseScreen> {
	if (isLateMove(screen, context)) return {};
	const {match, isOver, isResting, hasMore} = exerciseOf(screen, context);
	if (isOver && !isResting) return isClick(pointer, context) ? goOn : {};
	const placed = placeBoard(screen.viewport, match.game, context);
	const isBesideBoard = [pointer, context.pressedAt ?? pointer].every(
		point => cellUnder(point, placed, match.game) === undefined,
	);
	const played = playing.onPointer(screen, context, pointer);
	return (isResting || hasMore) && isBesideBoard && isClick(pointer, context) ? {...played, ...goOn} : played;
}

export function exerciseScreen<Type extends Extract<Activity, Exercise>['type']>(
	type: Type,
): ActivityScreen<ExerciseScreen, Type> {
	return {
		...playing,
		open: (_, context, replaced) => ({
			...openPlay(type, 0, context, replaced),
			ignoresMovesUntil: lateMoveDeadline(replaced, context),
		}),
		modes: [working, over, prompting],
		modeOf: (screen, context) =>
			withLessonKey(modeOf(screen, context), screen.hint?.lessonOn ?? missedIdeaIn(context.session), context),
		phaseOf,
		onPointer,
		takesTypedLine: (screen, context) => playing.takesTypedLine(screen, context) && !isLateMove(screen, context),
		onKey: (screen, context, key) => (isLateMove(screen, context) ? {} : playing.onKey(screen, context, key)),
		onPaste: (screen, context, text) => (isLateMove(screen, context) ? {} : playing.onPaste(screen, context, text)),
		onReply(screen, context, reply) {
			const ignoresMovesUntil = lateMoveDeadline(screen, context) ?? screen.ignoresMovesUntil;
			const answered = {
				...playing.onReply(screen, context, reply),
				rest: undefined,
				hasRested: false,
				ignoresMovesUntil,
			};
			const isResting = exerciseOf(screen, context).isResting && reply.type !== 'abandoned';
			return isResting ? startRest(answered, context) : answered;
		},
		wakesAt: ({rest}) => rest?.until,
		onWake: endRest,
		Component: ({screen, context}) => <BoardPage view={exerciseView(screen, context)} context={context} />,
	};
}
