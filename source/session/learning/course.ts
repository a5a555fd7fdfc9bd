import {lessons} from '../../coach/course/lessons';
import {stepOfGame, stepOfMatch} from '../../coach/course/standing';
import {playOn, type Step, steps} from '../../coach/course/steps';
import {failQuoting, ok} from '../../engine/result';
import {tidy} from '../../engine/text';
import {isOver} from '../../match/match';
import type {Behaviour, Situation} from '../behaviour';
import type {Command} from '../commands';
import {matchInHand} from '../game/in-hand';
import {dealKind} from '../game/new-game';
import {backToGame, takeUp} from '../game/resume';
import {parseBoardLine, parseWelcomeLine} from '../lines/parse-line';
import {type Activity, withKind} from '../session';
import {refuse, type Turn} from '../turn';
import {keepingUpToDate} from './choices';
import {changeCourse, courseNote, standingIn} from './course-notes';
import {startSet} from './drill';
import {openLesson} from './lesson';
import {mapOf, openMap} from './map';

export function takeStep({session, host}: Omit<Situation, 'self'>, step: Step): Turn {
	if (step.type === 'lesson') return openLesson(session, step.lesson, true);
	if (step.type === 'set') return startSet(session, {...step.topic, step}, host);
	const [latest] = host.archive.unfinished();
	const waits = latest?.isOpenElsewhere === false && stepOfGame(latest.outline, courseNote(host)) === step;
	changeCourse(host, note => ({...note, playing: step.name}));
	const inHand = matchInHand(session);
	if (inHand && !isOver(inHand) && stepOfMatch(inHand, courseNote(host))) return backToGame(session);
	if (waits) return takeUp(session, latest, host);
	const {kind, way, summary} = step;
	return dealKind(session, host, {kind, guided: way === 'guided', greeting: summary}, later => withKind(later, kind));
}

/** The map, or a step by its number. */
export function openCourse(situation: Situation, {argument}: Command<'course'>): Turn {
	const {session, host} = situation;
	const wanted = tidy(argument);
	if (!wanted) return openMap(session, host);
	const step = [...steps, playOn].find((_, place) => wanted === String(place + 1));
	if (step) return takeStep(situation, step);
	return refuse(session, failQuoting('unknown', argument, `is no step. Give 1 to ${steps.length}.`));
}

/** A lesson by its number or name. Without one, the map, or in line mode the first lesson that is not done. */
export function learn({session, host}: Situation, {argument}: Command<'learn'>): Turn {
	const wanted = tidy(argument).toLowerCase();
	if (!wanted) {
		const {lessonsDone} = standingIn(host);
		const unfinished = lessons.find(({name}) => !lessonsDone.includes(name));
		return unfinished && session.frontEnd !== 'screen'
			? openLesson(session, unfinished, false)
			: openMap(session, host);
	}
	const named = lessons.find(({name}, index) => wanted === name || wanted === String(index + 1));
	if (named) return openLesson(session, named, session.frontEnd === 'screen');
	const names = lessons.map(({name}) => name).join(', ');
	const advice = `Give 1 to ${lessons.length}, or one of ${names}.`;
	return refuse(session, failQuoting('unknown', argument, `is no lesson. ${advice}`));
}

export const course: Behaviour<Activity<'course'>> = {
	...keepingUpToDate(mapOf),
	question: ({rows, next}) => `Enter for ${rows[next]?.label}, or a step's number: `,
	readLine({next}, line, grid) {
		if (/^\d{0,3}$/.test(tidy(line))) return ok({type: 'course', argument: line || String(next + 1)});
		return grid ? parseBoardLine(line, grid) : parseWelcomeLine(line);
	},
};
