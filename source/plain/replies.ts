import {captionOf, gameOfDrawing} from '../coach/course/diagrams';
import {ideaRules, ideaTitle, patternsPage, pictureOf} from '../coach/course/ideas';
import type {Idea} from '../coach/hint/focus';
import {stepLines} from '../coach/proof/step-sentences';
import {capital, patternTitle} from '../coach/proof/words';
import {challengeLine} from '../formats/challenge';
import {positionOf} from '../formats/format';
import type {Match} from '../match/match';
import {rivalLine} from '../match/race-sentences';
import {frontBoard} from '../session/activities';
import type {ActiveBoard} from '../session/behaviour';
import {exerciseMatch} from '../session/learning/exercise';
import type {Picker} from '../session/learning/picker';
import {commandTable, glossary} from '../session/lines/command-words';
import {feedbackText, type Reply} from '../session/reply';
import type {Activity, ActivityType, Session} from '../session/session';
import {analysisLines} from './analysis-lines';
import {type BoardStyle, boardText, drawnStyle, spokenStyle} from './board-text';
import {gameLines, type Lines, replayLines, reviewLines, statsLines} from './past-lines';

// Turns the session's replies into the text that line mode prints.

type ExerciseReply = Extract<Reply, {type: 'exercise'}>;

/** The feedback is followed by the next task, unless the move was taken back or the course map has opened. */
function exerciseLines(
	{feedback, text}: ExerciseReply,
	board: ActiveBoard | undefined,
	show: (match: Match) => string,
): Lines {
	const steps = feedback?.proof ? stepLines(feedback.game, feedback.proof) : [];
	const feedbackLines = [feedback && feedbackText(feedback), ...steps, text];
	if (!board?.assignment || feedback?.isTakenBack) return feedbackLines;
	const {title, status, task} = board.assignment;
	return [...feedbackLines, `${title} (${status})`, show(board.match), task];
}

/** Lists the course map, with the number that opens each step. */
function courseLines({title, status, rows, next, isAtEnd}: Picker): Lines {
	const lines = rows.flatMap(({heading, lineLabel: label, isDone, figure}, index) => {
		const remarks = [isDone && 'done', figure, index === next && 'next'].filter(Boolean);
		const line = `${String(index + 1).padStart(4)}. ${label}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`;
		return heading ? [heading, line] : [line];
	});
	return [`${title}: ${status}`, ...lines, isAtEnd ? rows[next]?.text : undefined];
}

function patternLines(idea: Idea, style: BoardStyle): string[] {
	const {board, caption} = pictureOf(idea);
	const game = gameOfDrawing(board);
	const heading = `${capital(ideaTitle(idea))}: ${ideaRules[idea]}`;
	return [heading, style.board(exerciseMatch(game)), `${captionOf(caption, game).text}\n`];
}

/** These activities are shown by their board or their prompt. */
const nothing = (): Lines => [];

/** What is printed when an activity opens. An activity without a row does not compile. */
const linesOnOpen: {readonly [Type in ActivityType]: (activity: Activity<Type>, style: BoardStyle) => Lines} = {
	replay: ({match}, style) => replayLines(match, style),
	review: (review, style) => reviewLines(review, style === spokenStyle),
	games: gameLines,
	course: courseLines,
	// Only the full screen opens the list of drills and the analysis board.
	drills: nothing,
	analysis: nothing,
	welcome: nothing,
	game: nothing,
	pause: nothing,
	load: nothing,
	lesson: nothing,
	drill: nothing,
	forget: nothing,
};

function activityLines<Type extends ActivityType>(activity: Activity<Type>, style: BoardStyle): Lines {
	const type: Type = activity.type;
	return linesOnOpen[type](activity, style);
}

/** `before` is the board that was in front before the command. */
export function replyLines(reply: Reply, session: Session, style = drawnStyle, before?: Match): Lines {
	const show = (match: Match): string => style.board(match, before);
	switch (reply.type) {
		case 'board':
			return [reply.isAskedFor ? boardText(reply.match) : show(reply.match), rivalLine(reply.match), reply.text];
		case 'error':
		case 'abandoned':
			return [`Error: ${reply.text}`];
		case 'code':
			return [`Save code: ${reply.code}`, reply.text];
		case 'challenge':
			return [challengeLine(reply.code)];
		case 'odds':
			return [style.odds(positionOf(reply.game), reply.odds), reply.text];
		case 'analysis':
			return analysisLines(reply.position, reply.report, style);
		case 'rows':
			return [reply.rows];
		case 'hint': {
			const {proof} = reply.hint;
			if (!proof || reply.depth !== 'steps') return [reply.text];
			return [reply.text, `This takes ${patternTitle(proof.pattern)}.`, ...stepLines(reply.grid, proof)];
		}
		case 'steps':
			return reply.finding.proof ? stepLines(reply.grid, reply.finding.proof) : [];
		case 'opened': {
			const front = session.activities.at(-1);
			return front ? activityLines(front, style) : [];
		}
		case 'exercise':
			return exerciseLines(reply, frontBoard(session), show);
		case 'stats':
			return statsLines(reply.stats, {hasUnicode: false, isSpoken: style === spokenStyle}, reply.askedFor);
		case 'help':
			return [...commandTable.map(({usage, does}) => [usage, does] as const), ...glossary].map(
				([term, meaning]) => `${term.padEnd(17)} ${meaning}`,
			);
		case 'patterns':
			return patternsPage.flatMap(idea => patternLines(idea, style));
		case 'settings':
			return ['The settings are for the full-screen game, and line mode has none.'];
		case 'question':
		case 'tick':
		case 'message':
		case 'quit':
			return [reply.text];
	}
}
