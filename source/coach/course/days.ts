import type {CourseNote} from '../progress/notes';

const dayLength = 86_400_000;

/** Not having practised yet today does not break the streak, and nor does a clock that was set back. */
export function daysInARow({practised}: CourseNote, today: string): number {
	const isUnbroken = practised && Date.parse(today) - Date.parse(practised.on) <= dayLength;
	return isUnbroken ? practised.daysInARow : 0;
}

export const hasPractisedOn = ({practised}: CourseNote, today: string): boolean => practised?.on === today;

export function withPractice(note: CourseNote, today: string): CourseNote {
	const isNewDay = !note.practised || today > note.practised.on;
	return {...note, practised: {on: today, daysInARow: daysInARow(note, today) + Number(isNewDay)}};
}
