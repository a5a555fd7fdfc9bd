import {checkMove, isSealing} from '../../engine/play';
import {isGuided, withStop} from '../../match/match';
import type {Handler} from '../behaviour';
import type {Activity} from '../session';
import {defer, tell} from '../turn';
import {matchInHand, withMatch} from './in-hand';

type MoveHandler = Handler<'move', Pick<Activity<'game'>, 'match'>>;

/** In a guided game, a move is played only once the coach has proven it. Taking a seal off claims nothing. */
export function guiding(handler: MoveHandler): MoveHandler {
	return (situation, command) => {
		const {self, session, host} = situation;
		const {game} = self.match;
		const {verb, cell, isIdle} = command;
		const isClaim = !isIdle && checkMove(game, verb, cell).ok && !(isSealing(verb) && game.seals[cell]);
		if (!isGuided(self.match) || !isClaim) return handler(situation, command);
		return defer(session, 'Checking...', {name: 'answerTo', input: [game, verb, cell]}, (later, answer) => {
			const match = matchInHand(later);
			if (!match) return tell(later);
			if (answer.isProven) return handler({self: {match}, session: later, host}, command);
			const feedback = {isRight: false, headline: 'Not proven.', text: answer.text, game, proof: answer.proof};
			return {session: withMatch(later, withStop(match)), reply: {type: 'exercise', feedback}};
		});
	};
}
