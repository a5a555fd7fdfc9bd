import {cellName} from '../engine/grid';
import {commandTable} from '../session/commands';
import {advance, isOver, type Match} from '../session/match';
import {findingSentence} from '../session/review';
import {duration, outcomeSentence} from '../session/sentences';
import type {Reply, Session} from '../session/session';
import {type Stats, statsTables} from '../session/stats';
import {boardText, oddsText} from './board-text';

export const statsLines = (stats: Stats, hasUnicode: boolean): string[] =>
	statsTables(stats, hasUnicode).flatMap(({title, rows}) => [
		title,
		...rows.map(([name, value]) => `  ${name.padEnd(14)}${value}`),
	]);

/** One board at a time, since a long game on a large board would not fit in memory. */
function* replayLines(match: Match): Generator<string> {
	let game = match.start;
	yield boardText({...match, game, elapsed: 0});
	for (const move of match.moves) {
		game = advance(game, [move]);
		yield `At ${duration(move.at)}: ${move.action} ${cellName(game, move.cell)}`;
		yield boardText({...match, game, elapsed: move.at});
	}
	yield isOver(match) ? outcomeSentence(match) : 'The recording ends here.';
}

export function answerLines(reply: Reply, {match}: Pick<Session, 'match'>): Iterable<string | undefined> {
	switch (reply.type) {
		case 'board':
			return [match && boardText(match), reply.text];
		case 'error':
			return [`Error: ${reply.text}`];
		case 'code':
			return [`Save code: ${reply.code}`, reply.text];
		case 'odds':
			return [match && oddsText(match.game, reply.odds), reply.text];
		case 'review': {
			const {verdict, tally, findings} = reply.review;
			return [
				verdict,
				...findings.map((finding, index) => `${index + 1}. ${findingSentence(reply.match, finding)}`),
				tally,
			];
		}
		case 'replay':
			return replayLines(reply.match);
		case 'stats':
			return statsLines(reply.stats, false);
		case 'help':
			return commandTable.map(({usage, does}) => `${usage.padEnd(18)}${does}`);
		default:
			return [reply.text];
	}
}
