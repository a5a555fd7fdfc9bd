import {guidedSentence} from '../../coach/course/course-sentences';
import {safeCount} from '../../engine/game';
import {list} from '../../engine/text';
import {threeBV} from '../../engine/three-bv';
import {countsFor} from '../../match/counts';
import {dailyShareText} from '../../match/daily';
import {isGuided, type Match} from '../../match/match';
import {raceLine} from '../../match/race-sentences';
import {outcomeSentence} from '../../match/sentences';
import {entryOf, type HistoryEntry, recordsIn} from '../../match/stats/history';
import {efficiencyText, rateText, recordTime} from '../../match/stats/record-sentences';
import {efficiencyOf, rateOf} from '../../match/stats/records';
import {todaySentence} from '../../match/stats/today';
import type {Host, Recorded} from '../host';

/** How a result ranks among the player's others. `best` is the best time before it. */
export type Ranking =
	| {readonly type: 'practice' | 'unranked'}
	| {readonly type: 'guided'; readonly stops: number}
	| {readonly type: 'aided'; readonly aids: readonly string[]}
	| {readonly type: 'record'; readonly best?: number}
	| {readonly type: 'slower'; readonly best: number; readonly rank: number; readonly among: number};

/**
 * The summary of a finished match. `text` is all of it, the other fields are its parts, and `share` is a daily's result
 * for copying.
 */
export type Ending = {
	readonly text: string;
	/** A sentence with the game's 3BV, speed and efficiency. */
	readonly figures: string;
	/** Whether the game was long enough for its figures to mean anything. */
	readonly hasSpeed: boolean;
	/** The milliseconds that a win would have taken at this pace. Only a loss that got far enough has it. */
	readonly projectedTime?: number;
	readonly ranking: Ranking;
	readonly share?: string;
	/** A sentence on the day's games, with this one. */
	readonly today?: string;
};

/** A game with fewer moves says nothing of a player's speed. */
const minMoves = 5;

function figuresOf(entry: HistoryEntry): string {
	const {won, threeBV: total, cleared} = entry;
	const speed = `3BV/s ${rateText(rateOf(entry))}, efficiency ${efficiencyText(efficiencyOf(entry))}`;
	return `3BV ${won ? total : `${cleared}/${total}`}, ${speed}.`;
}

function rankingOf(entry: HistoryEntry, {stored, earlier}: Recorded): Ranking {
	if (!countsFor(entry, 'history')) return {type: 'practice'};
	if (!countsFor(entry, 'record')) return {type: 'aided', aids: entry.aids};
	if (!entry.won || !stored) return {type: 'unranked'};
	const others = recordsIn(earlier, entry);
	const best = others.reduce((time, {milliseconds}) => Math.min(time, milliseconds), Infinity);
	if (entry.milliseconds < best) return {type: 'record', best: others.length > 0 ? best : undefined};
	const ahead = others.filter(({milliseconds}) => milliseconds <= entry.milliseconds);
	return {type: 'slower', best, rank: ahead.length + 1, among: others.length + 1};
}

export function rankingSentence(ranking: Ranking): string {
	switch (ranking.type) {
		case 'practice':
			return 'No record: this was practice.';
		case 'guided':
			return guidedSentence(ranking.stops);
		case 'aided':
			return `No record: ${list(ranking.aids)}.`;
		case 'unranked':
			return '';
		case 'slower':
			return `Your best is ${recordTime(ranking.best)}.`;
		case 'record':
			return ranking.best === undefined ? 'New best time!' : `New best time! It was ${recordTime(ranking.best)}.`;
	}
}

const hasSpeed = ({moves, milliseconds}: HistoryEntry): boolean => moves >= minMoves && milliseconds >= 1000;

function projectedTime({initial, game}: Match, entry: HistoryEntry): number | undefined {
	const isFarEnough = game.openCount * 10 >= safeCount(game) && entry.cleared > 0;
	if (entry.won || !isFarEnough || !hasSpeed(entry)) return undefined;
	const {total, done} = threeBV(initial);
	return (entry.milliseconds * (total - done)) / entry.cleared;
}

/** Records a match that has just ended, and sums it up. */
export function finishMatch(match: Match, {archive, date, dayStart}: Host): Ending {
	const result = entryOf(match, date());
	const recorded = archive.record(match, result);
	const entry = recorded.stored ?? result;
	const share = match.daily && dailyShareText(match, entry, recorded.earlier, match.daily);
	const figures = figuresOf(entry);
	const guided: Ranking = {type: 'guided', stops: match.stops ?? 0};
	const ranking = isGuided(match) ? guided : rankingOf(entry, recorded);
	const lines = [outcomeSentence(match), `${figures} ${rankingSentence(ranking)}`.trim(), share, raceLine(match)];
	return {
		text: lines.filter(Boolean).join('\n'),
		figures,
		hasSpeed: hasSpeed(entry),
		projectedTime: projectedTime(match, entry),
		ranking,
		share,
		today: recorded.stored && todaySentence([...recorded.earlier, entry], dayStart()),
	};
}
