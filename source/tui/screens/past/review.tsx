import {adviceFor, isFluent} from '../../../coach/pace/split';
import {type Marks, marksOfProof, marksOfStep, noMarks} from '../../../coach/proof/marks';
import {type Finding, isReveal, type Review} from '../../../coach/review/review';
import {clamp} from '../../../engine/collections';
import {matchShown, seek, type Timeline, timelineOf} from '../../../match/timeline';
import {findActivity} from '../../../session/session';
import {BoardPage, type BoardView, type Turned, turningPages} from '../../board/board-page';
import {boardName, type Gauge} from '../../board/status-lines';
import {atCorner, scrollByWheel, type Viewport, withCursor} from '../../board/viewport';
import {closing, help, quit, sending, stepping} from '../common-bindings';
import {stepMessage} from '../play/hint-stages';
import type {ActivityScreen, Binding, Context} from '../screen';
import {type Page, pagesOf} from './review-pages';

type ReviewScreen = {
	readonly type: 'review';
	readonly review: Review;
	readonly pages: readonly Page[];
	readonly place: number;
	/** The step in view, once a page has been opened into its proof. */
	readonly step?: number;
	readonly timeline: Timeline;
	readonly viewport: Viewport;
	readonly turned?: Turned;
	/** Why the page lacks the fewest clicks. They are asked for again when it is next turned to. */
	readonly failure?: string;
};

function pageShown({pages, place}: ReviewScreen): Page {
	const page = pages[place];
	if (!page) throw new Error('A review always has a page in view.');
	return page;
}

/** Shows the board as it was when the move was chosen. */
function goTo(screen: ReviewScreen, context: Context, wanted: number): ReviewScreen {
	const {match} = screen.timeline;
	const place = clamp(wanted, 0, screen.pages.length - 1);
	const {move = match.moves.length, cursor, picture} = pageShown({...screen, place});
	const timeline = seek(screen.timeline, move, match.moves[move]?.at ?? match.elapsed);
	const inSight = cursor ?? picture?.focus ?? match.moves.at(-1)?.cell ?? 0;
	const viewport = withCursor(screen.viewport, inSight, match.game, context);
	return {...screen, place, step: undefined, turned: undefined, failure: undefined, timeline, viewport};
}

type PageTest = (page: Page, place: number, pages: readonly Page[]) => boolean;

const isGuess = ({type, finding}: Page): boolean => type === 'reveal' && finding?.label !== 'certain';
const startsSection: PageTest = ({section}, place, pages) => section !== pages[place - 1]?.section;

/** Up and down go round and round the pages that pass the test. */
function leaping(label: string, isStop: PageTest, when: (screen: ReviewScreen) => boolean): Binding<ReviewScreen> {
	return {
		actions: ['up', 'down'],
		label,
		labelledKeys: ['up', 'down'],
		when,
		act(screen, context, action) {
			const {pages, place} = screen;
			const stops = pages.flatMap((page, index) => (isStop(page, index, pages) ? index : []));
			const earlier = stops.findLast(index => index < place) ?? stops.at(-1);
			const later = stops.find(index => index > place) ?? stops[0];
			return {screen: goTo(screen, context, (action === 'up' ? earlier : later) ?? place)};
		},
	};
}

function nextStep(screen: ReviewScreen): ReviewScreen {
	const step = (screen.step ?? -1) + 1;
	return {...screen, turned: undefined, step: pageShown(screen).proof?.steps[step] ? step : undefined};
}

const isInSection = (screen: ReviewScreen): boolean => pageShown(screen).section !== undefined;
const isInProof = ({step}: ReviewScreen): boolean => step !== undefined;
const advisesPausingLess = (screen: ReviewScreen): boolean =>
	pageShown(screen).section === 'advice' &&
	screen.review.pace !== undefined &&
	adviceFor(screen.review.pace) === 'thought';
const goOn = (screen: ReviewScreen): {screen: ReviewScreen} => ({screen: nextStep(screen)});

const bindings: Binding<ReviewScreen>[] = [
	turningPages(reviewView, ['hint', 'reveal', 'edge-down']),
	{
		...stepping((screen, context, by) => goTo(screen, context, screen.place + by)),
		label: screen => (screen.review.pace && pageShown(screen).type === 'verdict' ? 'reveals, pace' : 'pages'),
	},
	leaping('parts', startsSection, isInSection),
	leaping('guesses', isGuess, screen => !isInSection(screen) && screen.pages.some(isGuess)),
	{...sending('reveal', 'play them', {type: 'play-fewest'}), when: screen => pageShown(screen).type === 'fewest'},
	{actions: ['hint', 'reveal'], label: 'next step', when: isInProof, act: goOn},
	{
		actions: ['hint', 'reveal'],
		label: 'why',
		when: screen => !isInProof(screen) && pageShown(screen).proof !== undefined,
		act: goOn,
	},
	{
		actions: ['retry'],
		label: 'try again',
		when: screen => pageShown(screen).move !== undefined,
		act: screen => ({command: {type: 'practise', move: pageShown(screen).move ?? 0}}),
	},
	{...sending('drill', 'drill', {type: 'drill', argument: ''}), when: advisesPausingLess},
	{actions: ['back'], label: 'back', when: isInProof, act: screen => ({screen: {...screen, step: undefined}})},
	{...closing('go on', 'accept'), when: (_, {session}) => findActivity(session, 'game')?.onward !== undefined},
	{...closing('close', 'back', 'accept', 'review'), when: screen => !isInProof(screen)},
	{
		...sending('new', undefined, {type: 'new', request: {}}),
		when: (_, {session}) => findActivity(session, 'game')?.ending !== undefined,
	},
	help,
	quit,
];

function marksOf(screen: ReviewScreen): Marks {
	const {finding, proof} = pageShown(screen);
	const step = proof?.steps[screen.step ?? -1];
	if (proof && step) return marksOfStep(proof, step);
	const {game, moves} = screen.timeline.match;
	const fatal = finding?.move === moves.length - 1 ? game.hit : undefined;
	return {...(proof ? marksOfProof(proof) : noMarks), fatal, wrongSeal: finding?.wrongSeal?.cell};
}

/** The game's reveals from left to right: `?` is a guess that had to be made, and `!` one that had not. */
function revealStrip({findings}: Review, shown: Finding | undefined): Gauge {
	const reveals = findings.filter(isReveal);
	return (room, theme) => {
		const lead = 'reveals ';
		const columns = Math.min(room - lead.length, reveals.length);
		const marks = Array.from({length: columns}, (_, column) => {
			const edge = (some: number): number => Math.floor((some * reveals.length) / columns);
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

/** The sections by name, with the one in view lit. A narrow row has that one alone. */
function sectionStrip(sections: readonly string[], shown: string): Gauge {
	return (room, theme) => {
		const fits = sections.join('[]').length + 2 <= room;
		const paint = (name: string): string => (name === shown ? theme.accent(`[${name}]`) : theme.muted(` ${name} `));
		return fits ? sections.map(paint).join('') : `${paint(shown)} ${sections.indexOf(shown) + 1} of ${sections.length}`;
	};
}

function gaugeOf(screen: ReviewScreen): Gauge {
	const {section, finding} = pageShown(screen);
	if (!section) return revealStrip(screen.review, finding);
	return sectionStrip([...new Set(screen.pages.flatMap(page => page.section ?? []))], section);
}

function reviewView(screen: ReviewScreen): BoardView {
	const {timeline, viewport, turned, step, failure} = screen;
	const page = pageShown(screen);
	const {proof, picture, chart, cursor} = page;
	const inProof = proof && step !== undefined && stepMessage(timeline.game, proof, step);
	return {
		match: matchShown(timeline),
		viewport,
		hidesCursor: picture !== undefined && cursor === undefined,
		turned,
		name: boardName(timeline.match),
		gauge: gaugeOf(screen),
		clock: 'on',
		marks: marksOf(screen),
		picture: inProof ? undefined : picture,
		chart,
		message: inProof || (failure ? {text: failure, tone: 'bad'} : page.message()),
	};
}

/** A loss opens on its verdict, and so does a win that was too slow for its pace to be the lesson. */
function firstPlace({verdict, pace}: Review, pages: readonly Page[]): number {
	const isFastWin = verdict === 'won' && pace !== undefined && isFluent(pace);
	return pages.findIndex(({type, section}) => (isFastWin ? section === 'advice' : type === 'verdict'));
}

export const review: ActivityScreen<ReviewScreen, 'review'> = {
	open(activity, context) {
		const {match, review} = activity;
		const pages = pagesOf(activity);
		const screen = {type: 'review', review, pages, place: 0, timeline: timelineOf(match), viewport: atCorner} as const;
		return goTo(screen, context, firstPlace(review, pages));
	},
	modes: [{bindings}],
	onPointer: (screen, context, pointer) => ({
		screen: {...screen, viewport: scrollByWheel(screen.viewport, pointer, screen.timeline.game, context)},
	}),
	followUp(screen, {session}) {
		const isLacking = pageShown(screen).type === 'fewest' && !findActivity(session, 'review')?.fewest;
		return isLacking && !screen.failure ? {type: 'clicks'} : undefined;
	},
	onReply(screen, context, reply) {
		const activity = findActivity(context.session, 'review');
		if (reply.type === 'abandoned') return {...screen, failure: reply.text};
		if (reply.type === 'message' && activity?.fewest) return {...screen, pages: pagesOf(activity)};
		if (reply.type !== 'steps') return screen;
		const place = screen.pages.findIndex(({finding}) => finding === reply.finding);
		return nextStep(goTo(screen, context, place));
	},
	Component: ({screen, context}) => <BoardPage view={reviewView(screen)} context={context} />,
};
