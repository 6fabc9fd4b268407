// What most games need, built on the engine's public names. A game pays only for what it imports.
// docs/reference.md describes each export.

export { Game } from './game.ts';
export type { Screen } from './screens.ts';
export { MOVES, PLAYER_1, PLAYER_2 } from './controls.ts';
export { keepOnReload } from './keep.ts';
export { Follower } from './follower.ts';
export { addPanAndZoom } from './pan-and-zoom.ts';
export { byDevice, showMenu, toggleItem, type MenuItem } from './menu.ts';
export { addPauseMenu, soundItems } from './pause-menu.ts';
export { say } from './dialogue.ts';
export { cutscene, type Steps } from './cutscene.ts';
export { follow, stopFollowing, walkTo } from './route.ts';
export { Interrupted } from './interrupted.ts';
export { onClick, onHover } from './mouse.ts';
export { drawGroundCell, drawGroundCircle } from './ground.ts';
export { addBar, addLabel } from './labels.ts';
export { addButton, drawButton } from './buttons.ts';
export { drawBar, drawFrame, drawPanel, THEME } from './theme.ts';
export { addWalker, face, isNear, keepOnMap, STILL, walk, wayTo } from './walker.ts';

export { flash } from './flash.ts';
export { Night, type Light } from './night.ts';
export { Particles } from './particles.ts';
export { Paths } from './paths.ts';
export { findRoute } from './paths/find-route.ts';
export { Platformer } from './platformer.ts';
export { canSee } from './sight.ts';
