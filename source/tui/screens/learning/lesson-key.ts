import {lessonOn} from '../../../coach/course/ideas';
import type {Idea} from '../../../coach/hint/focus';
import {actionNames, type Keymap, keyName} from '../../input/actions';
import {commandBinding} from '../common-bindings';
import type {PlayScreen} from '../play/state';
import type {Context, Mode} from '../screen';

// After a wrong move, a key opens the lesson on what was missed.

const pageOn = (idea: Idea): string => (lessonOn(idea) ? 'lesson' : 'patterns');

/** This key is newer than many settings files, so it gives way to any other use that the player has for it. */
function freeKeyIn(keymap: Keymap): string | undefined {
	const otherKeys = actionNames.flatMap(action => (action === 'lesson' ? [] : keymap[action]));
	return keymap.lesson.some(key => otherKeys.includes(key)) ? undefined : keymap.lesson[0];
}

export function withLessonKey<State>(mode: Mode<State>, idea: Idea | undefined, {keymap}: Context): Mode<State> {
	if (!idea || !freeKeyIn(keymap)) return mode;
	return {
		...mode,
		bindings: [commandBinding('lesson', pageOn(idea), {type: 'look-up-lesson', idea}), ...mode.bindings],
	};
}

export function lessonKeyAdvice({hint}: PlayScreen, {keymap}: Context): string | undefined {
	const key = freeKeyIn(keymap);
	return key && hint?.lessonOn && `${keyName(key)} shows the ${pageOn(hint.lessonOn)}.`;
}
