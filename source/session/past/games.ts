import type {Verdict} from '../../coach/review/review';
import {kindName} from '../../engine/kind';
import {fail} from '../../engine/result';
import {printable} from '../../engine/text';
import {countsFor} from '../../match/counts';
import {clockOf, duration} from '../../match/sentences';
import {boardWords} from '../../match/stats/boards';
import type {HistoryEntry} from '../../match/stats/history';
import type {HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import type {Host, PastGame, Unfinished} from '../host';
import {findActivity, openActivity, type Session} from '../session';
import {opened, refuse, respond, type Turn} from '../turn';
import {type GameQuery, parseGameQuery, queryWords} from './game-query';
import {type FoundGame, findGames} from './game-search';
import {afterStudying, type Unstudied} from './studying';

/** `number` is the N of `resume N` for an unfinished game, and of `review N` for a finished one. */
export type GameRow = {
	readonly isFinished: boolean;
	readonly number: number;
	readonly date: string;
	readonly kind: string;
	/** The result is `won` or `lost`, or for an unfinished game its clock, such as `at 0:12`. */
	readonly result: string;
	readonly milliseconds?: number;
	readonly verdict?: Verdict;
	/** A note beside the game, such as its aids. */
	readonly mark?: string;
};

declare module '../session' {
	interface ActivityStates {
		/** One page of the games that the query finds. `boards` has a query word for each board that was played. */
		games: {
			rows: readonly GameRow[];
			query: GameQuery;
			page: number;
			hasMore: boolean;
			lacksVerdicts: boolean;
			boards: readonly string[];
		};
	}
}

const pageLength = 18;

type ListContext = Pick<HandlerContext, 'session' | 'host'>;

function unfinishedRow(number: number, {outline, date, isOpenElsewhere}: Unfinished): GameRow {
	const mark = isOpenElsewhere ? 'open elsewhere' : undefined;
	const result = `at ${clockOf(outline)}`;
	return {isFinished: false, number, date, kind: kindName(outline.kind), result, verdict: 'unfinished', mark};
}

const alwaysMarked = ['imported', 'practice', 'guided'] as const;

/** A game that set no record lists its aids: in the list of the best, and for any win on the full screen. */
function markOf(entry: HistoryEntry, {filters}: GameQuery, {frontEnd}: Session): string | undefined {
	const listsAids = filters.includes('best') || (frontEnd === 'screen' && entry.won);
	if (listsAids && !countsFor(entry, 'record')) return printable(entry.aids.join(', '));
	return alwaysMarked.find(aid => entry.aids.includes(aid));
}

function rowOf(game: FoundGame, query: GameQuery, {session, host}: ListContext): GameRow {
	if ('unfinished' in game) return unfinishedRow(game.number, game.unfinished);
	const {id, number, date, result} = game;
	if (!result) return {isFinished: true, number, date, kind: 'cannot be read', result: ''};
	return {
		isFinished: true,
		number,
		date,
		kind: result.daily ? `daily ${printable(result.daily)}` : kindName(result),
		result: result.won ? 'won' : 'lost',
		milliseconds: result.milliseconds,
		verdict: result.won ? 'won' : host.notebook.read('insight', id)?.verdict,
		mark: markOf(result, query, session),
	};
}

const lacksVerdict = (game: FoundGame, {notebook}: Host): game is PastGame =>
	'id' in game && game.result?.won === false && !notebook.read('insight', game.id);

function forVerdict({id, date, open}: PastGame): Unstudied[] {
	const match = open();
	return match.ok ? [{id, date, match: match.value, isThorough: false}] : [];
}

/** Without `needsVerdicts`, losses that have not been judged yet are listed as they are. */
type PageOptions = {readonly needsVerdicts?: boolean; readonly text?: string};

function openPage(
	{session, host}: ListContext,
	query: GameQuery,
	{needsVerdicts = true, text}: PageOptions = {},
): Turn {
	const wanted = query.page === 'last' ? Infinity : (query.page ?? 1);
	const found: FoundGame[] = [];
	for (const game of findGames(host.archive, query)) {
		found.push(game);
		if (found.length > wanted * pageLength) break;
	}
	const page = query.page === 'last' ? Math.max(1, Math.ceil(found.length / pageLength)) : wanted;
	const end = page * pageLength;
	const shown = found.slice(end - pageLength, end);
	if (shown.length === 0 && page > 1) return refuse(session, fail('no-such-game', `There is no page ${page}.`));
	const unjudged = shown.filter(game => lacksVerdict(game, host));
	const lacksVerdicts = !needsVerdicts && unjudged.length > 0;
	return afterStudying(session, needsVerdicts ? unjudged.flatMap(forVerdict) : [], host, later => {
		const rows = shown.map(game => rowOf(game, query, {session, host}));
		const hasMore = found.length > end;
		const boards = boardWords(host.archive.history());
		const listed = openActivity(later, {type: 'games', rows, query, page, hasMore, lacksVerdicts, boards});
		return text ? respond(listed, text) : opened(listed);
	});
}

/** The full screen gets the page at once, and asks for the missing verdicts afterwards. Line mode waits for them. */
export function listGames(context: HandlerContext, {argument}: Command<'games'>): Turn {
	const {session} = context;
	const query = parseGameQuery(argument);
	return query.ok
		? openPage(context, query.value, {needsVerdicts: session.frontEnd !== 'screen'})
		: refuse(session, query);
}

export function judgeGames(context: HandlerContext, {page}: Command<'judge-games'>): Turn {
	const query = findActivity(context.session, 'games')?.query;
	return openPage(context, {filters: [], ...query, page});
}

/** Responds after games were forgotten. An open list is rebuilt, since its numbers have changed. */
export function refreshListAndRespond(context: ListContext, text: string): Turn {
	const list = findActivity(context.session, 'games');
	if (!list) return respond(context.session, text);
	const samePage = openPage(context, {...list.query, page: list.page}, {text});
	return samePage.reply.type === 'error' ? openPage(context, {...list.query, page: 'last'}, {text}) : samePage;
}

export function emptyListSentence(query: GameQuery): string {
	const words = queryWords({...query, page: undefined});
	return words ? `No game fits: ${words}.` : 'No game is stored yet.';
}

/** The columns of a row, for either front end. Dates are in UTC. */
export const gameColumns = ({date, kind, result, milliseconds, verdict, mark}: GameRow, decimals: number): string[] => [
	date.slice(0, 16).replace('T', ' '),
	kind,
	milliseconds === undefined ? result : `${result} in ${duration(milliseconds, decimals)}`,
	[verdict === 'won' ? undefined : verdict, mark].filter(Boolean).join(', '),
];
