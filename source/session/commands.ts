import {type Grid, isCellName, parseCell} from '../engine/grid';
import type {Wish} from '../engine/kind';
import type {Action} from '../engine/play';
import {fail, ok, type Result} from '../engine/result';
import {quote, tidy} from '../engine/text';
import {looksLikeBoard} from './load';
import type {Match} from './match';
import type {Outcome, Session} from './session';
import {nearest, parseWish, wishWords} from './wish';

type WithArgument = 'save' | 'load' | 'export' | 'resume' | 'replay';
type Bare = 'retry' | 'hint' | 'odds' | 'review' | 'daily' | 'stats' | 'pause' | 'help' | 'quit';

export type Command =
	| {readonly type: 'line'; readonly text: string}
	| {readonly type: 'move'; readonly action: Action; readonly cell: number}
	| {readonly type: 'new'; readonly wish: Wish}
	| {readonly type: WithArgument; readonly argument: string}
	| {readonly type: 'review'; readonly match?: Match}
	| {readonly type: Exclude<Bare, 'review'> | 'tick' | 'unpause' | 'cancel' | 'take-back' | 'toggle-no-guess'}
	| {readonly type: 'job-done'; finish(session: Session): Outcome};

type Parser = (rest: string, grid?: Grid) => Result<Command>;

export const noGame = fail('no-game', 'There is no game yet: give a number of mines, a preset or load.');

const move =
	(action: Action): Parser =>
	(rest, grid) => {
		if (!grid) return noGame;
		if (!rest) return fail('no-cell', `Name the cell, as in ${action} B2.`);
		const cell = parseCell(grid, tidy(rest));
		return cell.ok ? ok({type: 'move', action, cell: cell.value}) : cell;
	};

const bare =
	(type: Bare): Parser =>
	rest =>
		rest ? fail('extra', `Nothing goes after ${type}.`) : ok({type});

const withArgument =
	(type: WithArgument): Parser =>
	argument =>
		ok({type, argument});

const newGame: Parser = rest => {
	const wish = parseWish(tidy(rest));
	return wish.ok ? ok({type: 'new', wish: wish.value}) : wish;
};

/** Feeds the parser, the suggestions and both front ends' help. */
export const commandTable: readonly {words: readonly string[]; usage: string; does: string; parse: Parser}[] = [
	{words: ['reveal'], usage: 'C5', does: 'reveal a cell, or chord on an open number', parse: move('reveal')},
	{words: ['seal', 's', 'flag'], usage: 'seal C5, s C5', does: 'put a seal on, or take it off', parse: move('seal')},
	{words: ['unseal'], usage: 'unseal C5', does: 'take a seal off', parse: move('unseal')},
	{
		words: ['save'],
		usage: 'save [FILE]',
		does: 'show the save code; write it, or an .mbf board',
		parse: withArgument('save'),
	},
	{
		words: ['load', 'loads'],
		usage: 'load [CODE|FILE]',
		does: 'load a save code, .mbf, b=&m= link or Mines game ID',
		parse: withArgument('load'),
	},
	{words: ['new'], usage: 'new [KIND]', does: 'new 12, new expert, new 20x12 40 seal no-guess', parse: newGame},
	{words: ['retry'], usage: 'retry', does: 'the same board from its start', parse: bare('retry')},
	{
		words: ['hint', 'tip'],
		usage: 'hint',
		does: 'the easiest certain move and why, or the best guess',
		parse: bare('hint'),
	},
	{words: ['odds'], usage: 'odds', does: 'the chance of a mine under each hidden cell', parse: bare('odds')},
	{words: ['review'], usage: 'review', does: 'after a game: was each reveal certain or a guess', parse: bare('review')},
	{
		words: ['resume'],
		usage: 'resume [N]',
		does: 'go back to the latest unfinished game, or the Nth',
		parse: withArgument('resume'),
	},
	{
		words: ['replay'],
		usage: 'replay [N|FILE]',
		does: 'watch the latest finished game, the Nth, or a file',
		parse: withArgument('replay'),
	},
	{
		words: ['export'],
		usage: 'export FILE',
		does: 'write this game with its moves, for replay',
		parse: withArgument('export'),
	},
	{words: ['daily'], usage: 'daily', does: "today's no-guess board, the same for everyone", parse: bare('daily')},
	{words: ['stats'], usage: 'stats', does: 'games, streaks and best times', parse: bare('stats')},
	{words: ['pause'], usage: 'pause', does: 'stop the clock', parse: bare('pause')},
	{words: ['help', '?'], usage: 'help', does: 'this list', parse: bare('help')},
	{words: ['quit', 'exit', 'q'], usage: 'quit', does: 'leave the game', parse: bare('quit')},
];

const knownWords = commandTable.flatMap(({words}) => words).filter(word => word.length > 1);

/** Undefined where the line does not start with a command word. What follows the word is kept as typed. */
export function parseWorded(line: string, grid?: Grid): Result<Command> | undefined {
	const [first] = line.split(/[\s,]/, 1);
	const entry = commandTable.find(({words}) => words.includes(tidy(first).toLowerCase()));
	if (!entry || /^save\s+code\s*:/i.test(line)) return undefined;
	return entry.parse(line.slice(first.length).replace(/^[\s,]+/, ''), grid);
}

/** Without a grid, the line answers the welcome question. */
export function parseLine(line: string, grid?: Grid): Result<Command> {
	const text = tidy(line);
	if (grid && isCellName(text)) return move('reveal')(text, grid);
	const worded = parseWorded(line, grid);
	const wish = grid ? undefined : newGame(text);
	if (wish?.ok) return wish;
	if (worded) return worded;
	if (looksLikeBoard(text, grid !== undefined)) return ok({type: 'load', argument: text});
	if (wish && wish.cause !== 'unknown') return wish;

	const [word] = text.split(/\s/, 1);
	if (isCellName(word)) return grid ? fail('extra', 'Give one cell a line.') : noGame;
	if (/^\d+$/.test(word) && grid) return fail('not-a-cell', 'A cell is a letter and a number, like B2.');
	if (wish && (/^\d/.test(word) || wishWords.includes(word.toLowerCase()))) return wish;
	const meant = nearest(word, grid ? knownWords : [...knownWords, ...wishWords]);
	return fail('unknown', `${quote(word)} is no command. Did you mean ${meant}?`);
}
