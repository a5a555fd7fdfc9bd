import {deal} from '../engine/deal';
import type {Game} from '../engine/game';
import {chooseKind, type Wish} from '../engine/kind';
import {nthSeed} from '../engine/random';
import {type Aid, createMatch, type Match, withAid} from './match';
import {begin, defer, type Outcome, refuse, type Session} from './session';

export function newGame(session: Session, wish: Wish): Outcome {
	const chosen = chooseKind(wish, session.kind);
	if (!chosen.ok) return refuse(session, chosen);
	const kind = chosen.value;
	const seed = nthSeed(session.seed, session.deals);
	const start = (later: Session, game: Game, pendingSeed?: string): Outcome => {
		const aids: Aid[] = session.seeded ? ['seeded'] : [];
		const match = createMatch(kind, game, {aids, timeLimit: session.timeLimit, pendingSeed});
		return begin({...later, kind, deals: session.deals + 1}, match);
	};
	if (!kind.noGuess) return start(session, deal(kind, seed), kind.start === 'any' ? undefined : seed);
	return defer(session, 'Dealing...', 'dealNoGuess', [kind, seed], (later, game) =>
		// Asking again must not repeat the search that failed.
		game.ok ? start(later, game.value) : refuse({...later, deals: session.deals + 1}, game),
	);
}

export function retry(session: Session, {kind, start, aids, pendingSeed, daily, timeLimit}: Match): Outcome {
	const match = createMatch(kind, start, {aids, pendingSeed, daily, timeLimit});
	// Before the first reveal there was nothing to learn about the board.
	return begin(session, pendingSeed === undefined ? withAid(match, 'retried') : match, 'The same board again.');
}
