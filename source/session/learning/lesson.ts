import type {Answer} from '../../coach/course/answer';
import {gameOfDrawing} from '../../coach/course/drawing';
import {type Lesson, lessons, type Task} from '../../coach/course/lessons';
import {pointingOf} from '../../coach/course/pointing';
import {steps} from '../../coach/course/steps';
import {type Game, statusOf} from '../../engine/game';
import {cellName, cellsWhere} from '../../engine/grid';
import {type Failure, fail} from '../../engine/result';
import {percent} from '../../engine/text';
import {advance} from '../../match/match';
import type {Assignment, Behaviour, Situation} from '../behaviour';
import type {Host} from '../host';
import type {Feedback} from '../reply';
import {type Activity, type Session, updateActivity} from '../session';
import type {Turn} from '../turn';
import {keepPractice, keepStepDone} from './course-notes';
import {type Exercise, exerciseBehaviour, exerciseMatch, openExercise, type TimedMove, withFeedback} from './exercise';
import {openMap} from './map';

declare module '../session' {
	interface ActivityStates {
		/** `said` is the place of the sentence in view. Without `leadsToMap`, the next lesson follows this one. */
		lesson: Exercise & {lesson: Lesson; current: Task; said: number; leadsToMap: boolean};
	}
}

type Self = Activity<'lesson'>;
type Place = Pick<Self, 'lesson' | 'current' | 'leadsToMap'>;

/** The full screen has one sentence at a time, with its cells lit. Line mode has them all at once. */
function saying({say, board}: Task, said: number, session: Session): Pick<Assignment, 'task' | 'marks' | 'hasMore'> {
	const script = session.frontEnd === 'screen' ? (say[said] ?? '') : say.join('\n');
	const {text, marks} = pointingOf(script, gameOfDrawing(board));
	return {task: text, marks, hasMore: session.frontEnd === 'screen' && said < say.length - 1};
}

function openTask(session: Session, {lesson, current, leadsToMap}: Place): Session {
	const place = lesson.tasks.indexOf(current);
	return openExercise(session, {
		type: 'lesson',
		lesson,
		current,
		leadsToMap,
		said: 0,
		...saying(current, 0, session),
		match: exerciseMatch(gameOfDrawing(current.board)),
		title: `Lesson ${lessons.indexOf(lesson) + 1} of ${lessons.length}: ${lesson.title}`,
		status: `task ${place + 1} of ${lesson.tasks.length}`,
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

function sayMore({self, session}: Situation<Self>): Turn {
	if (!self.hasMore) return withFeedback(session);
	const said = self.said + 1;
	return withFeedback(updateActivity(session, {...self, said, ...saying(self.current, said, session)}));
}

const cellsOf = ({cells = ''}: Task, game: Game): number[] =>
	cellsWhere(game, cell => cells.split(' ').includes(cellName(game, cell)));

function isDone(task: Task, game: Game): boolean {
	if (task.goal === 'guess' || statusOf(game) === 'won') return true;
	return task.goal !== 'win' && cellsOf(task, game).every(cell => game.open[cell] || game.seals[cell]);
}

/** Equal chances may differ in their last bits. */
const roundingError = 1e-9;

/** Why a move is taken back, if it is. A proven one never is. */
function objection({risk}: Task, {verb}: TimedMove, answer: Answer): Pick<Feedback, 'text' | 'proof'> | undefined {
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

/** The task stands, with its last sentence. */
function goOnWithTask(self: Self, session: Session, game: Game, {cell}: TimedMove): Turn {
	const {current, match} = self;
	const said = current.say.length - 1;
	const moved = {...self, said, ...saying(current, said, session), match: {...match, game}};
	const isChord = match.game.open[cell];
	const text = isChord ? undefined : `Yes, ${cellName(game, cell)} is ${game.seals[cell] ? 'a mine' : 'safe'}.`;
	return {session: updateActivity(session, moved), reply: {type: 'board', match: moved.match, cell, text}};
}

function judge({self, session, host}: Situation<Self>, move: TimedMove, answer: Answer): Turn {
	const {lesson, current, match} = self;
	const refusal = objection(current, move, answer);
	const headline = match.game.seals[move.cell] ? 'The seal stays.' : 'Taken back.';
	const takenBack = {headline, isRight: false, isTakenBack: true, game: match.game};
	if (refusal) return withFeedback(session, {...takenBack, ...refusal});
	const game = advance(match.game, [move]);
	if (!isDone(current, game)) return goOnWithTask(self, session, game, move);
	keepPractice(host);
	const step = steps.find(some => some.type === 'lesson' && some.lesson === lesson);
	if (step && current === lesson.tasks.at(-1)) keepStepDone(step, host);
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
	question: () => 'Cell, seal and a cell, or hint: ',
};
