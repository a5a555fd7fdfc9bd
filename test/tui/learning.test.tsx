import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {gameInFront, provenLine, unprovenLine} from '../support/learner';
import {copyOfFixture} from '../support/program';
import {scratchFolder} from '../support/scratch';
import {click, down, escapeKey, open, right, up} from '../support/screen';
import {lose} from '../support/sessions';

const linesOn = game => provenLine(gameInFront(game.player), game.player.front.focus);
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
	expect(game.type(click(...game.find('learn  '))).text).toMatch(
		/0 of 21 steps done.*▸ {3}numbers.*intermediate, no guessing/s,
	);
	expect(game.type('\r').panel).toMatch(/^Step 1 of 21.*like D3\. Press Enter to read on/);
	expect(game.type('\r', '\r').panel).toMatch(
		/reveal D3\. 1 cell to find in this task\. Move with the arrows, and press space/,
	);
	expect(game.type(down, down, right, right, ' ').wait(400).panel).toMatch(/^Taken back\. C3 is a mine/);
	expect(game.type(right, ' ').wait(400).text).toMatch(/Right\..*enter go on/s);
	while (game.front.type === 'lesson') game.player.front.isOver ? game.wait(600).type(click(1, 1)) : clickRight(game);
	expect(game.text).toMatch(/1 of 21 steps done ─.*✓ numbers.*▸ {3}sealing/s);
	expect(game.type(escapeKey).text).toMatch(/Pick a board.*next: sealing/s);
	expect(open(undefined, {home: game.player.home}).type('\r', '\r').panel).toContain('Step 2 of 21');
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
	expect(game.panel).toMatch(/^Set done: 10 of 10 in 6\.0 s.*drills now have small boards with mines to subtract/);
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
	expect(game.type('t').text).toContain('Reason 1 of 2');
	expect(game.type('\r').panel).toMatch(
		/^Drill: the 1-2 pattern, plain Your answer was wrong\. Try this board again.*t for a hint/,
	);
});

test('a second try does not score, a double click does not use it up, and there is no third', () => {
	const game = open('drill 1-2');
	const wrongClick = () => click(...game.placeOf(unprovenLine(gameInFront(game.player))));
	expect(game.type(wrongClick()).wait(100).type(wrongClick()).panel).toContain('Try this board again');
	expect(clickRight(game).text).toMatch(/1 of 10, streak 0.*✗ ·.*Right this time/s);
	game.type('\r').wait(600).type(wrongClick()).wait(600).type(wrongClick());
	expect(game.type('\r').text).toMatch(/3 of 10.*✗ ✗ ·/s);
	expect(game.player.host.notebook.read('drills').answers).toMatchObject([{isRight: false}, {isRight: false}]);
});

const lessonKey = '\x14';

test('the key to the lesson still works once the answer is hidden for a second try', () => {
	const game = open('course 8');
	game
		.type(click(...game.placeOf(unprovenLine(gameInFront(game.player)))))
		.wait(600)
		.type('\r');
	expect(game.panel).toContain('Your answer was wrong');
	expect(game.type(lessonKey).panel).toMatch(/^Step 7 of 21/);
});

test('after a wrong answer a key opens its lesson, also at the prompt, and the lesson leads back', () => {
	const game = open('course 8');
	const board = gameInFront(game.player);
	expect(game.type(`:${unprovenLine(board)}\r`).panel).toContain('Ctrl-T shows the lesson');
	expect(game.type(lessonKey).panel).toMatch(/^Step 7 of 21/);
	while (game.front.type === 'lesson') game.player.front.isOver ? game.type('\r') : clickRight(game);
	expect([gameInFront(game.player), game.panel]).toEqual([board, expect.stringMatching(/^Wrong\./)]);
	expect(game.player.host.notebook.read('course').current).toBe('1-2 drills');
});

test("the player's own use of that key comes first", () => {
	const home = scratchFolder();
	writeFileSync(join(home, 'settings.ini'), 'key.hint = ctrl+t\n');
	const game = open('drill 1-2', {home});
	expect(game.type(click(...game.placeOf(unprovenLine(gameInFront(game.player))))).panel).not.toContain('lesson');
	expect(game.type(lessonKey).panel).toMatch(/^Reason 1 of 2 /);
});

test('a set under the pass mark can be skipped', () => {
	const game = open('course 6', {readOnly: true});
	while (!game.player.front.isSummedUp)
		game.type(game.player.front.isOver ? '\r' : `:${unprovenLine(gameInFront(game.player))}\r`);
	expect(game.panel).toMatch(/^Set done: 0 of 10.*Tab to skip this step/);
	expect(game.type('\t').text).toMatch(/ {4}1-1 drills +0\/10.*▸ {3}1-2 /s);
});

test('a hint leaves the task in view, and Enter says how much of it is left', () => {
	const game = open('learn 1').type(':d3\r', '\r', 'c1\r', up);
	expect(game.type('t', 't').panel).toMatch(/C2 is safe.*reveal the two cells/);
	expect(game.type('\r').panel).toMatch(/reveal the two cells.* 1 cell to find in this task\. Move with the arrows/);
});

test('the menu leads back to a lesson that was left, until a game is started', () => {
	const first = open('beginner').type(' ', ':learn hole\r').type(':b1\r', 'c1\r', 'd1\r', 'q\r').wait(1000);
	first.player.close();
	const {home} = first.player;
	const game = open(undefined, {home});
	game.player.time.date = '2027-03-01T10:00:00.000Z';
	expect(game.type('menu\r').text).toMatch(/resume.*▸ learn +next: the hole/s);
	expect(game.type('\r').text).toMatch(/▸ {3}the hole/);
	expect(game.type('\r').text).toContain('task 2 of 3');
	expect(game.type(':new classic\r', 'menu\r').text).not.toContain('▸ learn');
});

test('the cursor of the menu beneath a lesson is on the course', () => {
	expect(open('learn 4').type(escapeKey).text).toMatch(/▸ learn +next: 1-1/);
});

test('a loss in the course offers one way on, and no game of it ends with its speed', () => {
	const game = open('course 11');
	for (let moves = 0; moves < 6; moves++) clickRight(game);
	lose(game.player);
	expect(game.wait(400).text).toMatch(/Press Enter to see why/);
	expect(game.text).not.toMatch(/3BV|on course|new game|retry|review|undo/);
	expect(game.type('r').panel).toMatch(/^Verdict: a mistake.*Its lesson is step/);
	expect(game.type(right, right, right).panel).toMatch(/^Verdict/);
	expect(game.type('\r', '\r').panel).toMatch(/^Finish this board as practice.*Ctrl-T shows the lesson/);
	while (!game.player.ending) clickRight(game);
	expect(game.wait(400).panel).toMatch(
		/^Congratulations! You won in [\d.]+ s\. To pass this step, win a new board[^:]*$/,
	);
});

test('patterns opens over a game, and is no aid', () => {
	const game = open('beginner').type(' ').typeSlowly('patterns\r');
	expect(game.text).toMatch(/The 1-1 pattern\s+A +B +C +D +E +If every hidden cell of a 1/);
	expect(game.type('\x1B[F').text).toContain('A chain of numbers');
	expect([game.type(escapeKey).front.type, game.player.match.aids]).toEqual(['game', []]);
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

test('the first task says what is hidden and what loses, has a legend, and keeps a remark apart from its text', () => {
	const game = open('learn 1');
	expect(game.panel).toMatch(/are hidden\. Reveal a mine and you lose.*\? in question/);
	expect(game.type('\r', '\r').panel).toMatch(/\+ safe \* mine 1 numbers used/);
	expect(game.type(':d4\r').panel).toContain('Yes, D4 is safe. Your task: The 1 at C2');
});

test('an answer with a hint is told at once that it does not score', () => {
	const game = clickRight(open('course 10').type('t'));
	expect(game.panel).toMatch(/with a hint, so it does not score\. A \? marks an answer with a hint/);
});
