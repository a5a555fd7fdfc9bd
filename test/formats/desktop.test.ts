import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {reviewOf} from '../../source/coach/review/judge';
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
function playFrom(steps, details = {}) {
	const game = load(corners);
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
					if (result.ok)
						expect(readMatch(encodeMatch(result.value))).toMatchObject({match: {moves: result.value.moves}});
					if (result.ok) expect(reviewOf(result.value).findings).toHaveLength(result.value.moves.length);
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
	[evfFile(playFrom(usual, {mode: 8})), 'a', 'mines move'],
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
