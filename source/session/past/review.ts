import type {PlannedClick} from '../../coach/pace/fewest-clicks';
import type {BestWin} from '../../coach/pace/pace';
import {fewestSentence, plannedMoves} from '../../coach/pace/pace-sentences';
import {retryOf} from '../../coach/review/loss';
import {type Finding, isReveal, type Review} from '../../coach/review/review';
import {fatalFinding} from '../../coach/review/review-sentences';
import {createGame} from '../../engine/game';
import {cellName} from '../../engine/grid';
import {fail, ok, type Result} from '../../engine/result';
import {plural} from '../../engine/text';
import {positionOf} from '../../formats/format';
import {advance, createMatch, type Match} from '../../match/match';
import {practiceFrom} from '../../match/practice';
import {analyse, showPosition} from '../analysis';
import type {Behaviour, HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import {beginGame} from '../game/current-game';
import type {Host} from '../host';
import {type Activity, openActivity, type Session, updateActivity} from '../session';
import {defer, opened, refuse, respond, type Turn} from '../turn';
import {bestOtherWin} from './best-game';
import {recordingToShow} from './recordings';

/** The full screen opens a review at this move, or plays it from the start. */
type Opening = number | 'playing';

declare module '../session' {
	interface ActivityStates {
		/** `fewest` is the fewest clicks that win the board. It is computed when it is first asked for. */
		review: {match: Match; review: Review; best?: BestWin; fewest?: readonly PlannedClick[]; opening?: Opening};
	}
}

type Self = Activity<'review'>;

export const noReview = fail('not-now', 'That is about a game in a review: type review first.');

export function showReview(session: Session, match: Match, review: Review, host: Host, opening?: Opening): Turn {
	const best = review.pace && bestOtherWin(match, host);
	return opened(openActivity(session, {type: 'review', match, review, best, opening}));
}

export function openReview(session: Session, match: Match, host: Host, opening?: Opening): Turn {
	return defer(session, 'Reviewing...', {name: 'reviewOf', input: [match]}, (later, found) =>
		showReview(later, match, found, host, opening),
	);
}

export const reviewOwnMatch = ({self, session, host}: HandlerContext<{match: Match}>): Turn =>
	openReview(session, self.match, host);

export function reviewStored(context: HandlerContext, {argument}: {argument: string}): Turn {
	const found = recordingToShow(context, argument);
	return found.ok ? openReview(context.session, found.value, context.host) : refuse(context.session, found);
}

/** N counts what the front end numbers: reveals in line mode, and all moves on the full screen. No N means the loss. */
function findingNamed(
	{self: {review}, session}: HandlerContext<Self>,
	{type, argument}: Command<'why' | 'again'>,
): Result<Finding> {
	const noun = session.frontEnd === 'screen' ? 'move' : 'reveal';
	const numbered = noun === 'move' ? review.findings : review.findings.filter(isReveal);
	const finding = argument ? numbered[Number(argument) - 1] : fatalFinding(review);
	return finding ? ok(finding) : fail('usage', `Name one of the ${plural(numbered.length, noun)}, as in ${type} 1.`);
}

/** Starts a practice game from just before a move of the reviewed game. */
function practise({self, session, host}: HandlerContext<Self>, {move}: {move: number}): Turn {
	const retry = retryOf(self.match, move);
	const match = practiceFrom(self.match, retry.move, host.newId());
	const start = retry.seal === undefined ? 'here' : `before the wrong seal on ${cellName(match.game, retry.seal)}`;
	return beginGame(session, match, host, `Try it again from ${start}, as practice.`, {match: self.match, move});
}

function analyseMove({self: {match}, session}: HandlerContext<Self>, {move}: Command<'analyse-move'>): Turn {
	return showPosition(session, positionOf(advance(match.initial, match.moves.slice(0, move))));
}

function again(context: HandlerContext<Self>, command: Command<'again'>): Turn {
	const finding = findingNamed(context, command);
	return finding.ok ? practise(context, finding.value) : refuse(context.session, finding);
}

function why(context: HandlerContext<Self>, command: Command<'why'>): Turn {
	const {self, session} = context;
	const finding = findingNamed(context, command);
	if (!finding.ok) return refuse(session, finding);
	// The full screen goes to the move, and says there why it has no proof.
	const isRefused = !finding.value.proof && session.frontEnd !== 'screen';
	if (isRefused) return refuse(session, fail('not-now', 'No proof goes with that reveal.'));
	return {session, reply: {type: 'steps', grid: self.match.game, finding: finding.value}};
}

type WithFewest = (session: Session, fewest: readonly PlannedClick[]) => Turn;

function withFewest({self, session}: HandlerContext<Self>, proceed: WithFewest): Turn {
	if (self.fewest) return proceed(session, self.fewest);
	return defer(
		session,
		'Finding the fewest clicks...',
		{name: 'fewestClicks', input: [self.match.game]},
		(later, fewest) => proceed(updateActivity(later, {...self, fewest}), fewest),
	);
}

function describeFewest(context: HandlerContext<Self>): Turn {
	const {match, review} = context.self;
	return withFewest(context, (session, fewest) =>
		respond(session, `${fewestSentence(match, review, fewest)}\nFewest clicks: ${plannedMoves(match.game, fewest)}`),
	);
}

/** The fewest clicks are replayed this many milliseconds apart, which is slow enough to follow. */
const plannedClickInterval = 500;

function playFewest(context: HandlerContext<Self>): Turn {
	const {game, kind} = context.self.match;
	const initial = createGame(game, game.rules, game.mineMask);
	return withFewest(context, (session, fewest) => {
		const moves = fewest.map((click, index) => ({...click, at: (index + 1) * plannedClickInterval}));
		const match = createMatch('', kind, initial, {
			moves,
			game: advance(initial, moves),
			elapsed: moves.length * plannedClickInterval,
		});
		return opened(openActivity(session, {type: 'replay', match}));
	});
}

/** A review has no board of its own, so in line mode cells and other commands go to the board beneath it. */
export const review: Behaviour<Self> = {
	commands: {
		why,
		again,
		practise,
		analyse: (context, command) => analyse(context, command, context.self.match.game),
		'analyse-move': analyseMove,
		clicks: describeFewest,
		'play-fewest': playFewest,
		'review-board': reviewOwnMatch,
	},
};
