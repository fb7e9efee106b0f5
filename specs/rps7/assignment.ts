import type { Assignment } from '../../harness/model/assignment';
import { compiles } from '../common/compiles';
import { classChecks, classesExist } from './class-checks';
import { examine, type Findings } from './findings';
import { gameChecks } from './game-checks';
import { rps7Games } from './games/golden';
import { GAME, ROLES } from './roles';
import { rps7Options } from './rules';
import { acknowledgments, checkstyleIsClean, manualChecks } from './style-checks';

export const rps7: Assignment<Findings> = {
  id: 'rps7',
  title: 'RPS7',
  roles: ROLES,
  focus: GAME,
  hasClient: false,
  styleRules: 'specs/rps7/checkstyle.xml',
  corePrefix: 'game.',
  options: rps7Options,
  checks: [compiles, classesExist, ...classChecks, checkstyleIsClean, ...gameChecks, ...manualChecks, acknowledgments],
  games: rps7Games,
  examine,
};
