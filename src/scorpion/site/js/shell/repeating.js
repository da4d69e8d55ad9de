// A held Undo or Redo repeats, and pauses at each choice that matters. A button and a key keep the same pace.

const FIRST_MS = 450;
const STEP_MS = 130;
const STOP_MS = 800;

export class Repeater {
  #timer = 0;
  /** Whether the last hold went on long enough to repeat. */
  hasRepeated = false;

  /**
   * @param {App["stage"]} stage
   * @param {(action: () => unknown) => unknown} perform
   */
  constructor(stage, perform) {
    this.stage = stage;
    this.perform = perform;
    for (const type of ["pointerup", "pointercancel", "keyup", "blur"])
      addEventListener(type, () => clearTimeout(this.#timer));
  }

  /**
   * Repeats an action until the pointer or the key is let go. It never runs on into another game or mode.
   * @param {"undo" | "redo"} name
   */
  hold(name) {
    const { stage } = this;
    const { key } = stage.scene;
    const step = () => {
      const action = stage.scene.key === key && stage.scene.isAtStop !== undefined && stage.action(name);
      if (!action) return;
      this.hasRepeated = true;
      this.perform(action);
      this.#timer = setTimeout(step, stage.scene.isAtStop ? STOP_MS : STEP_MS);
    };
    clearTimeout(this.#timer);
    this.hasRepeated = false;
    this.#timer = setTimeout(step, FIRST_MS);
  }
}
