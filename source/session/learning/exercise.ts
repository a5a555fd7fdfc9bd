import type {Answer} from '../../coach/course/answer';
import type {Game} from '../../engine/game';
import {checkMove, forcedSeals} from '../../engine/play';
import type {Failure} from '../../engine/result';
import {createMatch, kindOfGame, type Match} from '../../match/match';
import type {Assignment, Behaviour, Situation} from '../behaviour';
import {hint, odds, why} from '../coaching';
import type {Command} from '../commands';
import type {Feedback} from '../reply';
import {type Activity, closeActivity, openActivity, type Session, type Unnumbered} from '../session';
import {defer, refuse, type Turn, tell} from '../turn';

// What lessons and drills share: a small board with a task, on which each move is judged. It is never stored as a game.

export type Exercise = Assignment & {readonly match: Match};

export const exerciseMatch = (game: Game): Match => createMatch('', kindOfGame(game), game);

export type TimedMove = Command<'move'> & {readonly at: number};

/** `text` comes after the feedback, and before the next board. */
export const withFeedback = (session: Session, feedback?: Feedback, text?: string): Turn => ({
	session,
	reply: {type: 'exercise', feedback, text},
});

export function closeExercise(session: Session): Session {
	const open = session.activities.find(activity => 'task' in activity);
	return open ? closeActivity(session, open.type) : session;
}

/** One exercise takes the place of another. */
export const openExercise = (session: Session, exercise: Extract<Unnumbered, Exercise>): Session =>
	openActivity(closeExercise(session), exercise);

type Rules<Self> = {
	/** For a legal move, once the coach has said what can be proven of it. `at` is when it was made. */
	judge(situation: Situation<Self>, move: TimedMove, answer: Answer): Turn;
	/** What comes after a task that is over. */
	goOn(situation: Situation<Self>): Turn;
	/** What going on does before that. Without it, the task is shown again. */
	sayMore?(situation: Situation<Self>): Turn;
	/** The refusal of an illegal move, in words that the player has met. */
	reword?(self: Self, refusal: Failure, cell: number): Failure;
};

export function exerciseBehaviour<Self extends Extract<Activity, Exercise>>({
	judge,
	goOn,
	sayMore = ({session}) => withFeedback(session),
	reword = (_, refusal) => refusal,
}: Rules<Self>): Behaviour<Self> {
	function move(situation: Situation<Self>, command: Command<'move'>): Turn {
		const {self, session, host} = situation;
		const {verb, cell, by} = command;
		if (self.isOver && !self.isResting) return goOn(situation);
		if (command.isIdle) return tell(session);
		const legal = checkMove(self.match.game, verb, cell);
		// A second click on the answer must not take it back.
		if (self.isResting && (!legal.ok || self.match.game.seals[cell])) return tell(session);
		if (!legal.ok) return by === 'mouse' ? tell(session) : refuse(session, reword(self, legal, cell));
		const timed = {...command, at: host.now()};
		return defer(session, 'Checking...', {name: 'answerTo', input: [self.match.game, verb, cell]}, (later, answer) =>
			judge({self, session: later, host}, timed, answer),
		);
	}

	/** Moves are judged one at a time, so a number has only the first of its mines sealed. */
	function sealAround(situation: Situation<Self>, {cell}: Command<'seal-around'>): Turn {
		const {game} = situation.self.match;
		const targets = game.open[cell] ? forcedSeals(game, cell) : undefined;
		if (targets && !targets.ok) return refuse(situation.session, targets);
		return move(situation, {type: 'move', verb: 'seal', cell: targets?.value[0] ?? cell});
	}

	return {
		board: self => ({match: self.match, assignment: self}),
		commands: {
			move,
			'seal-around': sealAround,
			'go-on': situation => (situation.self.isOver ? goOn : sayMore)(situation),
			hint,
			why,
			odds,
		},
	};
}
