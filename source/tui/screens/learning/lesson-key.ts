import {lessonOn} from '../../../coach/course/ideas';
import type {Idea} from '../../../coach/hint/focus';
import {keyName} from '../../input/actions';
import {sending} from '../common-bindings';
import type {PlayScreen} from '../play/state';
import type {Context, Mode} from '../screen';

// After a wrong move, a key opens the lesson on what was missed.

const pageOn = (idea: Idea): string => (lessonOn(idea) ? 'lesson' : 'patterns');

/** The key comes last and is in no screen's `modes`, so a key that the player has bound to something else keeps its job. */
export function withLessonKey<State>(mode: Mode<State>, idea: Idea | undefined): Mode<State> {
	if (!idea) return mode;
	return {...mode, bindings: [...mode.bindings, sending('lesson', pageOn(idea), {type: 'look-up-lesson', idea})]};
}

export function lessonKeyAdvice({hint}: PlayScreen, {keymap}: Context): string | undefined {
	const [key] = keymap.lesson;
	return key && hint?.lessonOn && `${keyName(key)} shows the ${pageOn(hint.lessonOn)}.`;
}
