import fs from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {seededRandom} from '../../source/engine/random';
import {playHashOf} from '../../source/host/store/same-game';
import {withAid} from '../../source/match/match';
import {entryOf, setsRecord} from '../../source/match/stats/history';
import {must} from '../support/games';
import {copyOf, filesOf, gamesIn, merged, mergeInto} from '../support/houses';
import {survives} from '../support/kills';
import {scratchFolder} from '../support/scratch';
import {lose, newPlayer, revealSafe, win} from '../support/sessions';

// Folders that began as copies of one, and were then played in by turns, on one calendar.

const whilePlaying = work => player => player.match && !player.ending && work(player);

function importLatest({host, time}) {
	const match = host.archive.finished()[0]?.open();
	if (!match?.ok) return;
	// As the last release did, which did not know a game of its own.
	const id = `import-${playHashOf(match.value)}`;
	const again = withAid({...match.value, id, daily: undefined}, 'imported');
	if (!match.value.aids.includes('imported')) host.archive.addImported(again, entryOf(again, time.date));
}

const saying =
	(...lines) =>
	player =>
		player.say(...lines);

const actions = [
	...[saying('new 5x5 5', 'A1'), saying('new 5x5 5', 'A1'), saying('new 6x4 5', 'A1'), saying('daily')],
	...['resume', 'resume', 'resume 2', 'retry', 'undo', 'stats'].map(line => saying(line)),
	...[revealSafe, revealSafe, revealSafe, win, win, lose, lose].map(whilePlaying),
	player => player.say('forget 2').type === 'error' || player.say('yes'),
];

function foldersFrom(seed, count, {turns = 7, hasImports = true} = {}) {
	const random = seededRandom(seed);
	let now = Date.parse('2026-12-25T08:00:00Z');
	function playIn(home) {
		const player = newPlayer({home, seed: `${seed} ${now}`});
		const act = action => {
			const gap = 100 + random(5000);
			now += 6000 + gap;
			player.time.now += gap;
			player.time.date = new Date(now).toISOString();
			action(player);
		};
		act(actions[random(7)]);
		for (let turn = 0; turn < turns; turn++) act(actions[random(actions.length)]);
		if (hasImports && random(5) === 0) act(importLatest);
		player.close();
	}
	const first = scratchFolder();
	playIn(first);
	const homes = Array.from({length: count}, () => copyOf(first));
	for (let round = 0; round < 2 * count; round++) playIn(homes[random(count)]);
	return homes;
}

const notesIn = home =>
	Object.entries(filesOf(home, /^coach\/.*\.json$/)).map(([name, text]) => [name, JSON.parse(text)]);
const everything = home => ({...gamesIn(home), notes: notesIn(home)});

/** The mines and moves of each game, as text that starts every copy that goes on from it. */
const playsIn = home =>
	Object.values(filesOf(home, /^(games|unfinished|forgotten)\/.*\.match$/)).map(text =>
		text.match(/^start .*|^\d+ (?!miss).*/gm).join('\n'),
	);

function expectNothingLost(home, ...sources) {
	const kept = playsIn(home);
	expect(sources.flatMap(playsIn).filter(play => !kept.some(other => other.startsWith(play)))).toEqual([]);
}

function expectSound(home) {
	const {archive} = newPlayer({home}).host;
	const lines = archive.history().filter(({aids}) => !aids.includes('forgotten'));
	const counted = archive
		.finished()
		.map(game => entryOf(must(game.open()), game.date))
		.filter(({aids}) => !aids.includes('practice'));
	const essence = ({id, ended, won, milliseconds, aids}) => ({id, ended, won, milliseconds, aids});
	expect(lines.map(essence)).toEqual(counted.reverse().map(essence));
	const ids = archive.finished().map(({id}) => id);
	expect(new Set(ids).size).toBe(ids.length);
	expect(lines.filter(line => line.daily && setsRecord(line)).length).toBeLessThan(2);
}

test('a merge loses nothing, gives the same in both directions, and adds nothing the second time', () => {
	const seen = new Set();
	for (let run = 0; run < 7; run++) {
		const [a, b] = foldersFrom(`two ${run}`, 2);
		const before = filesOf(b);
		const [ab, ba] = [a, b].map(copyOf);
		const {outcomes, secondTries} = must(mergeInto(ab, b));
		for (const outcome of [...outcomes, ...must(mergeInto(ba, a)).outcomes]) seen.add(outcome);
		if (secondTries > 0) seen.add('secondTries');
		expect(filesOf(b)).toEqual(before);
		expectNothingLost(ab, a, b);
		expectSound(ab);
		const result = everything(ab);
		expect(everything(ba)).toEqual(result);
		expect(everything(merged(b, ab))).toEqual(result);
		const stored = filesOf(ab, /^(?!cache)/);
		expect(filesOf(merged(ab, b, a), /^(?!cache)/)).toEqual(stored);
	}
	expect([...seen]).toEqual(expect.arrayContaining(['added', 'known', 'unfinished', 'secondTries', 'forgotten']));
});

/** How sync tools name the second of two files that differ. */
const conflictSuffixes = [' (conflicted copy 2026-12-26)', '.sync-conflict-20261226-101500-ABCDEFG', '-LAPTOP', ' 2'];

/** Copies each file that differs, in any order. Without a suffix, only the history gets another name. */
function copyInto(home, source, random, suffix?) {
	const own = filesOf(home);
	const files = Object.entries(filesOf(source, /^(?!locks)/)).filter(([name, text]) => own[name] !== text);
	while (files.length > 0) {
		const [[name, text]] = files.splice(random(files.length), 1);
		const isKept = name in own && (suffix || name === 'history.jsonl');
		const path = join(home, isKept ? name.replace(/(\.\w+)?$/, `${suffix ?? '.old'}$1`) : name);
		fs.mkdirSync(dirname(path), {recursive: true});
		fs.writeFileSync(path, text);
		// A window may look at any moment of a sync.
		if (random(8) === 0) expectAgreement(home);
	}
	return home;
}

/** Every listed game that counts is in the stats once. */
function expectAgreement(home) {
	const {archive} = newPlayer({home}).host;
	const ids = archive.history().map(({id}) => id);
	expect(new Set(ids).size).toBe(ids.length);
	const counted = archive.finished().filter(({result}) => !result.aids.includes('practice'));
	expect(archive.history()).toEqual(
		expect.arrayContaining(counted.map(({result}) => expect.objectContaining({id: result.id, won: result.won}))),
	);
}

test('folders that are brought together by copying, with or without conflict copies, are as if merged', () => {
	for (let run = 0; run < 6; run++) {
		const random = seededRandom(`copy ${run}`);
		const [a, b] = foldersFrom(`synced ${run}`, 2);
		const expected = gamesIn(merged(a, b));
		const suffix = conflictSuffixes[run % conflictSuffixes.length];
		const synced = copyInto(copyOf(a), b, random, suffix);
		const copied = copyInto(copyOf(b), a, random);
		for (const home of [synced, copied, merged(synced, copied), merged(scratchFolder(), synced)]) {
			expectSound(home);
			expect(gamesIn(home)).toEqual(expected);
		}
	}
});

test('three folders come to the same in any order', () => {
	for (let run = 0; run < 3; run++) {
		const [a, b, c] = foldersFrom(`three ${run}`, 3);
		const abc = merged(a, b, c);
		expectNothingLost(abc, a, b, c);
		expectSound(abc);
		expect(everything(merged(c, b, a))).toEqual(everything(abc));
		expect(everything(merged(b, merged(c, a)))).toEqual(everything(abc));
	}
});

test('a folder merged into an empty one is the same to its player', () => {
	for (let run = 0; run < 4; run++) {
		const [old] = foldersFrom(`move ${run}`, 1, {hasImports: false});
		expect(everything(merged(scratchFolder(), old))).toEqual(everything(old));
	}
});

test('a kill between any two calls loses nothing, and the same merge completes it', () => {
	const at = (home, minute, play) => {
		const player = newPlayer({home, seed: `kill ${minute}`});
		player.time.date = `2026-12-25T10:${minute}:00.000Z`;
		play(player);
		player.close();
	};
	const here = scratchFolder();
	at(here, 10, player => [player.say('new 5x5 5'), lose(player), player.say('stats', 'new beginner', 'A1')]);
	const there = copyOf(here);
	at(there, 11, player => [player.say('resume'), win(player)]);
	at(there, 12, player => [
		player.say('daily'),
		lose(player),
		player.say('stats', 'forget 3', 'yes', 'new expert', 'A1'),
	]);
	at(here, 13, player => [player.say('daily'), revealSafe(player), lose(player), player.say('stats')]);
	const whole = everything(merged(here, there));
	const resultsHere = gamesIn(here).history.map(({ended}) => ended);
	let calls = 0;
	for (let home = copyOf(here); !survives(calls, () => mergeInto(home, there)); home = copyOf(here)) {
		expectNothingLost(home, here);
		const results = gamesIn(home).history.map(({ended}) => ended);
		expect(results).toEqual(expect.arrayContaining(resultsHere));
		expect(new Set(results).size).toBe(results.length);
		must(mergeInto(home, there));
		expect(everything(home)).toEqual(whole);
		calls++;
	}
	expect(calls).toBeGreaterThan(50);
	expect(whole.history.map(({aids}) => aids.join())).toEqual(['forgotten', '', '', 'retried']);
});
