import {speedText} from '../../../coach/pace/pace-sentences';
import {type Marks, marksOfProof, marksOfStep, noMarks} from '../../../coach/proof/marks';
import type {Proof} from '../../../coach/proof/proof';
import type {Finding, Review} from '../../../coach/review/review';
import {
	detailOf,
	fatalFinding,
	labelText,
	moveCountsSentence,
	verdictDetail,
	verdictTitles,
} from '../../../coach/review/review-sentences';
import {cellName, type Grid, sizeName} from '../../../engine/grid';
import {plural} from '../../../engine/text';
import {duration} from '../../../match/sentences';
import {matchShown} from '../../../match/timeline';
import type {BoardView} from '../../board/board-page';
import {boardName, type Gauge} from '../../board/status-lines';
import type {Message} from '../../components/message';
import {type Action, keyName} from '../../input/actions';
import {withThemeArrows} from '../../look/text';
import {stepMessage} from '../play/hint-stages';
import type {Context} from '../screen';
import {clearedCount, isPlaying, type Playback, trailPicture, wastedCount} from './playback';
import {
	canBeAnalysed,
	findingInView,
	hintInView,
	hintStageOf,
	nextMoveOf,
	pageInView,
	proofInView,
	type ReviewScreen,
} from './review-state';
import {timelineGauge, timelineLegend} from './timeline-bar';

type Explained = Pick<BoardView, 'message' | 'marks'>;

export function explainedStep(grid: Grid, proof: Proof | undefined, index: number): Explained | undefined {
	const step = proof?.steps[index];
	return proof && step && {message: stepMessage(grid, proof, index), marks: marksOfStep(proof, step)};
}

function explanationOf(screen: ReviewScreen, context: Context): Explained | undefined {
	const {explanation, playback} = screen;
	if (explanation === undefined) return undefined;
	const {game} = playback.timeline;
	const stage = hintStageOf(screen);
	if (stage < 0) return explainedStep(game, proofInView(screen), explanation);
	const {proof, text = 'Thinking...'} = hintInView(screen, context) ?? {};
	return explainedStep(game, proof, stage - 1) ?? {message: {title: 'Hint', text}, marks: proof && marksOfProof(proof)};
}

function marksOf(screen: ReviewScreen): Marks {
	const [finding, proof] = [findingInView(screen), proofInView(screen)];
	const {game, moves} = screen.playback.timeline.match;
	const fatal = finding?.move === moves.length - 1 ? game.hit : undefined;
	return {...(proof ? marksOfProof(proof) : noMarks), fatal, wrongSeal: finding?.wrongSeal?.cell};
}

const paceSoFar = (playback: Playback): string =>
	`${speedText(clearedCount(playback), playback.timeline.elapsed)} 3BV/s, ${plural(wastedCount(playback), 'wasted click')}.`;

/** The footer has no room to explain the timeline. */
function keysAside({keymap, theme}: Context): string {
	const keys = (...actions: Action[]): string =>
		withThemeArrows(actions.map(action => keyName(keymap[action][0] ?? action)).join(' '), theme);
	return `${keys('up', 'down')} go to a mark (${timelineLegend}), and ${keys('jump-left', 'jump-right')} by a tenth.`;
}

function verdictMessage(grid: Grid, review: Review, context: Context): Message {
	const title = verdictTitles[review.verdict];
	const detail = verdictDetail(grid, review);
	const advice = review.courseAdvice ? `\n${review.courseAdvice.text}` : '';
	const aside = keysAside(context);
	if (!fatalFinding(review)) return {title, text: `${detail} ${moveCountsSentence(review)}${advice}`, aside};
	// The verdict has named the move that lost, so the tally must not give it a second name.
	const tally = moveCountsSentence({...review, findings: review.findings.slice(0, -1)}, 'Before that, you');
	return {title, text: detail + advice, aside: `${tally} ${aside}`};
}

function moveMessage({playback, bar}: ReviewScreen, finding: Finding): Message {
	const {game} = playback.timeline;
	const {move, verb, cell, thought} = finding;
	const isSlow = bar.marks.some(mark => mark.move === move && mark.type === 'long pause');
	const pause = isSlow ? `, after ${duration(thought)}` : '';
	return {
		title: `Move ${move + 1} of ${bar.moveCount}, ${verb} ${cellName(game, cell)}${pause}: ${labelText(finding)}`,
		text: detailOf(game, finding),
		aside: `So far ${paceSoFar(playback)}`,
	};
}

function messageOf(screen: ReviewScreen, context: Context): Message {
	const {review, playback, bar} = screen;
	const state = isPlaying(playback) ? `at ${playback.speed}x` : 'paused';
	const progress = `${state}: ${nextMoveOf(screen)} of ${plural(bar.moveCount, 'move')} played.`;
	if (!review)
		return {text: `The fewest clicks, ${progress} ${clearedCount(playback)} of ${playback.curve.length} 3BV.`};
	if (isPlaying(playback)) return {text: `Replay ${progress} ${paceSoFar(playback)}`};
	const finding = findingInView(screen);
	if (finding && finding !== fatalFinding(review)) return moveMessage(screen, finding);
	return verdictMessage(playback.timeline.game, review, context);
}

/** The strip names the sections and highlights the current one. A narrow strip names only that one. */
function sectionStrip(sections: readonly string[], shown: string): Gauge {
	return (room, theme) => {
		const fits = sections.join('[]').length + 2 <= room;
		const paint = (name: string): string => (name === shown ? theme.accent(`[${name}]`) : theme.muted(` ${name} `));
		return fits ? sections.map(paint).join('') : `${paint(shown)} ${sections.indexOf(shown) + 1} of ${sections.length}`;
	};
}

function boardOfMoves(screen: ReviewScreen, context: Context): Partial<BoardView> {
	const {playback, bar, showsOdds} = screen;
	const {position, report} = context.analysed ?? {};
	const hasOdds =
		showsOdds && canBeAnalysed(screen) && position && sizeName(position) === sizeName(playback.timeline.game);
	return {
		gauge: timelineGauge(bar, nextMoveOf(screen)),
		message: messageOf(screen, context),
		// The marks and the trail would cover the odds of the very cells that matter.
		...(hasOdds ? {odds: report?.odds} : {marks: marksOf(screen), picture: trailPicture(playback)}),
	};
}

export function reviewView(screen: ReviewScreen, context: Context): BoardView {
	const {playback, viewport, turned, review, pages, message, field} = screen;
	const page = pageInView(screen);
	const explained = explanationOf(screen, context);
	const board: Partial<BoardView> = page
		? {
				gauge: sectionStrip([...new Set(pages.map(({section}) => section))], page.section),
				message: page.message,
				marks: marksOf(screen),
				picture: page.picture,
				chart: page.chart,
				hidesCursor: page.picture !== undefined && page.cursor === undefined,
			}
		: boardOfMoves(screen, context);
	return {
		match: matchShown(playback.timeline),
		viewport,
		turned,
		name: boardName(playback.timeline.match),
		clock: review && 'on',
		prompt: field && {field, examples: "a move's number, again 12, why 12"},
		...board,
		...(explained && {...explained, picture: undefined, odds: undefined}),
		...(message && {message}),
	};
}
