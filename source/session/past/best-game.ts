import {curveOf} from '../../coach/pace/curve';
import type {BestWin} from '../../coach/pace/pace';
import {countsFor} from '../../match/counts';
import type {Match} from '../../match/match';
import {matchesBoard} from '../../match/stats/boards';
import type {Host, PastGame} from '../host';

/** This many of the fastest wins are tried, since one may be the game itself, or may be damaged. */
const maxCandidates = 5;

/** A replay file has no id, yet may have been imported, so games are compared by their time and mines. */
const isSameGame = (a: Match, b: Match): boolean =>
	a.elapsed === b.elapsed && a.game.mineMask.join() === b.game.mineMask.join();

/** Returns the fastest other win with the same size, mines and rules, among the unaided and imported games. */
export function bestOtherWin(match: Match, {archive}: Host): BestWin | undefined {
	const wins = archive
		.finished()
		.filter(({result}) => result?.won && matchesBoard(result, match.kind) && countsFor(result, 'trend'));
	const timeOf = ({result}: PastGame): number => result?.milliseconds ?? 0;
	const fastest = wins.reverse().sort((a, b) => timeOf(a) - timeOf(b));
	for (const game of fastest.slice(0, maxCandidates)) {
		const other = game.open();
		if (other.ok && !isSameGame(other.value, match)) {
			return {milliseconds: other.value.elapsed, curve: curveOf(other.value)};
		}
	}
	return undefined;
}
