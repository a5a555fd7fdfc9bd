import {daysText} from '../coach/course/course-sentences';
import {daysInARow} from '../coach/course/days';
import {isDone, nextStep} from '../coach/course/standing';
import {playOn, steps} from '../coach/course/steps';
import {levels} from '../engine/kind';
import {fail, type Result} from '../engine/result';
import {outlineOf} from '../formats/match-outline';
import type {Behaviour, Situation} from './behaviour';
import {type Command, noGame} from './commands';
import {outlineText} from './game/resume';
import {type Host, todayOf} from './host';
import {standingIn} from './learning/course-notes';
import {dueNow} from './learning/drill-list';
import {parseWelcomeLine} from './lines/parse-line';
import {type Activity, findActivity, openActivity, returnTo, type Session, updateActivity} from './session';
import {type Turn, tell} from './turn';

declare module './session' {
	interface ActivityStates {
		/** The menu. `resumable` is a few words on the game that `resume` would bring back. `waiting` is dropped while the menu is covered. */
		welcome: {resumable?: string; waiting?: Waiting};
	}
}

/** What the menu tells a learner. Someone who only plays has none of it. */
type Waiting = {
	readonly course?: string;
	readonly due?: string;
	readonly days?: string;
	/** The course was followed today or yesterday, and has a step left. */
	readonly isUnderWay?: boolean;
};

function waitingFor(host: Host): Waiting {
	const standing = standingIn(host);
	const {note} = standing;
	const done = steps.filter(step => isDone(step, standing)).length;
	if (done === 0 && !note.practised) return {};
	const next = nextStep(standing);
	const days = daysInARow(note, todayOf(host));
	return {
		course: `next: ${next.label} (${done} of ${steps.length} done)`,
		due: dueNow(host),
		days: days > 0 ? daysText(days) : undefined,
		isUnderWay: days > 0 && note.latest !== undefined && next !== playOn,
	};
}

function resumableIn(session: Session, host: Host): string | undefined {
	const inHand = findActivity(session, 'game');
	if (inHand && !inHand.ending) return outlineText(outlineOf(inHand.match));
	const [stored] = host.archive.unfinished();
	return stored?.isOpenElsewhere === false ? outlineText(stored.outline) : undefined;
}

export function openWelcome(session: Session, host: Host, offersResume: boolean): Session {
	const resumable = offersResume ? resumableIn(session, host) : undefined;
	return openActivity(session, {type: 'welcome', resumable, waiting: waitingFor(host)});
}

/** The game in hand waits beneath it, as in a pause. All else is closed. */
export function openMenu({session, host}: Situation): Turn {
	const inHand = findActivity(session, 'game');
	return tell(openWelcome(inHand ? returnTo(session, inHand) : session, host, true));
}

export const toggleNoGuess = ({session}: Situation): Turn =>
	tell({...session, kind: {...session.kind, noGuess: !session.kind.noGuess, level: undefined}});

/** From off to any no-guess board, through the levels, and off again. */
export function nextLevel(situation: Situation): Turn {
	const {session} = situation;
	const {noGuess, level} = session.kind;
	const next = level ? levels[levels.indexOf(level) + 1] : levels[0];
	return noGuess && next ? tell({...session, kind: {...session.kind, level: next}}) : toggleNoGuess(situation);
}

const gameWaits = fail('not-now', 'The board is hidden: resume goes back to it.');

function readMenuLine(line: string, hasGame: boolean): Result<Command> {
	const command = parseWelcomeLine(line);
	return command === noGame && hasGame ? gameWaits : command;
}

export const welcome: Behaviour<Activity<'welcome'>> = {
	question({resumable}) {
		const lastChoices = resumable ? `load, or resume (${resumable})` : 'or load';
		return `Number of mines (1 to 63, Enter for 10), a preset, ${lastChoices}: `;
	},
	readClock({self, session, host}, isInFront) {
		const waiting = isInFront ? (self.waiting ?? waitingFor(host)) : undefined;
		return {session: updateActivity(session, {...self, waiting})};
	},
	readLine: (_, line, grid) => readMenuLine(line, grid !== undefined),
};
