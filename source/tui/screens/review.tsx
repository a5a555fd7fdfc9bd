import type {ReactNode} from 'react';
import type {Marks} from '../../coach/finding';
import {type Finding, findingSentence, type Review} from '../../coach/finding';
import {clamp} from '../../engine/collections';
import {matchShown, seek, type Timeline, timelineOf} from '../../match/timeline';
import {findActivity} from '../../session/session';
import {BoardPage} from '../board/board-page';
import {atCorner, scrollByWheel, type Viewport, withCursor} from '../board/viewport';
import {closing, quit, sending} from './common-bindings';
import type {ActivityScreen, Binding, Context, ScreenProps} from './screen';
import {stepping} from './stepping';

type ReviewScreen = {
	readonly type: 'review';
	readonly review: Review;
	readonly timeline: Timeline;
	readonly viewport: Viewport;
	/** The finding in view. One past the last is the verdict. */
	readonly place: number;
};

/** The verdict on a loss shows the move that lost. */
function findingShown({review, timeline, place}: ReviewScreen): Finding | undefined {
	const hitAMine = timeline.match.game.hit !== undefined;
	return review.findings[place] ?? (hitAMine ? review.findings.at(-1) : undefined);
}

/** Shows the board as it was when the reveal was chosen. */
function goTo(screen: ReviewScreen, context: Context, wanted: number): ReviewScreen {
	const {match} = screen.timeline;
	const place = clamp(wanted, 0, screen.review.findings.length);
	const finding = findingShown({...screen, place});
	const moveCount = finding?.move ?? match.moves.length;
	const timeline = seek(screen.timeline, moveCount, match.moves[moveCount]?.at ?? match.elapsed);
	const cursor = finding?.cell ?? match.moves.at(-1)?.cell ?? 0;
	return {...screen, place, timeline, viewport: withCursor(screen.viewport, cursor, match.game, context)};
}

function nextGuess({review: {findings}, place}: ReviewScreen, way: number): number {
	let next = place + way;
	while (findings[next]?.label === 'certain') next += way;
	return next < 0 ? place : next;
}

const bindings: Binding<ReviewScreen>[] = [
	stepping((screen, context, by) => goTo(screen, context, screen.place + by)),
	{
		actions: ['up', 'down'],
		label: 'guesses',
		labelledKeys: ['up', 'down'],
		act: (screen, context, action) => ({screen: goTo(screen, context, nextGuess(screen, action === 'up' ? -1 : 1))}),
	},
	closing('close', 'back', 'accept', 'review'),
	{
		...sending('new', undefined, {type: 'new', request: {}}),
		when: (_, {session}) => findActivity(session, 'game')?.ending !== undefined,
	},
	quit,
];

function textOf({review: {verdict, tally, findings}, timeline, place}: ReviewScreen): string {
	const finding = findings[place];
	if (!finding) return `${verdict}\n${tally}`;
	return `Reveal ${place + 1} of ${findings.length}, ${findingSentence(timeline.game, finding)}`;
}

function marksOf(screen: ReviewScreen): Marks {
	const finding = findingShown(screen);
	const {game, moves} = screen.timeline.match;
	const fatal = finding?.move === moves.length - 1 ? game.hit : undefined;
	return {proof: [], safe: [], mines: [], ...finding?.marks, fatal};
}

function ReviewPage({screen, context}: ScreenProps<ReviewScreen>): ReactNode {
	return (
		<BoardPage
			context={context}
			match={matchShown(screen.timeline)}
			viewport={screen.viewport}
			marks={marksOf(screen)}
			message={{text: textOf(screen)}}
		/>
	);
}

export const review: ActivityScreen<ReviewScreen, 'review'> = {
	open: ({match, review}, context) =>
		goTo({type: 'review', review, timeline: timelineOf(match), viewport: atCorner, place: 0}, context, Infinity),
	modes: [{bindings}],
	onPointer: (screen, context, pointer) => ({
		screen: {...screen, viewport: scrollByWheel(screen.viewport, pointer, screen.timeline.game, context)},
	}),
	Component: ReviewPage,
};
