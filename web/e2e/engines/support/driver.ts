export interface Size {
  width: number;
  height: number;
}

export interface LaunchOptions {
  /** The folder of the browser's cookies and storage. */
  profile: string;
  colorScheme: "light" | "dark";
  timeZone: string;
}

/** The few things that each engine does in its own way. Scripts, clicks and keys go to the current frame. */
export interface Driver {
  /** Loads a page, and leaves any frame. */
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  evaluate(expression: string): Promise<unknown>;
  /** Clicks, with the mouse, on the element that an expression gives. */
  click(expression: string): Promise<void>;
  /** Presses a character's key, or a named one. */
  press(key: string): Promise<void>;
  /** Enters the iframe that a selector finds, or with null returns to the page. */
  switchToFrame(selector: string | null): Promise<void>;
  /** Waits for a tab that the page opens, and goes on in that. */
  switchToNewTab(): Promise<void>;
  setViewport(size: Size): Promise<void>;
  screenshot(): Promise<Buffer>;
  quit(): Promise<void>;
}
