import {andThen, type Failure, fail, type Result} from '../../engine/result';
import {plural} from '../../engine/text';
import {readRecording} from '../../formats/formats';
import {matchFileLimit} from '../../formats/match-file';
import {countsFor} from '../../match/counts';
import {isOver, type Match} from '../../match/match';
import type {HandlerContext} from '../behaviour';
import {currentMatch} from '../game/current-game';
import type {Host} from '../host';
import {inFile, openSource, pathOf} from '../player-files';

/** Games are counted back from the latest, which is 1. */
export const parseGameNumber = (argument: string): number | undefined =>
	/^\d*$/.test(argument) ? Number(argument || 1) : undefined;

export function noSuchGame(state: 'finished' | 'unfinished', count: number): Failure {
	if (count === 0) return fail('no-such-game', `There is no ${state} game yet.`);
	const range = `${plural(count, `${state} game`)} can be picked, and the latest is 1`;
	return fail('no-such-game', `There is no such game: ${range}.`);
}

const openRecording = (path: string, host: Host): Result<Match> =>
	andThen(openSource(path, host, matchFileLimit), source => inFile(path, readRecording(source)));

/** Finds a finished game by its number, or a file by its name. */
export function findRecording(argument: string, host: Host): Result<Match> {
	const wanted = parseGameNumber(argument);
	if (wanted === undefined) return openRecording(pathOf(argument), host);
	const games = host.archive.finished();
	return games[wanted - 1]?.open() ?? noSuchGame('finished', games.length);
}

const boardInPlay = fail(
	'not-now',
	'That is the board of your game in progress, and its clock would stop. Finish it first.',
);

/** Like `findRecording`, but refuses the current game's board while that game can still set a record. */
export function recordingToShow({session, host}: HandlerContext, argument: string): Result<Match> {
	const found = findRecording(argument, host);
	const current = currentMatch(session);
	if (!found.ok || !current || isOver(current) || !countsFor(current, 'record')) return found;
	return current.game.mineMask.join() === found.value.game.mineMask.join() ? boardInPlay : found;
}
