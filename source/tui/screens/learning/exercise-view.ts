import {setLength, type Try} from '../../../coach/course/sets';
import type {Marks} from '../../../coach/proof/marks';
import type {Game} from '../../../engine/game';
import type {Exercise} from '../../../session/learning/exercise';
import {findActivity} from '../../../session/session';
import type {BoardView} from '../../board/board-page';
import type {Gauge} from '../../board/status-lines';
import type {Message} from '../../components/message';
import {type Action, keyName} from '../../input/actions';
import {hintMessage} from '../play/hint-stages';
import {playView} from '../play/playing';
import type {PlayScreen} from '../play/state';
import type {Context} from '../screen';

export function exerciseOf({type}: Pick<PlayScreen, 'type'>, {session}: Context): Exercise {
	const exercise = type === 'game' ? undefined : findActivity(session, type);
	if (!exercise) throw new Error('The screen of an exercise is open without one.');
	return exercise;
}

/** Tells a beginner which keys or clicks do what the lesson asks. */
function keyAdvice(screen: PlayScreen, context: Context): string | undefined {
	const {keymap, session} = context;
	const lesson = screen.type === 'lesson' ? findActivity(session, 'lesson') : undefined;
	const key = (action: Action): string => keyName(keymap[action][0] ?? action);
	if (!lesson) return undefined;
	if (lesson.hasMore) return `Press ${key('accept')} to read on.`;
	if (lesson.current !== lesson.lesson.tasks[0]) return undefined;
	const [action, click] =
		lesson.current.goal === 'seal' ? (['seal', 'right-click'] as const) : (['reveal', 'click'] as const);
	return `Move there with the arrows and press ${key(action)}, or ${click} it.`;
}

/** In a lower window the task's text needs every row of the panel. */
const minRowsForTitle = 14;

function messageOf(screen: PlayScreen, context: Context): Message {
	const {title, task, isOver, isResting, isSummedUp, match} = exerciseOf(screen, context);
	const {message, hint} = screen;
	if (isSummedUp) return {title, text: task, tone: 'good'};
	const hintText = hint && hintMessage(hint, match.game, context.keymap);
	if (isResting) return message ?? hintText ?? {text: task, tone: 'good', aside: 'More proven moves are welcome.'};
	if (isOver) return message ?? hintText ?? {title, text: ''};
	// The message about a wrong move takes the task's place. One about a right move comes before the task.
	if (message?.tone === 'bad') return {...message, aside: task};
	const text = [message?.text, task].filter(Boolean).join(' ');
	const hasRoomForTitle = context.window.rows >= minRowsForTitle;
	return hintText ?? {title: hasRoomForTitle ? title : undefined, text, aside: keyAdvice(screen, context)};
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
	const {status, marks, match, tries, hasMore} = exerciseOf(screen, context);
	const shared = playView(screen, context, 'c2, s c2, hint');
	const ownMarks = marks && !shared.marks && !shared.odds ? stillHidden(marks, match.game) : undefined;
	return {
		...shared,
		marks: shared.marks ?? ownMarks,
		// While the player is only reading, an unmoved cursor would look like one more highlighted cell.
		hidesCursor: shared.hidesCursor || (hasMore && screen.viewport.cursor === 0),
		// The task's text already explains each highlighted cell.
		hidesLegend: ownMarks !== undefined,
		name: `${screen.type}, ${status}`,
		gauge: tries && context.window.columns >= minColumnsForGauge ? setGauge(tries) : undefined,
		message: messageOf(screen, context),
	};
}
