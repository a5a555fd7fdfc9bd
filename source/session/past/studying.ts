import {type Insight, isOutdated} from '../../coach/progress/insight';
import {type PacedGame, paceProgressOf} from '../../coach/progress/pace-trend';
import {boardsOf, type Progress} from '../../coach/progress/progress';
import {lossesOf, type Skill, skillsOf, weakest} from '../../coach/progress/skills';
import type {Study} from '../../coach/progress/study';
import {isSealing} from '../../engine/play';
import {type Failure, fail} from '../../engine/result';
import {countsFor} from '../../match/counts';
import type {Match} from '../../match/match';
import {type BoardFilter, matchesBoard, mostPlayedRecently} from '../../match/stats/boards';
import {withDetails} from '../../match/stats/kind-details';
import type {FileLookup} from '../../match/stats/records';
import {statsOf} from '../../match/stats/stats';
import {inOrderOfPlay} from '../../match/stats/trend';
import type {HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import {type Host, type PastGame, todayOf} from '../host';
import {learningNow} from '../learning/course-notes';
import type {Session} from '../session';
import {type Continuation, defer, refuse, type Turn} from '../turn';
import {type NamedBoard, parseStatsBoard} from './game-query';

// To study a game is to judge its moves, and to store a summary (its *insight*) and its mistakes as notes. The full
// screen does that in the background as each game ends. Other games, such as those of an older release, are studied a
// batch at a time.

/** Progress is judged by this many of the latest games. */
export const latestCount = 100;
/** One batch may read and judge this many moves. */
const maxMovesRead = 800;
const maxMovesJudged = 200;
/** Outdated insights are recomputed up to this many moves, which is more than a hundred expert games have. */
const maxMovesRedone = 30_000;
/** Opening a game, and starting to judge it, cost about as much as this many of its moves. */
const costToOpen = 5;
const costToJudge = 2;

/** A game to study. With `isThorough` every move is judged, and otherwise only the cause of a loss. */
export type Unstudied = Pick<PastGame, 'id' | 'date'> & {readonly match: Match; readonly isThorough: boolean};

/** Returns one batch of the games that need studying. `effort` multiplies the size of the batch. */
export function unstudiedAmong(games: readonly PastGame[], {notebook}: Host, effort = 1): Unstudied[] {
	const unstudied: Unstudied[] = [];
	let toJudge = effort * maxMovesJudged;
	let toRead = effort * maxMovesRead;
	for (const stored of games) {
		if (toRead <= 0) break;
		const isThorough = toJudge > 0;
		const insight = notebook.read('insight', stored.id);
		if (insight && (insight.patterns || !isThorough)) continue;
		const match = stored.open();
		if (!match.ok) continue;
		toRead -= match.value.moves.length + costToOpen;
		toJudge -= match.value.moves.length + costToJudge;
		unstudied.push({id: stored.id, date: stored.date, match: match.value, isThorough});
	}
	return unstudied;
}

/** Returns the games whose insight is outdated. They are redone together, so that the stats never mix versions. */
function outdatedAmong(games: readonly PastGame[], {notebook}: Host): Unstudied[] {
	const outdated: Unstudied[] = [];
	let toRead = maxMovesRedone;
	for (const stored of games) {
		if (toRead <= 0) break;
		const insight = notebook.read('insight', stored.id);
		const match = insight && isOutdated(insight) ? stored.open() : undefined;
		if (!match?.ok) continue;
		toRead -= match.value.moves.length;
		outdated.push({id: stored.id, date: stored.date, match: match.value, isThorough: insight?.patterns !== undefined});
	}
	return outdated;
}

/** Returns the games to study before the stats are shown. */
export function toStudyForStats(games: readonly PastGame[], host: Host): Unstudied[] {
	const unstudied = unstudiedAmong(games, host);
	const others = games.filter(game => !unstudied.some(({id}) => id === game.id));
	return [...unstudied, ...outdatedAmong(others, host)];
}

export function saveStudies(games: readonly Unstudied[], studies: readonly Study[], {notebook}: Host): void {
	for (const [index, {id, date}] of games.entries()) {
		const study = studies[index];
		const old = notebook.read('insight', id);
		if (!study || (old?.patterns && !isOutdated(old))) continue;
		// Another window or an older release has stored its mistakes already, and they may have been solved since.
		const mistakes = old?.patterns ? [] : study.mistakes;
		const sortableDate = date.replace(/\W/g, '');
		for (const [index, mistake] of mistakes.entries()) {
			notebook.update('mistake', `${sortableDate}_${id}_${index}`, () => mistake);
		}
		notebook.update('insight', id, () => study.insight);
	}
}

export const latestAmong = (finished: readonly PastGame[]): PastGame[] => finished.slice(0, latestCount);

export const latestGames = ({archive}: Host): PastGame[] => latestAmong(archive.finished());

export function afterStudying(session: Session, games: readonly Unstudied[], host: Host, proceed: Continuation): Turn {
	if (games.length === 0) return proceed(session);
	return defer(session, 'Studying your games...', {name: 'studyGames', input: [games]}, (later, studies) => {
		saveStudies(games, studies, host);
		return proceed(later);
	});
}

const insightsOf = (games: readonly PastGame[], {notebook}: Host): (Insight & {ended: string})[] =>
	games.flatMap(({id, date}) => {
		const insight = notebook.read('insight', id);
		return insight && !insight.isPractice ? {...insight, ended: date} : [];
	});

function skillsFrom(insights: readonly Insight[], {notebook}: Host): Skill[] {
	const current = insights.filter(insight => !isOutdated(insight));
	return skillsOf(current, notebook.read('drills'));
}

export const skillsNow = (games: readonly PastGame[], host: Host): Skill[] => skillsFrom(insightsOf(games, host), host);

function fileLookupOf(finished: readonly PastGame[]): FileLookup {
	const byId = new Map<string | undefined, PastGame>(finished.map(game => [game.id, game]));
	return {
		numberOf: ({id}) => byId.get(id)?.number,
		usedSeal({id, moves}) {
			const match = byId.get(id)?.open();
			if (!match?.ok) return undefined;
			if (match.value.moves.some(({verb}) => isSealing(verb))) return true;
			// A file that was cut or edited may have lost its seals.
			return match.value.moves.length === moves ? false : undefined;
		},
	};
}

export function progressNow(finished: readonly PastGame[], host: Host, askedFor?: BoardFilter): Progress {
	const {archive} = host;
	const history = archive.history();
	const stats = statsOf(history, todayOf(host));
	const kinds = withDetails(stats.kinds, history, fileLookupOf(finished));
	const candidates = history.filter(
		entry => countsFor(entry, 'history') && (!askedFor || matchesBoard(entry, askedFor)),
	);
	const insights = insightsOf(latestAmong(finished), host);
	const patterns = skillsFrom(insights, host);
	const paced = insights.flatMap(({pace, ended}): PacedGame[] => (pace ? [{...pace, ended}] : []));
	return {
		...stats,
		kinds,
		losses: lossesOf(insights),
		patterns,
		weakest: weakest(patterns) ?? null,
		learning: learningNow(host),
		pace: paceProgressOf(paced),
		board: mostPlayedRecently(inOrderOfPlay(candidates).reverse()) ?? null,
		boards: boardsOf(kinds, paced),
	};
}

export const noGamesOn = ({word}: NamedBoard): Failure =>
	fail('no-such-game', `No game has been finished on ${word} yet.`);

export function showStats({session, host}: HandlerContext, {argument}: Command<'stats'>): Turn {
	const board = parseStatsBoard(argument);
	if (!board.ok) return refuse(session, board);
	const finished = host.archive.finished();
	return afterStudying(session, toStudyForStats(latestAmong(finished), host), host, later => {
		const askedFor = board.value;
		const stats = progressNow(finished, host, askedFor);
		if (askedFor && stats.board === null) return refuse(later, noGamesOn(askedFor));
		return {session: later, reply: {type: 'stats', stats, askedFor}};
	});
}
