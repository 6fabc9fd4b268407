// The real game, in a sandbox, set up to show one exercise. A new answer is swapped in as it runs.
import { expose } from 'comlink';
import type { Show } from '../../course/exercise.ts';
import { leaveOutUnknownPost, stageExercise } from '../../course/checklist/staging.ts';
import { element } from '../../src/debug/dom.ts';
import { locator, type Point } from '../../src/engine/index.ts';
import type { Game } from '../../src/kit/index.ts';
import { POST, POST_MAP, withPost } from '../assemble.ts';
import type { Bytes } from '../site.ts';
import { useAnswers, type Answers } from './answers.ts';
import { printerTo, restWhileUnfocused, serveFiles } from './surroundings.ts';
import './game.css';

export interface Setup {
  files: Bytes;
  show: Show;
  /** Does a click place the post? */
  isPlacing: boolean;
  /** Where the player was, if the game is starting again. */
  player?: Point;
}

export interface Standing {
  answers: Answers;
  post?: Point;
}

export interface Listener {
  /** Several times a second, for as long as the game is alive. `turn` says whose lines they are. */
  beat(player: Point | undefined, printed: string[], turn: number): void;
  /** A function failed, and its starter has taken over. */
  trouble(number: number, message: string): void;
  /** The engine failed, perhaps on what a function gave it. */
  stopped(message: string): void;
  clicked(place: Point): void;
}

const BEAT_MS = 200;

const canvas = element('canvas', { id: 'view', tabIndex: 0, ariaLabel: 'The game' });
const live = element('div', { id: 'live' });
const printed: string[] = [];

export class Player {
  #game: Game | undefined;
  #post: Point | undefined;
  #turn = 0;
  readonly #setup: Setup;
  readonly #listener: Listener;
  readonly #bareMap: Uint8Array;

  constructor(setup: Setup, listener: Listener) {
    this.#setup = setup;
    this.#listener = listener;
    this.#bareMap = setup.files.get(POST_MAP) ?? new Uint8Array();
    const invitation = 'Click here, then walk with WASD or the arrows';
    document.body.append(
      element('div', { id: 'stage' }, canvas, element('p', {}, invitation)),
      live,
    );
    serveFiles(setup.files);
    restWhileUnfocused();
    addEventListener('error', ({ message }) => listener.stopped(message));
    canvas.addEventListener('pointerdown', () => canvas.focus());
    setInterval(() => {
      const player = this.#game?.stage.player;
      listener.beat(player && { x: player.x, y: player.y }, printed.splice(0), this.#turn);
    }, BEAT_MS);
  }

  async use({ answers, post }: Standing, turn: number): Promise<void> {
    this.#turn = turn;
    printed.length = 0;
    console.log = printerTo(printed);
    useAnswers(answers, (number, message) => this.#listener.trouble(number, message));
    this.#post = post;
    this.#setup.files.set(POST_MAP, post ? withPost(this.#bareMap, post) : this.#bareMap);
    if (!this.#game) return this.#start();
    // Some exercises run only as a map or a picture is loaded. The player stays where they are.
    locator.forget();
    void this.#game.stage.reload();
  }

  async #start(): Promise<void> {
    const { show, player, isPlacing } = this.#setup;
    // The game looks for its canvas as it is imported.
    const { game, start } = await import('../../src/game/index.ts');
    const { debugGame } = await import('../../src/debug/game.ts');
    if (this.#game) return;
    this.#game = Object.assign(game, { chosenMap: `maps/${show.map}.tmx` });
    game.speaker.muted = true;
    game.pausesOnBlur = false;
    debugGame(game);
    game.onScene(leaveOutUnknownPost);
    stageExercise(game, player ? { ...show, start: undefined } : show, live);
    game.onScene((scene) => {
      const walker = scene.findEntity({ className: 'player' });
      if (walker && !game.stage.scene) Object.assign(walker, player);
    });
    if (isPlacing) this.#letPlace(game);
    start();
  }

  #letPlace(game: Game): void {
    canvas.style.cursor = 'crosshair';
    canvas.addEventListener('click', () => this.#listener.clicked(game.pointer));
    game.onHud((context) => {
      if (!this.#post) return;
      const { x, y } = game.toHud(this.#post);
      context.strokeStyle = '#fff8e7';
      context.setLineDash([3, 2]);
      context.strokeRect(x - 0.5, y - 0.5, POST.width + 1, POST.height + 1);
    });
  }
}

expose(Player, Reflect.get(window, 'port'));
