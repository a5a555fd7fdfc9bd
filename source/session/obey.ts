import {fail} from '../engine/result';
import {quote, tidy} from '../engine/text';
import {lookSentence, rowSentence} from '../match/board-sentences';
import {isOver, type Match} from '../match/match';
import {behaviourOf, frontBoard, frontmost} from './activities';
import type {ClockReading, Handler, Situation} from './behaviour';
import {type Command, type CommandType, noGame} from './commands';
import {daily} from './game/daily';
import {matchInHand} from './game/in-hand';
import {loadOrAsk} from './game/load';
import {dealGame} from './game/new-game';
import {resume} from './game/resume';
import type {Host} from './host';
import {learn, openCourse} from './learning/course';
import {openDrill} from './learning/drill';
import {parseBoardLine} from './lines/parse-line';
import {askToForget} from './past/forget';
import {judgeGames, listGames} from './past/games';
import {openReplay} from './past/replay';
import {noReview, reviewStored} from './past/review';
import {showStats} from './past/studying';
import type {Reply} from './reply';
import {closeActivity, returnTo, type Session} from './session';
import {type Continuation, refuse, type Turn, tell} from './turn';
import {nextLevel, openMenu, toggleNoGuess} from './welcome';

// The commands that only tell what the board in front shows.

/** As with a move, a board that is still in play comes to the front: it is not studied with its clock stopped. */
const telling =
	<Type extends 'look' | 'row' | 'board'>(replyTo: (match: Match, command: Command<Type>) => Reply): Handler<Type> =>
	({session}, command) => {
		const owner = frontmost(session, ({board}) => board);
		const match = owner && behaviourOf(owner).board?.(owner).match;
		if (!owner || !match) return refuse(session, noGame);
		return {session: isOver(match) ? session : returnTo(session, owner), reply: replyTo(match, command)};
	};

const look = telling<'look'>((match, {cell}) => ({type: 'message', text: lookSentence(match, cell)}));
const readRow = telling<'row'>((match, {row}) => ({type: 'message', text: rowSentence(match, row)}));
const showWholeBoard = telling<'board'>(match => ({type: 'board', match, isAskedFor: true}));

/** For a command that is about a board, where the one in front does not take it. */
function needsBoard({session}: Situation, {type}: Command): Turn {
	const board = frontBoard(session);
	if (!board) return refuse(session, noGame);
	const wayBack = matchInHand(session) ? ' Type resume to go back to your game.' : '';
	return refuse(session, fail('not-now', `A ${board.type} takes no ${type}.${wayBack}`));
}

const needsReview = ({session}: Situation): Turn => refuse(session, noReview);

const forFrontEnd = ({session}: Situation, {type}: Command<'help' | 'settings' | 'quit'>): Turn => ({
	session,
	reply: {type},
});

/** What each command does where no activity takes it. One without a row does not compile. */
const handlers: {readonly [Type in CommandType]: Handler<Type>} = {
	line: obeyLine,
	close: closeFront,
	tick: ({session}) => ({session, reply: {type: 'tick'}}),
	help: forFrontEnd,
	settings: forFrontEnd,
	quit: forFrontEnd,
	menu: openMenu,
	new: dealGame,
	load: loadOrAsk,
	daily,
	resume,
	'toggle-no-guess': toggleNoGuess,
	'next-level': nextLevel,
	learn,
	course: openCourse,
	drill: openDrill,
	games: listGames,
	'judge-games': judgeGames,
	forget: askToForget,
	stats: showStats,
	replay: openReplay,
	review: reviewStored,
	'review-board': situation => reviewStored(situation, {argument: ''}),
	look,
	row: readRow,
	board: showWholeBoard,
	again: needsReview,
	practise: needsReview,
	clicks: needsReview,
	'play-fewest': needsReview,
	'code-piece': needsBoard,
	answer: needsBoard,
	move: needsBoard,
	'seal-around': needsBoard,
	'go-on': needsBoard,
	hint: needsBoard,
	why: needsBoard,
	odds: needsBoard,
	undo: needsBoard,
	retry: needsBoard,
	pause: needsBoard,
	save: needsBoard,
	export: needsBoard,
};

/** A command brings the activity that takes it to the front, so that no board is played on with its clock stopped. */
export function obey<Type extends CommandType>(session: Session, command: Command<Type>, host: Host): Turn {
	const type: Type = command.type;
	const self = frontmost(session, ({commands}) => commands?.[type]);
	const handler = self && behaviourOf(self).commands?.[type];
	if (!handler) return handlers[type]({self, session, host}, command);
	const isCovered = self !== session.activities.at(-1);
	const turn = handler({self, session: isCovered ? returnTo(session, self) : session, host}, command);
	return isCovered && turn.reply.type === 'error' ? {...turn, session} : turn;
}

/** The activity at the bottom is never closed, only replaced. */
function closeFront({session}: Situation): Turn {
	const front = session.activities.slice(1).at(-1);
	return tell(front ? closeActivity(session, front.type) : session);
}

function interpret(session: Session, line: string, host: Host): Turn {
	const reader = frontmost(session, ({readLine}) => readLine);
	const grid = frontBoard(session)?.match.game;
	const ownReading = reader && behaviourOf(reader).readLine?.(reader, line, grid);
	const command = ownReading ?? (grid ? parseBoardLine(line, grid) : noGame);
	if (!command.ok) return refuse(session, command);
	// Any command but an answer ends the load question.
	const isAnswer = command.value.type === 'code-piece';
	return obey(isAnswer ? session : closeActivity(session, 'load'), command.value, host);
}

/** A refused line is quoted once in its message, since the prompt no longer holds it. */
function obeyLine({session, host}: Situation, {text}: Command<'line'>): Turn {
	// A colon opens the prompt, and is soon typed again where that has stayed open.
	const line = tidy(text) === '' ? '' : text.trim().replace(/^:\s*(?=\S)/, '');
	const turn = interpret(session, line, host);
	const {reply} = turn;
	const quotation = quote(line);
	if (reply.type !== 'error' || !line || reply.quotation === quotation) return turn;
	return {...turn, reply: {type: 'error', text: `${quotation}: ${reply.text}`, quotation}};
}

/** Lets every activity read the clock. Only the one in front may keep its own running. */
function readClocks(before: Session, host: Host): ClockReading {
	let reading: ClockReading = {session: before};
	for (const self of before.activities) {
		const isInFront = self === before.activities.at(-1);
		reading = {...reading, ...behaviourOf(self).readClock?.({self, session: reading.session, host}, isInFront)};
	}
	return reading;
}

/** Does a piece of work between two readings of the clock. News from the first takes the place of the work. */
export function proceed(before: Session, work: Continuation, host: Host): Turn {
	const current = readClocks(before, host);
	if (current.news) return {session: current.session, reply: current.news};
	const turn = work(current.session);
	const {session, news} = readClocks(turn.session, host);
	if (!news) return {...turn, session};
	const isMove = turn.reply.type === 'board' && news.type === 'board';
	return {session, reply: isMove ? {...turn.reply, ...news} : news};
}

/** The one path of every key, click and typed line. */
export function takeTurn(before: Session, command: Command, host: Host): Turn {
	const turn = proceed(before, session => obey(session, command, host), host);
	// Nothing keeps a player from leaving, and they still hear how the game ended.
	return command.type === 'quit' ? {...turn, reply: {type: 'quit', text: turn.reply.text}} : turn;
}
