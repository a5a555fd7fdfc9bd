import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {encodeMatch} from '../../source/formats/match-file';
import {entryOf} from '../../source/match/stats/history';
import {todaySentence} from '../../source/match/stats/today';
import {factsOf} from '../../source/plain/game-table';
import {replyLines} from '../../source/plain/replies';
import {fastWin} from '../support/fast-games';
import {fileOf} from '../support/match-file';
import {shell} from '../support/program';
import {scratchFolder} from '../support/scratch';
import {escapeKey, open, paste} from '../support/screen';
import {lose, newPlayer, transcript, win} from '../support/sessions';

const f3 = '\x1BOR';

/** This board has mines on B1 and B2, and each of its four safe cells takes a reveal. */
const board = '3x2 12 00';

function play(player, moves) {
	const replies = moves.map(([wait, line]) => {
		player.time.now += wait;
		return player.say(line);
	});
	return replies.at(-1);
}

const everySecond = (...cells) => cells.map(cell => [1000, cell]);
const winIn = milliseconds => [...everySecond('A1', 'A2', 'C1'), [milliseconds - 2000, 'C2']];

function codeAfter(moves) {
	const friend = newPlayer();
	friend.say(`load ${board}`);
	play(friend, moves);
	return friend.say('challenge').code;
}

const won = () => codeAfter(winIn(3000));
const lost = () => codeAfter(everySecond('A1', 'A2', 'B1'));

describe('a race', () => {
	test.each([
		[won, winIn(2500), 'You won the race by 0.50 s: 2.50 s against 3.00 s.'],
		[won, winIn(3004), 'You lost the race by 0.004 s: 3.00 s against 3.00 s.'],
		[won, winIn(3000), 'The race is a tie: 3.00 s against 3.00 s.'],
		[won, everySecond('A1', 'B1'), 'You lost the race by 3 cells: 25.00% open against 100.00%.'],
		[lost, winIn(9000), 'You won the race by 2 cells: 100.00% open against 50.00%.'],
		[lost, everySecond('A1', 'C1', 'C2', 'B2'), 'You won the race by 1 cell: 75.00% open against 50.00%.'],
	])('says who won, and by how much: %#', (codeOf, moves, result) => {
		const player = newPlayer();
		player.say(`race ${codeOf()}`);
		expect(play(player, moves).text.split('\n')).toContain(`Race: ${result}`);
	});

	test('starts from the same reveal, and then tells the lead', () => {
		const player = newPlayer();
		expect(player.say(won()).text).toBe('Your rival won in 3.00 s. Any reveal opens A1, and starts the race.');
		play(player, [[5000, 'B1']]);
		expect(player.match.moves).toEqual([{at: 0, verb: 'reveal', cell: 0}]);
		const lineAfter = move => replyLines(play(player, [move]), player.session)[1];
		expect(lineAfter([300, 'C2'])).toBe('Rival: 25.00%, and you are 0.7 s ahead.');
		expect(lineAfter([1200, 's B1'])).toBe('Rival: 50.00%, and you are level.');
		expect(lineAfter([2000, 'C1'])).toBe('Rival: 100.00%, and you are 0.5 s behind.');
	});

	test('is loaded on a new board and retried on a known one, and stores only the own game', () => {
		const player = newPlayer();
		const code = won();
		player.say(`race ${code}`);
		play(player, winIn(4000));
		player.say('new', `race ${code}`);
		expect(player.match.aids).toEqual(['retried']);
		expect(player.host.archive.history()).toMatchObject([{aids: ['loaded'], milliseconds: 4000}]);
		player.say('race 1');
		expect(player.match).toMatchObject({aids: ['retried'], rival: {milliseconds: 4000}});
	});

	test('that was left makes its board a known one', () => {
		const player = newPlayer();
		const code = won();
		player.say(`race ${code}`, 'A1', 'new', `race ${code}`);
		expect(player.match.aids).toEqual(['retried']);
	});

	test('keeps its rival through a pause, a new start and a retry', () => {
		const first = newPlayer({frontEnd: 'screen'});
		first.say(`race ${won()}`, 'A1', 'pause');
		first.time.now += 60_000;
		first.close();
		const second = newPlayer({home: first.home});
		second.say('resume');
		expect(play(second, [[500, 'A2'], ...everySecond('C1', 'C2')]).text).toContain('won the race by 0.50 s');
		second.say('retry');
		expect(second.match.rival).toEqual(first.match.rival);
	});

	test('says that the rival took a hint', () => {
		const code = codeAfter([[0, 'A1'], [0, 'hint'], ...everySecond('A2', 'C1', 'C2')]);
		expect(newPlayer().say(code).text).toContain('won in 3.00 s, with help.');
	});

	test('on a no-guess board starts from its opening, with the clock running', () => {
		const friend = newPlayer();
		friend.say('new no-guess');
		win(friend, 5000);
		const player = newPlayer();
		player.say(friend.say('challenge').code);
		expect(player.match.game.open).toEqual(friend.match.initial.open);
		expect(win(player, 4000).text).toContain('won the race by 1.00 s');
	});

	test('takes a code that comes in several lines', async () => {
		const printed = await transcript(`Challenge: ${won().replace(/.{30}/g, '$&\n')}\n`);
		expect(printed).toContain('cut off: it has 30 of its');
		expect(printed).toContain('Your rival won in 3.00 s.');
	});

	test('that is refused leaves the game as it was', () => {
		const player = newPlayer();
		player.say('10', 'A1');
		const {id} = player.match;
		expect(player.say(`race ${won().replace(/.$/, 'z')}`).text).toContain('was changed');
		expect(player.say('race 7').text).toContain('no finished game');
		expect(player.match.id).toBe(id);
	});
});

test('a recording is raced from its file, and load names its first reveal', () => {
	const friend = newPlayer();
	friend.say('10', 'C5');
	win(friend, 7000);
	const path = fileOf(friend.match);
	const game = open(`race ${path}`);
	expect([game.cursor, game.player.match.rival.milliseconds]).toEqual(['C5', 7000]);
	const loaded = open(`load ${path}`);
	expect([loaded.cursor, loaded.player.match.rival]).toEqual(['C5', undefined]);
	expect(loaded.panel).toContain('Its first reveal was C5.');
});

describe('on the full screen', () => {
	test('a pasted code shows two bars, the result, a code of its own and a plot of both', () => {
		const game = open().type(paste(won().replace(/.{30}/g, '$&\r\n')), '\r', ' ');
		game.wait(2100);
		expect(game.text).toMatch(/you .* 25% +1\.1 s behind/);
		expect(game.text).toMatch(/rival .* 75% +won 3\.0 s/);
		game.type('a2\rc1\rc2\r');
		expect(game.panel).toContain('You won the race by 0.90 s');
		expect(game.panel).toContain('Today: 1 game, 1 win.');
		expect(game.type(f3).text).toContain(game.front.code);
		expect(game.type(escapeKey).wait(1000).type('r').text).toContain('your rival, 3.0 s');
	});

	test("a player's own F3 outranks the key for a challenge", () => {
		const home = scratchFolder();
		writeFileSync(join(home, 'settings.ini'), 'key.review = f3');
		const game = open('10', {home});
		win(game.player);
		expect(game.wait(1000).type(f3).front.type).toBe('review');
	});

	test('with clock = pace the second bar is the best win, which a faster one replaces', () => {
		const home = scratchFolder();
		writeFileSync(join(home, 'settings.ini'), 'clock = pace');
		const game = open('10', {home});
		expect(game.text).not.toContain('best ');
		for (const [time, best] of [
			[9000, '9.0'],
			[12_000, '9.0'],
			[7000, '7.0'],
		]) {
			win(game.player, time);
			game.wait(1000).type('\x1BOQ');
			expect(game.text).toMatch(new RegExp(`best .* won ${best} s`));
		}
		expect(game.player.host.archive.history().flatMap(({aids}) => aids)).toEqual([]);
		expect(game.type(':new expert\r').text).not.toContain('best ');
	});

	test('race best takes the fastest unaided win, and says if there is none', () => {
		const player = newPlayer();
		expect(player.say('10', 'race best').text).toContain('no unaided win on classic 8x8');
		for (const time of [3000, 2000, 4000]) {
			player.say('new');
			win(player, time);
		}
		player.say('race BEST');
		expect([player.match.rival.milliseconds, player.match.aids]).toEqual([2000, ['retried']]);
	});

	test('a lost race claims no lead, and an imported one is no race', () => {
		const game = open(`race ${won()}`);
		play(game.player, [
			[0, 'A1'],
			[10, 'A2'],
			[10, 'C1'],
		]);
		expect(game.wait(300).text).toContain('ahead');
		expect(game.type(':B1\r').text).not.toContain('ahead');

		const path = fileOf(game.player.match);
		const home = scratchFolder();
		shell(`minesweeper import "${path}"`, {home});
		expect(newPlayer({home}).host.archive.finished()[0].open().value).not.toHaveProperty('rival.milliseconds');
	});

	test('the list exports and races the selected game', () => {
		const game = open('10');
		const writeFile = vi.spyOn(game.player.writes.host, 'writeFile').mockReturnValue({ok: true});
		win(game.player, 2000);
		const {match} = game.player;
		game.wait(1000).type(':games\r', '\x05');
		expect(writeFile).toHaveBeenCalledWith(`minesweeper-2026-12-25-${match.id}.match`, encodeMatch(match));
		expect(game.type('\x12').player.match.rival.milliseconds).toBe(2000);
	});
});

describe('today', () => {
	const base = entryOf(fastWin('today', 'classic'), '2026-12-25T10:00:00.000Z');
	const game = (milliseconds, change = {}) => ({...base, threeBV: 20, cleared: 20, milliseconds, ...change});
	const loss = (cleared, milliseconds) => game(milliseconds, {won: false, cleared});
	const earlier = [40_000, 20_000, 25_000, 50_000, 5000].map(time => game(time, {ended: '2026-12-24T23:59:59.000Z'}));
	const summary = (...history) => todaySentence(history, '2026-12-25T00:00:00.000Z');

	test('counts a loss for the speed from a tenth of the board on', () => {
		expect(summary(...earlier, game(10_000), loss(2, 500), loss(1, 100))).toBe(
			'Today: 3 games, 1 win, best 10.00 s, 3BV/s 3.00 against your usual 0.80.',
		);
	});

	test('takes no time from an aided game or another board, and leaves out imports and practice', () => {
		const others = [['coached'], ['imported'], ['practice']].map(aids => game(1000, {aids}));
		expect(summary(game(2000, {mines: 11}), ...others, game(8000))).toBe(
			'Today: 3 games, 3 wins. On classic 8x8: best 8.00 s, 3BV/s 2.50.',
		);
		expect(summary(...earlier)).toBeUndefined();
	});

	test("starts at the player's own midnight", () => {
		vi.stubEnv('TZ', 'America/Los_Angeles');
		onTestFinished(() => vi.unstubAllEnvs());
		const player = newPlayer();
		for (const date of ['25T07:00', '25T09:00', '26T07:00']) {
			player.time.date = `2026-12-${date}:00.000Z`;
			player.say('new');
			lose(player);
		}
		expect(player.today).toBe('Today: 2 games, 0 wins.');
	});
});

test('the JSON of a lost game has the 3BV that it cleared', () => {
	const player = newPlayer();
	player.say(`load ${board}`, 'A1', 'A2', 'B1');
	expect(factsOf(player.host.archive.finished()[0])).toMatchObject({threeBV: 4, cleared: 2});
});
