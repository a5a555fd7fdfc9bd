import type {Try} from '../../../coach/course/sets';
import {setLength} from '../../../coach/progress/notes';
import type {Marks} from '../../../coach/proof/marks';
import type {Game} from '../../../engine/game';
import {plural} from '../../../engine/text';
import type {Exercise} from '../../../session/learning/exercise';
import {cellsLeft} from '../../../session/learning/lesson';
import {findActivity} from '../../../session/session';
import type {BoardView} from '../../board/board-page';
import type {Gauge} from '../../board/status-lines';
import type {Message} from '../../components/message';
import {type Action, keyName} from '../../input/actions';
import {hintMessage} from '../play/hint-stages';
import {playView} from '../play/playing';
import type {PlayScreen} from '../play/state';
import type {Context} from '../screen';
import {lessonKeyAdvice} from './lesson-key';

export function exerciseOf({type}: Pick<PlayScreen, 'type'>, {session}: Context): Exercise {
	const exercise = type === 'game' ? undefined : findActivity(session, type);
	if (!exercise) throw new Error('The screen of an exercise is open without one.');
	return exercise;
}

const keyOf = (action: Action, {keymap}: Context): string => keyName(keymap[action][0] ?? action);

/** Tells a beginner how much of the task is left, and which keys or clicks do it. */
function keyAdvice(screen: PlayScreen, context: Context): string {
	const lesson = screen.type === 'lesson' ? findActivity(context.session, 'lesson') : undefined;
	const reveal = `${keyOf('reveal', context)} or click`;
	const seal = `${keyOf('seal', context)} or right-click`;
	if (!lesson)
		return `Move with the arrows. Press ${reveal} to reveal, ${seal} to seal, ${keyOf('hint', context)} for a hint.`;
	if (lesson.hasMore) return `Press ${keyOf('accept', context)} to read on.`;
	const {goal} = lesson.current;
	if (goal === 'guess') return `Move with the arrows, and press ${reveal} to reveal.`;
	const left = plural(cellsLeft(lesson.current, lesson.match.game), goal === 'seal' ? 'mine' : 'cell');
	if (goal === 'chord') return `${left} left to open. Move to the number, and press ${reveal} to chord.`;
	return `${left} to find in this task. Move with the arrows, and press ${goal === 'seal' ? `${seal} to seal` : `${reveal} to reveal`}.`;
}

const joined = (...sentences: (string | false | undefined)[]): string => sentences.filter(Boolean).join(' ');

/** In a lower window the task's text needs every row of the panel. */
const minRowsForTitle = 14;

function messageOf(screen: PlayScreen, context: Context): Message {
	const {title, task, isOver, isResting, isSummedUp, isFailed, isSecondTry, match, tries} = exerciseOf(screen, context);
	const {message, hint} = screen;
	const goOn = `Press ${keyOf('accept', context)} to go on`;
	if (isFailed) return {title, text: task, aside: `${goOn}, or ${keyOf('next-cell', context)} to skip this step.`};
	if (isSummedUp) return {title, text: task, tone: 'good', aside: `${goOn}.`};
	const hintText = hint && hintMessage(hint, match.game, context.keymap);
	const lessonKey = lessonKeyAdvice(screen, context);
	const gaugeKey = tries?.at(-1)?.rightWithHint && 'A ? marks an answer with a hint.';
	const restAdvice = joined(gaugeKey, `${goOn}, or play on here.`);
	if (isResting) return message ?? hintText ?? {text: task, tone: 'good', aside: restAdvice};
	if (isOver) return {...(message ?? hintText ?? {title, text: ''}), aside: joined(`${goOn}.`, lessonKey)};
	// A correction or a hint takes the task's place, and the task moves under it. Praise comes before the task.
	const inPlaceOfTask = message?.tone === 'bad' ? message : hintText;
	const hideKey = isSecondTry && hint && `${keyOf('accept', context)} hides the answer.`;
	if (inPlaceOfTask) return {...inPlaceOfTask, aside: joined(task, hideKey, lessonKey)};
	const hasRoomForTitle = context.window.rows >= minRowsForTitle;
	return {
		title: hasRoomForTitle ? title : undefined,
		text: message?.text ? `${message.text}\nYour task: ${task}` : task,
		aside: keyAdvice(screen, context),
	};
}

/** An opened cell loses its mark, so that its number shows. */
function stillHidden(marks: Marks, {open}: Game): Marks {
	const isHidden = (cell: number): boolean => !open[cell];
	return {...marks, safe: marks.safe.filter(isHidden), group: marks.group?.filter(isHidden)};
}

const setGauge =
	(tries: readonly Try[]): Gauge =>
	(columns, theme) => {
		const [right, wrong, pending] = theme.hasUnicode ? '✓✗·' : '+x.';
		const markOf = (answer?: Try): string => {
			if (!answer) return theme.muted(pending ?? '');
			if (answer.rightWithHint) return theme.accent('?');
			return answer.isRight ? theme.good(right ?? '') : theme.bad(wrong ?? '');
		};
		const marks = Array.from({length: setLength}, (_, index) => markOf(tries[index]));
		return marks.join(columns >= 2 * setLength ? ' ' : '');
	};

/** A narrower status line has no room for both the gauge and the drill's number. */
const minColumnsForGauge = 50;

export function exerciseView(screen: PlayScreen, context: Context): BoardView {
	const {status, marks, match, tries, hasMore, isSummedUp} = exerciseOf(screen, context);
	const shared = playView(screen, context, 'c2, s c2, hint');
	const ownMarks = marks && !shared.marks && !shared.odds ? stillHidden(marks, match.game) : undefined;
	return {
		...shared,
		marks: shared.marks ?? ownMarks,
		// While the player is only reading, an unmoved cursor would look like one more highlighted cell.
		hidesCursor: shared.hidesCursor || isSummedUp || (hasMore && screen.viewport.cursor === 0),
		name: `${screen.type}, ${status}`,
		gauge: tries && context.window.columns >= minColumnsForGauge ? setGauge(tries) : undefined,
		message: messageOf(screen, context),
	};
}
