import {plot, type Row, type Table, type TableStyle} from '../../match/stats/stats-sentences';
import {stageNames} from '../progress/notes';
import {daysText} from './course-sentences';
import {isLearner, type Learning, type PerGame} from './learner';

function perGameRows(name: string, counts: PerGame | null, style: TableStyle): Row[] {
	if (!counts) return [];
	const {series, before, lately} = counts;
	if (before === null) return [[name, `${lately.toFixed(1)} a game`]];
	return [[name, `${plot(series, style)}was ${before.toFixed(1)} a game, now ${lately.toFixed(1)}`]];
}

/** A player who has never learnt, drilled or taken a hint gets no table. */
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
