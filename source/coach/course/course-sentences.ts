import {list, plural} from '../../engine/text';
import {duration} from '../../match/sentences';
import {plot, type Row, type Table, type TableStyle} from '../../match/stats/stats-sentences';
import type {Idea} from '../hint/focus';
import {type Stage, setLength, stageNames} from '../progress/notes';
import {type CourseProgress, isDone} from './course-progress';
import {ideaTitle} from './ideas';
import {isLearner, type Learning, type PerGame} from './learner';
import {neededToMoveUp, neededToPass, type SetResult, type SetScore, type Try} from './sets';
import {type CourseStep, courseSteps, stepNumber} from './steps';

export const stageMeanings: Record<Stage, string> = {
	plain: 'small boards with nothing sealed',
	disguised: 'small boards with mines to subtract',
	real: 'positions from real play',
};

export const scoreText = ({right, milliseconds}: SetScore): string =>
	`${right} of ${setLength} in ${duration(milliseconds)}`;

function bestSentence({score, best, isBest}: SetResult): string {
	if (!best?.right) return score.right > 0 ? 'That is the score to beat.' : '';
	return isBest ? `A new best: it was ${scoreText(best)}.` : `Your best is ${scoreText(best)}.`;
}

function stageSentence({promotions, stage, score}: SetResult): string {
	const changes = promotions.map(({pattern, stage: next}) => `Your ${pattern} drills now have ${stageMeanings[next]}.`);
	if (changes.length > 0) return changes.join(' ');
	const canMoveUp = stage !== undefined && stage !== 'real' && score.right < neededToMoveUp;
	return canMoveUp ? `Get ${neededToMoveUp} of ${setLength} without a hint, and the boards get harder.` : '';
}

export const setHeadline = ({score}: SetResult): string => `Set done: ${scoreText(score)}.`;

function hintedSentence(tries: readonly Try[]): string {
	const hinted = tries.filter(({rightWithHint}) => rightWithHint).length;
	return hinted > 0 ? `${hinted} more ${hinted === 1 ? 'was' : 'were'} right with a hint.` : '';
}

/** `next` names the boards that follow. */
export function setSummary(result: SetResult, tries: readonly Try[], next: string): string {
	return [bestSentence(result), hintedSentence(tries), stageSentence(result), `Next: ${next}.`]
		.filter(Boolean)
		.join(' ');
}

const passMark = `${neededToPass} of ${setLength}, right at the first try and without a hint`;

/** In the course a set is about its pass mark, and not about best scores or stages. */
export function courseSetSummary(tries: readonly Try[], isPassed: boolean, next: string): string {
	const verdict = isPassed ? 'This step is passed.' : `To pass this step, get ${passMark}.`;
	return [hintedSentence(tries), verdict, next].filter(Boolean).join(' ');
}

/** One day is no streak yet. */
export const daysText = (days: number): string | undefined => (days > 1 ? `${days} days in a row` : undefined);

export const stepTitle = (step: CourseStep): string =>
	`Step ${stepNumber(step)} of ${courseSteps.length}: ${step.type === 'lesson' ? step.lesson.title : step.label}`;

export function missedSentence(idea: Idea): string {
	const step = courseSteps.find(({type, teaches}) => type === 'lesson' && teaches.includes(idea));
	const what = idea === 'one' ? 'what one number shows' : ideaTitle(idea);
	return `You missed ${what}. ${step ? `Its lesson is step ${stepNumber(step)}.` : 'Type patterns to see its rule.'}`;
}

/** Sums up the course for a player who has reached its end. Only the lessons that they finished count as learnt. */
export function courseEndText(progress: CourseProgress): string {
	const done = courseSteps.filter(step => isDone(step, progress));
	const learnt = done.flatMap(step => (step.type === 'lesson' ? step.label : []));
	const skipped = courseSteps.length - done.length;
	const hasWonUnguided = done.some(({name}) => name === 'a real board, alone');
	const achievements = [
		learnt.length > 0 && `You have learnt about ${list(learnt)}.`,
		hasWonUnguided && 'You have won an unguided intermediate game.',
		skipped > 0 && `You skipped ${plural(skipped, 'step')}, which you can still take.`,
	];
	const paragraphs = [
		achievements.filter(Boolean).join(' '),
		'Next, play on and review each game. In the menu, drill trains what you missed, and daily has a new board every day.',
		'Games now end with your speed. 3BV is the fewest reveals that win a board, and 3BV/s how many you clear a second.',
	];
	return paragraphs.filter(Boolean).join('\n\n');
}

/** `isAtLeast` says that the counting stopped at `count`. */
export function dueText(count: number, isAtLeast: boolean): string {
	return `${count}${isAtLeast ? '+' : ''} of your positions ${count === 1 ? 'is' : 'are'} due`;
}

export function guidedSentence(stops: number): string {
	if (stops === 0) return 'Guided: every move of yours was proven.';
	return `Guided: ${plural(stops, 'move')} of yours ${stops === 1 ? 'was' : 'were'} not proven.`;
}

function perGameRows(name: string, counts: PerGame | null, style: TableStyle): Row[] {
	if (!counts) return [];
	const {series, before, lately} = counts;
	if (before === null) return [[name, `${lately.toFixed(1)} a game`]];
	return [[name, `${plot(series, style)}was ${before.toFixed(1)} a game, now ${lately.toFixed(1)}`]];
}

export function learnerTables(learning: Learning, style: TableStyle): Table[] {
	if (!isLearner(learning)) return [];
	const {stepsDone, steps, daysInARow, hintsPerGame, mistakesPerGame, stages} = learning;
	const days = daysText(daysInARow);
	const stageRows = stageNames.flatMap((stage): Row[] => {
		const patterns = stages.filter(some => some.stage === stage).map(({pattern}) => pattern);
		return patterns.length > 0 ? [[stage, `your stage at ${patterns.join(', ')}`]] : [];
	});
	const rows: Row[] = [
		['course', `${stepsDone} of ${steps} steps done${days ? `; practised ${days}` : ''}`],
		...perGameRows('hints', hintsPerGame, style),
		...perGameRows('mistakes', mistakesPerGame, style),
		...stageRows,
	];
	return [{title: 'What have I learnt?', rows}];
}
