import type {Topic} from '../../coach/course/sets';
import {stageNames} from '../../coach/progress/notes';
import {patternNames} from '../../coach/proof/proof';
import {failQuoting, ok, type Result} from '../../engine/result';
import {list, tidy} from '../../engine/text';

/** `121` and `1 2 1` are `1-2-1`. */
const patternWord = (text: string): string =>
	/^\d[\d\s-]*$/.test(text) ? [...text.replace(/\D/g, '')].join('-') : text;

/** A pattern, a stage, both in either order, or neither. `today` is the set that mixes all patterns. */
export function parseTopic(argument: string): Result<Topic> {
	const words: readonly string[] =
		tidy(argument)
			.toLowerCase()
			.match(/[^\s,]+/g) ?? [];
	const stage = stageNames.find(name => words.includes(name));
	const rest = patternWord(words.filter(word => word !== stage).join(' '));
	if (rest === '' || rest === 'today') return ok({stage});
	const pattern = patternNames.find(name => name === rest);
	if (pattern) return ok({patterns: [pattern], stage});
	const advice = `They are ${list(patternNames)}. One stage may follow: ${list(stageNames, 'or')}.`;
	return failQuoting('unknown', argument, `is no pattern. ${advice}`);
}
