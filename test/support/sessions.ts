import {readFileSync} from 'node:fs';
import {Readable} from 'node:stream';
import {realHost} from '../../source/host/real-host';
import {SessionRunner} from '../../source/host/session-runner';
import {drawnStyle} from '../../source/plain/board-text';
import {runLineMode} from '../../source/plain/line-mode';
import {currentMatch} from '../../source/session/game/current-game';
import {runJob} from '../../source/session/jobs';
import {createSession, findActivity} from '../../source/session/session';
import {openWelcome} from '../../source/session/welcome';
import {scratchFolder} from './scratch';

export const fixture = name => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

/** Two mines, on A1 and H8. */
export const corners = '8000000000000001 0';

/** The real session runner and disk, with a clock and a calendar that the test sets. */
class Player extends SessionRunner {
	constructor({home = scratchFolder(), readOnly = false, jobs = {run: runJob}, background, ...details}) {
		const time = {now: 0, date: '2026-12-25T10:00:00.000Z'};
		const host = {...realHost(readOnly, home, () => time.date), now: () => time.now};
		super(openWelcome(createSession({seed: 'test', frontEnd: 'piped', ...details}), host), host, jobs, background);
		Object.assign(this, {time, home});
	}

	get match() {
		return currentMatch(this.session);
	}

	get ending() {
		return findActivity(this.session, 'game')?.ending;
	}

	get front() {
		return this.session.activities.at(-1);
	}

	/** Types lines, and gives the last reply. */
	say(...lines) {
		return lines.map(text => this.send({type: 'line', text})).at(-1);
	}
}

export const newPlayer = (options = {}) => new Player(options);

/** Reveals every safe cell, at the given time. Gives the last reply. */
export function win(player, milliseconds = 1000) {
	const hasBegun = player.match.moves.length > 0 || player.match.initial.openCount > 0;
	let reply = hasBegun ? undefined : player.say('A1');
	player.time.now += milliseconds;
	while (!player.ending) reply = revealSafe(player);
	return reply;
}

export function revealSafe(player) {
	const {mineMask, open} = player.match.game;
	return player.send({type: 'move', verb: 'reveal', cell: mineMask.findIndex((mine, cell) => !mine && !open[cell])});
}

export function lose(player) {
	if (player.match.game.openCount === 0) player.say('A1');
	return player.send({type: 'move', verb: 'reveal', cell: player.match.game.mineMask.indexOf(1)});
}

export async function withStreams(chunks, run) {
	let output = '';
	const write = async text => {
		output += text;
	};
	const result = await run({input: Readable.from(chunks.map(chunk => Buffer.from(chunk))), write, progress() {}});
	return {output, result};
}

export async function transcriptIn(style, ...chunks) {
	const player = newPlayer({readOnly: true});
	return (await withStreams(chunks, streams => runLineMode(player, {type: 'message'}, streams, style))).output;
}

export const transcript = (...chunks) => transcriptIn(drawnStyle, ...chunks);
