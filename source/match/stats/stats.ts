import {groupBy} from '../../engine/collections';
import {type Kind, kindKey, kindName} from '../../engine/kind';
import {countsFor} from '../counts';
import {type HistoryEntry, setsRecord} from './history';
import {type Trends, trendsOf} from './trend';

export type KindStats = Kind & {
	/** The kind's name, such as "expert 30x16". */
	readonly kind: string;
	readonly games: number;
	readonly wins: number;
	readonly winRate: number;
	readonly streak: number;
	readonly bestStreak: number;
	readonly bestTimes: readonly {milliseconds: number; ended: string}[];
	/** These are the latest times that could set a record, oldest first. */
	readonly recentTimes: readonly number[];
	readonly recentDates: readonly string[];
	readonly trends: Trends;
};

export type Stats = {
	readonly kinds: readonly KindStats[];
	readonly daily: {readonly days: number; readonly streak: number};
};

function kindOf({width, height, mines, rules, start, noGuess, level}: HistoryEntry): Kind {
	return {width, height, mines, rules, start, noGuess, level};
}

function kindStats(kind: Kind, entries: readonly HistoryEntry[]): KindStats {
	let streak = 0;
	let bestStreak = 0;
	for (const entry of entries.filter(game => countsFor(game, 'streak'))) {
		if (entry.afterLeaving) streak = 0;
		// Even an aided loss ends a streak, or else a hint just before a guess would protect it.
		streak = entry.won ? streak + Number(setsRecord(entry)) : 0;
		bestStreak = Math.max(bestStreak, streak);
		if (entry.beforeLeaving) streak = 0;
	}
	const games = entries.filter(entry => countsFor(entry, 'history'));
	const wins = games.filter(({won}) => won).length;
	const records = entries.filter(setsRecord).map(({milliseconds, ended}) => ({milliseconds, ended}));
	const recent = records.slice(-20);
	return {
		kind: kindName(kind),
		...kind,
		games: games.length,
		wins,
		winRate: wins / games.length,
		streak,
		bestStreak,
		bestTimes: records.toSorted((a, b) => a.milliseconds - b.milliseconds).slice(0, 3),
		recentTimes: recent.map(({milliseconds}) => milliseconds),
		recentDates: recent.map(({ended}) => ended),
		trends: trendsOf(entries),
	};
}

const dayBefore = (date: string): string => new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);

/** The streak counts the days in a row whose first try was won unaided. Today does not break it until it is played. */
export function dailyStats(history: readonly HistoryEntry[], today: string): Stats['daily'] {
	const dailies = history.filter(({daily}) => daily);
	const firstTries = new Map(dailies.toReversed().map(entry => [entry.daily, setsRecord(entry)]));
	let streak = 0;
	const lastDay = firstTries.has(today) ? today : dayBefore(today);
	for (let day = lastDay; firstTries.get(day); day = dayBefore(day)) streak++;
	return {days: firstTries.size, streak};
}

/** The kind that was played last comes first. */
export function statsOf(history: readonly HistoryEntry[], today: string): Stats {
	const latestFirst = [...groupBy(history.toReversed(), kindKey).values()];
	const kinds = latestFirst.flatMap(entries => {
		const latest = entries.find(entry => countsFor(entry, 'history'));
		return latest ? kindStats(kindOf(latest), entries.toReversed()) : [];
	});
	return {kinds, daily: dailyStats(history, today)};
}
