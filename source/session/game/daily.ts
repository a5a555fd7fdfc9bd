import {fail} from '../../engine/result';
import {dailyId, dailyKind, dailySeed, isStreakAtStake} from '../../match/daily';
import {type Aid, createMatch, isOver} from '../../match/match';
import type {Handler, HandlerContext} from '../behaviour';
import type {Command, CommandType} from '../commands';
import {type Host, todayOf} from '../host';
import type {Activity, Session} from '../session';
import {defer, refuse, type Turn} from '../turn';
import {beginGame, currentMatch} from './current-game';
import {resumeStored, withKindOf} from './resume';

// The `daily` command, and the confirmation that guards a daily against aids. Its rules are in `match/daily.ts`.

function dealDaily(session: Session, date: string, wasPlayed: boolean, host: Host): Turn {
	return defer(session, 'Dealing...', {name: 'dealNoGuess', input: [dailyKind, dailySeed(date)]}, (later, game) => {
		if (!game.ok) return refuse(later, game);
		const id = wasPlayed ? host.newId() : dailyId(date);
		const locked = host.archive.lockNewGame(id);
		if (!locked.ok) return refuse(later, locked);
		const aids: Aid[] = wasPlayed ? ['retried'] : [];
		const match = createMatch(id, dailyKind, game.value, {daily: date, aids, timeLimit: later.timeLimit});
		const rule = `${wasPlayed ? 'You have played it, and only' : 'Only'} the first try counts.`;
		return beginGame(withKindOf(later, match), match, host, `The daily board of ${date} (UTC). ${rule}`);
	});
}

export function openDaily({session, host}: HandlerContext): Turn {
	const date = todayOf(host);
	const current = currentMatch(session);
	const isCurrent = current?.daily === date;
	if (isCurrent && !isOver(current)) return refuse(session, fail('not-now', "This is today's board."));
	const wasPlayed = isCurrent || host.archive.history().some(entry => entry.daily === date);
	const unfinished = wasPlayed ? undefined : [...host.archive.unfinished()].find(({outline}) => outline.daily === date);
	return unfinished ? resumeStored(session, unfinished, host) : dealDaily(session, date, wasPlayed, host);
}

type GameHandler<Type extends CommandType> = Handler<Type, Activity<'game'>>;

/** Makes an aid ask for confirmation during a daily, where one wrong key would end a streak of many days. */
export function confirmedInDaily<Type extends CommandType>(aid: string, handler: GameHandler<Type>): GameHandler<Type> {
	return (context, command) => {
		const mustAsk = context.session.frontEnd === 'screen' && isStreakAtStake(context.self.match);
		if (command.isConfirmed || !mustAsk) return handler(context, command);
		const text = `${aid} means that today's daily will not count. Press y to go ahead.`;
		const confirmed = {...(command as Command), isConfirmed: true};
		return {session: context.session, reply: {type: 'question', text, command: confirmed}};
	};
}
