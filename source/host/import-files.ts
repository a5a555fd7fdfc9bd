import {readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';

/** Every file under the paths, in order. What is no folder that can be listed is given as it is, for its reader to refuse. */
export function filesUnder(paths: readonly string[]): string[] {
	return paths.flatMap(path => {
		try {
			if (!statSync(path).isDirectory()) return [path];
			const entries = readdirSync(path, {withFileTypes: true}).filter(({name}) => !name.startsWith('.'));
			// A pipe could wait for ever, and a link to a folder could lead in a circle.
			return entries.flatMap(entry => {
				const inner = join(path, entry.name);
				if (entry.isDirectory()) return filesUnder([inner]);
				return (statSync(inner, {throwIfNoEntry: false})?.isFile() ?? true) ? [inner] : [];
			});
		} catch {
			return [path];
		}
	});
}
