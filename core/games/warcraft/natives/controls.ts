import { type NativeContext, topicState } from "./context.ts";

export const controls = topicState(() => ({ interfaceShown: true, userControl: true }));

/** Whether the map has taken control from the player. Escape then skips, and does not pause. */
export function isSceneRunning(context: NativeContext): boolean {
  const { interfaceShown, userControl } = controls(context);
  return !interfaceShown || !userControl;
}
