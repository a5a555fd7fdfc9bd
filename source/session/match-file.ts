import {type Game, statusOf} from '../engine/game';
import {cellName, parseCell} from '../engine/grid';
import {firstMoves} from '../engine/kind';
import {type Action, play} from '../engine/play';
import {type Failure, fail, ok, type Result} from '../engine/result';
import {decodeGame, encodeGame} from '../engine/save-code';
import {inputLimit, quote, tidy} from '../engine/text';
import {aidNames, createMatch, kindOfGame, type Match, type Move} from './match';

// docs/formats.md describes this format. What a released version wrote must always open.
const signature = 'minesweeper-match';
const version = 1;

export const matchFileLimit = 4 * inputLimit;

/** The lines before the moves. */
function header({kind, start, aids, safeFirst, pendingSeed, daily, timeLimit}: Match): string {
	return [
		`${signature} ${version}`,
		`start ${encodeGame(start)}`,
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

function linesFrom({moves, start, elapsed}: Match, first: number): string {
	const lines = moves.slice(first).map(({at, action, cell}) => `${at} ${action} ${cellName(start, cell)}\n`);
	return `${lines.join('')}clock ${elapsed}\n`;
}

export const encodeMatch = (match: Match): string => header(match) + linesFrom(match, 0);

/** What to append to the file of `earlier` to make it one of `match`. Undefined where appending cannot do that. */
export function continuation(earlier: Match, match: Match): string | undefined {
	const {length} = earlier.moves;
	const sameHeader =
		earlier.start === match.start && earlier.aids === match.aids && earlier.pendingSeed === match.pendingSeed;
	if (!sameHeader || earlier.moves[length - 1] !== match.moves[length - 1]) return undefined;
	return length === match.moves.length && earlier.elapsed === match.elapsed ? '' : linesFrom(match, length);
}

export const isMatchFile = (text: string): boolean => tidy(text.slice(0, 100)).toLowerCase().startsWith(signature);

const wrong = (message: string): Failure => fail('damaged', message);

function readSetting(match: Match, key: string, typed: string): Result<Partial<Match>> {
	const value = typed.toLowerCase();
	const start = firstMoves.find(name => name === value);
	const aids = value.split(' ').flatMap(word => aidNames.find(name => name === word) ?? []);
	if (key === 'deal' && start) return ok({kind: {...match.kind, start}});
	if (key === 'deal' && value === 'no-guess') return ok({kind: {...match.kind, noGuess: true}});
	if (key === 'first' && value === 'safe') return ok({safeFirst: true});
	if (key === 'aids' && aids.length === value.split(' ').length) return ok({aids});
	if (key === 'daily' && /^\d{4}-\d\d-\d\d$/.test(value)) return ok({daily: value});
	if (key === 'limit' && /^[1-9]\d{0,12}$/.test(value)) return ok({timeLimit: Number(value)});
	try {
		if (key === 'seed' && match.start.openCount === 0) return ok({pendingSeed: decodeURIComponent(typed)});
	} catch {
		// A broken escape makes it one more line that cannot be read.
	}
	return wrong(`${quote(`${key} ${typed}`.trim())} is no line of a recorded game.`);
}

function readMove(game: Game, at: number, words: readonly string[]): Result<{game: Game; move: Move}> {
	const action = words[0]?.toLowerCase() as Action;
	if (!['reveal', 'chord', 'seal', 'unseal'].includes(action)) return wrong(`${quote(words[0] ?? '')} is no move.`);
	const cell = parseCell(game, words.slice(1).join(' '));
	if (!cell.ok) return cell;
	const next = play(game, action, cell.value);
	return next.ok ? ok({game: next.value, move: {at, action, cell: cell.value}}) : next;
}

/** Takes one line after the start. A move goes onto `moves`, which the match shares, so that reading stays linear. */
function readLine(match: Match, moves: Move[], [word, ...rest]: readonly string[]): Result<Partial<Match>> {
	const key = word.toLowerCase();
	const time = key === 'clock' ? rest.join(' ') : key;
	if (!/^\d{1,13}$/.test(time)) {
		return moves.length === 0 ? readSetting(match, key, rest.join(' ')) : wrong(`${quote(word)} starts no move.`);
	}
	const elapsed = Number(time);
	if (elapsed < match.elapsed) return wrong('The time runs backwards.');
	if (elapsed > (match.timeLimit ?? Infinity)) return wrong('The time is past the limit.');
	if (key === 'clock') return ok(statusOf(match.game) === 'playing' ? {elapsed} : {});
	const read = readMove(match.game, elapsed, rest);
	if (!read.ok) return read;
	const {game, move} = read.value;
	moves.push(move);
	return ok({game, elapsed, ...(game.openCount > 0 && {pendingSeed: undefined})});
}

/** As much of the match as can be read, checked move by move, and what stopped the reading. */
export function readMatch(text: string): {match?: Match; fault?: Failure} {
	const lines = text
		.split(/\r\n|\r|\n/)
		.map((line, index) => ({
			number: index + 1,
			words: tidy(line)
				.split(/[\s,;]+/)
				.filter(Boolean),
		}))
		.filter(({words}) => words.length > 0);
	const [name, stated] = lines[0]?.words ?? [];
	if (name?.toLowerCase() !== signature || !/^[1-9]\d*$/.test(stated)) {
		return {fault: wrong(`It is no recorded game: it does not start with "${signature} ${version}".`)};
	}
	if (Number(stated) > version) return {fault: fail('newer', 'It comes from a newer version of Minesweeper.')};
	const [key, ...code] = lines[1]?.words ?? [];
	const start = key?.toLowerCase() === 'start' ? decodeGame(code.join(' ')) : wrong('The start line is missing.');
	if (!start.ok) return {fault: wrong(`Line ${lines[1]?.number ?? 2}: ${start.message}`)};

	const moves: Move[] = [];
	let match = createMatch(kindOfGame(start.value), start.value, {moves});
	for (const {number, words} of lines.slice(2)) {
		const change = readLine(match, moves, words);
		if (!change.ok) return {match, fault: wrong(`Line ${number}: ${change.message}`)};
		match = {...match, ...change.value};
	}
	const isWhole = lines.at(-1)?.words[0].toLowerCase() === 'clock';
	return isWhole ? {match} : {match, fault: wrong('It is cut off: the last line is not the clock.')};
}
