import type {Grid} from '../../engine/grid';
import type {Verb} from '../../engine/play';
import {fail, mapResult, ok, type Result} from '../../engine/result';
import {normaliseText} from '../../engine/text';
import {type Command, noGameError, type WithArgument} from '../commands';
import {parseKindWords} from './kind-words';
import {parseTypedCell} from './typos';

// The commands that can be typed, each with its words, its help text and the parser of its argument.

type Parser = (rest: string, grid?: Grid) => Result<Command>;

const onCell =
	(word: string, commandFor: (cell: number) => Command): Parser =>
	(rest, grid) => {
		if (!grid) return noGameError;
		if (!rest) return fail('not-a-cell', `Name the cell, as in ${word} B2.`);
		return mapResult(parseTypedCell(grid, normaliseText(rest)), commandFor);
	};

export const parseMove = (verb: Verb): Parser => onCell(verb, cell => ({type: 'move', verb, cell}));

const parseLook = onCell('look', cell => ({type: 'look', cell}));

const parseRow: Parser = (rest, grid) => {
	if (!grid) return noGameError;
	const number = /^\d+$/.test(normaliseText(rest)) ? Number(normaliseText(rest)) : 0;
	if (number >= 1 && number <= grid.height) return ok({type: 'row', row: number - 1});
	return fail('off-board', `row takes a number from 1 to ${grid.height}.`);
};

const parseNew: Parser = rest => mapResult(parseKindWords(normaliseText(rest)), request => ({type: 'new', request}));

export type CommandRow = {
	readonly words: readonly string[];
	readonly usage: string;
	readonly does: string;
	readonly takes: 'nothing' | 'a cell' | 'any text';
	readonly parse: Parser;
};

function move(verb: Verb, usage: string, does: string, ...aliases: string[]): CommandRow {
	return {words: [verb, ...aliases], usage, does, takes: 'a cell', parse: parseMove(verb)};
}

function withoutArgument(command: Command, does: string, ...aliases: string[]): CommandRow {
	const {type} = command;
	const parse: Parser = rest => (rest ? fail('usage', `Nothing goes after ${type}.`) : ok(command));
	return {words: [type, ...aliases], usage: type, does, takes: 'nothing', parse};
}

function withText(word: string, text: string, does: string, parse: Parser): CommandRow {
	return {words: [word], usage: `${word} ${text}`, does, takes: 'any text', parse};
}

function withArgument(type: WithArgument | 'analyse', text: string, does: string, ...aliases: string[]): CommandRow {
	const parse: Parser = argument => ok({type, argument});
	return {...withText(type, text, does, parse), words: [type, ...aliases]};
}

const parseReview: Parser = argument => ok(argument ? {type: 'review', argument} : {type: 'review-board'});

/** The parser, the spelling suggestions and the help of both front ends all read this table. */
export const commandTable: readonly CommandRow[] = [
	move('reveal', 'C5', 'reveal a cell, or chord on an open number'),
	move('seal', 'seal C5, s C5', 'put a seal on, or take it off', 's', 'flag'),
	move('unseal', 'unseal C5', 'take a seal off'),
	{words: ['look'], usage: 'look C5', does: 'a cell and its neighbours, in words', takes: 'a cell', parse: parseLook},
	withText('row', 'N', 'a row, in words', parseRow),
	withoutArgument({type: 'board'}, 'the board again'),
	withArgument('save', '[FILE]', 'show the save code; write it, or an .mbf board'),
	withArgument('load', '[CODE|FILE]', 'load a save code, .mbf, b=&m= link or Mines game ID', 'loads'),
	withText('new', '[KIND]', 'new 12, new expert, new 20x12 40 seal no-guess, new guided', parseNew),
	withoutArgument({type: 'retry'}, 'the same board from its start'),
	withoutArgument({type: 'undo'}, 'take the last move back, also one that lost'),
	withoutArgument({type: 'hint', depth: 'move'}, 'the easiest certain move and why, or the best guess', 'tip'),
	withArgument('why', '[N]', 'the steps of the hint, or of the Nth reveal in a review'),
	withoutArgument({type: 'odds'}, 'the chance of a mine under each hidden cell'),
	withText('review', '[N|FILE]', 'judge the game that has ended, a stored one, or a file', parseReview),
	withArgument('analyse', '[FILE|CODE|WxH]', 'the odds and proofs of any position', 'analyze'),
	withArgument('resume', '[N]', 'go back to the latest unfinished game, or the Nth'),
	withArgument('replay', '[N|FILE]', 'watch the latest finished game, the Nth, or a file'),
	withArgument('race', '[N|FILE|CODE]', 'play the board of a recorded game or a challenge, against its time'),
	withArgument('challenge', '[N]', 'a finished game as one word, for a friend to race'),
	withArgument('export', 'FILE', 'write this game with its moves, for replay'),
	withArgument('again', '[N]', 'in a review, play on from the loss or the Nth reveal'),
	withoutArgument({type: 'clicks'}, 'in a review, the fewest clicks that clear its board'),
	withArgument('learn', '[N]', 'go on learning, or open the Nth lesson', 'tutorial'),
	withArgument('course', '[N]', 'the map of lessons, drills and games, or its Nth step'),
	withArgument('drill', '[PATTERN]', 'a set of ten: mixed, or like drill 1-2, drill 1-2 plain'),
	withoutArgument({type: 'patterns'}, 'each pattern with its picture and its rule'),
	withArgument('games', '[WORDS]', 'your past games, or some: games expert won, games best'),
	withArgument('forget', 'N|imports', 'take a game, or all imported ones, out of your records'),
	withoutArgument({type: 'daily'}, "today's no-guess board, the same for everyone, by the date in UTC"),
	withArgument('stats', '[BOARD]', 'your progress and records, as in stats expert', 'records'),
	withoutArgument({type: 'pause'}, 'stop the clock'),
	withoutArgument({type: 'menu'}, 'go to the menu, where the game waits'),
	withoutArgument({type: 'settings'}, 'theme, cell size, glyphs, mouse and keys'),
	withoutArgument({type: 'help'}, 'this list', '?'),
	withoutArgument({type: 'quit'}, 'leave the game', 'exit', 'q'),
];

/** The terms that the help of both front ends explains. */
export const glossary = [
	['chord', 'reveal a number that has all its seals, to open its other neighbours at once'],
	['3BV', 'the fewest reveals that clear a board without chording; 3BV/s is your speed'],
	['efficiency', 'the 3BV that you cleared for each click; chords can take it past 100%'],
	['par', 'the time that players who win expert in under 50 s take for as much 3BV'],
	['ZiNi', 'the fewest clicks found for a board, with seals and chords'],
] as const;
