import {expect, onTestFinished, test, vi} from 'vitest';
import {gameInFront, provenLine, unprovenLine} from '../support/learner';
import {copyOfFixture} from '../support/program';
import {click, down, escapeKey, open, right, up} from '../support/screen';

const linesOn = game => provenLine(gameInFront(game.player));
const cellIn = line => line.split(' ').at(-1);

/** Clicks the easiest proven move, with the button that it takes. */
function clickRight(game) {
	const line = linesOn(game);
	return game.wait(600).type(click(...game.placeOf(cellIn(line)), line.startsWith('seal') ? 2 : 0));
}

/** Lets the screen's own timer run too. */
function rest(game, milliseconds) {
	game.player.time.now += milliseconds;
	vi.advanceTimersByTime(milliseconds);
	return game;
}

function withFakeTimers() {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
	onTestFinished(() => vi.useRealTimers());
}

test('a first-time player is offered the course, and takes its first step with the keys and the mouse', () => {
	const game = open();
	expect(game.text).toContain('new to Minesweeper?');
	expect(game.type(click(...game.find('learn  '))).text).toMatch(/0 of 21 steps done.*▸ {3}numbers.*ordinary board/s);
	expect(game.type('\r').panel).toMatch(/^Lesson 1 of 10.*like D3\. Press Enter to read on/);
	expect(game.type('\r', '\r').panel).toMatch(/reveal D3\. Move there with the arrows and press space/);
	expect(game.type(down, down, right, right, ' ').wait(400).panel).toMatch(/^Taken back\. C3 is a mine/);
	expect(game.type(right, ' ').wait(400).text).toMatch(/Right\..*enter go on/s);
	while (game.front.type === 'lesson') game.player.front.isOver ? game.wait(600).type(click(1, 1)) : clickRight(game);
	expect(game.text).toMatch(/1 of 21 steps done, 1 day in a row.*✓ numbers.*▸ {3}sealing/s);
	expect(game.type(escapeKey).text).toMatch(/1 day in a row.*next: sealing/s);
	expect(open(undefined, {home: game.player.home}).type('\r', '\r').panel).toContain('Lesson 2 of 10');
});

test.each(['help', 'settings', 'stats', 'games'])('a correction is still there after a look at %s', page => {
	const game = open('learn 1').type(':c3\r').wait(1000).type(`${page}\r`).wait(1000);
	expect(game.front.type).toBe(page);
	expect(game.type(escapeKey).wait(1000).panel).toMatch(/^Taken back\. C3 is a mine/);
});

test('a lesson lights what its sentence names', () => {
	const game = open('learn 1-1', {flags: {theme: 'mono', 'cell-size': '3x1'}});
	expect(game.type('\r').text).toMatch(/1│ \? +\? +■.*\(1\) +1 /s);
	expect(game.type('\r').text).toMatch(/\[\?\] +\? +\+.* 1 +\(1\)/s);
	expect(game.type('\r').front.field).toBeUndefined();
});

test('Enter leads on from a guided game, in which a wrong click is explained', () => {
	const game = open('course 4');
	game.type(click(...game.placeOf(unprovenLine(gameInFront(game.player)))));
	expect(game.panel).toMatch(/^Not proven\..*numbers used/);
	while (!game.player.ending) clickRight(game);
	expect(game.panel).toContain('1 move of yours was not proven');
	expect(game.type('\r').text).toMatch(/✓ a first game.*▸ {3}1-1 /s);
	expect(game.store.snapshot().context.settings['last-board']).toBeUndefined();
});

test('a bare drill offers the set of the day, and each pattern with its picture and stage', () => {
	const game = open('drill');
	expect(game.text).toMatch(/▸ {3}today's set.*1-2-1 +plain/s);
	expect(game.type(down, down).text).toMatch(/The 1-1 pattern.* A +B +C +D +E.*Your stage is plain/s);
	expect(game.type('\r').text).toMatch(/1 of 10.*Drill: the 1-1 pattern, plain/s);
});

test('s c5 in a drill is that line, not a seal at the cursor', () => {
	const game = open('drill 1-2');
	expect(game.typeSlowly(`s ${cellIn(linesOn(game)).toLowerCase()}\r`).text).toMatch(/streak 1.*Right, in/s);
});

test('a right answer is played, a second mine is right too, and the next board comes after a rest', () => {
	withFakeTimers();
	const game = open('drill 1-2-1', {seed: 'a', seeded: true});
	const {serial} = game.player.front;
	expect(game.type(click(...game.placeOf('B1'), 2)).panel).toMatch(/^Right, in/);
	expect(rest(game, 1500).type(click(...game.placeOf('B3'), 2)).panel).toMatch(/^Right too\. B3 is a mine/);
	expect(rest(game, 1500).player.front).toMatchObject({serial, match: {game: {seals: {1: 1, 19: 1}}}});
	expect(rest(game, 500).text).toContain('2 of 10');
	const fresh = game.player.front;
	rest(game, 350).type(click(...game.placeOf('A1')), ' ', '\r');
	expect(rest(game, 1000).player.front).toBe(fresh);
	expect(game.player.host.notebook.read('drills').answers).toMatchObject([{isRight: true}]);
});

test('the rest lasts while the cursor moves or a line is typed, and a guess in it costs nothing', () => {
	withFakeTimers();
	const game = clickRight(open('drill 1-2-1', {seed: 'a', seeded: true}));
	rest(rest(game, 1900).type(down), 1900).type(':', 'a');
	expect(rest(rest(game, 2000), 2000).text).toContain('1 of 10');
	game.type('\x7f', `${unprovenLine(gameInFront(game.player))}\r`);
	expect(rest(game, 9000).text).toMatch(/1 of 10, streak 1.*Not proven/s);
});

test('a line that was begun as the rest ran out is no answer to the next board', () => {
	withFakeTimers();
	const game = clickRight(open('drill 1-2-1', {seed: 'a', seeded: true}));
	rest(rest(game, 1900).type('s'), 100);
	for (const key of ' b3\r') rest(game, 150).type(key);
	expect(rest(game, 3000).text).toContain('2 of 10, streak 1');
	expect(game.player.host.notebook.read('drills').answers).toHaveLength(1);
});

test('a set ends in its summary, and Enter starts the next', () => {
	const game = open('drill one');
	for (let boards = 0; boards < 10; boards++) clickRight(game).type('\r');
	expect(game.panel).toMatch(/^Set done: 10 of 10 in 6\.0 s.*one moves up to the disguised stage/);
	expect(game.type('\r').panel).toContain('one number, disguised');
});

test('one Enter too many leaves the keys with the board of a drill', () => {
	const game = clickRight(open('drill one')).type('\r').wait(600);
	expect(game.type('\r').front.field).toBeUndefined();
	expect(game.type(':').front.field).toBeDefined();
});

test('a wrong answer stays on screen, and opens into its steps', () => {
	const game = open('drill 1-2');
	game.type(click(...game.placeOf(cellIn(linesOn(game)))));
	expect(game.text).toMatch(/Wrong\..* is a mine/s);
	expect(game.type('t').text).toContain('Step 1 of 2');
	expect(game.type('\r').text).toContain('Reveal or seal');
});

test('u undoes a loss, and a review tries it again', () => {
	const game = open('load 3x2 05 38').type(' ', 'u').wait(400);
	expect(game.text).toMatch(/practice.*The loss stands/s);
	expect(game.type(' ', 'r', '\x12').text).toContain('Try it again from here');
});

test('the welcome goes through the levels', () => {
	const game = open().type(up.repeat(7), '\r', '\r');
	expect(game.text).toContain('[x] easy');
	expect(game.type(up.repeat(4), '\r').text).toContain('beginner 9x9, no-guess');
	expect(game.player.match.kind.level).toBe('easy');
});

test('one key in the stats drills the weakest pattern', () => {
	const game = open();
	for (let times = 0; times < 20; times++) game.type('load 3x2 05 38\r', 'a1\r');
	expect(game.type('stats\r').text).toContain('d drill 1-2-1');
	expect(game.type('d').player.front.series.patterns).toEqual(['1-2-1']);
});

test('the past games turn their pages, and are reviewed, replayed and resumed', async () => {
	const game = open('load 102 0').type('s');
	for (let times = 0; times < 19; times++) game.type(':load 3x2 05 38\r', 'a1\r', up);
	game.type(':games\r');
	await vi.waitFor(() => expect(game.text).toMatch(/2026-12-25 10:00 +3x2, 2 mines +lost in 0\.00 s +mistake/));
	expect(game.type('\r').text).toContain('Verdict');
	expect(game.type(escapeKey, ' ').text).toContain('Replay');
	game.type(escapeKey, down.repeat(20));
	expect([game.front.page, game.type(up, up, up).front.page]).toEqual([2, 1]);
	const unfinished = open('games', {home: copyOfFixture('release-1.0/home')});
	expect(unfinished.type('\r').text).toContain('Resumed');
});
