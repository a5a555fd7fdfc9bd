import {daysInARow, isDone, nextStep} from '../coach/course/course-progress';
import {daysText} from '../coach/course/course-sentences';
import {courseSteps, playOn} from '../coach/course/steps';
import {levels} from '../engine/kind';
import {fail} from '../engine/result';
import {outlineOf} from '../formats/match-outline';
import {analyse} from './analysis';
import type {Behaviour, HandlerContext} from './behaviour';
import {noGameError} from './commands';
import {outlineText} from './game/resume';
import {type Host, todayOf} from './host';
import {courseProgressIn} from './learning/course-notes';
import {dueMistakesText} from './learning/drill-list';
import {parseWelcomeLine} from './lines/parse-line';
import {type Activity, findActivity, openActivity, returnTo, type Session, updateActivity} from './session';
import {respond, type Turn} from './turn';

// The main menu. Its activity is called `welcome`.

declare module './session' {
	interface ActivityStates {
		/** `resumable` describes the game that `resume` would open. `reminder` is dropped while the menu is covered. */
		welcome: {resumable?: string; reminder?: CourseReminder};
	}
}

/** The menu's notes on the course. They are empty for a player who has not started it. */
type CourseReminder = {
	readonly course?: string;
	readonly due?: string;
	readonly days?: string;
	/** The course was followed today or yesterday, and has a step left. */
	readonly isUnderWay?: boolean;
	/** The last thing that the player did was to leave a lesson or a set unfinished. */
	readonly isInStep?: boolean;
};

function reminderFor(host: Host): CourseReminder {
	const progress = courseProgressIn(host);
	const {note} = progress;
	const done = courseSteps.filter(step => isDone(step, progress)).length;
	if (done === 0 && !note.practised && !note.current) return {};
	const next = nextStep(progress);
	const days = daysInARow(note, todayOf(host));
	return {
		course: `next: ${next.label} (${done} of ${courseSteps.length} done)`,
		due: dueMistakesText(host),
		days: daysText(days),
		isUnderWay: days > 0 && note.latest !== undefined && next !== playOn,
		isInStep: next.name === note.current,
	};
}

function resumableIn(session: Session, host: Host): string | undefined {
	const current = findActivity(session, 'game');
	if (current && !current.ending) return outlineText(outlineOf(current.match));
	const [stored] = host.archive.unfinished();
	return stored?.isOpenElsewhere === false ? outlineText(stored.outline) : undefined;
}

export function openWelcome(session: Session, host: Host, {offersResume = false} = {}): Session {
	const resumable = offersResume ? resumableIn(session, host) : undefined;
	return openActivity(session, {type: 'welcome', resumable, reminder: reminderFor(host)});
}

/** Opens the menu over the current game, which is paused. Every other activity is closed. */
export function openMenu({session, host}: HandlerContext): Turn {
	const current = findActivity(session, 'game');
	return respond(openWelcome(current ? returnTo(session, current) : session, host, {offersResume: true}));
}

export const toggleNoGuess = ({session}: HandlerContext): Turn =>
	respond({...session, kind: {...session.kind, noGuess: !session.kind.noGuess, level: undefined}});

/** Cycles the no-guess option: off, any level, each level in turn, and off again. */
export function nextLevel(context: HandlerContext): Turn {
	const {session} = context;
	const {noGuess, level} = session.kind;
	const next = level ? levels[levels.indexOf(level) + 1] : levels[0];
	return noGuess && next ? respond({...session, kind: {...session.kind, level: next}}) : toggleNoGuess(context);
}

const boardIsHidden = fail('not-now', 'The board is hidden: resume goes back to it.');

export const welcome: Behaviour<Activity<'welcome'>> = {
	// From the menu, an analysis has nothing to do with the game that waits beneath.
	commands: {analyse},
	prompt({resumable}) {
		const lastChoices = resumable ? `load, or resume (${resumable})` : 'or load';
		return `Number of mines (1 to 63, Enter for 10), a preset, ${lastChoices}: `;
	},
	updateClock({self, session, host}, isInFront) {
		if (!isInFront) return {session: updateActivity(session, {...self, reminder: undefined})};
		if (self.reminder) return {session};
		// The menu has just been uncovered. Line mode keeps its question, since scripts may wait for it.
		const resumable = session.frontEnd === 'screen' ? resumableIn(session, host) : self.resumable;
		return {session: updateActivity(session, {...self, resumable, reminder: reminderFor(host)})};
	},
	parseLine(_, line, grid) {
		const command = parseWelcomeLine(line);
		return command === noGameError && grid ? boardIsHidden : command;
	},
};
