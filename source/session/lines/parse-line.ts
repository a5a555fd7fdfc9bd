import type {Grid} from '../../engine/grid';
import {type Failure, fail, failQuoting, ok, type Result} from '../../engine/result';
import {normaliseText} from '../../engine/text';
import {looksLikeBoard} from '../../formats/formats';
import {type Command, type GameRequest, noGameError} from '../commands';
import {commandTable, parseMove} from './command-words';
import {kindWords, parseKindWords} from './kind-words';
import {namesCell, suggestion, toLatinLayout} from './typos';

// Turns a typed line into a command, on a board or in the menu.

export const commandWords = commandTable.flatMap(({words}) => words).filter(word => word.length > 1);

const cellAdvice = 'A cell alone reveals it, and s with a cell seals it.';
const positionAdvice = 'For a position, type analyse, and then paste its rows.';

export const shareAdvice = 'To share a finished game use challenge, and for a position use save.';

/** These subcommands work only from the shell. */
const shellWords = ['import', 'solve', 'generate', 'bot'];

const firstWord = (line: string): string => line.split(/\s/, 1)[0] ?? '';

/**
 * Parses a line that starts with a command word, and returns undefined for any other. The argument is kept as typed.
 */
export function parseCommandWord(line: string, grid?: Grid): Result<Command> | undefined {
	const [first = ''] = line.split(/[\s,]/, 1);
	const word = toLatinLayout(normaliseText(first)).toLowerCase();
	const row = commandTable.find(({words}) => words.includes(word));
	if (!row || /^save\s+code\s*:/i.test(line)) return undefined;
	return row.parse(line.slice(first.length).replace(/^[\s,]+/, ''), grid);
}

const noCommand = (word: string, advice: string): Failure => failQuoting('unknown', word, `is no command. ${advice}`);

function unknownWord(word: string, known: readonly string[], advice = 'Type help for the list.'): Failure {
	if (word.toLowerCase() === 'share') return noCommand(word, shareAdvice);
	if (shellWords.includes(word.toLowerCase())) {
		return failQuoting('unknown', word, 'is for the shell: quit, and see minesweeper --help.');
	}
	return noCommand(word, suggestion(word, known, advice));
}

/** Parses `f d2` and `sd2`: a key that seals, and then a cell. */
function parseShortSeal(text: string, grid: Grid): Result<Command> | undefined {
	const cell = text.slice(1).replace(/^[\s,]+/, '');
	if (!/^[sf]/i.test(toLatinLayout(text)) || !namesCell(cell)) return undefined;
	return parseMove('seal')(cell, grid);
}

/** `fd2` is a cell if the board has a column FD. Otherwise it seals D2. */
function parseBareCell(text: string, grid: Grid): Result<Command> {
	const reveal = parseMove('reveal')(text, grid);
	const isOffBoard = !reveal.ok && reveal.cause === 'off-board';
	return (isOffBoard && parseShortSeal(text, grid)) || reveal;
}

/** Parses `a1 s` and `a1 seal`: the cell first, and then the verb. */
function parseCellThenVerb(text: string, grid: Grid): Result<Command> | undefined {
	const lastWord = text.split(/[\s,]/).at(-1) ?? '';
	const cell = text.slice(0, -lastWord.length).replaceAll(',', ' ').trim();
	const word = toLatinLayout(lastWord).toLowerCase();
	const row = commandTable.find(({words}) => words.includes(word === 'f' ? 'seal' : word));
	return row?.takes === 'a cell' && namesCell(cell) ? row.parse(cell, grid) : undefined;
}

/** Refuses a line that is no command, with a guess at what it was meant to do. */
function unknownOnBoard(word: string, rest: string): Failure {
	const lowerCase = word.toLowerCase();
	if (kindWords.includes(lowerCase)) return noCommand(word, `Type new ${lowerCase} for such a game.`);
	if (namesCell(rest)) return unknownWord(word, commandWords, cellAdvice);
	return unknownWord(word, commandWords, word.includes('#') ? positionAdvice : undefined);
}

export function parseBoardLine(line: string, grid: Grid): Result<Command> {
	if (!line) return ok({type: 'go-on'});
	const text = normaliseText(line);
	if (namesCell(text)) return parseBareCell(text, grid);
	const worded = parseCommandWord(line, grid);
	if (worded) return worded;
	if (looksLikeBoard(text, true)) return ok({type: 'load', argument: text});
	const seal = parseShortSeal(text, grid);
	if (seal) return seal;
	const reversed = parseCellThenVerb(text, grid);
	if (reversed) return reversed;

	const word = firstWord(text);
	if (namesCell(word)) return fail('usage', 'Give one cell a line.');
	if (/^\d+$/.test(word)) return fail('not-a-cell', 'A cell is a letter and a number, like B2.');
	return unknownOnBoard(word, text.slice(word.length).trim());
}

/** In the menu, a bare number of mines means the 8x8 board, whatever was played before. */
function withDefaultBoard(request: GameRequest): GameRequest {
	const namesBoard = request.preset ?? request.size ?? request.rules;
	return namesBoard ? request : {...request, preset: 'classic'};
}

/** In the menu, a line may also be whatever `new` takes. */
export function parseWelcomeLine(line: string): Result<Command> {
	const text = normaliseText(line);
	const asKind = parseKindWords(toLatinLayout(text));
	if (asKind.ok) return ok({type: 'new', request: withDefaultBoard(asKind.value)});
	const worded = parseCommandWord(line);
	if (worded) return worded;
	if (looksLikeBoard(text, false)) return ok({type: 'load', argument: text});
	if (asKind.cause !== 'unknown') return asKind;

	const word = firstWord(text);
	if (namesCell(word)) return noGameError;
	if (/^\d/.test(word) || kindWords.includes(word.toLowerCase())) return asKind;
	return unknownWord(word, [...kindWords, ...commandWords]);
}
