import type { Assignment } from '../../harness/model/assignment';
import { compiles } from '../common/compiles';
import { behaviourChecks } from './behaviour-checks';
import { clientStarts } from './client-check';
import { examine, type Findings } from './findings';
import { GAME_PIECE } from './model';
import { pieceOptions } from './rules';
import { structureChecks } from './structure-checks';

export const gamePiece: Assignment<Findings> = {
  id: 'gamepiece',
  title: 'GamePiece',
  roles: [{ name: GAME_PIECE, alike: /^Game_?Pieces?$|^GamePeice$/i }],
  focus: GAME_PIECE,
  hasClient: true,
  corePrefix: 'piece.',
  options: pieceOptions,
  checks: [compiles, ...structureChecks, ...behaviourChecks, clientStarts],
  examine,
};
