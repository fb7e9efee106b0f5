import type { Role } from '../../harness/model/assignment';

export const MAIN = 'RPS7';
export const GAME = 'RPS7Game';
export const PLAYER = 'RPS7Player';
export const GESTURE = 'RPS7Gesture';

export const ROLES: Role[] = [
  { name: MAIN, alike: /^RPS7?(Main|Driver|App)?$/i },
  { name: GAME, alike: /^(RPS_?7?_?)?Game$/i },
  { name: PLAYER, alike: /^(RPS_?7?_?)?Player$/i },
  { name: GESTURE, alike: /^(RPS_?7?_?)?Gestures?$/i },
];

/** The method that the handout names in each class. */
export const NAMED_METHODS: Record<string, string> = {
  [MAIN]: 'main',
  [GAME]: 'play',
  [PLAYER]: 'shoot',
  [GESTURE]: 'setGesture',
};
