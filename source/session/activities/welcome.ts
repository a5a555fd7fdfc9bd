import {parseWelcomeLine} from '../parse-line';
import {type Activity, openActivity, type Session} from '../session';
import {note, type Turn} from '../turn';
import type {Behaviour} from './behaviour';

declare module '../session' {
	interface ActivityStates {
		/** `resumable` is a few words on the game that `resume` would bring back. */
		welcome: {resumable?: string};
	}
}

export const openWelcome = (session: Session, resumable?: string): Session =>
	openActivity(session, {type: 'welcome', resumable});

export const toggleNoGuess = (session: Session): Turn =>
	note({...session, kind: {...session.kind, noGuess: !session.kind.noGuess}});

export const welcome: Behaviour<Activity<'welcome'>> = {
	question({resumable}) {
		const lastChoices = resumable ? `load, or resume (${resumable})` : 'or load';
		return `Number of mines (1 to 63, Enter for 10), a preset, ${lastChoices}: `;
	},
	readLine: (_, line) => parseWelcomeLine(line),
};
