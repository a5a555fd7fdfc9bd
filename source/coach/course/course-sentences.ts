import {list, plural} from '../../engine/text';
import {duration} from '../../match/sentences';
import {plot, type Row, type Table, type TableStyle} from '../../match/stats/stats-sentences';
import {type Stage, stageNames} from '../progress/notes';
import {isLearner, type Learning, type PerGame} from './learner';
import {neededToMoveUp, type SetResult, type SetScore, setLength, type Try} from './sets';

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
	const moves = promotions.map(promotion => `${promotion.pattern} moves up to the ${promotion.stage} stage`);
	if (moves.length > 0) return `With that, ${list(moves)}.`;
	const canMoveUp = stage !== undefined && stage !== 'real' && score.right < neededToMoveUp;
	return canMoveUp ? `${neededToMoveUp} of ${setLength} without a hint would move you up a stage.` : '';
}

/** `next` names what the player gets by going on. */
export function setSummary(result: SetResult, tries: readonly Try[], next: string): {headline: string; text: string} {
	const hinted = tries.filter(({rightWithHint}) => rightWithHint).length;
	const withHints = hinted > 0 && `${hinted} more ${hinted === 1 ? 'was' : 'were'} right with a hint.`;
	const sentences = [bestSentence(result), withHints, stageSentence(result), `Next: ${next}.`];
	return {headline: `Set done: ${scoreText(result.score)}.`, text: sentences.filter(Boolean).join(' ')};
}

export const daysText = (days: number): string => `${plural(days, 'day')} in a row`;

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
	const days = daysInARow > 0 ? `; practised ${daysText(daysInARow)}` : '';
	const stageRows = stageNames.flatMap((stage): Row[] => {
		const patterns = stages.filter(some => some.stage === stage).map(({pattern}) => pattern);
		return patterns.length > 0 ? [[stage, `your stage at ${patterns.join(', ')}`]] : [];
	});
	const rows: Row[] = [
		['course', `${stepsDone} of ${steps} steps done${days}`],
		...perGameRows('hints', hintsPerGame, style),
		...perGameRows('mistakes', mistakesPerGame, style),
		...stageRows,
	];
	return [{title: 'What have I learnt?', rows}];
}
