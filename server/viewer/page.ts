/// <reference lib="dom" />
// What the parts of the page share.
import type { PlayerInput } from "../../core/input.ts";

export type SendInput = (input: PlayerInput) => void;

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** A new element that holds a text. The text is never read as HTML. */
export function textElement(tag: string, text: string, className = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** Gives the keyboard back to the game. */
export function focusPicture(): void {
  element("screen").focus();
}
