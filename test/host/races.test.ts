import fs from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {expect, onTestFinished, test} from 'vitest';
import {encodeMatch} from '../../source/formats/match-file';
import {realHost} from '../../source/host/real-host';
import {DataFolder} from '../../source/host/store/data-folder';
import {fileNameFor} from '../../source/host/store/game-names';
import {Locks} from '../../source/host/store/locks';
import {played} from '../support/examples';
import {scratchFolder} from '../support/scratch';

/** Does what another window would, just after this one has opened its next file. */
function afterNextOpen(work) {
	const {openSync} = fs;
	const restore = () => {
		fs.openSync = openSync;
		syncBuiltinESMExports();
	};
	onTestFinished(restore);
	fs.openSync = (...input) => {
		restore();
		const file = openSync(...input);
		work();
		return file;
	};
	syncBuiltinESMExports();
}

test('a lock that is let go just as another window opens its file still has only one holder', () => {
	const locks = new Locks(new DataFolder(scratchFolder()));
	afterNextOpen(locks.take('game').release);
	const second = locks.take('game');
	expect(second).toBeDefined();
	expect(locks.take('game', {waitMs: 0})).toBeUndefined();
	second.release();
});

test('a game whose window died while filing its result cannot be begun again', () => {
	const home = scratchFolder();
	const {archive} = realHost(false, home);
	const id = 'daily-2026-03-01';
	const folder = new DataFolder(home);
	folder.replace(`filing/${fileNameFor(id, '2026-03-01T10:00:00.000Z')}`, encodeMatch(played('o* ##', ['B1'], {id})));
	expect(archive.lockNewGame(id).ok).toBe(false);
});
