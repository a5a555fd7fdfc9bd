import {captionOf, gameOfDrawing} from '../../coach/course/diagrams';
import {type Lesson, lessons, type Task} from '../../coach/course/lessons';
import {courseSteps} from '../../coach/course/steps';
import type {Answer} from '../../coach/hint/answer';
import {type Game, statusOf} from '../../engine/game';
import {cellName, cellsWhere} from '../../engine/grid';
import {type Failure, fail} from '../../engine/result';
import {percent} from '../../engine/text';
import {advance} from '../../match/match';
import type {Assignment, Behaviour, HandlerContext} from '../behaviour';
import type {Host} from '../host';
import type {Feedback} from '../reply';
import {type Activity, type Session, updateActivity} from '../session';
import type {Turn} from '../turn';
import {recordPractice, recordStepDone} from './course-notes';
import {type Exercise, exerciseBehaviour, exerciseMatch, openExercise, type TimedMove, withFeedback} from './exercise';
import {openMap} from './map';

// The lesson activity: it walks through a lesson's tasks, and takes back any move that is not proven.

declare module '../session' {
	interface ActivityStates {
		/** `sentence` is the index of the sentence in view. Without `leadsToMap`, the next lesson follows this one. */
		lesson: Exercise & {lesson: Lesson; current: Task; sentence: number; leadsToMap: boolean};
	}
}

type Self = Activity<'lesson'>;
type TaskInLesson = Pick<Self, 'lesson' | 'current' | 'leadsToMap'>;

/** The full screen shows one sentence at a time, with its cells highlighted. Line mode prints them all at once. */
function taskText(
	{say, board}: Task,
	sentence: number,
	session: Session,
): Pick<Assignment, 'task' | 'marks' | 'hasMore'> {
	const script = session.frontEnd === 'screen' ? (say[sentence] ?? '') : say.join('\n');
	const {text, marks} = captionOf(script, gameOfDrawing(board));
	return {task: text, marks, hasMore: session.frontEnd === 'screen' && sentence < say.length - 1};
}

function openTask(session: Session, {lesson, current, leadsToMap}: TaskInLesson): Session {
	const index = lesson.tasks.indexOf(current);
	return openExercise(session, {
		type: 'lesson',
		lesson,
		current,
		leadsToMap,
		sentence: 0,
		...taskText(current, 0, session),
		match: exerciseMatch(gameOfDrawing(current.board)),
		title: `Lesson ${lessons.indexOf(lesson) + 1} of ${lessons.length}: ${lesson.title}`,
		status: `task ${index + 1} of ${lesson.tasks.length}`,
	});
}

export const openLesson = (session: Session, lesson: Lesson, leadsToMap: boolean, feedback?: Feedback): Turn =>
	withFeedback(openTask(session, {lesson, current: lesson.tasks[0], leadsToMap}), feedback);

function goOn(self: Self, session: Session, host: Host, feedback?: Feedback): Turn {
	const {lesson, current, leadsToMap} = self;
	const nextTask = lesson.tasks[lesson.tasks.indexOf(current) + 1];
	if (nextTask) return withFeedback(openTask(session, {lesson, current: nextTask, leadsToMap}), feedback);
	const nextLesson = lessons[lessons.indexOf(lesson) + 1];
	if (nextLesson && !leadsToMap) return openLesson(session, nextLesson, false, feedback);
	return withFeedback(openMap(session, host).session, feedback);
}

function sayMore({self, session}: HandlerContext<Self>): Turn {
	if (!self.hasMore) return withFeedback(session);
	const sentence = self.sentence + 1;
	return withFeedback(updateActivity(session, {...self, sentence, ...taskText(self.current, sentence, session)}));
}

const cellsOf = ({cells = ''}: Task, game: Game): number[] =>
	cellsWhere(game, cell => cells.split(' ').includes(cellName(game, cell)));

function isDone(task: Task, game: Game): boolean {
	if (task.goal === 'guess' || statusOf(game) === 'won') return true;
	return task.goal !== 'win' && cellsOf(task, game).every(cell => game.open[cell] || game.seals[cell]);
}

/** Equal chances may differ in their last bits. */
const roundingError = 1e-9;

/** Gives the reason to take a move back, if there is one. A proven move is always accepted. */
function reasonToTakeBack(
	{risk}: Task,
	{verb}: TimedMove,
	answer: Answer,
): Pick<Feedback, 'text' | 'proof'> | undefined {
	if (answer.isProven) return undefined;
	if (risk === undefined) return {text: answer.text, proof: answer.proof};
	if (verb !== 'reveal') return {text: 'No mine can be proven here. A guess is a reveal.'};
	const isSafest = answer.risk < risk + roundingError;
	return isSafest ? undefined : {text: `The chance of a mine there is ${percent(answer.risk)}. Another cell is safer.`};
}

function praiseFor({goal, praise}: Task, before: Game, after: Game, {cell}: TimedMove): string {
	if (after.hit !== undefined) return `That was bad luck: no guess was safer. ${praise}`;
	const wasByHand = goal === 'chord' && !before.open[cell];
	return wasByHand ? `A chord is quicker, though: reveal the number itself. ${praise}` : praise;
}

/** Plays a move that does not finish the task, and shows the task's last sentence. */
function playWithinTask(self: Self, session: Session, game: Game, {cell}: TimedMove): Turn {
	const {current, match} = self;
	const sentence = current.say.length - 1;
	const moved = {...self, sentence, ...taskText(current, sentence, session), match: {...match, game}};
	const isChord = match.game.open[cell];
	const text = isChord ? undefined : `Yes, ${cellName(game, cell)} is ${game.seals[cell] ? 'a mine' : 'safe'}.`;
	return {session: updateActivity(session, moved), reply: {type: 'board', match: moved.match, cell, text}};
}

function judge({self, session, host}: HandlerContext<Self>, move: TimedMove, answer: Answer): Turn {
	const {lesson, current, match} = self;
	const refusal = reasonToTakeBack(current, move, answer);
	const headline = match.game.seals[move.cell] ? 'The seal stays.' : 'Taken back.';
	const takenBack = {headline, isRight: false, isTakenBack: true, game: match.game};
	if (refusal) return withFeedback(session, {...takenBack, ...refusal});
	const game = advance(match.game, [move]);
	if (!isDone(current, game)) return playWithinTask(self, session, game, move);
	recordPractice(host);
	const step = courseSteps.find(some => some.type === 'lesson' && some.lesson === lesson);
	if (step && current === lesson.tasks.at(-1)) recordStepDone(step, host);
	const praise = {isRight: true, headline: 'Right.', text: praiseFor(current, match.game, game, move), game};
	if (session.frontEnd !== 'screen') return goOn(self, session, host, praise);
	const over = {...self, match: {...match, game}, marks: undefined, hasMore: false, isOver: true};
	return withFeedback(updateActivity(session, over), praise);
}

const firstWithChords = lessons.findIndex(({tasks}) => tasks.some(({goal}) => goal === 'chord'));

function reword({lesson, match}: Self, refusal: Failure, cell: number): Failure {
	const knowsChords = lessons.indexOf(lesson) >= firstWithChords;
	if (knowsChords || refusal.cause !== 'open') return refusal;
	return fail('open', `${cellName(match.game, cell)} is already open: choose a hidden cell.`);
}

export const lesson: Behaviour<Self> = {
	...exerciseBehaviour<Self>({judge, sayMore, reword, goOn: ({self, session, host}) => goOn(self, session, host)}),
	prompt: () => 'Cell, seal and a cell, or hint: ',
};
