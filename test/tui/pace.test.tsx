import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import stringWidth from 'fast-string-width';
import {describe, expect, test, vi} from 'vitest';
import {statusOf} from '../../source/engine/game';
import {encodePosition} from '../../source/formats/positions/typed-position';
import {advance} from '../../source/match/match';
import {runJob} from '../../source/session/jobs';
import {trailPicture} from '../../source/tui/screens/analysis/playback';
import {played, times} from '../support/examples';
import {clickAfter, clicked, fastWin, withTimes} from '../support/fast-games';
import {fileOf} from '../support/match-file';
import {scratchFolder} from '../support/scratch';
import {click, down, drag, escapeKey, left, open, press, release, right, up} from '../support/screen';

const expert = fastWin('pages', 'expert');
const win = fastWin('pages');

function lost(match) {
	const moves = match.moves.slice(0, 60);
	const cut = {...match, moves, misses: [], game: advance(match.initial, moves), elapsed: moves.at(-1).at};
	return clickAfter(
		cut,
		300,
		'reveal',
		cut.game.mineMask.findLastIndex((mine, cell) => mine && !cut.game.seals[cell]),
	);
}

function opening(word, match, options = {}) {
	return open(`${word} ${fileOf(match)}`, options);
}

const pageOf = game => game.front.pages[game.front.pageIndex];

function turnToFewest(game) {
	for (let turns = 0; turns < 30 && !pageOf(game).isFewest; turns++) game.type(right);
	return game;
}

test.each([
	[
		'a fast win',
		() => withTimes(win, ({move}) => (move % 10 ? 100 : 1500)),
		/^Advice: pause less\. \d+ s went to thought/,
	],
	['a slow win', () => withTimes(win, () => 2000), /^Verdict: no mine/],
	['a loss', () => lost(win), /^Verdict: /],
])('what %s opens on', (_, match, text) => {
	expect(opening('review', match()).panel).toMatch(text);
});

const tiny = clicked(played('*## ###'), ['B1', ...times(30, () => 'seal B1'), 'A2', 'C1']);
const ascii = {TERM: 'xterm', LANG: 'C'};

test.each([
	['expert', 80, 24, expert, {}],
	['expert', 200, 55, expert, {}],
	['expert', 32, 10, expert, {}],
	['a loss', 120, 35, lost(win), {flags: {theme: 'mono'}}],
	['a win in ASCII', 60, 18, win, {env: ascii}],
	['a tiny board', 80, 24, tiny, {}],
	['a game of no time', 40, 12, withTimes(tiny, () => 0), {}],
])('every page of %s is sound at %ix%i', (_, columns, rows, match, options) => {
	const game = opening('review', match, {columns, rows, ...options});
	const sections = new Set();
	if (game.front.moveLeft === undefined) game.type('\t');
	for (let place = game.front.pageIndex; place < game.front.pages.length; place++) {
		const lines = game.text.split('\n');
		expect(lines.join('\n')).not.toMatch(options.env ? /undefined|NaN|Infinity|[^\n -~]/ : /undefined|NaN|Infinity/);
		expect([lines.length <= rows, lines.filter(line => stringWidth(line) > columns)]).toEqual([true, []]);
		const {section, picture} = pageOf(game);
		if (columns >= 80) for (const [, meaning] of picture?.legend ?? []) expect(game.panel).toContain(meaning);
		sections.add(section);
		game.type(right);
	}
	expect([...sections].sort()).toEqual(['advice', 'clicking', 'plot', 'thought', 'travel', 'wasted']);
});

test('up and down go from part to part, and round', () => {
	const game = opening('review', win);
	const seen = times(6, () => pageOf(game.type(down)).section);
	expect([new Set(seen).size, seen.at(-1)]).toEqual([6, 'advice']);
	expect(game.type(up).text).toMatch(/3BV .* this game +● par, .*\[plot\].*You were slowest from/s);
});

test('a pause opens into its proof, and can be tried again', () => {
	const game = opening('review', win);
	while (pageOf(game).section !== 'thought') game.type(down);
	const {move} = pageOf(game.type(right));
	expect(game.panel).toMatch(/^Pause 1 of 3/);
	expect(game.type('\x12').player.match.moves).toEqual(win.moves.slice(0, move));
});

test('the fewest clicks wait for their page, and play back to a win', () => {
	const run = vi.fn(runJob);
	const game = opening('review', win, {jobs: {run}});
	const jobs = () => run.mock.calls.map(([{name}]) => name);
	expect(jobs()).toEqual(['reviewOf']);
	expect(turnToFewest(game).panel).toContain(`${game.player.front.fewest.length} clicks (ZiNi)`);
	expect(statusOf(game.type(' ', '\x1B[F').front.playback.timeline.game)).toBe('won');
	expect(game.panel).toMatch(/^The fewest clicks, paused: (\d+) of \1 moves played\. (\d+) of \2 3BV/);
	expect([pageOf(game.type(escapeKey)).isFewest, jobs()]).toEqual([true, ['reviewOf', 'fewestClicks']]);
});

test('if that job fails, the page says so and does not ask for ever', async () => {
	const run = vi.fn(job => (job.name === 'fewestClicks' ? Promise.reject(new Error('no thread')) : runJob(job)));
	const game = turnToFewest(opening('review', win, {jobs: {run}}));
	await vi.waitFor(() => expect(game.panel).toContain('could not be worked out'));
	expect(run).toHaveBeenCalledTimes(2);
});

test('a replay shows the 3BV/s, and each wasted click as it comes, beside its digit', () => {
	const match = clicked(played('*## ### ##*'), ['B1 +0', 'A2 +1000', 'chord B1 +500', 'B2 +3000', 'C1 +500']);
	const game = opening('replay', match, {flags: {'cell-size': '3x1'}});
	expect(game.type(right, right).panel).toMatch(/^Move 3 of 4.* 3BV\/s, 1 wasted click\..* c chord short of seals/);
	expect(game.text).toMatch(/^ +1 .*c1 /m);
	expect(game.type('h').panel).toMatch(/^Move 2 of 4.* 0\.00 3BV\/s, 0 wasted clicks/);
});

describe('the timeline', () => {
	const slow = withTimes(lost(win), ({move}) => (move === 30 ? 5000 : 200));
	const moveOf = game => game.front.playback.timeline.moveCount;
	const [home, end, shiftRight] = ['\x1B[H', '\x1B[F', '\x1B[1;2C'];

	test('keys go by a move, by a tenth, to the ends, and round the marks', () => {
		const game = opening('review', slow);
		const moves = [left, home, shiftRight, right, end].map(key => moveOf(game.type(key)));
		expect(moves).toEqual([59, 0, 7, 8, 61]);
		const marked = [...new Set(game.front.bar.marks.map(({move}) => move))];
		expect(marked.map(() => moveOf(game.type(down)))).toEqual(marked);
		expect(marked).toEqual(expect.arrayContaining([30, 60]));
	});

	test('a click on a mark goes to its move, and a drag goes on from there', () => {
		const game = opening('review', slow);
		const [x, y] = game.find('━~');
		expect(game.type(press(x + 1, y)).panel).toMatch(/^Move 31 of 61, .*, after 4\.8 s: /);
		expect([moveOf(game.type(drag(0, y - 3))), moveOf(game.type(drag(79, y)))]).toEqual([0, 61]);
		expect(
			moveOf(
				game
					.type(release(79, y))
					.wait(600)
					.type(press(x, y - 3), drag(x, y)),
			),
		).toBe(61);
	});

	test('the latest clicks are a trail', () => {
		const game = opening('review', slow).type(home, shiftRight);
		const {spots} = trailPicture({...game.front.playback, wasted: []});
		expect([6, 5, 4].map(move => spots.get(slow.moves[move].cell).tile)).toEqual(['trail0', 'trail1', 'trail2']);
	});

	test('the pace is one key away, and each place that it names leads to its move', () => {
		const game = opening('review', slow).type(left);
		expect(moveOf(game.type('\t', right, '\t'))).toBe(59);
		for (game.type('\t'); pageOf(game).section !== 'thought'; ) game.type(down);
		expect(game.type(right).panel).toMatch(/^Pause 1 of/);
		expect(game.type('\r').panel).toMatch(/^Move 31 of 61/);
		for (game.type('\t'); pageOf(game).section !== 'wasted'; ) game.type(down);
		const {cell, move} = pageOf(game).places.at(-1);
		const {origin, cell: size} = game.layout;
		game.type(click(origin.x + (cell % 16) * size.columns, origin.y + (cell >> 4) * size.rows));
		expect([moveOf(game), game.front.moveLeft]).toEqual([move, undefined]);
	});

	test('any move has its odds, a hint with steps, and its position on the analysis board', async () => {
		const game = opening('review', played('*#* ooo', ['seal A1', 'seal A1', 'B1']), {background: {run: runJob}});
		game.type(home, 'o');
		await vi.waitFor(() => expect(game.text).toMatch(/\*\* .* ok .* \*\*/));
		const titles = [];
		for (let presses = 0; presses < 6; presses++) titles.push(/^\w+( \d)?/.exec(game.type('t').panel)[0]);
		expect(titles).toEqual(['Reason 1', 'Reason 2', 'Hint', 'Reason 1', 'Reason 2', 'Move 1']);
		expect(encodePosition(game.type(right, 'a').player.front.position)).toBe('2 mines\nS##\n121');
		expect(game.type(escapeKey).panel).toMatch(/^Move 2 of 3/);
	});

	test("a player's keys outrank the new ones, and are no fault", () => {
		const home = scratchFolder();
		writeFileSync(join(home, 'settings.ini'), 'key.left = a\nkey.odds = +');
		const game = opening('review', slow, {home});
		expect([moveOf(game.type('a')), game.type('+').front.showsOdds]).toEqual([59, true]);
		expect(game.store.snapshot().context.settingsFile.faults).toEqual([]);
		expect(game.text).not.toContain('analyse ');
	});
});

test('travel that cannot be measured is not shown as better than par', () => {
	const {text} = opening(
		'review',
		withTimes(win, () => 150),
	);
	expect(text).toMatch(/travel +moving the pointer\n +you +cannot be told from clicking in this game\n/);
});

test('practice leads back to the review that it came from, and help opens over that', () => {
	const game = opening('review', lost(expert)).type('\x12');
	expect(game.text).toContain('r review');
	expect(game.type('r').wait(2000).text).toContain('Verdict');
	expect(game.type('?').front.type).toBe('help');
	expect(game.type(escapeKey, escapeKey).player.match.aids).toContain('practice');
});

test('the advice to pause less offers a drill', () => {
	const game = opening(
		'review',
		withTimes(win, ({move}) => (move % 8 === 7 ? 2000 : 100)),
	);
	expect(game.text).toContain('pause less');
	expect(game.type('d').front.type).toBe('drills');
});
