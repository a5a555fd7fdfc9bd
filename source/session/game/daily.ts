import {defaultKind, type Kind, presets} from '../../engine/kind';
import {fail} from '../../engine/result';
import {countsFor} from '../../match/counts';
import {type Aid, createMatch, dailyId, isOver} from '../../match/match';
import type {Handler, Situation} from '../behaviour';
import type {Command, CommandType} from '../commands';
import {type Host, todayOf} from '../host';
import type {Activity, Session} from '../session';
import {defer, refuse, type Turn} from '../turn';
import {beginGame, matchInHand} from './in-hand';
import {takeUp, withKindOf} from './resume';

// The kind and the seed are the same in every release.
const dailyKind: Kind = {...defaultKind, ...presets.intermediate, noGuess: true};

function dealDaily(session: Session, date: string, wasPlayed: boolean, host: Host): Turn {
	return defer(session, 'Dealing...', {name: 'dealNoGuess', input: [dailyKind, `daily ${date}`]}, (later, game) => {
		if (!game.ok) return refuse(later, game);
		const id = wasPlayed ? host.newId() : dailyId(date);
		const claimed = host.archive.claim(id);
		if (!claimed.ok) return refuse(later, claimed);
		const aids: Aid[] = wasPlayed ? ['retried'] : [];
		const match = createMatch(id, dailyKind, game.value, {daily: date, aids, timeLimit: later.timeLimit});
		const rule = `${wasPlayed ? 'You have played it, and only' : 'Only'} the first try counts.`;
		return beginGame(withKindOf(later, match), match, host, `The daily board of ${date}. ${rule}`);
	});
}

export function daily({session, host}: Situation): Turn {
	const date = todayOf(host);
	const inHand = matchInHand(session);
	const isInHand = inHand?.daily === date;
	if (isInHand && !isOver(inHand)) return refuse(session, fail('not-now', "This is today's board."));
	const wasPlayed = isInHand || host.archive.history().some(entry => entry.daily === date);
	const unfinished = wasPlayed ? undefined : host.archive.unfinishedDaily(date);
	return unfinished ? takeUp(session, unfinished, host) : dealDaily(session, date, wasPlayed, host);
}

type GameHandler<Type extends CommandType> = Handler<Type, Activity<'game'>>;

function isAtStake({self: {match}, session}: Situation<Activity<'game'>>): boolean {
	return session.frontEnd === 'screen' && match.daily !== undefined && countsFor(match, 'record') && !isOver(match);
}

/** For a command that is an aid. One slip of a finger would cost a streak of many days. */
export function askingFirst<Type extends CommandType>(aid: string, handler: GameHandler<Type>): GameHandler<Type> {
	return (situation, command) => {
		if (command.isConfirmed || !isAtStake(situation)) return handler(situation, command);
		const text = `${aid} means that today's daily will not count. Press y to go ahead.`;
		const confirmed = {...(command as Command), isConfirmed: true};
		return {session: situation.session, reply: {type: 'question', text, command: confirmed}};
	};
}
