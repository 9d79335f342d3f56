import { textLanguage } from "./index";

export const formatNumber = (count: number) => count.toLocaleString(textLanguage);
