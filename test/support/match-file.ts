import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {encodeMatch} from '../../source/formats/match-file';
import type {Match} from '../../source/match/match';
import {scratchFolder} from './scratch';

/** Writes a match to a scratch folder of its own, and returns the file's path. */
export function fileOf(match: Match): string {
	const path = join(scratchFolder(), 'game.match');
	writeFileSync(path, encodeMatch(match));
	return path;
}
