import {sumOf} from '../../engine/collections';
import {countsFor} from '../../match/counts';
import type {HistoryEntry} from '../../match/stats/history';
import type {Insight} from '../progress/insight';
import type {Stage} from '../progress/notes';
import {type Pattern, patternNames} from '../proof/proof';
import {type CourseProgress, daysInARow, isDone} from './course-progress';
import {courseSteps} from './steps';

// Measures the progress of a player who still takes hints, and so has no records or trends yet.

/** `series` has a count for each recent game, oldest first. `before` is the older half's mean, given enough games. */
export type PerGame = {readonly series: readonly number[]; readonly before: number | null; readonly lately: number};

export type Learning = {
	readonly stepsDone: number;
	readonly steps: number;
	readonly daysInARow: number;
	readonly hintsPerGame: PerGame | null;
	readonly mistakesPerGame: PerGame | null;
	/** Only the patterns that have been in a finished set of drills have a stage. */
	readonly stages: readonly {readonly pattern: Pattern; readonly stage: Stage}[];
};

const mostGames = 20;
const fewestToCompare = 4;

const meanOf = (counts: readonly number[]): number => sumOf(counts, count => count) / counts.length;

function perGame(counts: readonly (number | undefined)[]): PerGame | null {
	const series = counts.filter(count => count !== undefined);
	if (series.length === 0) return null;
	if (series.length < fewestToCompare) return {series, before: null, lately: meanOf(series)};
	const half = Math.floor(series.length / 2);
	return {series, before: meanOf(series.slice(0, half)), lately: meanOf(series.slice(half))};
}

/** Earlier releases noted that a game had hints, but not how many. */
const hintsIn = ({hints, aids}: HistoryEntry): number | undefined =>
	hints ?? (aids.includes('coached') ? undefined : 0);

export function learningOf(
	progress: CourseProgress,
	history: readonly HistoryEntry[],
	insightOf: (id: string) => Insight | undefined,
	today: string,
): Learning {
	const games = history
		.filter(entry => countsFor(entry, 'history') && !entry.aids.includes('imported'))
		.slice(-mostGames);
	const insights = games.map(({id}) => (id === undefined ? undefined : insightOf(id)));
	const {note} = progress;
	return {
		stepsDone: courseSteps.filter(step => isDone(step, progress)).length,
		steps: courseSteps.length,
		daysInARow: daysInARow(note, today),
		hintsPerGame: perGame(games.map(hintsIn)),
		mistakesPerGame: perGame(insights.map(insight => insight?.errors)),
		stages: patternNames.flatMap(pattern => {
			const stage = note.stages[pattern]?.stage;
			return stage ? {pattern, stage} : [];
		}),
	};
}

export const isLearner = ({stepsDone, daysInARow: days, stages, hintsPerGame}: Learning): boolean =>
	stepsDone > 0 || days > 0 || stages.length > 0 || hintsPerGame?.series.some(Boolean) === true;
