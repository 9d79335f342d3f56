import type { Locator } from "@playwright/test";

/** The WCAG relative luminance of an element's text and of its background, as painted. */
export function luminances(locator: Locator) {
  return locator.evaluate((element) => {
    // A canvas reads every CSS colour syntax and blends translucent layers.
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!canvas) throw new Error("No canvas");
    const paint = (colour: string) => {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
      const [r = 0, g = 0, b = 0] = [...canvas.getImageData(0, 0, 1, 1).data]
        .map((byte) => byte / 255)
        .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    };
    const layers: string[] = [];
    for (let layer: Element | null = element; layer; layer = layer.parentElement) {
      layers.unshift(getComputedStyle(layer).backgroundColor);
    }
    let background = paint("white");
    for (const layer of layers) background = paint(layer);
    return { background, text: paint(getComputedStyle(element).color) };
  });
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
