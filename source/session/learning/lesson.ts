import {nextStep} from '../../coach/course/course-progress';
import {stepTitle} from '../../coach/course/course-sentences';
import {captionOf, gameOfDrawing} from '../../coach/course/diagrams';
import {ideaRules, lessonOn, pictureOf} from '../../coach/course/ideas';
import {type Lesson, lessons, type Task} from '../../coach/course/lessons';
import {stepOfLesson, taughtBy} from '../../coach/course/steps';
import type {Answer} from '../../coach/hint/answer';
import {type Game, safeCount, statusOf} from '../../engine/game';
import {cellName, cellsWhere} from '../../engine/grid';
import {type Failure, fail} from '../../engine/result';
import {percent} from '../../engine/text';
import {advance} from '../../match/match';
import type {Assignment, Behaviour, HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import type {Host} from '../host';
import type {Feedback} from '../reply';
import {type Activity, closeActivity, openActivity, type Session, updateActivity} from '../session';
import {respond, type Turn} from '../turn';
import {
	courseNote,
	courseProgressIn,
	recordLessonDone,
	recordPractice,
	recordStepFinished,
	recordStepOpened,
	updateCourseNote,
} from './course-notes';
import {closeExercise, type Exercise, exerciseBehaviour, exerciseMatch, type TimedMove, withFeedback} from './exercise';
import {openMap} from './map';

// The lesson activity: it walks through a lesson's tasks, takes back any move that is not proven, and ends in a recap.

/** `back` returns to the drill or game from which the lesson was looked up. */
type AfterLesson = 'map' | 'next lesson' | 'back';

type LessonPlace = {readonly lesson: Lesson; readonly current: Task; readonly leadsTo: AfterLesson};

declare module '../session' {
	interface ActivityStates {
		/** `sentence` is the index of the sentence in view. A task to chord comes again unless `hasChorded` is set. */
		lesson: Exercise & LessonPlace & {sentence: number; hasChorded?: boolean};
	}
}

type Self = Activity<'lesson'>;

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

const cellsOf = ({cells = ''}: Task, game: Game): number[] =>
	cellsWhere(game, cell => cells.split(' ').includes(cellName(game, cell)));

/** Counts the cells that the task still asks for. A guess asks for none in particular. */
export function cellsLeft(task: Task, game: Game): number {
	if (statusOf(game) === 'won') return 0;
	if (task.goal === 'win') return safeCount(game) - game.openCount;
	return cellsOf(task, game).filter(cell => !game.open[cell] && !game.seals[cell]).length;
}

/** Scripts read the lesson's own number, so line mode keeps it. */
function titleOf(lesson: Lesson, {frontEnd}: Session): string {
	if (frontEnd === 'screen') return stepTitle(stepOfLesson(lesson));
	return `Lesson ${lessons.indexOf(lesson) + 1} of ${lessons.length}: ${lesson.title}`;
}

function openTask(session: Session, {lesson, current, leadsTo}: LessonPlace): Session {
	const game = gameOfDrawing(current.board);
	const task = {cells: cellsOf(current, game), isChord: current.goal === 'chord'};
	return openActivity(session, {
		type: 'lesson',
		lesson,
		current,
		leadsTo,
		sentence: 0,
		...taskText(current, 0, session),
		match: exerciseMatch(game),
		focus: {taught: taughtBy(stepOfLesson(lesson)), task},
		title: titleOf(lesson, session),
		status: `task ${lesson.tasks.indexOf(current) + 1} of ${lesson.tasks.length}`,
	});
}

/** Opens a lesson at the task where the player left it. A script always gets the first. */
export function openLesson(session: Session, lesson: Lesson, leadsTo: AfterLesson, host: Host): Session {
	if (session.frontEnd === 'screen') recordStepOpened(stepOfLesson(lesson), host);
	const tasksDone = session.frontEnd === 'piped' ? 0 : (courseNote(host).tasksDone[lesson.name] ?? 0);
	const current = lesson.tasks[tasksDone] ?? lesson.tasks[0];
	return openTask(closeExercise(session), {lesson, current, leadsTo});
}

/** Opens the lesson on an idea over the board in front, which waits. An idea without a lesson is on the patterns page. */
export function lookUpLesson({session}: HandlerContext, {idea}: Command<'look-up-lesson'>): Turn {
	const lesson = lessonOn(idea);
	if (!lesson) return {session, reply: {type: 'patterns'}};
	return withFeedback(openTask(session, {lesson, current: lesson.tasks[0], leadsTo: 'back'}));
}

const rulesOf = ({teaches}: Lesson): string => teaches.map(idea => ideaRules[idea]).join(' ');

function openRecap(self: Self, session: Session, host: Host): Session {
	const {lesson, leadsTo} = self;
	const {board, caption} = pictureOf(lesson.teaches[0]);
	const game = gameOfDrawing(board);
	const next = leadsTo === 'back' ? 'back to your board' : nextStep(courseProgressIn(host)).label;
	return openActivity(session, {
		...self,
		match: exerciseMatch(game),
		marks: captionOf(caption, game).marks,
		focus: {taught: self.focus.taught},
		title: `Lesson done: ${lesson.title}`,
		task: `${rulesOf(lesson)}\nNext: ${next}.`,
		status: 'what to remember',
		isSummedUp: true,
	});
}

function leaveLesson({lesson, leadsTo}: Self, session: Session, host: Host): Session {
	if (leadsTo === 'back') return closeActivity(session, 'lesson');
	const nextLesson = lessons[lessons.indexOf(lesson) + 1];
	if (nextLesson && leadsTo === 'next lesson') return openLesson(session, nextLesson, leadsTo, host);
	return openMap(session, host).session;
}

const lacksChord = ({current, hasChorded}: Self): boolean => current.goal === 'chord' && !hasChorded;

function goOn(self: Self, session: Session, host: Host, feedback?: Feedback): Turn {
	const {lesson, current} = self;
	if (self.isSummedUp) return respond(leaveLesson(self, session, host));
	const nextTask = lacksChord(self) ? current : lesson.tasks[lesson.tasks.indexOf(current) + 1];
	if (nextTask) return withFeedback(openTask(session, {...self, current: nextTask}), feedback);
	if (session.frontEnd === 'screen') return withFeedback(openRecap(self, session, host));
	return withFeedback(leaveLesson(self, session, host), feedback, `Remember: ${rulesOf(lesson)}`);
}

function sayMore({self, session}: HandlerContext<Self>): Turn {
	if (!self.hasMore) return withFeedback(session);
	const sentence = self.sentence + 1;
	return withFeedback(updateActivity(session, {...self, sentence, ...taskText(self.current, sentence, session)}));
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

const chordAgain =
	'Those cells were safe, but you opened them one by one. Try this task again with a chord: reveal the number itself.';

function verdictOnTask(self: Self): Pick<Feedback, 'isRight' | 'headline' | 'text'> {
	const {current, match} = self;
	if (lacksChord(self)) return {isRight: false, headline: 'Not a chord yet.', text: chordAgain};
	const luck = match.game.hit === undefined ? '' : 'That was bad luck: no guess was safer. ';
	return {isRight: true, headline: 'Right.', text: luck + current.praise};
}

function recordTaskDone({lesson, current, leadsTo}: Self, host: Host): void {
	const step = stepOfLesson(lesson);
	const tasksDone = lesson.tasks.indexOf(current) + 1;
	const isLast = tasksDone === lesson.tasks.length;
	recordPractice(host);
	if (isLast) recordLessonDone(step, host);
	// A lesson that was only looked up does not move the player's place in the course.
	if (leadsTo === 'back') return;
	if (isLast) recordStepFinished(step, host);
	else {
		recordStepOpened(step, host);
		updateCourseNote(host, note => ({...note, tasksDone: {...note.tasksDone, [step.name]: tasksDone}}));
	}
}

/** Confirms a move that does not finish the task, and shows the task's last sentence. */
function goOnWithTask(moved: Self, session: Session, cell: number, isChord: boolean): Turn {
	const {current, match} = moved;
	const sentence = current.say.length - 1;
	const text = isChord
		? undefined
		: `Yes, ${cellName(match.game, cell)} is ${match.game.seals[cell] ? 'a mine' : 'safe'}.`;
	return {
		session: updateActivity(session, {...moved, sentence, ...taskText(current, sentence, session)}),
		reply: {type: 'board', match, cell, text},
	};
}

function judge({self, session, host}: HandlerContext<Self>, move: TimedMove, answer: Answer): Turn {
	const {current, match} = self;
	const refusal = reasonToTakeBack(current, move, answer);
	const headline = match.game.seals[move.cell] ? 'The seal stays.' : 'Taken back.';
	if (refusal)
		return withFeedback(session, {headline, isRight: false, isTakenBack: true, game: match.game, ...refusal});
	const game = advance(match.game, [move]);
	const isChord = match.game.open[move.cell] === 1;
	const moved = {...self, match: {...match, game}, hasChorded: self.hasChorded || isChord};
	if (cellsLeft(current, game) > 0) return goOnWithTask(moved, session, move.cell, isChord);
	if (!lacksChord(moved)) recordTaskDone(moved, host);
	const feedback = {...verdictOnTask(moved), game};
	if (session.frontEnd !== 'screen') return goOn(moved, session, host, feedback);
	return withFeedback(updateActivity(session, {...moved, marks: undefined, hasMore: false, isOver: true}), feedback);
}

function reword({focus, match}: Self, refusal: Failure, cell: number): Failure {
	if (focus.taught?.includes('chording') || refusal.cause !== 'open') return refusal;
	return fail('open', `${cellName(match.game, cell)} is already open: choose a hidden cell.`);
}

export const lesson: Behaviour<Self> = {
	...exerciseBehaviour<Self>({judge, sayMore, reword, goOn: ({self, session, host}) => goOn(self, session, host)}),
	prompt: () => 'Cell, seal and a cell, or hint: ',
};
