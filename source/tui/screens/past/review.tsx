import {adviceFor, isFastPace} from '../../../coach/pace/split';
import {type Marks, marksOfProof, marksOfStep, noMarks} from '../../../coach/proof/marks';
import {type Finding, isReveal, type Review} from '../../../coach/review/review';
import {clamp} from '../../../engine/collections';
import {matchShown, seek, type Timeline, timelineOf} from '../../../match/timeline';
import {findActivity} from '../../../session/session';
import {BoardPage, type BoardView, type Turned, turningPages} from '../../board/board-page';
import {boardName, type Gauge} from '../../board/status-lines';
import {atCorner, scrollByWheel, type Viewport, withCursor} from '../../board/viewport';
import {closing, help, quit, sending, stepping} from '../common-bindings';
import {withLessonKey} from '../learning/lesson-key';
import {stepMessage} from '../play/hint-stages';
import type {ActivityScreen, Binding, Context} from '../screen';
import {pagesOf, type ReviewPage} from './review-pages';

type ReviewScreen = {
	readonly type: 'review';
	readonly review: Review;
	readonly pages: readonly ReviewPage[];
	readonly pageIndex: number;
	/** This is set while the player steps through the page's proof. */
	readonly proofStep?: number;
	readonly timeline: Timeline;
	readonly viewport: Viewport;
	readonly turned?: Turned;
	/** This says why the search for the fewest clicks failed. Turning to that page again retries it. */
	readonly failure?: string;
};

function currentPage({pages, pageIndex}: ReviewScreen): ReviewPage {
	const page = pages[pageIndex];
	if (!page) throw new Error('A review always has a page in view.');
	return page;
}

/** The board is shown as it was just before the page's move. */
function goToPage(screen: ReviewScreen, context: Context, wanted: number): ReviewScreen {
	const {match} = screen.timeline;
	const pageIndex = clamp(wanted, 0, screen.pages.length - 1);
	const {move = match.moves.length, cursor, picture} = currentPage({...screen, pageIndex});
	const timeline = seek(screen.timeline, move, match.moves[move]?.at ?? match.elapsed);
	const focus = cursor ?? picture?.focus ?? match.moves.at(-1)?.cell ?? 0;
	const viewport = withCursor(screen.viewport, focus, match.game, context);
	return {...screen, pageIndex, proofStep: undefined, turned: undefined, failure: undefined, timeline, viewport};
}

type PageTest = (page: ReviewPage, index: number, pages: readonly ReviewPage[]) => boolean;

const isGuess = ({type, finding}: ReviewPage): boolean => type === 'reveal' && finding?.label !== 'certain';
const startsSection: PageTest = ({section}, index, pages) => section !== pages[index - 1]?.section;

/** Up and down cycle through the pages that pass the test. */
function jumpBinding(label: string, isStop: PageTest, when: (screen: ReviewScreen) => boolean): Binding<ReviewScreen> {
	return {
		actions: ['up', 'down'],
		label,
		labelledKeys: ['up', 'down'],
		when,
		act(screen, context, action) {
			const {pages, pageIndex} = screen;
			const stops = pages.flatMap((page, index) => (isStop(page, index, pages) ? index : []));
			const earlier = stops.findLast(index => index < pageIndex) ?? stops.at(-1);
			const later = stops.find(index => index > pageIndex) ?? stops[0];
			return {screen: goToPage(screen, context, (action === 'up' ? earlier : later) ?? pageIndex)};
		},
	};
}

function nextProofStep(screen: ReviewScreen): ReviewScreen {
	const step = (screen.proofStep ?? -1) + 1;
	return {...screen, turned: undefined, proofStep: currentPage(screen).proof?.steps[step] ? step : undefined};
}

const isInSection = (screen: ReviewScreen): boolean => currentPage(screen).section !== undefined;
const isInProof = ({proofStep}: ReviewScreen): boolean => proofStep !== undefined;
const advisesPausingLess = (screen: ReviewScreen): boolean =>
	currentPage(screen).section === 'advice' &&
	screen.review.pace !== undefined &&
	adviceFor(screen.review.pace) === 'thought';
const showNextStep = (screen: ReviewScreen): {screen: ReviewScreen} => ({screen: nextProofStep(screen)});

const bindings: Binding<ReviewScreen>[] = [
	turningPages(reviewView, ['hint', 'reveal', 'edge-down']),
	{
		...stepping((screen, context, by) => goToPage(screen, context, screen.pageIndex + by)),
		label: screen => (screen.review.pace && currentPage(screen).type === 'verdict' ? 'reveals, pace' : 'pages'),
	},
	jumpBinding('parts', startsSection, isInSection),
	jumpBinding('guesses', isGuess, screen => !isInSection(screen) && screen.pages.some(isGuess)),
	{...sending('reveal', 'play them', {type: 'play-fewest'}), when: screen => currentPage(screen).type === 'fewest'},
	{actions: ['hint', 'reveal'], label: 'next step', when: isInProof, act: showNextStep},
	{
		actions: ['hint', 'reveal'],
		label: 'why',
		when: screen => !isInProof(screen) && currentPage(screen).proof !== undefined,
		act: showNextStep,
	},
	{
		actions: ['retry'],
		label: 'try again',
		when: screen => currentPage(screen).move !== undefined,
		act: screen => ({command: {type: 'practise', move: currentPage(screen).move ?? 0}}),
	},
	{...sending('drill', 'drill', {type: 'drill', argument: ''}), when: advisesPausingLess},
	{actions: ['back'], label: 'back', when: isInProof, act: screen => ({screen: {...screen, proofStep: undefined}})},
	{...closing('go on', 'accept'), when: (_, {session}) => findActivity(session, 'game')?.followUp !== undefined},
	{...closing('close', 'back', 'accept', 'review'), when: screen => !isInProof(screen)},
	{
		...sending('new', undefined, {type: 'new', request: {}}),
		when: (_, {session}) => findActivity(session, 'game')?.ending !== undefined,
	},
	help,
	quit,
];

function marksOf(screen: ReviewScreen): Marks {
	const {finding, proof} = currentPage(screen);
	const step = proof?.steps[screen.proofStep ?? -1];
	if (proof && step) return marksOfStep(proof, step);
	const {game, moves} = screen.timeline.match;
	const fatal = finding?.move === moves.length - 1 ? game.hit : undefined;
	return {...(proof ? marksOfProof(proof) : noMarks), fatal, wrongSeal: finding?.wrongSeal?.cell};
}

/** The strip shows the game's reveals in order. `?` marks a forced guess, and `!` a needless one. */
function revealStrip({findings}: Review, shown: Finding | undefined): Gauge {
	const reveals = findings.filter(isReveal);
	return (room, theme) => {
		const guesses = reveals.filter(({label}) => label !== 'certain').length;
		const lead = `${guesses || 'no'} ${guesses > 1 ? 'guesses' : 'guess'} `;
		const columns = Math.min(room - lead.length, reveals.length);
		const marks = Array.from({length: columns}, (_, column) => {
			const edge = (boundary: number): number => Math.floor((boundary * reveals.length) / columns);
			const part = reveals.slice(edge(column), edge(column + 1));
			const has = (label: Finding['label']): boolean => part.some(finding => finding.label === label);
			const guess = (has('needless guess') && '!') || (has('forced guess') && '?');
			if (shown && part.includes(shown)) return theme.tiles.cursor.face(guess || theme.glyphs.empty);
			if (!guess) return theme.muted(theme.glyphs.empty);
			return (guess === '!' ? theme.bad : theme.accent)(guess);
		});
		return theme.muted(lead) + marks.join('');
	};
}

/** The strip names the sections and highlights the current one. A narrow strip names only that one. */
function sectionStrip(sections: readonly string[], shown: string): Gauge {
	return (room, theme) => {
		const fits = sections.join('[]').length + 2 <= room;
		const paint = (name: string): string => (name === shown ? theme.accent(`[${name}]`) : theme.muted(` ${name} `));
		return fits ? sections.map(paint).join('') : `${paint(shown)} ${sections.indexOf(shown) + 1} of ${sections.length}`;
	};
}

function gaugeOf(screen: ReviewScreen): Gauge {
	const {section, finding} = currentPage(screen);
	if (!section) return revealStrip(screen.review, finding);
	return sectionStrip([...new Set(screen.pages.flatMap(page => page.section ?? []))], section);
}

function reviewView(screen: ReviewScreen): BoardView {
	const {timeline, viewport, turned, proofStep, failure} = screen;
	const page = currentPage(screen);
	const {proof, picture, chart, cursor} = page;
	const proofMessage = proof && proofStep !== undefined && stepMessage(timeline.game, proof, proofStep);
	return {
		match: matchShown(timeline),
		viewport,
		hidesCursor: picture !== undefined && cursor === undefined,
		turned,
		name: boardName(timeline.match),
		gauge: gaugeOf(screen),
		clock: 'on',
		marks: marksOf(screen),
		picture: proofMessage ? undefined : picture,
		chart,
		message: proofMessage || (failure ? {text: failure, tone: 'bad'} : page.message()),
	};
}

/** A fast win opens on the advice about pace. Any other game opens on its verdict. */
function firstPageIndex({verdict, pace}: Review, pages: readonly ReviewPage[]): number {
	const isFastWin = verdict === 'won' && pace !== undefined && isFastPace(pace);
	return pages.findIndex(({type, section}) => (isFastWin ? section === 'advice' : type === 'verdict'));
}

export const review: ActivityScreen<ReviewScreen, 'review'> = {
	open(activity, context) {
		const {match, review} = activity;
		const pages = pagesOf(activity);
		const screen = {
			type: 'review',
			review,
			pages,
			pageIndex: 0,
			timeline: timelineOf(match),
			viewport: atCorner,
		} as const;
		return goToPage(screen, context, firstPageIndex(review, pages));
	},
	modes: [{bindings}],
	modeOf: (screen, context) => withLessonKey({bindings}, screen.review.courseAdvice?.missed, context),
	onPointer: (screen, context, pointer) => ({
		screen: {...screen, viewport: scrollByWheel(screen.viewport, pointer, screen.timeline.game, context)},
	}),
	followUp(screen, {session}) {
		const needsFewest = currentPage(screen).type === 'fewest' && !findActivity(session, 'review')?.fewest;
		return needsFewest && !screen.failure ? {type: 'clicks'} : undefined;
	},
	onReply(screen, context, reply) {
		const activity = findActivity(context.session, 'review');
		if (reply.type === 'abandoned') return {...screen, failure: reply.text};
		if (reply.type === 'message' && activity?.fewest) return {...screen, pages: pagesOf(activity)};
		if (reply.type !== 'steps') return screen;
		const pageIndex = screen.pages.findIndex(({finding}) => finding === reply.finding);
		return nextProofStep(goToPage(screen, context, pageIndex));
	},
	Component: ({screen, context}) => <BoardPage view={reviewView(screen)} context={context} />,
};
