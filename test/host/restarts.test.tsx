import {expect, test} from 'vitest';
import {idOf} from '../../source/host/store/game-names';
import {filesOf, statsIn} from '../support/houses';
import {copyOfFixture} from '../support/program';
import {open} from '../support/screen';
import {corners, newPlayer, revealSafe, win} from '../support/sessions';

const f2 = '\x1BOQ';
const idsIn = home => Object.keys(filesOf(home, /^unfinished/)).map(name => idOf(name));

/** Plays, leaves for a new game, and gives the id of the one that was left. */
function leave(player, moves = 1, milliseconds = 0) {
	for (let move = 0; move < moves; move++) move === 0 ? player.say('A1') : revealSafe(player);
	player.time.now += milliseconds;
	const {id} = player.match;
	player.say('new expert');
	return id;
}

function onFullScreen(line = 'expert', options = {}) {
	const player = newPlayer({frontEnd: 'screen', ...options});
	player.say(line);
	return player;
}

test('of 60 starts with F2, the latest that was left can be resumed', () => {
	const game = open('expert');
	const ids = Array.from({length: 60}, () => {
		const {id} = game.wait(1000).type(' ').player.match;
		game.type(f2);
		return id;
	});
	expect(idsIn(game.player.home)).toEqual([ids.at(-1)]);
	expect(game.text).not.toContain('resume');
});

test('no-guess boards without a move do not pile up', () => {
	const player = onFullScreen('beginner no-guess');
	player.say('new', 'new', 'new');
	expect(idsIn(player.home)).toHaveLength(2);
});

test('it holds from one start of the program to the next', () => {
	const first = onFullScreen();
	leave(first);
	first.close();
	const latest = leave(onFullScreen('expert', {home: first.home}));
	expect(idsIn(first.home)).toEqual([latest]);
});

test.each([
	['five moves and ten seconds', false, 'expert', player => leave(player, 5, 10_000)],
	['six moves', true, 'expert', player => leave(player, 6)],
	['over ten seconds', true, 'expert', player => leave(player, 1, 10_001)],
	['the daily', true, 'daily', player => leave(player, 0)],
	['a loaded board', true, `load ${corners}`, player => leave(player, 0)],
	['a saved game', true, 'expert', player => player.say('A1', 'save') && leave(player, 0)],
])('a game of %s is kept: %s', (_, isKept, line, play) => {
	const player = onFullScreen(line);
	const id = play(player);
	leave(player);
	expect(idsIn(player.home).includes(id)).toBe(isKept);
});

test('line mode keeps every game', () => {
	const player = onFullScreen('expert', {frontEnd: 'lines'});
	const ids = [leave(player), leave(player)];
	expect(idsIn(player.home)).toEqual(ids);
});

test('a short restart that is resumed and played on is kept', () => {
	const player = onFullScreen();
	const id = leave(player);
	player.say('resume');
	leave(player, 0, 20_000);
	leave(player);
	expect(idsIn(player.home)).toContain(id);
});

test('one that is resumed and left again at once is still a short restart', () => {
	const player = onFullScreen();
	leave(player);
	player.say('resume');
	leave(player, 0);
	const latest = leave(player);
	expect(idsIn(player.home)).toEqual([latest]);
});

test.each(['release-1.0/home', 'release-a1315b5/home'])('what %s stored is never removed', fixture => {
	const home = copyOfFixture(fixture);
	const stored = idsIn(home);
	const player = onFullScreen('expert', {home});
	for (let game = 0; game < stored.length; game++)
		player.say(`resume ${[...player.host.archive.unfinished()].length}`, 'new');
	leave(player);
	leave(player);
	expect(idsIn(home)).toEqual(expect.arrayContaining(stored));
});

test('a dropped restart has still ended the streak', () => {
	const player = onFullScreen('beginner');
	win(player);
	player.say('new', 'A1', 'new expert');
	leave(player);
	expect(statsIn(player.home).kinds[0].streak).toBe(0);
});

test('F2 in a long game names resume, and that brings it back', () => {
	const game = open('expert').type(' ');
	const {id} = game.player.match;
	for (let second = 0; second < 11; second++) game.wait(1000);
	expect(game.type(f2).panel).toContain('Type resume to go back to the game that you left.');
	expect(game.typeSlowly('resume\r', 100).player.match.id).toBe(id);
});
