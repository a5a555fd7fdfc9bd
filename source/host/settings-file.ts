import {mkdirSync} from 'node:fs';
import {dirname, resolve} from 'node:path';
import {fail, mapResult, ok, type Result} from '../engine/result';
import {decodeText} from '../engine/text';
import {readFile, reasonFor, writeFile} from './files';
import {homeFor} from './store/data-folder';

export class SettingsFile {
	readonly path: string;

	constructor(folder = homeFor('config')) {
		this.path = resolve(folder, 'settings.ini');
	}

	/** A missing file reads as empty. */
	read(): Result<string> {
		const bytes = readFile(this.path);
		return !bytes.ok && bytes.cause === 'missing' ? ok('') : mapResult(bytes, decodeText);
	}

	write(text: string): Result<void> {
		try {
			mkdirSync(dirname(this.path), {recursive: true});
		} catch (error) {
			return fail('file', `Cannot write the settings: ${reasonFor(error)}.`);
		}
		return writeFile(this.path, text);
	}
}
