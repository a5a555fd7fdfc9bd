import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {realHost} from '../../source/host/real-host';
import {importGames} from '../../source/plain/import';
import {played} from '../support/examples';
import {evfFile, playOf} from '../support/replay-files';
import {scratchFolder} from '../support/scratch';

test.each([
	['a first try', 0, ['imported']],
	['a board played again', 1, ['imported', 'retried']],
	['a game with the mines in view', 2, ['imported', 'retried']],
])('the aids that the history keeps for the replay of %s', async (_, mode, aids) => {
	const host = realHost(false, scratchFolder());
	const file = join(scratchFolder(), 'game.evf');
	writeFileSync(file, evfFile({...playOf(played('#*## ####', ['D1', 'A1', 'A2', 'B2'])), mode}));
	await importGames([file], host, {write() {}, progress() {}, warn: expect.unreachable});
	expect(host.archive.history().map(entry => entry.aids)).toEqual([aids]);
});
