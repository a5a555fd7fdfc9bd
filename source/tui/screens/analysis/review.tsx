import {adviceFor, isFastPace} from '../../../coach/pace/split';
import {fatalFinding} from '../../../coach/review/review-sentences';
import {normaliseText} from '../../../engine/text';
import {parseCommandWord} from '../../../session/lines/parse-line';
import type {Reply} from '../../../session/reply';
import {type Activity, findActivity} from '../../../session/session';
import {BoardPage, pageTurnBinding} from '../../board/board-page';
import {boardName, gaugeArea} from '../../board/status-lines';
import {atCorner, cellUnder, placeBoard, scrollByWheel} from '../../board/viewport';
import {type Message, messageAfter} from '../../components/message';
import type {Action} from '../../input/actions';
import {fieldOf, textOf} from '../../input/field';
import type {Pointer} from '../../terminal/input';
import {closeBinding, commandBinding, help, isClick, quit} from '../common-bindings';
import {withLessonKey} from '../learning/lesson-key';
import type {ActivityScreen, Binding, Context, Effect, Mode} from '../screen';
import {lastLine, typeKey, typePaste} from '../typing';
import {pacePagesOf} from './pace-pages';
import {isPlaying, nextWakeOf, playbackOf, playUntil, togglePlaying, withSpeedTimes} from './playback';
import {
	canBeAnalysed,
	findingInView,
	goToMove,
	goToPage,
	hintInView,
	hintStageOf,
	lookAt,
	nextMoveOf,
	pageInView,
	positionInView,
	proofInView,
	type ReviewScreen,
	stepCountOf,
	withPlayback,
} from './review-state';
import {reviewView} from './review-view';
import {moveAtColumn, timelineMarksOf} from './timeline-bar';

// The keys and clicks of the screen that `review` and `replay` open.

type ReviewBinding = Binding<ReviewScreen>;

const isOnMoves = (screen: ReviewScreen): boolean => !pageInView(screen);
const isPaused = ({playback}: ReviewScreen): boolean => !isPlaying(playback);

/** Goes from `index` to another of `count` places. Up and down go to the next of the `stops`, round and round. */
function seekIndex(action: Action, index: number, count: number, stops: readonly number[]): number {
	if (action === 'up') return stops.findLast(stop => stop < index) ?? stops.at(-1) ?? index;
	if (action === 'down') return stops.find(stop => stop > index) ?? stops[0] ?? index;
	const way = action.endsWith('left') ? -1 : 1;
	if (action.startsWith('edge')) return index + way * count;
	return index + way * (action.startsWith('jump') ? Math.ceil(count / 10) : 1);
}

const seeking: ReviewBinding = {
	actions: ['left', 'right', 'up', 'down', 'jump-left', 'jump-right', 'edge-left', 'edge-right'],
	label: screen => (isOnMoves(screen) ? 'seek' : 'pages'),
	labelledKeys: ['left', 'right', 'up', 'down'],
	act(screen, context, action) {
		const {bar, pages, pageIndex} = screen;
		if (isOnMoves(screen)) {
			const marked = bar.marks.map(({move}) => move);
			return {screen: goToMove(screen, context, seekIndex(action, nextMoveOf(screen), bar.moveCount, marked))};
		}
		const sectionStarts = pages.flatMap(({section}, index) => (section === pages[index - 1]?.section ? [] : index));
		return {screen: goToPage(screen, context, seekIndex(action, pageIndex, pages.length, sectionStarts))};
	},
};

const playing: ReviewBinding = {
	actions: ['reveal', 'pause'],
	label: screen => (isPaused(screen) ? 'play' : 'pause'),
	when: isOnMoves,
	act: (screen, context) => ({screen: withPlayback(screen, context, togglePlaying(screen.playback, context.now))}),
};

const changingSpeed: ReviewBinding = {
	actions: ['slower', 'faster'],
	label: screen => (isPaused(screen) ? undefined : 'speed'),
	labelledKeys: ['slower', 'faster'],
	act: (screen, {now}, action) => ({
		screen: {...screen, playback: withSpeedTimes(screen.playback, action === 'faster' ? 2 : 0.5, now)},
	}),
};

/** Names what the hint key shows next. It returns undefined after the last step. */
function nextExplanation(screen: ReviewScreen, context: Context): string | undefined {
	const stage = hintStageOf(screen) + 1;
	if (stage < 0) return screen.explanation === undefined ? 'why' : 'next reason';
	if (!canBeAnalysed(screen)) return undefined;
	if (stage === 0) return 'hint';
	const hint = hintInView(screen, context);
	// A key that comes before the hint does is not lost.
	if (hint && stage > stepCountOf(hint.proof)) return undefined;
	return stage === 1 ? 'why' : 'next reason';
}

const explaining: ReviewBinding = {
	actions: ['hint'],
	label: (screen, context) => (isPaused(screen) ? (nextExplanation(screen, context) ?? 'back') : undefined),
	when: (screen, context) => screen.explanation !== undefined || nextExplanation(screen, context) !== undefined,
	act(screen, context) {
		const paused = isPaused(screen) ? screen : goToMove(screen, context, nextMoveOf(screen));
		const explanation = nextExplanation(paused, context) ? (paused.explanation ?? -1) + 1 : undefined;
		return {screen: {...paused, explanation, turned: undefined, message: undefined}};
	},
};

/** Returns the move before which a retry starts, if the screen shows one. */
const retryMove = (screen: ReviewScreen): number | undefined => (pageInView(screen) ?? findingInView(screen))?.move;

const firstPlace = (screen: ReviewScreen): number | undefined =>
	pageInView(screen)?.move ?? pageInView(screen)?.places?.[0]?.move;

const advisesPausingLess = (screen: ReviewScreen): boolean =>
	pageInView(screen)?.section === 'advice' && !!screen.review?.pace && adviceFor(screen.review.pace) === 'thought';

const hasOverlay = (screen: ReviewScreen): boolean =>
	screen.explanation !== undefined || (screen.showsOdds === true && canBeAnalysed(screen));

const toggleOdds = (screen: ReviewScreen): Effect<ReviewScreen> => ({
	screen: {...screen, showsOdds: !screen.showsOdds, explanation: undefined},
});

/** In a narrow footer the last three labels stay, and of the others the first ones do. */
const bindings: ReviewBinding[] = [
	pageTurnBinding(reviewView, ['hint', 'edge-down']),
	playing,
	seeking,
	{
		actions: ['accept'],
		label: 'go to the move',
		when: screen => firstPlace(screen) !== undefined,
		act: (screen, context) => ({screen: goToMove(screen, context, firstPlace(screen) ?? 0)}),
	},
	{...closeBinding('go on', 'accept'), when: (_, {session}) => findActivity(session, 'game')?.followUp !== undefined},
	{
		...commandBinding('reveal', 'play them', {type: 'play-fewest'}),
		when: screen => pageInView(screen)?.isFewest === true,
	},
	{...commandBinding('drill', 'drill', {type: 'drill', argument: ''}), when: advisesPausingLess},
	changingSpeed,
	explaining,
	{actions: ['odds'], label: 'odds', when: isOnMoves, act: toggleOdds},
	{
		actions: ['retry'],
		label: 'try',
		when: screen => retryMove(screen) !== undefined,
		act: screen => ({command: {type: 'practise', move: retryMove(screen) ?? 0}}),
	},
	{
		actions: ['analyse'],
		label: 'analyse',
		when: screen => screen.review !== undefined && isOnMoves(screen),
		act(screen, context) {
			const move = nextMoveOf(screen);
			return {screen: goToMove(screen, context, move), command: {type: 'analyse-move', move}};
		},
	},
	{
		actions: ['next-cell', 'previous-cell'],
		label: screen => (isOnMoves(screen) ? (screen.review?.pace && 'pace') || 'clicks' : 'moves'),
		when: ({pages}) => pages.length > 0,
		act: (screen, context) => ({
			screen:
				screen.moveLeft === undefined
					? goToPage(screen, context, screen.pageIndex)
					: goToMove(screen, context, screen.moveLeft),
		}),
	},
	{
		actions: ['back'],
		label: 'hide',
		when: hasOverlay,
		act: screen => ({screen: {...screen, explanation: undefined, showsOdds: false}}),
	},
	{
		actions: ['review'],
		when: screen => !isPaused(screen),
		act: (screen, context) => ({screen: goToMove(screen, context, nextMoveOf(screen))}),
	},
	{actions: ['prompt'], act: screen => ({screen: {...screen, field: fieldOf()}})},
	closeBinding('close', 'back', 'review'),
	{
		...commandBinding('new', undefined, {type: 'new', request: {}}),
		when: (_, {session}) => findActivity(session, 'game')?.ending !== undefined,
	},
	help,
	{...quit, label: undefined},
];

const mode: Mode<ReviewScreen> = {bindings, yieldsToPlayer: true};

const notALine: Message = {text: "Type a move's number, again N, why N, or another command of the help.", tone: 'bad'};

/** A line is about the game in view. No cell, hint or odds may go to a board that lies under the review. */
function submit(prompting: ReviewScreen, context: Context): Effect<ReviewScreen> {
	const text = textOf(prompting.field ?? fieldOf()).trim();
	const screen = {...prompting, field: undefined, message: undefined};
	if (!text) return {screen};
	if (/^\d+$/.test(normaliseText(text))) return {screen: goToMove(screen, context, Number(normaliseText(text)) - 1)};
	const parsed = parseCommandWord(text);
	if (!parsed?.ok) return {screen: {...screen, message: notALine}};
	const command = parsed.value;
	if (command.type === 'odds') return toggleOdds(screen);
	if (command.type === 'hint') return explaining.act(screen, context, 'hint');
	const fewestPage = command.type === 'clicks' ? screen.pages.findIndex(page => page.isFewest) : -1;
	if (fewestPage >= 0) return {screen: goToPage(screen, context, fewestPage)};
	const lacksMove = (command.type === 'again' || command.type === 'why') && !command.argument;
	const move = lacksMove ? retryMove(screen) : undefined;
	return {screen, command: {type: 'line', text: move === undefined ? text : `${text} ${move + 1}`}};
}

const typing: Mode<ReviewScreen> = {
	isTyping: true,
	bindings: [
		{actions: ['accept'], label: 'run', act: submit},
		{actions: ['back'], label: 'cancel', act: screen => ({screen: {...screen, field: undefined}})},
		lastLine(),
	],
};

/** A drag that began on the timeline goes on seeking wherever it leads. */
function onPointer(screen: ReviewScreen, context: Context, pointer: Pointer): Effect<ReviewScreen> {
	const {game, match} = screen.playback.timeline;
	if (pointer.event === 'wheel') {
		return {screen: {...screen, viewport: scrollByWheel(screen.viewport, pointer, game, context)}};
	}
	const placed = placeBoard(screen.viewport, game, context);
	const page = pageInView(screen);
	if (page) {
		const cell = isClick(pointer, context) && !page.chart ? cellUnder(pointer, placed, game) : undefined;
		const isLit = cell !== undefined && (cell === page.cursor || page.picture?.spots.has(cell));
		const move = isLit ? (page.move ?? page.places?.find(place => place.cell === cell)?.move) : undefined;
		return move === undefined ? {} : {screen: goToMove(screen, context, move)};
	}
	const {x, y, columns} = gaugeArea(boardName(match), placed.layout.status);
	const {pressedAt} = context;
	const beganOnBar = pressedAt?.y === y && pressedAt.x >= x - 1 && pressedAt.x <= x + columns;
	if (!beganOnBar || (pointer.event !== 'press' && pointer.event !== 'drag')) return {};
	return {screen: goToMove(screen, context, moveAtColumn(screen.bar, pointer.x - x, columns))};
}

function onReply(screen: ReviewScreen, context: Context, reply: Reply): ReviewScreen {
	const activity = findActivity(context.session, 'review');
	if (reply.type === 'abandoned' || reply.type === 'error') return {...screen, message: messageAfter(reply)};
	if (reply.type === 'message' && screen.review && activity?.fewest) return {...screen, pages: pacePagesOf(activity)};
	if (reply.type !== 'steps') return screen;
	const atMove = goToMove(screen, context, reply.finding.move);
	return stepCountOf(proofInView(atMove)) > 0 ? {...atMove, explanation: 0} : atMove;
}

/** A replay plays from the start. A fast win opens on the advice about pace, and any other game on its verdict. */
function open(activity: Activity<'review' | 'replay'>, context: Context): ReviewScreen {
	const {type, match} = activity;
	const reviewed = activity.type === 'review' ? activity : undefined;
	const review = reviewed?.review;
	const screen: ReviewScreen = {
		type,
		review,
		bar: {moveCount: match.moves.length, marks: review ? timelineMarksOf(match, review) : []},
		playback: playbackOf(match),
		viewport: atCorner,
		pages: reviewed ? pacePagesOf(reviewed) : [],
		pageIndex: 0,
	};
	if (typeof reviewed?.opening === 'number') return goToMove(screen, context, reviewed.opening);
	if (!review || reviewed.opening === 'playing')
		return withPlayback(screen, context, togglePlaying(screen.playback, context.now));
	const atVerdict = goToMove(screen, context, fatalFinding(review)?.move ?? Infinity);
	const isFastWin = review.verdict === 'won' && review.pace !== undefined && isFastPace(review.pace);
	const isFinishedRace = review.verdict === 'won' && match.rival !== undefined;
	return (isFastWin || isFinishedRace) && screen.pages.length > 0 ? goToPage(atVerdict, context, 0) : atVerdict;
}

/** The cursor goes to the hint once that has come, so that it is in sight on a large board. */
const followingHint = (screen: ReviewScreen, context: Context): ReviewScreen =>
	hintStageOf(screen) >= 0 ? lookAt(screen, context, hintInView(screen, context)?.cell) : screen;

export const review: ActivityScreen<ReviewScreen, 'review' | 'replay'> = {
	open,
	modes: [mode, typing],
	modeOf: ({field, review}, context) => (field ? typing : withLessonKey(mode, review?.courseAdvice?.missed, context)),
	onKey: (screen, context, key) =>
		screen.field || /^\d$/.test(normaliseText(key)) ? typeKey(screen, context, key) : {},
	onPaste: typePaste,
	onPointer,
	onReply,
	followUp(screen, {session}) {
		const needsFewest = pageInView(screen)?.isFewest && !findActivity(session, 'review')?.fewest;
		return needsFewest && !screen.message ? {type: 'clicks'} : undefined;
	},
	positionToAnalyse(screen) {
		const isWanted = canBeAnalysed(screen) && (screen.showsOdds || hintStageOf(screen) >= 0);
		return isWanted ? {position: positionInView(screen), near: screen.viewport.cursor} : undefined;
	},
	wakesAt: ({playback}) => nextWakeOf(playback),
	onWake: (screen, context) => ({screen: withPlayback(screen, context, playUntil(screen.playback, context.now))}),
	Component: ({screen, context}) => (
		<BoardPage view={reviewView(followingHint(screen, context), context)} context={context} />
	),
};
