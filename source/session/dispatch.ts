import {fail} from '../engine/result';
import {normaliseText, quote} from '../engine/text';
import {lookSentence, rowSentence} from '../match/board-sentences';
import {isOver, type Match} from '../match/match';
import {behaviourOf, frontBoard, frontmost} from './activities';
import {analyse} from './analysis';
import type {ClockUpdate, Handler, HandlerContext} from './behaviour';
import {type Command, type CommandType, noGameError} from './commands';
import {currentMatch} from './game/current-game';
import {openDaily} from './game/daily';
import {loadOrAsk, race} from './game/load';
import {dealGame} from './game/new-game';
import {showChallenge} from './game/race';
import {resume} from './game/resume';
import {exportFromList} from './game/save';
import type {Host} from './host';
import {learn, openCourse} from './learning/course';
import {openDrill} from './learning/drill';
import {lookUpLesson} from './learning/lesson';
import {parseBoardLine} from './lines/parse-line';
import {askToForget} from './past/forget';
import {judgeGames, listGames} from './past/games';
import {openReplay} from './past/replay';
import {noReview, reviewStored} from './past/review';
import {showStats} from './past/studying';
import type {Reply} from './reply';
import {closeActivity, returnTo, type Session} from './session';
import {type Continuation, refuse, respond, type Turn} from './turn';
import {nextLevel, openMenu, toggleNoGuess} from './welcome';

// The dispatcher routes a command to the frontmost activity that handles it, or else to its default handler. Front ends
// enter through `takeTurn`.

/**
 * Makes a handler that only describes the board in front. An unfinished board is brought to the front, so that it
 * cannot be studied while its clock is stopped.
 */
const describing =
	<Type extends 'look' | 'row' | 'board'>(replyTo: (match: Match, command: Command<Type>) => Reply): Handler<Type> =>
	({session}, command) => {
		const owner = frontmost(session, ({board}) => board);
		const match = owner && behaviourOf(owner).board?.(owner).match;
		if (!owner || !match) return refuse(session, noGameError);
		return {session: isOver(match) ? session : returnTo(session, owner), reply: replyTo(match, command)};
	};

const describeCell = describing<'look'>((match, {cell}) => ({type: 'message', text: lookSentence(match, cell)}));
const describeRow = describing<'row'>((match, {row}) => ({type: 'message', text: rowSentence(match, row)}));
const showWholeBoard = describing<'board'>(match => ({type: 'board', match, isAskedFor: true}));

/** Refuses a command that needs a board, when there is none or the one in front does not handle it. */
function needsBoard({session}: HandlerContext, {type}: Command): Turn {
	const board = frontBoard(session);
	if (!board) return refuse(session, noGameError);
	const wayBack = currentMatch(session) ? ' Type resume to go back to your game.' : '';
	return refuse(session, fail('not-now', `A ${board.type} takes no ${type}.${wayBack}`));
}

const needsReview = ({session}: HandlerContext): Turn => refuse(session, noReview);

const passToFrontEnd = (
	{session}: HandlerContext,
	{type}: Command<'help' | 'patterns' | 'settings' | 'quit'>,
): Turn => ({
	session,
	reply: {type},
});

/** The handler of each command that no activity handles. A command without a row does not compile. */
const defaultHandlers: {readonly [Type in CommandType]: Handler<Type>} = {
	line: dispatchLine,
	close: closeFront,
	tick: ({session}) => ({session, reply: {type: 'tick'}}),
	help: passToFrontEnd,
	patterns: passToFrontEnd,
	settings: passToFrontEnd,
	quit: passToFrontEnd,
	menu: openMenu,
	new: dealGame,
	load: loadOrAsk,
	race,
	challenge: showChallenge,
	'export-stored': exportFromList,
	daily: openDaily,
	resume,
	'toggle-no-guess': toggleNoGuess,
	'next-level': nextLevel,
	learn,
	course: openCourse,
	drill: openDrill,
	'look-up-lesson': lookUpLesson,
	games: listGames,
	'judge-games': judgeGames,
	forget: askToForget,
	stats: showStats,
	replay: openReplay,
	review: reviewStored,
	'review-board': context => reviewStored(context, {argument: ''}),
	analyse,
	look: describeCell,
	row: describeRow,
	board: showWholeBoard,
	again: needsReview,
	practise: needsReview,
	'analyse-move': needsReview,
	'set-cell': needsBoard,
	'set-board': needsBoard,
	clicks: needsReview,
	'play-fewest': needsReview,
	'code-piece': needsBoard,
	answer: needsBoard,
	move: needsBoard,
	'seal-around': needsBoard,
	'go-on': needsBoard,
	'skip-step': needsBoard,
	hint: needsBoard,
	why: needsBoard,
	odds: needsBoard,
	undo: needsBoard,
	retry: needsBoard,
	pause: needsBoard,
	save: needsBoard,
	export: needsBoard,
};

/** The activity that handles a command comes to the front, so that no board is played while its clock is stopped. */
function dispatch<Type extends CommandType>(session: Session, command: Command<Type>, host: Host): Turn {
	const type: Type = command.type;
	const self = frontmost(session, ({commands}) => commands?.[type]);
	const handler = self && behaviourOf(self).commands?.[type];
	if (!handler) return defaultHandlers[type]({self, session, host}, command);
	const isCovered = self !== session.activities.at(-1);
	const turn = handler({self, session: isCovered ? returnTo(session, self) : session, host}, command);
	return isCovered && turn.reply.type === 'error' ? {...turn, session} : turn;
}

/** The activity at the bottom is never closed, only replaced. */
function closeFront({session}: HandlerContext): Turn {
	const front = session.activities.slice(1).at(-1);
	return respond(front ? closeActivity(session, front.type) : session);
}

function parseAndDispatch(session: Session, line: string, host: Host): Turn {
	const parser = frontmost(session, ({parseLine}) => parseLine);
	const grid = frontBoard(session)?.match.game;
	const ownCommand = parser && behaviourOf(parser).parseLine?.(parser, line, grid);
	const command = ownCommand ?? (grid ? parseBoardLine(line, grid) : noGameError);
	if (!command.ok) return refuse(session, command);
	// Any command but a piece of the code closes the load prompt.
	const isAnswer = command.value.type === 'code-piece';
	return dispatch(isAnswer ? session : closeActivity(session, 'load'), command.value, host);
}

/** Runs a typed line. An error quotes the line once, since the prompt no longer shows it. */
function dispatchLine({session, host}: HandlerContext, {text}: Command<'line'>): Turn {
	// A leading colon is dropped, since players type it by habit when the prompt is already open.
	const line = normaliseText(text) === '' ? '' : text.trim().replace(/^:\s*(?=\S)/, '');
	const turn = parseAndDispatch(session, line, host);
	const {reply} = turn;
	const quotedInput = quote(line);
	if (reply.type !== 'error' || !line || reply.quotedInput === quotedInput) return turn;
	return {...turn, reply: {type: 'error', text: `${quotedInput}: ${reply.text}`}};
}

/** Updates the clock of every activity. Only the one in front may keep running. */
function updateClocks(before: Session, host: Host): ClockUpdate {
	let update: ClockUpdate = {session: before};
	for (const self of before.activities) {
		const isInFront = self === before.activities.at(-1);
		update = {...update, ...behaviourOf(self).updateClock?.({self, session: update.session, host}, isInFront)};
	}
	return update;
}

/** Runs `work` between two clock updates. If the first causes an event, such as a timeout, the work is skipped. */
export function withClockUpdates(before: Session, work: Continuation, host: Host): Turn {
	const current = updateClocks(before, host);
	if (current.event) return {session: current.session, reply: current.event};
	const turn = work(current.session);
	const {session, event} = updateClocks(turn.session, host);
	if (!event) return {...turn, session};
	const isMove = turn.reply.type === 'board' && event.type === 'board';
	return {session, reply: isMove ? {...turn.reply, ...event} : event};
}

/** Runs a command. Every key, click and typed line comes through here. */
export function takeTurn(before: Session, command: Command, host: Host): Turn {
	const turn = withClockUpdates(before, session => dispatch(session, command, host), host);
	// Quitting succeeds even if the game has just timed out, and the player still learns how it ended.
	return command.type === 'quit' ? {...turn, reply: {type: 'quit', text: turn.reply.text}} : turn;
}
