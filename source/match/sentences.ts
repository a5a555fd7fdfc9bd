import {type Game, minesLeft, safeCount, statusOf} from '../engine/game';
import {cellName} from '../engine/grid';
import {plural} from '../engine/text';
import {isOutOfTime, type Match} from './match';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

function clockText(seconds: number): string {
	const hours = Math.floor(seconds / 3600);
	const minutes = Math.floor(seconds / 60) % 60;
	return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

export const clockOf = ({elapsed, timeLimit}: Pick<Match, 'elapsed' | 'timeLimit'>): string =>
	clockText(timeLimit === undefined ? Math.floor(elapsed / 1000) : Math.ceil((timeLimit - elapsed) / 1000));

export const duration = (milliseconds: number, decimals = 1): string => `${(milliseconds / 1000).toFixed(decimals)} s`;

/** Under seal rules an open board is not yet a win. */
export function sealsLeftSentence(game: Game): string | undefined {
	if (statusOf(game) !== 'playing' || game.openCount < safeCount(game)) return undefined;
	return `Every safe cell is open: ${plural(minesLeft(game), 'mine')} left to seal.`;
}

export function outcomeSentence(match: Match, decimals = 1): string {
	const {game} = match;
	const time = duration(match.elapsed, decimals);
	if (isOutOfTime(match)) return `Game over: the time ran out after ${time}.`;
	if (game.hit !== undefined) return `Game over: ${cellName(game, game.hit)} was a mine, after ${time}.`;
	return `Congratulations! You won in ${time}.`;
}
