import {readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {hintFor} from '../../source/coach/hint/hint';
import {cellName} from '../../source/engine/grid';
import {frontBoard} from '../../source/session/activities';
import {runJob} from '../../source/session/jobs';
import {commandTable} from '../../source/session/lines/command-words';
import {textOf} from '../../source/tui/input/field';
import {scratchFolder} from '../support/scratch';
import {click, down, escapeKey, left, open, paste, right} from '../support/screen';
import {corners} from '../support/sessions';

/** C3 and A1 are mines, and so is a cell further down. B1 is open. */
const mineOnC3 = 'load 0000001400040001 2';
const unsaved = {readOnly: true, home: scratchFolder()};
const [fast, slow] = [10, 5000];

/** An arrow there and back ends the run of keys. */
const settled = game => game.type(right, left);

function moveTo(game, cell) {
	const {width} = frontBoard(game.player.session).match.game;
	return game.type('\x1B[H\x1B[5~', right.repeat(cell % width), down.repeat(Math.floor(cell / width)));
}

function onProvenCell(game) {
	return moveTo(game, hintFor(frontBoard(game.player.session).match.game, 0).cell);
}

const expert = () => open('expert', unsaved).type('jjjjlllll ');

const starts = {
	'a hidden cell': () => open(mineOnC3, unsaved).type(down, down, right, right),
	'a sealed mine': () => settled(open(mineOnC3, unsaved).type('jjlls')),
	'a number that would chord': () => open(mineOnC3, unsaved).type('s', right),
	'a board with no move': () => open('10', unsaved),
	expert,
	'a wide board': () => open('255x3 40', unsaved).type(' '),
	'a lost board': () => open(mineOnC3, unsaved).type(' '),
	'the daily': () => open('daily', unsaved),
	'a guided game': () => open('6x6 guided', unsaved),
	'a lesson': () => open('learn 2', unsaved),
	'the answer of a lesson': () => onProvenCell(open('learn 2', unsaved)),
	'a drill': () => open('drill 1-1', {seeded: true, ...unsaved}),
	'the answer of a drill': () => onProvenCell(open('drill 1-2', {seeded: true, ...unsaved})),
};

/** All that keys and lines may change, without the times. */
function stateOf(game) {
	const {player, front, process} = game;
	const {activities, kind, deals} = player.session;
	const boards = activities.map(({type, match, isOver, tries, said}) => ({
		type,
		...{isOver, said, tries: tries?.map(({isRight}) => isRight)},
		...{game: match?.game, aids: match?.aids, hints: match?.hints, stops: match?.stops},
		moves: match?.moves.map(({verb, cell}) => [verb, cell]),
		misses: match?.misses.length,
	}));
	player.commit();
	const {notebook} = player.host;
	return {
		...{boards, kind, deals, quits: process.quit.mock.calls.length},
		notes: [notebook.read('drills')?.answers.map(({isRight}) => isRight), notebook.read('lessons')],
		screen: [front.type, front.viewport?.cursor, front.field, front.question?.text, front.odds !== undefined],
		message: front.message?.text.replace(/[\d.]+ s\b/g, ''),
	};
}

const noteOf = game => game.store.snapshot().context.run?.note;

/** Where the game asks, typing the line again is the answer. */
function expectAsAtThePrompt(start, line, gap) {
	const atPrompt = start().type(':', paste(line), '\r');
	const onBoard = start().typeSlowly(`${line}\r`, gap);
	if (noteOf(onBoard)) onBoard.typeSlowly(`${line}\r`, gap);
	expect(stateOf(onBoard), line).toEqual(stateOf(atPrompt));
}

/** Only `q` waits, so a line that starts with it cannot be typed slowly. */
const gapFor = (line, gap) => (/^(. )?q|^[sf]q/i.test(line) ? fast : gap);
const gap = fc.constantFrom(fast, slow);

describe('a first line does what it does at the prompt', () => {
	test('every cell of expert, and every spelling in each of its rows and columns', () => {
		for (let cell = 0; cell < 480; cell++) {
			const [, letters, number] = /(\D+)(\d+)/.exec(cellName({width: 30}, cell));
			const spellings = [letters.toLowerCase() + number, letters + number, number + letters.toLowerCase()];
			const name = spellings[(cell + Number(number)) % 3];
			const seal = ['s ', 'f ', 's', 'seal '][cell % 4] + name;
			for (const line of [name, seal]) expectAsAtThePrompt(expert, line, gapFor(line, cell % 2 ? slow : fast));
		}
	});

	test.each(Object.keys(starts))('every command and cell, with the cursor on %s', name => {
		const cell = fc.constantFrom('c2', 'h2', 's2', 'f1', 'n2', 'p1', 'r3', 'u1', 'o2', 't1', 'q2', '2l', 'ha2', 'z99');
		const rest = {nothing: fc.constant(''), 'a cell': cell, 'any text': fc.constantFrom('', '2', 'hjkl/qs t')};
		// Saving under these names would write files, and one letter by itself is a key.
		const commands = commandTable.flatMap(({words, takes}) =>
			words
				.filter(word => word.length > 1 || takes === 'a cell')
				.map(word => (['save', 'export'].includes(word) ? rest.nothing : rest[takes]).map(text => `${word} ${text}`)),
		);
		const cells = [cell, cell.map(text => `f ${text}`), cell.map(text => `${text} s`)];
		const check = (text, isLoud, pace) => {
			const line = (isLoud ? text.toUpperCase() : text).trim();
			// Without a column HA, this is a step and A2.
			fc.pre(name === 'a wide board' || !/^ha2/i.test(line));
			expectAsAtThePrompt(starts[name], line, gapFor(line, pace));
		};
		const runs = line => (cells.includes(line) ? 14 : 1);
		for (const [seed, line] of [...commands, ...cells].entries()) {
			fc.assert(fc.property(line, fc.boolean(), gap, check), {numRuns: runs(line), seed: seed + name.length});
		}
	});

	test.each(['https://example.org/?b=88&m=8200000000000', 'Save code: 102 0', 'ff00000000000001 2', 'svae', 'hlep'])(
		'%s',
		line => expectAsAtThePrompt(expert, line, slow),
	);
});

test('the same keys give the same game, 10 ms and 5 s apart', () => {
	const key = fc.constantFrom(...'hjklhjklsfs  tounypr5a:\r\x7F', down, right, '\t');
	const line = fc.constantFrom('c2', 's c2', 'sb3', 'h1', '3l', 'look b2', 'undo', 'new', 'yes', 'no', 'hint', 'stats');
	const keys = fc.array(
		fc.oneof(
			{weight: 3, arbitrary: key.map(one => [one])},
			line.map(text => [...text, '\r']),
		),
		{
			maxLength: 16,
			size: 'max',
		},
	);
	const play = (name, sequence, pause) => {
		const game = starts[name]();
		for (const one of sequence.flat()) game.wait(pause).type(one);
		// What is said of a game that is left goes by its length in time.
		return [{...stateOf(game), message: undefined}, game.store.snapshot().context.run];
	};
	fc.assert(
		fc.property(fc.constantFrom(...Object.keys(starts)), keys, (name, sequence) => {
			expect(play(name, sequence, slow)).toEqual(play(name, sequence, fast));
		}),
	);
});

describe.each([fast, 500, slow])('at %i ms a key', pause => {
	const after = (keys, game = open(mineOnC3)) => game.typeSlowly(keys, pause);

	test.each([
		['s c3\rs c5\r', ['seal C3', 'seal C5']],
		['ll5c\r', ['reveal C5']],
		['l5c\r', ['reveal C5']],
		['ls c5\r', ['seal C5']],
		['f7\r', ['reveal F7']],
		['ttb3\r', ['reveal B3']],
		['a1 s\r', ['seal A1']],
		['sjsave\r', ['seal A1']],
		['s jsave\r', ['seal A1']],
		['sjsl', ['seal A1', 'seal A2']],
		['row 3\r', []],
		['look c4\r', []],
		['h6\x7F5\r', ['reveal H5']],
		['sb\x7Fave\r', []],
		['i\x7Fj ', ['reveal A2']],
	])('%j makes the moves %j', (keys, moves) => {
		expect(after(keys).moves).toEqual(moves);
	});

	test('a seal, a step and a reveal each act at once', () => {
		const game = open(mineOnC3);
		const seen = [...'sj '].map(key => [after(key, game).moves.length, game.cursor]);
		expect(seen).toEqual([
			[1, 'A1'],
			[1, 'A2'],
			[2, 'A2'],
		]);
	});

	test('a space after s is refused on a sealed cell, and waits for a second one where it would open something', () => {
		expect(after('s ').panel).toContain('A1 is sealed');
		for (const keys of ['jss ', 'sls ']) {
			const game = after(keys);
			expect([game.player.match.game.openCount, game.panel]).toEqual([
				1,
				expect.stringContaining('space again to reveal'),
			]);
			expect(after(' ', game).player.match.game.openCount).toBeGreaterThan(1);
		}
	});

	test('s and then a4 may be two things, so the game asks', () => {
		const asked = () => after('sa4\r', open(mineOnC3).type(down));
		expect([asked().moves, asked().panel]).toEqual([['seal A2'], expect.stringContaining('s a4 seals it')]);
		expect(after('\r', asked()).moves).toEqual(['seal A2', 'reveal A4']);
		expect(after('s a4\r', asked()).moves).toEqual(['seal A4']);
		expect(after('b4\r', asked()).moves).toEqual(['seal A2', 'reveal B4']);
		expect(asked().type(escapeKey).moves).toEqual(['seal A2']);
	});

	test('s and then the name of an open cell asks about its chord, and offers no seal', () => {
		const game = after('sb3\r', open(mineOnC3).type(':b3\r', right));
		expect([game.moves, game.panel]).toEqual([['reveal B3', 'seal C3'], expect.stringContaining('Chord on B3?')]);
		expect(game.type('\r').moves).toEqual(['reveal B3', 'seal C3', 'reveal B3']);
	});

	test('the run goes on through a pause, and the paused time stays out of the game', () => {
		const game = after('sp', open('20x2 4').type('a1 s\r', escapeKey, right));
		const {elapsed} = game.player.match;
		expect(after('2\r', game).panel).toContain('Reveal or seal P2?');
		expect([game.type('s p2\r').moves, game.player.match.elapsed]).toEqual([['seal A1', 'seal P2'], elapsed]);
	});

	test.each(['panalyse\r', 'p:analyse\r'])('%j runs a command from a pause', keys => {
		const game = after(keys);
		expect(game.player.session.activities.map(({type}) => type)).toEqual(['game', 'analysis']);
	});

	test.each([
		['no\r', 1],
		['n\r', 1],
		['yes\r', 0],
		['y\r', 0],
	])('%j answers a question, and leaves no trace', (answer, moves) => {
		const game = after(`sn${answer}`);
		expect([game.moves.length, game.front.field, game.front.odds]).toEqual([moves, undefined, undefined]);
		expect([game.front.question, game.player.match.aids]).toEqual([undefined, moves ? ['loaded'] : []]);
	});
});

describe('the prompt', () => {
	const promptRow = game => game.text.split('\n').at(-2).trim();
	const footer = game => game.text.split('\n').at(-1);

	test('shows the reading, and the footer the state', () => {
		const game = open(mineOnC3).type('ll');
		expect(footer(game)).toMatch(/^ KEYS .*space reveal {2}s seal .*: type .*q quit/);
		expect([...'5c'].map(key => promptRow(game.type(key)))).toEqual(['> l5', '> 5c']);
		expect(footer(game)).toMatch(/^ TYPING enter run {2}esc /);
		expect([...'save'].map(key => promptRow(game.type(key === 's' ? down + key : key))).slice(1)).toEqual([
			'> sa',
			'> sav',
			'> save',
		]);
	});

	test('stays open after a line, until the game ends', () => {
		const game = open(mineOnC3).type('b2\r', 'hjs');
		expect([textOf(game.front.field), game.moves]).toEqual(['hjs', ['reveal B2']]);
		expect(game.type('\x15a1\r').front.field).toBeUndefined();
	});

	test.each(['i', ':', ':c', 'b2\r', 'b2\rxyz'])('after %j, is closed by an arrow or a click, which acts', keys => {
		const start = () => open(mineOnC3).type(keys);
		const {cursor} = start();
		expect(start().type(down, 's').moves.at(-1)).toBe(`seal ${cursor[0]}${Number(cursor[1]) + 1}`);
		const game = start();
		expect([game.type(click(...game.placeOf('H8'), 2), 'hs').moves.slice(-2)]).toEqual([['seal H8', 'seal G8']]);
	});

	test('keeps Home and End for its caret', () => {
		const game = open(mineOnC3).type(':c', '\x1B[H', 's ', '\x1B[F', '3\r');
		expect(game.moves).toEqual(['seal C3']);
	});

	test('is closed by a space while it is empty, which acts too', () => {
		expect(open(mineOnC3).type('j: js').moves).toEqual(['reveal A2', 'seal A3']);
	});

	test('leaves the keys before it as they are, if no line is entered', () => {
		for (const way of [escapeKey, down]) expect(open(mineOnC3).type('sa', way).moves).toEqual(['seal A1']);
	});

	test("takes a key's letter and Enter as that key, says so, and stays open", () => {
		const game = open(mineOnC3).type(':s');
		expect(promptRow(game)).toMatch(/^> s +Enter: seal/);
		expect(game.type('\r', 'j\r', 's\r', 'n\r', 'n', 'u\r').moves).toEqual(['seal A1']);
		expect([game.cursor, textOf(game.front.field)]).toEqual(['A2', '']);
	});

	test('takes a paste after s and a space as the cell to seal', () => {
		expect(open(mineOnC3).type('s ', paste('c3'), '\r').moves).toEqual(['seal C3']);
	});
});

describe('q', () => {
	const quits = game => game.process.quit.mock.calls.length;

	test('waits a moment, or until a key that makes no line of it', () => {
		const start = () => open(mineOnC3).type('q');
		const games = [start().wait(399), start().wait(400), start().type(down), start().type('s'), start().type('5\r')];
		expect(games.map(quits)).toEqual([0, 1, 1, 1, 0]);
		expect(games[3].moves).toEqual([]);
	});

	test('starts a line on the menu too', () => {
		const game = open().typeSlowly('quit');
		expect([quits(game), quits(game.type('\r'))]).toEqual([0, 1]);
	});

	test('with typed-lines off, nothing waits or asks', () => {
		const start = () => open(mineOnC3, {flags: {'typed-lines': 'off'}});
		expect([quits(start().type('q')), start().type('jss ').moves.at(-1)]).toEqual([1, 'reveal A2']);
		expect(start().type('sa4').front.field).toBeUndefined();
	});
});

describe('what a key stores', () => {
	/** The files of the data folder, without their times and without what is only a cache or a lock. */
	function filesOf({player: {home}}) {
		const paths = readdirSync(home, {recursive: true}).filter(path => !/^(locks|shortlists|settings)/.test(path));
		const files = paths.filter(path => statSync(join(home, path)).isFile());
		return files
			.map(path => [path.replace(/\d{8}T.*_/, ''), readFileSync(join(home, path), 'utf8').replace(/^clock .*/m, '')])
			.sort();
	}

	test.each(['stats', 'tip x', 'undo x', 'n5', 'new x', 'look a1', 'row 1', 'pause x'])('%j leaves no trace', line => {
		const game = open('10').type(' ', '\x1BOQ', ' ');
		const before = filesOf(game);
		expect(filesOf(game.typeSlowly(`${line}\r`))).toEqual(before);
	});

	test('a game that n and y have left is not left, if they turn out to be part of a line', () => {
		const game = open('expert').type(' ');
		const before = filesOf(game);
		expect(game.type('ny').moves).toEqual([]);
		expect(filesOf(game.type('99\r'))).toEqual(before);
		expect(game.moves).toEqual(['reveal A1']);
	});

	test.each([
		['the run', game => game.type(down)],
		['the program', game => game.player.close()],
	])("a drill's answer and a game that was left are stored when %s ends", (_, end) => {
		const drill = open('drill 1-1').type('\ts');
		expect([drill.player.front.tries.length, drill.player.host.notebook.read('drills')]).toEqual([1, undefined]);
		end(drill);
		expect(drill.player.host.notebook.read('drills').answers).toHaveLength(1);

		const game = open('expert').type(' ', 'ny');
		const wasLeft = () => game.player.host.archive.stored.marks.left().length > 0;
		expect(wasLeft()).toBe(false);
		end(game);
		expect(wasLeft()).toBe(true);
	});

	test('a result stays, whatever line its key turns out to start', () => {
		const game = open(`load ${corners}`, {timeLimit: 1000}).type('s').wait(900).type('h').wait(300).type('elp\r');
		expect([game.front.type, game.player.host.archive.history().length]).toEqual(['help', 1]);
		expect(game.player.ending).toBeDefined();
	});
});

describe('with timers and threads', () => {
	function useFakeTimers() {
		vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
		onTestFinished(() => vi.useRealTimers());
	}

	test('a slow s c2 is one answer, though the s was right and the next drill has come', () => {
		useFakeTimers();
		const start = () => {
			const game = open('drill 1-2', {seeded: true});
			const board = game.player.front.match.game;
			return moveTo(game, hintFor(board, 0).cell);
		};
		const game = start().type('s');
		const first = game.player.front.serial;
		expect(game.player.front.isResting).toBe(true);
		game.player.time.now += slow;
		vi.advanceTimersByTime(slow);
		expect(game.player.front.serial).not.toBe(first);
		game.typeSlowly(' a1\r', slow);
		expect(stateOf(game)).toEqual(stateOf(start().type(':s a1\r')));
	});

	test('the t of stats is no hint, even if the hint is slow', async () => {
		useFakeTimers();
		let finish: (() => void) | undefined;
		const run = job => (finish ? runJob(job) : new Promise(resolve => (finish = () => resolve(runJob(job)))));
		const game = open(mineOnC3, {jobs: {run}}).type('st');
		vi.advanceTimersByTime(300);
		game.type('a');
		finish();
		await vi.waitFor(() => expect(game.front.hint).toBeDefined());
		game.type('ts\r');
		expect([game.front.type, game.player.match.aids, game.moves]).toEqual(['stats', ['loaded'], []]);
	});
});

test('a key of the game answers a question with no, and opens no prompt', () => {
	const game = open(mineOnC3).type('sn', 'jj ');
	expect([game.moves, game.front.field]).toEqual([['seal A1', 'reveal A3'], undefined]);
});

test('where s is bound to a step, a space after it reveals at once', () => {
	const home = scratchFolder();
	writeFileSync(join(home, 'settings.ini'), 'key.seal = x\nkey.down = s');
	expect(open(mineOnC3, {home}).type('s ').moves).toEqual(['reveal A2']);
});

test.each([
	['s  a3\r', ['seal A3']],
	['s \x7F a3\r', ['seal A3']],
	['s\x7Fb2\r', ['reveal B2']],
	['ss\x7F a3\r', ['seal A3']],
	['presume\rs', ['seal A1']],
])('%j, with its slip, is %j', (keys, moves) => {
	expect(open(mineOnC3).typeSlowly(keys).moves).toEqual(moves);
});

test('Backspace takes back a letter of a word, but not the aid of a hint or odds that were shown', () => {
	const typed = open(mineOnC3).typeSlowly('hu\x7Felp\r');
	expect(typed.front.type).toBe('help');
	for (const keys of ['lt\x7F\x7F', 'llo\x7F\x7F']) {
		expect(open(mineOnC3).typeSlowly(keys).player.match.aids).toContain('coached');
	}
});
