import {progressOf} from '../engine/game';
import {list} from '../engine/text';
import {type Entry, entryOf, isSameKind, setsRecord} from './history';
import type {Match} from './match';
import {duration, outcomeSentence} from './sentences';
import type {Ending, World} from './session';
import {dailyStats} from './stats';

function figures({won, threeBV, cleared, milliseconds, moves}: Entry): string {
	const rate = milliseconds > 0 ? ((cleared * 1000) / milliseconds).toFixed(2) : '-';
	const efficiency = moves > 0 ? `${Math.round((cleared * 100) / moves)}%` : '-';
	return `3BV ${won ? threeBV : `${cleared}/${threeBV}`}, 3BV/s ${rate}, efficiency ${efficiency}.`;
}

function standing(entry: Entry, history: readonly Entry[], isRecording: boolean): string {
	if (entry.aids.length > 0) return `No record: ${list(entry.aids)}.`;
	if (!entry.won || !isRecording) return '';
	const best = history
		.filter(other => setsRecord(other) && isSameKind(other, entry))
		.reduce((least, {milliseconds}) => Math.min(least, milliseconds), Infinity);
	if (entry.milliseconds >= best) return `Your best is ${duration(best)}.`;
	return best === Infinity ? 'New best time!' : `New best time! It was ${duration(best)}.`;
}

/** Tells how the daily went, and nothing of the board. */
function shareLine(match: Match, entry: Entry, history: readonly Entry[], date: string): string {
	const result = entry.won ? `won in ${duration(entry.milliseconds)}` : `lost at ${progressOf(match.game)}`;
	const {streak} = dailyStats([...history, entry], date);
	return `Minesweeper daily ${date}: ${result}, ${entry.aids.length > 0 ? list(entry.aids) : `streak ${streak}`}`;
}

/** Files a match that has just ended, and sums it up. */
export function conclude(match: Match, {shelf, date}: World): Ending {
	const entry = entryOf(match, date());
	const {history, isRecorded} = shelf.record(match, entry);
	const share = match.daily && shareLine(match, entry, history, match.daily);
	const lines = [outcomeSentence(match), `${figures(entry)} ${standing(entry, history, isRecorded)}`.trim(), share];
	return {text: lines.filter(Boolean).join('\n'), share};
}
