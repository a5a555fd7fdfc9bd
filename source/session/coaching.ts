import type {Hint} from '../coach/hint/hint';
import {fail} from '../engine/result';
import {isOver, type Match, withHint} from '../match/match';
import type {HandlerContext} from './behaviour';
import type {Command, HintDepth} from './commands';
import {focusOfMatch} from './learning/course-notes';
import type {Reply} from './reply';
import {type Activity, type Session, updateActivity} from './session';
import {defer, refuse, respond, type Turn} from './turn';

// The `hint`, `why` and `odds` commands, for any activity that has a match.

type Coached = Extract<Activity, {match: Match}>;

const gameIsOver = fail('over', 'The game is over: review tells what could be known.');

/** Counts the help as a hint and gives the reply, unless the game ended while the solver worked. */
function replyAsHint(later: Session, {serial}: Coached, reply: Reply): Turn {
	const self = later.activities.find(activity => activity.serial === serial);
	if (!self || !('match' in self) || isOver(self.match)) return respond(later);
	return {session: updateActivity(later, {...self, match: withHint(self.match)}), reply};
}

export function hint({self, session, host}: HandlerContext<Coached>, {depth}: {depth: HintDepth}): Turn {
	const {match} = self;
	if (isOver(match)) return refuse(session, gameIsOver);
	const giveHint = (later: Session, found: Hint): Turn =>
		replyAsHint(later, self, {type: 'hint', grid: match.kind, hint: found, depth, text: found.text});
	const busyText = 'Thinking...';
	if (match.pendingSeed !== undefined)
		return defer(session, busyText, {name: 'firstHint', input: [match.kind]}, giveHint);
	const near = match.moves.at(-1)?.cell ?? 0;
	const focus = 'focus' in self ? self.focus : focusOfMatch(match, host);
	return defer(session, busyText, {name: 'hintFor', input: [match.game, near, focus]}, giveHint);
}

export function why(context: HandlerContext<Coached>, {argument}: Command<'why'>): Turn {
	if (argument) return refuse(context.session, fail('not-now', 'why takes a number only in a review.'));
	return hint(context, {depth: 'steps'});
}

export function odds({self, session}: HandlerContext<Coached>): Turn {
	const {match} = self;
	if (isOver(match)) return refuse(session, gameIsOver);
	return defer(session, 'Counting...', {name: 'oddsFor', input: [match.game]}, (later, found) => {
		const sentences = [
			found.exact ? 'The exact chance of a mine, in percent.' : 'Estimates (~): this position is too large to count.',
			match.pendingSeed !== undefined && 'The first reveal is safe all the same.',
		];
		return replyAsHint(later, self, {
			type: 'odds',
			game: match.game,
			odds: found,
			text: sentences.filter(Boolean).join(' '),
		});
	});
}
