import {quote, tidy} from '../engine/text';
import {hint, odds, review} from './coach';
import {type Command, noGame, parseLine, parseWorded} from './commands';
import {daily} from './daily';
import {conclude} from './ending';
import {answerLoad, load} from './load';
import {isOver, type Match, makeMove, takeBackSeal, tick} from './match';
import {newGame, retry} from './new-game';
import {replay, resume} from './recall';
import {exportMatch, save} from './save';
import {sealsToGo} from './sentences';
import {note, type Outcome, refuse, type Session, todayOf, type World} from './session';
import {statsOf} from './stats';

/** The one path of every key, click and typed line. */
export function step(before: Session, command: Command, world: World): Outcome {
	const current = settle(note(before), world);
	const timeRanOut = current.session.ending !== before.ending;
	if (command.type === 'tick') return current;
	const outcome = obey(current.session, command, world);
	if (!timeRanOut) return settle(outcome, world);
	return outcome.reply.type === 'quit' ? {...outcome, reply: {type: 'quit', text: current.reply.text}} : current;
}

/** Reads the clock, and announces a match that has just ended. */
function settle({session, reply}: Outcome, world: World): Outcome {
	if (!session.match || session.ending) return {session, reply};
	const match = tick(session.match, world.now());
	if (!isOver(match)) return {session: {...session, match}, reply};
	const ending = conclude(match, world);
	return {session: {...session, match, ending}, reply: {...reply, type: 'board', text: ending.text}};
}

const withMatch = (session: Session, match: Match): Session => ({...session, match});

function obey(session: Session, command: Command, world: World): Outcome {
	switch (command.type) {
		case 'line':
			return obeyLine(session, command.text.trim(), world);
		case 'new':
			return newGame(session, command.wish);
		case 'load':
			return load(session, command.argument, world);
		case 'daily':
			return daily(session, world);
		case 'resume':
			return resume(session, command.argument, world);
		case 'replay':
			return replay(session, command.argument, world);
		case 'review':
			return review(session, command.match);
		case 'stats':
			return {session, reply: {type: 'stats', stats: statsOf(world.shelf.history(), todayOf(world))}};
		case 'job-done':
			return command.finish(session);
		case 'toggle-no-guess':
			return note({...session, kind: {...session.kind, noGuess: !session.kind.noGuess}});
		case 'cancel':
			return note({...session, loading: undefined});
		case 'help':
		case 'quit':
			return {session, reply: {type: command.type}};
		default:
			return session.match ? obeyInGame(session, session.match, command, world) : refuse(session, noGame);
	}
}

/** Any command about the game ends a pause, so none can be had with the clock stopped. */
function obeyInGame(session: Session, inHand: Match, command: Command, world: World): Outcome {
	const match = inHand.paused ? {...inHand, paused: false} : inHand;
	switch (command.type) {
		case 'move': {
			const moved = makeMove(match, command.action, command.cell);
			if (!moved.ok) return refuse(session, moved);
			const reply = {type: 'board', cell: command.cell, text: sealsToGo(moved.value.game)} as const;
			return {session: withMatch(session, moved.value), reply};
		}
		case 'take-back':
			return note(withMatch(session, takeBackSeal(match)));
		case 'hint':
			return hint(withMatch(session, match), match);
		case 'odds':
			return odds(withMatch(session, match), match);
		case 'retry':
			return retry(session, match);
		case 'save':
			return save(session, match, command.argument, world);
		case 'export':
			return exportMatch(session, match, command.argument, world);
		case 'pause':
			if (isOver(match)) return refuse(session, {message: 'The game is over, and its clock has stopped.'});
			if (!inHand.paused) return note(withMatch(session, {...match, paused: true}), 'Paused. Enter goes on.');
			return obeyInGame(session, match, {type: 'unpause'}, world);
		default:
			return {session: withMatch(session, match), reply: {type: 'board'}};
	}
}

function obeyLine(session: Session, line: string, world: World): Outcome {
	const outcome = interpret(session, tidy(line) && line, world);
	const {type, text = ''} = outcome.reply;
	const quoted = quote(line);
	if (type !== 'error' || !line || text.includes(quoted.slice(0, -1))) return outcome;
	return refuse(outcome.session, {message: `${quoted}: ${text}`});
}

function interpret(session: Session, line: string, world: World): Outcome {
	const grid = session.match?.game;
	const asked = session.loading !== undefined;
	if (!line && grid && !asked) return obey(session, {type: 'unpause'}, world);
	// At the load question, "seal 1F…" goes on from a size given on the line before.
	const command = asked ? (/^seal\b/i.test(line) ? undefined : parseWorded(line, grid)) : parseLine(line, grid);
	if (!command) return answerLoad(session, line, world);
	return command.ok ? obey({...session, loading: undefined}, command.value, world) : refuse(session, command);
}
