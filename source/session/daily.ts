import {defaultKind, type Kind, presets} from '../engine/kind';
import {createMatch, isOver} from './match';
import {takeUp} from './recall';
import {begin, defer, type Outcome, refuse, type Session, todayOf, type World} from './session';

// The kind and the seed are the same in every release.
const dailyKind: Kind = {...defaultKind, ...presets.intermediate, noGuess: true};

export function daily(session: Session, world: World): Outcome {
	const date = todayOf(world);
	const inHand = session.match?.daily === date ? session.match : undefined;
	if (inHand && !isOver(inHand)) return refuse(session, {message: "This is today's board."});
	const wasPlayed = inHand !== undefined || world.shelf.history().some(entry => entry.daily === date);
	for (const unfinished of wasPlayed ? [] : world.shelf.unfinished()) {
		if (unfinished.match.daily === date) return takeUp(session, unfinished);
	}
	return defer(session, 'Dealing...', 'dealNoGuess', [dailyKind, `daily ${date}`], (later, game) => {
		if (!game.ok) return refuse(later, game);
		const match = createMatch(dailyKind, game.value, {
			daily: date,
			aids: wasPlayed ? ['retried'] : [],
			timeLimit: later.timeLimit,
		});
		const text = `The daily board of ${date}. ${wasPlayed ? 'You have played it, and only' : 'Only'} the first try counts.`;
		return begin({...later, kind: dailyKind}, match, text);
	});
}
