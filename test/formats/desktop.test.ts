import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {reviewOf} from '../../source/coach/review/judge';
import {cellName} from '../../source/engine/grid';
import {encodeGame} from '../../source/formats/boards/save-code';
import {readBoard, readPosition, readRecording, sourceOfFile} from '../../source/formats/formats';
import {encodeMatch, matchFileLimit, readMatch} from '../../source/formats/match-file';
import {outcomeOf} from '../../source/match/match';
import {entryOf} from '../../source/match/stats/history';
import {at, load, must} from '../support/games';
import {shell} from '../support/program';
import {avfFile, evfFile, rmvFile, secret} from '../support/replay-files';
import {scratchFolder} from '../support/scratch';
import {corners, lose, newPlayer, win} from '../support/sessions';

/** Mines on A1 and H8. The events read like "left down B1 40", with the time last. `off` is below A8. */
function playFrom(steps, {game = load(corners), ...details} = {}) {
	const events = steps.split(', ').map(step => {
		const [button, way, cell, time] = step.split(' ');
		return {
			kind: {left: 2, right: 4, middle: 6}[button] + Number(way === 'up'),
			at: Number(time),
			cell: cell === 'off' ? game.mineMask.length : at(game, cell),
		};
	});
	return {game, events, won: true, ...details};
}

const usual =
	'left down C1 0, left up B1 40, left down B1 100, left up B1 200, right down A1 1300, left down A1 1310, left up B1 2540, right up B1 2550';
const losing = 'left down B1 0, left up B1 0, left down A1 10, left up A1 10';
const builders = [
	['a.avf', play => avfFile(play)],
	...[0, 2, 3, 4].map(version => [`v${version}.evf`, play => evfFile(play, version)]),
	...[1, 2].map(version => [`v${version}.rmv`, play => rmvFile(play, version)]),
];
const read = (bytes, path = 'nameless') => readRecording(sourceOfFile(bytes, path));

/** Most changes to a file leave its game as it was, and a review is slow, so each game gets only one. */
const reviewed = new Set();

function expectUsable(match) {
	const text = encodeMatch(match);
	expect(readMatch(text)).toMatchObject({match: {moves: match.moves}});
	if (reviewed.has(text)) return;
	expect(reviewOf(match).findings).toHaveLength(match.moves.length);
	reviewed.add(text);
}

describe.each(builders)('%s', (name, build) => {
	const bytes = build(playFrom(usual));

	test('gives its mines, moves, clicks, time and date, under any name', () => {
		for (const path of [name, 'nameless', 'wrong.mbf', 'wrong.evf']) {
			const match = must(read(bytes, path));
			expect([encodeGame(match.initial), outcomeOf(match), match.elapsed]).toEqual([
				encodeGame(load(corners)),
				'won',
				2500,
			]);
			expect([reviewOf(match).clicks, match.misses.length, match.playedAt]).toEqual([
				{left: 2, right: 1, double: 1},
				1,
				'2024-05-06T07:08:09.000Z',
			]);
		}
		expect(must(readBoard(sourceOfFile(bytes, 'nameless'))).mineCount).toBe(2);
	});

	test.each([
		['a left click', 'left down C3 10, left up off 20', {left: 2}],
		['a chord', 'middle down B1 10, middle up off 20', {double: 1}],
		['a chord of both buttons', 'left down B1 10, right down B1 10, right up off 20, left up off 20', {double: 1}],
		['a right click on a number', 'right down B1 10, right up off 20', {right: 1}],
		['no right click that began there', 'right down off 10, right up off 20', {}],
	])('off the board, counts %s and changes nothing', (_, steps, clicks) => {
		const later = 'right down H8 30, right up H8 30, left down A1 40, left up A1 40';
		const match = must(read(build(playFrom(`left down B1 0, left up B1 0, ${steps}, ${later}`, {won: false}))));
		const {left = 1, right = 0, double = 0} = clicks;
		expect(reviewOf(match).clicks).toEqual({left: left + 1, right: right + 1, double});
		expect(match.moves.map(({cell}) => cell)).toEqual([1, 63, 0]);
		expect(readMatch(encodeMatch(match)).match.misses).toEqual(match.misses);
	});

	test('keeps the cells of a large board, and the times of a long game', () => {
		const game = load(`20x20 8${'0'.repeat(99)} ${'0'.repeat(100)}`);
		const steps = 'left down S20 0, left up S20 0, left down T20 300000, left up T20 300000';
		expect(must(read(build(playFrom(steps, {game, won: false})))).moves).toEqual([
			{at: 0, verb: 'reveal', cell: at(game, 'S20')},
			{at: 300_000, verb: 'reveal', cell: at(game, 'T20')},
		]);
	});

	test('takes no click after the end', () => {
		const match = must(read(build(playFrom(`${losing}, left down D4 90, left up D4 90`, {won: false}))));
		expect([match.misses, match.elapsed]).toEqual([[], 10]);
	});

	test('is refused if it has no mines', () => {
		const game = {...load(corners), mineCount: 0, mineMask: new Uint8Array(64)};
		expect(read(build(playFrom(losing, {game})), name).message).toContain('has no mines');
	});

	test('says that it is cut off, wherever that is', () => {
		// The last lines of an .avf are personal, and are never read.
		const end = name === 'a.avf' ? Buffer.from(bytes).indexOf('\rSkin') : bytes.length;
		const messages = Array.from({length: end - 1}, (_, length) => read(bytes.subarray(0, length + 1), name).message);
		expect(messages.filter(message => !message?.includes('cut off'))).toEqual([]);
	});

	test('makes no reader throw or quote it, whatever is changed', () => {
		const change = fc.tuple(fc.nat(bytes.length - 1), fc.oneof(fc.constantFrom(0, 1, 255), fc.nat(255)));
		fc.assert(
			fc.property(
				fc.array(change, {minLength: 1, maxLength: 4}),
				fc.constantFrom(name, 'nameless'),
				(changes, path) => {
					const changed = bytes.slice();
					for (const [place, value] of changes) changed[place] = value;
					const result = read(changed, path);
					expect(readBoard(sourceOfFile(changed, path)).message ?? '').toMatch(/^[ !#-~]*$/);
					if (result.ok) expectUsable(result.value);
					else expect(result.message).not.toMatch(/Personal|[^ -~]/);
				},
			),
			{numRuns: 500},
		);
	});
});

test.each([avfFile, rmvFile])('with question marks on, a third right click clears the cell', build => {
	const rightClicks = [1, 2, 3].map(n => `right down A1 ${n}00, right up A1 ${n}00`).join(', ');
	const steps = `left down B1 0, left up B1 0, ${rightClicks}, left down D4 900, left up D4 900`;
	expect(
		[true, false].map(questionMarks => must(read(build(playFrom(steps, {questionMarks})))).game.sealCount),
	).toEqual([0, 1]);
});

test.each([
	[avfFile(playFrom(usual), 0), 'a', 'FreeSweeper'],
	[avfFile(playFrom(usual), 60), 'a', 'version 60'],
	[evfFile(playFrom(usual), 5), 'a', 'version 5'],
	[rmvFile(playFrom(usual), 3), 'a', 'version 3'],
	[avfFile(playFrom(usual), 46), 'a', 'version 46'],
	[evfFile(playFrom(usual, {mode: 7})), 'a', 'mines move'],
	[evfFile(playFrom(usual, {mode: 8})), 'a', 'mines move'],
	[evfFile(playFrom(usual, {game: {...load(corners), mineCount: 3}})), 'a', 'not as many as it states'],
	[rmvFile(playFrom(usual, {otherEvents: [29]})), 'a', 'event of no known kind'],
	[evfFile(playFrom('left down B1 0, left up B1 0', {mode: 10})), 'a', 'mines move'],
	[evfFile(playFrom(losing, {mode: 6, won: false})), 'a', 'mode 6, which adds a mine'],
	[evfFile(playFrom(usual, {mode: 12})), 'a', 'other rules'],
	[evfFile(playFrom('left down B1 0, left up B1 0')), 'a', 'do not reach the end'],
	[Uint8Array.of(0x11, 0x4d, 0x35, 1, 2, 3), 'a', '.mvf'],
	[Buffer.from('anything'), 'a.MVF', '.mvf'],
	[Buffer.from(`RawVF_Version: Rev2\nPlayer: ${secret}`), 'a', '.rawvf'],
	[Buffer.from(`\x89PNG\0\0${secret}`, 'latin1'), 'a', 'unknown kind'],
])('case %# is refused by name', (bytes, path, cause) => {
	for (const reader of [readRecording, readBoard, readPosition])
		expect(reader(sourceOfFile(bytes, path)).message).toContain(cause);
});

test.each([
	[0, 'safe', false, ['imported']],
	[1, 'safe', false, ['imported', 'retried']],
	[2, 'safe', false, ['imported', 'retried']],
	[4, 'opening', false, ['imported']],
	[5, 'opening', true, ['imported']],
	[6, 'opening', true, ['imported']],
	[10, 'safe', false, ['imported']],
])('a win in mode %i has its kind and its aids', (mode, start, noGuess, aids) => {
	expect(must(read(evfFile(playFrom(usual, {mode}))))).toMatchObject({kind: {start, noGuess}, aids});
});

test('a right button that went down on a number seals nothing where it comes up', () => {
	const match = must(
		read(evfFile(playFrom('left down B1 0, left up B1 0, right down B1 10, right up A1 20', {won: false}))),
	);
	expect([match.game.sealCount, match.misses.length]).toEqual([0, 1]);
});

const movesIn = bytes => must(read(bytes)).moves.map(({verb, cell}) => `${verb} ${cellName({width: 8}, cell)}`);

test('in an .avf, Shift and the left button chord, and the next click is a plain one', () => {
	const start = 'left down B1 0, left up B1 0, right down A1 10, right up A1 10';
	const steps = `${start}, middle down B1 20, middle up B1 20, left down C3 30, left up C3 30`;
	const play = playFrom(steps, {game: load('9 0'), shiftChords: true});
	expect(movesIn(avfFile(play))).toEqual(['reveal B1', 'seal A1', 'chord B1', 'reveal C3']);
});

test.each([
	['a flag that no button set', [8], 'A2', 'seal A2'],
	['a left button that toggles', [10, 10], 'A2', 'reveal A2'],
	['a right button that toggles', [11, 11], 'A2', 'seal A2'],
	['a middle button that toggles', [12, 12], 'B1', 'chord B1'],
	['the other button after the left', [2, 9, 3], 'B1', 'chord B1'],
	['the other button after the right', [4, 9, 3], 'B1', 'chord B1'],
])('an .evf can hold %s', (_, kinds, cell, move) => {
	const play = playFrom('left down B1 0, left up B1 0, right down A1 10, right up A1 10', {won: false});
	const events = [...play.events, ...kinds.map(kind => ({kind, at: 20, cell: at(play.game, cell)}))];
	for (const version of [3, 4]) {
		expect(movesIn(evfFile({...play, events}, version))).toEqual(['reveal B1', 'seal A1', move]);
	}
});

test.each([
	['a timestamp', [0, 9, 9, 9, 9]],
	['a short move', [28, 9, 9]],
	['cells that change', [9, 14, 18, 27].flatMap(code => [code, 9, 9])],
])('in an .rmv, %s changes no move', (_, otherEvents) => {
	expect(movesIn(rmvFile(playFrom(losing, {won: false, otherEvents})))).toEqual(['reveal B1', 'reveal A1']);
});

test('an .rmv keeps the flags that were set before its first reveal', () => {
	const play = playFrom(losing, {won: false, earlyFlags: [at({width: 8, height: 8}, 'G8')]});
	expect(movesIn(rmvFile(play))).toEqual(['seal G8', 'reveal B1', 'reveal A1']);
});

test('the clock starts at the first reveal, and not at a flag before it', () => {
	const steps =
		'right down H8 100, right up H8 100, left down B1 900, left up B1 900, left down A1 950, left up A1 950';
	expect(must(read(evfFile(playFrom(steps, {won: false})))).moves.map(move => move.at)).toEqual([0, 0, 50]);
});

test.each([
	['a new board', 0, losing, true],
	['a board that was played again', 1, losing, false],
	['a board whose first click lost', 0, 'right down B1 0, right up B1 0, left down A1 0, left up A1 0', false],
])('the first click of %s is taken for safe or not', (_, mode, steps, safeFirst) => {
	expect(must(read(evfFile(playFrom(steps, {mode, won: false})))).safeFirst).toBe(safeFirst);
});

test.each([
	['6.5.2024.7:8:9', '2024-05-06T07:08:09.000Z'],
	['01.01.1980.00:00:00', undefined],
	['01.01.2999.00:00:00', undefined],
	['no date', undefined],
])('an .avf from %s was played at %s', (date, playedAt) => {
	const text = Buffer.from(avfFile(playFrom(usual))).toString('latin1');
	const dated = Buffer.from(text.replace('06.05.2024.07:08:09', date), 'latin1');
	expect(must(read(dated)).playedAt).toBe(playedAt);
});

describe('import', () => {
	function folderOfReplays() {
		const folder = scratchFolder();
		mkdirSync(join(folder, 'inner'));
		const lost = playFrom('left down E5 0, left up E5 0, left down H8 1900, left up H8 1900', {won: false});
		const mistake = {
			...playFrom('left down A1 0, left up A1 0, left down C1 50, left up C1 50, left down A3 90, left up A3 90'),
			game: load('10000 0'),
		};
		const files = {
			'won.avf': avfFile(playFrom(usual)),
			'inner/the same game.evf': evfFile(playFrom(usual)),
			'inner/lost.rmv': rmvFile({...lost, game: load('8000000000010009 0')}),
			'cut.evf': evfFile(mistake).subarray(0, 60),
			'huge.avf': new Uint8Array(matchFileLimit + 1),
		};
		for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
		return folder;
	}

	test('adds each game once, names what it cannot read, and stores nothing personal', () => {
		const [home, folder] = [scratchFolder(), folderOfReplays()];
		const first = shell(`minesweeper import "${folder}"`, {home});
		expect([first.status, first.stdout]).toEqual([
			2,
			expect.stringMatching(/^Imported 2 games\. Skipped 1 .* 2 files could not/),
		]);
		expect(first.stderr).toMatch(/^Error: In ".*cut\.evf": .*cut off\.\nError: .*huge\.avf.*4 MiB\.\n$/);
		expect(shell(`minesweeper import "${folder}/inner" "${folder}/won.avf"`, {home})).toMatchObject({
			status: 0,
			stdout: 'Imported 0 games. Skipped 3 that were already there.\n',
		});
		expect(shell('grep -rl -e Personal -e won.avf .', {home}).stdout).toBe('');

		const player = newPlayer({home});
		const {kinds, losses, patterns} = player.say('stats').stats;
		expect([kinds.flatMap(kind => kind.bestTimes), losses.mistakes, patterns[0].tries > 0]).toEqual([[], 1, true]);
		player.say('games');
		expect(player.front.rows).toMatchObject([{mark: 'imported', date: '2024-05-06T07:08:09.000Z'}, {mark: 'imported'}]);
		player.say('drill');
		expect(player.front.spec.own?.key).toBeDefined();
	});

	test('an imported loss ends no streak', () => {
		const player = newPlayer();
		player.say('beginner');
		win(player);
		player.say('new', 'A1');
		lose(player);
		const other = newPlayer({seed: 'other'});
		other.say('beginner');
		lose(other);
		const loss = {...other.match, id: 'import-a', aids: ['imported']};
		player.say('new');
		win(player);
		player.host.archive.addImported(loss, entryOf(loss, player.time.date));
		expect(player.say('stats').stats.kinds).toMatchObject([{games: 4, streak: 1}]);
	});

	test('solve takes a replay from a file', () => {
		expect(shell(`minesweeper solve "${folderOfReplays()}/won.avf"`).stdout).toContain('Best: ');
	});
});

test('a left click on a number does not chord, as it would here', () => {
	const steps = 'left down B1 0, left up B1 0, right down A1 10, right up A1 10, left down B1 20, left up B1 20';
	expect(must(read(evfFile(playFrom(steps, {won: false})))).game.openCount).toBe(1);
});
