import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {encodePosition} from '../../source/formats/positions/typed-position';
import {runJob} from '../../source/session/jobs';
import {scratchFolder} from '../support/scratch';
import {click, escapeKey, left, open, paste, right, up} from '../support/screen';
import {transcript} from '../support/sessions';

const background = {run: runJob};
const analysing = (argument, options = {}) => open(`analyse ${argument}`, {background, ...options});
const rowsOf = game => encodePosition(game.player.front.position).replaceAll('\n', ' ');
const shows = (game, text) => vi.waitFor(() => expect(game.panel).toMatch(text), {interval: 5, timeout: 5000});

test('a position is typed as it is read, and its odds and proof follow', async () => {
	const game = analysing('3x2').type('# # s 1 2 1');
	expect(rowsOf(game)).toBe('unknown mines ##S 121');
	await shows(game, /^Next: reveal B1 \(odds estimated\) B1 is safe.*expert's density/);
	expect(game.text).toMatch(/unknown mines +edges are walls/);
	await shows(game.type(':mines 2\r'), /^Next: reveal B1 B1 is safe/);
	expect(game.type('t').panel).toMatch(/^Reason 1 of /);
});

test('numbers that disagree are named, and an undo goes back to the edit', async () => {
	const game = analysing('### 121').type(':c2\r', '.');
	await shows(game, /^The lit numbers disagree\. No layout fits: the 2 at B2 and the empty cell at C2 cannot both/);
	game.type(up, left, 'u');
	expect([rowsOf(game), game.front.viewport.cursor]).toEqual(['unknown mines ### 121', 5]);
	expect(game.type('u').panel).toBe('There is no edit to undo.');
});

test('the mouse picks, cycles and seals cells, and types with the palette', () => {
	const game = analysing('3x2');
	const {origin, cell} = game.layout;
	const clickOn = (column, button = 0) =>
		game.wait(600).type(click(origin.x + column * cell.columns, origin.y, button));
	for (let clicks = 0; clicks < 3; clicks++) clickOn(1);
	clickOn(2, 2);
	const [x, y] = game.find('8  -  S');
	game.wait(600).type(':a2\r', click(x + 3, y));
	expect(rowsOf(game)).toBe('unknown mines #1S -##');
});

test('a paste, a new size and a refusal lose nothing', () => {
	const game = open(undefined, {background}).type(paste('2 mines\r\n###\r\n121\r\n'), ':size 4x3\r');
	expect(rowsOf(game)).toBe('2 mines #### 121# ####');
	expect(game.type(paste('##\n#')).panel).toMatch(/^Row 2 has 1 cell/);
	expect(game.type(':mines 12\r').panel).toMatch(/takes 1 to 11 mines/);
	expect(rowsOf(game.type(paste('3x2 05 38 01')))).toBe('2 mines S## 121');
	expect(rowsOf(game.type('u'))).toBe('2 mines #### 121# ####');
	expect(rowsOf(game.type(escapeKey, 'analyze\r'))).toBe('2 mines #### 121# ####');
	const parting = game.player.close();
	expect(parting).toMatch(/^2 mines\n####\n121#\n####\nTo get this position back, .*minesweeper analyse$/);
	expect(rowsOf(analysing('3x2').type(paste(parting)))).toBe('2 mines #### 121# ####');
});

test('save writes rows that open again, and overwrites no other file', () => {
	const [file, other] = ['position.txt', 'notes.txt'].map(name => join(scratchFolder(), name));
	writeFileSync(other, '# Notes\n# More\n');
	const game = analysing('#S# -2-').type(`:save ${file}\r`, '1', `:save ${file}\r`);
	expect(rowsOf(analysing(file))).toBe('unknown mines 1S# -2-');
	expect(game.type(`:save ${other}\r`).panel).toContain('not overwritten');
	expect(readFileSync(other, 'utf8')).toBe('# Notes\n# More\n');
	expect(game.type(':save\r').text).toMatch(/unknown mines\n +1S#\n +-2-/);
});

test('a slow count holds up no key, and only the latest position is counted after it', async () => {
	const finishes = [];
	const run = job => new Promise(resolve => finishes.push(() => resolve(runJob(job))));
	const game = analysing('3x2', {background: {run}}).type('#', '#', '#', '1', '2', '1');
	expect([rowsOf(game), game.panel]).toEqual(['unknown mines ### 121', 'Counting...']);
	for (const count of [1, 2]) {
		await vi.waitFor(() => expect(finishes).toHaveLength(count), {interval: 5});
		finishes.at(-1)();
	}
	await shows(game, /^Next: seal/);
	expect(finishes).toHaveLength(2);
});

test.each([
	['analyse\r', true],
	['analyse 9x9\r', true],
	['analyse no/such.file\r', false],
	['menu\ranalyse\r', false],
])('in a game, %j is an aid: %s', (lines, isAid) => {
	const game = open('beginner', {background}).type(' ', `:${lines}`);
	expect(game.player.match.aids).toEqual(isAid ? ['coached'] : []);
});

test('no command on the analysis board reaches the game under it', () => {
	const game = open('load 3x2 05 38', {background}).type(':analyse\r');
	const {match} = game.player;
	for (const line of ['a1', 's b1', 'retry', 'pause', 'board', 'undo', 'odds', 'hint']) game.player.say(line);
	expect([game.player.front.type, game.player.match]).toEqual(['analysis', match]);
});

test('line mode prints the board, the odds and the proof, and the game goes on', async () => {
	const text = await transcript('load 3x2 05 38\nanalyse\nb1\n');
	expect(text).toMatch(
		/2 mines, and its edges are taken for walls.\n.*\n1 +100% +0% +100%\n.*Next: A1 is a mine.*\nStep 2\. .*Congratulations/s,
	);
});

test.each([
	['0\t0\t1\t\t\n0\t1\t2\t\t\n0\t1\t\t\t\n0\t1\t\t\t', /^No cell of these rows is hidden\. Put # in each/],
	['0,0,1,,\n0,1,2,,\n0,1,,,\n0,1,,,', /^No cell of these rows is hidden\. Put # in each/],
	['1️⃣🟦🟦\n1️⃣2️⃣🟦', /^B1 holds "🟦": a cell is # for hidden/],
	['1xx\n12x', /^B1 holds "x": a cell is # for hidden/],
])('the pasted rows %j are refused as rows', (rows, message) => {
	expect(analysing('3x2').type(paste(rows)).panel).toMatch(message);
});

test.each([
	['3x2\n05\n38', '2 mines ### 121'],
	['1 mine left\nS##\n121', '2 mines S## 121'],
	['S##\n121\nMines left: 1', '2 mines S## 121'],
	['3 mines\n1 mine left\nS##\n121', '3 mines S## 121'],
])('the paste %j is the position %s', (text, rows) => {
	expect(rowsOf(analysing('3x2').type(paste(text)))).toBe(rows);
});

test('the mines left can be given at the prompt', () => {
	expect(rowsOf(analysing('S## 121').type(':1 mine left\r'))).toBe('2 mines S## 121');
});

test('a letter that is no key says so, and the rest of its line does nothing', () => {
	const game = analysing('3x2').type('m');
	expect(game.panel).toMatch(/^"m" is no key here/);
	expect(rowsOf(game.type('ines 5 quit\r'))).toBe('unknown mines ### ###');
	expect(game.panel).toMatch(/^"m" is no key here/);
	expect(rowsOf(game.type('1', 'x2\x7F', '3', 'x:mines 2\r', '4'))).toBe('2 mines 134 ###');
});

test('Enter straight after a row does nothing, and at any other time opens the prompt', () => {
	const game = analysing('3x2').type('##s\r', '121\r');
	expect([rowsOf(game), game.front.field]).toEqual(['unknown mines ##S 121', undefined]);
	expect(rowsOf(game.type('\rmines 2\r'))).toBe('2 mines ##S 121');
});

test('beside a seal, the cells that are safe are named', async () => {
	await shows(analysing('##### 22211 .....'), /^Next: seal A1, or reveal C1 or E1 /);
});

test('load opens a position on the analysis board, which in a game is an aid', async () => {
	const file = join(scratchFolder(), 'position.txt');
	writeFileSync(file, '2 mines\n###\n121\n');
	expect(rowsOf(open('load', {background}).type(`${file}\r`))).toBe('2 mines ### 121');
	const game = open('beginner', {background}).type(' ', `:load ${file}\r`);
	expect([rowsOf(game), game.player.match.aids]).toEqual(['2 mines ### 121', ['coached']]);
	expect(await transcript(`load ${file}\n`)).toContain('use analyse or solve');
});

const reviewing = () => open('load 3x2 05 38', {background}).type(':s a1\r', ':s a1\r', ':c1\r', ':review\r');

test('the prompt of a review goes to a move, and Enter does not close the review', () => {
	const game = reviewing();
	expect(game.type('2\r').panel).toMatch(/^Move 2 of 3/);
	expect(game.type('\r', '\r').panel).toMatch(/^Move 2 of 3/);
	expect(game.type(':b1\r').panel).toMatch(/^Type a move's number/);
	expect(game.type(':why 4\r').panel).toMatch(/Name one of the 3 moves/);
	expect(game.type(':why 1\r').panel).toMatch(/^Reason 1 of /);
	expect(game.type(':odds\r').front).toMatchObject({type: 'review', showsOdds: true});
});

test.each([':again 2\r', '2\r:again\r', '2\r\x12'])('after %j, r comes back to that move', keys => {
	const game = reviewing().type(keys);
	expect([game.front.type, game.player.match.game.seals[0]]).toEqual(['game', 1]);
	expect(game.type('r').panel).toMatch(/^Move 2 of 3/);
});

test('help starts with the keys of the screen that it was opened on', () => {
	expect(analysing('3x2').type('?').text).toMatch(/On the analysis board.*a hidden cell.*Open every cell/s);
	expect(reviewing().type('?').text).toMatch(/In a review or replay.*again N.*Open every cell/s);
});

test('the move that lost is named once, in the verdict and in the legend', () => {
	const game = reviewing();
	expect(game.panel).toMatch(/^Verdict: a mistake\..*Before that, you opened no cell\./);
	expect(game.type(right).text.match(/X +hit/g)).toHaveLength(1);
});

test('the position that was edited last is one undo away from any that is opened later', () => {
	const game = open('load 102 0', {background}).type(':analyse\r', paste('###\n121'), escapeKey);
	expect(game.wait(2000).type(':analyse\r').player.front.position.width).toBe(8);
	expect(rowsOf(game.type('u'))).toBe('unknown mines ### 121');
});

test('rows that are refused leave the board as it was, and say so', () => {
	const game = analysing('### 121').type(paste('###\n1l1'));
	expect([rowsOf(game), game.panel]).toEqual(['unknown mines ### 121', expect.stringMatching(/^B2 .* as it was\.$/)]);
});

test.each([
	['.1###', 'type analyse'],
	['Expert', 'Type new expert'],
])('%j, typed in a game, is pointed to its command', (line, advice) => {
	expect(open('10').type(`:${line}\r`).panel).toContain(advice);
});

test('the menu offers an unfinished game when a first screen closes over it', () => {
	const earlier = open('load 102 0').type('s', right);
	earlier.player.close();
	const game = analysing('3x2', {home: earlier.player.home});
	expect(game.type(escapeKey).text).toMatch(/▸ resume +8x8, 2 mines/);
});
