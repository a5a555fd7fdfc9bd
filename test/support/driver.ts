import {readFileSync} from 'node:fs';
import {Readable} from 'node:stream';
import {defaultKind} from '../../source/engine/kind';
import {Driver} from '../../source/host/driver';
import {realWorld} from '../../source/host/world';
import {converse} from '../../source/line/dialogue';
import {runJob} from '../../source/session/jobs';
import {scratchFolder} from './scratch';

export const fixture = name => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

/** Two mines, on A1 and H8. */
export const corners = '8000000000000001 0';

/** The real driver and disk, with a clock and a calendar that the test sets. */
export function newDriver({home = scratchFolder(), readOnly = false, runner = {run: runJob}, ...session} = {}) {
	const time = {now: 0, date: '2026-12-25T10:00:00.000Z'};
	const world = {...realWorld(readOnly, home), now: () => time.now, date: () => time.date};
	const driver = new Driver(
		{serial: 0, kind: defaultKind, seed: 'test', seeded: false, deals: 0, ...session},
		world,
		runner,
	);
	/** Types lines, and gives the last reply. */
	const say = (...lines) => lines.map(text => driver.send({type: 'line', text})).at(-1);
	return Object.assign(driver, {time, home, say});
}

/** Reveals every safe cell, at the given time. Gives the last reply. */
export function win(driver, milliseconds = 1000) {
	let reply =
		driver.session.match.moves.length > 0 || driver.session.match.start.openCount > 0 ? undefined : driver.say('A1');
	driver.time.now += milliseconds;
	while (!driver.session.ending) {
		const {mines, open} = driver.session.match.game;
		reply = driver.send({type: 'move', action: 'reveal', cell: mines.findIndex((mine, cell) => !mine && !open[cell])});
	}
	return reply;
}

export function lose(driver) {
	if (driver.session.match.game.openCount === 0) driver.say('A1');
	return driver.send({type: 'move', action: 'reveal', cell: driver.session.match.game.mines.indexOf(1)});
}

export async function withStreams(chunks, run) {
	let output = '';
	const write = async text => {
		output += text;
	};
	const result = await run({input: Readable.from(chunks.map(chunk => Buffer.from(chunk))), write, progress() {}});
	return {output, result};
}

export async function transcript(...chunks) {
	const driver = newDriver({readOnly: true});
	return (await withStreams(chunks, streams => converse(driver, {type: 'note'}, streams, true))).output;
}
