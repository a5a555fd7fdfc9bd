import {learnerTables} from '../coach/course/course-sentences';
import {curveOf} from '../coach/pace/curve';
import {largestSavings, type Pace} from '../coach/pace/pace';
import {
	adviceSentence,
	clickingSummary,
	curveSentence,
	pauseDetail,
	pauseHeading,
	savingDetail,
	splitSentence,
	travelSummary,
	tripDetail,
	tripHeading,
	wasteSentences,
} from '../coach/pace/pace-sentences';
import {filteredByBoard, kindsOn, otherBoardKinds, type Progress} from '../coach/progress/progress';
import {progressTables} from '../coach/progress/progress-sentences';
import {capital} from '../coach/proof/words';
import {isReveal} from '../coach/review/review';
import {clickSentence, findingSentence, moveCountsSentence, verdictText} from '../coach/review/review-sentences';
import {cellName} from '../engine/grid';
import {advance, isOver, type Match} from '../match/match';
import {raceLine} from '../match/race-sentences';
import {duration, outcomeSentence} from '../match/sentences';
import type {BoardFilter} from '../match/stats/boards';
import type {DetailedKindStats} from '../match/stats/kind-details';
import {listTitles, recordHeading, recordListsToShow, recordRow, recordTables} from '../match/stats/record-sentences';
import {
	dailyTables,
	kindTables,
	otherBoardsSentence,
	type Table,
	type TableStyle,
} from '../match/stats/stats-sentences';
import {queryWords} from '../session/past/game-query';
import {emptyListSentence, type GameRow, gameColumns} from '../session/past/games';
import type {Activity} from '../session/session';
import type {BoardStyle} from './board-text';

// The text that line mode prints for stats, the list of games, replays and reviews.

export type Lines = Iterable<string | undefined>;

const tableLines = (tables: readonly Table[]): string[] =>
	tables.flatMap(({title, rows}) => [title, ...rows.map(([name, value]) => `  ${name.padEnd(13)} ${value}`)]);

function recordLines(kinds: readonly DetailedKindStats[]): string[] {
	return recordListsToShow(kinds).flatMap(list =>
		recordTables(kinds, list).flatMap(({title, games}) => [
			`${capital(listTitles[list])} (${title})`,
			`  ${recordHeading}`,
			...games.map((game, index) =>
				`  ${recordRow(game, index)}  ${game.number ? `replay ${game.number}` : ''}`.trimEnd(),
			),
		]),
	);
}

export function statsLines(all: Progress, style: TableStyle, askedFor?: BoardFilter): string[] {
	const stats = filteredByBoard(all, askedFor);
	const others = new Set(otherBoardKinds(stats, askedFor));
	const listed = stats.kinds.filter(kind => !others.has(kind));
	return [
		...tableLines([...dailyTables(stats.daily), ...kindTables(listed, style)]),
		...(others.size > 0 ? [otherBoardsSentence([...others])] : []),
		...recordLines(askedFor ? stats.kinds : kindsOn(stats, stats.board)),
		...tableLines([...progressTables(stats, style), ...learnerTables(stats.learning, style)]),
	];
}

export function gameLines({rows, query, page, hasMore}: Activity<'games'>): Lines {
	if (rows.length === 0) return [emptyListSentence(query)];
	const commandOf = ({isFinished, number}: GameRow): string => `${isFinished ? 'review' : 'resume'} ${number}:`;
	// Scripts expect tenths of a second, except in the list of best times.
	const decimals = query.filters.includes('best') ? 2 : 1;
	const lines = rows.map(
		row => `${commandOf(row).padEnd(11)} ${gameColumns(row, decimals).filter(Boolean).join(' | ')}`,
	);
	const more = hasMore ? ` games ${queryWords({...query, page: page + 1})} shows more.` : '';
	return [...lines, `replay takes the same numbers as review.${more}`];
}

/** Yields one board at a time, since a long game on a large board would not fit in memory. */
export function* replayLines(match: Match, style: BoardStyle): Generator<string> {
	let now = {...match, game: match.initial, elapsed: 0};
	yield style.board(now);
	for (const move of match.moves) {
		const before = now;
		now = {...match, game: advance(before.game, [move]), elapsed: move.at};
		yield `At ${duration(move.at)}: ${move.verb} ${cellName(now.game, move.cell)}`;
		yield style.board(now, before);
	}
	yield isOver(match) ? outcomeSentence(match) : 'The recording ends here.';
}

function paceLines({match, review, best}: Activity<'review'>, pace: Pace): string[] {
	const {game} = match;
	return [
		`Advice: ${adviceSentence(pace)}`,
		`Time: ${splitSentence(pace)}`,
		`Pace: ${curveSentence(curveOf(match), match.elapsed, best)}`,
		...wasteSentences(game, pace).map(sentence => `Wasted: ${sentence}`),
		...pace.pauses.map(
			pause => `Pause: ${pauseHeading(match, pause)} (move ${pause.move + 1}). ${pauseDetail(game, review, pause)}`,
		),
		`Travel: ${travelSummary(pace)}`,
		...pace.trips.map(trip => `Trip: ${tripHeading(game, trip)}. ${tripDetail(game, trip)}`),
		`Clicking: ${clickingSummary(pace)} For the fewest, type clicks at the prompt or use --json.`,
		...largestSavings(pace).map(saving => `Saving: at move ${saving.move + 1}. ${savingDetail(game, saving)}`),
	];
}

/** The long list of reveals comes first on a screen, where it scrolls away, and last for a screen reader. */
export function reviewLines(activity: Activity<'review'>, isSpoken: boolean): Lines {
	const {match, review} = activity;
	const reveals = review.findings
		.filter(isReveal)
		.map((finding, index) => `${index + 1}. ${findingSentence(match.game, finding)}`);
	const pace = review.pace ? paceLines(activity, review.pace) : [];
	const advice = review.courseAdvice ? [`Advice: ${review.courseAdvice.text}`] : [];
	const summary = [raceLine(match), moveCountsSentence(review), ...advice, ...pace, `Clicks: ${clickSentence(review)}`];
	return [verdictText(match.game, review), ...(isSpoken ? [...summary, ...reveals] : [...reveals, ...summary])];
}
