import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import stringWidth from 'fast-string-width';
import {expect, test, vi} from 'vitest';
import {statusOf} from '../../source/engine/game';
import {encodeMatch} from '../../source/formats/match-file';
import {advance} from '../../source/match/match';
import {runJob} from '../../source/session/jobs';
import {played, times} from '../support/examples';
import {clickAfter, clicked, fastWin, withTimes} from '../support/fast-games';
import {scratchFolder} from '../support/scratch';
import {down, escapeKey, open, right, up} from '../support/screen';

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
	const file = join(scratchFolder(), 'game.match');
	writeFileSync(file, encodeMatch(match));
	return open(`${word} ${file}`, options);
}

const pageOf = game => game.front.pages[game.front.pageIndex];

function turnTo(game, type) {
	for (let turns = 0; turns < 30 && pageOf(game).type !== type; turns++) game.type(right);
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
	for (let place = game.front.pageIndex; place < game.front.pages.length; place++) {
		const lines = game.text.split('\n');
		expect(lines.join('\n')).not.toMatch(options.env ? /undefined|NaN|Infinity|[^\n -~]/ : /undefined|NaN|Infinity/);
		expect([lines.length <= rows, lines.filter(line => stringWidth(line) > columns)]).toEqual([true, []]);
		const {section, picture} = pageOf(game);
		if (columns >= 80) for (const [, meaning] of picture?.legend ?? []) expect(game.panel).toContain(meaning);
		if (section) sections.add(section);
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
	expect(turnTo(game, 'fewest').panel).toContain(`${game.player.front.fewest.length} clicks (ZiNi)`);
	expect(statusOf(game.type(' ', '\x1B[F').front.timeline.game)).toBe('won');
	expect(game.panel).toMatch(/^The fewest clicks, ended: move (\d+) of \1\. (\d+) of \2 3BV/);
	expect([pageOf(game.type(escapeKey)).type, jobs()]).toEqual(['fewest', ['reviewOf', 'fewestClicks']]);
});

test('if that job fails, the page says so and does not ask for ever', async () => {
	const run = vi.fn(job => (job.name === 'fewestClicks' ? Promise.reject(new Error('no thread')) : runJob(job)));
	const game = turnTo(opening('review', win, {jobs: {run}}), 'fewest');
	await vi.waitFor(() => expect(game.panel).toContain('could not be worked out'));
	expect(run).toHaveBeenCalledTimes(2);
});

test('the replay shows the 3BV/s, and each wasted click as it comes', () => {
	const match = clicked(played('*## ### ##*'), ['B1 +0', 'A2 +1000', 'chord B1 +500', 'B2 +3000', 'C1 +500']);
	const game = opening('replay', match);
	expect(game.type(right, right, right).panel).toMatch(
		/move 3 of 4\. .* 3BV\/s, 1 wasted click\. c chord short of seals/,
	);
	expect(game.type('h').panel).toBe('Replay paused (1x): move 2 of 4. 0.00 3BV/s, 0 wasted clicks.');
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
