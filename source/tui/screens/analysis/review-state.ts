import type {Hint} from '../../../coach/hint/hint';
import type {Proof} from '../../../coach/proof/proof';
import type {Finding, Review} from '../../../coach/review/review';
import {fatalFinding} from '../../../coach/review/review-sentences';
import {clamp} from '../../../engine/collections';
import {type Game, statusOf} from '../../../engine/game';
import {type Position, positionOf} from '../../../formats/format';
import type {Turned} from '../../board/board-page';
import {type Viewport, withCursor} from '../../board/viewport';
import type {Message} from '../../components/message';
import type {Field} from '../../input/field';
import type {Context} from '../screen';
import type {PacePage} from './pace-pages';
import {isPlaying, type Playback, pausedBefore} from './playback';
import type {TimelineBar} from './timeline-bar';

/** The one screen for looking at a game. While it is paused, it shows the board just before the move that it judges. */
export type ReviewScreen = {
	readonly type: 'review' | 'replay';
	/** The playback of the fewest clicks has no review, and so no marks and no pages. */
	readonly review?: Review;
	readonly bar: TimelineBar;
	readonly playback: Playback;
	readonly viewport: Viewport;
	readonly pages: readonly PacePage[];
	readonly pageIndex: number;
	/** This is set while a pace page is in view, and is the move to go back to. */
	readonly moveLeft?: number;
	/** The hint key goes through the steps of the move's proof, then the hint, and then its steps. This is the index. */
	readonly explanation?: number;
	readonly showsOdds?: boolean;
	/** The prompt's text. Without it the prompt is closed. */
	readonly field?: Field;
	readonly turned?: Turned;
	/** A refusal, or why the search for the fewest clicks failed. It stays until the next move or page. */
	readonly message?: Message;
};

export const pageInView = ({pages, pageIndex, moveLeft}: ReviewScreen): PacePage | undefined =>
	moveLeft === undefined ? undefined : pages[pageIndex];

export const nextMoveOf = ({playback}: ReviewScreen): number => playback.timeline.moveCount;

/** After a loss there is no next move, and the one that lost stays in view. */
export function findingInView(screen: ReviewScreen): Finding | undefined {
	const {review, playback} = screen;
	if (!review || isPlaying(playback) || pageInView(screen)) return undefined;
	return review.findings[nextMoveOf(screen)] ?? fatalFinding(review);
}

export const proofInView = (screen: ReviewScreen): Proof | undefined =>
	(pageInView(screen) ?? findingInView(screen))?.proof;

/** A proof of one step needs none shown, since its sentence says it all. */
export const stepCountOf = (proof?: Proof): number => (proof && proof.steps.length > 1 ? proof.steps.length : 0);

export const canBeAnalysed = (screen: ReviewScreen): boolean =>
	!pageInView(screen) && statusOf(screen.playback.timeline.game) === 'playing';

/** Returns how far the hint key has gone past the move's own proof: 0 at the hint, and 1 at its first step. */
export const hintStageOf = (screen: ReviewScreen): number =>
	(screen.explanation ?? -1) - stepCountOf(proofInView(screen));

/** The store tells positions apart by identity, so each game keeps one. */
const positions = new WeakMap<Game, Position>();

export function positionInView({playback: {timeline}}: ReviewScreen): Position {
	const position = positions.get(timeline.game) ?? positionOf(timeline.game);
	positions.set(timeline.game, position);
	return position;
}

export const hintInView = (screen: ReviewScreen, {analysed}: Context): Hint | undefined =>
	analysed?.position === positionInView(screen) ? analysed.report.hint : undefined;

export function lookAt(screen: ReviewScreen, context: Context, cell: number | undefined): ReviewScreen {
	if (cell === undefined) return screen;
	return {...screen, viewport: withCursor(screen.viewport, cell, screen.playback.timeline.game, context)};
}

/** The cursor is on the latest move while the game plays, and on the next one while it is paused. */
export function withPlayback(screen: ReviewScreen, context: Context, playback: Playback): ReviewScreen {
	const {match, moveCount} = playback.timeline;
	const move = (isPlaying(playback) ? undefined : match.moves[moveCount]) ?? match.moves[moveCount - 1];
	const cleared = {moveLeft: undefined, explanation: undefined, turned: undefined, message: undefined};
	return lookAt({...screen, ...cleared, playback}, context, move?.cell);
}

export const goToMove = (screen: ReviewScreen, context: Context, move: number): ReviewScreen =>
	withPlayback(screen, context, pausedBefore(screen.playback, move));

export function goToPage(screen: ReviewScreen, context: Context, wanted: number): ReviewScreen {
	const pageIndex = clamp(wanted, 0, screen.pages.length - 1);
	const {move = Infinity, cursor, picture} = screen.pages[pageIndex] ?? {};
	const moveLeft = screen.moveLeft ?? nextMoveOf(screen);
	return lookAt({...goToMove(screen, context, move), pageIndex, moveLeft}, context, cursor ?? picture?.focus);
}
