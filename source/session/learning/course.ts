import {stepOfGame, stepOfMatch} from '../../coach/course/course-progress';
import {stepTitle} from '../../coach/course/course-sentences';
import {lessons} from '../../coach/course/lessons';
import {type CourseStep, courseSteps, playOn} from '../../coach/course/steps';
import {failQuoting, ok} from '../../engine/result';
import {normaliseText} from '../../engine/text';
import {isOver} from '../../match/match';
import type {Behaviour, HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import {currentMatch} from '../game/current-game';
import {dealKind} from '../game/new-game';
import {backToGame, resumeStored} from '../game/resume';
import {parseBoardLine, parseWelcomeLine} from '../lines/parse-line';
import {type Activity, withKind} from '../session';
import {refuse, type Turn} from '../turn';
import {courseNote, courseProgressIn, updateCourseNote} from './course-notes';
import {startSet} from './drill';
import {withFeedback} from './exercise';
import {openLesson} from './lesson';
import {mapOf, openMap} from './map';
import {pickerBehaviour} from './picker';

// The `course` and `learn` commands, and the behaviour of the course map.

/** Starts a step of the course. A game step resumes its unfinished game if there is one. */
export function startStep({session, host}: Omit<HandlerContext, 'self'>, step: CourseStep): Turn {
	if (step.type === 'lesson') return withFeedback(openLesson(session, step.lesson, 'map', host));
	if (step.type === 'set') return startSet(session, step.topic, host, step);
	const [latest] = host.archive.unfinished();
	const isResumable = latest?.isOpenElsewhere === false && stepOfGame(latest.outline, courseNote(host)) === step;
	updateCourseNote(host, note => ({...note, playing: step.name}));
	const current = currentMatch(session);
	if (current && !isOver(current) && stepOfMatch(current, courseNote(host))) return backToGame(session);
	if (isResumable) return resumeStored(session, latest, host);
	const {kind, mode, summary} = step;
	const greeting = session.frontEnd === 'screen' && step !== playOn ? `${stepTitle(step)}\n${summary}` : summary;
	return dealKind(session, host, {kind, guided: mode === 'guided', greeting}, later => withKind(later, kind));
}

/** Opens the map, or the step with the given number. */
export function openCourse(context: HandlerContext, {argument}: Command<'course'>): Turn {
	const {session, host} = context;
	const wanted = normaliseText(argument);
	if (!wanted) return openMap(session, host);
	const step = [...courseSteps, playOn].find((_, index) => wanted === String(index + 1));
	if (step) return startStep(context, step);
	return refuse(session, failQuoting('unknown', argument, `is no step. Give 1 to ${courseSteps.length}.`));
}

/** Opens a lesson by its number or name. Without one, the full screen opens the map, and line mode the next lesson. */
export function learn({session, host}: HandlerContext, {argument}: Command<'learn'>): Turn {
	const wanted = normaliseText(argument).toLowerCase();
	if (!wanted) {
		const {lessonsDone} = courseProgressIn(host);
		const unfinished = lessons.find(({name}) => !lessonsDone.includes(name));
		return unfinished && session.frontEnd !== 'screen'
			? withFeedback(openLesson(session, unfinished, 'next lesson', host))
			: openMap(session, host);
	}
	const named = lessons.find(({name}, index) => wanted === name || wanted === String(index + 1));
	const leadsTo = session.frontEnd === 'screen' ? 'map' : 'next lesson';
	if (named) return withFeedback(openLesson(session, named, leadsTo, host));
	const names = lessons.map(({name}) => name).join(', ');
	const advice = `Give 1 to ${lessons.length}, or one of ${names}.`;
	return refuse(session, failQuoting('unknown', argument, `is no lesson. ${advice}`));
}

export const course: Behaviour<Activity<'course'>> = {
	...pickerBehaviour(mapOf),
	prompt: ({rows, next}) => `Enter for ${rows[next]?.lineLabel}, or a step's number: `,
	parseLine({next}, line, grid) {
		if (/^\d{0,3}$/.test(normaliseText(line))) return ok({type: 'course', argument: line || String(next + 1)});
		return grid ? parseBoardLine(line, grid) : parseWelcomeLine(line);
	},
};
