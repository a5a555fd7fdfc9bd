import {createMatch, isOver, withAid} from '../../match/match';
import {undo} from '../../match/practice';
import type {Situation} from '../behaviour';
import {type Activity, closeActivity} from '../session';
import {refuse, type Turn} from '../turn';
import {beginGame, showBoard, withMatch} from './in-hand';

export function retry({self, session, host}: Situation<Activity<'game'>>): Turn {
	// Before the first reveal there was nothing to learn about the board.
	const first = self.match.pendingSeed === undefined ? withAid(self.match, 'retried') : self.match;
	const {kind, initial, aids, pendingSeed, daily, timeLimit} = first;
	// The first try can be resumed, and must not profit from what the second shows. With no reveal, it is simply replaced.
	const isReplaced = !isOver(first) && first.game.openCount === initial.openCount;
	if (!isReplaced && !isOver(first)) host.archive.keep(first);
	const id = isReplaced ? first.id : host.newId();
	const match = createMatch(id, kind, initial, {aids, pendingSeed, daily, timeLimit});
	const before = isReplaced ? closeActivity(session, 'game') : withMatch(session, first);
	return beginGame(before, match, host, 'The same board again.');
}

export function undoMove({self, session, host}: Situation<Activity<'game'>>): Turn {
	const undone = undo(self.match, host.newId);
	if (!undone.ok) return refuse(session, undone);
	const match = undone.value;
	if (self.ending) return beginGame(session, match, host, 'The loss stands, and this goes on as practice.');
	return showBoard(withMatch(session, match), match, 'Undone.', self.match.moves.at(-1)?.cell);
}
