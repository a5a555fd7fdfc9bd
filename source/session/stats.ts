import {type Kind, kindName} from '../engine/kind';
import {plural} from '../engine/text';
import {type Entry, setsRecord} from './history';
import {duration} from './sentences';

export type KindStats = Kind & {
	readonly kind: string;
	readonly games: number;
	readonly wins: number;
	readonly winRate: number;
	readonly streak: number;
	readonly bestStreak: number;
	readonly bestTimes: readonly {milliseconds: number; ended: string}[];
	/** The latest times that could set a record, oldest first. */
	readonly recentTimes: readonly number[];
};

export type Stats = {
	readonly kinds: readonly KindStats[];
	readonly daily: {readonly days: number; readonly streak: number};
};

function kindStats(kind: string, entries: readonly Entry[]): KindStats {
	const {width, height, mines, rules, start, noGuess} = entries[0];
	let [streak, bestStreak] = [0, 0];
	for (const entry of entries) {
		// Any loss ends a streak, or a hint just before a guess would protect it.
		streak = entry.won ? streak + Number(setsRecord(entry)) : 0;
		bestStreak = Math.max(bestStreak, streak);
	}
	const wins = entries.filter(({won}) => won).length;
	const records = entries.filter(setsRecord).map(({milliseconds, ended}) => ({milliseconds, ended}));
	return {
		...{kind, width, height, mines, rules, start, noGuess},
		...{games: entries.length, wins, winRate: wins / entries.length, streak, bestStreak},
		bestTimes: records.toSorted((a, b) => a.milliseconds - b.milliseconds).slice(0, 3),
		recentTimes: records.slice(-20).map(({milliseconds}) => milliseconds),
	};
}

const dayBefore = (date: string): string => new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);

/** The days in a row whose first try was won unaided. A day that is still open breaks nothing. */
export function dailyStats(history: readonly Entry[], today: string): Stats['daily'] {
	const firstTries = new Map(
		history.toReversed().flatMap(entry => (entry.daily ? [[entry.daily, setsRecord(entry)]] : [])),
	);
	let streak = 0;
	for (let day = firstTries.has(today) ? today : dayBefore(today); firstTries.get(day); day = dayBefore(day)) streak++;
	return {days: firstTries.size, streak};
}

/** The kind that was played last comes first. */
export function statsOf(history: readonly Entry[], today: string): Stats {
	const byKind = new Map<string, Entry[]>();
	for (const entry of history.toReversed()) {
		const name = kindName(entry);
		if (!byKind.get(name)?.push(entry)) byKind.set(name, [entry]);
	}
	return {
		kinds: [...byKind].map(([name, entries]) => kindStats(name, entries.reverse())),
		daily: dailyStats(history, today),
	};
}

function plot(times: readonly number[], bars: string): string {
	const [least, most] = [Math.min(...times), Math.max(...times)];
	const barFor = (time: number): string => bars[Math.round(((time - least) / (most - least || 1)) * (bars.length - 1))];
	return `${times.map(barFor).join('')}  ${duration(least)} to ${duration(most)}`;
}

/** Headed tables, for either front end to lay out. */
export function statsTables({kinds, daily}: Stats, hasUnicode: boolean): {title: string; rows: [string, string][]}[] {
	if (kinds.length === 0) return [{title: 'No game has been finished yet.', rows: []}];
	const tables = kinds.map(({kind, games, wins, winRate, streak, bestStreak, bestTimes, recentTimes}) => {
		const rows: [string, string][] = [
			['games', `${games}, with ${plural(wins, 'win')} (${(winRate * 100).toFixed(1)}%)`],
			['streak', `${streak} (best ${bestStreak})`],
			['best times', bestTimes.map(({milliseconds}) => duration(milliseconds)).join(', ') || 'none yet'],
		];
		if (recentTimes.length > 1) rows.push(['recent times', plot(recentTimes, hasUnicode ? '▁▂▃▄▅▆▇█' : '_.-=*#')]);
		return {title: kind, rows};
	});
	const dailyRows: [string, string][] = [['streak', `${plural(daily.streak, 'day')}, of ${daily.days} played`]];
	return daily.days > 0 ? [{title: 'daily', rows: dailyRows}, ...tables] : tables;
}
