import type { Locator } from "@playwright/test";

type Rgb = [number, number, number];

/**
 * What linear red, green and blue look like to each kind of eye. The matrices are those of Machado, Oliveira and
 * Fernandes (2009) at full severity.
 */
export const VISIONS = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
} satisfies Record<string, Rgb[]>;

/** The WCAG relative luminance of an element's text and of its background, as painted and then seen. */
export function luminances(locator: Locator, vision: Rgb[] = VISIONS.typical) {
  return locator.evaluate((element, matrix) => {
    // A canvas reads every CSS colour syntax and blends translucent layers.
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!canvas) throw new Error("No canvas");
    const paint = (colour: string) => {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
      const [r = 0, g = 0, b = 0] = [...canvas.getImageData(0, 0, 1, 1).data]
        .map((byte) => byte / 255)
        .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
      const [red, green, blue] = matrix.map((row) => Math.min(1, Math.max(0, row[0] * r + row[1] * g + row[2] * b)));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    };
    const layers: string[] = [];
    for (let layer: Element | null = element; layer; layer = layer.parentElement) {
      layers.unshift(getComputedStyle(layer).backgroundColor);
    }
    let background = paint("white");
    for (const layer of layers) background = paint(layer);
    return { background, text: paint(getComputedStyle(element).color) };
  }, vision);
}

export function contrast(a: number, b: number) {
  return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}

/** Names an element's background as a player would. */
export function colourName(locator: Locator) {
  return locator.evaluate((element) => {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = `hsl(from ${getComputedStyle(element).backgroundColor} h s l)`;
    const [r = 0, g = 0, b = 0] = (getComputedStyle(probe).color.match(/[\d.]+/g) ?? []).map(Number);
    probe.remove();
    if (Math.max(r, g, b) - Math.min(r, g, b) < 0.16) return "grey";
    if (g > r && g > b) return "green";
    return r >= g && g - b > (r - b) / 2 ? "yellow" : "another colour";
  });
}
