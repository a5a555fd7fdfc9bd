import fs from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {join} from 'node:path';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {fixture, lose, newPlayer, win} from '../support/sessions';

const historyOf = ({home}) => join(home, 'history.jsonl');
const copiesOf = ({home}) => (fs.existsSync(join(home, 'damaged')) ? fs.readdirSync(join(home, 'damaged')) : []);

function playerWith(history) {
	const player = newPlayer();
	fs.writeFileSync(historyOf(player), history);
	return player;
}

afterEach(() => {
	vi.restoreAllMocks();
	syncBuiltinESMExports();
});

/** Takes only the first bytes of whatever holds a line of the history. Gives the function that frees the disk. */
function fillDisk() {
	const {writeFileSync} = fs;
	const spy = vi.spyOn(fs, 'writeFileSync').mockImplementation((file, text) => {
		if (!String(text).includes('"threeBV"')) return writeFileSync(file, text);
		writeFileSync(file, text.slice(0, 40));
		throw Object.assign(new Error('full'), {code: 'ENOSPC'});
	});
	syncBuiltinESMExports();
	return () => {
		spy.mockRestore();
		syncBuiltinESMExports();
	};
}

test.each([
	['a sound history', '', 0],
	['one that has half a line already', '{"version":2,"id', 1],
])('a disk that fills in a line of %s gets no pile of copies, and loses no game', (_, tail, copies) => {
	const before = fixture('history-1.jsonl') + tail;
	const player = playerWith(before);
	const freeDisk = fillDisk();
	player.say('beginner');
	lose(player);
	player.say('stats', 'games', 'new', 'stats');
	newPlayer({home: player.home}).say('stats');
	expect(player.takeNotices()).toContainEqual(expect.stringContaining('the disk is full'));
	expect(fs.readFileSync(historyOf(player), 'utf8')).toBe(before);
	freeDisk();
	expect(player.host.archive.history()).toHaveLength(4);
	expect(copiesOf(player)).toHaveLength(copies);
});

test.each([
	['CRLF and a BOM', text => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
	['UTF-16', text => Buffer.from(`\uFEFF${text}`, 'utf16le')],
	['no last line break', text => text.trim()],
	['damage at its start', text => `damage\n${text}`],
	['damage at its end', text => `${text}{"version":2,"id`],
])('a loss is added to a history with %s', (_, saved) => {
	const player = playerWith(saved(fixture('history-1.jsonl')));
	player.say('beginner');
	lose(player);
	const history = newPlayer({home: player.home}).host.archive.history();
	expect(history.slice(2)).toMatchObject([{version: 1}, {id: player.match.id}]);
});

test('a loss is not added after a line of a newer version', () => {
	const text = `${fixture('history-1.jsonl')}{"version":3}\n`;
	const player = playerWith(text);
	player.say('beginner');
	lose(player);
	expect(fs.readFileSync(historyOf(player), 'utf8')).toBe(text);
});

describe('the history in memory', () => {
	function afterAWin(milliseconds, options = {}) {
		const player = newPlayer(options);
		player.say('beginner');
		win(player, milliseconds);
		player.say('stats', 'new');
		return player;
	}

	test("takes in another window's games", () => {
		const player = afterAWin(9000);
		afterAWin(3000, {home: player.home});
		expect(win(player, 5000).text).toContain('Your best is 3.0');
	});

	test('follows an edit of an earlier line that keeps the length', () => {
		const player = afterAWin(9000);
		fs.writeFileSync(historyOf(player), fs.readFileSync(historyOf(player), 'utf8').replace(':9000,', ':2000,'));
		// No player edits within the same tick of the disk's clock.
		fs.utimesSync(historyOf(player), 1, 1);
		expect(win(player, 5000).text).toContain('Your best is 2.0');
	});

	test('is made of the games once its file is gone', () => {
		const player = afterAWin(1000);
		fs.unlinkSync(historyOf(player));
		win(player, 5000);
		expect(player.host.archive.history()).toMatchObject([{milliseconds: 1000}, {milliseconds: 5000}]);
	});
});
