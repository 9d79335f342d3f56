import { siteUrl } from "../../lib/site";

export const linkToRace = (id: string) => `${siteUrl()}?race=${id}`;
