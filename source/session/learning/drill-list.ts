import {dueText, scoreText, stageMeanings} from '../../coach/course/course-sentences';
import {ideaRules, pictureOf} from '../../coach/course/ideas';
import {bestOf, stageOf, type Topic} from '../../coach/course/sets';
import {patternNames} from '../../coach/proof/proof';
import {capital, patternTitle} from '../../coach/proof/words';
import type {Behaviour} from '../behaviour';
import type {Host} from '../host';
import type {Activity} from '../session';
import {courseNote} from './course-notes';
import {dueMistakes} from './drill-choice';
import {type Picker, type PickerRow, pickerBehaviour} from './picker';

// The picker that a bare `drill` opens on the full screen: today's set, and a row for each pattern.

/** Counting stops here, since each mistake is a file to read before the menu is drawn. */
const mostCounted = 10;

export function dueMistakesText(host: Host): string | undefined {
	let count = 0;
	for (const _ of dueMistakes(host)) if (++count === mostCounted) break;
	return count > 0 ? dueText(count, count === mostCounted) : undefined;
}

export function drillListOf(host: Host): Picker {
	const note = courseNote(host);
	function toBeat(topic: Topic): string {
		const best = bestOf(note, topic);
		return best?.right ? `\nTo beat: ${scoreText(best)}.` : '';
	}

	const due = dueMistakesText(host);
	const today: PickerRow = {
		label: "today's set",
		title: "Today's set",
		text: `Ten boards, most of them of the patterns that you find hardest.${due ? ` ${due}.` : ''}${toBeat({})}`,
		command: {type: 'drill', argument: 'today'},
	};
	const patterns = patternNames.map((pattern, index): PickerRow => {
		const stage = stageOf(note, pattern);
		return {
			heading: index === 0 ? 'Patterns' : undefined,
			label: pattern,
			figure: stage,
			title: capital(patternTitle(pattern)),
			text: `${ideaRules[pattern]}\nYour stage is ${stage}: ${stageMeanings[stage]}.${toBeat({patterns: [pattern]})}`,
			picture: pictureOf(pattern),
			command: {type: 'drill', argument: pattern},
		};
	});
	return {title: 'Drills', status: due ?? 'sets of ten', rows: [today, ...patterns], next: 0};
}

export const drills: Behaviour<Activity<'drills'>> = pickerBehaviour(drillListOf);
