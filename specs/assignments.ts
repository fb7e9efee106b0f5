import type { Assignment } from '../harness/model/assignment';
import { gamePiece } from './gamepiece/assignment';
import { rps7 } from './rps7/assignment';

export const assignments: Assignment[] = [rps7, gamePiece];
