import fs from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {afterEach, beforeEach, expect, test} from 'vitest';
import {seededRandom} from '../../source/engine/random';
import {toHex} from '../../source/formats/boards/save-code';
import {setsRecord} from '../../source/match/stats/history';
import {must} from '../support/games';
import {scratchFolder} from '../support/scratch';
import {lose, newPlayer, revealSafe, win} from '../support/sessions';

// Several windows share one data folder. A kill strikes between any two calls to the file system: that call and all
// later ones throw, and then the window's files are closed, which is all that the system does for a dead process.

const changingCalls = [
	'openSync',
	'writeSync',
	'writeFileSync',
	'renameSync',
	'truncateSync',
	'unlinkSync',
	'fsyncSync',
];
const killed = new Error('killed');
const real = {...fs};
let running: {files: Set<number>; callsLeft: number} | undefined;
let log: string[] = [];

beforeEach(() => {
	log = [];
	for (const name of [...changingCalls, 'closeSync']) {
		fs[name] = (...input) => {
			if (running && running.callsLeft-- <= 0) throw killed;
			const result = real[name](...input);
			if (name === 'openSync') running?.files.add(result);
			if (name === 'closeSync') running?.files.delete(input[0]);
			log.push(`${name} ${input[0]}`);
			return result;
		};
	}
	syncBuiltinESMExports();
});

afterEach(() => {
	for (const name of [...changingCalls, 'closeSync']) fs[name] = real[name];
	syncBuiltinESMExports();
});

const newWindow = (home, seed) => ({player: newPlayer({home, seed}), files: new Set<number>(), callsLeft: Infinity});

/** Whether the window lived through it. */
function runIn(window, work) {
	running = window;
	try {
		work(window.player);
	} catch (error) {
		if (error !== killed) throw error;
	} finally {
		running = undefined;
	}
	const isAlive = window.callsLeft >= 0;
	if (!isAlive) for (const file of window.files) real.closeSync(file);
	return isAlive;
}

const isPlaying = player => player.match && !player.ending;
const whilePlaying = work => player => isPlaying(player) && work(player);
const actions = [
	...['new beginner', 'new beginner', 'daily', 'retry', 'resume', 'resume', 'resume 2', 'hint', 'stats'].map(
		line => player => player.say(line),
	),
	...[revealSafe, revealSafe, win, win, lose].map(whilePlaying),
];

const layoutOfMatch = ({initial}) => toHex(initial.mineMask);

function playSeveralWindows(seed) {
	const random = seededRandom(seed);
	const home = scratchFolder();
	const windows = [0, 1, 2].map(place => newWindow(home, `${seed} ${place}`));
	const resultsShown = new Set();
	/** For each layout, the games in which a player saw something of it, and whether any of that was a hint. */
	const sightings = new Map();

	for (let turn = 0; turn < 120; turn++) {
		const place = random(windows.length);
		const window = windows[place];
		const fate = random(12);
		if (fate < 2) window.callsLeft = random(40);
		const survived = runIn(window, fate === 2 ? player => player.close() : actions[random(actions.length)]);
		const {match, ending} = window.player;
		if (survived && ending) resultsShown.add(match.id);
		if (survived && match?.game.openCount > 0) {
			const seen = sightings.get(layoutOfMatch(match)) ?? [];
			sightings.set(layoutOfMatch(match), [
				...seen,
				{id: match.id, isOver: !!ending, isCoached: match.aids.includes('coached')},
			]);
		}
		window.callsLeft = Infinity;
		if (!survived || fate === 2) windows[place] = newWindow(home, `${seed} ${place} ${turn}`);
		const open = windows.filter(({player}) => isPlaying(player)).map(({player}) => player.match.id);
		expect(new Set(open).size).toBe(open.length);
	}
	for (const {player} of windows) player.close();
	return {archive: newPlayer({home}).host.archive, resultsShown, sightings};
}

test('windows that play, retry, resume, quit and get killed file each game once, and no record of a seen board', () => {
	let records = 0;
	for (let run = 0; run < 25; run++) {
		const {archive, resultsShown, sightings} = playSeveralWindows(`run ${run}`);
		const history = archive.history();
		const ids = history.map(({id}) => id);
		const games = archive.finished().map(game => must(game.open()));
		expect(games.map(({id}) => id).sort()).toEqual([...new Set(ids)].sort());
		expect(ids).toHaveLength(games.length);
		expect([...resultsShown].filter(id => !ids.includes(id))).toEqual([]);
		for (const {id} of history.filter(setsRecord)) {
			const seen = sightings.get(layoutOfMatch(games.find(game => game.id === id))) ?? [];
			const untilItsEnd = seen.slice(0, seen.findLastIndex(sighting => sighting.id === id) + 1);
			expect(untilItsEnd.filter(sighting => sighting.id !== id || sighting.isCoached)).toEqual([]);
			records++;
		}
	}
	expect(records).toBeGreaterThan(25);
});

test('a kill at any step of filing a loss leaves either the result or the game, never both', () => {
	const outcomes = new Set();
	for (let calls = 0, survived = false; !survived; calls++) {
		const window = newWindow(scratchFolder(), 'seed');
		runIn(window, player => player.say('beginner', 'A1'));
		window.callsLeft = calls;
		survived = runIn(window, lose);
		const {archive} = newPlayer({home: window.player.home}).host;
		outcomes.add(
			`${[...archive.unfinished()].length} to resume, ${archive.history().length} and ${archive.finished().length} filed`,
		);
	}
	expect([...outcomes]).toEqual(['1 to resume, 0 and 0 filed', '0 to resume, 1 and 1 filed']);
});

test('a finished game and its line are synced before its autosave goes', () => {
	const player = newPlayer();
	player.say('beginner', 'A1');
	log = [];
	lose(player);
	expect(log.join('\n')).toMatch(
		/fsyncSync.*renameSync \S*games.*openSync \S*history\.jsonl.*fsyncSync.*unlinkSync \S*unfinished/s,
	);
});

test('no source calls rmSync, which on some versions of Node does nothing under a home such as C:\\José', () => {
	const source = new URL('../../source/', import.meta.url);
	const files = fs.readdirSync(source, {recursive: true}).filter(name => /\.tsx?$/.test(name));
	const callersOf = call => files.filter(name => fs.readFileSync(new URL(name, source), 'utf8').includes(call));
	expect(callersOf('unlinkSync')).not.toEqual([]);
	expect(callersOf('rmSync(')).toEqual([]);
});
