import {fail} from '../../engine/result';
import type {Behaviour, Situation} from '../behaviour';
import {type Activity, openActivity} from '../session';
import {refuse, type Turn, tell} from '../turn';
import {backToGame} from './resume';

declare module '../session' {
	interface ActivityStates {
		/** It holds nothing: lying over the game is all that it takes to stop the clock. */
		pause: object;
	}
}

export function openPause({self, session}: Situation<Activity<'game'>>): Turn {
	if (self.ending) return refuse(session, fail('over', 'The game is over, and its clock has stopped.'));
	return tell(openActivity(session, {type: 'pause'}), 'Paused. Enter goes on.');
}

export const pause: Behaviour<Activity<'pause'>> = {
	question: () => 'Paused: ',
	commands: {pause: ({session}) => backToGame(session)},
};
