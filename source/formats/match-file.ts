import * as v from 'valibot';
import {statusOf} from '../engine/game';
import {cellName, parseCell} from '../engine/grid';
import {firstMoves} from '../engine/kind';
import {type Draft, draftOf, playInPlace, verbs} from '../engine/play';
import {type Failure, fail, ok, type Result} from '../engine/result';
import {inputLimit, quote, tidy} from '../engine/text';
import {aidNames, createMatch, kindOfGame, type Match, type Move} from '../match/match';
import type {Format} from './format';
import {decodeGame, encodeGame} from './save-code';

// docs/formats.md describes this format. What a released version wrote must always open.
const signature = 'minesweeper-match';
const version = 1;

export const matchFileLimit = 4 * inputLimit;

/** The lines before the moves. */
function header({kind, initial, aids, safeFirst, pendingSeed, daily, timeLimit}: Match): string {
	return [
		`${signature} ${version}`,
		`start ${encodeGame(initial)}`,
		`deal ${kind.noGuess ? 'no-guess' : kind.start}`,
		safeFirst && 'first safe',
		pendingSeed !== undefined && `seed ${encodeURIComponent(pendingSeed)}`,
		aids.length > 0 && `aids ${aids.join(' ')}`,
		daily && `daily ${daily}`,
		timeLimit && `limit ${timeLimit}`,
	]
		.flatMap(line => (line ? `${line}\n` : []))
		.join('');
}

function linesFrom({moves, initial, elapsed}: Match, first: number): string {
	const lines = moves.slice(first).map(({at, verb, cell}) => `${at} ${verb} ${cellName(initial, cell)}\n`);
	return `${lines.join('')}clock ${elapsed}\n`;
}

export const encodeMatch = (match: Match): string => header(match) + linesFrom(match, 0);

/** What to append to the file of `earlier` to make it one of `match`. Undefined where appending cannot do that. */
export function continuation(earlier: Match, match: Match): string | undefined {
	const {length} = earlier.moves;
	const sameHeader =
		earlier.initial === match.initial && earlier.aids === match.aids && earlier.pendingSeed === match.pendingSeed;
	if (!sameHeader || earlier.moves[length - 1] !== match.moves[length - 1]) return undefined;
	return length === match.moves.length && earlier.elapsed === match.elapsed ? '' : linesFrom(match, length);
}

const wrong = (message: string): Failure => fail('malformed', message);

function readDetail(match: Match, key: string, typed: string): Result<Partial<Match>> {
	const value = typed.toLowerCase();
	const aids = value.split(' ');
	if (key === 'deal' && v.is(v.picklist(firstMoves), value)) return ok({kind: {...match.kind, start: value}});
	if (key === 'deal' && value === 'no-guess') return ok({kind: {...match.kind, noGuess: true}});
	if (key === 'first' && value === 'safe') return ok({safeFirst: true});
	if (key === 'aids' && v.is(v.array(v.picklist(aidNames)), aids)) return ok({aids});
	if (key === 'daily' && /^\d{4}-\d\d-\d\d$/.test(value)) return ok({daily: value});
	if (key === 'limit' && /^[1-9]\d{0,12}$/.test(value)) return ok({timeLimit: Number(value)});
	try {
		if (key === 'seed' && match.initial.openCount === 0) return ok({pendingSeed: decodeURIComponent(typed)});
	} catch {
		// A broken escape makes it one more line that cannot be read.
	}
	return wrong(`${quote(`${key} ${typed}`.trim())} is no line of a recorded game.`);
}

/** The match shares these two, and they grow in place, so that reading stays linear. */
type Progress = {readonly game: Draft; readonly moves: Move[]};

function readMove({game, moves}: Progress, at: number, [word = '', ...place]: readonly string[]): Result<unknown> {
	const verb = verbs.find(known => known === word.toLowerCase());
	if (!verb) return wrong(`${quote(word)} is no move.`);
	const cell = parseCell(game, place.join(' '));
	if (!cell.ok) return cell;
	const played = playInPlace(game, verb, cell.value);
	if (played.ok) moves.push({at, verb, cell: cell.value});
	return played;
}

/** Takes one line after the start. */
function readLine(match: Match, progress: Progress, [word = '', ...rest]: readonly string[]): Result<Partial<Match>> {
	const key = word.toLowerCase();
	const time = key === 'clock' ? rest.join(' ') : key;
	if (!/^\d{1,13}$/.test(time)) {
		if (match.moves.length > 0) return wrong(`${quote(word)} starts no move.`);
		return readDetail(match, key, rest.join(' '));
	}
	const elapsed = Number(time);
	if (elapsed < match.elapsed) return wrong('The time runs backwards.');
	if (elapsed > (match.timeLimit ?? Infinity)) return wrong('The time is past the limit.');
	if (key === 'clock') return ok(statusOf(match.game) === 'playing' ? {elapsed} : {});
	const move = readMove(progress, elapsed, rest);
	if (!move.ok) return move;
	return ok(match.game.openCount > 0 ? {elapsed, pendingSeed: undefined} : {elapsed});
}

function wordsOf(line: string): string[] {
	const words = tidy(line).split(/[\s,;]+/);
	return words.filter(Boolean);
}

/** As much of the match as can be read, checked move by move, and what stopped the reading. */
export function readMatch(text: string): {match: Match; fault?: Failure} | {match?: undefined; fault: Failure} {
	const lines = text
		.split(/\r\n|\r|\n/)
		.map((line, index) => ({number: index + 1, words: wordsOf(line)}))
		.filter(({words}) => words.length > 0);
	const [name, stated = ''] = lines[0]?.words ?? [];
	if (name?.toLowerCase() !== signature || !/^[1-9]\d*$/.test(stated)) {
		return {fault: wrong(`It is no recorded game: it does not start with "${signature}" and a version.`)};
	}
	if (Number(stated) > version) return {fault: fail('newer', 'It comes from a newer version of Minesweeper.')};
	const [key, ...code] = lines[1]?.words ?? [];
	const initial = key?.toLowerCase() === 'start' ? decodeGame(code.join(' ')) : wrong('The start line is missing.');
	if (!initial.ok) return {fault: wrong(`Line ${lines[1]?.number ?? 2}: ${initial.message}`)};

	const progress: Progress = {game: draftOf(initial.value), moves: []};
	let match = createMatch(kindOfGame(initial.value), initial.value, progress);
	for (const {number, words} of lines.slice(2)) {
		const change = readLine(match, progress, words);
		if (!change.ok) return {match, fault: wrong(`Line ${number}: ${change.message}`)};
		match = {...match, ...change.value};
	}
	const isWhole = lines.at(-1)?.words[0]?.toLowerCase() === 'clock';
	return isWhole ? {match} : {match, fault: wrong('It is cut off: the last line is not the clock.')};
}

export const matchFile = {
	name: 'a recorded game',
	holds: 'recording',
	recognise: ({text}) => (tidy(text.slice(0, 100)).toLowerCase().startsWith(signature) ? 'surely' : undefined),
	read({text}) {
		const {match, fault} = readMatch(text);
		if (!match) return fault;
		return fault ?? ok(match);
	},
} satisfies Format;
