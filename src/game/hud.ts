// The counter at the top of the screen. Animals that are still missing show as shadows.
import { drawFrame, drawPanel, drawText, rect, THEME, type Size } from 'pivot2d';
import { game } from './game.ts';
import { petSprites } from './pets.ts';
import { quest } from './quest.ts';

export function drawCounter(context: CanvasRenderingContext2D, hud: Size): void {
  const pets = game.stage.scene && petSprites.get(game.stage.scene);
  if (!pets || quest.phase !== 'searching') return;
  const width = pets.size * 17 + 30;
  let x = Math.round((hud.width - width) / 2);
  drawPanel(context, rect(x, 4, width, 23));
  for (const [pet, { frame }] of pets) {
    drawFrame(context, quest.found.includes(pet) ? frame : frame.tinted('#00000050'), x + 4, 7);
    x += 17;
  }
  drawText(context, `${quest.found.length}/${pets.size}`, x + 8, 12, { color: THEME.ink });
}
