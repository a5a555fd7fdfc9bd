import {learnerTables} from '../../../coach/course/course-sentences';
import {narrowedTo, type Progress} from '../../../coach/progress/progress';
import {progressTables} from '../../../coach/progress/progress-sentences';
import type {DetailedKindStats} from '../../../match/stats/kind-details';
import {recordHeading, recordRow, recordTables, recordTime} from '../../../match/stats/record-sentences';
import type {RecordGame, RecordListName} from '../../../match/stats/records';
import {dailyTables, kindTables, otherBoardsSentence} from '../../../match/stats/stats-sentences';
import {rowIndent} from '../../components/list';
import {type PageLine, paragraph, table} from '../page';

/** A line with a `game` is a record, and can be selected. */
export type StatsLine = PageLine & {readonly game?: RecordGame};

const withGaps = (blocks: readonly StatsLine[][]): StatsLine[] => blocks.flatMap(lines => [{}, ...lines]).slice(1);

const aside = (text: string, width: number): PageLine[] =>
	paragraph(text, width).map(line => ({...line, style: 'aside'}));

/** A table is left out until there are enough games to fill it. */
export function progressLines(
	all: Progress,
	kinds: readonly DetailedKindStats[],
	width: number,
	hasUnicode: boolean,
): StatsLine[] {
	const style = {hasUnicode, isFullScreen: true};
	const progress = narrowedTo(all, kinds);
	const tables = [
		...kindTables(kinds, style),
		...dailyTables(progress.daily),
		...learnerTables(progress.learning, style),
		...progressTables(progress, style),
	];
	const filled = tables.filter(({hasTooFewGames}) => !hasTooFewGames);
	const blocks = filled.map(({title, rows}) => table(title, rows, width));
	return withGaps(
		filled.length < tables.length ? [...blocks, aside('More will show here as you play.', width)] : blocks,
	);
}

export function recordLines(kinds: readonly DetailedKindStats[], list: RecordListName, width: number): StatsLine[] {
	const blocks = recordTables(kinds, list).map(({title, games}): StatsLine[] => [
		...table(title, [], width),
		{text: `${' '.repeat(rowIndent)}${recordHeading}`.slice(0, width), style: 'aside'},
		...games.map((game, index) => ({text: recordRow(game, index), game})),
	]);
	return withGaps(blocks);
}

function resultOf({wins, records, imported}: DetailedKindStats): string {
	const [best] = [...records.times, ...imported.records.times];
	if (best) return `won in ${recordTime(best.milliseconds)}`;
	return wins > 0 ? 'won' : 'lost';
}

export function otherBoardsLines(kinds: readonly DetailedKindStats[], width: number): StatsLine[] {
	const results = kinds.flatMap(kind => paragraph(`${kind.kind}: ${resultOf(kind)}`, width));
	return withGaps([aside(otherBoardsSentence(kinds), width), results]);
}
