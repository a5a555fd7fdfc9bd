import {deal} from '../engine/deal';
import {chooseKind, type Wish} from '../engine/kind';
import {nthSeed} from '../engine/random';
import {createMatch, type Match, withAid} from './match';
import {begin, type Outcome, refuse, type Session} from './session';

export function newGame(session: Session, wish: Wish): Outcome {
	const chosen = chooseKind(wish, session.kind);
	if (!chosen.ok) return refuse(session, chosen);
	const kind = chosen.value;
	const seed = nthSeed(session.seed, session.deals);
	const match = createMatch(kind, deal(kind, seed), {
		aids: session.seeded ? ['seeded'] : [],
		timeLimit: session.timeLimit,
		pendingSeed: kind.start === 'any' ? undefined : seed,
	});
	return begin({...session, kind, deals: session.deals + 1}, match);
}

export function retry(session: Session, {kind, start, aids, pendingSeed, daily, timeLimit}: Match): Outcome {
	const match = createMatch(kind, start, {aids, pendingSeed, daily, timeLimit});
	// Before the first reveal there was nothing to learn about the board.
	return begin(session, pendingSeed === undefined ? withAid(match, 'retried') : match, 'The same board again.');
}
