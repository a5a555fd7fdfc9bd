import {type Insight, isOutdated} from '../../coach/progress/insight';
import {type PacedGame, paceProgressOf} from '../../coach/progress/pace-trend';
import {boardsOf, type Progress} from '../../coach/progress/progress';
import {lossesOf, type Skill, skillsOf, weakest} from '../../coach/progress/skills';
import type {Study} from '../../coach/progress/study';
import {isSealing} from '../../engine/play';
import {type Failure, fail} from '../../engine/result';
import {countsFor} from '../../match/counts';
import type {Match} from '../../match/match';
import {type BoardFilter, matchesBoard, playedMostLately} from '../../match/stats/boards';
import {withDetails} from '../../match/stats/kind-details';
import type {GameFiles} from '../../match/stats/records';
import {statsOf} from '../../match/stats/stats';
import {inOrderOfPlay} from '../../match/stats/trend';
import type {HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import {type Host, type PastGame, todayOf} from '../host';
import {learningNow} from '../learning/course-notes';
import type {Session} from '../session';
import {type Continuation, defer, refuse, type Turn} from '../turn';
import {type NamedBoard, parseStatsBoard} from './game-query';

// Finished games are studied once, and what they show is kept. The full-screen game does that in the background as each
// ends. Whatever is left, such as the games of an older release, is caught up on a little at a time.

/** Progress is judged by this many of the latest games. */
export const latestCount = 100;
/** What one catching up may cost, in moves read and in moves judged. */
const mostMovesRead = 800;
const mostMovesJudged = 200;
/** Insights of an older method are worked out again up to so many moves, which a hundred expert games stay under. */
const mostMovesRedone = 30_000;
/** Opening a game, and starting to judge it, cost about as much as so many of its moves. */
const costToOpen = 5;
const costToJudge = 2;

/** A game that is to be studied: move by move, or without `isThorough` for its verdict alone. */
export type Unstudied = Pick<PastGame, 'id' | 'date'> & {readonly match: Match; readonly isThorough: boolean};

/** As many as one catching up can take. `effort` multiplies what it may cost. */
export function unstudiedAmong(games: readonly PastGame[], {notebook}: Host, effort = 1): Unstudied[] {
	const unstudied: Unstudied[] = [];
	let toJudge = effort * mostMovesJudged;
	let toRead = effort * mostMovesRead;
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

/** Each is studied again as far as it was before. They are done at once, so that the stats never mix two methods. */
function outdatedAmong(games: readonly PastGame[], {notebook}: Host): Unstudied[] {
	const outdated: Unstudied[] = [];
	let toRead = mostMovesRedone;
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

/** What is studied before the stats are shown. */
export function dueForStats(games: readonly PastGame[], host: Host): Unstudied[] {
	const unstudied = unstudiedAmong(games, host);
	const others = games.filter(game => !unstudied.some(({id}) => id === game.id));
	return [...unstudied, ...outdatedAmong(others, host)];
}

export function keepStudies(games: readonly Unstudied[], studies: readonly Study[], {notebook}: Host): void {
	for (const [index, {id, date}] of games.entries()) {
		const study = studies[index];
		const old = notebook.read('insight', id);
		if (!study || (old?.patterns && !isOutdated(old))) continue;
		// Another window or an older release has stored its mistakes already, and they may have been solved since.
		const mistakes = old?.patterns ? [] : study.mistakes;
		const sortableDate = date.replace(/\W/g, '');
		for (const [place, mistake] of mistakes.entries()) {
			notebook.update('mistake', `${sortableDate}_${id}_${place}`, () => mistake);
		}
		notebook.update('insight', id, () => study.insight);
	}
}

export const latestAmong = (finished: readonly PastGame[]): PastGame[] => finished.slice(0, latestCount);

export const latestGames = ({archive}: Host): PastGame[] => latestAmong(archive.finished());

export function afterStudying(session: Session, games: readonly Unstudied[], host: Host, goOn: Continuation): Turn {
	if (games.length === 0) return goOn(session);
	return defer(session, 'Studying your games...', {name: 'studyGames', input: [games]}, (later, studies) => {
		keepStudies(games, studies, host);
		return goOn(later);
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

function filesOf(finished: readonly PastGame[]): GameFiles {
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
	const kinds = withDetails(stats.kinds, history, filesOf(finished));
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
		board: playedMostLately(inOrderOfPlay(candidates).reverse()) ?? null,
		boards: boardsOf(kinds, paced),
	};
}

export const unplayed = ({word}: NamedBoard): Failure =>
	fail('no-such-game', `No game has been finished on ${word} yet.`);

export function showStats({session, host}: HandlerContext, {argument}: Command<'stats'>): Turn {
	const board = parseStatsBoard(argument);
	if (!board.ok) return refuse(session, board);
	const finished = host.archive.finished();
	return afterStudying(session, dueForStats(latestAmong(finished), host), host, later => {
		const askedFor = board.value;
		const stats = progressNow(finished, host, askedFor);
		if (askedFor && stats.board === null) return refuse(later, unplayed(askedFor));
		return {session: later, reply: {type: 'stats', stats, askedFor}};
	});
}
