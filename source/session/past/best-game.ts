import {curveOf} from '../../coach/pace/curve';
import type {BestWin} from '../../coach/pace/pace';
import {type Kind, kindKey} from '../../engine/kind';
import {andThen} from '../../engine/result';
import {countsFor} from '../../match/counts';
import type {Match} from '../../match/match';
import {type Challenge, challengeOf} from '../../match/race';
import {matchesBoard} from '../../match/stats/boards';
import {type HistoryEntry, setsRecord} from '../../match/stats/history';
import type {Host, PastGame} from '../host';

/** This many of the fastest wins are tried, since one may be the game itself, or may be damaged. */
const maxCandidates = 5;

/** A replay file has no id, yet may have been imported, so games are compared by their time and mines. */
const isSameGame = (a: Match, b: Match): boolean =>
	a.elapsed === b.elapsed && a.game.mineMask.join() === b.game.mineMask.join();

/** Returns the fastest games that pass the test. In a tie the older comes first. */
function fastestGames({archive}: Host, test: (result: HistoryEntry) => boolean): PastGame[] {
	const games = archive.finished().filter(({result}) => result && test(result));
	const timeOf = ({result}: PastGame): number => result?.milliseconds ?? 0;
	return games
		.reverse()
		.sort((a, b) => timeOf(a) - timeOf(b))
		.slice(0, maxCandidates);
}

/** Returns the win that holds the record of this kind. */
export function bestWinAsChallenge(kind: Kind, host: Host): Challenge | undefined {
	const key = kindKey(kind);
	for (const game of fastestGames(host, result => setsRecord(result) && kindKey(result) === key)) {
		const challenge = andThen(game.open(), challengeOf);
		if (challenge.ok) return challenge.value;
	}
	return undefined;
}

/** Returns the fastest other win with the same size, mines and rules, among the unaided and imported games. */
export function bestOtherWin(match: Match, host: Host): BestWin | undefined {
	const wins = fastestGames(
		host,
		result => result.won && matchesBoard(result, match.kind) && countsFor(result, 'trend'),
	);
	for (const game of wins) {
		const other = game.open();
		if (other.ok && !isSameGame(other.value, match)) {
			return {milliseconds: other.value.elapsed, curve: curveOf(other.value)};
		}
	}
	return undefined;
}
