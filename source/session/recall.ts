import {progressOf} from '../engine/game';
import {kindName} from '../engine/kind';
import {fail, ok, type Result} from '../engine/result';
import {decodeText, plural, quote} from '../engine/text';
import {inFile, unquoted} from './load';
import type {Match} from './match';
import {matchFileLimit, readMatch} from './match-file';
import {clockOf} from './sentences';
import {begin, type Outcome, refuse, type Session, type Unfinished, type World} from './session';

export const matchSummary = (match: Match): string =>
	`${kindName(match.kind)}, ${progressOf(match.game)}, ${clockOf(match)}`;

/** Games are counted back from the latest, which is 1. */
const ordinalOf = (argument: string): number | undefined =>
	/^\d*$/.test(argument) ? Number(argument || 1) : undefined;

function noSuchGame(kind: string, count: number): {message: string} {
	const message = `There is no such game: ${plural(count, `${kind} game`)} can be picked, and the latest is 1.`;
	return {message: count === 0 ? `There is no ${kind} game yet.` : message};
}

export function takeUp(session: Session, {match, take}: Unfinished): Outcome {
	take();
	return begin({...session, kind: match.kind}, match, 'Resumed.');
}

export function resume(session: Session, argument: string, {shelf}: World): Outcome {
	const wanted = ordinalOf(argument);
	if (wanted === undefined) return refuse(session, {message: `resume takes a number, not ${quote(argument)}.`});
	let count = 0;
	for (const unfinished of shelf.unfinished()) if (++count === wanted) return takeUp(session, unfinished);
	return refuse(session, noSuchGame('unfinished', count));
}

function readReplayFile(path: string, world: World): Result<Match> {
	const file = world.readFile(path, matchFileLimit);
	if (!file.ok) return file;
	const {match, fault} = readMatch(decodeText(file.value));
	return match && !fault ? ok(match) : inFile(path, fault ?? fail('damaged', 'It cannot be read.'));
}

export function replay(session: Session, argument: string, world: World): Outcome {
	const wanted = ordinalOf(argument);
	const games = wanted === undefined ? [] : world.shelf.finished();
	const found = wanted === undefined ? readReplayFile(unquoted(argument), world) : games[wanted - 1]?.();
	if (!found?.ok) return refuse(session, found ?? noSuchGame('finished', games.length));
	return {session, reply: {type: 'replay', match: found.value}};
}
