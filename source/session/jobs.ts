import type {Game} from '../engine/game';
import {cluesOf} from '../solver/clues';
import {dealNoGuess} from '../solver/no-guess';
import {analyseReal, type Odds} from '../solver/odds';
import {hintFor} from './hint';
import {reviewOf} from './review';

function oddsFor(game: Game): Odds {
	const {exact, chances} = analyseReal(cluesOf(game));
	return {exact, chances};
}

/** The work that can take long. It goes from plain data to plain data, so a front end may run it on another thread. */
const jobs = {dealNoGuess, hintFor, oddsFor, reviewOf};

export type Jobs = typeof jobs;
export type Job = {readonly name: keyof Jobs; readonly input: readonly unknown[]};

export const runJob = ({name, input}: Job): unknown => (jobs[name] as (...input: unknown[]) => unknown)(...input);
