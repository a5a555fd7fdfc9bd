import {type Game, progressOf} from '../engine/game';
import {cellName} from '../engine/grid';
import {plural} from '../engine/text';
import {isOver, type Match, outcomeOf} from './match';
import {leadOver, raceWinner, startCellOf} from './race';
import {openAt, type Rival} from './rival';
import {duration} from './sentences';
import {recordTime} from './stats/record-sentences';

const progressAt = (game: Game, openCount: number): string => progressOf({...game, openCount});

function rivalResult({won, milliseconds, openAtEnd}: Rival, game: Game): string {
	return won ? `won in ${recordTime(milliseconds)}` : `got to ${progressAt(game, openAtEnd)}`;
}

/** Says what there is to beat, and how the race starts. */
export function raceGreeting(rival: Rival, match: Match): string {
	const cell = startCellOf(match);
	const goal = `Your rival ${rivalResult(rival, match.game)}${rival.hadHelp ? ', with help' : ''}.`;
	return cell === undefined ? goal : `${goal} Any reveal opens ${cellName(match.game, cell)}, and starts the race.`;
}

/** Returns a few words, such as "1.2 s ahead", or nothing before the start and after a loss. */
export function leadText(rival: Rival, match: Match): string {
	if (outcomeOf(match) === 'lost') return '';
	const lead = leadOver(rival, match);
	if (lead === undefined) return match.game.openCount > 0 ? 'ahead' : '';
	if (Math.abs(lead) < 50) return 'level';
	return `${duration(Math.abs(lead))} ${lead > 0 ? 'ahead' : 'behind'}`;
}

/** Line mode prints this in the place of the second bar. */
export function rivalLine(match: Match): string | undefined {
	const {rival, game, elapsed} = match;
	if (!rival || game.openCount === 0 || isOver(match)) return undefined;
	return `Rival: ${progressAt(game, openAt(rival, elapsed))}, and you are ${leadText(rival, match)}.`;
}

function marginText(rival: Rival, match: Match): string {
	const {game, elapsed} = match;
	if (rival.won && outcomeOf(match) === 'won') {
		const gap = Math.abs(rival.milliseconds - elapsed);
		const margin = gap > 0 ? ` by ${duration(gap, gap < 10 ? 3 : 2)}` : '';
		return `${margin}: ${recordTime(elapsed)} against ${recordTime(rival.milliseconds)}`;
	}
	const gap = Math.abs(game.openCount - rival.openAtEnd);
	const margin = gap > 0 ? ` by ${plural(gap, 'cell')}` : '';
	return `${margin}: ${progressOf(game)} open against ${progressAt(game, rival.openAtEnd)}`;
}

const winnerTexts = {player: 'You won the race', rival: 'You lost the race', tie: 'The race is a tie'};

/** Says who won a race that has ended, and by how much. */
export function raceResult(match: Match): string | undefined {
	const {rival} = match;
	if (!rival || !isOver(match)) return undefined;
	const help = rival.hadHelp ? ' Your rival had help.' : '';
	return `${winnerTexts[raceWinner(rival, match)]}${marginText(rival, match)}.${help}`;
}

/** Scripts rely on the label of this line. */
export function raceLine(match: Match): string | undefined {
	const result = raceResult(match);
	return result && `Race: ${result}`;
}
