/**
 * The variant that a dialog speaks of: that of the game on show, or else of the player's own. A puzzle or a part of the
 * course in another variant does not change it.
 * @param {Pick<App, "stage" | "owner">} app
 */
export const variantInPlay = ({ stage, owner }) => (stage.scene.game ?? owner.game).variant;
