import * as v from 'valibot';
import {groupBy} from '../engine/collections';
import {type Game, statusOf} from '../engine/game';
import {cellName, parseCell} from '../engine/grid';
import {firstMoves, type Kind, levels} from '../engine/kind';
import {type Draft, mutableCopyOf, playInPlace, verbs} from '../engine/play';
import {type Failure, fail, malformed, mapResult, ok, type Result} from '../engine/result';
import {inputLimit, normaliseText, quote} from '../engine/text';
import {aidNames, createMatch, isGuided, kindOfGame, type Match, type Miss, type Move} from '../match/match';
import {checkRival, type Rival} from '../match/rival';
import {decodeGame, encodeGame} from './boards/save-code';
import type {Format} from './format';

// Reads and writes a match as text, as docs/formats.md describes it. What a release wrote must always open.
const signature = 'minesweeper-match';
const version = 4;

/** A game is written in the oldest version that holds it, so that older releases can open it. */
function versionFor(match: Match): number {
	if (match.rival) return 4;
	return isGuided(match) || match.hints ? 3 : 2;
}

export const matchFileLimit = 4 * inputLimit;

function rivalText(rival: Rival, grid: Game): string {
	const {won, hadHelp, firstReveal, milliseconds, openAtStart, openAtEnd, splits} = rival;
	const first = firstReveal === undefined ? 'open' : cellName(grid, firstReveal);
	const words = [won ? 'won' : 'lost', hadHelp ? 'helped' : 'unaided', first];
	return [...words, milliseconds, openAtStart, openAtEnd, ...splits].join(' ');
}

function readRival(text: string, initial: Game): Result<Rival> {
	const [, result, help, first = '', figures] = /^(won|lost) (helped|unaided) (\w+)((?: \d{1,13})+)$/.exec(text) ?? [];
	if (!figures) return malformed('The rival line cannot be read.');
	const [milliseconds = 0, openAtStart = 0, openAtEnd = 0, ...splits] = figures.trim().split(' ').map(Number);
	const firstReveal = first === 'open' ? ok(undefined) : parseCell(initial, first);
	if (!firstReveal.ok) return firstReveal;
	const outcome = {won: result === 'won', hadHelp: help === 'helped', milliseconds};
	return checkRival({...outcome, firstReveal: firstReveal.value, openAtStart, openAtEnd, splits}, initial);
}

function header(match: Match): string {
	const {kind, initial, aids, hints, stops, safeFirst, pendingSeed, daily, timeLimit, staysInView} = match;
	return [
		`${signature} ${versionFor(match)}`,
		`start ${encodeGame(initial)}`,
		`deal ${kind.noGuess ? 'no-guess' : kind.start}`,
		kind.level && `level ${kind.level}`,
		safeFirst && 'first safe',
		pendingSeed !== undefined && `seed ${encodeURIComponent(pendingSeed)}`,
		aids.length > 0 && `aids ${aids.join(' ')}`,
		hints && `hints ${hints}`,
		stops && `stops ${stops}`,
		daily && `daily ${daily}`,
		timeLimit && `limit ${timeLimit}`,
		staysInView && 'shown plain',
		match.rival && `rival ${rivalText(match.rival, initial)}`,
	]
		.flatMap(line => (line ? `${line}\n` : []))
		.join('');
}

export const clockLine = ({elapsed, game}: Match): string => `clock ${elapsed} ${game.openCount}\n`;

/** Writes the moves and misses that `earlier` lacks, in their order, and then the clock. */
function linesSince(earlier: Pick<Match, 'moves' | 'misses'>, match: Match): string {
	const line = ({at, verb, cell}: Move, mark = ''): string => `${at} ${mark}${verb} ${cellName(match.initial, cell)}\n`;
	const misses = groupBy(match.misses.slice(earlier.misses.length), ({after}) => after);
	const missLines = (after: number): string[] => (misses.get(after) ?? []).map(miss => line(miss, 'miss '));
	const first = earlier.moves.length;
	const lines = match.moves.slice(first).flatMap((move, index) => [line(move), ...missLines(first + index + 1)]);
	return [...missLines(first), ...lines, clockLine(match)].join('');
}

export const encodeMatch = (match: Match): string => header(match) + linesSince({moves: [], misses: []}, match);

const headerFields = ['initial', 'aids', 'hints', 'stops', 'pendingSeed', 'staysInView'] as const;

/** Returns the text to write over the clock line of `earlier`'s file, or undefined if the file must be rewritten. */
export function linesToAppend(earlier: Match, match: Match): string | undefined {
	const isPrefix = (before: readonly Move[], now: readonly Move[]): boolean => before.at(-1) === now[before.length - 1];
	const sameHeader = headerFields.every(field => earlier[field] === match[field]);
	const isLater =
		isPrefix(earlier.moves, match.moves) && isPrefix(earlier.misses, match.misses) && match.elapsed >= earlier.elapsed;
	return sameHeader && isLater ? linesSince(earlier, match) : undefined;
}

function readDetail(match: Match, key: string, typed: string): Result<Partial<Match>> {
	const value = typed.toLowerCase();
	const aids = value.split(' ');
	const withKind = (change: Partial<Kind>): Result<Partial<Match>> => ok({kind: {...match.kind, ...change}});
	if (key === 'deal' && v.is(v.picklist(firstMoves), value)) return withKind({start: value});
	if (key === 'deal' && value === 'no-guess') return withKind({noGuess: true});
	if (key === 'level' && v.is(v.picklist(levels), value)) return withKind({noGuess: true, level: value});
	if (key === 'first' && value === 'safe') return ok({safeFirst: true});
	if (key === 'shown' && value === 'plain') return ok({staysInView: true});
	if (key === 'aids' && v.is(v.array(v.picklist(aidNames)), aids)) return ok({aids});
	if ((key === 'hints' || key === 'stops') && /^\d{1,9}$/.test(value)) return ok({[key]: Number(value)});
	if (key === 'daily' && /^\d{4}-\d\d-\d\d$/.test(value)) return ok({daily: value});
	if (key === 'limit' && /^[1-9]\d{0,12}$/.test(value)) return ok({timeLimit: Number(value)});
	if (key === 'rival') return mapResult(readRival(value, match.initial), rival => ({rival}));
	try {
		if (key === 'seed' && match.initial.openCount === 0) return ok({pendingSeed: decodeURIComponent(typed)});
	} catch {
		// A broken escape makes it one more line that cannot be read.
	}
	return malformed(`${quote(`${key} ${typed}`.trim())} is no line of a recorded game.`);
}

/** The match shares these, and they grow in place, so that reading stays linear. */
type ReadState = {readonly game: Draft; readonly moves: Move[]; readonly misses: Miss[]};

function readMove({game, moves, misses}: ReadState, at: number, words: readonly string[]): Result<unknown> {
	const isMiss = words[0]?.toLowerCase() === 'miss';
	const [word = '', ...cellWords] = words.slice(Number(isMiss));
	const verb = verbs.find(known => known === word.toLowerCase());
	if (!verb) return malformed(`${quote(word)} is no move.`);
	const cell = parseCell(game, cellWords.join(' '));
	if (!cell.ok) return cell;
	if (isMiss) return ok(misses.push({at, verb, cell: cell.value, after: moves.length}));
	const played = playInPlace(game, verb, cell.value);
	if (played.ok) moves.push({at, verb, cell: cell.value});
	return played;
}

/** Reads one of the lines that follow the `start` line. */
function readLine(match: Match, state: ReadState, [word = '', ...rest]: readonly string[]): Result<Partial<Match>> {
	const key = word.toLowerCase();
	// The count after the clock is only for lists, which do not play the moves.
	const time = key === 'clock' ? rest.join(' ').replace(/ \d+$/, '') : key;
	if (!/^\d{1,13}$/.test(time)) {
		if (match.moves.length > 0) return malformed(`${quote(word)} starts no move.`);
		return readDetail(match, key, rest.join(' '));
	}
	const elapsed = Number(time);
	if (elapsed < match.elapsed) return malformed('The time runs backwards.');
	if (elapsed > (match.timeLimit ?? Infinity)) return malformed('The time is past the limit.');
	if (key === 'clock') return ok(statusOf(match.game) === 'playing' ? {elapsed} : {});
	const move = readMove(state, elapsed, rest);
	if (!move.ok) return move;
	return ok(match.game.openCount > 0 ? {elapsed, pendingSeed: undefined} : {elapsed});
}

const wordsOf = (line: string): string[] => normaliseText(line).match(/[^\s,;]+/g) ?? [];

/** Replays and checks each move. Returns as much as could be read, and what stopped it. A file holds no id. */
export function readMatch(text: string): {match: Match; fault?: Failure} | {match?: undefined; fault: Failure} {
	const lines = text
		.split(/\r\n|\r|\n/)
		.map((line, index) => ({number: index + 1, words: wordsOf(line)}))
		.filter(({words}) => words.length > 0);
	const [name, stated = ''] = lines[0]?.words ?? [];
	if (name?.toLowerCase() !== signature || !/^[1-9]\d*$/.test(stated)) {
		return {
			fault: malformed(`It is no recorded game: no .avf, .evf or .rmv, and it does not start with "${signature}".`),
		};
	}
	if (Number(stated) > version) return {fault: fail('newer', 'It comes from a newer version of Minesweeper.')};
	const [key, ...code] = lines[1]?.words ?? [];
	const initial = key?.toLowerCase() === 'start' ? decodeGame(code.join(' ')) : malformed('The start line is missing.');
	if (!initial.ok) return {fault: malformed(`Line ${lines[1]?.number ?? 2}: ${initial.message}`)};

	const state: ReadState = {game: mutableCopyOf(initial.value), moves: [], misses: []};
	let match = createMatch('', kindOfGame(initial.value), initial.value, state);
	for (const {number, words} of lines.slice(2)) {
		const change = readLine(match, state, words);
		if (!change.ok) return {match, fault: malformed(`Line ${number}: ${change.message}`)};
		match = {...match, ...change.value};
	}
	const isWhole = lines.at(-1)?.words[0]?.toLowerCase() === 'clock';
	return isWhole ? {match} : {match, fault: malformed('It is cut off: the last line is not the clock.')};
}

export const matchFile = {
	name: 'a recorded game',
	holds: 'recording',
	recognise: ({text}) => (normaliseText(text.slice(0, 100)).toLowerCase().startsWith(signature) ? 'surely' : undefined),
	read({text}) {
		const {match, fault} = readMatch(text);
		if (!match) return fault;
		return fault ?? ok(match);
	},
} satisfies Format;
