import {advance, type Match} from '../../match/match';
import {answerTo} from '../hint/answer';
import type {Idea} from '../hint/focus';
import {reviewOf} from '../review/judge';
import {type Finding, isError, type Review} from '../review/review';
import {missedSentence} from './course-sentences';
import {ideaBehind} from './ideas';

function withTaughtProof(match: Match, finding: Finding, taught: readonly Idea[]): Finding {
	const {move, verb, cell, wrongSeal} = finding;
	const game = advance(match.initial, match.moves.slice(0, move));
	if (wrongSeal) return {...finding, proof: answerTo(game, 'unseal', wrongSeal.cell, {taught}).proof};
	const {text, proof} = answerTo(game, verb, cell, {taught});
	return {...finding, proof, correction: text};
}

/**
 * Reviews a game of the course. Errors are explained with what has been `taught`, and the advice is about the last of
 * them and not about speed. Without `taught`, this is the ordinary review.
 */
export function courseReviewOf(match: Match, taught?: readonly Idea[]): Review {
	const review = reviewOf(match);
	if (!taught) return review;
	const findings = review.findings.map(some => (isError(some) ? withTaughtProof(match, some, taught) : some));
	const proof = findings.findLast(isError)?.proof;
	const missed = proof && ideaBehind(proof);
	const text = missed ? missedSentence(missed) : 'Go on as you are, and take your time.';
	return {...review, findings, pace: undefined, courseAdvice: {missed, text}};
}
