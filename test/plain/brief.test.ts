import {expect, test} from 'vitest';
import {cellName, neighboursAt} from '../../source/engine/grid';
import {drawnStyle, spokenStyle} from '../../source/plain/board-text';
import {replyLines} from '../../source/plain/replies';
import {frontBoard} from '../../source/session/activities';
import {lose, newPlayer, transcript, transcriptIn, win} from '../support/sessions';

const drawn = /^ +A B|^\d+ +[#.\dS] /m;

test('a whole game, as a screen reader says it', async () => {
	const lines = 'load 3x2 05 38\nLOOK a2\nodds\ns a1\nrow 1\nunseal a1\nc1\nrow 1\nundo\nboard\nb1\nreview\nclicks\n';
	expect(await transcriptIn(spokenStyle, lines)).toMatchInlineSnapshot(`
		"Welcome to Minesweeper! Type help for the commands.
		Number of mines (1 to 63, Enter for 10), a preset, or load: load 3x2 05 38
		Columns A to C, rows 1 to 2: 3 of 4 safe cells open, and 2 mines left.
		Loaded.
		Cell or command: LOOK a2
		A2 is a 1. Around it: A1 is hidden, B1 is hidden, B2 is a 2.
		Cell or command: odds
		0%: B1.
		100%: A1 and C1.
		The exact chance of a mine, in percent.
		Cell or command: s a1
		A1 is sealed: 1 mine left.
		Cell or command: row 1
		Row 1: A1 is sealed, B1 is hidden, C1 is hidden.
		Cell or command: unseal a1
		A1 is unsealed: 2 mines left.
		Cell or command: c1
		C1 is the mine that went off.
		Game over: C1 was a mine, after 0.0 s.
		3BV 0/4, 3BV/s -, efficiency 0%. No record: loaded and coached.
		new, retry, load, review or quit: row 1
		Row 1: A1 is a mine, B1 is hidden, C1 is the mine that went off.
		new, retry, load, review or quit: undo
		C1 is hidden.
		The loss stands, and this goes on as practice.
		Cell or command: board
		   A B C
		1  # # #
		2  1 2 1
		Progress: 75.00% (3/4)
		Mines left: 2
		Cell or command: b1
		B1 is a 2.
		Congratulations! You won in 0.0 s.
		3BV 4, 3BV/s -, efficiency 33%. No record: this was practice.
		new, retry, load, review or quit: review
		Verdict: no mine was hit. You won without a guess.
		You opened cells with 1 move that could not fail.
		Clicks: You made 1 reveal, 2 seals and 0 chords. That did the work of 1 plain reveal (of the board's 4 3BV), so your efficiency was 33%.
		1. B1: certain. B1 was safe: the 1 at A2 already has its mine, A1.
		new, retry, load, review or quit: clicks
		Knowing the mines, it takes 4 clicks from all hidden. You made 3, from a start that came open.
		Fewest clicks: reveal B1, seal A1, seal C1, chord B1
		new, retry, load, review or quit: 
		"
	`);
});

test('nothing is drawn in a game, its replay, a lesson or a drill', async () => {
	const lines = 'expert\nc5\nodds\n\nretry\nnew\nlearn 1\nd3\n\ndrill\n\nresume\n';
	expect(await transcript(lines)).toMatch(drawn);
	const said = await transcriptIn(spokenStyle, lines);
	expect(said).not.toMatch(drawn);
	expect(said).not.toContain('Progress:');
	expect(said).toMatch(/c5\n\d+ cells opened in rows \d+ to \d+\.\nCell or command/);
	expect(said).toMatch(/\n\d+%: any other hidden cell\./);
});

test('a row tells three or more alike as a run', async () => {
	expect(await transcript('load 8000000000000001 0000000000000002\ns f1\nrow 1\n')).toMatch(
		/Row 1: A1 is hidden, B1 is a 1, C1 to E1 are hidden, F1 is sealed, G1 is hidden, H1 is hidden\./,
	);
});

test('a look names each neighbour once, and gives no mine away', () => {
	const player = newPlayer();
	player.say('10');
	player.say('c5');
	const {game} = frontBoard(player.session).match;
	for (let cell = 0; cell < 64; cell++) {
		const clauses = [...player.say(`look ${cellName(game, cell)}`).text.matchAll(/([A-H]\d) is (hidden)?/g)];
		const cells = [cell, ...neighboursAt(game, cell)];
		expect(clauses.map(([, name, hidden]) => [name, !hidden])).toEqual(
			cells.map(one => [cellName(game, one), game.open[one] === 1]),
		);
	}
});

test.each([
	['look', 'Name the cell, as in look B2.'],
	['look j1', 'is off the board'],
	['row', 'row takes a number from 1 to 8.'],
	['row 0', 'row takes a number from 1 to 8.'],
	['row 9', 'row takes a number from 1 to 8.'],
	['row c', 'row takes a number from 1 to 8.'],
])('%s is refused', (line, message) => {
	const player = newPlayer();
	expect(player.say(line).text).toContain('There is no game yet');
	player.say('10');
	expect(player.say(line)).toEqual({type: 'error', text: expect.stringContaining(message)});
});

test.each(['look c4', 'row 3', 'board'])('%s ends a pause, and leaves a review open', line => {
	const player = newPlayer();
	const front = () => player.session.activities.at(-1).type;
	for (const typed of ['load 8000000000000001 0000000000000002', 's c1', 'pause', line]) player.say(typed);
	expect(front()).toBe('game');
	for (const typed of ['a1', 'review', line]) player.say(typed);
	expect(front()).toBe('review');
});

test('the stats are spoken without bars', () => {
	const player = newPlayer();
	for (const time of [9000, 7000, 8000]) {
		player.say('new beginner');
		win(player, time);
	}
	player.say('new');
	lose(player);
	const said = voice => [...replyLines(player.say('stats'), player.session, voice)].join('\n');
	expect(said(drawnStyle)).toMatch(/recent times +#_= .*====/s);
	expect(said(spokenStyle)).toMatch(/recent times +7\.0 s to 9\.0 s/);
	expect(said(spokenStyle)).not.toMatch(/[#=_]/);
});
