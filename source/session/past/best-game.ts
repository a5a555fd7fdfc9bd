import {curveOf} from '../../coach/pace/curve';
import type {BestWin} from '../../coach/pace/pace';
import {countsFor} from '../../match/counts';
import type {Match} from '../../match/match';
import type {HistoryEntry} from '../../match/stats/history';
import type {Host} from '../host';

/** So many of the best are tried, since one may be the game itself, or its file may be gone. */
const mostTried = 5;

/** A file has no id of ours, but may have been imported. */
const isSameGame = (a: Match, b: Match): boolean =>
	a.elapsed === b.elapsed && a.game.mineMask.join() === b.game.mineMask.join();

/** The fastest other win on such a board, among the unaided and the imported ones. */
export function bestBeside(match: Match, {archive}: Host): BestWin | undefined {
	const isAlike = (entry: HistoryEntry): boolean =>
		(['width', 'height', 'mines', 'rules'] as const).every(field => entry[field] === match.kind[field]);
	const wins = archive.history().filter(entry => entry.won && isAlike(entry) && countsFor(entry, 'trend'));
	const fastest = wins.sort((a, b) => a.milliseconds - b.milliseconds).slice(0, mostTried);
	const stored = fastest.length > 0 ? archive.finished() : [];
	for (const {id, ended} of fastest) {
		const other = stored.find(game => (id === undefined ? game.date === ended : game.id === id))?.open();
		if (other?.ok && !isSameGame(other.value, match)) {
			return {milliseconds: other.value.elapsed, curve: curveOf(other.value)};
		}
	}
	return undefined;
}
