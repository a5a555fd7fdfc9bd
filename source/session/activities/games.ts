import type {Verdict} from '../../coach/review';
import {kindName} from '../../engine/kind';
import {fail} from '../../engine/result';
import {quote} from '../../engine/text';
import {outcomeOf} from '../../match/match';
import {clockOf, duration} from '../../match/sentences';
import type {Host, Stored, Unfinished} from '../host';
import {type Activity, openActivity, type Session} from '../session';
import {afterStudying, homeworkIn} from '../studying';
import {opened, refuse, type Turn} from '../turn';
import type {Behaviour} from './behaviour';

/** `number` is what `resume` takes for an unfinished game, and `replay` and `review` for a finished one. */
export type GameRow = {
	readonly isFinished: boolean;
	readonly number: number;
	readonly date: string;
	readonly kind: string;
	readonly result: string;
	readonly verdict?: Verdict;
	readonly mark?: 'imported' | 'practice' | 'open elsewhere';
};

declare module '../session' {
	interface ActivityStates {
		/** One page of the stored games, the latest first. Pages count from 1. */
		games: {rows: readonly GameRow[]; page: number; hasMore: boolean};
	}
}

const pageLength = 18;

type Listed = {readonly number: number} & ({readonly stored: Stored} | {readonly unfinished: Unfinished});

/** Both lists in one, by date. No game is opened for this. */
function* allGames({archive}: Host): Generator<Listed> {
	const finished = archive
		.finished()
		.map((stored, index) => ({stored, number: index + 1}))
		.reverse();
	let number = 0;
	for (const unfinished of archive.unfinished()) {
		for (let next = finished.at(-1); next && next.stored.date >= unfinished.date; next = finished.at(-1))
			yield finished.pop() ?? next;
		yield {unfinished, number: ++number};
	}
	yield* finished.reverse();
}

function rowOf(listed: Listed, {notebook}: Host): GameRow {
	const {number} = listed;
	if ('unfinished' in listed) {
		const {outline, date, isOpenElsewhere} = listed.unfinished;
		const mark = isOpenElsewhere ? 'open elsewhere' : undefined;
		return {
			isFinished: false,
			number,
			date,
			kind: kindName(outline.kind),
			result: `at ${clockOf(outline)}`,
			verdict: 'unfinished',
			mark,
		};
	}
	const {id, date} = listed.stored;
	const match = listed.stored.open();
	if (!match.ok) return {isFinished: true, number, date, kind: 'cannot be read', result: ''};
	const {kind, daily, aids, elapsed} = match.value;
	return {
		...{isFinished: true, number, date, kind: daily ? `daily ${daily}` : kindName(kind)},
		result: `${outcomeOf(match.value) === 'won' ? 'won' : 'lost'} in ${duration(elapsed)}`,
		verdict: notebook.read('insight', id)?.verdict,
		mark: (['imported', 'practice'] as const).find(aid => aids.includes(aid)),
	};
}

export function openGames(session: Session, argument: string, host: Host): Turn {
	if (!/^([1-9]\d*)?$/.test(argument))
		return refuse(session, fail('usage', `games takes the number of a page, not ${quote(argument)}.`));
	const page = Number(argument || 1);
	const upToNext: Listed[] = [];
	for (const listed of allGames(host)) if (upToNext.push(listed) > page * pageLength) break;
	const shown = upToNext.slice((page - 1) * pageLength, page * pageLength);
	if (shown.length === 0 && page > 1) return refuse(session, fail('no-such-game', `There is no page ${page}.`));
	const homework = homeworkIn(
		shown.flatMap(listed => ('stored' in listed ? listed.stored : [])),
		host,
		0,
		Infinity,
	);
	const hasMore = upToNext.length > page * pageLength;
	return afterStudying(session, homework, host, later =>
		opened(openActivity(later, {type: 'games', rows: shown.map(listed => rowOf(listed, host)), page, hasMore})),
	);
}

/** The columns of a row, for either front end. Dates are in UTC. */
export const gameColumns = ({date, kind, result, verdict, mark}: GameRow): string[] => [
	date.slice(0, 16).replace('T', ' '),
	kind,
	result,
	[verdict === 'won' ? undefined : verdict, mark].filter(Boolean).join(', '),
];

/** The list is only looked at, and leaves every decision to what lies beneath it. */
export const games: Behaviour<Activity<'games'>> = {};
