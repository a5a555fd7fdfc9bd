import {isReveal, longestPauses} from '../coach/review';
import {
	clickSentence,
	findingSentence,
	pauseSentence,
	tallyOf,
	timeSentence,
	verdictText,
} from '../coach/review-sentences';
import {stepLines} from '../coach/step-sentences';
import {patternTitle} from '../coach/words';
import {cellName} from '../engine/grid';
import {advance, isOver, type Match} from '../match/match';
import {duration, outcomeSentence} from '../match/sentences';
import type {Stats} from '../match/stats';
import {statsTables} from '../match/stats-tables';
import {commandTable} from '../session/commands';
import type {Reply} from '../session/reply';
import type {Activity, Session} from '../session/session';
import {boardText, oddsText} from './board-text';

type Lines = Iterable<string | undefined>;

export const statsLines = (stats: Stats, hasUnicode: boolean): string[] =>
	statsTables(stats, hasUnicode).flatMap(({title, rows}) => [
		title,
		...rows.map(([name, value]) => `  ${name.padEnd(14)}${value}`),
	]);

/** One board at a time, since a long game on a large board would not fit in memory. */
function* replayLines(match: Match): Generator<string> {
	let game = match.initial;
	yield boardText({...match, game, elapsed: 0});
	for (const move of match.moves) {
		game = advance(game, [move]);
		yield `At ${duration(move.at)}: ${move.verb} ${cellName(game, move.cell)}`;
		yield boardText({...match, game, elapsed: move.at});
	}
	yield isOver(match) ? outcomeSentence(match) : 'The recording ends here.';
}

function reviewLines({match: {game}, review}: Activity<'review'>): Lines {
	const reveals = review.findings
		.filter(isReveal)
		.map((finding, index) => `${index + 1}. ${findingSentence(game, finding)}`);
	const time = timeSentence(review);
	const pauses = time ? longestPauses(review).map(finding => `Pause: ${pauseSentence(game, finding)}.`) : [];
	return [verdictText(game, review), ...reveals, tallyOf(review), time, ...pauses, clickSentence(review)];
}

function openingLines(activity: Activity): Lines {
	switch (activity.type) {
		case 'replay':
			return replayLines(activity.match);
		case 'review':
			return reviewLines(activity);
		// Their question, or their own reply, says it all.
		case 'welcome':
		case 'game':
		case 'pause':
		case 'load':
			return [];
	}
}

export function answerLines(reply: Reply, {activities}: Session): Lines {
	switch (reply.type) {
		case 'board':
			return [boardText(reply.match), reply.text];
		case 'error':
		case 'abandoned':
			return [`Error: ${reply.text}`];
		case 'code':
			return [`Save code: ${reply.code}`, reply.text];
		case 'odds':
			return [oddsText(reply.game, reply.odds), reply.text];
		case 'hint': {
			const {proof} = reply.hint;
			return [
				reply.text,
				...(proof && reply.depth === 'steps'
					? [`This takes ${patternTitle(proof.pattern)}.`, ...stepLines(reply.grid, proof)]
					: []),
			];
		}
		case 'steps':
			return reply.finding.proof ? stepLines(reply.grid, reply.finding.proof) : [];
		case 'opened': {
			const front = activities.at(-1);
			return front ? openingLines(front) : [];
		}
		case 'stats':
			return statsLines(reply.stats, false);
		case 'help':
			return commandTable.map(({usage, does}) => `${usage.padEnd(18)}${does}`);
		case 'settings':
			return ['The settings are for the full-screen game, and line mode has none.'];
		case 'question':
		case 'note':
		case 'quit':
			return [reply.text];
	}
}
