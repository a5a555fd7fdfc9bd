import {expect, test} from 'vitest';
import {cellName} from '../../source/engine/grid';
import {encodeMatch, readMatch} from '../../source/formats/match-file';
import {readOutline} from '../../source/formats/match-outline';
import {replyLines} from '../../source/plain/replies';
import {answerRight, answerWrong, gameInFront} from '../support/learner';
import {shell} from '../support/program';
import {fixture, newPlayer} from '../support/sessions';

function guided(options) {
	const player = newPlayer(options);
	player.say('new beginner guided');
	return player;
}

function finish(player) {
	let reply = {};
	while (!player.ending) reply = answerRight(player);
	return reply;
}

test('a move that is not proven is not played, and the coach says why', () => {
	const player = guided();
	const before = gameInFront(player);
	const reply = answerWrong(player);
	expect([...replyLines(reply, player.session)].slice(0, 2)).toEqual([
		expect.stringMatching(/^Not proven\. /),
		expect.stringMatching(/^Step 1\. /),
	]);
	expect(gameInFront(player)).toBe(before);
});

test('every cell is tried, sealed and revealed, and none loses', () => {
	const player = guided({timeLimit: 1000, readOnly: true});
	let stops = 0;
	for (let cell = 0; !player.ending; cell = (cell + 1) % 81) {
		const {open, seals} = gameInFront(player);
		if (open[cell] || seals[cell]) continue;
		player.time.now += 1000;
		stops += Number(player.send({type: 'seal-around', cell}).type === 'exercise');
		stops += Number(player.say(cellName(player.match.game, cell)).type === 'exercise');
	}
	expect(stops).toBeGreaterThan(1);
	expect(player.ending.text).toMatch(new RegExp(`You won.*Guided: ${stops} moves of yours were not proven`, 's'));
});

test('it counts towards nothing, and the next game is an ordinary one', () => {
	const player = guided();
	expect(finish(player).text).toContain('Guided: every move of yours was proven.');
	expect(player.say('stats').stats.kinds).toEqual([]);
	expect(player.say('new').match).toMatchObject({aids: [], kind: {mines: 10, width: 9, noGuess: false}});
});

test('it is still guided after a resume, and remembers its stops', () => {
	const first = guided();
	answerRight(first);
	answerWrong(first);
	first.close();
	const player = newPlayer({home: first.home});
	player.say('resume');
	answerWrong(player);
	expect(player.match.aids).toContain('guided');
	expect(player.match.stops).toBe(2);
});

test('only a game that needs version 3 is written in it', () => {
	const player = newPlayer();
	player.say('beginner', 'A1');
	expect(encodeMatch(player.match)).toMatch(/^minesweeper-match 2\n/);
	player.say('hint');
	expect(encodeMatch(player.match)).toMatch(/^minesweeper-match 3\n.*\nhints 1\n/s);
});

test('a file of version 3 opens whole', () => {
	const text = fixture('guided-3.match');
	const {match, fault} = readMatch(text);
	expect([fault, match.aids, match.hints, match.stops]).toEqual([undefined, ['guided', 'coached'], 1, 2]);
	expect(encodeMatch(match)).toBe(text);
	expect(readOutline(text, text).kind).toMatchObject({mines: 10, noGuess: true});
});

test.each([
	['minesweeper --guided --time-limit 9', 'cannot be lost'],
	['minesweeper generate --guided', 'does not go with'],
	["echo 'new guided guess' | minesweeper", 'is a no-guess game'],
	['minesweeper --guided', 'is stopped and explained'],
])('%s says "%s"', (command, words) => {
	const {stdout, stderr} = shell(command);
	expect(stdout + stderr).toContain(words);
});
