import {deal} from '../engine/deal';
import type {Game} from '../engine/game';
import {chooseKind, type KindRequest} from '../engine/kind';
import {nthSeed} from '../engine/random';
import {type Aid, createMatch, type Match, withAid} from '../match/match';
import {beginGame} from './activities/game';
import type {Session} from './session';
import {defer, refuse, type Turn} from './turn';

export function newGame(session: Session, request: KindRequest): Turn {
	const chosen = chooseKind(request, session.kind);
	if (!chosen.ok) return refuse(session, chosen);
	const kind = chosen.value;
	const seed = nthSeed(session.seed, session.deals);
	const begin = (later: Session, game: Game, pendingSeed?: string): Turn => {
		const aids: Aid[] = session.seeded ? ['seeded'] : [];
		const match = createMatch(kind, game, {aids, timeLimit: session.timeLimit, pendingSeed});
		return beginGame({...later, kind, deals: session.deals + 1}, match);
	};
	if (!kind.noGuess) return begin(session, deal(kind, seed), kind.start === 'any' ? undefined : seed);
	return defer(session, 'Dealing...', {name: 'dealNoGuess', input: [kind, seed]}, (later, game) =>
		// Asking again must not repeat the search that failed.
		game.ok ? begin(later, game.value) : refuse({...later, deals: session.deals + 1}, game),
	);
}

export function retry(session: Session, {kind, initial, aids, pendingSeed, daily, timeLimit}: Match): Turn {
	const match = createMatch(kind, initial, {aids, pendingSeed, daily, timeLimit});
	// Before the first reveal there was nothing to learn about the board.
	return beginGame(session, pendingSeed === undefined ? withAid(match, 'retried') : match, 'The same board again.');
}
