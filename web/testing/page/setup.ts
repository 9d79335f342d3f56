import "@testing-library/jest-dom/vitest";
import { beforeEach, vi } from "vitest";
import { zoneAtNoon } from "../dates";

beforeEach(() => {
  vi.stubEnv("TZ", zoneAtNoon);
});
