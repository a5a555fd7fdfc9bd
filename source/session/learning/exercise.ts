import type {Answer} from '../../coach/hint/answer';
import type {Focus} from '../../coach/hint/focus';
import type {Game} from '../../engine/game';
import {checkMove, forcedSeals} from '../../engine/play';
import type {Failure} from '../../engine/result';
import {createMatch, kindOfGame, type Match} from '../../match/match';
import type {Assignment, Behaviour, HandlerContext} from '../behaviour';
import {hint, odds, why} from '../coaching';
import type {Command} from '../commands';
import type {Feedback} from '../reply';
import {type Activity, closeActivity, type Session} from '../session';
import {defer, refuse, respond, type Turn} from '../turn';

// An exercise is what lessons and drills share: a small board with a task, on which each move is judged. It is never
// stored as a game.

export type Exercise = Assignment & {readonly match: Match; readonly focus: Focus};

export const exerciseMatch = (game: Game): Match => createMatch('', kindOfGame(game), game);

export type TimedMove = Command<'move'> & {readonly at: number};

/** `text` is shown after the feedback and before the next board. */
export const withFeedback = (session: Session, feedback?: Feedback, text?: string): Turn => ({
	session,
	reply: {type: 'exercise', feedback, text},
});

export function closeExercise(session: Session): Session {
	const open = session.activities.find(activity => 'task' in activity);
	return open ? closeActivity(session, open.type) : session;
}

type ExerciseHooks<Self> = {
	/** Handles a legal move, once the coach has said whether it can be proven. */
	judge(context: HandlerContext<Self>, move: TimedMove, answer: Answer): Turn;
	/** Runs when the player continues from a finished task. */
	goOn(context: HandlerContext<Self>): Turn;
	/** Runs when the player presses Enter during a task. By default, the task is shown again. */
	sayMore?(context: HandlerContext<Self>): Turn;
	/** Rewords the refusal of an illegal move, to avoid terms that the player has not learnt yet. */
	reword?(self: Self, refusal: Failure, cell: number): Failure;
};

export function exerciseBehaviour<Self extends Extract<Activity, Exercise>>({
	judge,
	goOn,
	sayMore = ({session}) => withFeedback(session),
	reword = (_, refusal) => refusal,
}: ExerciseHooks<Self>): Behaviour<Self> {
	function move(context: HandlerContext<Self>, command: Command<'move'>): Turn {
		const {self, session, host} = context;
		const {verb, cell, by} = command;
		if (self.isOver && !self.isResting) return goOn(context);
		if (command.isIdle) return respond(session);
		const legal = checkMove(self.match.game, verb, cell);
		// A second click on the answer must not take it back.
		if (self.isResting && (!legal.ok || self.match.game.seals[cell])) return respond(session);
		if (!legal.ok) return by === 'mouse' ? respond(session) : refuse(session, reword(self, legal, cell));
		const timed = {...command, at: host.now()};
		return defer(
			session,
			'Checking...',
			{name: 'answerTo', input: [self.match.game, verb, cell, self.focus]},
			(later, answer) => judge({self, session: later, host}, timed, answer),
		);
	}

	/** Moves are judged one at a time, so on a number this seals only the first of its mines. */
	function sealAround(context: HandlerContext<Self>, {cell}: Command<'seal-around'>): Turn {
		const {game} = context.self.match;
		const targets = game.open[cell] ? forcedSeals(game, cell) : undefined;
		if (targets && !targets.ok) return refuse(context.session, targets);
		return move(context, {type: 'move', verb: 'seal', cell: targets?.value[0] ?? cell});
	}

	return {
		board: self => ({match: self.match, assignment: self}),
		commands: {
			move,
			'seal-around': sealAround,
			'go-on': context => (context.self.isOver ? goOn : sayMore)(context),
			hint,
			why,
			odds,
		},
	};
}
